package acceptance

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/unicode/norm"

	"bookfig/internal/testing/testtool"
	"bookfig/output"
)

// writePDFs writes each figure to a numbered file in a new folder.
func writePDFs(t *testing.T, all []figure) (dir string, files []string) {
	dir = t.TempDir()
	for i, f := range all {
		files = append(files, fmt.Sprintf("%03d.pdf", i))
		testtool.Write(t, filepath.Join(dir, files[i]), f.pdf(t))
	}
	return dir, files
}

// bind joins figures' PDFs, untouched, into book.pdf, so that a program starts once for all of them.
func bind(t *testing.T, all []figure, flags ...string) (dir string) {
	dir, files := writePDFs(t, all)
	testtool.Run(t, dir, "qpdf", slices.Concat(flags, []string{"--empty", "--pages"}, files, []string{"--", "book.pdf"})...)
	return dir
}

func TestPDFsAreSoundAndPlain(t *testing.T) {
	forEach(t, append(slices.Clip(shipped(t)), awkwardFigure(t)), func(t *testing.T, f figure) {
		file := f.pdf(t)
		if !regexp.MustCompile(`^%PDF-1\.[0-4]\s`).Match(file) {
			t.Errorf("it starts %q", file[:9])
		}
		// A version this low has no object streams, so every key is in plain sight.
		for _, key := range []string{
			"/Group", "/SMask", "/ExtGState", "/Type3", "/Pattern", "/Subtype /Image", "/CreationDate", "/ModDate", "/ID ",
		} {
			if bytes.Contains(outsideStreams.ReplaceAll(file, nil), []byte(key)) {
				t.Errorf("it has %s", key)
			}
		}
		dir, files := writePDFs(t, []figure{f})
		testtool.Run(t, dir, "qpdf", "--check", files[0])
	})
}

var outsideStreams = regexp.MustCompile(`(?s)\bstream\r?\n.*?endstream`)

func TestFontsAreEmbeddedSubsetsThatCanBeSearched(t *testing.T) {
	all := append(slices.Clip(shipped(t)), awkwardFigure(t))
	dir := bind(t, all)
	fonts := strings.Split(strings.TrimSpace(string(testtool.Run(t, dir, "pdffonts", "book.pdf"))), "\n")[2:]
	if len(fonts) == 0 {
		t.Error("there are no fonts")
	}
	for _, font := range fonts {
		if strings.Contains(font, "Type 3") || !strings.Contains(font, "yes yes yes") {
			t.Errorf("pdffonts: %s", font)
		}
	}
	pages := strings.Split(string(testtool.Run(t, dir, "pdftotext", "-raw", "book.pdf", "-")), "\f")
	// Readers guess where spaces fall, and compose accents and ligatures as they like.
	bare := func(text string) string { return strings.Join(strings.Fields(norm.NFKD.String(text)), "") }
	for i, f := range all {
		page := bare(pages[i])
		for _, item := range f.Drawing.Items {
			var label strings.Builder
			for _, glyph := range item.Glyphs {
				label.WriteString(glyph.Outline.Text)
			}
			if !strings.Contains(page, bare(label.String())) {
				t.Errorf("%s: pdftotext does not find %q in %.200q", f.name, &label, page)
			}
		}
	}
	if got := straightQuotes.Replace(strings.TrimSpace(pages[len(all)-1])); got != awkward {
		t.Errorf("pdftotext gives %q for %q", got, awkward)
	}
}

var straightQuotes = strings.NewReplacer("“", `"`, "”", `"`)

func TestOutlinedTextLeavesNoFonts(t *testing.T) {
	fonts := testtool.Run(t, bind(t, shippedUnder(t, "rules: {outline-text: true}")), "pdffonts", "book.pdf")
	if bytes.Count(fonts, []byte("\n")) != 2 {
		t.Errorf("pdffonts:\n%s", fonts)
	}
}

// coloursOf lists a drawing's fills and lines that are not grey.
func coloursOf(d *output.Drawing) (colours []output.Colour) {
	for _, item := range d.Items {
		if item.Fill != nil {
			colours = append(colours, item.Fill.Light)
		}
		if item.Stroke != nil {
			colours = append(colours, item.Stroke.Paint.Light)
		}
	}
	return slices.DeleteFunc(colours, output.Colour.IsGrey)
}

// showingEveryColour keeps each kind's example, and the figures that have a colour that no earlier one has.
func showingEveryColour(all []figure) (kept []figure) {
	seen := map[output.Colour]bool{}
	for _, f := range all {
		known := len(seen)
		for _, c := range coloursOf(f.Drawing) {
			seen[c] = true
		}
		if f.isExample() || len(seen) > known {
			kept = append(kept, f)
		}
	}
	return kept
}

func TestGreysPrintWithBlackInkAlone(t *testing.T) {
	for _, space := range []string{"grey", "rgb", "cmyk"} {
		t.Run(space, func(t *testing.T) {
			t.Parallel()
			all := shippedUnder(t, "colour: "+space)
			if space != "grey" {
				all = showingEveryColour(all)
			}
			dir := bind(t, all, "--qdf")
			coverage := testtool.Run(t, dir, "gs", "-q", "-sDEVICE=inkcov", "-o", "-", "book.pdf")
			pages := strings.Split(strings.TrimSpace(string(coverage)), "\n")
			if len(pages) != len(all) {
				t.Fatalf("inkcov has %d lines for %d figures:\n%s", len(pages), len(all), strings.Join(pages, "\n"))
			}
			for i, f := range all {
				var c, m, y, k float64
				_, err := fmt.Sscan(pages[i], &c, &m, &y, &k)
				if err != nil || k == 0 || (c+m+y > 0) != (space != "grey" && len(coloursOf(f.Drawing)) > 0) {
					t.Errorf("%s: inkcov: %s", f.name, pages[i])
				}
			}
			book, err := os.ReadFile(filepath.Join(dir, "book.pdf"))
			if hasRGB := regexp.MustCompile(`[0-9] (rg|RG)\s|/DeviceRGB`).Match(book); err != nil || hasRGB != (space == "rgb") {
				t.Errorf("RGB is used: %v, %v", hasRGB, err)
			}
		})
	}
}

func TestPdflatexTakesTwoToAPageWithoutWarning(t *testing.T) {
	dir, files := writePDFs(t, append(slices.Clip(shipped(t)), awkwardFigure(t)))
	book := `\documentclass{article}\usepackage{graphicx}\pdfminorversion=4 \pdfobjcompresslevel=0
\textwidth=121mm \textheight=400mm \pdfpageheight=480mm \parindent=0pt \begin{document}` + "\n"
	for i, file := range files {
		book += `\includegraphics{` + file + `}` + []string{`\par`, `\newpage`}[i%2] + "\n"
	}
	testtool.Write(t, filepath.Join(dir, "book.tex"), []byte(book+`\end{document}`))
	log := testtool.Run(t, dir, "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "book.tex")
	log = bytes.ReplaceAll(log, []byte("\n"), nil)
	if complaints := regexp.MustCompile(`(?i)(warning|overfull).{0,150}`).FindAll(log, -1); complaints != nil {
		t.Errorf("pdflatex: %s", complaints)
	}
	if want := fmt.Sprintf("(%d pages,", (len(files)+1)/2); !bytes.Contains(log, []byte(want)) {
		t.Errorf("want %s in %s", want, log[max(len(log)-200, 0):])
	}
}
