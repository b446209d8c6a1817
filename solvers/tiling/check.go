package tiling

import (
	"errors"
	"fmt"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers/internal/tiling/find"
)

// Check returns an error unless t covers exactly the puzzle's Free cells with
// legal pieces, in the numbers asked for. It shares no logic with the solvers.
func (p Puzzle) Check(t *Tiling) error {
	b := p.Board
	if t.Lattice != b.Lattice || t.Rows != b.Rows || t.Cols != b.Cols || t.Left != b.Left || len(t.Owner) != len(b.Owner) {
		return errors.New("the tiling is of another board")
	}
	sizes := make([]int32, t.Pieces)
	for i, owner := range t.Owner {
		switch free := b.Owner[i] == geometry.Free; {
		case free && owner >= 0 && int(owner) < t.Pieces:
			sizes[owner]++
		case free:
			return fmt.Errorf("no piece covers %s", find.CellName(b, i))
		case owner != b.Owner[i]:
			return fmt.Errorf("a piece lies on %s, which is not to be tiled", find.CellName(b, i))
		}
	}
	poses, wanted := p.poses()
	used := make([]int, len(wanted))
	next := int32(0)
	for row := range t.Rows {
		for col, owner := range t.Owner[row*t.Cols:][:t.Cols] {
			if owner < next {
				continue
			}
			if owner > next {
				return errors.New("the pieces are not numbered in reading order")
			}
			k := 0
			for k < len(poses) && (len(poses[k].steps) != int(sizes[owner]) || !poses[k].liesAt(t, row, col)) {
				k++
			}
			if k == len(poses) {
				return fmt.Errorf("the piece on %s is not one of those allowed", find.CellName(b, row*t.Cols+col))
			}
			used[poses[k].piece]++
			next++
		}
	}
	if int(next) != t.Pieces {
		return fmt.Errorf("there are %d pieces, not %d", next, t.Pieces)
	}
	for piece, n := range wanted {
		if n > 0 && used[piece] != n {
			return fmt.Errorf("piece %d of the list must be used %d times, not %d", piece+1, n, used[piece])
		}
	}
	return nil
}

// pose is a piece in one position, as steps from its first cell.
type pose struct {
	piece int
	up    bool
	steps []geometry.Cell
}

// poses lists the legal poses, and how often each piece is wanted. The first of equal pieces stands for them all.
func (p Puzzle) poses() (poses []pose, wanted []int) {
	lattice := p.Board.Lattice
	wanted = make([]int, len(p.Pieces))
	for piece, shape := range p.Pieces {
		standsFor := piece
		for _, s := range lattice.Symmetries() {
			if p.NoRotate && s.Turns != 0 || p.NoMirror && s.Mirror || len(shape.Cells) == 0 {
				continue
			}
			steps := make([]geometry.Cell, len(shape.Cells))
			for i, c := range shape.Cells {
				steps[i] = lattice.Apply(s, c)
			}
			slices.SortFunc(steps, func(a, b geometry.Cell) int { return (a.Row-b.Row)<<24 + a.Col - b.Col })
			first := steps[0]
			for i := range steps {
				steps[i].Row -= first.Row
				steps[i].Col -= first.Col
			}
			up := lattice == geometry.Triangles && first.PointsUp()
			if k := slices.IndexFunc(poses, func(o pose) bool { return o.up == up && slices.Equal(o.steps, steps) }); k >= 0 {
				standsFor = poses[k].piece
			} else {
				poses = append(poses, pose{piece, up, steps})
			}
		}
		wanted[standsFor] += shape.Count
	}
	return poses, wanted
}

func (o *pose) liesAt(t *Tiling, row, col int) bool {
	if t.Lattice == geometry.Triangles && o.up != (geometry.Cell{Row: row, Col: col + t.Left}).PointsUp() {
		return false
	}
	owner := t.Owner[row*t.Cols+col]
	for _, step := range o.steps[1:] {
		r, c := row+step.Row, col+step.Col
		if r >= t.Rows || c < 0 || c >= t.Cols || t.Owner[r*t.Cols+c] != owner {
			return false
		}
	}
	return true
}
