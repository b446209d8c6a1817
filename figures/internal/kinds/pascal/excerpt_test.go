package pascal

import (
	"strings"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
)

func TestAnExcerptShowsOnlyWhatItNames(t *testing.T) {
	for source, want := range map[string]string{
		"{rows: 6, show: 3..4}":                            "1 3 3 1 1 4 6 4 1",
		"{rows: 7, show: [entry 6 3, entry 5 2..3]}":       "10 10 20",
		"{rows: 5, show: [diagonal 2, row 2]}":             "1 2 1 3 6",
		"{rows: 101, show: entries 99..100 0..2}":          "1 99 4851 1 100 4950",
		"{rows: 9, show: rows 1..2, view: problem}":        "1 1 ? ? ?",
		"{rows: 9, show: 4, shade: odd, view: remainders}": "1 0 0 0 1",
	} {
		_, s := kindtest.Draw(t, new(figure), source)
		var got []string
		for _, label := range s.Labels {
			got = append(got, label.Text.Value)
		}
		if strings.Join(got, " ") != want {
			t.Errorf("%s shows %v", source, got)
		}
	}
}

func TestCellsAreOutlinedAsAsked(t *testing.T) {
	for source, want := range map[string]int{
		"{rows: 5}":                          0,
		"{rows: 5, cells: hexagons}":         1,
		"{rows: 5, shade: odd}":              1,
		"{rows: 5, shade: odd, cells: none}": 0,
	} {
		_, s := kindtest.Draw(t, new(figure), source)
		if got := len(kindtest.InRoles(s, scene.Grid)); got != want {
			t.Errorf("%s has %d grids", source, got)
		}
	}
}

func TestFaultsOfExcerpts(t *testing.T) {
	for source, want := range map[string]string{
		"rows: 5\nshow: 3..5":       "2:7: expected a whole number from 0 to 4",
		"rows: 5\nshow: entry 2 4":  "2:7: there is no entry 2 4",
		"rows: 5\nshow: entry 2":    "2:7: expected rows",
		"rows: 5\nshow: colum 2":    "2:7: unknown part",
		"rows: 5\nshow: []":         "2:7: this shows no entry",
		"rows: 999\nshow: 0..998":   "2:7: too many entries",
		"rows: 99\nshow: 98":        "1:7: the entries of these rows do not fit",
		"rows: 99\ncells: hexagons": "2:8: 99 rows are too many for hexagons",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
}
