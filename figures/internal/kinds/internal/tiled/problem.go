// Package tiled is what the kinds that lay pieces on a board share: the problem and its facts,
// pictures of boards and of solutions, and the scenes, anchors and alt text of both.
package tiled

import (
	"fmt"
	"math/big"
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
// one solution, found or given, and the facts about both. A kind embeds it.
type Problem struct {
	// Declare sets these.
	Figure   *kind.Figure
	Solution spec.Field[diag.Text]

	// The kind sets these as it validates.
	Numbers               cells.Numbering
	BoardName             string // "An 8 by 8 board"
	PieceName, PiecesName string // what one piece is called, and several
	NoBoard               error  // set if the spec has pieces but no board

	// coveredBySeed says that RandomCell has used the seed.
	coveredBySeed bool

	// Pose sets these.
	Puzzle tiling.Puzzle
	Solved func() (*tiling.Tiling, error)
}

// Declare adds the key `solution` and the facts that every tiling has.
func (p *Problem) Declare(f *kind.Figure) {
	p.Figure = f
	p.Solution = SolutionKey(f)
	fact := func(name string, cost kind.Cost, help string, value func() (kind.Value, error)) {
		f.AddFact(name, cost, help, func() (kind.Value, error) {
			if p.NoBoard != nil {
				return kind.Value{}, p.NoBoard
			}
			return value()
		})
	}
	counted := func(count func(tiling.Puzzle, *solvers.Budget) (*big.Int, error)) func() (kind.Value, error) {
		return sync.OnceValues(func() (kind.Value, error) {
			n, err := count(p.Puzzle, f.Budget())
			if err != nil {
				return kind.Value{}, err
			}
			return kind.Big(n), nil
		})
	}
	fact("cells", kind.Cheap, "how many cells are to be tiled", func() (kind.Value, error) {
		return kind.Int(cells.Count(p.Puzzle.Board, geometry.Free)), nil
	})
	fact("pieces", kind.Cheap, "how many pieces the solution has", func() (kind.Value, error) {
		found, err := p.Solved()
		if err != nil {
			return kind.Value{}, err
		}
		return kind.Int(found.Pieces), nil
	})
	fact("tileable", kind.Cheap, "whether there is a tiling", func() (kind.Value, error) {
		_, err := p.Solved()
		if kind.IsImpossible(err) {
			return kind.Truth(false), nil
		}
		return kind.Truth(true), err
	})
	fact("tilings", kind.Costly, "how many tilings there are; equal pieces are interchangeable",
		counted(tiling.Puzzle.Count))
	fact("distinct", kind.Costly, "how many there are up to the symmetries that keep the covered cells and the legal placements",
		counted(tiling.Puzzle.CountDistinct))
	DeclareSolution(f, func() (*tiling.Tiling, error) {
		if p.NoBoard != nil {
			return nil, p.NoBoard
		}
		return p.Solved()
	})
}

// Pose sets the puzzle. Its solution is the one given, which is checked now, or else what find returns
// when it is first needed. Find must get its tiling through kind.Checked.
func (p *Problem) Pose(puzzle tiling.Puzzle, find func() (*tiling.Tiling, error)) error {
	p.Puzzle = puzzle
	p.Numbers.Board = puzzle.Board
	if p.Solution.Given {
		given, err := p.readGiven()
		p.Solved = func() (*tiling.Tiling, error) { return given, err }
		return err
	}
	p.Solved = sync.OnceValues(func() (*tiling.Tiling, error) {
		found, err := find()
		if kind.IsImpossible(err) {
			return nil, fmt.Errorf("there is no solution: %w", err)
		}
		return found, err
	})
	return nil
}

func (p *Problem) readGiven() (*tiling.Tiling, error) {
	given, err := ReadSolution(p.Solution.Value, p.Puzzle.Board)
	if err != nil {
		return nil, err
	}
	if fault := p.Puzzle.Check(given); fault != nil {
		return nil, WrongSolution(p.Solution.Pos, fault)
	}
	return given, nil
}
