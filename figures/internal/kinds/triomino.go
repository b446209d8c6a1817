package kinds

import (
	"fmt"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/tiling"
)

const maxInductionSize = 2048

// triomino is a square board with one square covered, tiled with L-triominoes.
type triomino struct {
	tiled
	size, step spec.Field[int]
	covered    spec.Field[cellRef]
	sample     spec.Field[bool]
	board      tiling.Triominoes
}

func (t *triomino) declare(f *Figure) {
	t.size = spec.Key(f.keys, "size", spec.Int(0, maxInductionSize), spec.Required, "the board's side, in squares")
	t.covered = spec.Key(f.keys, "covered", cellRefType("[row, column], a chess name such as c3, or none", "chess", "none"), "",
		"the square left out; by default [1, 1], and none where 3 divides the size")
	t.sample = spec.Key(f.keys, "sample", spec.Bool(), "true", "whether the problem shows one triomino")
	t.step = spec.Key(f.keys, "step", spec.Int(0, maxInductionSize), "1", "how many levels of the induction the view `step` shows")
	f.Bulk = t.size.Value * t.size.Value
	f.ShownIn = map[string]string{"step": "step"}

	f.view("problem", "the board, and one triomino beside it", func(room scene.Room) (*scene.Scene, error) {
		return t.sampledProblem(room, t.sample.Value), nil
	})
	f.view("solution", "the tiled board", t.sampledSolution)
	f.view("step", "for a power of two, the dividing lines and grey triominoes of the first `step` levels", t.drawStep)

	f.fact("size", Cheap, "the board's side", func() (Value, error) { return intValue(t.size.Value), nil })
	f.fact("step", Cheap, "the key `step`", func() (Value, error) { return intValue(t.step.Value), nil })
	t.tiled.declare(f)

	declareTiledAnchors(f, "COLUMN")
	f.anchor("covered", "the covered square")
	f.anchor("sample", "the problem's lone triomino")
	f.anchor("quarter N", "in the view `step`, a quarter of the board, in reading order")
}

func (t *triomino) validate() (err error) {
	size := t.size.Value
	t.pieceAs, t.boardAs = [2]string{"L-shaped triomino", "L-shaped triominoes"}, rectangleName(size, size)
	t.board.Size = size
	p := t.board.Puzzle()
	t.board.Covered, err = (cellNumbering{board: p.Board}).coveredOrFirst(t.covered)
	if err != nil {
		return err
	}
	coverCell(p.Board, t.board.Covered)
	if t.figure.View.Value == "step" {
		switch levels := t.board.Steps(); {
		case size == 0 || size&(size-1) != 0:
			return t.figure.View.Pos.Errorf("the induction halves the board, so it has no step at size %d", size).
				Hintf("use a size that is a power of two, such as 8, or `view: solution`")
		case t.step.Given && t.step.Value > levels && t.board.Covered != nil:
			return t.step.Pos.Errorf("at size %d the induction has %s", size, prose.Count(levels, "level")).Hintf("use a step from 0 to %d", levels)
		}
	}
	return t.pose(p, t.board.Solve)
}

func (t *triomino) drawStep(room scene.Room) (*scene.Scene, error) {
	size := t.size.Value
	levels := min(t.step.Value, t.board.Steps())
	part := t.board.Step(levels)
	s, err := t.stepScene(part, room)
	if err != nil {
		return nil, err
	}
	if levels == 0 {
		s.Alt += " It is not yet divided, and no triomino lies on it."
		return s, nil
	}
	side := size >> levels
	half := float64(size / 2)
	for at := side; at < size; at += side {
		role := scene.Outline
		if at == size/2 {
			role = scene.Divider
		}
		s.Draw("", role, triominoDivider(s.Boards[0], at, func(along, across int) geometry.Cell { return geometry.Cell{Row: along, Col: across} }))
		s.Draw("", role, triominoDivider(s.Boards[0], at, func(along, across int) geometry.Cell { return geometry.Cell{Row: across, Col: along} }))
	}
	s.Anchors = append(s.Anchors, scene.Numbered("quarter", 4, func(i int) scene.Part {
		low := scene.At(float64(i%2*size/2), -float64((i/2+1)*size/2))
		high := low.Add(scene.At(half, half))
		return scene.Part{At: low.Lerp(high, 0.5), Outline: scene.Rectangle(low, high)}
	}))
	s.Alt += fmt.Sprintf(" Heavy lines divide it into %d boards of side %d. With %s where they meet, each of these boards lacks exactly one square.",
		1<<(2*levels), side, prose.Count(part.Pieces, "grey triomino", "grey triominoes"))
	return s, nil
}

// triominoDivider returns the line before row or column at. It passes behind the pieces that straddle it, so that each is seen whole.
func triominoDivider(b *scene.Board, at int, cell func(along, across int) geometry.Cell) scene.Path {
	// Its round ends are drawn back to lie within the outline that they meet.
	const inset = 0.6
	corner := func(along int) scene.Point {
		c := cell(along, at)
		return b.Point(scene.Corner{X: int32(c.Col), Y: int32(c.Row)})
	}
	back := corner(0).Sub(corner(1)).Steps.Mul(inset)
	var path scene.Path
	start := 0
	for along := 0; along <= b.Rows; along++ {
		if owner := b.At(cell(along, at)); along == b.Rows || owner >= 0 && owner == b.At(cell(along, at-1)) {
			if start < along {
				path.Append(scene.Polyline(corner(start).Nudge(back.Mul(-1)), corner(along).Nudge(back)))
			}
			start = along + 1
		}
	}
	return path
}
