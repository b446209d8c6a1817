package jugs

import (
	"math"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
)

func TestVolumesAreToScale(t *testing.T) {
	for _, sizes := range []string{"[3, 5]", "[3, 8]", "[1, 12]", "[1, 100]"} {
		j := new(figure)
		kindtest.Draw(t, j, "{target: 1, view: problem, jugs: "+sizes+"}")
		s := j.newShelf(kindtest.Room, j.fullDepth())
		perLitre := func(jug int) float64 { return s.wall(jug) * s.wall(jug) * s.depth(jug) / float64(j.puzzle.Sizes[jug]) }
		if ratio := perLitre(0) / perLitre(1); math.Abs(ratio-1) > 1e-9 {
			t.Errorf("%s: a litre is %v times as large in the small jug", sizes, ratio)
		}
	}
}

func TestAMoveNamesItsJugsByLetter(t *testing.T) {
	if got := kindtest.DrawSteps(t, new(figure), "{jugs: [3, 5], target: 4}")[2].Caption; got != "2. Pour B into A" {
		t.Errorf("the label is %q", got)
	}
}
