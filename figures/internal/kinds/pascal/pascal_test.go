package pascal

import (
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/internal/testing/testtool"
)

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"{rows: 1, view: problem}":                      "entries=1; last-row=1; shaded=0",
		"{rows: 7}":                                     "rows=7; last-row=1 6 15 20 15 6 1",
		"{rows: 8, shade: even}":                        "shaded=9",
		"{rows: 27, shade: modulo 3, view: remainders}": "shaded=216",
		"{rows: 125, shade: multiples of 5}":            "shaded=4500",
		"{rows: 1024, shade: odd, headings: true}":      "shaded=59049; entries=524800",
	} {
		kindtest.CheckFacts(t, new(figure), source, facts)
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"rows: 1025":                "1:7: expected a whole number from 1 to 1024",
		"rows: 5\nshade: od":        "2:8: unknown shade",
		"rows: 5\nshade: mod":       "2:8: mod needs a whole number",
		"rows: 5\nshade: mod 1":     "2:8: mod needs a whole number",
		"rows: 5\nshade: odd 3":     "2:8: odd takes no number",
		"rows: 5\nshade: [odd]":     "2:8: expected odd",
		"rows: 5\nview: remainders": "2:7: the view remainders needs",
		"rows: 99\nview: binomials": "1:7: 99 rows do not fit",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
}

// By Lucas's theorem, entry k of row n is odd just if n has all of k's bits.
func TestShadesTheOddEntries(t *testing.T) {
	for _, source := range []string{"{rows: 9, shade: odd}", "{rows: 40, shade: odd}", "{rows: 90}"} {
		p := new(figure)
		_, s := kindtest.Draw(t, p, source)
		shade := s.Shapes[len(s.Shapes)-1].Path
		for n := range p.rows.Value {
			for k := range n + 1 {
				if shade.Contains(s.Position(float64(n), float64(k)), 1) != (n&k == k) {
					t.Fatalf("%s: entry %d %d is wrongly shaded", source, n, k)
				}
			}
		}
	}
}

func TestAnchorsNeverChange(t *testing.T) {
	var text string
	for _, source := range []string{"{rows: 4, shade: mod 3}", "{rows: 4, shade: odd, view: problem}", "{rows: 3, view: problem}"} {
		_, s := kindtest.Draw(t, new(figure), source)
		text += kindtest.ListAnchors(source, s, "row 2", "diagonal 1", "antidiagonal 1", "entry 2 3", "row 4")
	}
	testtool.Golden(t, "testdata/pascal.txt", []byte(text))
}
