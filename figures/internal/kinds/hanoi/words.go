package hanoi

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/internal/prose"
)

// Alt text lists this much; the rest goes in the description.
const (
	maxDiscsInAlt = 24
	maxMovesInAlt = 15
)

func (h *figure) describeProblem() string {
	if h.discs.Value == 0 {
		return "The Tower of Hanoi with no discs: three empty pegs, A, B and C."
	}
	discs := prose.Count(h.discs.Value, "disc", "discs in order of size")
	return fmt.Sprintf("The Tower of Hanoi: three pegs, A, B and C. Peg A holds %s, and the others are empty.", discs)
}

func (h *figure) describeStep(step uint64, s state) (alt, description string) {
	discs := prose.Count(h.discs.Value, "disc")
	alt = fmt.Sprintf("The Tower of Hanoi with %s, after move %d, which takes %s.", discs, step, s.moveInWords())
	if h.discs.Value > maxDiscsInAlt {
		return alt, s.positionInWords()
	}
	return alt + " " + s.positionInWords(), ""
}

// describeSolution takes the state after each move.
func (h *figure) describeSolution(states []state) (alt, description string) {
	var brief, full []string
	for i, s := range states {
		brief = append(brief, pegNames[s.move.From]+" to "+pegNames[s.move.To])
		full = append(full, fmt.Sprintf("Move %d takes %s.", i+1, s.moveInWords()))
	}
	alt = fmt.Sprintf("The Tower of Hanoi with %s, carried from peg A to peg C in %s, with a panel for the start and for each move",
		prose.Count(h.discs.Value, "disc"), prose.Count(len(states), "move"))
	if len(states) <= maxMovesInAlt {
		alt += ": " + strings.Join(brief, ", ")
	}
	return alt + ".", strings.Join(full, " ")
}

func (s state) moveInWords() string {
	return fmt.Sprintf("disc %d from peg %s to peg %s", s.move.Disc+1, pegNames[s.move.From], pegNames[s.move.To])
}

func (s state) positionInWords() string {
	var on [len(pegNames)][]string
	for disc, peg := range s.position {
		on[peg] = append(on[peg], strconv.Itoa(disc+1))
	}
	var clauses []string
	for peg, discs := range on {
		if len(discs) == 0 {
			discs = []string{"none"}
		}
		clauses = append(clauses, fmt.Sprintf("peg %s holds %s", pegNames[peg], prose.List(discs, "and")))
	}
	return "Counting discs from the smallest, " + strings.Join(clauses, "; ") + "."
}
