package shape

import (
	"iter"
	"math"
	"slices"

	"bookfig/output"
)

const (
	// glyphSlack is how far, in points, a glyph may move to stand on a shared grid.
	glyphSlack = 0.01
	// glyphReach keeps grid coordinates exact in the single precision of browsers.
	glyphReach = 1 << 23
	// glyphSteps bounds the steps in one path of glyphs.
	glyphSteps = 1 << 14
)

// Outlines yields glyphs as paths to fill. They stay in font units, so that
// a glyph has the same relative steps wherever it stands. Neighbours share a
// path unless their fonts differ: two fonts may wind opposite ways, and would
// cancel where they overlap. So may the parts of one built-up arrow or bracket.
func Outlines(glyphs []output.Glyph) iter.Seq[*output.Path] {
	return func(yield func(*output.Path) bool) {
		var path *output.Path
		var last *output.Outline
		ops, coords := roomFor(glyphs)
		for _, g := range glyphs {
			o := g.Outline
			if len(o.Ops) == 0 {
				continue
			}
			scale := g.Size / float64(o.UnitsPerEm)
			var x, y int32
			if path != nil {
				var xFits, yFits bool
				x, xFits = onGrid(g.X-path.X, scale)
				y, yFits = onGrid(g.Y-path.Y, scale)
				if !xFits || !yFits || scale != path.Scale || mayCancel(last, o) || len(path.Ops) > glyphSteps {
					ops, coords = path.Ops[len(path.Ops):], path.Coords[len(path.Coords):]
					path.Ops, path.Coords = slices.Clip(path.Ops), slices.Clip(path.Coords)
					if !yield(path) {
						return
					}
					path = nil
					x, y = 0, 0
				}
			}
			if path == nil {
				path = &output.Path{Scale: scale, X: g.X, Y: g.Y, Ops: ops, Coords: coords}
			}
			last = o
			path.Ops = append(path.Ops, o.Ops...)
			for i := 0; i < len(o.Coords); i += 2 {
				path.Coords = append(path.Coords, x+o.Coords[i], y-o.Coords[i+1])
			}
		}
		if path != nil {
			yield(path)
		}
	}
}

// roomFor returns empty lists that will hold the glyphs' outlines, unless those are very long.
func roomFor(glyphs []output.Glyph) ([]output.Op, []int32) {
	const most = 1 << 20
	ops, coords := 0, 0
	for _, g := range glyphs {
		ops += len(g.Outline.Ops)
		coords += len(g.Outline.Coords)
	}
	return make([]output.Op, 0, min(ops, most)), make([]int32, 0, min(coords, most))
}

// mayCancel reports whether neighbours might wind opposite ways. Within a font, only parts that say nothing overlap.
func mayCancel(a, b *output.Outline) bool {
	return a.Font != b.Font || b.Text == "" && clockwise(a) != clockwise(b)
}

// clockwise judges the way that an outline winds by the area of the polygons through its points.
func clockwise(o *output.Outline) bool {
	var area, startX, startY, x, y int64
	rest := o.Coords
	for _, op := range o.Ops {
		if op == output.Move {
			startX, startY = int64(rest[0]), int64(rest[1])
		}
		for range op.Points() {
			// Measured from a contour's start, the edge that closes it adds nothing.
			nextX, nextY := int64(rest[0])-startX, int64(rest[1])-startY
			area += x*nextY - nextX*y
			x, y = nextX, nextY
			rest = rest[2:]
		}
	}
	return area < 0
}

func onGrid(offset, scale float64) (steps int32, fits bool) {
	n := math.Round(offset / scale)
	if math.Abs(n) > glyphReach || math.Abs(float64(n*scale)-offset) > glyphSlack {
		return 0, false
	}
	return int32(n), true
}
