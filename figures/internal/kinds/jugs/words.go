package jugs

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/kinds/jugs/internal/pouring"
	"bookfig/internal/prose"
)

func (j *figure) inWords(water pouring.State) string { return prose.List(j.numerals(water), "and") }

func (j *figure) setting() string {
	if j.puzzle.Jugs == 1 {
		return "An unmarked jug A, of size " + j.inWords(j.puzzle.Sizes)
	}
	var names []string
	for jug := range j.puzzle.Jugs {
		names = append(names, nameOf(jug))
	}
	return "Unmarked jugs " + prose.List(names, "and") + ", of sizes " + j.inWords(j.puzzle.Sizes)
}

func (j *figure) targetInWords() string {
	if j.puzzle.InAny {
		return j.targetNumerals()[0] + " in a jug"
	}
	return j.inWords(j.puzzle.Target) + " in the jugs"
}

func (j *figure) describeProblem() string {
	return fmt.Sprintf("%s, holding %s at the start. The aim is to have %s.", j.setting(), j.inWords(j.puzzle.Start), j.targetInWords())
}

func (j *figure) moveInWords(now stage) string {
	var deed string
	switch {
	case now.from == outside:
		deed = "fills jug " + nameOf(now.to)
	case now.to == outside:
		deed = "empties jug " + nameOf(now.from)
	default:
		deed = fmt.Sprintf("pours jug %s into jug %s", nameOf(now.from), nameOf(now.to))
	}
	return fmt.Sprintf("Move %d %s, which leaves %s.", now.number, deed, j.inWords(now.water))
}

func (j *figure) describeSolution(route []stage) (alt, description string) {
	var sentences []string
	for _, now := range route[1:] {
		sentences = append(sentences, j.moveInWords(now))
	}
	alt = fmt.Sprintf("%s, with a panel for the start and for each move. It takes %s to have %s.",
		j.setting(), prose.Count(len(route)-1, "move"), j.targetInWords())
	return alt, strings.Join(sentences, " ")
}
