// Package triomino is the kind `triomino`. A square board with one square covered, tiled with L-triominoes.
package triomino

import (
	"fmt"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "triomino",
	Summary: "A square board with one square covered, tiled with L-triominoes.",
	New:     func() kind.Definition { return new(figure) },
}

// figure is a square board with one square covered, tiled with L-triominoes.
type figure struct {
	tiled.Problem
	size, step spec.Field[int]
	covered    spec.Field[cells.Ref]
	sample     spec.Field[bool]
	board      tiling.Triominoes
}

func (t *figure) Declare(f *kind.Figure) {
	t.size = spec.Telltale(f.Keys, "size", spec.Side(0, tiled.MaxSide), spec.Required, "the board's side, in squares")
	square := cells.RefType("[row, column], a chess name such as c3, random or none", cells.Chess, cells.None, cells.Random)
	t.covered = spec.Telltale(f.Keys, "covered", square, "",
		"the square left out; by default [1, 1], and none where 3 divides the size")
	t.sample = spec.Key(f.Keys, "sample", spec.Bool(), "true", "whether the problem shows one triomino")
	t.step = spec.Key(f.Keys, "step", spec.Int(0, tiled.MaxSide), "1",
		"how many levels of the induction the view `step` shows")
	f.Bulk = t.size.Value * t.size.Value
	f.ShownIn = map[string]string{"step": "step"}

	f.AddView("problem", "the board, and one triomino beside it", func(room scene.Room) (*scene.Scene, error) {
		return t.SampledProblem(room, t.sample.Value), nil
	})
	f.AddView("solution", "the tiled board", t.SampledSolution(t.showInduction))
	f.AddView("step", "for a power of two, the dividing lines and shaded triominoes of the first `step` levels", t.drawStep)
	f.AddSteps("a level of the induction, or a piece if the tiling is not the induction's", t.process, "solution")

	f.AddKnownFact("size", "the board's side", kind.Int(t.size.Value))
	f.AddKnownFact("step", "the key `step`", kind.Int(t.step.Value))
	t.Problem.Declare(f)
	t.DeclareCovered("the covered square's row and column")

	tiled.DeclareAnchors(f, "COLUMN")
	f.AddAnchor("covered", "the covered square")
	f.AddAnchor("sample", "the problem's lone triomino")
	f.AddAnchor("quarter N", "in the view `step`, a quarter of the board, in reading order")
}

func (t *figure) Validate() (err error) {
	size := t.size.Value
	t.PieceName = "L-shaped triomino"
	t.PiecesName = "L-shaped triominoes"
	t.BoardName = spoken.Rectangle(size, size)
	t.board.Size = size
	p := t.board.Puzzle()
	t.Numbers = cells.Numbering{Board: p.Board}
	t.board.Covered, err = t.CoveredCell(t.covered, t.solveWithout)
	if err != nil {
		return err
	}
	cells.Cover(p.Board, t.board.Covered)
	if t.Figure.View.Value == "step" {
		levels := t.board.Steps()
		isPowerOfTwo := size > 0 && size&(size-1) == 0
		switch {
		case !isPowerOfTwo:
			return t.Figure.View.Pos.Errorf("the induction halves the board, so it has no step at size %d", size).
				Hintf("use a size that is a power of two, such as 8, or `view: solution`")
		case t.step.Given && t.step.Value > levels && t.board.Covered != nil:
			return t.step.Pos.Errorf("at size %d the induction has %s", size, prose.Count(levels, "level")).
				Hintf("use a step from 0 to %d", levels)
		}
	}
	return t.Pose(p, t.solve)
}

func (t *figure) solveWithout(covered geometry.Cell) error {
	board := tiling.Triominoes{Size: t.size.Value, Covered: &covered}
	_, err := kind.Checked(func() (*tiling.Tiling, error) { return board.Solve(0, t.Figure.Budget()) }, board.Puzzle().Check)
	return err
}

func (t *figure) solve() (*tiling.Tiling, error) {
	return kind.Checked(func() (*tiling.Tiling, error) {
		return t.board.Solve(t.TilingSeed(), t.Figure.Budget())
	}, t.Puzzle.Check)
}

// firstSteps returns the pieces that so many steps of the induction lay. There are none unless the whole can be tiled.
func (t *figure) firstSteps(n int) (*tiling.Tiling, error) {
	if _, err := t.Solved(); err != nil {
		return nil, err
	}
	return kind.Checked(func() (*tiling.Tiling, error) {
		return t.board.Step(n), nil
	}, t.checkStep)
}

func (t *figure) checkStep(part *tiling.Tiling) error {
	puzzle, laid := tiled.WithoutBareCells(t.Puzzle, part)
	return puzzle.Check(laid)
}

// halving returns the levels of the solution, or nil if it is not the induction's.
func (t *figure) halving(whole *tiling.Tiling) *tiled.Halving {
	size := t.size.Value
	return tiled.FindHalving(whole, "boards", func(c geometry.Cell, side int) int32 {
		return int32(c.Row/side*size + c.Col/side)
	})
}

func (t *figure) showInduction(s *scene.Scene, whole *tiling.Tiling) {
	if halving := t.halving(whole); halving != nil {
		halving.Show(s)
	}
}

func (t *figure) process() (kind.Process, error) {
	return t.Process(func(whole *tiling.Tiling) tiled.Stages {
		if halving := t.halving(whole); halving != nil {
			return halving.Stages(&t.Problem)
		}
		return t.PieceByPiece(whole)
	})
}

func (t *figure) drawStep(room scene.Room) (*scene.Scene, error) {
	size := t.size.Value
	levels := min(t.step.Value, t.board.Steps())
	part, err := t.firstSteps(levels)
	if err != nil {
		return nil, err
	}
	s := t.StepScene(part, room)
	if levels == 0 {
		s.Alt += " It is not yet divided, and no triomino lies on it."
		return s, nil
	}
	if b := s.Boards[0]; b.Quiet {
		b.Blocks = b.Owner // The pieces are as heavily outlined as the lines that they interrupt.
	}
	side := size >> levels
	half := float64(size / 2)
	down := func(along, across int) geometry.Cell { return geometry.Cell{Row: along, Col: across} }
	rightwards := func(along, across int) geometry.Cell { return geometry.Cell{Row: across, Col: along} }
	for at := side; at < size; at += side {
		role := scene.Outline
		if at == size/2 {
			role = scene.Divider
		}
		s.Draw("", role, divider(s.Boards[0], at, down))
		s.Draw("", role, divider(s.Boards[0], at, rightwards))
	}
	s.Anchors = append(s.Anchors, scene.Numbered("quarter", 4, func(i int) scene.Part {
		low := scene.At(float64(i%2*size/2), -float64((i/2+1)*size/2))
		high := low.Add(scene.At(half, half))
		return scene.Part{At: low.Lerp(high, 0.5), Outline: scene.Rectangle(low, high)}
	}))
	s.Alt += fmt.Sprintf(" Heavy lines divide it into %d boards of side %d.", 1<<(2*levels), side)
	s.Alt += fmt.Sprintf(" With %s where they meet, each of these boards lacks exactly one square.",
		prose.Count(part.Pieces, t.StepShade()+" triomino", t.StepShade()+" triominoes"))
	return s, nil
}

// divider returns the line before row or column at.
// It passes behind the pieces that straddle it, so that each is seen whole.
func divider(b *scene.Board, at int, cell func(along, across int) geometry.Cell) scene.Path {
	// Its round ends are drawn back to lie within the outline that they meet.
	const inset = 0.6
	corner := func(along int) scene.Point {
		c := cell(along, at)
		return b.Point(scene.Corner{X: int32(c.Col), Y: int32(c.Row)})
	}
	back := corner(0).Sub(corner(1)).Steps.Mul(inset)
	stretches := func(yield func(from, to int) bool) {
		start := 0
		for along := 0; along <= b.Rows; along++ {
			owner := b.At(cell(along, at))
			straddled := owner >= 0 && owner == b.At(cell(along, at-1))
			if !straddled && along < b.Rows {
				continue
			}
			if start < along && !yield(start, along) {
				return
			}
			start = along + 1
		}
	}
	// The largest board has millions of stretches, so they are counted first.
	ends := 0
	for range stretches {
		ends += 2
	}
	path := scene.Path{Ops: make([]scene.Op, 0, ends), Points: make([]scene.Point, 0, ends)}
	for from, to := range stretches {
		path.MoveTo(corner(from).Nudge(back.Mul(-1)))
		path.LineTo(corner(to).Nudge(back))
	}
	return path
}
