package layout

import (
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

// resolution is the grid, in points, that free shapes are rounded to: finer than a platesetter's dot.
const resolution = 0.02

// canvas appends ink to a result.
type canvas struct {
	result *Result
	scale  float64
	// origin is where the present sheet's origin lies on the page.
	origin geometry.Vec
	used   map[Use]bool
	// hatchLines counts those drawn, and those refused for passing the limit.
	hatchLines float64
}

// onPage turns a position on the sheet, in points with Y upwards, into one on the page.
func (c *canvas) onPage(v geometry.Vec) geometry.Vec {
	return geometry.Vec{X: c.origin.X + v.X, Y: c.origin.Y - v.Y}
}

func (c *canvas) use(u Use) {
	if !c.used[u] {
		c.used[u], c.result.Uses = true, append(c.result.Uses, u)
	}
}

func (c *canvas) add(item output.Item) { c.result.Drawing.Items = append(c.result.Drawing.Items, item) }

func addPoint(path *output.Path, v geometry.Vec) {
	path.Coords = append(path.Coords, int32(math.Floor(v.X/resolution+0.5)), int32(math.Floor(v.Y/resolution+0.5)))
}

func (c *canvas) path(p scene.Path) *output.Path {
	path := &output.Path{Scale: resolution}
	c.extend(path, p)
	return path
}

func (c *canvas) extend(path *output.Path, p scene.Path) {
	ops := [...]output.Op{scene.MoveOp: output.Move, scene.LineOp: output.Line, scene.CurveOp: output.Cubic, scene.CloseOp: output.Close}
	for _, op := range p.Ops {
		path.Ops = append(path.Ops, ops[op])
	}
	for _, point := range p.Points {
		addPoint(path, c.onPage(point.Scaled(c.scale)))
	}
}

func (c *canvas) fill(path *output.Path, style *theme.Style, variant int) {
	fill := variantOf(style, variant)
	if len(path.Ops) == 0 || fill == (theme.Fill{}) {
		return
	}
	c.use(Use{Style: style, Fill: fill})
	if fill.Paint != nil {
		c.add(output.Item{Path: path, Fill: fill.Paint})
	}
	if h := fill.Hatch; h != nil {
		c.hatchLines += hatchLines(path, h)
		if c.hatchLines > maxHatchLines {
			return
		}
		if lines := hatch(path, h); len(lines.Ops) > 0 {
			c.add(output.Item{Path: lines, Stroke: &output.Stroke{Paint: h.Paint, Width: h.Width}})
		}
	}
}

func (c *canvas) stroke(path *output.Path, style *theme.Style, ends output.Cap, join output.Join) {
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
	c.add(output.Item{Path: path, Stroke: &output.Stroke{Paint: *style.Stroke, Width: style.Width, Dash: style.Dash, Cap: ends, Join: join}})
}

// text paints lettering whose origin is at a position on the page.
func (c *canvas) text(l *lettering, at geometry.Vec, paint output.Paint) {
	if l.blank() {
		return
	}
	c.use(Use{Style: l.style, Written: true})
	glyphs := slices.Clone(l.box.Glyphs)
	for i := range glyphs {
		glyphs[i].X = glyphs[i].X + at.X
		glyphs[i].Y = glyphs[i].Y + at.Y
	}
	if len(glyphs) > 0 {
		c.add(output.Item{Glyphs: glyphs, Fill: &paint})
	}
	if len(l.box.Rules) == 0 {
		return
	}
	rules := &output.Path{Scale: resolution}
	for _, r := range l.box.Rules {
		rules.Ops = append(rules.Ops, output.Move, output.Line, output.Line, output.Line, output.Close)
		for _, corner := range cornersOf(scene.Box{Min: geometry.Vec{X: r.Left, Y: r.Top}, Max: geometry.Vec{X: r.Right, Y: r.Bottom}}) {
			addPoint(rules, corner.Add(at))
		}
	}
	c.add(output.Item{Path: rules, Fill: &paint})
}

func variantOf(style *theme.Style, variant int) theme.Fill {
	if style.Hidden || len(style.Fills) == 0 {
		return theme.Fill{}
	}
	return style.Fills[variant%len(style.Fills)]
}
