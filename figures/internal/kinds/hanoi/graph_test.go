package hanoi

import (
	"fmt"
	"math"
	"testing"

	"bookfig/figures/internal/kinds/hanoi/internal/positions"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/solvers"
)

func TestTheSearchAgreesWithTheFormulasAndTheTriangle(t *testing.T) {
	for discs := range maxDiscsWhole + 2 {
		found, err := positions.Tower(discs).Search(solvers.NewBudget(t.Context(), 1))
		if err != nil {
			t.Fatal(err)
		}
		facts := fmt.Sprintf("states=%d; moves=%d", len(found.States), len(found.Route)-1)
		kindtest.CheckFacts(t, new(figure), fmt.Sprintf("{discs: %d, view: graph}", discs), facts)
		for from, moves := range found.Moves {
			for _, move := range moves {
				way := upright().place(found.States[from][:discs]).Sub(upright().place(found.States[move.To][:discs]))
				if math.Abs(way.Len()-1) > 1e-9 {
					t.Fatalf("the move from %v to %v is %v steps long", found.States[from], found.States[move.To], way.Len())
				}
			}
		}
		if discs > 0 && positions.Tower(discs-1).Check(found) == nil {
			t.Errorf("the positions of %d discs passed for those of one fewer", discs)
		}
	}
}
