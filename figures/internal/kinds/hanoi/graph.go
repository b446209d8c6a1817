package hanoi

import (
	"cmp"
	"math/big"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/hanoi/internal/positions"
	"bookfig/figures/internal/kinds/internal/stategraph"
	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

type space = statespace.Space[positions.State]

// countStates counts a position for each way to give every disc a peg, since all of them can be reached.
func (h *figure) countStates() *big.Int {
	return new(big.Int).Exp(big.NewInt(int64(len(pegNames))), big.NewInt(int64(h.discs.Value)), nil)
}

func (h *figure) drawGraph(room scene.Room) (*scene.Scene, error) {
	discs := h.discs.Value
	if discs > positions.MaxDiscs {
		return nil, h.discs.Pos.
			Errorf("the %v states of %d discs are too many to draw: the limit is %d discs", h.countStates(), discs, positions.MaxDiscs).
			Hintf("take fewer: each further disc only makes three copies of the triangle")
	}
	tower := positions.Tower(discs)
	found, err := kind.Checked(
		func() (space, error) { return tower.Search(h.declared.Budget()) },
		func(s space) error { return tower.Check(s) },
	)
	if err != nil {
		return nil, err
	}
	at := make([]geometry.Vec, len(found.States))
	for v, state := range found.States {
		at[v] = placeInTriangle(state[:discs])
	}
	return stategraph.Picture{
		Graph:    found.Graph,
		Look:     func(v int) stategraph.Look { return lookOf(found.States[v][:discs]) },
		Legend:   h.declared.Language.Say(graphLegend),
		Subject:  "The positions of the Tower of Hanoi, which form a Sierpiński triangle",
		Language: h.declared.Language,
	}.DrawAt(at, room), nil
}

func lookOf(pegs []int) stategraph.Look {
	name := ""
	for _, peg := range pegs {
		name += pegNames[peg]
	}
	return stategraph.Look{Text: cmp.Or(name, `$\emptyset$`), Key: cmp.Or(name, "none")}
}

// placeInTriangle puts peg A's tower at the top, and C's at the bottom right. The largest disc chooses a corner's
// triangle, in which the other two pegs change places; and so on down to the smallest.
func placeInTriangle(pegs []int) (at geometry.Vec) {
	const downLeft, downRight = 240, 300
	corners := [...]geometry.Vec{{}, geometry.Direction(downLeft), geometry.Direction(downRight)}
	for disc := len(pegs) - 1; disc >= 0; disc-- {
		peg := pegs[disc]
		at = at.Add(corners[peg].Mul(float64(int(1) << disc)))
		one, other := (peg+1)%len(corners), (peg+2)%len(corners)
		corners[one], corners[other] = corners[other], corners[one]
	}
	return at
}
