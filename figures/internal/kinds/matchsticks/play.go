package matchsticks

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/matchsticks"
)

// From a pile of more than maxLoosePile, a numbered box stands for a heap that has more than these.
const (
	maxLoosePile  = 30
	maxLooseKept  = 2 * groupSize
	maxLooseTaken = 20
)

// game returns the author's moves, then best play to the end.
func (m *figure) game(table *solver.Table) []move {
	var moves []move
	for left := m.pile.Value; table.Best(left) > 0; {
		take := table.Best(left)
		if len(moves) < len(m.opening) {
			take = m.opening[len(moves)].Take()
		}
		moves = append(moves, move{From: left, To: left - take})
		left -= take
	}
	return moves
}

// gameWinner returns who wins a game that ends after so many moves.
func (m *figure) gameWinner(moves int) int {
	if m.rules.LastLoses {
		return moves % 2
	}
	return (moves + 1) % 2
}

func (m *figure) drawPlay(t *typist.Typist, moves []move) (*scene.Scene, error) {
	if m.hasSeveralPiles() {
		return m.drawPlayOfSum(t, moves)
	}
	rows := make([]tableRow, len(moves))
	for i, made := range moves {
		rows[i] = tableRow{
			move:  m.sayOf(i%2, playerTakes, strconv.Itoa(made.Take())),
			then:  diag.Text{Value: m.declared.Language.Count(matchesLeft, made.To)},
			heaps: m.heapsAfter(made),
		}
	}
	foot := drawTable(t, scene.Point{}, rows, true, typist.End)
	drawSentence(t, "result", scene.Bold, m.result(moves), foot.Add(t.Ems(0, -sentenceGap)))
	t.Alt, t.Description = m.describePlay(moves)
	return t.Finish("row", "taken", "result"), nil
}

// heapsAfter returns the matches that a move leaves, and those that it takes.
func (m *figure) heapsAfter(made move) []heap {
	kept := heap{count: made.To}
	taken := heap{family: "taken", count: made.Take(), taken: true}
	large := m.pile.Value > maxLoosePile
	if large && kept.count > maxLooseKept {
		kept.boxed = kept.count - kept.count%groupSize
	}
	if large && taken.count > maxLooseTaken {
		taken.boxed = taken.count
	}
	return []heap{kept, taken}
}

// result says who wins a game, and why: its last move may have left no match.
func (m *figure) result(moves []move) diag.Text {
	emptied := len(moves) > 0 && slices.Max(m.sizesAfter(moves)) == 0
	why := loserIsStuck
	switch {
	case emptied && m.rules.LastLoses:
		why = loserTookLast
	case emptied:
		why = winnerTookLast
	case m.rules.LastLoses:
		why = winnerIsStuck
	}
	winner := m.gameWinner(len(moves))
	return m.sayOf(winner, why, m.playerName(1-winner).Value)
}
