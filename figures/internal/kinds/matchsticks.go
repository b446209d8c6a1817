package kinds

import (
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/solvers/matchsticks"
)

const maxMatchesDrawn = 1000

// matchGame is two players who take matches from a pile.
type matchGame struct {
	figure       *Figure
	pile         spec.Field[int]
	take, play   spec.Field[[]spec.Field[int]]
	last, arrows spec.Field[string]
	players      spec.Field[[2]diag.Text]

	rules  matchsticks.Game
	solved func() (*matchsticks.Table, error)
}

func (m *matchGame) declare(f *Figure) {
	m.figure = f
	amounts := spec.ListOf(spec.Int(1, matchsticks.MaxPile), matchsticks.MaxPile)
	m.pile = spec.Key(f.keys, "pile", spec.Int(0, matchsticks.MaxPile), spec.Required, "How many matches there are at the start. Up to 1,000 can be drawn.")
	m.take = spec.Key(f.keys, "take", amounts, spec.Required, "The amounts that a move may take: 1..4, or [1, 3, 4].")
	m.last = spec.Key(f.keys, "last", spec.OneOf("rule", "wins", "loses"), "wins", "With wins, a player who cannot move loses; with loses, that player wins.")
	m.play = spec.Key(f.keys, "play", amounts, "", "The takes of one game. Best play goes on from where they stop: the smallest winning amount, or else the smallest legal one.")
	m.arrows = spec.Key(f.keys, "arrows", spec.OneOf("choice of arrows", "best", "all"), "best", "Which winning moves the solution shows: the smallest from each position, or all.")
	m.players = spec.Key(f.keys, "players", spec.Pair(spec.Text(), "[first name, second name]"), "[First player, Second player]", "What the players are called.")
	m.solved = sync.OnceValues(m.solve)
	f.Bulk = m.pile.Value
	f.ShownIn = map[string]string{"play": "play"}

	f.view("problem", "The pile, in groups of five.", m.view(m.drawPile))
	f.view("solution", "The positions from 0 to the pile, the losing ones shaded, with winning moves as arrows. A dashed position is repeated from an earlier row.", m.view(m.drawPositions))
	f.view("play", "One game, a row for each move.", m.view(m.drawPlay))
	f.view("strategy", "The winner's reply to each move from a losing position.", m.view(m.drawStrategy))

	// Long lists and long periods wait until they are asked for.
	longList := Cost(m.pile.Value > maxMatchesDrawn)
	longPeriod := Cost(slices.ContainsFunc(m.take.Value, func(take spec.Field[int]) bool { return take.Value > maxMatchesDrawn }))
	f.fact("pile", Cheap, "How many matches there are at the start.", func() (Value, error) { return intValue(m.pile.Value), nil })
	f.fact("winner", Cheap, "Who wins with best play: first or second.", m.fact(func(t *matchsticks.Table) Value {
		return wordValue(matchOrdinals[m.winner(t)])
	}))
	f.fact("losing", longList, "The positions, from 0 to the pile, at which the player to move loses.", m.fact(func(t *matchsticks.Table) Value {
		return listValue(matchLosing(t), intValue)
	}))
	f.fact("moves", Cheap, "The takes that win from the pile.", m.fact(func(t *matchsticks.Table) Value { return listValue(t.Winning(m.pile.Value), intValue) }))
	f.fact("period", longPeriod, "The least period with which the losing positions repeat in the end, whatever the pile.", func() (Value, error) {
		p, err := m.period(m.rules)
		return intValue(p.Length), err
	})

	f.anchor("match N", "In the problem: a match, counted row by row.")
	f.anchor("group N", "In the problem: a group of five.")
	f.anchor("position N", "In the solution: the position with N matches left.")
	f.anchor("move A B", "In the solution: the arrow from position A to position B.")
	f.anchor("row N", "In play and strategy: the matches of a move, counted from the top.")
	f.anchor("taken N", "In play and strategy: the matches that the move of row N takes.")
	f.anchor("reply N", "In strategy: the matches that the reply of row N takes.")
	f.anchor("result", "In play: the line that says who wins.")
}

func (m *matchGame) validate() error {
	if len(m.take.Value) == 0 {
		return m.take.Pos.Errorf("take lists no amounts").Hintf("write it like take: 1..4, or take: [1, 3, 4]")
	}
	takes := spec.Values(m.take.Value)
	slices.Sort(takes)
	m.rules = matchsticks.Game{Takes: slices.Compact(takes), LastLoses: m.last.Value == "loses"}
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

func (m *matchGame) solve() (*matchsticks.Table, error) {
	budget := m.figure.Budget()
	t, err := m.rules.Solve(m.pile.Value, budget)
	if err != nil {
		return nil, err
	}
	return t, t.Check(budget)
}

func (m *matchGame) period(g matchsticks.Game) (matchsticks.Period, error) {
	budget := m.figure.Budget()
	p, err := g.Period(budget)
	if err != nil {
		return p, err
	}
	return p, g.CheckPeriod(p, budget)
}

func (m *matchGame) fact(value func(*matchsticks.Table) Value) func() (Value, error) {
	return func() (Value, error) {
		t, err := m.solved()
		if err != nil {
			return Value{}, err
		}
		return value(t), nil
	}
}

func (m *matchGame) view(draw func(*typist, *matchsticks.Table) (*scene.Scene, error)) func(scene.Room) (*scene.Scene, error) {
	return func(room scene.Room) (*scene.Scene, error) {
		if m.pile.Value > maxMatchesDrawn {
			return nil, m.pile.Pos.Errorf("a pile of %d is too large to draw: the limit is %d", m.pile.Value, maxMatchesDrawn).
				Hintf("draw a smaller pile; `bookfig facts` still answers for this one")
		}
		t, err := m.solved()
		if err != nil {
			return nil, err
		}
		return draw(newTypist(room), t)
	}
}

// winner returns the index of the player who wins with best play.
func (m *matchGame) winner(t *matchsticks.Table) int {
	if t.Losing[m.pile.Value] {
		return 1
	}
	return 0
}

// says returns a sentence about a player.
func (m *matchGame) says(player int, rest string) diag.Text {
	name := m.players.Value[player%2]
	if !m.players.Given {
		name.Pos = diag.Pos{}
	}
	return diag.Text{Value: name.Value + " " + rest, Pos: name.Pos}
}

func matchLosing(t *matchsticks.Table) []int {
	var piles []int
	for pile, losing := range t.Losing {
		if losing {
			piles = append(piles, pile)
		}
	}
	return piles
}
