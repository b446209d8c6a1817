package matchsticks

import (
	"slices"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/table"
)

func TestShadingFollowsTheRuleForTheLastMatch(t *testing.T) {
	shadedIn := func(row []table.Cell) int {
		return slices.IndexFunc(row, func(c table.Cell) bool { return c.Look != table.Plain })
	}
	// The first column that is shaded among the mex numbers and in the sum, or -1.
	for keys, want := range map[string][2]int{
		"piles: [1, 1, 3], last: wins":  {0, 1},
		"piles: [1, 1, 3], last: loses": {1, -1},
		"piles: [1, 2, 2], last: loses": {1, 2},
	} {
		m := new(figure)
		kindtest.Draw(t, m, "{take: any, view: grundy, "+keys+"}")
		a, _ := m.analysed()
		if got := [2]int{shadedIn(m.mexTable(a, []int{2}).Rows[0]), shadedIn(m.sumTable(a, 2).Rows[0])}; got != want {
			t.Errorf("%s shades %v, not %v", keys, got, want)
		}
	}
}

func TestAPlayNamesItsPiles(t *testing.T) {
	m := new(figure)
	kindtest.Draw(t, m, "{piles: [1, 2], take: any, view: play}")
	if got := m.gameTable(nil).Above[1].Text.Value; got != "Pile 2" {
		t.Errorf("the heading is %q", got)
	}
}
