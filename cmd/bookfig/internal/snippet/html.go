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
	if _, err := fmt.Fprintf(w, "%s id=\"fig-%s\">\n", htmlOpening, identifier(f.Name)); err != nil {
		return err
	}
	var rest strings.Builder
	if f.Image == "" {
		if err := svg.Write(w, f.Picture.Drawing); err != nil {
			return err
		}
	} else {
		rest.WriteString(imageTag(f))
	}
	if caption := htmlSpans(trimmed(f.Picture.Caption)); caption != "" {
		rest.WriteString("<figcaption>" + caption + "</figcaption>\n")
	}
	_, err := io.WriteString(w, strings.Map(inXML, rest.String())+htmlClosing+"\n")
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
