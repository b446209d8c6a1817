package logic

import (
	"math/rand/v2"
	"slices"
	"testing"

	"bookfig/figures/internal/kinds/logic/internal/cover"
	"bookfig/geometry"
	"bookfig/solvers"
)

func TestARingHoldsJustTheCellsOfItsProduct(t *testing.T) {
	for _, axes := range [][2]axis{{{1, 1}, {1, 0}}, {{1, 2}, {2, 0}}, {{2, 2}, {2, 0}}} {
		cells := axes[down].length() * axes[across].length()
		for code := range cells * cells {
			p := cover.Product{Mask: code / cells, Bits: code % cells & (code / cells)}
			pieces := ringsOf([]cover.Product{p}, axes)[0].pieces(axes)
			for cell := range cells {
				row, column := cell/axes[across].length(), cell%axes[across].length()
				middle := geometry.Vec{X: float64(column) + 0.5, Y: -float64(row) - 0.5}
				inside := false
				for _, piece := range pieces {
					box := piece.Bounds(1)
					inside = inside || box.With(middle) == box
				}
				if minterm := axes[down].code(row) | axes[across].code(column); inside != (minterm&p.Mask == p.Bits) {
					t.Fatalf("%v on %v: minterm %d is inside: %v", p, axes, minterm, inside)
				}
			}
		}
	}
}

func TestOverlappingRingsDifferAndShareNoSide(t *testing.T) {
	axes := [2]axis{{2, 2}, {2, 0}}
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		f := make(cover.Function, 16)
		for row := range f {
			f[row] = valueOf(random.IntN(3) > 0)
		}
		sum, err := cover.Least(f, solvers.NewBudget(t.Context(), 1))
		if err != nil {
			t.Fatal(err)
		}
		rings := ringsOf(sum, axes)
		for i, r := range rings {
			for _, other := range rings[:i] {
				if r.overlaps(other) && (r.role == other.role && len(rings) <= len(ringRoles) || shareASide(axes, r, other)) {
					t.Fatalf("%v: %v and %v cannot be told apart", f, r, other)
				}
			}
		}
	}
}

func shareASide(axes [2]axis, a, b ring) bool {
	for way, along := range axes {
		for _, s := range along.stretches(a.spans[way], a.insets[way]) {
			for _, u := range along.stretches(b.spans[way], b.insets[way]) {
				if s.from == u.from && !s.openFrom || s.to == u.to && !s.openTo {
					return true
				}
			}
		}
	}
	return false
}

func TestALongSumIsSharedEvenlyAmongItsLines(t *testing.T) {
	columns, width := inColumns([]float64{10, 10, 10, 30, 20}, 5, 80)
	if !slices.Equal(columns, []float64{30, 20, 10}) || width != 70 {
		t.Errorf("the columns are %v, and %v wide", columns, width)
	}
}
