// Package postfix writes paths in the operators of a PDF page. EPS uses them
// too, after a prologue that defines them.
package postfix

import (
	"bytes"
	"iter"

	"bookfig/output"
	"bookfig/output/internal/decimal"
	"bookfig/output/internal/shape"
)

// chunkSize is about how many bytes a Page gathers before it hands them on.
const chunkSize = 128 << 10

// Page gathers the operators that paint one drawing.
type Page struct {
	// Buf holds what has not been handed on yet.
	Buf []byte
	// Height is that of the page. Operators measure Y up from its foot.
	Height float64

	drawing *output.Drawing
	spill   func(full []byte) (empty []byte)
	// grid is the operator that set the current matrix; it is empty on the page's own.
	grid        []byte
	state, base state
	scratch     []byte
	ahead       map[tiling]func() iter.Seq[*shape.Tile]
}

// state holds the operators last written, so as not to repeat them.
type state struct{ fill, stroke, width, dash, lineCap, join string }

// NewPage starts a page. Whenever Buf is full, spill takes it and returns a buffer to go on with.
// Colours and pens are all stated, as a page placed in another inherits that one's.
func NewPage(d *output.Drawing, spill func(full []byte) (empty []byte)) *Page {
	_, height := shape.Size(d)
	// The buffer is sized by a guess, with some to spare, so that it seldom grows.
	const bytesPerCoord, spare = 6, 1 << 10
	size := spare
	for i := range d.Items {
		if path := d.Items[i].Path; path != nil {
			size += bytesPerCoord * len(path.Coords)
		}
	}
	p := &Page{Buf: make([]byte, 0, min(size, chunkSize+spare)), Height: height, drawing: d, spill: spill}
	p.Buf = append(decimal.Int(p.Buf, output.MitreLimit), " M\n"...)
	return p
}

// Paint fills and then strokes a path. Either of fill and pen may be nil.
func (p *Page) Paint(path *output.Path, fill *output.Paint, pen *output.Stroke) {
	if len(path.Ops) == 0 || fill == nil && pen == nil {
		return
	}
	p.enterGrid(path)
	if fill != nil {
		p.SetFill(*fill)
	}
	if pen != nil {
		p.setPen(pen, path.Scale)
	}
	operator := "B"
	if pen == nil {
		operator = "f"
	} else if fill == nil {
		operator = "S"
	}
	if fill != nil && path.EvenOdd {
		operator += "*"
	}
	if tiles := p.tiles(path, fill != nil, pen != nil); tiles != nil {
		for tile := range tiles {
			p.Buf = append(point(append(p.Buf, "q 1 0 0 1 "...), tile.X, tile.Y), "cm\n"...)
			p.trace(&tile.Path, pen != nil)
			p.Buf = append(append(p.Buf, operator...), " Q\n"...)
		}
		return
	}
	p.trace(path, pen != nil)
	p.Buf = append(append(p.Buf, operator...), '\n')
}

// Outline fills glyphs as plain paths.
func (p *Page) Outline(glyphs []output.Glyph, fill *output.Paint) {
	for path := range shape.Outlines(glyphs) {
		p.Paint(path, fill, nil)
	}
}

// LeaveGrid returns to the page's own coordinates. Text and the page's end need it.
func (p *Page) LeaveGrid() {
	if len(p.grid) > 0 {
		p.Buf = append(p.Buf, "Q\n"...)
		p.grid = p.grid[:0]
		p.state = p.base
	}
}

// SetFill sets the colour of fills and text.
func (p *Page) SetFill(paint output.Paint) {
	p.set(&p.state.fill, p.colour(paint, "g", "rg", "k"))
}

func (p *Page) enterGrid(path *output.Path) {
	b := append(decimal.Significant(p.scratch[:0], path.Scale, decimal.ScaleDigits), " 0 0 "...)
	b = append(decimal.Significant(b, -path.Scale, decimal.ScaleDigits), ' ')
	b = append(decimal.Append(b, path.X, decimal.Places), ' ')
	p.scratch = append(decimal.Append(b, p.Height-path.Y, decimal.Places), " cm\n"...)
	if bytes.Equal(p.scratch, p.grid) {
		return
	}
	p.LeaveGrid()
	p.grid = append(p.grid, p.scratch...)
	p.base = p.state
	p.Buf = append(append(p.Buf, "q "...), p.grid...)
}

func (p *Page) setPen(pen *output.Stroke, scale float64) {
	p.set(&p.state.stroke, p.colour(pen.Paint, "G", "RG", "K"))
	p.set(&p.state.width, append(decimal.Significant(p.scratch[:0], pen.Width/scale, decimal.PenDigits), " w"...))
	p.set(&p.state.lineCap, append(p.scratch[:0], '0'+byte(pen.Cap), ' ', 'J'))
	p.set(&p.state.join, append(p.scratch[:0], '0'+byte(pen.Join), ' ', 'j'))
	b := append(p.scratch[:0], '[')
	for _, length := range shape.Dash(pen) {
		b = append(decimal.Significant(b, length/scale, decimal.PenDigits), ' ')
	}
	p.set(&p.state.dash, append(b, "]0 d"...))
}

func (p *Page) set(current *string, operator []byte) {
	if *current != string(operator) {
		*current = string(operator)
		p.Buf = append(append(p.Buf, operator...), '\n')
	}
}

// colour states a paint with one of three operators. DeviceGray prints with black ink alone.
func (p *Page) colour(paint output.Paint, grey, rgb, cmyk string) []byte {
	c := paint.In(p.drawing.Scheme)
	operator := func(name string, full float64, parts ...uint8) []byte {
		b := p.scratch[:0]
		for _, part := range parts {
			b = append(decimal.Append(b, float64(part)/full, 4), ' ')
		}
		return append(b, name...)
	}
	switch {
	case p.drawing.Space == output.CMYK:
		return operator(cmyk, 100, c.C, c.M, c.Y, c.K)
	case c.IsGrey():
		return operator(grey, 100, 100-min(c.K, 100))
	default:
		return operator(rgb, 255, c.R, c.G, c.B)
	}
}
