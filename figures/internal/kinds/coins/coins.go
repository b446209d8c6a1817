// Package coins is the kind `coins`. The fewest weighings that find a fake coin, as a decision tree.
package coins

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
	solver "bookfig/solvers/coins"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "coins",
	Summary: "The fewest weighings that find a fake coin, as a decision tree.",
	New:     func() kind.Definition { return new(figure) },
}

// coinFakes is in the order of coins.Fake, and coinSigns in that of coins.Outcome.
var (
	fakes = []string{"lighter", "heavier", "either"}
	signs = [...]string{"$<$", "$=$", "$>$"}
)

// figure is some coins, one of them fake, and a balance.
type figure struct {
	coins spec.Field[int]
	fake  spec.Field[string]

	solved func() (*solver.Node, error)
}

func (c *figure) Declare(f *kind.Figure) {
	c.coins = spec.Key(f.Keys, "coins", spec.Int(1, solver.MaxCoins), spec.Required, "How many coins there are. Just one is fake.")
	c.fake = spec.Key(f.Keys, "fake", spec.OneOf("sort of fake", fakes...), "lighter", "How the fake differs from a true coin. With either, the weighings must also tell which.")
	c.solved = sync.OnceValues(c.solve)
	f.Bulk = 20 * c.coins.Value

	f.AddView("problem", "The coins and a balance.", c.drawProblem)
	f.AddView("solution", "The shortest decision tree of weighings: downwards, sideways if that is too wide, and as cases if neither fits.", c.drawSolution)
	f.AddView("cases", "The same weighings as a table, with equal cases given once.", c.drawCases)

	f.AddFact("coins", kind.Cheap, "How many coins there are.", func() (kind.Value, error) { return kind.Int(c.coins.Value), nil })
	f.AddFact("weighings", kind.Cheap, "The fewest weighings that are sure to find the fake.", func() (kind.Value, error) {
		tree, err := c.solved()
		if err != nil {
			return kind.Value{}, err
		}
		return kind.Int(tree.Weighings()), nil
	})

	f.AddAnchor("coin N", "In the problem, a coin. In a tree, the verdict that it is the fake; with either, add light or heavy.")
	f.AddAnchor("balance", "In the problem: the balance.")
	f.AddAnchor("weighing N", "A weighing. A tree's count level by level from the root; as cases, each has its number.")
	f.AddAnchor("branch N OUTCOME", "In a tree: what follows weighing N when the left pan is lighter, level or heavier.")
	f.AddAnchor("key", "The note that explains the signs.")
}

func (c *figure) Validate() error { return nil }

func (c *figure) either() bool { return c.fake.Value == "either" }

func (c *figure) solve() (*solver.Node, error) {
	puzzle := solver.Puzzle{Coins: c.coins.Value, Fake: solver.Fake(slices.Index(fakes, c.fake.Value))}
	tree, err := puzzle.Solve()
	if err != nil {
		return nil, c.coins.Pos.Errorf("no weighings can solve this: %w", err).Hintf("use 3 coins or more, or fake: lighter")
	}
	return tree, puzzle.Check(tree)
}

// fakeInWords says what is known of the fake.
func (c *figure) fakeInWords() string {
	if c.either() {
		return "may be lighter or heavier than a true coin"
	}
	return "is " + c.fake.Value + " than a true coin"
}

// writeKey explains the signs, below a point.
func (c *figure) writeKey(t *typist.Typist, topLeft scene.Point, lines ...string) {
	text := strings.Join(append([]string{"Each box shows the left pan and the right.", "Left pan: $<$ lighter, $=$ level, $>$ heavier."}, lines...), "\n")
	t.Paragraph("key", scene.Small, diag.Text{Value: text}, topLeft)
	size := t.Room.Measure(text, scene.Small)
	t.MarkBox("key", "key", topLeft.Sub(scene.Fixed(0, size.Y)), topLeft.Add(scene.Fixed(min(size.X, t.Room.Width), 0)))
}

// verdict returns the fake at a leaf, and whether it is light or heavy.
func verdict(leaf *solver.Node) (coin int, weight string) {
	if len(leaf.Light) > 0 {
		return leaf.Light[0], "light"
	}
	return leaf.Heavy[0], "heavy"
}

// coinList writes ascending coins, and as a range any run of at least shortestRange.
func coinList(list []int, shortestRange int, dash string) string {
	var words []string
	for len(list) > 0 {
		run := 1
		for run < len(list) && list[run] == list[0]+run {
			run++
		}
		if run < shortestRange {
			words = append(words, strconv.Itoa(list[0]))
			list = list[1:]
		} else {
			words = append(words, fmt.Sprintf("%d%s%d", list[0], dash, list[run-1]))
			list = list[run:]
		}
	}
	return strings.Join(words, ", ")
}

// coinWeighings lists a tree's weighings level by level.
func coinWeighings(tree *solver.Node) []*solver.Node {
	var all []*solver.Node
	for queue := []*solver.Node{tree}; len(queue) > 0; queue = queue[1:] {
		if n := queue[0]; n != nil && len(n.Left) > 0 {
			all = append(all, n)
			queue = append(queue, n.Next[:]...)
		}
	}
	return all
}

func (c *figure) describeTree(tree *solver.Node) (alt, description string) {
	if len(tree.Left) == 0 {
		return "A single coin, which must be the fake, so no weighing is needed.", ""
	}
	pans := func(n *solver.Node) string {
		return coinList(n.Left, 3, " to ") + " against " + coinList(n.Right, 3, " to ")
	}
	alt = fmt.Sprintf("A decision tree that finds the one fake among %d coins in %s. The fake %s. The first weighing is of %s. Each branch is an outcome, and each leaf names the fake.",
		c.coins.Value, prose.Count(tree.Weighings(), "weighing"), c.fakeInWords(), pans(tree))
	weighings := coinWeighings(tree)
	var sentences []string
	for i, n := range weighings {
		var outcomes []string
		for outcome, next := range n.Next {
			if next == nil {
				continue
			}
			then := fmt.Sprintf("go to weighing %d", slices.Index(weighings, next)+1)
			if len(next.Left) == 0 {
				coin, weight := verdict(next)
				then = fmt.Sprintf("coin %d is %s", coin, weight)
			}
			outcomes = append(outcomes, fmt.Sprintf("if %s, %s", coinOutcomes[outcome], then))
		}
		sentences = append(sentences, fmt.Sprintf("Weighing %d is %s: %s.", i+1, pans(n), strings.Join(outcomes, "; ")))
	}
	return alt, strings.Join(sentences, " ")
}

var coinOutcomes = [...]string{"the left is lighter", "they balance", "the left is heavier"}
