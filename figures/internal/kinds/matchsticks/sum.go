package matchsticks

// This file has the answers for a sum of games, and its sentences.

import (
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/kinds/matchsticks/internal/nim"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
)

func (m *figure) analyse() (nim.Analysis, error) {
	if err := m.checkMexDecides(); err != nil {
		return nim.Analysis{}, err
	}
	return kind.Checked(
		func() (nim.Analysis, error) { return nim.Solve(m.sum, m.declared.Budget()) },
		func(a nim.Analysis) error { return nim.Check(m.sum, a) },
	)
}

func (m *figure) refuseStrategy(*typist.Typist, nim.Analysis) (*scene.Scene, error) {
	return nil, m.declared.View.Pos.Errorf("the view strategy is for a single pile").
		Hintf("use view: grundy, which shows how to win with several")
}

func (m *figure) sizesAfter(moves []move) []int {
	sizes := make([]int, len(m.sum.Piles))
	for i, pile := range m.sum.Piles {
		sizes[i] = pile.Size
	}
	for _, made := range moves {
		sizes[made.Pile] = made.To
	}
	return sizes
}

// mexOfPiles returns the mex number of each whole pile.
func mexOfPiles(a nim.Analysis) []int {
	numbers := make([]int, len(a.Mex))
	for i, mex := range a.Mex {
		numbers[i] = mex[len(mex)-1]
	}
	return numbers
}

func winnerOfSum(a nim.Analysis) int {
	if a.FirstWins {
		return firstPlayer
	}
	return secondPlayer
}

// winsShown returns the first winning move, if any, or all if the author asks.
func (m *figure) winsShown(a nim.Analysis) []move {
	if m.arrows.Value == "best" {
		return a.Winning[:min(len(a.Winning), 1)]
	}
	return a.Winning
}

// verdict says who wins with best play, and how.
func (m *figure) verdict(a nim.Analysis) diag.Text {
	language := m.declared.Language
	var ways []string
	for _, win := range m.winsShown(a) {
		ways = append(ways, language.Say(amountFromPile, strconv.Itoa(win.Take()), strconv.Itoa(win.Pile+1)))
	}
	switch {
	case len(ways) > 0:
		return m.sayOf(firstPlayer, winsByTaking, language.List(ways, phrase.Or))
	case a.FirstWins:
		return m.sayOf(firstPlayer, winnerIsStuck)
	}
	return m.sayOf(secondPlayer, winsRegardless)
}
