package shape

import (
	"iter"

	"bookfig/output"
)

// Split yields a path in parts of about so many steps, which share its memory.
// It cuts only between subpaths and, if the path is to be filled, never
// between an outline and the holes that follow it. An even-odd fill stays whole.
func Split(p *output.Path, steps int, filled bool) iter.Seq[*output.Path] {
	return func(yield func(*output.Path) bool) {
		rest := *p
		for len(rest.Ops) > 0 {
			ops, coords := nextCut(&rest, steps, filled)
			part := rest
			part.Ops = rest.Ops[:ops]
			part.Coords = rest.Coords[:coords]
			rest.Ops = rest.Ops[ops:]
			rest.Coords = rest.Coords[coords:]
			if !yield(&part) {
				return
			}
		}
	}
}

func nextCut(p *output.Path, steps int, filled bool) (ops, coords int) {
	if len(p.Ops) <= steps || filled && p.EvenOdd {
		return len(p.Ops), len(p.Coords)
	}
	for unit := range units(p, filled) {
		ops, coords = int(unit.endOps), int(unit.endCoords)
		if ops >= steps {
			break
		}
	}
	return ops, coords
}

// unit is a stretch of a path that can be painted by itself: a subpath, with its holes if it is filled.
type unit struct{ ops, endOps, coords, endCoords int32 }

func units(p *output.Path, filled bool) iter.Seq[unit] {
	return func(yield func(unit) bool) {
		var current unit
		var outer ring
		for ops, coords := 0, 0; ops < len(p.Ops); {
			endOps, endCoords := ops+1, coords+2
			for ; endOps < len(p.Ops) && p.Ops[endOps] != output.Move; endOps++ {
				endCoords += Coords(p.Ops[endOps])
			}
			hole := false
			if filled {
				r := measure(p.Coords[coords:endCoords])
				hole = ops > 0 && outer.mayHold(r)
				if !hole {
					outer = r
				}
			}
			if ops > 0 && !hole {
				if !yield(current) {
					return
				}
				current.ops = int32(ops)
				current.coords = int32(coords)
			}
			ops, coords = endOps, endCoords
			current.endOps = int32(ops)
			current.endCoords = int32(coords)
		}
		yield(current)
	}
}

// ring is the bounding box and the direction of a subpath's points.
type ring struct {
	left, top, right, bottom int32
	clockwise                bool
}

func measure(c []int32) ring {
	left, right, top, bottom := c[0], c[0], c[1], c[1]
	var area, lastX, lastY int64
	for rest := c[2:]; len(rest) >= 2; rest = rest[2:] {
		left = min(left, rest[0])
		right = max(right, rest[0])
		top = min(top, rest[1])
		bottom = max(bottom, rest[1])
		x := int64(rest[0]) - int64(c[0])
		y := int64(rest[1]) - int64(c[1])
		area += lastX*y - x*lastY
		lastX, lastY = x, y
	}
	return ring{left, top, right, bottom, area > 0}
}

// mayHold asks only that the boxes overlap, since a curved hole's control points can lie outside its outline.
func (r ring) mayHold(hole ring) bool {
	return r.clockwise != hole.clockwise &&
		hole.left < r.right && r.left < hole.right && hole.top < r.bottom && r.top < hole.bottom
}
