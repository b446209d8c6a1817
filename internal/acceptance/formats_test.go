package acceptance

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"io"
	"math"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"testing"

	"bookfig/internal/testing/raster"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
	"bookfig/output/eps"
	"bookfig/output/png"
)

// oddDPI is a zoom of 157 %, at which few edges fall between pixels.
const oddDPI = 150.72

func pngOf(t *testing.T, d *output.Drawing, dpi float64) *image.RGBA {
	return raster.PNG(t, written(t, d, func(w io.Writer, d *output.Drawing) error { return png.Write(w, d, dpi) }))
}

// pagesOf draws every page of dir's book.pdf with poppler, and returns a way to read each.
func pagesOf(t *testing.T, dir string, count int, dpi float64) func(*testing.T, int) *image.RGBA {
	// Poppler takes several times longer to compress a page than to draw it.
	testtool.Run(t, dir, "pdftocairo", "-tiff", "-tiffcompression", "none", "-r", fmt.Sprint(dpi), "book.pdf", "page")
	return func(t *testing.T, i int) *image.RGBA {
		file, err := os.ReadFile(filepath.Join(dir, fmt.Sprintf("page-%0*d.tif", len(strconv.Itoa(count)), i+1)))
		if err != nil {
			t.Fatal(err)
		}
		return raster.TIFF(t, file)
	}
}

// distil has Ghostscript run each figure's EPS, and keep what they paint in book.pdf.
func distil(t *testing.T, all []figure) (dir string) {
	dir = t.TempDir()
	args := []string{"-q", "-dSAFER", "-dEPSCrop", "-sDEVICE=pdfwrite", "-dAutoRotatePages=/None", "-r7200", "-o", "book.pdf"}
	for i, f := range all {
		name := fmt.Sprintf("%03d.eps", i)
		testtool.Write(t, filepath.Join(dir, name), written(t, f.Drawing, eps.Write))
		args = append(args, name)
	}
	testtool.Run(t, dir, "gs", args...)
	return dir
}

// pageSizes returns the size of each page of dir's book.pdf, in points.
func pageSizes(t *testing.T, dir string, count int) [][]float64 {
	var sizes [][]float64
	info := testtool.Run(t, dir, "pdfinfo", "-l", strconv.Itoa(count), "-f", "1", "book.pdf")
	for _, match := range regexp.MustCompile(`size: +(\S+) x (\S+) pts`).FindAllSubmatch(info, -1) {
		sizes = append(sizes, numbers(t, match[1], match[2]))
	}
	if len(sizes) != count {
		t.Fatalf("%d pages for %d figures", len(sizes), count)
	}
	return sizes
}

func numbers(t *testing.T, texts ...[]byte) []float64 {
	values := make([]float64, len(texts))
	for i, text := range texts {
		var err error
		values[i], err = strconv.ParseFloat(string(bytes.TrimSuffix(text, []byte("pt"))), 64)
		if err != nil {
			t.Fatal(err)
		}
	}
	return values
}

func TestFormatsHaveOneSizeAndLookAlike(t *testing.T) {
	testtool.Need(t, "rsvg-convert", "pdftocairo", "qpdf", "gs")
	all := slices.Clone(shipped(t))
	for _, f := range showingEveryColour(shippedUnder(t, "colour: rgb")) {
		f.name += " in rgb"
		all = append(all, f)
	}
	pdfs, epses := bind(t, all), distil(t, all)
	pdfSizes := pageSizes(t, pdfs, len(all))
	epsSizes := pageSizes(t, epses, len(all))
	pdfPage := pagesOf(t, pdfs, len(all), oddDPI)
	epsPage := pagesOf(t, epses, len(all), oddDPI)
	forEach(t, all, func(t *testing.T, f figure) {
		i := slices.IndexFunc(all, func(other figure) bool { return other.name == f.name })
		file := f.svg(t, output.Light)
		root := parseSVG(t, file)
		size := numbers(t, []byte(root.attribute("width")), []byte(root.attribute("height")))
		if !slices.Equal(pdfSizes[i], size) || !slices.Equal(epsSizes[i], size) {
			t.Errorf("the SVG is %v pt, the PDF %v and the EPS %v", size, pdfSizes[i], epsSizes[i])
		}
		fromSVG := raster.SVG(t, file, oddDPI, color.White)
		fromPDF := pdfPage(t, i)
		fromPNG := pngOf(t, f.Drawing, oddDPI)
		misses := func(pixels int, points float64) bool { return math.Abs(float64(pixels)-points*oddDPI/72) > 1 }
		if got := fromPNG.Rect.Size(); misses(got.X, size[0]) || misses(got.Y, size[1]) {
			t.Errorf("the SVG is %v pt, and the PNG %v pixels", size, got)
		}
		for format, picture := range map[string]*image.RGBA{"PDF": fromPDF, "EPS": epsPage(t, i), "PNG": fromPNG} {
			if err := raster.Compare(fromSVG, picture); err != nil {
				t.Errorf("SVG and %s: %v", format, err)
			}
		}
		checkNoSeams(t, f.Drawing, oddDPI, map[string]*image.RGBA{"SVG": fromSVG, "PDF": fromPDF})
	})
}
