// Package matchsticks is the kind `matchsticks`: two players take matches from a pile: who wins, and how.
package matchsticks

import (
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/phrase"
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

const (
	firstPlayer = iota
	secondPlayer
)

// move goes from one pile to a smaller.
type move struct{ from, to int }

func (m move) take() int { return m.from - m.to }

// figure is two players who take matches from a pile.
type figure struct {
	declared     *kind.Figure
	pile         spec.Field[int]
	take, play   spec.Field[[]spec.Field[int]]
	last, arrows spec.Field[string]
	players      spec.Field[[2]diag.Text]

	rules  solver.Game
	solved func() (*solver.Table, error)
}

// Declare reads the keys, and names the views, facts and anchors.
func (m *figure) Declare(f *kind.Figure) {
	m.declared = f
	amounts := spec.ListOf(spec.Int(1, solver.MaxPile), solver.MaxPile)
	m.pile = spec.Telltale(f.Keys, "pile", spec.Int(0, solver.MaxPile), spec.Required,
		"How many matches there are at the start. Up to 1,000 can be drawn.")
	m.take = spec.Key(f.Keys, "take", amounts, spec.Required, "The amounts that a move may take: 1..4, or [1, 3, 4].")
	m.last = spec.Key(f.Keys, "last", spec.OneOf("rule", "wins", "loses"), "wins",
		"With wins, a player who cannot move loses; with loses, that player wins.")
	m.play = spec.Key(f.Keys, "play", amounts, "",
		"The takes of one game. Best play goes on from where they stop: the smallest winning amount, or else the smallest legal one.")
	m.arrows = spec.Key(f.Keys, "arrows", spec.OneOf("choice of arrows", "best", "all"), "best",
		"Which winning moves the solution shows: the smallest from each position, or all.")
	m.players = spec.Key(f.Keys, "players", spec.Pair(spec.Text(), "[first name, second name]"), "[First player, Second player]",
		"What the players are called.")
	m.solved = sync.OnceValues(m.solve)
	f.Bulk = m.pile.Value
	f.ShownIn = map[string]string{"play": "play"}

	f.AddView("problem", "The pile, in groups of five.", m.view(m.drawPile))
	f.AddView("solution", "The positions from 0 to the pile, the losing ones shaded, with winning moves as arrows. "+
		"A dashed position is repeated from an earlier row.", m.view(m.drawPositions))
	f.AddView("play", "One game, a row for each move.", m.view(m.drawPlay))
	f.AddView("strategy", "The winner's reply to each move from a losing position.", m.view(m.drawStrategy))
	f.AddSteps("a move of the game that the view play shows, struck out of the pile", m.process, "solution", "play")

	m.declareFacts(f)

	f.AddAnchor("match N", "In the problem and in steps: a match, counted row by row.")
	f.AddAnchor("group N", "In the problem and in steps: a group of five.")
	f.AddAnchor("position N", "In the solution: the position with N matches left.")
	f.AddAnchor("move A B", "In the solution: the arrow from position A to position B.")
	f.AddAnchor("row N", "In play and strategy: the matches of a move, counted from the top.")
	f.AddAnchor("taken N", "In play and strategy: the matches that the move of row N takes. In step N: those that it takes.")
	f.AddAnchor("reply N", "In strategy: the matches that the reply of row N takes.")
	f.AddAnchor("result", "In play: the line that says who wins.")
}

func (m *figure) declareFacts(f *kind.Figure) {
	// Long lists and long periods wait until they are asked for.
	longList := kind.Cost(m.pile.Value > maxMatchesDrawn)
	isLarge := func(take spec.Field[int]) bool { return take.Value > maxMatchesDrawn }
	longPeriod := kind.Cost(slices.ContainsFunc(m.take.Value, isLarge))
	period := func() (solver.Period, error) { return m.period(m.rules) }

	f.AddKnownFact("pile", "How many matches there are at the start.", kind.Int(m.pile.Value))
	f.AddFact("winner", kind.Cheap, "Who wins with best play: first or second.",
		kind.From(m.solved, func(t *solver.Table) kind.Value { return kind.Word(ordinals[m.winner(t)]) }))
	f.AddFact("losing", longList, "The positions, from 0 to the pile, at which the player to move loses.",
		kind.From(m.solved, func(t *solver.Table) kind.Value { return kind.List(losingPiles(t), kind.Int) }))
	f.AddFact("moves", kind.Cheap, "The takes that win from the pile.",
		kind.From(m.solved, func(t *solver.Table) kind.Value { return kind.List(t.Winning(m.pile.Value), kind.Int) }))
	f.AddFact("period", longPeriod, "The least period with which the losing positions repeat in the end, whatever the pile.",
		kind.From(period, func(p solver.Period) kind.Value { return kind.Int(p.Length) }))
}

// Validate settles the rules, and holds the author's moves to them.
func (m *figure) Validate() error {
	if len(m.take.Value) == 0 {
		return m.take.Pos.Errorf("take lists no amounts").Hintf("write it like take: 1..4, or take: [1, 3, 4]")
	}
	takes := spec.Values(m.take.Value)
	slices.Sort(takes)
	m.rules = solver.Game{Takes: slices.Compact(takes), LastLoses: m.last.Value == "loses"}
	left := m.pile.Value
	for i, take := range m.play.Value {
		if err := m.checkLegal(i+1, take, left); err != nil {
			return err
		}
		left -= take.Value
	}
	return nil
}

func (m *figure) checkLegal(number int, take spec.Field[int], left int) error {
	legal := m.rules.Legal(left)
	_, allowed := slices.BinarySearch(legal, take.Value)
	switch {
	case allowed:
		return nil
	case len(legal) == 0:
		return take.Pos.Errorf("move %d is illegal: the game is over, with %s left", number, matchesInWords(left)).
			Hintf("remove this move and those after it")
	case take.Value > left:
		return take.Pos.Errorf("move %d is illegal: it takes %d, with only %s left", number, take.Value, matchesInWords(left)).
			Hintf("take %s", amountsInWords(legal))
	}
	return take.Pos.Errorf("move %d is illegal: the rules do not allow taking %d", number, take.Value).
		Hintf("take %s", amountsInWords(legal))
}

func (m *figure) solve() (*solver.Table, error) {
	budget := m.declared.Budget()
	return kind.Checked(
		func() (*solver.Table, error) { return m.rules.Solve(m.pile.Value, budget) },
		func(t *solver.Table) error { return t.Check(budget) },
	)
}

func (m *figure) period(g solver.Game) (solver.Period, error) {
	budget := m.declared.Budget()
	return kind.Checked(
		func() (solver.Period, error) { return g.Period(budget) },
		func(p solver.Period) error { return g.CheckPeriod(p, budget) },
	)
}

// view hands the solved game to a function that draws it.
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
		return secondPlayer
	}
	return firstPlayer
}

func (m *figure) playerName(player int) diag.Text {
	if m.players.Given {
		return m.players.Value[player]
	}
	return diag.Text{Value: m.declared.Language.Say(defaultPlayers[player])}
}

// sayOf words a phrase whose first argument is a player. A fault in it is blamed on the player's name.
func (m *figure) sayOf(player int, p phrase.Phrase, others ...string) diag.Text {
	name := m.playerName(player)
	arguments := append([]string{name.Value}, others...)
	return diag.Text{Value: m.declared.Language.Say(p, arguments...), Pos: name.Pos}
}

func losingPiles(t *solver.Table) []int {
	var piles []int
	for pile, losing := range t.Losing {
		if losing {
			piles = append(piles, pile)
		}
	}
	return piles
}
