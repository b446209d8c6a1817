package board

import (
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
)

func TestEachStepAddsOneThing(t *testing.T) {
	for keys, want := range map[string]struct {
		steps int
		last  string
	}{
		"size: 6, solve: knights-tour, closed: true":                       {36, "Move 36"},
		"size: 1, solve: knights-tour":                                     {0, "Start"},
		"size: 5, solve: queens, items: {a1: white queen}":                 {4, "5 queens"},
		"size: 4, solve: queens, path: [a1, b2]":                           {5, "Move 1"},
		"size: 2x3, solve: lattice-paths":                                  {5, "Move 5"},
		"size: 3, path: RULD":                                              {4, "Move 4"},
		"size: 3, path: [a1, c2, b3], items: {b3: x}":                      {2, "Move 2"},
		"size: 5, solve: knights-tour, items: {c3: white knight}, seed: 1": {24, "Move 24"},
	} {
		steps := kindtest.DrawSteps(t, new(figure), "{"+keys+"}")
		if last := len(steps) - 1; last != want.steps || steps[last].Caption != want.last {
			t.Errorf("%s: %d steps, ending with %q", keys, last, steps[last].Caption)
		}
		for step, s := range steps {
			if added := len(kindtest.InRoles(s, scene.NewLine, scene.Current)); added != min(step, 1) {
				t.Errorf("%s: step %d highlights %d things", keys, step, added)
			}
		}
	}
}

func TestTheKnightTravels(t *testing.T) {
	steps := kindtest.DrawSteps(t, new(figure), "{size: 3x4, solve: knights-tour}")
	visited := map[scene.Point]bool{}
	for _, s := range steps {
		knight, err := kindtest.FindAnchor(s, "knight")
		if err != nil {
			t.Fatal(err)
		}
		visited[knight.At] = true
	}
	if len(visited) != 12 {
		t.Errorf("it stands on %d squares", len(visited))
	}
}
