package display

import (
	"strings"

	"bookfig/figures"
	"bookfig/internal/tex"
	"bookfig/internal/tex/mathml"
)

// Span is a stretch of a caption.
type Span struct {
	Text   string `json:"text"`
	Maths  bool   `json:"maths,omitempty"`
	Bold   bool   `json:"bold,omitempty"`
	Italic bool   `json:"italic,omitempty"`
	// Style is CSS for its family and colour.
	Style string `json:"style,omitempty"`
	// MathML stands in for Text, if the maths could be converted.
	MathML string `json:"mathml,omitempty"`
}

func spans(caption []figures.Span) []Span {
	var all []Span
	for _, s := range caption {
		shown := Span{Text: s.Text, Maths: s.Maths, Bold: s.Bold, Italic: s.Italic, Style: Style(s)}
		if s.Maths {
			shown.MathML, _ = MathML(s.Text)
		}
		all = append(all, shown)
	}
	return all
}

// Style returns the CSS for a span's family and colour, or "".
func Style(s figures.Span) string {
	look := tex.Look{Family: tex.Family(s.Family), Colour: tex.Colour{Name: s.Colour}}
	return strings.Join(mathml.Looks(look), ";")
}

// MathML converts the text of a span of maths to what goes inside <math>. It reports false if that is not maths.
func MathML(source string) (string, bool) {
	list, err := tex.ParseFormula(source)
	if err != nil {
		return "", false
	}
	return mathml.Markup(list), true
}
