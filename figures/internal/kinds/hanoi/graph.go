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

const (
	// maxDiscsWhole is the tallest tower whose whole triangle is drawn.
	maxDiscsWhole = 7
	// longestBlock is the side of the largest triangles that are kept along the route of a taller one: those of four discs.
	longestBlock = 16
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
	picture := stategraph.Picture{
		Graph:    found.Graph,
		Look:     func(v int) stategraph.Look { return lookOf(found.States[v][:discs]) },
		Legend:   h.declared.Language.Say(graphLegend),
		Subject:  "The positions of the Tower of Hanoi, which form a Sierpiński triangle",
		Language: h.declared.Language,
	}
	if discs == 0 {
		picture.Legend = h.declared.Language.Say(emptyLegend)
		picture.Subject = "The one position of a Tower of Hanoi with no discs"
	}
	places := func(of corners) (at []geometry.Vec) {
		for _, state := range found.States {
			at = append(at, of.place(state[:discs]))
		}
		return at
	}
	if discs <= maxDiscsWhole {
		return picture.DrawAt(places(upright()), room), nil
	}
	strip := stategraph.Strip{At: places(lying())}
	for length := longestBlock; length > 1; length /= 2 {
		strip.Blocks = append(strip.Blocks, stategraph.Block{Length: length, Height: lying()[1].Mul(float64(length - 1)).Y})
	}
	return picture.DrawStrip(strip, room), nil
}

func lookOf(pegs []int) stategraph.Look {
	name := ""
	for _, peg := range pegs {
		name += pegNames[peg]
	}
	return stategraph.Look{Text: cmp.Or(name, `$\emptyset$`), Key: cmp.Or(name, "none")}
}

// corners are those of the pegs A, B and C in the triangle of one disc.
type corners [3]geometry.Vec

// upright has the tower on peg A at the top, and that on C at the bottom right.
func upright() corners {
	const downLeft, downRight = 240, 300
	return corners{{}, geometry.Direction(downLeft), geometry.Direction(downRight)}
}

// lying has the solution along the bottom.
func lying() corners {
	const upRight = 60
	return corners{{}, geometry.Direction(upRight), {X: 1}}
}

// place lets the largest disc choose a corner's triangle, in which the other two pegs change places; and so on down to the smallest.
func (c corners) place(pegs []int) (at geometry.Vec) {
	for disc := len(pegs) - 1; disc >= 0; disc-- {
		peg := pegs[disc]
		at = at.Add(c[peg].Mul(float64(int(1) << disc)))
		one, other := (peg+1)%len(c), (peg+2)%len(c)
		c[one], c[other] = c[other], c[one]
	}
	return at
}
