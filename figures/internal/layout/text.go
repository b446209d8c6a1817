package layout

import (
	"errors"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/figures/internal/typeset"
	"bookfig/geometry"
)

type textOptions struct {
	maxWidth float64
	align    typeset.Align
}

func setText(t *theme.Theme, facts Facts, text diag.Text, style *theme.Style, o textOptions) (typeset.Box, error) {
	box, err := t.Setter.Set(text.Value, typeset.Options{
		Size: style.FontSize, Bold: style.Bold, Italic: style.Italic,
		Align: o.align, MaxWidth: o.maxWidth, MinSize: t.Profile.MinScript, Fact: facts,
		FewSigns: !t.Edition.Has(edition.TypedSigns),
	})
	for i, stray := range box.Strays {
		box.Strays[i] = TextError(text, stray)
	}
	if err == nil && box.Colouring != nil {
		return box, findPaints(t, text, box.Colouring.Colours)
	}
	return box, TextError(text, err)
}

func findPaints(t *theme.Theme, text diag.Text, colours []typeset.Colour) error {
	for i := range colours {
		c := &colours[i]
		c.Pos = text.At(c.Offset)
		var err error
		c.Paint, err = t.TextColour(c.Name)
		if err != nil {
			return c.Pos.Place(err)
		}
	}
	return nil
}

// TextError places an error of the typesetter at the character that caused it.
func TextError(text diag.Text, err error) error {
	var fault *typeset.Error
	if !errors.As(err, &fault) {
		return text.Pos.Place(err)
	}
	if fault.Cause != nil {
		return text.At(fault.Offset).Place(fault.Cause)
	}
	return &diag.Error{Pos: text.At(fault.Offset), Message: fault.Message, Hint: fault.Hint}
}

// lettering is set text.
type lettering struct {
	box   typeset.Box
	style *theme.Style
	// source is the text as written.
	source string
}

// ink returns the bounds of the glyphs about their origin, with Y upwards.
func (l *lettering) ink() scene.Box {
	r := l.box.Ink
	return scene.Box{Min: geometry.Vec{X: r.Left, Y: -r.Bottom}, Max: geometry.Vec{X: r.Right, Y: -r.Top}}
}

func (l *lettering) blank() bool { return l.box.Ink == typeset.Rect{} }

// setCentred sets a text that stands under or between panels.
func setCentred(t *theme.Theme, facts Facts, text diag.Text, maxWidth float64) (lettering, error) {
	if text.Value == "" {
		return lettering{}, nil
	}
	style := t.Style(string(scene.Text))
	box, err := setText(t, facts, text, style, textOptions{maxWidth: maxWidth})
	return lettering{box, style, text.Value}, err
}
