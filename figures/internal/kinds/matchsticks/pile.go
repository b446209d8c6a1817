package matchsticks

import (
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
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

func (m *figure) drawPile(t *typist.Typist, _ *solver.Table) (*scene.Scene, error) {
	t.Alt = m.describePile()
	t.Detail = matchPitch
	t.DetailName = "the space for a match"
	n := m.pile.Value
	if n == 0 {
		t.Set("", scene.Text, m.declared.Language.Say(emptyPile), scene.Point{}, typist.Middle)
		return t.Scene, nil
	}
	perRow := matchesPerRow(n, t.Room)
	foot := func(i int) scene.Point {
		return offsetOf(i % perRow).Add(scene.At(0, -pileRowPitch).Mul(float64(i / perRow)))
	}
	for i := range n {
		drawMatch(t, scene.Name("match", i+1), foot(i), pileMatchLength, false)
	}

	between := func(first, last int) scene.Part {
		low, high := bounds(foot(first), foot(last), pileMatchLength)
		return scene.Part{At: low.Lerp(high, 0.5), Outline: scene.Rectangle(low, high)}
	}
	match := func(i int) scene.Part { return between(i, i) }
	group := func(i int) scene.Part { return between(i*groupSize, min((i+1)*groupSize, n)-1) }
	groups := (n + groupSize - 1) / groupSize
	t.Anchors = []scene.Family{scene.Numbered("match", n, match), scene.Numbered("group", groups, group)}
	return t.Scene, nil
}
