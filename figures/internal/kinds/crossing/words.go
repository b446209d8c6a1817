package crossing

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/internal/prose"
)

func (c *figure) groupInWords(group ferry.Group) string {
	var present []string
	for sort, name := range c.names() {
		switch {
		case group[sort] == 0:
		case c.puzzle.All[sort] == 1:
			present = append(present, spoken.Text(name))
		default:
			present = append(present, fmt.Sprintf("%d %s", group[sort], spoken.Text(name)))
		}
	}
	if present == nil {
		return "nobody"
	}
	return prose.List(present, "and")
}

func (c *figure) setting() string {
	if c.onBridge() {
		return fmt.Sprintf("A river with a bridge that bears %d, and one torch", c.boat.Value)
	}
	return fmt.Sprintf("A river with a boat for %d", c.boat.Value)
}

func (c *figure) describeProblem() string {
	return spoken.FirstThatFits(
		fmt.Sprintf("%s. The near bank has %s, and the far bank is empty.", c.setting(), c.groupInWords(c.puzzle.All)),
		c.setting()+". Everyone is on the near bank.",
	)
}

func (c *figure) crossingInWords(number int, now stage) string {
	way := "back"
	if now.BoatFar {
		way = "across"
	}
	words := fmt.Sprintf("Crossing %d takes %s %s", number, c.groupInWords(now.party), way)
	if c.times.Given {
		words += " in time " + naming.Numeral(now.took)
	}
	return words + "."
}

func (c *figure) describeStep(number int, now stage) (alt, description string) {
	brief := fmt.Sprintf("%s, after crossing %d.", c.setting(), number)
	rest := fmt.Sprintf("%s That leaves %s on the near bank.", c.crossingInWords(number, now), c.groupInWords(now.Near))
	alt = spoken.FirstThatFits(c.setting()+". "+rest, brief)
	if alt == brief {
		return alt, rest
	}
	return alt, ""
}

func (c *figure) describeSolution(r route) (alt, description string) {
	var sentences []string
	for i, now := range r[1:] {
		sentences = append(sentences, c.crossingInWords(i+1, now))
	}
	outcome := prose.Count(len(r)-1, "crossing")
	if c.times.Given {
		outcome += " and a time of " + naming.Numeral(r[len(r)-1].elapsed)
	}
	brief := fmt.Sprintf("%s, with a row for each crossing. Everyone gets across in %s.", c.setting(), outcome)
	full := fmt.Sprintf("%s, with a row for each crossing. It takes %s to get %s across.",
		c.setting(), outcome, c.groupInWords(c.puzzle.All))
	return spoken.FirstThatFits(full, brief), strings.Join(sentences, " ")
}
