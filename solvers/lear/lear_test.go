package lear

import (
	"slices"
	"testing"

	"bookfig/solvers"
	"bookfig/solvers/tiling"
)

func divisions(t *testing.T, k Kingdom) []Division {
	t.Helper()
	all, err := k.Divisions(solvers.NewBudget(t.Context(), 1))
	if err != nil {
		t.Fatal(err)
	}
	return all
}

func TestTeaser(t *testing.T) {
	k := Kingdom{Size: 4}
	all := divisions(t, k)
	answers := k.Teaser(all).Answers
	if len(all) != 40 || len(answers) != 1 || answers[0].King != 5 || !slices.Equal(answers[0].Cordelia.Squares(), []int{1, 2, 6}) {
		t.Errorf("%d divisions, answers %v", len(all), answers)
	}
	k.NoMirror = true
	all = divisions(t, k)
	if answers := k.Teaser(all).Answers; len(all) != 32 || len(answers) != 0 {
		t.Errorf("without mirror images: %d divisions, answers %v", len(all), answers)
	}
}

// The general counter is another engine, so it vouches for the divisions of each king and shape.
func TestDivisionsAgreeWithTheCounter(t *testing.T) {
	type group struct {
		king  int
		shape Share
	}
	for size := 1; size <= MaxSize; size++ {
		for _, k := range []Kingdom{{size, false}, {size, true}} {
			all := divisions(t, k)
			counts := map[group]int64{}
			for _, d := range all {
				if err := k.Check(k.Tiling(d)); err != nil {
					t.Fatalf("%v %v: %v", k, d, err)
				}
				counts[group{d.King, d.Shape}]++
			}
			t.Logf("%v: %d divisions, %d distinct, %d answers", k, len(all), k.CountDistinct(all), len(k.Teaser(all).Answers))
			for g, n := range counts {
				if g.king > 2 && size > 4 {
					continue
				}
				p := tiling.Triominoes{Size: size, Covered: new(tiling.Rectangle(size, size).Cell(g.king - 1))}.Puzzle()
				p.NoMirror = k.NoMirror
				p.Pieces[0].Cells = nil
				for _, square := range g.shape.Squares() {
					p.Pieces[0].Cells = append(p.Pieces[0].Cells, p.Board.Cell(square-1))
				}
				if want, err := p.Count(solvers.NewBudget(t.Context(), 1)); err != nil || want.Int64() != n {
					t.Fatalf("%v %v: %d divisions, but the counter says %v, %v", k, g, n, want, err)
				}
			}
		}
	}
}

func TestEveryShapeIsTried(t *testing.T) {
	for area, want := range map[int][2]int{4: {5, 7}, 5: {12, 18}, 6: {35, 60}} {
		free := len(Kingdom{Size: 6}.placements(area))
		oneSided := len(Kingdom{Size: 6, NoMirror: true}.placements(area))
		if [2]int{free, oneSided} != want {
			t.Errorf("area %d: %d and %d shapes, want %v", area, free, oneSided, want)
		}
	}
}

func TestCheckRefusesUnlikePieces(t *testing.T) {
	k := Kingdom{Size: 3}
	if k.Check(k.Tiling(Division{King: 9, Shares: []Share{0b000_001_111, 0b011_110_000}})) == nil {
		t.Error("an L and an S passed as congruent")
	}
}
