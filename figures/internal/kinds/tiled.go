package kinds

import (
	"fmt"
	"math/big"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/tiling"
)

// tiled is what the kinds triomino, trapezium and tiling share: a puzzle, its
// one solution, found or given, and the facts about both.
type tiled struct {
	figure   *Figure
	solution spec.Field[diag.Text]

	puzzle   tiling.Puzzle
	numbers  cellNumbering
	solved   func() (*tiling.Tiling, error)
	pieceAs  [2]string // what one piece is called, and several
	boardAs  string    // what the board is called: "an 8 by 8 board"
	notBoard error     // set if the spec has pieces but no board
}

func (t *tiled) declare(f *Figure) {
	t.figure = f
	t.solution = solutionKey(f)
	fact := func(name string, cost Cost, help string, value func() (Value, error)) {
		f.fact(name, cost, help, func() (Value, error) {
			if t.notBoard != nil {
				return Value{}, t.notBoard
			}
			return value()
		})
	}
	counted := func(count func(tiling.Puzzle, *solvers.Budget) (*big.Int, error)) func() (Value, error) {
		return sync.OnceValues(func() (Value, error) {
			n, err := count(t.puzzle, f.Budget())
			if err != nil {
				return Value{}, err
			}
			return bigValue(n), nil
		})
	}
	fact("cells", Cheap, "how many cells are to be tiled", func() (Value, error) {
		return intValue(cellsOwnedBy(t.puzzle.Board, geometry.Free)), nil
	})
	fact("pieces", Cheap, "how many pieces the solution has", func() (Value, error) {
		found, err := t.solved()
		if err != nil {
			return Value{}, err
		}
		return intValue(found.Pieces), nil
	})
	fact("tileable", Cheap, "whether there is a tiling", func() (Value, error) {
		_, err := t.solved()
		if isImpossible(err) {
			return truthValue(false), nil
		}
		return truthValue(true), err
	})
	fact("tilings", Costly, "how many tilings there are; equal pieces are interchangeable", counted(tiling.Puzzle.Count))
	fact("distinct", Costly, "how many there are up to the symmetries that keep the covered cells and the legal placements", counted(tiling.Puzzle.CountDistinct))
	declareSolution(f, func() (*tiling.Tiling, error) {
		if t.notBoard != nil {
			return nil, t.notBoard
		}
		return t.solved()
	})
}

func solutionKey(f *Figure) spec.Field[diag.Text] {
	return spec.Key(f.keys, "solution", solutionPicture(), "", "a tiling to check and draw in place of the solver's, as the fact `solution` prints it")
}

// declareSolution adds the fact `solution`, and pins it.
func declareSolution(f *Figure, solved func() (*tiling.Tiling, error)) {
	f.fact("solution", Costly, "the tiling as a picture: a piece is a connected run of one letter, and a dot is no piece", func() (Value, error) {
		found, err := solved()
		if err != nil {
			return Value{}, err
		}
		return Value{Sort: PictureSort, Text: lettered(found, "\n")}, nil
	})
	f.Pin = func() ([]Pinned, error) {
		found, err := solved()
		if err != nil || found.Pieces == 0 {
			return nil, err
		}
		return []Pinned{{"solution", " |\n  " + lettered(found, "\n  ")}}, nil
	}
}

// pose sets the puzzle. Its solution is the one given, which is checked now, or else what solve finds.
func (t *tiled) pose(p tiling.Puzzle, solve func(uint64, *solvers.Budget) (*tiling.Tiling, error)) error {
	t.puzzle = p
	t.numbers.board = p.Board
	if t.solution.Given {
		given, err := readSolution(t.solution.Value, p.Board)
		if err == nil {
			err = wrongSolution(t.solution.Pos, p.Check(given))
		}
		t.solved = func() (*tiling.Tiling, error) { return given, err }
		return err
	}
	t.solved = sync.OnceValues(func() (*tiling.Tiling, error) {
		found, err := solve(t.figure.Seed, t.figure.Budget())
		if isImpossible(err) {
			return nil, fmt.Errorf("there is no solution: %w", err)
		}
		if err != nil {
			return nil, err
		}
		return found, failedTiling(p.Check(found))
	})
	return nil
}

func wrongSolution(at diag.Pos, fault error) error {
	if fault == nil {
		return nil
	}
	return at.Errorf("the solution is wrong: %v", fault).Hintf("mend the picture, or remove `solution` to have one found")
}

func failedTiling(fault error) error {
	if fault == nil {
		return nil
	}
	return fmt.Errorf("internal error: the solver's tiling fails its check: %w", fault)
}

// checkPart checks the pieces of a tiling that leaves some cells Free.
func (t *tiled) checkPart(part *tiling.Tiling) error {
	p := t.puzzle
	board := *t.puzzle.Board
	laid := *part
	board.Owner, laid.Owner = slices.Clone(board.Owner), slices.Clone(part.Owner)
	for i, owner := range part.Owner {
		if owner == geometry.Free {
			board.Owner[i], laid.Owner[i] = geometry.Outside, geometry.Outside
		}
	}
	p.Board = &board
	return failedTiling(p.Check(&laid))
}
