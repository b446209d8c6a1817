package matchsticks

import (
	"math/rand/v2"
	"slices"
	"testing"
)

func TestRowsHoldEveryPositionAndArrow(t *testing.T) {
	r := rand.New(rand.NewPCG(1, 2))
	for range 300 {
		pile := r.IntN(60)
		columns := 1 + r.IntN(14)
		var moves, drawn []move
		for from := 1; from <= pile; from += 1 + r.IntN(2) {
			moves = append(moves, move{From: from, To: r.IntN(from)})
		}
		next := 0
		for _, row := range cutIntoRows(pile, r.IntN(columns), columns, moves) {
			shown := slices.Clone(row.repeats)
			for ; next <= row.last; next++ {
				shown = append(shown, next)
			}
			arcs, _ := row.arcs()
			for _, a := range arcs {
				drawn = append(drawn, move{From: shown[a.right+row.hang()], To: shown[a.left+row.hang()]})
			}
		}
		slices.SortFunc(drawn, func(a, b move) int { return a.From - b.From })
		if next != pile+1 || !slices.Equal(drawn, moves) {
			t.Fatalf("%d positions of %d; arrows %v for %v", next, pile+1, drawn, moves)
		}
	}
}
