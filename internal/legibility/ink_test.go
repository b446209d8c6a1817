package legibility

import (
	"math"
	"slices"

	"bookfig/geometry"
	"bookfig/output"
)

type box struct{ low, high geometry.Vec }

func boxOf(points []geometry.Vec) box {
	b := box{points[0], points[0]}
	for _, p := range points {
		b.low = geometry.Vec{X: min(b.low.X, p.X), Y: min(b.low.Y, p.Y)}
		b.high = geometry.Vec{X: max(b.high.X, p.X), Y: max(b.high.Y, p.Y)}
	}
	return b
}

func (b box) size() geometry.Vec { return b.high.Sub(b.low) }

// common returns what two boxes share. Its size is negative where they are apart.
func (b box) common(other box) box {
	return box{
		geometry.Vec{X: max(b.low.X, other.low.X), Y: max(b.low.Y, other.low.Y)},
		geometry.Vec{X: min(b.high.X, other.high.X), Y: min(b.high.Y, other.high.Y)},
	}
}

// contour is one stretch of a path, flattened.
type contour struct {
	points []geometry.Vec
	bounds box
	// item is the index of what it belongs to.
	item   int
	curves int
	closed bool
}

// letter is a glyph's ink.
type letter struct {
	bounds box
	glyph  output.Glyph
	item   int
}

// ink is a drawing taken apart.
type ink struct {
	fills, strokes []contour
	letters        []letter
}

func inkOf(d *output.Drawing) ink {
	var all ink
	for i, item := range d.Items {
		for _, g := range item.Glyphs {
			if len(g.Outline.Ops) > 0 {
				all.letters = append(all.letters, letter{glyphBox(g), g, i})
			}
		}
		if item.Path == nil {
			continue
		}
		p := item.Path
		place := func(x, y int32) geometry.Vec {
			return geometry.Vec{X: float64(x), Y: float64(y)}.Mul(p.Scale).Add(geometry.Vec{X: p.X, Y: p.Y})
		}
		for _, c := range contoursOf(p.Ops, p.Coords, place) {
			c.item = i
			if item.Fill != nil {
				all.fills = append(all.fills, c)
			}
			if item.Stroke != nil {
				all.strokes = append(all.strokes, c)
			}
		}
	}
	return all
}

func glyphBox(g output.Glyph) box {
	scale := g.Size / float64(g.Outline.UnitsPerEm)
	place := func(x, y int32) geometry.Vec {
		return geometry.Vec{X: float64(x), Y: -float64(y)}.Mul(scale).Add(geometry.Vec{X: g.X, Y: g.Y})
	}
	var points []geometry.Vec
	for _, c := range contoursOf(g.Outline.Ops, g.Outline.Coords, place) {
		points = append(points, c.points...)
	}
	return boxOf(points)
}

func contoursOf(ops []output.Op, coords []int32, place func(x, y int32) geometry.Vec) []contour {
	var all []contour
	for _, op := range ops {
		var points []geometry.Vec
		for range op.Points() {
			points = append(points, place(coords[0], coords[1]))
			coords = coords[2:]
		}
		if op == output.Move {
			all = append(all, contour{})
		}
		c := &all[len(all)-1]
		switch op {
		case output.Close:
			c.closed = true
			c.points = append(c.points, c.points[0])
		case output.Quad, output.Cubic:
			c.curves++
			c.points = append(c.points, flatten(slices.Insert(points, 0, c.points[len(c.points)-1]))...)
		default:
			c.points = append(c.points, points...)
		}
	}
	for i := range all {
		all[i].bounds = boxOf(all[i].points)
	}
	return all
}

// flatten returns points along a Bézier curve, after its start.
func flatten(controls []geometry.Vec) []geometry.Vec {
	const pieces = 4
	var points []geometry.Vec
	for step := 1; step <= pieces; step++ {
		level := slices.Clone(controls)
		for n := len(level) - 1; n > 0; n-- {
			for i := range n {
				level[i] = level[i].Lerp(level[i+1], float64(step)/pieces)
			}
		}
		points = append(points, level[0])
	}
	return points
}

// holds counts the crossings of a ray from a point.
func (c contour) holds(p geometry.Vec) bool {
	inside := false
	for i, b := range c.points[1:] {
		a := c.points[i]
		if (a.Y > p.Y) != (b.Y > p.Y) && p.X < a.Lerp(b, (p.Y-a.Y)/(b.Y-a.Y)).X {
			inside = !inside
		}
	}
	return inside
}

// distance returns how near the contour's line comes to a point.
func (c contour) distance(p geometry.Vec) float64 {
	least := math.Inf(1)
	for i, b := range c.points[1:] {
		a := c.points[i]
		least = min(least, p.Sub(a).Len(), p.Sub(b).Len())
		if side := b.Sub(a); p.Sub(a).Dot(side) > 0 && p.Sub(b).Dot(side) < 0 {
			least = min(least, math.Abs(side.Unit().Cross(p.Sub(a))))
		}
	}
	return least
}
