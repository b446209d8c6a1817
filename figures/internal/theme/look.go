package theme

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
)

// look is some of a style's properties. Those that it leaves alone are nil or zero.
type look struct {
	// pos is no place for a built-in look, which a profile may adjust.
	pos diag.Pos
	colours
	dark colours
	// colour paints the area if there is one, and otherwise the line and the text.
	colour *swatch
	grey   []swatch

	width                float64
	dash                 *dash
	hatch                *[]float64
	size                 spec.Length
	bold, italic, hidden *bool
}

// colours are the properties that may differ in the dark scheme.
type colours struct {
	fills        []swatch
	stroke, text *swatch
}

// dash is a pattern in points, or in widths of the line.
type dash struct {
	lengths  []float64
	inWidths bool
}

var (
	dashed = &dash{[]float64{4, 3}, true}
	dotted = &dash{[]float64{0, 2.75}, true}
)

// Limits on a style. Lengths are in points.
const (
	maxVariants = 256
	maxAngles   = 4
	maxDashes   = 16
	maxDash     = 10 * spec.Inch
	minGap      = 0.1
)

func given[T any](f spec.Field[T]) *T {
	if !f.Given {
		return nil
	}
	return &f.Value
}

func readColours(k *spec.Keys) colours {
	var c colours
	c.fills = spec.Key(k, "fill", fillsType(), "", "the colour of an area; a list gives the variants, in turn").Value
	c.stroke = given(spec.Key(k, "stroke", colourType(false), "", "the colour of a line or outline"))
	c.text = given(spec.Key(k, "text-colour", colourType(false), "",
		"the colour of text; by default whichever of black and white shows"))
	return c
}

func readLook(k *spec.Keys) *look {
	darkType := spec.Nested("keys: fill, stroke, text-colour", "the dark scheme", readColours)
	l := &look{colours: readColours(k)}
	l.colour = given(spec.Key(k, "colour", colourType(false), "",
		"the fill if there is one, and otherwise the colour of the line and text"))
	l.width = spec.Key(k, "width", spec.Points(minLineWidth, maxLineWidth), "", "the width of a line").Value
	l.dash = spec.Key(k, "dash", dashType(), "", "the pattern of a line").Value
	l.hatch = given(spec.Key(k, "hatch", hatchType(), "", "lines over the fill"))
	l.size = spec.Key(k, "font-size", fontSizeType(), "", "the size of text; a percentage is of the theme's").Value
	l.bold = given(spec.Key(k, "bold", spec.Bool(), "", "sets text in bold"))
	l.italic = given(spec.Key(k, "italic", spec.Bool(), "", "sets text in italics"))
	l.hidden = given(spec.Key(k, "hidden", spec.Bool(), "", "draws nothing"))
	l.grey = spec.Key(k, "grey", fillsType(), "", "what stands in for the fill in a grey book").Value
	l.dark = spec.Key(k, "dark", darkType, "", "colours for the dark scheme").Value
	return l
}

// StyleDeclared describes the keys of a style.
func StyleDeclared() []spec.Declared {
	k := spec.NewKeys(nil)
	readLook(k)
	return k.Declared
}

func parseLook(n *spec.Node) (*look, error) {
	k := spec.NewKeys(n)
	l := readLook(k)
	l.pos = n.Pos
	return l, k.Finish("a style")
}

// oneOrMore is a value, or a list of them that is not empty.
func oneOrMore[T any](t spec.Type[T], doc string, most int) spec.Type[[]T] {
	list := spec.ListOf(t, most)
	return spec.Type[[]T]{Doc: doc, Schema: list.Schema, Parse: func(n *spec.Node) ([]T, error) {
		fields, err := list.Parse(n)
		if err == nil && len(fields) == 0 {
			return nil, n.Pos.Errorf("this list is empty").Hintf("write %s", doc)
		}
		return spec.Values(fields), err
	}}
}

func fillsType() spec.Type[[]swatch] {
	return oneOrMore(colourType(true), "a colour, hatched or crosshatched, or a list of them", maxVariants)
}

func fontSizeType() spec.Type[spec.Length] {
	t := spec.LengthOrShare()
	const doc = "a length such as 8pt, or a percentage"
	return spec.Type[spec.Length]{Doc: doc, Schema: t.Schema, Parse: func(n *spec.Node) (spec.Length, error) {
		size, err := t.Parse(n)
		if points := size.Of(defaultFontSize); err == nil && (points < minFontSize || points > maxFontSize) {
			return size, n.Expected("a font size from 1pt to 200pt")
		}
		return size, err
	}}
}

func dashType() spec.Type[*dash] {
	const doc = "solid, dashed, dotted, or lengths of dash and gap such as [3pt, 2pt]"
	named := spec.OneOf("dash", "solid", "dashed", "dotted")
	lengths := oneOrMore(spec.Points(0, maxDash), doc, maxDashes)
	schema := spec.Schema{AnyOf: []spec.Schema{named.Schema, lengths.Schema, spec.Bool().Schema}}
	return spec.Type[*dash]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (*dash, error) {
		if n.Form != spec.List && !strings.ContainsAny(n.Text, "0123456789") {
			switch spec.Keyword(n.Text) {
			case "solid", "none", "false":
				return &dash{}, nil
			case "dashed", "true":
				return dashed, nil
			}
			_, err := named.Parse(n)
			return dotted, err
		}
		pattern, err := lengths.Parse(n)
		if len(pattern)%2 == 1 {
			pattern = append(pattern, pattern...)
		}
		for i := 1; err == nil && i < len(pattern); i += 2 {
			if pattern[i] < minGap {
				err = n.Pos.Errorf("a gap between dashes must be at least %vpt", minGap).
					Hintf("for an unbroken line write dash: solid")
			}
		}
		return &dash{lengths: pattern}, err
	}}
}

func hatchType() spec.Type[[]float64] {
	const doc = "hatched, crosshatched, none, or up to four angles in degrees"
	angles := oneOrMore(spec.Float(-360, 360), doc, maxAngles)
	schema := spec.Schema{AnyOf: []spec.Schema{angles.Schema, spec.Bool().Schema}}
	return spec.Type[[]float64]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([]float64, error) {
		switch spec.Keyword(n.Text) {
		case "none", "false":
			return nil, nil
		case "hatched", "true":
			return rising, nil
		case "crosshatched":
			return crossed, nil
		}
		if n.Form != spec.List && !strings.ContainsAny(n.Text, "0123456789") {
			return nil, n.Expected(doc)
		}
		return angles.Parse(n)
	}}
}
