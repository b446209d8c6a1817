package typeset

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/internal/tex"
	"bookfig/output"
)

// Colour is one that a text names.
type Colour struct {
	// Name is as written, at the byte Offset.
	Name   string
	Offset int
	// Paint and Pos are for the caller to fill in, who knows the theme and the spec.
	Paint output.Paint
	Pos   diag.Pos
}

// Colouring says which parts of a Box have a colour of their own.
type Colouring struct {
	Colours []Colour
	// These hold, for each part, its place in Colours counted from 1, or 0 for the text's usual colour.
	Glyphs, Rules, Slashes []uint8
}

// mostColours is as many as a mark can tell apart.
const mostColours = 255

// paint colours those marks of a box that have no colour yet.
func (e *engine) paint(b box, c tex.Colour) box {
	if c.Name == "" {
		return b
	}
	place := slices.IndexFunc(e.colours, func(known Colour) bool { return known.Name == c.Name })
	if place < 0 {
		if len(e.colours) == mostColours {
			e.fail(c.At, "use fewer", "one text has room for %d colours", mostColours)
			return b
		}
		place = len(e.colours)
		e.colours = append(e.colours, Colour{Name: c.Name, Offset: c.At})
	}
	for i := b.from; i < b.to; i++ {
		if e.marks[i].colour == 0 {
			e.marks[i].colour = uint8(place + 1)
		}
	}
	return b
}

// colouring lists the marks' colours in the order that finish lists the marks, or returns nil if there are none.
func (e *engine) colouring() *Colouring {
	if len(e.colours) == 0 {
		return nil
	}
	c := &Colouring{Colours: e.colours}
	for _, m := range e.marks {
		switch _, shows := m.ink(); {
		case m.kind == glyphMark:
			c.Glyphs = append(c.Glyphs, m.colour)
		case !shows:
		case m.kind == ruleMark:
			c.Rules = append(c.Rules, m.colour)
		default:
			c.Slashes = append(c.Slashes, m.colour)
		}
	}
	return c
}
