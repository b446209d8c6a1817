package latex

import (
	"strings"

	"bookfig/internal/tex"
)

// Styled returns some LaTeX in a look.
func (w *Writer) Styled(text string, look tex.Look) string {
	if look.Italic {
		text = `\textit` + braced(text)
	}
	if look.Bold {
		text = `\textbf` + braced(text)
	}
	switch look.Family {
	case tex.SansFamily:
		text = `\textsf` + braced(text)
	case tex.MonoFamily:
		text = `\texttt` + braced(text)
	}
	if arguments := colourArguments(look.Colour); arguments != "" {
		w.need("color")
		text = `\textcolor` + arguments + braced(text)
	}
	return text
}

// colour writes a change to a colour.
func (w *Writer) colour(c tex.Colour) string {
	if arguments := colourArguments(c); arguments != "" {
		return w.command("color") + arguments
	}
	return `\normalcolor `
}

// colourArguments returns what follows \color, or "" for the colour of the document's text.
func colourArguments(c tex.Colour) string {
	if model, values, ok := c.Model(); ok {
		return "[" + model + "]" + braced(values)
	}
	return ""
}

// Reference writes a cross-reference or citation, or only words if it could act on TeX.
func (w *Writer) Reference(r tex.Reference) string {
	if !r.IsSound() {
		return w.Text(r.Plain())
	}
	written := w.command(r.Command)
	if r.Note != "" {
		note := w.Text(r.Note)
		if strings.Contains(note, "]") {
			note = braced(note)
		}
		written += "[" + note + "]"
	}
	return written + braced(r.Keys)
}
