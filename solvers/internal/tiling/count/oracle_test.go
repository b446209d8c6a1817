package count

import (
	"errors"
	"fmt"
	"maps"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bookfig/geometry"
	"bookfig/solvers/internal/tiling/dlx"
	"bookfig/solvers/internal/tiling/puzzle"
)

// randomBoard has holes and covered cells, and as often as not some symmetry.
func randomBoard(r *rand.Rand, lattice geometry.Lattice, side int) *geometry.Board {
	var b *geometry.Board
	switch {
	case lattice == geometry.Squares && r.IntN(2) == 0:
		n := 2 + r.IntN(side-1)
		b = rectangle(n, n)
	case lattice == geometry.Squares:
		b = rectangle(1+r.IntN(side), 1+r.IntN(side+1))
	case r.IntN(4) == 0:
		b = pyramid(1 + r.IntN(side))
	case r.IntN(3) == 0:
		b = region(lattice, 1+r.IntN(side-1), 1+r.IntN(2*side-2), func(int, int) bool { return true })
		b.Left = r.IntN(2)
	case r.IntN(2) == 0:
		n := 1 + r.IntN(side/2)
		b = hexagon(n, n, n)
	default:
		b = hexagon(1+r.IntN(side/2), 1+r.IntN(side/2), 1+r.IntN(side/2))
	}
	moves := boardSymmetries(b)
	move := moves[r.IntN(len(moves))].cells
	for range r.IntN(5) {
		owner := geometry.Covered - r.Int32N(2)
		for i := r.IntN(len(b.Owner)); b.Owner[i] == geometry.Free; i = move[i] {
			b.Owner[i] = owner
		}
	}
	return b
}

func randomPuzzle(r *rand.Rand) puzzle.Puzzle {
	lattice := geometry.Lattice(r.IntN(2))
	p := puzzle.Puzzle{Board: randomBoard(r, lattice, 5)}
	rotate := r.IntN(5) > 0
	mirror := r.IntN(3) > 0
	counted := r.IntN(3) > 0
	add := func(cells []geometry.Cell, count int) {
		forms := puzzle.Forms(lattice, cells, rotate, mirror)
		if !slices.ContainsFunc(p.Pieces, func(q puzzle.Piece) bool { return hasForm(q, forms[0]) }) {
			p.Pieces = append(p.Pieces, puzzle.Piece{Forms: forms, Count: count})
		}
	}
	for range 1 + r.IntN(4) {
		cells := []geometry.Cell{at(0, r.IntN(2))}
		for size := 1 + r.IntN(3) + r.IntN(3); len(cells) < size; {
			around, n := lattice.Neighbours(cells[r.IntN(len(cells))])
			if c := around[r.IntN(n)]; !slices.Contains(cells, c) {
				cells = append(cells, c)
			}
		}
		count := 0
		if counted {
			count = []int{0, 0, 1, 1, 1, 2, 3}[r.IntN(7)]
		}
		add(cells, count)
		if r.IntN(3) > 0 {
			add(images(lattice, geometry.Symmetry{Mirror: true}, cells), count)
		}
	}
	return p
}

func hasForm(piece puzzle.Piece, form puzzle.Form) bool {
	return slices.ContainsFunc(piece.Forms, func(f puzzle.Form) bool { return slices.Equal(f, form) })
}

func images(lattice geometry.Lattice, s geometry.Symmetry, cells []geometry.Cell) []geometry.Cell {
	var moved []geometry.Cell
	for _, c := range cells {
		moved = append(moved, lattice.Apply(s, c))
	}
	return moved
}

type boardSymmetry struct {
	geometry.Symmetry
	cells map[int]int
}

// boardSymmetries tries every symmetry with every slide.
func boardSymmetries(b *geometry.Board) []boardSymmetry {
	var cells []geometry.Cell
	for i, owner := range b.Owner {
		if owner != geometry.Outside {
			cells = append(cells, b.Cell(i))
		}
	}
	var found []boardSymmetry
	for _, s := range b.Lattice.Symmetries() {
		moved := images(b.Lattice, s, cells)
	slides:
		for _, target := range cells {
			if b.Lattice == geometry.Triangles && target.PointsUp() != moved[0].PointsUp() {
				continue
			}
			to := map[int]int{}
			for i, c := range moved {
				c = at(c.Row+target.Row-moved[0].Row, c.Col+target.Col-moved[0].Col)
				if b.At(c) != b.At(cells[i]) {
					continue slides
				}
				to[b.Index(cells[i])] = b.Index(c)
			}
			found = append(found, boardSymmetry{s, to})
		}
	}
	return found
}

func keepsPieces(p puzzle.Puzzle, s geometry.Symmetry) bool {
	for _, piece := range p.Pieces {
		targets := map[int]bool{}
		for _, form := range piece.Forms {
			image := puzzle.Normalise(p.Board.Lattice, images(p.Board.Lattice, s, form))
			i := slices.IndexFunc(p.Pieces, func(q puzzle.Piece) bool { return q.Count == piece.Count && hasForm(q, image) })
			if i < 0 {
				return false
			}
			targets[i] = true
		}
		if piece.Count > 0 && len(targets) > 1 {
			return false
		}
	}
	return true
}

// oracle returns the tilings in order, and the first of each class.
func oracle(p puzzle.Puzzle) (all, classes [][]int32) {
	dlx.Each(p, func(owner []int32) { all = append(all, owner) })
	slices.SortFunc(all, slices.Compare)
	group := slices.DeleteFunc(boardSymmetries(p.Board), func(g boardSymmetry) bool { return !keepsPieces(p, g.Symmetry) })
	for _, owner := range all {
		if !slices.ContainsFunc(group, func(g boardSymmetry) bool {
			image, met := slices.Clone(owner), []int32{}
			for i := range image {
				if owner[i] < 0 {
					continue
				}
				piece := owner[g.cells[i]]
				if !slices.Contains(met, piece) {
					met = append(met, piece)
				}
				image[i] = int32(slices.Index(met, piece))
			}
			return slices.Compare(image, owner) < 0
		}) {
			classes = append(classes, owner)
		}
	}
	return all, classes
}

func bySweep(count func(sweeps) (*big.Int, error)) func(*problem) (*big.Int, error) {
	return func(p *problem) (*big.Int, error) {
		if !p.areaFits {
			return new(big.Int), nil
		}
		s, err := p.sweeps(nil)
		if err != nil {
			return nil, err
		}
		return count(s)
	}
}

var (
	byFrontier = bySweep(sweeps.countByFrontier)
	bySearch   = bySweep(func(s sweeps) (*big.Int, error) { return s.countBySearch(nil) })
)

func must(t *testing.T, count func(*problem) (*big.Int, error), p puzzle.Puzzle) *big.Int {
	t.Helper()
	n, err := newProblem(p, budget()).run(count)
	if err != nil {
		t.Fatalf("%v, for %s", err, describe(p))
	}
	return n
}

func describe(p puzzle.Puzzle) string { return fmt.Sprintf("%+v %v", *p.Board, p.Pieces) }

func TestEveryMethodAgreesWithDancingLinks(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 1))
	counters := map[string]func(*problem) (*big.Int, error){
		"tilings": (*problem).tilings, "frontier": byFrontier, "search": bySearch,
	}
	listers := map[string]lister{
		"each": sweeps.list, "frontier": sweeps.listByFrontier, "search": sweeps.listBySearch,
	}
	tileable, symmetric := 0, 0
	for range 1600 {
		p := randomPuzzle(r)
		if must(t, byFrontier, p).Cmp(big.NewInt(400)) > 0 {
			continue
		}
		all, classes := oracle(p)
		for _, name := range slices.Sorted(maps.Keys(counters)) {
			if got := must(t, counters[name], p); got.Int64() != int64(len(all)) {
				t.Fatalf("%s counts %v, want %d, for %s", name, got, len(all), describe(p))
			}
		}
		if got := must(t, (*problem).distinct, p); got.Int64() != int64(len(classes)) {
			t.Fatalf("%v distinct, want %d, for %s", got, len(classes), describe(p))
		}
		for _, name := range slices.Sorted(maps.Keys(listers)) {
			for i, want := range [][][]int32{all, classes} {
				var got [][]int32
				err := newProblem(p, budget()).each(listers[name], i == 1, func(owner []int32) bool {
					got = append(got, owner)
					return true
				})
				if err != nil || !slices.EqualFunc(got, want, slices.Equal) {
					t.Fatalf("%s lists %v, %v, want %v, for %s", name, got, err, want, describe(p))
				}
			}
		}
		tileable += min(len(all), 1)
		if len(all) > 1 && len(classes)*len(boardSymmetries(p.Board)) > len(all) && len(classes) < len(all) {
			symmetric++
		}
	}
	if tileable < 300 || symmetric < 80 {
		t.Errorf("only %d puzzles had tilings, and %d had uneven classes", tileable, symmetric)
	}
}

// randomMatching takes whole pieces off a board, so that it often keeps a tiling around holes of every shape.
func randomMatching(r *rand.Rand, side int) puzzle.Puzzle {
	p := tiled(randomBoard(r, geometry.Lattice(r.IntN(2)), side), 0, "oo")
	piece := &p.Pieces[0]
	moves := boardSymmetries(p.Board)
	for range min(r.IntN(3), len(moves)) {
		cells, fits := p.Place(nil, piece.Forms[r.IntN(len(piece.Forms))], r.IntN(len(p.Board.Owner)))
		move := moves[r.IntN(len(moves))].cells
		for k := 0; fits && k < 2; k++ {
			for i := int(cells[k]); p.Board.Owner[i] == geometry.Free; i = move[i] {
				p.Board.Owner[i] = geometry.Covered
			}
		}
	}
	if r.IntN(10) == 0 {
		piece.Forms = piece.Forms[1:]
	}
	return p
}

func TestDeterminantAgreesWithOtherMethods(t *testing.T) {
	r := rand.New(rand.NewPCG(2, 2))
	tileable := 0
	for range 1500 {
		p := randomMatching(r, 9)
		got := must(t, (*problem).countByDeterminant, p)
		want := must(t, byFrontier, p)
		if want.Sign() > 0 && want.BitLen() < 10 {
			want = big.NewInt(dlx.Count(p))
		}
		if got.Cmp(want) != 0 {
			t.Fatalf("got %v, want %v, for %s", got, want, describe(p))
		}
		tileable += want.Sign()
	}
	if tileable < 300 {
		t.Errorf("only %d boards had tilings", tileable)
	}
}

func TestPfaffianAgreesWithFrontierOnFoldedBoards(t *testing.T) {
	r := rand.New(rand.NewPCG(3, 3))
	seen := map[string]bool{}
	for range 1000 {
		p := newProblem(randomMatching(r, 10), budget())
		group, err := p.symmetries()
		if err != nil {
			t.Fatal(err)
		}
		for _, g := range group[1:] {
			folded, err := p.sweeps(g)
			if err != nil {
				t.Fatal(err)
			}
			want, err := folded.countByFrontier()
			got, pfaffianErr := folded.countByPfaffian()
			if err := errors.Join(err, pfaffianErr); err != nil || got.Cmp(want) != 0 {
				t.Fatalf("got %v, %v, want %v, for %v of %s", got, err, want, g.Symmetry, describe(p.Puzzle))
			}
			if got.BitLen() > 1 {
				seen[fmt.Sprint(p.Board.Lattice, g.Symmetry)] = true
			}
		}
	}
	// No pairing of squares is kept by a diagonal reflection unless the whole diagonal is missing.
	if len(seen) < 5+11 {
		t.Errorf("only these symmetries kept several tilings: %v", seen)
	}
}

// A poor order makes windows of several words and many states, which small boards otherwise never have.
func TestFrontierIsRightInAnyOrder(t *testing.T) {
	for _, p := range []puzzle.Puzzle{
		tiled(rectangle(2, 12), 0, "oo", "oo o"),
		tiled(rectangle(3, 140), 0, strings.Repeat("o", 70), strings.Repeat("ooo ", 35)),
		tiled(rectangle(10, 10), 0, y5),
	} {
		want := dlx.Count(p)
		q := newProblem(p, budget())
		err := q.eachOrder(func(order []int32) error {
			s := q.newSweep(order, nil)
			if err := s.measure(); err != nil {
				return err
			}
			got, err := sweeps{s}.countByFrontier()
			if err == nil && (got.Int64() != want || want == 0) {
				return errors.New(got.String())
			}
			return err
		})
		if err != nil {
			t.Errorf("got %v, want %d", err, want)
		}
	}
}
