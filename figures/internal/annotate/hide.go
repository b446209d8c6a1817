package annotate

import (
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
)

// wholeBoard is the anchor that every kind with a board gives to all of it.
const wholeBoard = "board"

func (o *Overlay) hides(choice *theme.Choice) bool {
	return o.Theme.Style(string(scene.Mark), choice).Hidden
}

// hide takes away a part that the kind drew no shape for, and reports whether there was anything to take.
func (o *Overlay) hide(part scene.Part, hidden *theme.Choice) bool {
	found := len(o.labelsOf[part.Name]) > 0
	if !part.Outline.Closed() {
		return found
	}
	board := o.boardUnder(part)
	if board != nil && part.Name == wholeBoard && (o.exact() || !hasTint(board)) {
		o.HiddenBoards = append(o.HiddenBoards, board)
		return true
	}
	if part.Name == "figure" && len(o.Scene.Boards) > 0 && (o.exact() || !slices.ContainsFunc(o.Scene.Boards, hasTint)) {
		o.HiddenBoards = slices.Clone(o.Scene.Boards)
		o.hideGroup(part, hidden)
		return true
	}
	isCell := o.isCell(part)
	if part.Loose || isCell || o.exact() {
		found = o.styleLabels(o.labelsWithin(part), hidden) || found
	}
	paper := Shape{Path: part.Outline, Style: o.Theme.Style(string(scene.Paper))}
	if o.onGround(part) {
		o.Shapes = append(o.Shapes, paper)
		if o.exact() || part.Name != wholeBoard && part.Name != "figure" {
			found = o.removeShapes(func(p scene.Point) bool { return !o.encloses(part.Outline, p) }) || found
		}
		if o.exact() && board != nil && part.Board == nil && !hasTint(board) {
			// Paper on paper does not show.
			return found
		}
		return found || !isCell || board == nil || !isBlank(board, board.CellAt(part.At.Steps))
	}
	if o.hideGroup(part, hidden) || found {
		return true
	}
	if o.exact() && !o.holdsInk(part) {
		return false
	}
	// The part is a piece of something, and is painted out.
	paper.Level = OnTop
	o.Shapes = append(o.Shapes, paper)
	return true
}

// hideGroup removes what lies wholly within a rectangular part, and reports whether anything did.
func (o *Overlay) hideGroup(part scene.Part, hidden *theme.Choice) bool {
	outside := o.outsideBox(part)
	found := o.removeShapes(outside)
	for i, label := range o.Scene.Labels {
		if len(label.Places) > 0 && !outside(label.Places[0].At) {
			o.Labels[i].Styles = append(o.Labels[i].Styles, hidden)
			found = true
		}
	}
	return found
}

// outsideBox returns a test for the points beyond a rectangular part. For any other, all are.
func (o *Overlay) outsideBox(part scene.Part) func(scene.Point) bool {
	const slack = 1
	low, high := o.site().Corners([]scene.Part{part}, slack)
	inLow, inHigh := o.site().Corners([]scene.Part{part}, -slack)
	rectangular := !slices.ContainsFunc(scene.Rectangle(inLow, inHigh).Points, func(corner scene.Point) bool {
		return !o.encloses(part.Outline, corner)
	})
	return func(p scene.Point) bool {
		above := o.towards(low, p)
		below := o.towards(p, high)
		return !rectangular || min(above.X, above.Y, below.X, below.Y) < 0
	}
}

// removeShapes removes the kind's shapes that have no point outside, and reports whether there were any.
func (o *Overlay) removeShapes(outside func(scene.Point) bool) (found bool) {
	for i, shape := range o.Scene.Shapes {
		if !slices.ContainsFunc(shape.Path.Points, outside) {
			o.removed[i] = true
			found = true
		}
	}
	return found
}
