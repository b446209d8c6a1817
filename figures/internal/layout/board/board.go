// Package board traces a scene's board into long runs of whole numbers, and paints it.
package board

import (
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/layout/canvas"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/internal/parallel"
	"bookfig/output"
)

// Board is a scene's board, traced once whatever the scale.
type Board struct {
	*scene.Board
	// Border runs round all the cells.
	Border scene.Path

	theme *theme.Theme
	tracing
	covered output.Path
	pieces  *pieces
	// restyled holds the pieces that the author edited.
	restyled map[int32]*theme.Style
}

// New traces a board.
func New(b *scene.Board, t *theme.Theme) *Board {
	laid := &Board{Board: b, theme: t}
	findAreas := func() { laid.pieces = findPieces(b) }
	findLines := func() {
		laid.tracing = trace(b)
		laid.Border = b.Enclose(laid.rim)
		for _, loop := range scene.Loops(laid.coveredRim) {
			addLoop(&laid.covered, b, loop)
		}
	}
	both(len(b.Owner), findAreas, findLines)
	return laid
}

// both runs two jobs, side by side if their size repays it.
func both(size int, first, second func()) {
	const worthwhile = 1 << 14
	if size < worthwhile {
		first()
		second()
		return
	}
	jobs := [...]func(){first, second}
	// Neither job can fail.
	_ = parallel.Run(len(jobs), len(jobs), func(i int) error {
		jobs[i]()
		return nil
	})
}

// look returns the role that fills a piece, or none, and its variant.
func (b *Board) look(piece int32) (scene.Role, int) {
	switch {
	case b.Look != nil:
		return b.Look(int(piece))
	case b.Shade != nil:
		return scene.Mark, 0
	}
	return scene.Piece, int(b.pieces.variant[piece])
}

func (b *Board) styleOf(piece int32) (*theme.Style, int) {
	role, variant := b.look(piece)
	if style := b.restyled[piece]; style != nil {
		return style, variant
	}
	return b.theme.Style(string(role)), variant
}

// Outline is a line that an edit draws round a piece, over the board's own lines.
type Outline struct {
	Path  scene.Path
	Style *theme.Style
	// Lighter says that it is dashed or thin, so that those lines must not show under it.
	Lighter bool
}

// Restyle applies the edits of this board's pieces, and returns the outlines that they add.
func (b *Board) Restyle(edits []annotate.RestyledPiece) []Outline {
	choices := map[int][]*theme.Choice{}
	hidden := false
	var outlines []Outline
	for _, edit := range edits {
		if edit.Part.Board != b.Board {
			continue
		}
		if b.restyled == nil {
			b.restyled = map[int32]*theme.Style{}
		}
		piece := edit.Part.Piece
		choices[piece] = append(choices[piece], edit.Style)
		role, _ := b.look(int32(piece))
		style := b.theme.Style(string(role), choices[piece]...)
		b.restyled[int32(piece)] = style
		hidden = hidden || style.Hidden
		if style.Stroke != nil && !style.Hidden {
			pen := *style
			pen.Fills = nil
			thinner := edit.Style.Wishes().Width && pen.Width < b.theme.Style(string(scene.Outline)).Width
			outlines = append(outlines, Outline{edit.Part.Outline, &pen, thinner || len(pen.Dash) > 0})
		}
	}
	if hidden {
		cells := *b.Board.Board
		cells.Owner = slices.Clone(cells.Owner)
		for i, owner := range cells.Owner {
			if style := b.restyled[owner]; style != nil && style.Hidden {
				cells.Owner[i] = geometry.Free
			}
		}
		b.tracing = trace(&scene.Board{Board: &cells})
	}
	return outlines
}

// FillAt returns the fill of a cell, if the board has that cell.
func (b *Board) FillAt(c geometry.Cell) (theme.Fill, bool) {
	owner := b.At(c)
	var fill theme.Fill
	switch {
	case owner == geometry.Outside:
		return fill, false
	case owner == geometry.Covered:
		return canvas.FillOf(b.theme.Style(string(scene.Covered)), 0), true
	case owner >= 0:
		fill = canvas.FillOf(b.styleOf(owner))
	}
	if fill == (theme.Fill{}) && b.Shade != nil && (b.Chequered || b.Shade(c) >= 0) {
		fill = canvas.FillOf(b.shading(b.Shade(c)))
	}
	return fill, true
}

// shading returns the style and variant for a value of Shade.
func (b *Board) shading(shade int) (*theme.Style, int) {
	if b.Chequered {
		return b.theme.Style(string(scene.Chequer)), shade + 1
	}
	return b.theme.Style(string(scene.Shade)), shade
}

// Crosses reports whether an outline, and whether a line of the grid, runs through a box in steps.
func (b *Board) Crosses(box scene.Box) (outline, grid bool) {
	// The box is probed twice in each step, which misses no cell, but at most so often each way.
	const mostProbes = 16
	across := min(int(2*box.Size().X)+1, mostProbes)
	down := min(int(2*box.Size().Y)+1, mostProbes)
	first := b.CellAt(box.Min)
	for row := range down + 1 {
		y := box.Min.Lerp(box.Max, float64(row)/float64(down)).Y
		for column := range across + 1 {
			x := box.Min.Lerp(box.Max, float64(column)/float64(across)).X
			cell := b.CellAt(geometry.Vec{X: x, Y: y})
			owner := b.At(cell)
			outline = outline || owner != b.At(first)
			grid = grid || cell != first && (owner == geometry.Free || owner >= 0 && !b.Quiet)
		}
	}
	return outline, grid
}
