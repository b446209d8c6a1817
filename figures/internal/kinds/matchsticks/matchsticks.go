// Package matchsticks is the kind `matchsticks`. Two players take matches from a pile: who wins, and how.
package matchsticks

import (
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	solver "bookfig/solvers/matchsticks"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "matchsticks",
	Summary: "Two players take matches from a pile: who wins, and how.",
	New:     func() kind.Definition { return new(figure) },
}

const maxMatchesDrawn = 1000

// figure is two players who take matches from a pile.
type figure struct {
	figure       *kind.Figure
	pile         spec.Field[int]
	take, play   spec.Field[[]spec.Field[int]]
	last, arrows spec.Field[string]
	players      spec.Field[[2]diag.Text]

	rules  solver.Game
	solved func() (*solver.Table, error)
}

func (m *figure) Declare(f *kind.Figure) {
	m.figure = f
	amounts := spec.ListOf(spec.Int(1, solver.MaxPile), solver.MaxPile)
	m.pile = spec.Telltale(f.Keys, "pile", spec.Int(0, solver.MaxPile), spec.Required, "How many matches there are at the start. Up to 1,000 can be drawn.")
	m.take = spec.Key(f.Keys, "take", amounts, spec.Required, "The amounts that a move may take: 1..4, or [1, 3, 4].")
	m.last = spec.Key(f.Keys, "last", spec.OneOf("rule", "wins", "loses"), "wins", "With wins, a player who cannot move loses; with loses, that player wins.")
	m.play = spec.Key(f.Keys, "play", amounts, "", "The takes of one game. Best play goes on from where they stop: the smallest winning amount, or else the smallest legal one.")
	m.arrows = spec.Key(f.Keys, "arrows", spec.OneOf("choice of arrows", "best", "all"), "best", "Which winning moves the solution shows: the smallest from each position, or all.")
	m.players = spec.Key(f.Keys, "players", spec.Pair(spec.Text(), "[first name, second name]"), "[First player, Second player]", "What the players are called.")
	m.solved = sync.OnceValues(m.solve)
	f.Bulk = m.pile.Value
	f.ShownIn = map[string]string{"play": "play"}

	f.AddView("problem", "The pile, in groups of five.", m.view(m.drawPile))
	f.AddView("solution", "The positions from 0 to the pile, the losing ones shaded, with winning moves as arrows. A dashed position is repeated from an earlier row.", m.view(m.drawPositions))
	f.AddView("play", "One game, a row for each move.", m.view(m.drawPlay))
	f.AddView("strategy", "The winner's reply to each move from a losing position.", m.view(m.drawStrategy))

	// Long lists and long periods wait until they are asked for.
	longList := kind.Cost(m.pile.Value > maxMatchesDrawn)
	longPeriod := kind.Cost(slices.ContainsFunc(m.take.Value, func(take spec.Field[int]) bool { return take.Value > maxMatchesDrawn }))
	f.AddFact("pile", kind.Cheap, "How many matches there are at the start.", func() (kind.Value, error) { return kind.Int(m.pile.Value), nil })
	f.AddFact("winner", kind.Cheap, "Who wins with best play: first or second.", m.fact(func(t *solver.Table) kind.Value {
		return kind.Word(ordinals[m.winner(t)])
	}))
	f.AddFact("losing", longList, "The positions, from 0 to the pile, at which the player to move loses.", m.fact(func(t *solver.Table) kind.Value {
		return kind.List(matchLosing(t), kind.Int)
	}))
	f.AddFact("moves", kind.Cheap, "The takes that win from the pile.", m.fact(func(t *solver.Table) kind.Value { return kind.List(t.Winning(m.pile.Value), kind.Int) }))
	f.AddFact("period", longPeriod, "The least period with which the losing positions repeat in the end, whatever the pile.", func() (kind.Value, error) {
		p, err := m.period(m.rules)
		return kind.Int(p.Length), err
	})

	f.AddAnchor("match N", "In the problem: a match, counted row by row.")
	f.AddAnchor("group N", "In the problem: a group of five.")
	f.AddAnchor("position N", "In the solution: the position with N matches left.")
	f.AddAnchor("move A B", "In the solution: the arrow from position A to position B.")
	f.AddAnchor("row N", "In play and strategy: the matches of a move, counted from the top.")
	f.AddAnchor("taken N", "In play and strategy: the matches that the move of row N takes.")
	f.AddAnchor("reply N", "In strategy: the matches that the reply of row N takes.")
	f.AddAnchor("result", "In play: the line that says who wins.")
}

func (m *figure) Validate() error {
	if len(m.take.Value) == 0 {
		return m.take.Pos.Errorf("take lists no amounts").Hintf("write it like take: 1..4, or take: [1, 3, 4]")
	}
	takes := spec.Values(m.take.Value)
	slices.Sort(takes)
	m.rules = solver.Game{Takes: slices.Compact(takes), LastLoses: m.last.Value == "loses"}
	left := m.pile.Value
	for i, move := range m.play.Value {
		legal := m.rules.Legal(left)
		if _, ok := slices.BinarySearch(legal, move.Value); ok {
			left -= move.Value
			continue
		}
		switch {
		case len(legal) == 0:
			return move.Pos.Errorf("move %d is illegal: the game is over, with %s left", i+1, matchCount(left)).Hintf("remove this move and those after it")
		case move.Value > left:
			return move.Pos.Errorf("move %d is illegal: it takes %d, with only %s left", i+1, move.Value, matchCount(left)).Hintf("take %s", matchAmounts(legal))
		}
		return move.Pos.Errorf("move %d is illegal: the rules do not allow taking %d", i+1, move.Value).Hintf("take %s", matchAmounts(legal))
	}
	return nil
}

func (m *figure) solve() (*solver.Table, error) {
	budget := m.figure.Budget()
	t, err := m.rules.Solve(m.pile.Value, budget)
	if err != nil {
		return nil, err
	}
	return t, t.Check(budget)
}

func (m *figure) period(g solver.Game) (solver.Period, error) {
	budget := m.figure.Budget()
	p, err := g.Period(budget)
	if err != nil {
		return p, err
	}
	return p, g.CheckPeriod(p, budget)
}

func (m *figure) fact(value func(*solver.Table) kind.Value) func() (kind.Value, error) {
	return func() (kind.Value, error) {
		t, err := m.solved()
		if err != nil {
			return kind.Value{}, err
		}
		return value(t), nil
	}
}

func (m *figure) view(draw func(*typist.Typist, *solver.Table) (*scene.Scene, error)) func(scene.Room) (*scene.Scene, error) {
	return func(room scene.Room) (*scene.Scene, error) {
		if m.pile.Value > maxMatchesDrawn {
			return nil, m.pile.Pos.Errorf("a pile of %d is too large to draw: the limit is %d", m.pile.Value, maxMatchesDrawn).
				Hintf("draw a smaller pile; `bookfig facts` still answers for this one")
		}
		t, err := m.solved()
		if err != nil {
			return nil, err
		}
		return draw(typist.New(room), t)
	}
}

// winner returns the index of the player who wins with best play.
func (m *figure) winner(t *solver.Table) int {
	if t.Losing[m.pile.Value] {
		return 1
	}
	return 0
}

// says returns a sentence about a player.
func (m *figure) says(player int, rest string) diag.Text {
	name := m.players.Value[player%2]
	if !m.players.Given {
		name.Pos = diag.Pos{}
	}
	return diag.Text{Value: name.Value + " " + rest, Pos: name.Pos}
}

func matchLosing(t *solver.Table) []int {
	var piles []int
	for pile, losing := range t.Losing {
		if losing {
			piles = append(piles, pile)
		}
	}
	return piles
}
