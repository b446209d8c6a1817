package board

import (
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/output"
)

// tracing is a board's lines. The paths are on its own grid, each straight run one stroke.
type tracing struct {
	cells           *scene.Board
	outlines        output.Path
	rim, coveredRim []scene.Side
}

// runs joins the sides of cells into straight runs, on each of the lattice's lines.
type runs struct {
	path        *output.Path
	open        []scene.Side
	column, row int32
}

func (r *runs) add(line int, side scene.Side) {
	run := &r.open[line]
	if run.To != side.From || run.From == run.To {
		r.flush(*run)
		run.From = side.From
	}
	run.To = side.To
}

func (r *runs) flush(run scene.Side) {
	if run.From != run.To {
		r.path.Coords = append(r.path.Coords, run.From.X*r.column, run.From.Y*r.row, run.To.X*r.column, run.To.Y*r.row)
	}
}

func (r *runs) finish() {
	for _, run := range r.open {
		r.flush(run)
	}
	r.path.Ops = slices.Repeat([]output.Op{output.Move, output.Line}, len(r.path.Coords)/4)
}

func newRuns(b *scene.Board, path *output.Path) runs {
	column, row, _ := b.Pitch()
	return runs{path, make([]scene.Side, 1+2*slants(b)), int32(column), int32(row)}
}

// slants bounds the number of a board's lines that are upright, or that slant one way.
func slants(b *scene.Board) int { return b.Rows + b.Cols + 2 }

// trace finds a board's outlines and rims in one pass.
func trace(b *scene.Board) tracing {
	t := tracing{cells: b}
	outlines := newRuns(b, &t.outlines)
	// Small pieces have about two runs each; untouched capacity costs no memory.
	const coordsPerPiece = 12
	t.outlines.Coords = make([]int32, 0, coordsPerPiece*b.Pieces)
	eachSide(b, false, func(line int, side scene.Side, left, right int32) {
		if left != geometry.Outside && right != geometry.Outside {
			outlines.add(line, side)
		}
		if min(left, right) < geometry.Free {
			t.addRim(side, left, right)
			t.addRim(scene.Side{From: side.To, To: side.From}, right, left)
		}
	})
	outlines.finish()
	return t
}

// grid finds the lines between cells, or only between bare ones.
// It waits to be asked, since the largest boards are drawn without.
func (t *tracing) grid(onlyBare bool) *output.Path {
	return linesBetween(t.cells, true, func(left, right int32) bool { return !onlyBare || max(left, right) < 0 })
}

// dividers finds the lines between a board's blocks.
func dividers(b *scene.Board) *output.Path {
	blocks := *b.Board
	blocks.Owner = b.Blocks
	return linesBetween(&scene.Board{Board: &blocks}, false, func(int32, int32) bool { return true })
}

// linesBetween joins those of eachSide's sides that lie within the board and are wanted.
func linesBetween(b *scene.Board, all bool, wanted func(left, right int32) bool) *output.Path {
	lines := newRuns(b, &output.Path{})
	eachSide(b, all, func(line int, side scene.Side, left, right int32) {
		if left != geometry.Outside && right != geometry.Outside && wanted(left, right) {
			lines.add(line, side)
		}
	})
	lines.finish()
	return lines.path
}

// eachSide visits the sides between different owners, or all, in reading order.
// Line 0 is the present row's top; the others are upright, or slant one way or the other.
func eachSide(b *scene.Board, all bool, visit func(line int, side scene.Side, left, right int32)) {
	// Each row is copied, to end with a cell that is outside.
	here := slices.Repeat([]int32{geometry.Outside}, b.Cols+1)
	above := slices.Clone(here)
	squares := b.Lattice == geometry.Squares
	for y := range int32(b.Rows + 1) {
		if int(y) < b.Rows {
			copy(here, b.Owner[int(y)*b.Cols:][:b.Cols])
		} else {
			here = slices.Repeat([]int32{geometry.Outside}, b.Cols+1)
		}
		before := geometry.Outside
		for i, owner := range here {
			x := int32(i)
			pointsUp := !squares && (i+int(y)+b.Left)&1 == 0
			corner := scene.Corner{X: x, Y: y}
			if over := above[i]; !pointsUp && (all || over != owner) {
				end := scene.Corner{X: x + 2, Y: y}
				if squares {
					end.X--
				}
				visit(0, scene.Side{From: corner, To: end}, over, owner)
			}
			switch {
			case owner == before && !all:
			case squares:
				visit(1+i, scene.Side{From: corner, To: scene.Corner{X: x, Y: y + 1}}, owner, before)
			case pointsUp:
				apex := scene.Corner{X: x + 1, Y: y}
				visit(1+int(x+y), scene.Side{From: apex, To: scene.Corner{X: x, Y: y + 1}}, owner, before)
			default:
				apex := scene.Corner{X: x + 1, Y: y + 1}
				visit(1+slants(b)+int(x-y)+b.Rows, scene.Side{From: corner, To: apex}, owner, before)
			}
			before = owner
		}
		above, here = here, above
	}
}

// addRim notes a side that has the board, or a covered cell, on its left only.
func (t *tracing) addRim(side scene.Side, left, right int32) {
	if right == geometry.Outside {
		t.rim = append(t.rim, side)
	}
	if left == geometry.Covered {
		t.coveredRim = append(t.coveredRim, side)
	}
}
