package matchsticks

// This file draws several piles, one under another: the problem, the solution and the steps.

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/kinds/matchsticks/internal/nim"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
)

const (
	// In ems: between a pile and its name, and from the name down to the pile's own rule.
	nameGap  = 1
	ruleDrop = 1.15
	// In steps: a match's length, from one row of a pile to the next, and what is added between piles.
	stackedLength = tableMatchLength
	stackedPitch  = 2.2
	pileGap       = 0.4
)

func (m *figure) pileName(pile int) string {
	return m.declared.Language.Say(pileTitle, strconv.Itoa(pile+1))
}

func (m *figure) rulesDiffer() bool {
	return slices.ContainsFunc(m.piles.Value, func(p pileField) bool { return !p.Value.take.Value.equals(m.ruleOf(0)) })
}

// sayRule words a pile's rule.
func (m *figure) sayRule(pile int) string {
	language := m.declared.Language
	r := m.ruleOf(pile)
	switch {
	case r.isAny:
		return language.Say(takeAny)
	case isLongRun(r.amounts):
		return language.Say(takeRange, strconv.Itoa(r.amounts[0]), strconv.Itoa(slices.Max(r.amounts)))
	}
	return language.Say(takeListed, listNumbers(language, r.amounts, phrase.Or, maxAmountsListed))
}

// placePiles returns where each pile lies, and how wide the names on their left are.
func (m *figure) placePiles(t *typist.Typist) (laid []laidPile, margin float64) {
	sizes := m.sizesAfter(nil)
	for i := range sizes {
		margin = max(margin, t.Width(scene.Text, m.pileName(i)))
		if m.rulesDiffer() {
			margin = max(margin, t.Width(scene.Small, m.sayRule(i)))
		}
	}
	margin += t.Em(nameGap)
	room := t.Room
	room.Width -= margin
	perRow := max(matchesPerRow(slices.Max(sizes), room), 1)
	if perRow < slices.Max(sizes) && m.pile.Value > largePile {
		perRow = longRow
	}
	var origin scene.Point
	for _, size := range sizes {
		pile := laidPile{perRow: perRow, origin: origin, length: stackedLength, pitch: stackedPitch}
		laid = append(laid, pile)
		origin = scene.At(0, pile.foot(max(size-1, 0)).Steps.Y-stackedPitch-pileGap)
	}
	return laid, margin
}

// layPiles draws the piles as some moves leave them, the last struck through, and returns their bottom left corner.
func (m *figure) layPiles(t *typist.Typist, moves []move) scene.Point {
	t.Detail = matchPitch
	t.DetailName = "the space for a match"
	laid, margin := m.placePiles(t)
	left := m.sizesAfter(moves)
	before := m.sizesAfter(moves[:max(len(moves)-1, 0)])
	var corner scene.Point
	for i, pile := range laid {
		size := m.sum.Piles[i].Size
		last := move{From: before[i], To: left[i]}
		for match := range size {
			part := pile.between(match, match)
			part.Name = scene.Name("match", len(t.Parts["match"])+1)
			drawMatch(t, part.Name, pile.foot(match), pile.length, fateOf(match, last))
			t.Mark("match", part)
		}
		if last.Take() > 0 {
			pile.strikeOut(t, last, len(moves))
		}
		corner = scene.At(0, pile.foot(max(size-1, 0)).Steps.Y).Add(scene.Fixed(-margin, 0))
		_, high := bounds(pile.origin, pile.foot(max(min(size, pile.perRow)-1, 0)), pile.length)
		t.MarkBox("pile", scene.Name("pile", i+1), scene.At(-headWidth/2, corner.Steps.Y), high)
		m.namePile(t, i, pile.origin.Add(scene.At(0, stackedLength/2)), margin)
	}
	return corner
}

// namePile writes a pile's name in the margin, level with a point, and its rule if the piles have different ones.
func (m *figure) namePile(t *typist.Typist, pile int, level scene.Point, margin float64) {
	if m.sum.Piles[pile].Size == 0 {
		t.Set("", scene.Small, m.declared.Language.Say(emptyPile), level, typist.Start)
	}
	name := scene.Name("pile", pile+1)
	at := level.Add(scene.Fixed(-margin, 0))
	if m.rulesDiffer() {
		t.Set("", scene.Small, m.sayRule(pile), at.Add(t.Ems(0, -ruleDrop/2)), typist.Start)
		at = at.Add(t.Ems(0, ruleDrop/2))
	}
	t.Set(name, scene.Text, m.pileName(pile), at, typist.Start)
}

func (m *figure) drawPiles(t *typist.Typist, _ nim.Analysis) (*scene.Scene, error) {
	m.layPiles(t, nil)
	t.Alt, t.Description = m.describePiles()
	return t.Finish("pile", "match"), nil
}

func (m *figure) drawWinningMove(t *typist.Typist, a nim.Analysis) (*scene.Scene, error) {
	corner := m.layPiles(t, a.Winning[:min(len(a.Winning), 1)])
	drawSentence(t, "result", scene.Text, m.verdict(a), corner.Add(t.Ems(0, -underMatches)))
	t.Alt, t.Description = m.describeWinningMove(a)
	return t.Finish("pile", "match", "taken", "result"), nil
}
