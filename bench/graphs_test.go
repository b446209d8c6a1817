//go:build unix

package main

import (
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/testtool"
)

func TestGraphvizDrawsTheSameGraphs(t *testing.T) {
	for _, g := range graphRows {
		t.Run(g.name, func(t *testing.T) {
			t.Parallel()
			home := t.TempDir()
			r, err := g.enter(&lab{}, home)
			if err != nil {
				t.Fatal(err)
			}
			edges := 3 * g.vertices / 2
			// With arrows the components are strong ones, so each vertex is its own if there is no cycle.
			components, arrows, peers := 1, 0, r.entrants[1:]
			if g.acyclic {
				components, arrows, peers = g.vertices, edges, peers[:1]
			}
			facts := map[string]int{"vertices": g.vertices, "edges": edges, "components": components}
			wantFacts(t, filepath.Join(home, "specs", "0.yaml"), facts)
			for _, e := range peers {
				testtool.Run(t, home, e.commands[0][0], e.commands[0][1:]...)
				picture, err := os.ReadFile(e.files[0])
				if err != nil {
					t.Fatal(err)
				}
				for mark, want := range map[string]int{`class="node"`: g.vertices, `class="edge"`: edges, `<polygon fill="black"`: arrows} {
					if got := strings.Count(string(picture), mark); got != want {
						t.Errorf("%s has %s %d times, not %d", e.name, mark, got, want)
					}
				}
			}
		})
	}
}

func wantFacts(t *testing.T, path string, facts map[string]int) {
	t.Helper()
	ours, _, err := figures.Load(t.Context(), path, figures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	for name, want := range facts {
		if got, err := ours.Fact(name); err != nil || got.String() != strconv.Itoa(want) {
			t.Errorf("%s is %v (%v), not %d", name, got, err, want)
		}
	}
}
