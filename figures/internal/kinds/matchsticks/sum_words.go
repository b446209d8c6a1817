package matchsticks

// This file has the alt text of a sum of games.

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/kinds/matchsticks/internal/nim"
	"bookfig/figures/internal/phrase"
	"bookfig/internal/prose"
)

// maxAltWords is the longest that alt text may grow by its details.
const maxAltWords = 90

func allInWords(numbers []int) string { return listNumbers(english, numbers, phrase.And, len(numbers)) }

// withDetails puts details in the alt text if they fit, and otherwise in the description.
func withDetails(summary string, details ...string) (alt, description string) {
	description = strings.Join(details, " ")
	if whole := strings.TrimSpace(summary + " " + description); len(strings.Fields(whole)) <= maxAltWords {
		return whole, ""
	}
	return summary, description
}

func (r rule) inWords() string {
	if r.isAny {
		return "any number"
	}
	return amountsInWords(r.amounts)
}

func (m *figure) pilesInWords() string {
	if !m.hasSeveralPiles() {
		return matchesInWords(m.pile.Value)
	}
	return "piles of " + allInWords(m.sizesAfter(nil)) + " matches"
}

func (m *figure) rulesOfSumInWords() string {
	takes := m.ruleOf(0).inWords() + " from one pile"
	if m.rulesDiffer() {
		var each []string
		for pile := range m.sum.Piles {
			each = append(each, fmt.Sprintf("%s from pile %d", m.ruleOf(pile).inWords(), pile+1))
		}
		takes = strings.Join(each, ", or ")
	}
	return fmt.Sprintf("Players take turns to remove %s, and whoever makes the last move %s.", takes, m.last.Value)
}

func (m *figure) describePiles() (alt, description string) {
	return withDetails("A game with "+m.pilesInWords()+", laid out one under another.", m.rulesOfSumInWords())
}

func takingInWords(made move) string {
	return fmt.Sprintf("%d from pile %d, leaving %d", made.Take(), made.Pile+1, made.To)
}

// verdictInWords names at most the first winning move.
func verdictInWords(a nim.Analysis) string {
	if len(a.Winning) == 0 {
		return fmt.Sprintf("The %s player wins.", ordinals[winnerOfSum(a)])
	}
	return "The first player wins by taking " + takingInWords(a.Winning[0]) + "."
}

func (m *figure) otherWinsInWords(a nim.Analysis) (sentences []string) {
	for i, win := range m.winsShown(a) {
		if i > 0 {
			sentences = append(sentences, "Taking "+takingInWords(win)+", wins too.")
		}
	}
	return sentences
}

func (m *figure) describeWinningMove(a nim.Analysis) (alt, description string) {
	summary := "A game with " + m.pilesInWords() + ". " + verdictInWords(a)
	if len(a.Winning) > 0 {
		summary += " That move is struck through."
	}
	return withDetails(summary, append(m.otherWinsInWords(a), m.rulesOfSumInWords())...)
}

func (m *figure) describeMexNumbers(a nim.Analysis) (alt, description string) {
	summary := fmt.Sprintf("A table of the mex numbers of the positions 0 to %d of a matchstick game. %s", m.pile.Value, m.rulesInWords())
	return withDetails(summary, "The numbers are "+allInWords(a.Mex[0])+".")
}

func (m *figure) describeGrundy(a nim.Analysis) (alt, description string) {
	summary := fmt.Sprintf("A table adds in binary, without carrying, the mex numbers of %s. The nim-sum is %d. %s",
		m.pilesInWords(), a.Sum, verdictInWords(a))
	details := append(m.otherWinsInWords(a), m.rulesOfSumInWords(), "The piles' mex numbers are "+allInWords(mexOfPiles(a))+".")
	for _, piles := range m.pilesByRule() {
		details = append(details,
			fmt.Sprintf("Taking %s, the numbers from 0 are %s.", m.ruleOf(piles[0]).inWords(), allInWords(longestMex(a, piles))))
	}
	return withDetails(summary, details...)
}

func (m *figure) describePlayOfSum(moves []move) (alt, description string) {
	return withDetails(fmt.Sprintf("A game from %s, one row for each move. The %s player wins after %s.",
		m.pilesInWords(), ordinals[m.gameWinner(len(moves))], prose.Count(len(moves), "move")), m.movesInWords(moves)...)
}
