// Package raster lets tests see files as independent programs draw them, and compare what they see.
//
// Every image has its origin at the figure's top left corner and dpi/72 pixels to a point.
package raster

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/draw"
	"image/png"
	"math"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"golang.org/x/image/tiff"

	"bookfig/internal/testing/testtool"
)

// SVG draws a file with rsvg-convert.
func SVG(t testing.TB, file []byte, dpi float64, background color.Color) *image.RGBA {
	t.Helper()
	// rsvg stretches a picture to fill whole pixels unless it is given a page to put it on.
	var width, height float64
	scan(t, file, ` width="`, `%fpt" height="%fpt"`, &width, &height)
	return over(PNG(t, run(t, file, "rsvg-convert", "--dpi-x", number(dpi), "--dpi-y", number(dpi),
		"--page-width", number(pixels(width, dpi)), "--page-height", number(pixels(height, dpi)), "figure")), background)
}

// PDF draws a file's first page with poppler: pdftoppm on white, and pdftocairo on any other background.
func PDF(t testing.TB, file []byte, dpi float64, background color.Color) *image.RGBA {
	t.Helper()
	if r, g, b, _ := background.RGBA(); r&g&b != 0xFFFF {
		png := run(t, file, "pdftocairo", "-png", "-transp", "-singlefile", "-r", number(dpi), "figure", "-")
		return over(PNG(t, png), background)
	}
	// pdftoppm snaps straight lines to whole pixels, so it draws on finer ones.
	const fine = 4
	return shrink(pixmap(t, run(t, file, "pdftoppm", "-singlefile", "-r", number(fine*dpi), "figure")), fine, background)
}

// EPS draws a file with Ghostscript.
func EPS(t testing.TB, file []byte, dpi float64, background color.Color) *image.RGBA {
	t.Helper()
	var width, height float64
	scan(t, file, "%%HiResBoundingBox: 0 0 ", "%f %f", &width, &height)
	// Ghostscript inks every pixel that a shape touches, so it too draws on finer ones.
	const fine = 6
	columns := pixels(width, dpi)
	rows := pixels(height, dpi)
	r, g, b, _ := background.RGBA()
	colour := fmt.Sprintf("%f %f %f", float64(r)/0xFFFF, float64(g)/0xFFFF, float64(b)/0xFFFF)
	setUp := fmt.Sprintf("%s setrgbcolor clippath fill 0 %f translate", colour, rows*72/dpi-height)
	ppm := run(t, file, "gs", "-q", "-dSAFER", "-dBATCH", "-dNOPAUSE", "-dNOEPS", "-sDEVICE=ppmraw", "-sOutputFile=-",
		"-r"+number(fine*dpi), fmt.Sprintf("-g%.0fx%.0f", fine*columns, fine*rows), "-c", setUp, "-f", "figure")
	return shrink(pixmap(t, ppm), fine, background)
}

// PNG decodes a file.
func PNG(t testing.TB, file []byte) *image.RGBA {
	t.Helper()
	img, err := png.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatalf("reading a PNG: %v", err)
	}
	return asRGBA(img)
}

// TIFF decodes a file.
func TIFF(t testing.TB, file []byte) *image.RGBA {
	t.Helper()
	img, err := tiff.Decode(bytes.NewReader(file))
	if err != nil {
		t.Fatalf("reading a TIFF: %v", err)
	}
	return asRGBA(img)
}

// At returns the colour at a position in points.
func At(img *image.RGBA, dpi, x, y float64) color.RGBA {
	return img.RGBAAt(int(x*dpi/72), int(y*dpi/72))
}

func run(t testing.TB, file []byte, program string, args ...string) []byte {
	t.Helper()
	dir := t.TempDir()
	testtool.Write(t, filepath.Join(dir, "figure"), file)
	return testtool.Run(t, dir, program, args...)
}

// scan reads a width and a height from just after the first marker in a file.
func scan(t testing.TB, file []byte, marker, format string, width, height *float64) {
	t.Helper()
	_, rest, _ := bytes.Cut(file, []byte(marker))
	// Sscanf would take the p of pt for an exponent.
	space := strings.NewReplacer("pt", " pt").Replace
	const longestSize = 80
	size := string(rest[:min(len(rest), longestSize)])
	if _, err := fmt.Sscanf(space(size), space(format), width, height); err != nil {
		t.Fatalf("the file gives no size in points: %v", err)
	}
}

func number(v float64) string { return strconv.FormatFloat(v, 'f', -1, 64) }

func pixels(points, dpi float64) float64 { return math.Ceil(points*dpi/72 - 1e-6) }

func asRGBA(img image.Image) *image.RGBA {
	if already, ok := img.(*image.RGBA); ok {
		return already
	}
	out := image.NewRGBA(img.Bounds())
	draw.Draw(out, out.Rect, img, out.Rect.Min, draw.Src)
	return out
}

func over(img image.Image, background color.Color) *image.RGBA {
	out := image.NewRGBA(img.Bounds())
	draw.Draw(out, out.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	draw.Draw(out, out.Rect, img, out.Rect.Min, draw.Over)
	return out
}
