package tiled

import (
	"fmt"
	"math/big"
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/tiling"
)

// Problem is what the kinds triomino, trapezium and tiling share: a puzzle, its
// one solution, found or given, and the facts about both.
type Problem struct {
	Figure   *kind.Figure
	Solution spec.Field[diag.Text]

	Puzzle   tiling.Puzzle
	Numbers  cells.Numbering
	Solved   func() (*tiling.Tiling, error)
	PieceAs  [2]string // what one piece is called, and several
	BoardAs  string    // what the board is called: "an 8 by 8 board"
	NotBoard error     // set if the spec has pieces but no board
}

func (t *Problem) Declare(f *kind.Figure) {
	t.Figure = f
	t.Solution = SolutionKey(f)
	fact := func(name string, cost kind.Cost, help string, value func() (kind.Value, error)) {
		f.AddFact(name, cost, help, func() (kind.Value, error) {
			if t.NotBoard != nil {
				return kind.Value{}, t.NotBoard
			}
			return value()
		})
	}
	counted := func(count func(tiling.Puzzle, *solvers.Budget) (*big.Int, error)) func() (kind.Value, error) {
		return sync.OnceValues(func() (kind.Value, error) {
			n, err := count(t.Puzzle, f.Budget())
			if err != nil {
				return kind.Value{}, err
			}
			return kind.Big(n), nil
		})
	}
	fact("cells", kind.Cheap, "how many cells are to be tiled", func() (kind.Value, error) {
		return kind.Int(cells.OwnedBy(t.Puzzle.Board, geometry.Free)), nil
	})
	fact("pieces", kind.Cheap, "how many pieces the solution has", func() (kind.Value, error) {
		found, err := t.Solved()
		if err != nil {
			return kind.Value{}, err
		}
		return kind.Int(found.Pieces), nil
	})
	fact("tileable", kind.Cheap, "whether there is a tiling", func() (kind.Value, error) {
		_, err := t.Solved()
		if kind.IsImpossible(err) {
			return kind.Truth(false), nil
		}
		return kind.Truth(true), err
	})
	fact("tilings", kind.Costly, "how many tilings there are; equal pieces are interchangeable", counted(tiling.Puzzle.Count))
	fact("distinct", kind.Costly, "how many there are up to the symmetries that keep the covered cells and the legal placements", counted(tiling.Puzzle.CountDistinct))
	DeclareSolution(f, func() (*tiling.Tiling, error) {
		if t.NotBoard != nil {
			return nil, t.NotBoard
		}
		return t.Solved()
	})
}

func SolutionKey(f *kind.Figure) spec.Field[diag.Text] {
	return spec.Key(f.Keys, "solution", solutionPicture(), "", "a tiling to check and draw in place of the solver's, as the fact `solution` prints it")
}

// DeclareSolution adds the fact `solution`, and pins it.
func DeclareSolution(f *kind.Figure, solved func() (*tiling.Tiling, error)) {
	f.AddFact("solution", kind.Costly, "the tiling as a picture: a piece is a connected run of one letter, and a dot is no piece", func() (kind.Value, error) {
		found, err := solved()
		if err != nil {
			return kind.Value{}, err
		}
		return kind.Picture(lettered(found, "\n")), nil
	})
	f.Pin = func() ([]kind.Pinned, error) {
		found, err := solved()
		if err != nil || found.Pieces == 0 {
			return nil, err
		}
		return []kind.Pinned{{Key: "solution", Value: " |\n  " + lettered(found, "\n  ")}}, nil
	}
}

// Pose sets the puzzle. Its solution is the one given, which is checked now, or else what solve finds.
func (t *Problem) Pose(p tiling.Puzzle, solve func(uint64, *solvers.Budget) (*tiling.Tiling, error)) error {
	t.Puzzle = p
	t.Numbers.Board = p.Board
	if t.Solution.Given {
		given, err := ReadSolution(t.Solution.Value, p.Board)
		if err == nil {
			err = WrongSolution(t.Solution.Pos, p.Check(given))
		}
		t.Solved = func() (*tiling.Tiling, error) { return given, err }
		return err
	}
	t.Solved = sync.OnceValues(func() (*tiling.Tiling, error) {
		found, err := solve(t.Figure.Seed, t.Figure.Budget())
		if kind.IsImpossible(err) {
			return nil, fmt.Errorf("there is no solution: %w", err)
		}
		if err != nil {
			return nil, err
		}
		return found, Failed(p.Check(found))
	})
	return nil
}

func WrongSolution(at diag.Pos, fault error) error {
	if fault == nil {
		return nil
	}
	return at.Errorf("the solution is wrong: %v", fault).Hintf("mend the picture, or remove `solution` to have one found")
}

func Failed(fault error) error {
	if fault == nil {
		return nil
	}
	return fmt.Errorf("internal error: the solver's tiling fails its check: %w", fault)
}

// checkPart checks the pieces of a tiling that leaves some cells Free.
func (t *Problem) checkPart(part *tiling.Tiling) error {
	p := t.Puzzle
	board := *t.Puzzle.Board
	laid := *part
	board.Owner, laid.Owner = slices.Clone(board.Owner), slices.Clone(part.Owner)
	for i, owner := range part.Owner {
		if owner == geometry.Free {
			board.Owner[i], laid.Owner[i] = geometry.Outside, geometry.Outside
		}
	}
	p.Board = &board
	return Failed(p.Check(&laid))
}

// MaxSide is the largest side of a board that is tiled by construction.
const MaxSide = 2048
