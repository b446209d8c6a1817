package symmetry

import (
	"math/rand/v2"
	"slices"
	"testing"
)

const house = "ab bc cd da ce de"

func TestMirrors(t *testing.T) {
	for edges, want := range map[string]Mirror{
		house:                              {1, 0, 3, 2, 4},
		"ab ac bc bd cd de":                {0, 2, 1, 3, 4},
		"ab ac bc bd cd ae af ef eg fg dg": {0, 4, 5, 6, 1, 2, 3},
	} {
		mirrors := Mirrors(written(edges))
		// Where two mirrors are alike, either may be given; both take the same vertices off the axis.
		if mirrors == nil || !slices.EqualFunc(cycles(mirrors[0]), cycles(want), func(a, b []int) bool { return len(a) == len(b) }) {
			t.Fatalf("%s has %v, want first %v", edges, mirrors, want)
		}
		for _, m := range mirrors {
			if !isInvolution(m) || !newGraph(written(edges)).keptBy(m) {
				t.Errorf("%v is no mirror of %s", m, edges)
			}
		}
	}
	// The first has no symmetry, and the second's would put a triangle on the axis.
	for _, edges := range []string{"ab bc cd de ef cg", "ab bc ca ad ae bf"} {
		if mirrors := Mirrors(written(edges)); mirrors != nil {
			t.Errorf("%s has %v", edges, mirrors)
		}
	}
}

func TestUprightStandsARoughDrawingUp(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for edges, want := range map[string][]vec{
		house:               {{X: -.5, Y: -.8}, {X: .5, Y: -.8}, {X: .5, Y: .2}, {X: -.5, Y: .2}, {Y: 1.1}},
		"ab ac bc cd ce de": {{X: -.9, Y: .5}, {X: -.9, Y: -.5}, {}, {X: .9, Y: .5}, {X: .9, Y: -.5}},
	} {
		g := written(edges)
		for range 50 {
			angle := 360 * random.Float64()
			var rough []vec
			for _, p := range want {
				rough = append(rough, p.Add(vec{X: random.Float64(), Y: random.Float64()}.Mul(0.1)).Turn(angle))
			}
			at, ok := Upright(g, rough)
			if !ok || !shows(g, at, leftForRight) || at[0].Sub(want[0]).Len() > 0.2 {
				t.Fatalf("%s stands as %v", edges, at)
			}
		}
	}
}

func TestUprightLeavesALopsidedDrawing(t *testing.T) {
	lopsided := []vec{{}, {X: 1}, {X: 1, Y: 1}, {Y: 1}, {X: 2.5, Y: 2}}
	if at, ok := Upright(written(house), lopsided); ok || !slices.Equal(at, lopsided) {
		t.Errorf("moved to %v", at)
	}
}
