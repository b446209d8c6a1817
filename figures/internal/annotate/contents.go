package annotate

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/outline"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// This file finds what a part holds, and what it stands on.

// labelsAt lists the kind's labels that are centred on a point.
func (o *Overlay) labelsAt(p scene.Point) []int {
	if o.centred == nil {
		o.centred = map[scene.Point][]int{}
		for i, l := range o.Scene.Labels {
			if len(l.Places) > 0 && l.Places[0] == (scene.Place{At: l.Places[0].At}) {
				o.centred[l.Places[0].At] = append(o.centred[l.Places[0].At], i)
			}
		}
	}
	return o.centred[p]
}

// labelsWithin lists the kind's labels that stand inside an area, leaving out those that only stand beside something there.
func (o *Overlay) labelsWithin(part scene.Part) []int {
	if !part.Outline.Closed() {
		return nil
	}
	at := func(i int) scene.Point { return o.Scene.Labels[i].Places[0].At }
	across := func(i int) float64 { return at(i).Scaled(o.Scale).X }
	if o.leftToRight == nil {
		o.leftToRight = []int{}
		for i, l := range o.Scene.Labels {
			if len(l.Places) > 0 && (l.Places[0].Baseline || l.Places[0].Side == geometry.Vec{}) {
				o.leftToRight = append(o.leftToRight, i)
			}
		}
		slices.SortStableFunc(o.leftToRight, func(a, b int) int { return cmp.Compare(across(a), across(b)) })
	}
	low, high := o.site().Corners([]scene.Part{part}, 0)
	from := func(p scene.Point) int {
		n, _ := slices.BinarySearchFunc(o.leftToRight, p.Scaled(o.Scale).X, func(i int, x float64) int { return cmp.Compare(across(i), x) })
		return n
	}
	near := slices.Clone(o.leftToRight[from(low):from(high)])
	return slices.DeleteFunc(near, func(i int) bool { return !o.encloses(part.Outline, at(i)) })
}

// holdsInk reports whether a filled shape of the kind's, or a stretch of one, lies wholly within an area.
func (o *Overlay) holdsInk(part scene.Part) bool {
	outside := func(p scene.Point) bool { return !o.encloses(part.Outline, p) }
	for _, shape := range o.Scene.Shapes {
		if !shape.Path.Closed() || len(o.Theme.Style(string(shape.Role)).Fills) == 0 {
			continue
		}
		for line := range shape.Path.Stretches() {
			if !slices.ContainsFunc(line, outside) {
				return true
			}
		}
	}
	return false
}

// runsAlongALine reports whether an area's edge is a line of the kind's that would hide one drawn over it.
// Its first step is taken for the whole. In edition 1 a grid is left to show through.
func (o *Overlay) runsAlongALine(part scene.Part) bool {
	// near, in points, allows for curves that were flattened differently.
	const near = 0.5
	var probe scene.Point
	for line := range part.Outline.Stretches() {
		probe = line[0].Lerp(line[1], 0.5)
		break
	}
	for _, shape := range o.Scene.Shapes {
		if o.Theme.Style(string(shape.Role)).Stroke == nil || shape.Role == scene.Grid && !o.exact() {
			continue
		}
		for line := range shape.Path.Stretches() {
			for i, next := range line[1:] {
				if outline.DistanceToEdge(probe, line[i], next, o.Scale) < near {
					return true
				}
			}
		}
	}
	return false
}

// isType reports whether all that there is to see of a part is its label.
func (o *Overlay) isType(part scene.Part) bool {
	unbounded := part.Loose || len(part.Outline.Ops) == 0
	return unbounded && !o.shapesOf[part.Name] && len(o.labelsOf[part.Name]) > 0
}

// boardUnder returns the board that a part's middle is on, or nil.
func (o *Overlay) boardUnder(part scene.Part) *scene.Board {
	for _, b := range o.Scene.Boards {
		if b.At(b.CellAt(part.At.Steps)) != geometry.Outside {
			return b
		}
	}
	return nil
}

// isLonePiece reports whether a piece is shown by itself, on a board that is only its outline.
func (o *Overlay) isLonePiece(part scene.Part) bool {
	other := func(owner int32) bool { return owner != geometry.Outside && int(owner) != part.Piece }
	return (len(o.Scene.Boards) > 1 || o.exact()) && !slices.ContainsFunc(part.Board.Owner, other)
}

// isBlank reports whether a cell of a board has neither a piece nor a tint.
func isBlank(b *scene.Board, c geometry.Cell) bool {
	owner := b.At(c)
	return owner == geometry.Outside || owner == geometry.Free && (b.Shade == nil || b.Shade(c) < 0)
}

// hasTint reports whether any cell of a board is not blank.
func hasTint(b *scene.Board) bool {
	for i := range b.Owner {
		if !isBlank(b, b.Cell(i)) {
			return true
		}
	}
	return false
}

// onGround reports whether any of an area may be a piece of a board, or of some larger fill.
func (o *Overlay) onGround(part scene.Part) bool { return part.OnTint || o.onFill(part) }

// onFill reports whether a board, or a fill of the kind's, lies under an area's middle and near its first corner.
func (o *Overlay) onFill(part scene.Part) bool {
	const nearCorner = 0.9 // of the way from the middle to a corner
	inside := func(shape scene.Shape) bool {
		if !shape.Path.Closed() || !o.encloses(shape.Path, part.At) {
			return false
		}
		filled := len(o.Theme.Style(string(shape.Role)).Fills) > 0
		return filled && o.encloses(shape.Path, part.At.Lerp(part.Outline.Points[0], nearCorner))
	}
	return len(o.Scene.Boards) > 0 || slices.ContainsFunc(o.Scene.Shapes, inside)
}
