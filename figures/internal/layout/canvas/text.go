package canvas

import (
	"slices"

	"bookfig/figures/internal/theme"
	"bookfig/figures/internal/typeset"
	"bookfig/geometry"
	"bookfig/output"
)

// Strays lists the unknown commands in the texts that were painted.
func (c *Canvas) Strays() []error { return c.strays }

// Text paints set text whose origin is at a position on the page.
func (c *Canvas) Text(box *typeset.Box, style *theme.Style, at geometry.Vec, paint output.Paint) {
	if box.Ink == (typeset.Rect{}) {
		return
	}
	c.use(Use{Style: style, Written: true})
	c.strays = append(c.strays, box.Strays...)
	glyphs := slices.Clone(box.Glyphs)
	for i := range glyphs {
		glyphs[i].X += at.X
		glyphs[i].Y += at.Y
	}
	paints := []output.Paint{paint}
	var colouring typeset.Colouring
	if box.Colouring != nil {
		colouring = *box.Colouring
	}
	for _, colour := range colouring.Colours {
		paints = append(paints, colour.Paint)
		coloured := *style
		coloured.Text = &colour.Paint
		coloured.Pos = colour.Pos
		c.use(Use{Style: &coloured, Written: true})
	}
	for from, to := range stretches(len(glyphs), colouring.Glyphs) {
		c.Add(output.Item{Glyphs: glyphs[from:to:to], Fill: new(paints[colourAt(colouring.Glyphs, from)])})
	}
	for from, to := range stretches(len(box.Rules), colouring.Rules) {
		path := NewPath()
		for _, r := range box.Rules[from:to] {
			corners := [...]geometry.Vec{{X: r.Left, Y: r.Top}, {X: r.Right, Y: r.Top}, {X: r.Right, Y: r.Bottom}, {X: r.Left, Y: r.Bottom}}
			addCorners(path, corners, at)
		}
		c.Add(output.Item{Path: path, Fill: new(paints[colourAt(colouring.Rules, from)])})
	}
	for i, slash := range box.Slashes {
		path := NewPath()
		addCorners(path, slash, at)
		c.Add(output.Item{Path: path, Fill: new(paints[colourAt(colouring.Slashes, i)])})
	}
}

// colourAt returns the colour of a part, in a list that is nil if no part has one.
func colourAt(colours []uint8, i int) uint8 {
	if colours == nil {
		return 0
	}
	return colours[i]
}

// stretches cuts some parts wherever their colour changes.
func stretches(count int, colours []uint8) func(yield func(from, to int) bool) {
	return func(yield func(from, to int) bool) {
		from := 0
		for to := 1; to <= count; to++ {
			if to < count && colourAt(colours, to) == colourAt(colours, from) {
				continue
			}
			if !yield(from, to) {
				return
			}
			from = to
		}
	}
}

func addCorners(path *output.Path, corners [4]geometry.Vec, at geometry.Vec) {
	path.Ops = append(path.Ops, output.Move, output.Line, output.Line, output.Line, output.Close)
	for _, corner := range corners {
		addPoint(path, corner.Add(at))
	}
}
