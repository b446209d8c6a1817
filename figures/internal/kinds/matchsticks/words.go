package matchsticks

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/internal/prose"
	solver "bookfig/solvers/matchsticks"
)

var ordinals = [...]string{"first", "second"}

func matchCount(n int) string { return prose.Count(n, "match", "matches") }

// matchAmounts lists ascending numbers as alternatives.
func matchAmounts(numbers []int) string {
	if n := len(numbers); n > 3 && numbers[n-1]-numbers[0] == n-1 {
		return fmt.Sprintf("%d to %d", numbers[0], numbers[n-1])
	}
	return list(numbers, "or", 8)
}

// list lists up to most numbers, and otherwise the first few and the last.
func list(numbers []int, conjunction string, most int) string {
	var words []string
	for _, n := range numbers[:min(len(numbers), most)] {
		words = append(words, strconv.Itoa(n))
	}
	if len(numbers) > most {
		return fmt.Sprintf("%s, …, %d", strings.Join(words[:most-2], ", "), numbers[len(numbers)-1])
	}
	return prose.List(words, conjunction)
}

func (m *figure) rulesInWords() string {
	return fmt.Sprintf("Players take turns to remove %s, and whoever makes the last move %s.", matchAmounts(m.rules.Takes), m.last.Value)
}

func (m *figure) describePile() string {
	switch n := m.pile.Value; {
	case n == 0:
		return "An empty pile, with no matches. " + m.rulesInWords()
	case n > group:
		return fmt.Sprintf("A pile of %d matches, laid out in groups of five. %s", n, m.rulesInWords())
	default:
		return fmt.Sprintf("A pile of %s. %s", matchCount(n), m.rulesInWords())
	}
}

func (m *figure) describePositions(t *solver.Table, moves []matchMove) (alt, description string) {
	losing := matchLosing(t)
	shaded := "None is losing."
	if len(losing) > 0 {
		shaded = fmt.Sprintf("Losing positions are shaded: %s.", list(losing, "and", 12))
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
	for i, move := range moves {
		words[i] = fmt.Sprintf("%d to %d", move.from, move.to)
	}
	return alt, fmt.Sprintf("Losing positions: %s. Arrows: %s.", list(losing, "and", len(losing)), strings.Join(words, ", "))
}

func (m *figure) describePlay(moves []matchMove) (alt, description string) {
	winner := ordinals[m.gameWinner(moves)]
	if len(moves) == 0 {
		return fmt.Sprintf("A game with %s. The first player cannot move, so the %s player wins.", matchCount(m.pile.Value), winner), ""
	}
	takes := make([]int, len(moves))
	sentences := make([]string, len(moves))
	for i, move := range moves {
		takes[i] = move.from - move.to
		sentences[i] = fmt.Sprintf("The %s player takes %d, leaving %d.", ordinals[i%2], takes[i], move.to)
	}
	return fmt.Sprintf("A game from %s, one row for each move. The players take in turn %s. The %s player wins after %s.",
		matchCount(m.pile.Value), list(takes, "and", 24), winner, prose.Count(len(moves), "move")), strings.Join(sentences, " ")
}

func (m *figure) describeStrategy(winner int, cases []matchCase) (alt, description string) {
	var sentences []string
	for _, c := range cases {
		answers := make([]string, len(c.replies))
		for i, reply := range c.replies {
			answers[i] = fmt.Sprintf("%d with %d", m.rules.Takes[i], reply)
			if reply == 0 {
				answers[i] = fmt.Sprintf("%d by having no move left", m.rules.Takes[i])
			}
		}
		sentences = append(sentences, fmt.Sprintf("From %s, answer %s.", list(c.piles, "or", 6), prose.List(answers, "and")))
	}
	alt = fmt.Sprintf("The %s player's winning strategy from %s: a reply to each move from a losing position.", ordinals[winner], matchCount(m.pile.Value))
	description = strings.Join(sentences, " ")
	if len(strings.Fields(description)) <= 70 {
		return alt + " " + description, ""
	}
	return alt, description
}
