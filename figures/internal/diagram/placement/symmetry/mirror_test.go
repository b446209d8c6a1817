package symmetry

import (
	"math/rand/v2"
	"slices"
	"testing"
)

const house = "ab bc cd da ce de"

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
