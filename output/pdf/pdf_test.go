package pdf_test

import (
	"bytes"
	"encoding/xml"
	"fmt"
	"image/color"
	"io"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"bookfig/internal/testing/raster"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
	"bookfig/output/internal/sample"
	"bookfig/output/pdf"
)

func write(t *testing.T, pages ...*output.Drawing) []byte {
	t.Helper()
	var b bytes.Buffer
	if err := pdf.Write(&b, pages...); err != nil {
		t.Fatal(err)
	}
	return b.Bytes()
}

// inspect runs a command on a file, which it calls figure.pdf.
func inspect(t *testing.T, file []byte, command string) string {
	t.Helper()
	dir := t.TempDir()
	words := strings.Fields(command)
	testtool.Write(t, filepath.Join(dir, "figure.pdf"), file)
	return string(testtool.Run(t, dir, words[0], words[1:]...))
}

func label(glyphs []output.Glyph) *output.Drawing {
	return sample.Page(output.Item{Glyphs: glyphs, Fill: &sample.Ink})
}

func TestFitForAPress(t *testing.T) {
	file := write(t, sample.Everything(sample.Grey))
	if report := inspect(t, file, "qpdf --check figure.pdf"); !strings.Contains(report, "PDF Version: 1.4") {
		t.Error(report)
	}
	if found := regexp.MustCompile(`/Group|/ExtGState|/Type3|DeviceRGB|Date`).Find(file); found != nil {
		t.Errorf("the file has %s", found)
	}
	fonts := inspect(t, file, "pdffonts figure.pdf")
	good := regexp.MustCompile(`(?m)^[A-Z]{6}\+.* yes yes yes `).FindAllString(fonts, -1)
	if len(good) != 3 || strings.Count(fonts, "\n") != 5 {
		t.Errorf("want three fonts, each embedded, subset and mapped to Unicode:\n%s", fonts)
	}
}

func TestTextCanBeCopied(t *testing.T) {
	text := inspect(t, write(t, sample.Everything(sample.Grey)), "pdftotext figure.pdf -")
	for _, want := range []string{"Six (31) portions, fine.", "Quadratic @ \u0416\u00E9", "\U0001D4652"} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in %q", want, text)
		}
	}
}

func TestSilentGlyphIsSeenButNotCopied(t *testing.T) {
	glyphs := sample.Text(sample.Roman, "ab|", 10, 20, 12)
	spoken := write(t, label(glyphs))
	glyphs[2].Outline.Text = ""
	silent := write(t, label(glyphs))
	if text := strings.TrimSpace(inspect(t, silent, "pdftotext figure.pdf -")); text != "ab" {
		t.Errorf("copied %q", text)
	}
	if err := raster.Compare(raster.PDF(t, spoken, 150, color.White), raster.PDF(t, silent, 150, color.White)); err != nil {
		t.Error(err)
	}
}

// Codes such as 13, 40 and 92 mean something in a PDF string, and those past 255 take both bytes.
func TestManyGlyphsMatchTheirOutlines(t *testing.T) {
	var glyphs []output.Glyph
	var all strings.Builder
	for i := range 300 {
		letter := string(rune(0xC0 + i))
		all.WriteString(letter)
		glyphs = append(glyphs, sample.Text(sample.Sans, letter, 3+float64(i%25)*7.7, 12+float64(i/25)*10.2, 7+float64(i%2))...)
	}
	d := label(glyphs)
	fonts := write(t, d)
	if got := strings.Join(strings.Fields(inspect(t, fonts, "pdftotext -raw figure.pdf -")), ""); got != all.String() {
		t.Errorf("copied %s", got)
	}
	d.OutlineText = true
	outlines := write(t, d)
	if bytes.Contains(outlines, []byte("/FontFile")) {
		t.Error("outlined text embedded a font")
	}
	if err := raster.Compare(raster.PDF(t, fonts, 200, color.White), raster.PDF(t, outlines, 200, color.White)); err != nil {
		t.Error(err)
	}
}

func TestFontsThatShareANameKeepTheirShapes(t *testing.T) {
	glyphs := append(sample.Text(sample.Roman, "A", 10, 30, 20), sample.Text(sample.Sans, "A", 40, 30, 20)...)
	want := raster.PDF(t, write(t, label(glyphs)), 150, color.White)
	for _, g := range glyphs {
		g.Outline.Font = "Odd name (1) /é"
		g.Outline.Index = 7
	}
	if err := raster.Compare(want, raster.PDF(t, write(t, label(glyphs)), 150, color.White)); err != nil {
		t.Error(err)
	}
}

func TestGlyphTooLargeForAFontIsStillDrawn(t *testing.T) {
	bar := sample.Path(0, 0, 1, "M 0 0 L 40000 0 L 40000 1000 L 0 1000 Z")
	outline := &output.Outline{Text: "_", Ops: bar.Ops, Coords: bar.Coords, UnitsPerEm: 1000}
	d := label([]output.Glyph{{Outline: outline, X: 10, Y: 20, Size: 4}})
	if got := raster.At(raster.PDF(t, write(t, d), 72, color.White), 72, 168, 18); got != (color.RGBA{A: 255}) {
		t.Errorf("the far end of a bar 40 em long is %v", got)
	}
}

func TestAltTextIsInTheMetadata(t *testing.T) {
	d := sample.Page()
	d.Alt = "\U0001D465 < (y \\ & \u010D"
	d.Description = "endobj\nxref\n0000000001 00000 n \n/CreationDate )"
	file := write(t, d)
	inspect(t, file, "qpdf --check figure.pdf")
	if info := inspect(t, file, "pdfinfo figure.pdf"); !strings.Contains(info, d.Alt) || !strings.Contains(info, d.Description) {
		t.Error(info)
	}
	var xmp struct {
		Title       string `xml:"RDF>Description>title>Alt>li"`
		Description string `xml:"RDF>Description>description>Alt>li"`
	}
	metadata := []byte(inspect(t, file, "pdfinfo -meta figure.pdf"))
	if err := xml.Unmarshal(metadata, &xmp); err != nil || xmp.Title != d.Alt || xmp.Description != d.Description {
		t.Errorf("the XMP has %q, with error %v", xmp, err)
	}
}

func TestIdentifierFollowsTheContent(t *testing.T) {
	id := func(text string) string {
		return string(regexp.MustCompile(`/ID\[<\w{32}>`).Find(write(t, label(sample.Text(sample.Roman, text, 9, 9, 9)))))
	}
	if first, again, other := id("a"), id("a"), id("b"); first != again || first == other {
		t.Errorf("the same figure has %q and %q, and another %q", first, again, other)
	}
}

func TestPagesKeepTheirSizesAndShareFonts(t *testing.T) {
	var pages []*output.Drawing
	sizes := []string{"300 x 100.25", "50.5 x 400", "300 x 100.25", "14400 x 30"}
	for i, size := range sizes {
		d := label(sample.Text(sample.Roman, fmt.Sprint("p", i), 5, 15, 9))
		if _, err := fmt.Sscanf(size, "%g x %g", &d.Width, &d.Height); err != nil {
			t.Fatal(err)
		}
		pages = append(pages, d)
	}
	file := write(t, pages...)
	inspect(t, file, "qpdf --check figure.pdf")
	info := inspect(t, file, "pdfinfo -l 9 figure.pdf")
	for i, size := range sizes {
		if !regexp.MustCompile(fmt.Sprintf(`Page +%d size: +%s pts`, i+1, size)).MatchString(info) {
			t.Errorf("page %d is not %s:\n%s", i+1, size, info)
		}
	}
	if text := strings.Join(strings.Fields(inspect(t, file, "pdftotext figure.pdf -")), " "); text != "p0 p1 p2 p3" {
		t.Errorf("the pages say %q", text)
	}
	if n := bytes.Count(file, []byte("/FontFile")); n != 1 {
		t.Errorf("%d fonts are embedded", n)
	}
	if pdf.Write(io.Discard) == nil {
		t.Error("a PDF of no pages was written")
	}
}

func TestTwoGoOnAPageInLaTeX(t *testing.T) {
	dir := t.TempDir()
	testtool.Write(t, filepath.Join(dir, "a.pdf"), write(t, sample.Everything(sample.Grey)))
	testtool.Write(t, filepath.Join(dir, "b.pdf"), write(t, label(sample.Text(sample.Roman, "second", 9, 9, 9))))
	testtool.Write(t, filepath.Join(dir, "book.tex"),
		[]byte(`\documentclass{article}\usepackage{graphicx}\begin{document}\includegraphics{a}\par\includegraphics{b}\end{document}`))
	log := testtool.Run(t, dir, "pdflatex", "-halt-on-error", "-no-shell-escape", "book")
	if bytes.Contains(bytes.ToLower(log), []byte("warning")) || !bytes.Contains(log, []byte("(1 page")) {
		t.Errorf("%s", log)
	}
	book, err := os.ReadFile(filepath.Join(dir, "book.pdf"))
	if err != nil {
		t.Fatal(err)
	}
	if text := inspect(t, book, "pdftotext figure.pdf -"); !strings.Contains(text, "portions") || !strings.Contains(text, "second") {
		t.Errorf("the book says %q", text)
	}
}

func TestBoardTakesUnderFourBytesAPiece(t *testing.T) {
	if size, pieces := len(write(t, sample.Board(256))), 256*256/3; size > 4*pieces {
		t.Errorf("%d pieces took %d bytes", pieces, size)
	}
}
