package hanoi

import (
	"errors"
	"slices"

	"bookfig/figures/internal/kind"
	solver "bookfig/solvers/hanoi"
)

var pegNames = [...]string{"A", "B", "C"}

const lastPeg = len(pegNames) - 1

// state is a position, with the move that led to it unless it is the start.
type state struct {
	position solver.Position
	move     *solver.Move
}

// fewestMoves returns the length of the solution.
func (h *figure) fewestMoves() (uint64, error) {
	tower := solver.Tower(h.discs.Value)
	goal := slices.Repeat(solver.Position{lastPeg}, h.discs.Value)
	return kind.Checked(
		func() (uint64, error) { return tower.Moves(), nil },
		func(moves uint64) error { return tower.Check(goal, moves) },
	)
}

// after returns the state after so many moves of the solution.
func (h *figure) after(moves uint64) (state, error) {
	tower := solver.Tower(h.discs.Value)
	return kind.Checked(
		func() (state, error) { return solveState(tower, moves), nil },
		func(s state) error { return checkState(tower, moves, s) },
	)
}

func solveState(tower solver.Tower, moves uint64) state {
	s := state{position: tower.After(moves)}
	if moves > 0 {
		s.move = new(tower.Move(moves))
	}
	return s
}

func checkState(tower solver.Tower, moves uint64, s state) error {
	err := tower.Check(s.position, moves)
	if err != nil || moves == 0 {
		return err
	}
	before := tower.After(moves - 1)
	return errors.Join(tower.Check(before, moves-1), solver.CheckMove(before, *s.move, s.position))
}
