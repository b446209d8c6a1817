package snippet

import (
	"fmt"
	"strings"

	"bookfig/figures"
	"bookfig/internal/tex"
	"bookfig/internal/tex/latex"
	"bookfig/output/svg"
)

// HTMLLine returns a <figure> that holds its picture. It is one line, so that it can stand in a Markdown list or quotation.
func HTMLLine(id string, p *figures.Picture) (string, error) {
	var b strings.Builder
	err := writeFigure(&b, id, p.Caption, func() error { return svg.Write(&b, p.Drawing) })
	return strings.ReplaceAll(strings.TrimSpace(b.String()), "\n", " "), err
}

// QuartoFigure returns a division that Quarto numbers and can refer to. It holds its picture, for HTML.
func QuartoFigure(id string, p *figures.Picture) (string, error) {
	picture, err := HTMLLine("", &figures.Picture{Drawing: p.Drawing})
	return fmt.Sprintf("::: {#%s}\n%s\n\n%s\n:::", id, RawHTML(picture), markdownSpans(trimmed(p.Caption))), err
}

// RawHTML returns the block by which pandoc passes a line of HTML through.
func RawHTML(line string) string { return "```{=html}\n" + line + "\n```" }

// PandocImage returns an image in pandoc's Markdown, which is a figure if it has a caption.
// The alt text goes where pandoc 2, pandoc 3 and Quarto each look for it.
func PandocImage(id, source string, p *figures.Picture) string {
	alt := strings.NewReplacer(`\`, `\\`, `"`, `\"`, "&", `\&`).Replace(oneLine(p.Drawing.Alt))
	attributes := fmt.Sprintf(`width=%.3fin alt="%[2]s" fig-alt="%[2]s"`, p.Drawing.Width/pointsPerInch, alt)
	if id != "" {
		attributes = "#" + id + " " + attributes
	}
	return fmt.Sprintf(`![%s](<%s> "%s"){%s}`, markdownSpans(trimmed(p.Caption)), source, alt, attributes)
}

// markdownSpans writes a caption in pandoc's Markdown. Of a span's look it keeps bold and italic.
func markdownSpans(spans []figures.Span) string {
	var b strings.Builder
	for _, span := range spans {
		text := markdownSpan(span)
		// Emphasis cannot start or end with a space, and the brackets part it from its neighbours.
		core := strings.TrimSpace(text)
		mark := ""
		if span.Italic {
			mark += "*"
		}
		if span.Bold {
			mark += "**"
		}
		if mark != "" && core != "" {
			text = strings.Replace(text, core, "["+mark+core+mark+"]{}", 1)
		}
		b.WriteString(text)
	}
	return b.String()
}

func markdownSpan(span figures.Span) string {
	if span.Maths {
		if list, err := tex.ParseFormula(span.Text); err == nil {
			formula := strings.TrimPrefix(new(latex.Writer).Maths(list), `\ensuremath`)
			// The brackets let a digit follow.
			return "[$" + pandocTeX(formula) + "$]{}"
		}
	}
	var b strings.Builder
	for _, r := range strings.ReplaceAll(span.Text, "\n", " ") {
		if strings.ContainsRune("!\"#$%&'()*+-./:<=>@[\\]^_`{|}~", r) {
			b.WriteByte('\\')
		}
		b.WriteRune(r)
	}
	return b.String()
}
