package markdown

import (
	"bytes"
	"crypto/sha256"
	"encoding/base64"
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"bookfig/cmd/bookfig/internal/replace"
	"bookfig/cmd/bookfig/internal/snippet"
	"bookfig/figures"
	"bookfig/output"
	"bookfig/output/pdf"
	"bookfig/output/png"
	"bookfig/output/svg"
)

// Target says what will read the document next.
type Target struct {
	// Format is the one that pandoc will write, or "" for any Markdown that takes HTML.
	Format string
	// Quarto says that Quarto runs pandoc, and will number the figures.
	Quarto bool
	// Folder is for the pictures that pandoc does not pack into its output. If it is empty, the text holds them.
	Folder string
	// DPI is a PNG's pixels to the inch.
	DPI float64
}

// Pandoc's output formats, by the picture that suits them. All others get an SVG.
var (
	htmlFormats   = []string{"", "html", "html4", "html5", "chunkedhtml", "revealjs", "slidy", "slideous", "dzslides", "s5"}
	pdfFormats    = []string{"latex", "beamer", "context", "pdf", "ms"}
	officeFormats = []string{"docx", "odt", "pptx", "rtf", "fb2"}
)

// IsHTML reports whether figures are to be HTML that holds its picture.
func (t Target) IsHTML() bool { return slices.Contains(htmlFormats, t.Format) }

func (t Target) figure(id string, p *figures.Picture) (string, error) {
	switch {
	case t.Format == "":
		return snippet.HTMLLine(id, p)
	case t.IsHTML() && t.Quarto && strings.HasPrefix(id, "fig-"):
		return snippet.QuartoFigure(id, p)
	case t.IsHTML():
		line, err := snippet.HTMLLine(id, p)
		return snippet.RawHTML(line), err
	}
	source, err := t.imageSource(p.Drawing)
	return snippet.PandocImage(id, source, p), err
}

// imageSource returns a data URI, or the path of a file that it writes.
func (t Target) imageSource(d *output.Drawing) (string, error) {
	var picture bytes.Buffer
	var extension, mediaType string
	var err error
	isOffice := slices.Contains(officeFormats, t.Format)
	switch {
	case slices.Contains(pdfFormats, t.Format):
		extension, mediaType = "pdf", "application/pdf"
		err = pdf.Write(&picture, d)
	case isOffice:
		extension, mediaType = "png", "image/png"
		err = png.Write(&picture, d, t.DPI)
	default:
		extension, mediaType = "svg", "image/svg+xml"
		err = svg.Write(&picture, d)
	}
	if err != nil {
		return "", err
	}
	if t.Folder == "" || isOffice || strings.HasPrefix(t.Format, "epub") {
		return "data:" + mediaType + ";base64," + base64.StdEncoding.EncodeToString(picture.Bytes()), nil
	}
	// A name made of the contents can be no other file's, so documents may share the folder.
	const nameBytes = 10
	digest := sha256.Sum256(picture.Bytes())
	path := filepath.Join(t.Folder, fmt.Sprintf("%x.%s", digest[:nameBytes], extension))
	return filepath.ToSlash(path), replace.WriteFile(path, picture.Bytes())
}
