// Package coins is the kind `coins`: the fewest weighings that find a fake coin, as a decision tree.
package coins

import (
	"slices"
	"sync"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/spec"
	solver "bookfig/solvers/coins"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "coins",
	Summary: "The fewest weighings that find a fake coin, as a decision tree.",
	New:     func() kind.Definition { return new(figure) },
}

// fakes is in the order of solver.Fake.
var fakes = []string{"lighter", "heavier", "either"}

// bulkOfACoin is how many cells of a board take as long to draw as one coin's share of the tree.
const bulkOfACoin = 20

// figure is some coins, one of them fake, and a balance.
type figure struct {
	declared *kind.Figure
	coins    spec.Field[int]
	fake     spec.Field[string]

	solved func() (*solver.Node, error)
}

// Declare reads the keys, and names the views, facts and anchors.
func (c *figure) Declare(f *kind.Figure) {
	c.declared = f
	c.coins = spec.Key(f.Keys, "coins", spec.Int(1, solver.MaxCoins), spec.Required, "How many coins there are. Just one is fake.")
	c.fake = spec.Key(f.Keys, "fake", spec.OneOf("sort of fake", fakes...), "lighter",
		"How the fake differs from a true coin. With either, the weighings must also tell which.")
	c.solved = sync.OnceValues(c.solve)
	f.Bulk = bulkOfACoin * c.coins.Value

	f.AddView("problem", "The coins and a balance.", c.drawProblem)
	f.AddView("solution",
		"The shortest decision tree of weighings: downwards, sideways if that is too wide, and as cases if neither fits.", c.drawSolution)
	f.AddView("cases", "The same weighings as a table, with equal cases given once.", c.drawCases)

	f.AddKnownFact("coins", "How many coins there are.", kind.Int(c.coins.Value))
	f.AddFact("weighings", kind.Cheap, "The fewest weighings that are sure to find the fake.",
		kind.From(c.solved, func(root *solver.Node) kind.Value { return kind.Int(root.Weighings()) }))

	f.AddAnchor("coin N", "In the problem, a coin. In a tree, the verdict that it is the fake; with either, add light or heavy.")
	f.AddAnchor("balance", "In the problem: the balance.")
	f.AddAnchor("weighing N", "A weighing. A tree's count level by level from the root; as cases, each has its number.")
	f.AddAnchor("branch N OUTCOME", "In a tree: what follows weighing N when the left pan is lighter, level or heavier.")
	f.AddAnchor("key", "The note that explains the signs.")
}

// Validate has nothing to do: any number of coins goes with any fake.
func (c *figure) Validate() error { return nil }

func (c *figure) either() bool { return c.fake.Value == "either" }

func (c *figure) solve() (*solver.Node, error) {
	puzzle := solver.Puzzle{Coins: c.coins.Value, Fake: solver.Fake(slices.Index(fakes, c.fake.Value))}
	root, err := kind.Checked(puzzle.Solve, puzzle.Check)
	if kind.IsImpossible(err) {
		return nil, c.coins.Pos.Errorf("no weighings can solve this: %w", err).Hintf("use 3 coins or more, or fake: lighter")
	}
	return root, err
}
