package snippet

import (
	"fmt"
	"html"
	"io"
	"math"
	"net/url"
	"path"
	"strings"
	"unicode"

	"bookfig/cmd/internal/display"
	"bookfig/figures"
	"bookfig/output"
	"bookfig/output/svg"
)

// switchStyle tells an <img>, which sees nothing of its page but color-scheme, of the theme switches that may not set that:
// Quarto's, MkDocs Material's, Bootstrap's, Docusaurus's and Tailwind's. An <svg> is the one place in a <body> for a style.
const switchStyle = `<svg xmlns="http://www.w3.org/2000/svg" width="0" height="0" style="display:none"><style>` +
	`:where(.quarto-light,[data-md-color-scheme=default],[data-bs-theme=light],[data-theme=light],.light)` +
	` .bookfig img{color-scheme:light}` +
	`:where(.quarto-dark,[data-md-color-scheme=slate],[data-bs-theme=dark],[data-theme=dark],.dark)` +
	` .bookfig img{color-scheme:dark}` +
	"</style></svg>\n"

// HTML writes a <figure> that is XHTML too, for an EPUB. It has no blank line, so Markdown takes it as one raw block.
func HTML(w io.Writer, f Figure) error {
	return writeFigure(w, figureID(f.Name), f.Picture.Caption, func() error {
		if f.Image == "" {
			return svg.Write(w, f.Picture.Drawing)
		}
		if f.Picture.Drawing.Scheme == output.Auto && path.Ext(f.Image) == ".svg" {
			return writeXML(w, imageTag(f)+switchStyle)
		}
		return writeXML(w, imageTag(f))
	})
}

func figureID(name string) string { return "fig-" + identifier(name) }

// writeFigure puts whatever body writes into a <figure> with its caption, and its id if it has one.
func writeFigure(w io.Writer, id string, caption []figures.Span, body func() error) error {
	opening := htmlOpening
	if id != "" {
		opening += ` id="` + html.EscapeString(id) + `"`
	}
	if err := writeXML(w, opening+">\n"); err != nil {
		return err
	}
	if err := body(); err != nil {
		return err
	}
	rest := htmlClosing + "\n"
	if markup := htmlSpans(trimmed(caption)); markup != "" {
		rest = "<figcaption>" + markup + "</figcaption>\n" + rest
	}
	return writeXML(w, rest)
}

func writeXML(w io.Writer, markup string) error {
	_, err := io.WriteString(w, strings.Map(inXML, markup))
	return err
}

// inXML replaces a character that XML cannot hold.
func inXML(r rune) rune {
	if unicode.IsControl(r) && r != '\n' && r != '\t' || r == '\ufffe' || r == '\uffff' {
		return unicode.ReplacementChar
	}
	return r
}

func imageTag(f Figure) string {
	const (
		pixelsPerPoint = 96.0 / pointsPerInch
		tag            = `<img src="%s" alt="%s"%s width="%.0f" height="%.0f" style="max-width:100%%;height:auto"/>` + "\n"
	)
	d := f.Picture.Drawing
	source := url.URL{Path: f.Image}
	width := math.Ceil(d.Width * pixelsPerPoint)
	height := math.Ceil(d.Height * pixelsPerPoint)
	alt := html.EscapeString(oneLine(d.Alt))
	return fmt.Sprintf(tag, html.EscapeString(source.String()), alt, langAttribute(d.AltLanguage), width, height)
}

// langAttribute marks an element whose text is not in the page's language. It is empty without a code.
func langAttribute(code string) string {
	if code == "" {
		return ""
	}
	return ` lang="` + html.EscapeString(code) + `"`
}

func htmlSpans(spans []figures.Span) string {
	var b strings.Builder
	for _, span := range spans {
		part := strings.ReplaceAll(html.EscapeString(span.Text), "\n", "<br/>")
		if span.Maths {
			part = htmlMaths(span.Text)
		}
		if span.Command != "" {
			part = htmlReference(span)
		}
		if style := display.Style(span); style != "" {
			part = `<span style="` + style + `">` + part + "</span>"
		}
		if span.Italic {
			part = "<i>" + part + "</i>"
		}
		if span.Bold {
			part = "<b>" + part + "</b>"
		}
		b.WriteString(part)
	}
	return b.String()
}

// htmlMaths writes MathML, which needs no script.
func htmlMaths(source string) string {
	typed := html.EscapeString(strings.ReplaceAll(source, "\n", " "))
	markup, ok := display.MathML(source)
	if !ok {
		return typed
	}
	return `<math xmlns="http://www.w3.org/1998/Math/MathML" alttext="` + typed + `">` + markup + "</math>"
}
