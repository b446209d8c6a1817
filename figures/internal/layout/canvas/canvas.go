// Package canvas turns a scene's paths and a theme's styles into the items of a drawing,
// and notes which styles it used.
package canvas

import (
	"slices"

	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

// resolution is the grid, in points, that free shapes are rounded to: finer than a platesetter's dot.
const resolution = 0.02

// MaxHatchLines limits the hatching of a whole drawing.
const MaxHatchLines = 1_000_000

// Canvas appends ink to a drawing.
type Canvas struct {
	// Scale and Origin say how large the present scene is drawn, and where its origin lies on the page.
	Scale  float64
	Origin geometry.Vec

	drawing *output.Drawing
	uses    []Use
	used    map[Use]bool
	strays  []error
	// hatchLines counts those drawn, and those refused for passing the limit.
	hatchLines float64
}

// Use is a style put to work.
type Use struct {
	Style *theme.Style
	// Fill is the variant that filled an area, if any.
	Fill theme.Fill
	// Stroked and Written say that the style drew a line, or set text.
	Stroked, Written bool
}

// New returns a canvas that draws on d.
func New(d *output.Drawing) *Canvas {
	return &Canvas{drawing: d, used: map[Use]bool{}}
}

// Uses lists each way that a style has been applied, once.
func (c *Canvas) Uses() []Use { return c.uses }

// Overhatched reports whether hatching was left out for passing MaxHatchLines.
func (c *Canvas) Overhatched() bool { return c.hatchLines > MaxHatchLines }

func (c *Canvas) use(u Use) {
	if !c.used[u] {
		c.used[u] = true
		c.uses = append(c.uses, u)
	}
}

// Add paints an item that has no style of its own.
func (c *Canvas) Add(item output.Item) { c.drawing.Items = append(c.drawing.Items, item) }

// Fill paints an area in one of a style's fills.
func (c *Canvas) Fill(path *output.Path, style *theme.Style, variant int) {
	fill := FillOf(style, variant)
	if len(path.Ops) == 0 || fill == (theme.Fill{}) {
		return
	}
	c.use(Use{Style: style, Fill: fill})
	if fill.Paint != nil {
		c.Add(output.Item{Path: path, Fill: fill.Paint})
	}
	if h := fill.Hatch; h != nil {
		c.hatchLines += hatchLines(path, h)
		if c.Overhatched() {
			return
		}
		if lines := hatch(path, h); len(lines.Ops) > 0 {
			c.Add(output.Item{Path: lines, Stroke: &output.Stroke{Paint: h.Paint, Width: h.Width}})
		}
	}
}

// Stroke draws a path in a style's pen. Dashes and dots choose their own ends.
func (c *Canvas) Stroke(path *output.Path, style *theme.Style, ends output.Cap, join output.Join) {
	if len(path.Ops) == 0 || style.Stroke == nil || style.Hidden || style.Width == 0 {
		return
	}
	if len(style.Dash) > 0 {
		ends = output.ButtCap
		if slices.Contains(style.Dash, 0) {
			ends = output.RoundCap
		}
	}
	c.use(Use{Style: style, Stroked: true})
	pen := &output.Stroke{Paint: *style.Stroke, Width: style.Width, Dash: style.Dash, Cap: ends, Join: join}
	c.Add(output.Item{Path: path, Stroke: pen})
}

// FillOf returns one of a style's fills, or the zero Fill if the style paints no area.
func FillOf(style *theme.Style, variant int) theme.Fill {
	if style.Hidden || len(style.Fills) == 0 {
		return theme.Fill{}
	}
	return style.Fills[variant%len(style.Fills)]
}
