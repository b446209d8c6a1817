package tiling

import (
	"slices"
	"testing"

	"bookfig/geometry"
)

// holes lists no hole, and then each cell of a board.
func holes(b *geometry.Board) []*geometry.Cell {
	all := []*geometry.Cell{nil}
	for i, owner := range b.Owner {
		if owner == geometry.Free {
			all = append(all, new(b.Cell(i)))
		}
	}
	return all
}

func TestTriominoesWithEveryCoveredSquare(t *testing.T) {
	for size := range 18 {
		for _, covered := range holes(Rectangle(size, size)) {
			problem := Triominoes{size, covered}
			want := (size%3 == 0) == (covered == nil) && size != 3 && (size != 5 || covered.Row%2 == 0 && covered.Col%2 == 0)
			found, err := problem.Solve(0, budget())
			if settled(t, problem.Puzzle(), found, err) != want || size <= 6 && (oracle(problem.Puzzle()) > 0) != want {
				t.Fatalf("size %d, covered %v: %v", size, covered, err)
			}
		}
	}
}

func TestTrapeziumsWithEveryCoveredTriangle(t *testing.T) {
	for size := range 21 {
		b := Pyramid(size)
		for _, covered := range holes(b) {
			problem := Trapeziums{size, covered}
			want := (size%3 == 0) == (covered == nil)
			if covered != nil {
				at := [2]int{covered.Row + 1, covered.Col - b.Left - (size - 1 - covered.Row) + 1}
				cutsOffCorner := slices.Contains([][2]int{{2, 2}, {size, 2}, {size, 2*size - 2}}, at)
				want = want && !cutsOffCorner && (size != 4 || at != [2]int{3, 3})
			}
			found, err := problem.Solve(0, budget())
			if settled(t, problem.Puzzle(), found, err) != want || size <= 7 && (oracle(problem.Puzzle()) > 0) != want {
				t.Fatalf("size %d, covered %v: %v", size, covered, err)
			}
		}
	}
}

func TestConstructionsAtLargeSizes(t *testing.T) {
	for _, size := range []int{99, 100, 101, 102, 103, 104, 1023, 1024, 1025} {
		square := Triominoes{Size: size}
		pyramid := Trapeziums{Size: size}
		if size%3 != 0 {
			square.Covered, pyramid.Covered = &geometry.Cell{Row: 70, Col: 1}, &geometry.Cell{Row: 70, Col: size + 7}
		}
		seed := uint64(0)
		if size == 100 {
			seed = 1
		}
		if found, err := square.Solve(seed, budget()); !settled(t, square.Puzzle(), found, err) {
			t.Error(size, err)
		}
		if found, err := pyramid.Solve(seed, budget()); !settled(t, pyramid.Puzzle(), found, err) {
			t.Error(size, err)
		}
	}
}

func TestStepsLeadToTheSolution(t *testing.T) {
	square := Triominoes{8, &geometry.Cell{Row: 5, Col: 2}}
	for levels, want := range []int{0, 1, 5, 21} {
		if got := square.Step(levels).Pieces; got != want {
			t.Errorf("%d levels lay %d triominoes, want %d", levels, got, want)
		}
	}
	for strips, want := range []int{0, 15, 24, 27} {
		if got := (Trapeziums{Size: 9}).Step(strips).Pieces; got != want {
			t.Errorf("%d strips hold %d trapeziums, want %d", strips, got, want)
		}
	}
}

func BenchmarkConstructions(b *testing.B) {
	run := func(name string, p Puzzle, solve func() (*Tiling, error)) {
		b.Run(name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				found, err := solve()
				settled(b, p, found, err)
			}
		})
	}
	covered := &geometry.Cell{Row: 699, Col: 800}
	induction := Triominoes{1024, covered}
	strips := Triominoes{1025, covered}
	pyramid := Trapeziums{1024, covered}
	run("triomino-1024", induction.Puzzle(), func() (*Tiling, error) { return induction.Solve(0, budget()) })
	run("triomino-1025", strips.Puzzle(), func() (*Tiling, error) { return strips.Solve(0, budget()) })
	run("trapezium-1024", pyramid.Puzzle(), func() (*Tiling, error) { return pyramid.Solve(0, budget()) })
}
