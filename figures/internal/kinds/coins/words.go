package coins

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/phrase"
	"bookfig/internal/prose"
	solver "bookfig/solvers/coins"
)

// outcomesInWords is in the order of solver.Outcome.
var outcomesInWords = [...]string{"the left is lighter", "they balance", "the left is heavier"}

// fakeInWords says what is known of the fake.
func (c *figure) fakeInWords() string {
	if c.either() {
		return "may be lighter or heavier than a true coin"
	}
	return "is " + c.fake.Value + " than a true coin"
}

func (c *figure) describeProblem() string {
	return fmt.Sprintf("A balance with two empty pans, above %s. One is a fake, which looks the same but %s.",
		prose.Count(c.coins.Value, "coin"), c.fakeInWords())
}

func pansInWords(n *solver.Node) string {
	return listCoins(n.Left, shortRange, " to ") + " against " + listCoins(n.Right, shortRange, " to ")
}

func (c *figure) describeTree(root *solver.Node) (alt, description string) {
	if isVerdict(root) {
		return "A single coin, which must be the fake, so no weighing is needed.", ""
	}
	alt = fmt.Sprintf("A decision tree that finds the one fake among %d coins in %s. The fake %s. "+
		"The first weighing is of %s. Each branch is an outcome, and each leaf names the fake.",
		c.coins.Value, prose.Count(root.Weighings(), "weighing"), c.fakeInWords(), pansInWords(root))
	weighings := weighingsOf(root)
	var sentences []string
	for i, n := range weighings {
		var outcomes []string
		for outcome, next := range n.Next {
			if next == nil {
				continue
			}
			then := fmt.Sprintf("go to weighing %d", slices.Index(weighings, next)+1)
			if isVerdict(next) {
				coin, weight := verdict(next)
				then = fmt.Sprintf("coin %d is %s", coin, weight)
			}
			outcomes = append(outcomes, fmt.Sprintf("if %s, %s", outcomesInWords[outcome], then))
		}
		sentences = append(sentences, fmt.Sprintf("Weighing %d is %s: %s.", i+1, pansInWords(n), strings.Join(outcomes, "; ")))
	}
	return alt, strings.Join(sentences, " ")
}

func (c *figure) describeCases(root *solver.Node) (alt, description string) {
	rows := c.cases(root, phrase.Language{}) // Alt text is English, whatever is drawn.
	alt = fmt.Sprintf("A table that finds the one fake among %d coins in %s. The fake %s. "+
		"It has %s, each giving the suspects, how many go in each pan, and the case that follows each outcome. "+
		"The first weighing is of %d against %[5]d.",
		c.coins.Value, prose.Count(root.Weighings(), "weighing"), c.fakeInWords(), prose.Count(len(rows), "case"), len(root.Left))
	var sentences []string
	for i, row := range rows {
		var outcomes []string
		for outcome, next := range row.next {
			switch next {
			case impossible:
			case found:
				outcomes = append(outcomes, fmt.Sprintf("if %s, the fake is found", outcomesInWords[outcome]))
			default:
				outcomes = append(outcomes, fmt.Sprintf("if %s, go to case %d", outcomesInWords[outcome], next))
			}
		}
		sentences = append(sentences, fmt.Sprintf("Case %d, with %s suspects, weighs %s against %s: %s.",
			i+1, row.suspects, row.left, row.right, strings.Join(outcomes, "; ")))
	}
	if c.either() {
		sentences = append(sentences, lettersKey.English.Other)
	}
	return alt, strings.Join(sentences, " ")
}
