package matchsticks

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/matchsticks"
)

const (
	maxReplies = 500
	// maxExchangeDrawn is the most matches that a move and its reply may take for the table to show matches.
	maxExchangeDrawn = 20
	// maxPilesNamed is the most positions that a heading lists in full.
	maxPilesNamed = 6
)

// situation is the losing positions that have the same replies: one for each legal take, 0 where the game has ended.
type situation struct{ piles, replies []int }

// situationsOf groups the losing positions that have a move, the group of the largest first.
func situationsOf(table *solver.Table) []situation {
	best := make([]int, len(table.Losing))
	for pile := range best {
		best[pile] = table.Best(pile)
	}
	var all []situation
	for _, pile := range slices.Backward(losingPiles(table)) {
		var replies []int
		for _, take := range table.Game.Legal(pile) {
			replies = append(replies, best[pile-take])
		}
		same := slices.IndexFunc(all, func(s situation) bool { return slices.Equal(s.replies, replies) })
		if same >= 0 {
			all[same].piles = slices.Insert(all[same].piles, 0, pile)
		} else if len(replies) > 0 {
			all = append(all, situation{piles: []int{pile}, replies: replies})
		}
	}
	return all
}

// heading names a situation's positions, and the total of move and reply if that is always the same.
func (m *figure) heading(s situation) string {
	language := m.declared.Language
	piles := listNumbers(language, s.piles, phrase.Or, maxPilesNamed)
	total := m.rules.Takes[0] + s.replies[0]
	for i, reply := range s.replies {
		if len(s.replies) == 1 || reply == 0 || m.rules.Takes[i]+reply != total {
			return language.Say(fromPiles, piles)
		}
	}
	return language.Say(fromPilesMakeTotal, piles, strconv.Itoa(total))
}

func (m *figure) checkReplies(situations []situation) error {
	replies := 0
	for _, s := range situations {
		replies += len(s.replies)
	}
	switch {
	case replies == 0 && m.ruleOf(0).isAny:
		return m.declared.View.Pos.Errorf("there is no reply to show: with take: any, the first move decides").Hintf("use view: play")
	case replies == 0:
		return m.pile.Pos.Errorf("there is no reply to show: no losing position up to %d has a move", m.pile.Value).
			Hintf("make the pile larger, or use view: play")
	case replies > maxReplies:
		return m.declared.View.Pos.Errorf("this strategy has %d replies, and the limit is %d", replies, maxReplies).
			Hintf("make the pile smaller, or use view: solution")
	}
	return nil
}

func (m *figure) replyRow(winner, take, reply int) tableRow {
	row := tableRow{
		move:  m.sayOf(1-winner, playerTakes, strconv.Itoa(take)),
		then:  m.sayOf(winner, playerReplies, strconv.Itoa(reply)),
		heaps: []heap{{family: "taken", count: take, taken: true}, {family: "reply", count: reply}},
	}
	if reply == 0 {
		row.then = m.sayOf(winner, playerHasWon)
	}
	return row
}

func (m *figure) drawStrategy(t *typist.Typist, table *solver.Table) (*scene.Scene, error) {
	situations := situationsOf(table)
	if err := m.checkReplies(situations); err != nil {
		return nil, err
	}
	winner := m.winner(table)
	withMatches := true
	var rows []tableRow
	for _, s := range situations {
		first := len(rows)
		for i, reply := range s.replies {
			take := m.rules.Takes[i]
			withMatches = withMatches && take+reply <= maxExchangeDrawn
			rows = append(rows, m.replyRow(winner, take, reply))
		}
		rows[first].heading = m.heading(s)
	}
	var top scene.Point
	if winner == firstPlayer {
		take := table.Best(m.pile.Value)
		opening := m.sayOf(winner, playerOpens, strconv.Itoa(take), strconv.Itoa(m.pile.Value-take))
		top = drawSentence(t, "", scene.Text, opening, top).Add(t.Ems(0, -sentenceGap))
	}
	drawTable(t, top, rows, withMatches, typist.Start)
	t.Alt, t.Description = m.describeStrategy(winner, situations)
	return t.Finish("row", "taken", "reply"), nil
}
