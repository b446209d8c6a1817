// Package snippet writes the LaTeX and HTML that put a figure into a document.
package snippet

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"bookfig/figures"
)

const pointsPerInch = 72

// Figure is what a document needs to know of one.
type Figure struct {
	// Name makes its label and id.
	Name string
	// Image is the picture's file, beside the snippet. If it is empty, HTML holds the picture itself.
	Image string
	// Folder leads to the snippet from where the build ran, and Portable is the picture there that most programs can show.
	// They are for pandoc, which cannot tell where a snippet is.
	Folder, Portable string
	Picture          *figures.Picture
}

// identifier makes a name safe as a LaTeX label and as an HTML id.
func identifier(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.In(r, unicode.Letter, unicode.Mark, unicode.Digit) || strings.ContainsRune("-_.", r) {
			return r
		}
		return '-'
	}, norm.NFC.String(name))
}

// trimmed drops the space about a caption, such as the line end of a YAML block.
func trimmed(caption []figures.Span) []figures.Span {
	spans := slices.Clone(caption)
	if len(spans) > 0 {
		first := &spans[0]
		last := &spans[len(spans)-1]
		first.Text = strings.TrimLeft(first.Text, " \n")
		if !last.Maths {
			last.Text = strings.TrimRight(last.Text, " \n")
		}
	}
	return slices.DeleteFunc(spans, func(s figures.Span) bool { return s.Text == "" })
}

func oneLine(text string) string { return strings.Join(strings.Fields(text), " ") }
