package matchsticks

import (
	"fmt"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/matchsticks"
)

// game returns the author's moves, then best play to the end.
func (m *figure) game(t *solver.Table) []matchMove {
	var moves []matchMove
	for left := m.pile.Value; t.Best(left) > 0; left = moves[len(moves)-1].to {
		take := t.Best(left)
		if len(moves) < len(m.play.Value) {
			take = m.play.Value[len(moves)].Value
		}
		moves = append(moves, matchMove{left, left - take})
	}
	return moves
}

func (m *figure) gameWinner(moves []matchMove) int {
	if m.rules.LastLoses {
		return len(moves) % 2
	}
	return (len(moves) + 1) % 2
}

func (m *figure) drawPlay(t *typist.Typist, table *solver.Table) (*scene.Scene, error) {
	const mostLoose, mostTaken = 30, 20
	moves := m.game(table)
	lines := make([]matchLine, len(moves))
	for i, move := range moves {
		kept := matchHeap{count: move.to}
		taken := matchHeap{family: "taken", count: move.from - move.to, taken: true}
		if m.pile.Value > mostLoose {
			if kept.count > 2*group {
				kept.boxed = kept.count - kept.count%group
			}
			if taken.count > mostTaken {
				taken.boxed = taken.count
			}
		}
		lines[i] = matchLine{move: m.says(i, fmt.Sprint("takes ", taken.count)), then: diag.Text{Value: fmt.Sprint(move.to, " left")}, heaps: []matchHeap{kept, taken}}
	}
	foot := drawTable(t, scene.Point{}, lines, true, typist.End)
	drawSentence(t, "result", scene.Bold, m.result(moves), foot.Add(t.Ems(0, -0.3)))
	t.Alt, t.Description = m.describePlay(moves)
	return t.Finish("row", "taken", "result"), nil
}

// result says who wins a game, and why.
func (m *figure) result(moves []matchMove) diag.Text {
	winner := m.gameWinner(moves)
	other := m.players.Value[1-winner].Value
	switch emptied := len(moves) > 0 && moves[len(moves)-1].to == 0; {
	case emptied && !m.rules.LastLoses:
		return m.says(winner, "takes the last match and wins.")
	case emptied:
		return m.says(winner, "wins. "+other+" took the last match.")
	case m.rules.LastLoses:
		return m.says(winner, "cannot move, and so wins.")
	}
	return m.says(winner, "wins. "+other+" cannot move.")
}

// matchCase is the losing positions that have the same replies: one for each legal take, 0 where the game has ended.
type matchCase struct{ piles, replies []int }

// matchCases groups the losing positions that have a move, the group of the largest first.
func matchCases(t *solver.Table) (cases []matchCase, rows int) {
	best := make([]int, len(t.Losing))
	for pile := range best {
		best[pile] = t.Best(pile)
	}
	for _, pile := range slices.Backward(matchLosing(t)) {
		var replies []int
		for _, take := range t.Game.Legal(pile) {
			replies = append(replies, best[pile-take])
		}
		if i := slices.IndexFunc(cases, func(c matchCase) bool { return slices.Equal(c.replies, replies) }); i >= 0 {
			cases[i].piles = slices.Insert(cases[i].piles, 0, pile)
		} else if len(replies) > 0 {
			cases = append(cases, matchCase{[]int{pile}, replies})
			rows = rows + len(replies)
		}
	}
	return cases, rows
}

// heading names a case's positions, and the total of move and reply if that is always the same.
func (m *figure) heading(c matchCase) string {
	from := "From " + list(c.piles, "or", 6)
	total := m.rules.Takes[0] + c.replies[0]
	for i, reply := range c.replies {
		if len(c.replies) == 1 || reply == 0 || m.rules.Takes[i]+reply != total {
			return from
		}
	}
	return fmt.Sprintf("%s, make the total %d", from, total)
}

func (m *figure) drawStrategy(t *typist.Typist, table *solver.Table) (*scene.Scene, error) {
	const mostRows, mostLoose = 500, 20
	cases, rows := matchCases(table)
	switch {
	case rows == 0:
		return nil, m.pile.Pos.Errorf("there is no reply to show: no losing position up to %d has a move", m.pile.Value).Hintf("make the pile larger, or use view: play")
	case rows > mostRows:
		return nil, m.figure.View.Pos.Errorf("this strategy has %d replies, and the limit is %d", rows, mostRows).Hintf("make the pile smaller, or use view: solution")
	}
	winner := m.winner(table)
	withMatches := true
	var lines []matchLine
	for _, c := range cases {
		for i, reply := range c.replies {
			take := m.rules.Takes[i]
			withMatches = withMatches && take+reply <= mostLoose
			line := matchLine{
				move: m.says(1-winner, fmt.Sprint("takes ", take)), then: m.says(winner, fmt.Sprint("replies with ", reply)),
				heaps: []matchHeap{{family: "taken", count: take, taken: true}, {family: "reply", count: reply}},
			}
			if reply == 0 {
				line.then = m.says(winner, "has won")
			}
			lines = append(lines, line)
		}
		lines[len(lines)-len(c.replies)].heading = m.heading(c)
	}
	var top scene.Point
	if take := table.Best(m.pile.Value); winner == 0 {
		top = drawSentence(t, "", scene.Text, m.says(0, fmt.Sprintf("opens by taking %d, leaving %d.", take, m.pile.Value-take)), top).Add(t.Ems(0, -0.3))
	}
	drawTable(t, top, lines, withMatches, typist.Start)
	t.Alt, t.Description = m.describeStrategy(winner, cases)
	return t.Finish("row", "taken", "reply"), nil
}
