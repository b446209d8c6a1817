package matchsticks

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/phrase"
	"bookfig/internal/prose"
	solver "bookfig/solvers/matchsticks"
)

// The most numbers of each sort that are listed in full.
const (
	maxAmountsListed = 8
	maxLosingListed  = 12
	maxTakesListed   = 24
)

// maxStrategyWords is the longest strategy that fits in the alt text.
const maxStrategyWords = 70

// english is the language of messages and alt text, whatever is drawn.
var english phrase.Language

var ordinals = [...]string{"first", "second"}

func matchesInWords(n int) string { return prose.Count(n, "match", "matches") }

// isLongRun reports whether ascending numbers are better told by their ends.
func isLongRun(numbers []int) bool {
	n := len(numbers)
	return n > 3 && numbers[n-1]-numbers[0] == n-1
}

// amountsInWords lists ascending numbers as alternatives.
func amountsInWords(numbers []int) string {
	if isLongRun(numbers) {
		return fmt.Sprintf("%d to %d", numbers[0], numbers[len(numbers)-1])
	}
	return listNumbers(english, numbers, phrase.Or, maxAmountsListed)
}

// listNumbers lists up to most numbers, and otherwise the first few and the last.
func listNumbers(language phrase.Language, numbers []int, beforeLast phrase.Phrase, most int) string {
	if len(numbers) > most {
		numbers = slices.Concat(numbers[:most-2], numbers[len(numbers)-1:])
		beforeLast = phrase.UpTo
	}
	words := make([]string, len(numbers))
	for i, n := range numbers {
		words[i] = strconv.Itoa(n)
	}
	return language.List(words, beforeLast)
}

func (m *figure) rulesInWords() string {
	return fmt.Sprintf("Players take turns to remove %s, and whoever makes the last move %s.",
		m.ruleOf(0).inWords(), m.last.Value)
}

func (m *figure) describePile() string {
	switch n := m.pile.Value; {
	case n == 0:
		return "An empty pile, with no matches. " + m.rulesInWords()
	case n > groupSize:
		return fmt.Sprintf("A pile of %d matches, laid out in groups of five. %s", n, m.rulesInWords())
	default:
		return fmt.Sprintf("A pile of %s. %s", matchesInWords(n), m.rulesInWords())
	}
}

func (m *figure) describePositions(t *solver.Table, moves []move) (alt, description string) {
	losing := losingPiles(t)
	shaded := "None is losing."
	if len(losing) > 0 {
		shaded = fmt.Sprintf("Losing positions are shaded: %s.", listNumbers(english, losing, phrase.And, maxLosingListed))
	}
	if len(moves) > 0 {
		shaded += " Arrows show the winning moves, each ending at a losing position."
	}
	alt = fmt.Sprintf("The positions 0 to %d of a matchstick game. %s %s The %s player wins from %d.",
		m.pile.Value, m.rulesInWords(), shaded, ordinals[m.winner(t)], m.pile.Value)
	if len(moves) == 0 {
		return alt, ""
	}
	words := make([]string, len(moves))
	for i, made := range moves {
		words[i] = fmt.Sprintf("%d to %d", made.From, made.To)
	}
	allLosing := listNumbers(english, losing, phrase.And, len(losing))
	return alt, fmt.Sprintf("Losing positions: %s. Arrows: %s.", allLosing, strings.Join(words, ", "))
}

func (m *figure) describePlay(moves []move) (alt, description string) {
	winner := ordinals[m.gameWinner(len(moves))]
	pile := matchesInWords(m.pile.Value)
	if len(moves) == 0 {
		return fmt.Sprintf("A game with %s. The first player cannot move, so the %s player wins.", pile, winner), ""
	}
	takes := make([]int, len(moves))
	for i, made := range moves {
		takes[i] = made.Take()
	}
	alt = fmt.Sprintf("A game from %s, one row for each move. The players take in turn %s. The %s player wins after %s.",
		pile, listNumbers(english, takes, phrase.And, maxTakesListed), winner, prose.Count(len(moves), "move"))
	return alt, strings.Join(m.movesInWords(moves), " ")
}

func (m *figure) moveInWords(made move, index int) string {
	if m.hasSeveralPiles() {
		return fmt.Sprintf("The %s player takes %s.", ordinals[index%2], takingInWords(made))
	}
	return fmt.Sprintf("The %s player takes %d, leaving %d.", ordinals[index%2], made.Take(), made.To)
}

func (m *figure) movesInWords(moves []move) (sentences []string) {
	for i, made := range moves {
		sentences = append(sentences, m.moveInWords(made, i))
	}
	return sentences
}

func (m *figure) describeMove(moves []move, step int) (alt, change string) {
	change = m.moveInWords(moves[step-1], step-1)
	if step == len(moves) {
		change += fmt.Sprintf(" No move is left, and the %s player wins.", ordinals[m.gameWinner(len(moves))])
	}
	alt = fmt.Sprintf("Move %d of a game from %s. %s Matches that have gone are in outline, and this move's are struck through.",
		step, m.pilesInWords(), change)
	return alt, change
}

func (m *figure) describeStrategy(winner int, situations []situation) (alt, description string) {
	var sentences []string
	for _, s := range situations {
		answers := make([]string, len(s.replies))
		for i, reply := range s.replies {
			answers[i] = fmt.Sprintf("%d with %d", m.rules.Takes[i], reply)
			if reply == 0 {
				answers[i] = fmt.Sprintf("%d by having no move left", m.rules.Takes[i])
			}
		}
		piles := listNumbers(english, s.piles, phrase.Or, maxPilesNamed)
		sentences = append(sentences, fmt.Sprintf("From %s, answer %s.", piles, prose.List(answers, "and")))
	}
	alt = fmt.Sprintf("The %s player's winning strategy from %s: a reply to each move from a losing position.",
		ordinals[winner], matchesInWords(m.pile.Value))
	description = strings.Join(sentences, " ")
	if len(strings.Fields(description)) <= maxStrategyWords {
		return alt + " " + description, ""
	}
	return alt, description
}
