package tiling

import (
	"errors"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/geometry"
	solver "bookfig/solvers/tiling"
)

// cover covers the cells that the spec names.
func (t *figure) cover(b *geometry.Board) error {
	var faults []error
	var blamed diag.Pos
	for ref := range cells.Each(t.covered.Value) {
		if ref.Value.Word == cells.Random {
			continue
		}
		c, err := t.Numbers.Resolve(ref.Value)
		if err == nil && b.At(c) == geometry.Covered {
			err = diag.Errorf("%s is covered twice", t.Numbers.Describe(c)).Hintf("remove it here, or name another cell")
		}
		if err == nil {
			cells.Cover(b, &c)
			continue
		}
		// The cells of a range share a place, and one error is enough for it.
		if ref.Pos != blamed {
			faults = append(faults, ref.Pos.Place(err))
			blamed = ref.Pos
		}
		const mostFaults = 20
		if len(faults) == mostFaults {
			break
		}
	}
	return errors.Join(faults...)
}

// coverAtRandom covers one more cell of a puzzle that is otherwise complete, if the spec asks for that.
func (t *figure) coverAtRandom(p solver.Puzzle) error {
	var asked []diag.Pos
	for _, block := range t.covered.Value {
		if block.Value.First.Word == cells.Random {
			asked = append(asked, block.Pos)
		}
	}
	if len(asked) == 0 {
		return nil
	}
	if len(asked) > 1 {
		return asked[1].Errorf("only one covered cell can be random").Hintf("name the others")
	}
	areas := make([]int, len(p.Pieces))
	for i, piece := range p.Pieces {
		areas[i] = len(piece.Cells)
	}
	c, err := t.RandomCell(areas, func(covered geometry.Cell) error {
		board := *p.Board
		board.Owner = slices.Clone(board.Owner)
		cells.Cover(&board, &covered)
		tried := p
		tried.Board = &board
		_, err := kind.Checked(func() (*solver.Tiling, error) { return tried.Solve(0, t.Figure.Budget()) }, tried.Check)
		return err
	})
	cells.Cover(p.Board, c)
	return asked[0].Place(err)
}
