package figures

import (
	"math"
	"strings"

	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/typeset"
	"bookfig/output"
)

// card is a part of a proof that grows downwards as lines of text and a figure are added.
type card struct {
	*output.Drawing
	setter *typeset.Setter
}

func proofPaint(percent uint8) output.Paint {
	return output.Paint{Light: output.Tint(percent), Dark: output.Tint(100 - percent)}
}

// write adds text just as it is typed, wrapped to a width.
func (c card) write(text string, width float64, bold bool) {
	const size, leading, longestWord = 8, 10, 56
	options := typeset.Options{Size: size, Bold: bold, Align: typeset.Left, MaxWidth: width}
	var source strings.Builder
	word := 0
	for _, r := range printable(text) {
		word++
		if r == ' ' || r == '\n' {
			word = 0
		} else if word > longestWord {
			source.WriteByte(' ')
			word = 1
		}
		source.WriteString(c.literal(r, options))
	}
	box, _ := c.setter.Set(source.String(), options) // Each character has been set alone.
	line := &output.Drawing{Items: []output.Item{{Glyphs: box.Glyphs, Fill: new(proofPaint(100))}}}
	if len(box.Glyphs) == 0 {
		return
	}
	layout.PlaceDrawing(c.Drawing, line, 0, c.Height+size)
	c.Width = max(c.Width, box.Width)
	c.Height = c.Height + leading + box.Glyphs[len(box.Glyphs)-1].Y
}

// literal returns the source that sets a character, or a question mark if no font has it.
func (c card) literal(r rune, options typeset.Options) string {
	switch r {
	case '\\':
		return `\textbackslash{}`
	case '$', '{', '}':
		return `\` + string(r)
	}
	if r > '~' {
		if _, err := c.setter.Set(string(r), options); err != nil {
			return "?"
		}
	}
	return string(r)
}

// frame adds a figure, with crop marks outside the corners of its box.
func (c card) frame(d *output.Drawing) {
	const mark = proofCropMark
	const gapAbove = 3
	left := mark
	top := c.Height + mark + gapAbove
	layout.PlaceDrawing(c.Drawing, d, left, top)
	right, bottom := left+d.Width, top+d.Height
	for _, x := range [][2]float64{{left, left - mark}, {right, right + mark}} {
		for _, y := range [][2]float64{{top, top - mark}, {bottom, bottom + mark}} {
			c.rule(x[1], y[0], x[0], y[0], x[0], y[1])
		}
	}
	c.Width = max(c.Width, right+mark)
	c.Height = bottom + mark
}

// rule draws a fine grey line through points, given as x and y in turn.
func (c card) rule(coordinates ...float64) {
	const steps, tint, width = 100, 50, 0.3
	path := &output.Path{Scale: 1.0 / steps}
	for i, v := range coordinates {
		path.Coords = append(path.Coords, int32(math.Round(v*steps)))
		if i%2 == 1 {
			path.Ops = append(path.Ops, output.Line)
		}
	}
	path.Ops[0] = output.Move
	c.Items = append(c.Items, output.Item{Path: path, Stroke: &output.Stroke{Paint: proofPaint(tint), Width: width}})
}
