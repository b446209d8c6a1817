package board

import (
	"math/rand/v2"
	"testing"

	"bookfig/figures/internal/layout/canvas"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/output"
)

// randomBoard scatters a few owners, so that its pieces have every awkward shape: rings, pinches, several parts.
func randomBoard(r *rand.Rand) *scene.Board {
	cells := &geometry.Board{Lattice: geometry.Lattice(r.IntN(2)), Rows: 1 + r.IntN(7), Cols: 1 + r.IntN(9)}
	if cells.Lattice == geometry.Triangles {
		cells.Left = r.IntN(2)
	}
	for range cells.Rows * cells.Cols {
		cells.Owner = append(cells.Owner, max(int32(r.IntN(9))-3, geometry.Outside)%3)
	}
	for i := range cells.Owner {
		if r.IntN(6) == 0 {
			cells.Owner[i] = geometry.Outside
		}
	}
	return &scene.Board{Board: cells, Pieces: 3}
}

// strokesThrough counts the runs of a path that pass through the middle of a side.
func strokesThrough(b *scene.Board, path output.Path, side scene.Side) int {
	column, row, _ := b.Pitch()
	middle := geometry.Vec{
		X: float64(int(side.From.X+side.To.X)*column) / 2,
		Y: float64(int(side.From.Y+side.To.Y)*row) / 2,
	}
	count := 0
	for c := path.Coords; len(c) > 0; c = c[4:] {
		from := geometry.Vec{X: float64(c[0]), Y: float64(c[1])}
		to := geometry.Vec{X: float64(c[2]), Y: float64(c[3])}
		if middle.DistanceToSegment(from, to) < 1e-9 {
			count++
		}
	}
	return count
}

func TestEachSideIsStrokedOnceWhereItShouldBe(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	for range 300 {
		b := randomBoard(r)
		traced := trace(b)
		gridLines := *traced.grid(false)
		border := b.Enclose(traced.rim)
		for i, owner := range b.Owner {
			cell := b.Cell(i)
			centre := b.Centre(cell)
			if got := b.CellAt(centre.Steps); got != cell {
				t.Fatalf("the centre of %v lies in %v", cell, got)
			}
			if border.Contains(centre.Steps, 1) != (owner != geometry.Outside) {
				t.Fatalf("%+v: the border is wrong at %v", *b.Board, cell)
			}
			corners, n := b.Corners(cell)
			for k, from := range corners[:n] {
				side := scene.Side{From: from, To: corners[(k+1)%n]}
				middle := b.Point(side.From).Lerp(b.Point(side.To), 0.5)
				across := b.At(b.CellAt(centre.Lerp(middle, 1.5).Steps))
				grid, outline := 0, 0
				if owner != geometry.Outside && across != geometry.Outside {
					grid = 1
					if owner != across {
						outline = 1
					}
				}
				if strokesThrough(b, gridLines, side) != grid || strokesThrough(b, traced.outlines, side) != outline {
					t.Fatalf("%+v: side %v of %v should have %d grid and %d outline strokes", *b.Board, side, cell, grid, outline)
				}
			}
		}
	}
}

func TestPiecesAreFilledExactlyAndNeighboursDiffer(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	for range 300 {
		b := &Board{Board: randomBoard(r)}
		b.pieces = findPieces(b.Board)
		lookOf := make([]uint16, len(b.pieces.placed))
		for i, piece := range b.pieces.placed {
			lookOf[i] = uint16(b.Owner[piece.index])
		}
		for owner, path := range b.gather(lookOf, b.Pieces, false) {
			area := canvas.Unpack(b.placed(path, &canvas.Canvas{Scale: 1}))
			for i := range b.Owner {
				centre := b.Centre(b.Cell(i)).Steps
				if area.Contains(geometry.Vec{X: centre.X, Y: -centre.Y}, 1) != (b.Owner[i] == int32(owner)) {
					t.Fatalf("%+v: the fill of piece %d is wrong at %v", *b.Board, owner, b.Cell(i))
				}
			}
		}
	}
	owners := []int32{0, 0, 1, 1, 2, 3, 3, 4, 2, 5, 5, 4}
	bricks := &scene.Board{Board: &geometry.Board{Rows: 3, Cols: 4, Owner: owners}, Pieces: 6}
	variant := findPieces(bricks).variant
	for i, owner := range bricks.Owner {
		around, n := bricks.Lattice.Neighbours(bricks.Cell(i))
		for _, c := range around[:n] {
			if other := bricks.At(c); other >= 0 && other != owner && variant[other] == variant[owner] {
				t.Errorf("pieces %d and %d touch, and share a tint", owner, other)
			}
		}
	}
}
