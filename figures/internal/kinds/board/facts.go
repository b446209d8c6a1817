package board

import (
	"errors"
	"fmt"
	"math/big"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/solvers"
	"bookfig/solvers/latticepaths"
)

func (b *figure) noPuzzle(fact string) error {
	return diag.Errorf("the fact %s needs a puzzle to solve", fact).
		Hintf("add solve: queens, knights-tour or lattice-paths")
}

func (b *figure) solvable() (kind.Value, error) {
	if !b.solve.Given {
		return kind.Value{}, b.noPuzzle("solvable")
	}
	_, err := b.answer()
	if kind.IsImpossible(err) {
		return kind.Truth(false), nil
	}
	return kind.Truth(true), err
}

func (b *figure) solutions() (kind.Value, error) {
	var count *big.Int
	var err error
	switch b.solve.Value {
	case solveQueens:
		count, err = b.queenPuzzle().Count(b.declared.Budget())
	case solveTour:
		count, err = b.tourPuzzle().Count(b.declared.Budget())
	case solvePaths:
		var counts latticepaths.Counts
		counts, err = b.counts()
		if err == nil {
			count = counts.Total()
		}
	default:
		err = b.noPuzzle("solutions")
	}
	// A bare ErrGaveUp is a spent budget. One with a reason is a board that no effort could count.
	if errors.Is(errors.Unwrap(err), solvers.ErrGaveUp) {
		err = b.solve.Pos.Errorf("%w", err).Hintf("take a smaller board, or write the number in the text yourself")
	}
	if err != nil {
		return kind.Value{}, err
	}
	return kind.Big(count), nil
}

func (b *figure) pin() ([]kind.Pinned, error) {
	if !b.solve.Given || b.queens.Given || b.path.Given && b.solve.Value != solveQueens {
		return nil, nil
	}
	a, err := b.answer()
	switch {
	case err != nil:
		return nil, err
	case a.queens != nil:
		return []kind.Pinned{{Key: "queens", Value: " [" + queenColumns(a) + "]"}}, nil
	case a.steps != "":
		return []kind.Pinned{{Key: "path", Value: " " + a.steps}}, nil
	case len(a.route) < 2:
		return nil, nil
	}
	const perLine = 8
	var list strings.Builder
	for i, c := range a.route {
		if i%perLine == 0 {
			list.WriteString("\n ")
		}
		fmt.Fprintf(&list, " [%d, %d],", c.Row+1, c.Col+1)
	}
	return []kind.Pinned{{Key: "path", Value: " [" + strings.TrimSuffix(list.String(), ",") + "]"}}, nil
}
