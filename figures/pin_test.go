package figures_test

import (
	"bytes"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/testtool"
	"bookfig/output/svg"
)

func svgOfSource(t *testing.T, name string, source []byte) []byte {
	t.Helper()
	figure, _, err := figures.Parse(t.Context(), name, source, figures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	picture, err := figure.Draw(figures.DrawOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := svg.Write(&out, picture.Drawing); err != nil {
		t.Fatal(err)
	}
	return out.Bytes()
}

// checkPinned compares a spec with its pinned self, which must need no more pinning.
func checkPinned(t *testing.T, name string, source, pinned []byte) {
	t.Helper()
	if !bytes.Equal(svgOfSource(t, name, source), svgOfSource(t, name, pinned)) {
		t.Errorf("%s draws another picture as\n%s", name, pinned)
	}
	if again, err := figures.Pin(t.Context(), name, pinned, figures.Options{}); err != nil || !bytes.Equal(again, pinned) {
		t.Errorf("%s changes when pinned again: %v\n%s", name, err, again)
	}
	if bytes.Count(source, []byte("#")) != bytes.Count(pinned, []byte("#")) {
		t.Errorf("%s lost a comment:\n%s", name, pinned)
	}
}

func TestEveryShippedSpecIsPinnedOrToldWhyNot(t *testing.T) {
	changed := 0
	for _, path := range yamlFilesIn(t, "../specs") {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		if filepath.Base(path) == "bookfig.yaml" {
			continue
		}
		pinned, err := figures.Pin(t.Context(), path, source, figures.Options{})
		switch {
		case err != nil && strings.Contains(err.Error(), "is inherited from here"):
		case err != nil:
			t.Errorf("%v", err)
		case !bytes.Equal(pinned, source):
			changed++
			checkPinned(t, path, source, pinned)
		}
	}
	if changed < 20 {
		t.Errorf("only %d specs had something to pin", changed)
	}
}

func TestPin(t *testing.T) {
	folder := t.TempDir()
	name := filepath.Join(folder, "figure.yaml")
	for file, source := range map[string]string{
		"board.yaml":  "{kind: triomino, size: 2}",
		"sheet.yaml":  "{kind: plane, lines: 3, regions: 6}",
		"panels.yaml": "{kind: triomino, panels: [{size: 2}, {size: 4}]}",
	} {
		testtool.Write(t, filepath.Join(folder, file), []byte(source))
	}
	for _, c := range []struct {
		source, key string
		times       int
	}{
		{`{"kind": "triomino", "size": 4}`, `"solution": "`, 1},
		{`{"kind": "plane", "lines": 3, "regions": 6}`, `"lines": [[[`, 1},
		{`{kind: graph, edges: a-b b-c c-a, at: {a: [0, 0]}}`, `c: [`, 1},
		{"extends: board.yaml\n", "solution: |", 1},
		{"kind: cake\npanels:\n  - points: 3\n  - {points: 6}\n", "angles: [", 2},
		{"kind: triomino\npanels:\n  - &a {size: 2}\n  - *a\n  - size: 4\n", "solution:", 2},
		{"kind: plane\nlines: 3\nregions: 6\neach: {view: [problem, solution]}\n", "  - [[", 3},
		{"kind: cake\neach: {points: 1..3}\n", "each: {angles: [[90], [", 1},
		{"kind: triomino\neach:\n  size: [2, 4]\n", "\n    - |\n      .", 2},
		{"kind: hanoi\ndiscs: 2\n", "\n", 2},
		{"{kind: triomino, size: 3, view: problem}", "solution", 0},
		{"{kind: triomino, size: 2, solution: .z zz}", ".z zz", 1},
	} {
		pinned, err := figures.Pin(t.Context(), name, []byte(c.source), figures.Options{})
		if err != nil || strings.Count(string(pinned), c.key) != c.times {
			t.Errorf("%s became %s (%v)", c.source, pinned, err)
			continue
		}
		checkPinned(t, name, []byte(c.source), pinned)
	}
	for source, want := range map[string]string{
		"{kind: plane, each: {lines: [0, 2]}}":  "do not all have the same keys to pin",
		"extends: panels.yaml":                  "the panels are listed in",
		"extends: sheet.yaml":                   "regions is inherited from here",
		"{kind: triomino, size: 3}":             "there is no solution",
		"{kind: cake, points: &n 6, label: *n}": "cannot be pinned",
	} {
		pinned, err := figures.Pin(t.Context(), name, []byte(source), figures.Options{})
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s became %s (%v), want the error %q", source, pinned, err, want)
		}
	}
}
