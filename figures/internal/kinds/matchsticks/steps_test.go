package matchsticks

import (
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
)

func TestStepsFollowTheGame(t *testing.T) {
	for keys, want := range map[string]string{
		"pile: 4, take: 1..2, play: [2]":    "4 matches; A takes 2, leaving 2; B takes 2 and wins",
		"pile: 3, take: 1..2, last: loses":  "3 matches; A takes 2, leaving 1; B takes 1 and loses",
		"pile: 4, take: [3, 5], view: play": "4 matches; A takes 3 and wins",
		"pile: 0, take: 1":                  "0 matches",
	} {
		var captions []string
		for _, s := range kindtest.DrawSteps(t, new(figure), "{players: [A, B], "+keys+"}") {
			captions = append(captions, s.Caption)
		}
		if got := strings.Join(captions, "; "); got != want {
			t.Errorf("%s: %s", keys, got)
		}
	}
}

func TestAMoveIsStruckOutOfEachRowThatItReaches(t *testing.T) {
	s := kindtest.DrawSteps(t, new(figure), "{pile: 53, take: [30]}")[1]
	if strokes, heads := len(kindtest.InRoles(s, scene.NewLine)), len(kindtest.InRoles(s, scene.Dot)); strokes != 3 || heads != 23 {
		t.Errorf("%d strokes, and %d matches left", strokes, heads)
	}
}

func TestAFalseGameFailsItsCheck(t *testing.T) {
	m := new(figure)
	kindtest.Draw(t, m, "{pile: 4, take: 1..2}")
	table, _ := m.solved()
	for want, moves := range map[string][]move{
		"illegal": {{From: 4}}, "throws": {{From: 4, To: 2}, {From: 2}}, "stops": {{From: 4, To: 3}},
	} {
		if err := m.checkGame(moves, table); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%v: %v", moves, err)
		}
	}
}
