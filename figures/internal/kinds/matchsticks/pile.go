package matchsticks

import (
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/internal/integer"
	solver "bookfig/solvers/matchsticks"
)

// In steps.
const (
	pileMatchLength = 2.6
	pileRowPitch    = 3.3
	// narrowRoom is too little for a usual row.
	narrowRoom = 11
)

// These rows are easy to count. A pile of more than largePile has long ones.
const (
	shortRow  = 10
	usualRow  = 25
	longRow   = 50
	largePile = 400
)

func matchesPerRow(pile int, room scene.Room) int {
	inOneRow := float64(offsetOf(pile).Steps.X * room.Unit)
	switch {
	case pile > largePile:
		return longRow
	case inOneRow <= room.Width:
		return pile
	case room.Width < narrowRoom*room.Unit:
		return shortRow
	}
	return usualRow
}

// laidPile is where the matches of a pile lie.
type laidPile struct {
	perRow int
	// origin is the foot of the first. In steps, a match has a length, and rows have a pitch.
	origin        scene.Point
	length, pitch float64
}

func (p laidPile) foot(match int) scene.Point {
	return p.origin.Add(offsetOf(match % p.perRow)).Add(scene.At(0, -p.pitch).Mul(float64(match / p.perRow)))
}

// between returns some matches of one row.
func (p laidPile) between(first, last int) scene.Part {
	low, high := bounds(p.foot(first), p.foot(last), p.length)
	return scene.Part{At: low.Lerp(high, 0.5), Outline: scene.Rectangle(low, high)}
}

func (m *figure) drawPile(t *typist.Typist, _ *solver.Table) (*scene.Scene, error) {
	m.layPile(t, m.noMove())
	t.Alt = m.describePile()
	return t.Scene, nil
}

// noMove leaves the pile as it is at the start.
func (m *figure) noMove() move { return move{From: m.pile.Value, To: m.pile.Value} }

// fateOf takes a match by its index: moves take from the end.
func fateOf(match int, last move) fate {
	switch {
	case match < last.To:
		return inPile
	case match < last.From:
		return justTaken
	}
	return gone
}

// layPile draws the whole pile as a move leaves it.
func (m *figure) layPile(t *typist.Typist, last move) laidPile {
	t.Detail = matchPitch
	t.DetailName = "the space for a match"
	n := m.pile.Value
	if n == 0 {
		t.Set("", scene.Text, m.declared.Language.Say(emptyPile), scene.Point{}, typist.Middle)
		return laidPile{}
	}
	pile := laidPile{perRow: matchesPerRow(n, t.Room), length: pileMatchLength, pitch: pileRowPitch}
	for i := range n {
		drawMatch(t, scene.Name("match", i+1), pile.foot(i), pileMatchLength, fateOf(i, last))
	}
	match := func(i int) scene.Part { return pile.between(i, i) }
	group := func(i int) scene.Part { return pile.between(i*groupSize, min((i+1)*groupSize, n)-1) }
	groups := integer.Rows(n, groupSize)
	t.Anchors = []scene.Family{scene.Numbered("match", n, match), scene.Numbered("group", groups, group)}
	return pile
}
