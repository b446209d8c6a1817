// Package matchsticks is the kind `matchsticks`: two players take matches from piles: who wins, and how.
package matchsticks

import (
	"slices"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/kinds/matchsticks/internal/nim"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	solver "bookfig/solvers/matchsticks"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "matchsticks",
	Summary: "Two players take matches from piles: who wins, and how.",
	New:     func() kind.Definition { return new(figure) },
}

const maxMatchesDrawn = 1000

const (
	firstPlayer = iota
	secondPlayer
)

// move makes a pile smaller.
type move = nim.Move

type pileField = spec.Field[pileEntry]

// figure is two players who take matches from one pile or several.
type figure struct {
	declared *kind.Figure
	// pile counts the matches of all the piles.
	pile         spec.Field[int]
	piles        spec.Field[[]pileField]
	take         spec.Field[rule]
	play         spec.Field[[]spec.Field[playEntry]]
	last, arrows spec.Field[string]
	players      spec.Field[[2]diag.Text]

	// rules and solved are for a single pile.
	rules  solver.Game
	solved func() (*solver.Table, error)
	// sum and analysed are for any number of piles, and opening is the author's moves.
	sum      nim.Game
	analysed func() (nim.Analysis, error)
	opening  []move
}

// Declare reads the keys, and names the views, facts and anchors.
func (m *figure) Declare(f *kind.Figure) {
	m.declared = f
	m.pile = spec.Telltale(f.Keys, "pile", singlePileType(), "",
		"How many matches there are at the start. Up to 1,000 can be drawn. Give this or piles.")
	m.piles = spec.Key(f.Keys, "piles", spec.ListOf(pileType(), maxPiles), "",
		"Several piles, of which a move takes from one. A pile may have its own take.")
	m.take = spec.Key(f.Keys, "take", ruleType(), "",
		"The amounts that a move may take: 1..4, [1, 3, 4], or any, which is Nim. It is needed unless each pile has its own.")
	m.last = spec.Key(f.Keys, "last", spec.OneOf("rule", "wins", "loses"), "wins",
		"With wins, a player who cannot move loses; with loses, that player wins. Several piles can have loses only in Nim.")
	m.play = spec.Key(f.Keys, "play", spec.ListOf(playType(), solver.MaxPile), "",
		"The takes of one game. Best play goes on from where they stop: the smallest winning amount, or else the smallest legal one. "+
			"Among several piles, each move names its pile; best play wins in the first pile that it can, or else takes from the largest.")
	m.arrows = spec.Key(f.Keys, "arrows", spec.OneOf("choice of arrows", "best", "all"), "best",
		"Which winning moves the solution shows: the smallest from each position, or all. For several piles: the first, or all.")
	m.players = spec.Key(f.Keys, "players", spec.Pair(spec.Text(), "[first name, second name]"), "[First player, Second player]",
		"What the players are called.")
	m.solved = sync.OnceValues(m.solve)
	m.analysed = sync.OnceValues(m.analyse)
	m.gatherPiles()
	f.Bulk = m.pile.Value
	f.ShownIn = map[string]string{"play": "play"}

	m.declareViews(f)
	m.declareFacts(f)
	declareAnchors(f)
}

func (m *figure) declareViews(f *kind.Figure) {
	add := func(name, help string, single drawer[*solver.Table], several drawer[nim.Analysis]) {
		draw := view(m, m.solved, single)
		if m.hasSeveralPiles() {
			draw = view(m, m.analysed, several)
		}
		f.AddView(name, help, draw)
	}
	add("problem", "The pile, or each pile, in groups of five.", m.drawPile, m.drawPiles)
	add("solution", "The positions from 0 to the pile, the losing ones shaded, with winning moves as arrows. "+
		"A dashed position is repeated from an earlier row. For several piles: who wins, with the winning move struck out.",
		m.drawPositions, m.drawWinningMove)
	f.AddView("play", "One game, a row for each move.", view(m, m.played, m.drawPlay))
	add("strategy", "For a single pile, the winner's reply to each move from a losing position.", m.drawStrategy, m.refuseStrategy)
	f.AddView("grundy", "The mex number of each position: the least that no move leads to. "+
		"For several piles, also their sum in binary, its odd columns shaded, and the winning move.",
		view(m, m.analysed, m.drawGrundy))
	f.AddSteps("a move of the game that the view play shows, struck out of the pile", m.process, "solution", "play")
}

func declareAnchors(f *kind.Figure) {
	f.AddAnchor("match N", "In the problem and in steps: a match, counted row by row.")
	f.AddAnchor("group N", "In the problem and in steps of a single pile: a group of five.")
	f.AddAnchor("position N", "In the solution: the position with N matches left.")
	f.AddAnchor("move A B", "In the solution: the arrow from position A to position B.")
	f.AddAnchor("row N", "In play and strategy: the matches of a move, counted from the top.")
	f.AddAnchor("taken N", "In play and strategy: the matches that the move of row N takes. In step N: those that it takes.")
	f.AddAnchor("reply N", "In strategy: the matches that the reply of row N takes.")
	f.AddAnchor("result", "In play, and in the solution and grundy of several piles: the line that says who wins.")
	f.AddAnchor("pile N", "One of several piles; in grundy, its row of the sum.")
	f.AddAnchor("mex PILE N", "In grundy: the mex number of N matches under the rule of a pile, counted from 1.")
	f.AddAnchor("bit N", "In grundy: the column of the sum that is worth N, a power of two.")
	f.AddAnchor("sum", "In grundy: the row of the nim-sum.")
}

func (m *figure) declareFacts(f *kind.Figure) {
	// Long lists and long periods wait until they are asked for.
	longList := kind.Cost(m.pile.Value > maxMatchesDrawn)
	isLarge := func(take int) bool { return take > maxMatchesDrawn }
	hasLarge := func(p pileField) bool { return slices.ContainsFunc(p.Value.take.Value.amounts, isLarge) }
	longPeriod := kind.Cost(slices.ContainsFunc(m.take.Value.amounts, isLarge) || slices.ContainsFunc(m.piles.Value, hasLarge))
	ofSingle := func(name string, cost kind.Cost, help string, value func() (kind.Value, error)) {
		if m.hasSeveralPiles() {
			value = func() (kind.Value, error) {
				return kind.Value{}, m.piles.Pos.Errorf("the fact %q is undefined for several piles", name).
					Hintf("use grundy, nim-sum or winner")
			}
		}
		f.AddFact(name, cost, help+" For a single pile.", value)
	}
	winner := kind.From(m.solved, func(t *solver.Table) kind.Value { return kind.Word(ordinals[m.winner(t)]) })
	if m.hasSeveralPiles() {
		winner = kind.From(m.analysed, func(a nim.Analysis) kind.Value { return kind.Word(ordinals[winnerOfSum(a)]) })
	}

	ofSingle("pile", kind.Cheap, "How many matches there are at the start.",
		func() (kind.Value, error) { return kind.Int(m.pile.Value), nil })
	f.AddFact("winner", kind.Cheap, "Who wins with best play: first or second.", winner)
	ofSingle("losing", longList, "The positions, from 0 to the pile, at which the player to move loses.",
		kind.From(m.solved, func(t *solver.Table) kind.Value { return kind.List(losingPiles(t), kind.Int) }))
	ofSingle("moves", kind.Cheap, "The takes that win from the pile.",
		kind.From(m.solved, func(t *solver.Table) kind.Value { return kind.List(t.Winning(m.pile.Value), kind.Int) }))
	ofSingle("period", longPeriod, "The least period with which the losing positions repeat in the end, whatever the pile.", m.periodFact)
	// With several piles, the winner has needed them already.
	longMex := longList && !kind.Cost(m.hasSeveralPiles())
	f.AddFact("grundy", longMex, "The mex number of each pile. With last: loses, only Nim has them.",
		kind.From(m.analysed, func(a nim.Analysis) kind.Value { return kind.List(mexOfPiles(a), kind.Int) }))
	f.AddFact("nim-sum", longMex, "The sum of those numbers in binary, without carrying.",
		kind.From(m.analysed, func(a nim.Analysis) kind.Value { return kind.Int(a.Sum) }))
}

func (m *figure) periodFact() (kind.Value, error) {
	if take := m.piles.Value[0].Value.take; take.Value.isAny {
		return kind.Value{}, take.Pos.Errorf(`the fact "period" is undefined: with take: any, only one position is losing`).
			Hintf("limit the amounts, like take: 1..4")
	}
	p, err := m.period(m.rules)
	return kind.Int(p.Length), err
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

func (m *figure) checkDrawable() error {
	switch {
	case m.pile.Value <= maxMatchesDrawn:
		return nil
	case m.hasSeveralPiles():
		return m.pile.Pos.Errorf("%d matches in all are too many to draw: the limit is %d", m.pile.Value, maxMatchesDrawn).
			Hintf("draw smaller piles; `bookfig facts` still answers for these")
	}
	return m.pile.Pos.Errorf("a pile of %d is too large to draw: the limit is %d", m.pile.Value, maxMatchesDrawn).
		Hintf("draw a smaller pile; `bookfig facts` still answers for this one")
}

// drawer draws a game from its answer: the table of a single pile, the mex numbers, or the moves played.
type drawer[A any] func(*typist.Typist, A) (*scene.Scene, error)

// view hands the solved game to a function that draws it.
func view[A any](m *figure, answer func() (A, error), draw drawer[A]) func(scene.Room) (*scene.Scene, error) {
	return func(room scene.Room) (*scene.Scene, error) {
		if err := m.checkDrawable(); err != nil {
			return nil, err
		}
		solved, err := answer()
		if err != nil {
			return nil, err
		}
		return draw(typist.New(room), solved)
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
