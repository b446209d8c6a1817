package snippet

import (
	"fmt"
	"html"
	"io"
	"math"
	"net/url"
	"strings"
	"unicode"

	"bookfig/figures"
	"bookfig/internal/tex"
	"bookfig/internal/tex/mathml"
	"bookfig/output/svg"
)

// HTML writes a <figure> that is XHTML too, for an EPUB. It has no blank line, so Markdown takes it as one raw block.
func HTML(w io.Writer, f Figure) error {
	return writeFigure(w, f.Name, f.Picture.Caption, func() error {
		if f.Image == "" {
			return svg.Write(w, f.Picture.Drawing)
		}
		return writeXML(w, imageTag(f))
	})
}

// writeFigure puts whatever body writes into a <figure> with its caption.
func writeFigure(w io.Writer, name string, caption []figures.Span, body func() error) error {
	if _, err := fmt.Fprintf(w, "%s id=\"fig-%s\">\n", htmlOpening, identifier(name)); err != nil {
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
		pixelsPerPoint = 96.0 / 72
		tag            = `<img src="%s" alt="%s" width="%.0f" height="%.0f" style="max-width:100%%;height:auto"/>` + "\n"
	)
	d := f.Picture.Drawing
	source := url.URL{Path: f.Image}
	width := math.Ceil(d.Width * pixelsPerPoint)
	height := math.Ceil(d.Height * pixelsPerPoint)
	return fmt.Sprintf(tag, html.EscapeString(source.String()), html.EscapeString(oneLine(d.Alt)), width, height)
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
		if style := Style(span); style != "" {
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
	markup, ok := MathML(source)
	if !ok {
		return typed
	}
	return `<math xmlns="http://www.w3.org/1998/Math/MathML" alttext="` + typed + `">` + markup + "</math>"
}

// MathML converts the text of a span of maths to what goes inside <math>. It reports false if that is not maths.
func MathML(source string) (string, bool) {
	list, err := tex.ParseFormula(source)
	if err != nil {
		return "", false
	}
	return mathml.Markup(list), true
}
