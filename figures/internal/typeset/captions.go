package typeset

import (
	"strings"

	"bookfig/internal/tex"
)

// Span is a stretch of a caption in one style. figures.Span explains its fields.
type Span struct {
	// Text is plain, with "\n" between lines, or for Maths it is TeX without the dollar signs.
	Text                string
	Maths, Bold, Italic bool
	Family, Colour      string
	Command, Keys, Note string
}

// Spans splits a text by style, with its facts and macros expanded. It needs no
// glyphs, so the text may be in any script. Any error is an *Error.
// If colour is not nil, it gives the name to keep for each colour.
func (s *Setter) Spans(
	text string, fact func(name string) (value string, maths bool, err error), colour func(name string) (string, error),
) ([]Span, error) {
	runs, err := s.parse(text, tex.Context{Fact: fact, KeepSource: true, Colour: colour})
	if err != nil {
		return nil, err
	}
	spans := make([]Span, 0, len(runs))
	for i, run := range runs {
		span := Span{
			Maths: run.Formula != nil, Bold: run.Bold, Italic: run.Italic, Family: string(run.Family),
			Command: run.Reference.Command, Keys: run.Reference.Keys, Note: run.Reference.Note,
		}
		if run.Colour.Name != tex.Ink {
			span.Colour = run.Colour.Name
		}
		switch {
		case !span.Maths:
			span.Text = tex.Plain(runs[i : i+1])
		case strings.TrimSpace(run.Formula.Source) == "":
			continue
		case run.Formula.Display:
			span.Text = `\displaystyle ` + run.Formula.Source
		default:
			span.Text = run.Formula.Source
		}
		spans = append(spans, span)
	}
	return spans, nil
}

// Plain renders a text as readable Unicode: 2ⁿ ≤ α₁. It needs no glyphs, so the
// text may be in any script. Any error is an *Error.
func (s *Setter) Plain(text string, fact func(name string) (value string, maths bool, err error)) (string, error) {
	runs, err := s.parse(text, tex.Context{Fact: fact})
	return tex.Plain(runs), err
}

// Strays returns an *Error for each unknown command that a text which is not drawn would show as it stands.
func (s *Setter) Strays(text string, fact func(name string) (value string, maths bool, err error)) []error {
	var strays []tex.Error
	if _, err := s.parse(text, tex.Context{Fact: fact, Strays: &strays}); err != nil {
		return nil
	}
	return asErrors(strays)
}
