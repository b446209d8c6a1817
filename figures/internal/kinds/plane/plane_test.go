package plane

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/regions"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/testing/testtool"
	"bookfig/solvers"
)

const sixLines = "lines: [[[2,0],[8,8]], [[0,2],[12,3]], [[4,0],[1,8]], [[5,0],[3,8]], [[8,0],[11,8]], [[10,0],[6,8]]]"

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"{lines: 0}":                                                          "regions=1; lines=0",
		"{lines: [], view: problem}":                                          "regions=1; crossings=0",
		"{lines: 1, view: step}":                                              "regions=2; regions-before=1; split=1; step=1",
		"{lines: 1, view: problem}":                                           "regions=2",
		"{lines: 6}":                                                          "regions=22",
		"{lines: 8}":                                                          "crossings=21",
		"{lines: 5, regions: 12}":                                             "regions=12",
		"{lines: 7, regions: 29}":                                             "regions=29; crossings=21",
		"{lines: 6, regions: 16, split: 4, view: step}":                       "regions-before=12; split=4",
		"{lines: 5, step: 3, split: 1, view: inverted}":                       "regions=14; regions-before=4; split=1",
		"{view: inverted, " + sixLines + "}":                                  "regions=16; crossings=9; split=4",
		"{lines: x = 3}":                                                      "regions=2",
		"{lines: [y = 2, y = 4, y = 6]}":                                      "regions=4; crossings=0",
		"{lines: [x = 6, y = 4, x - y = 2, x + y = 10]}":                      "regions=8; crossings=1",
		"{lines: [[[0,0],[12,8]], [[0,8],[12,0]]], view: step}":               "regions=4; crossings=1",
		"{sheet: 1 × 1, lines: [x = 0.1, y = 0.2, x + y = 0.3]}":              "regions=6; crossings=1",
		"{lines: [x = 1, y = 1, x + y = 2." + strings.Repeat("0", 90) + "1]}": "regions=7; crossings=3",
	} {
		kindtest.CheckFacts(t, new(figure), source, facts)
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"lines:\n  - x + y = 4\n  - 2x + 2y = 8": "3:5: line 2 is the same as line 1",
		"lines: [x = 1, y = 8]":                  "1:16: line 2 misses the inside",
		"lines: 101":                             "1:8: expected a whole number from 0 to 100",
		"lines: {a: 1}":                          "1:8: expected a count",
		"lines: [x = 0,5]":                       "1:9: a comma splits",
		"lines: [[0, 1], [12, 6]]":               "1:9: expected an equation",
		"lines: [[[1, 1], [1, 1]]]":              "1:9: the two points are the same",
		"lines: ['y = x^2']":                     "1:15: a straight line's equation is linear",
		"lines: 2\nsheet: [3, 0]":                "2:12: expected a number above 0",
		"lines: 5\nregions: 17":                  "2:10: 5 lines make from 6 regions",
		"lines: 5\nsplit: 6":                     "2:8: line 5 splits one region",
		"lines: 6\nregions: 22\nsplit: 4":        "2:10: if line 6 splits 4",
		"lines: [x = 1]\nregions: 2":             "2:10: regions guides the placing",
		"lines: 3\nstep: 4":                      "2:7: there is no line 4",
		"lines: 0\nview: step":                   "1:8: with no lines there is no induction step",
		"lines: [x = 1]\nkeep: [1, 5]":           "2:7: keep names no region: the point lies on line 1",
		"lines: 2\nkeep: [13, 5]\nview: problem": "2:7: keep names no region: the point lies off the sheet",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
	var impossible *solvers.NoSolutionError
	if _, err := kindtest.Read(new(figure), "{lines: 3, regions: 3}"); !errors.As(err, &impossible) {
		t.Errorf("an impossible demand gave %v", err)
	}
}

func TestViewsFollowTheInduction(t *testing.T) {
	// The quarters are top left, top right, bottom left and bottom right. The third line is not yet there.
	const lines = "lines: [x = 6, y = 4, x + y = 1], step: 2"
	for keys, want := range map[string]string{
		"view: problem":                 "- - - -",
		"view: solution":                "- black black -",
		"view: solution, keep: [3, 3]":  "black - - black",
		"view: step":                    "- black - black",
		"view: inverted":                "grey - - black",
		"view: inverted, keep: [11, 7]": "black - - grey",
	} {
		_, s := kindtest.Draw(t, new(figure), "{"+lines+", "+keys+"}")
		var got []string
		for _, at := range []string{"3 6", "9 6", "3 2", "9 2"} {
			part, err := kindtest.FindAnchor(s, "region at "+at)
			if err != nil {
				t.Fatal(err)
			}
			role := "-"
			if i := slices.IndexFunc(s.Shapes, func(shape scene.Shape) bool { return shape.Part == part.Name }); i >= 0 {
				role = string(s.Shapes[i].Role)
			}
			got = append(got, role)
		}
		if strings.Join(got, " ") != want || s.Frame != (scene.Box{Max: geometry.Vec{X: 12, Y: 8}}) {
			t.Errorf("%s: the quarters are %v, want %s", keys, got, want)
		}
	}
}

func TestAnchorsAndPlacementsAreFixed(t *testing.T) {
	var text string
	for _, source := range []string{
		"{view: problem, lines: [x = 6, y = 4, x - y = 2, x + y = 10, 2x = 3y + 6.0 + 6]}",
		"{view: step, " + sixLines + "}",
		"{view: inverted, step: 3, " + sixLines + "}",
		"{lines: 3}", "{lines: 3, seed: 1}", "{lines: 6, regions: 16, split: 4}", "{lines: 9}",
	} {
		_, s := kindtest.Draw(t, new(figure), source)
		text += kindtest.ListAnchors(source, s, "region at 6 4", "region at 1/2 -1", "crossing 2 1", "crossing 1 5", "line 6")
	}
	testtool.Golden(t, "testdata/plane.txt", []byte(text))
}

func TestProblemGivesNothingAway(t *testing.T) {
	_, s := kindtest.Draw(t, new(figure), "{lines: [x = 1, y = 1, x + y = 4], view: problem}")
	for _, word := range []string{"7", "region", "black"} {
		if strings.Contains(s.Alt+s.Description, word) {
			t.Errorf("%q is in %s %s", word, s.Alt, s.Description)
		}
	}
}

func TestPin(t *testing.T) {
	create := func() kind.Definition { return new(figure) }
	kindtest.CheckPin(t, create, "lines: 6\nregions: 16\nsplit: 4", "view: inverted")
	kindtest.CheckPin(t, create, "lines: 14\nseed: 3", "sheet: [1/3, 0.25]")
}

func TestRegionDiscs(t *testing.T) {
	for source, want := range map[string][3]float64{
		"lines: [3x + 4y = 12]":                   {1, 1, 1},
		"lines: [y = 2]":                          {6, 1, 1},
		"lines: [3x + 4y = 12, x = 3.5, y = 2.8]": {1, 1, 1},
	} {
		p := new(figure)
		kindtest.Draw(t, p, source)
		a, _ := p.whole()
		centre, radius := (&regions.Map{Dissection: &a.Dissection}).Disc(0)
		if centre.Sub(geometry.Vec{X: want[0], Y: want[1]}).Len() > 0.3 || math.Abs(radius-want[2]) > 1e-9 {
			t.Errorf("%s: the disc at %v has radius %v, want %v", source, centre, radius, want)
		}
	}
}

func BenchmarkScene(b *testing.B) {
	for _, n := range []int{200, 1000} {
		source := "lines:"
		for i := range n {
			source += fmt.Sprintf("\n  - [[0, %.3f], [12, %.3f]]", float64(i*7919%7993+1)/1000, float64(i*i*31%7993+1)/1000)
		}
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				kindtest.Draw(b, new(figure), source)
			}
		})
	}
}
