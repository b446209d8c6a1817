package figures_test

import (
	"testing"
	"testing/fstest"

	"bookfig/figures"
	"bookfig/geometry"
)

func TestMoveReportsAFaultySpecAsParseDoes(t *testing.T) {
	options := figures.Options{FS: fstest.MapFS{}}
	for _, source := range []string{"", "kind: [", "kind: graph\nedgs: a-b\n", "{kind: cake, each: {points: [3, x]}}"} {
		_, _, parsing := figures.Parse(t.Context(), "f.yaml", []byte(source), options)
		_, moving := figures.Move(t.Context(), "f.yaml", []byte(source), "vertex a", geometry.Vec{X: 5}, options)
		if parsing == nil || moving == nil {
			t.Fatalf("%q: Parse gives %v, and Move %v", source, parsing, moving)
		}
		if got, want := figures.Errors(moving)[0].Report(), figures.Errors(parsing)[0].Report(); got != want {
			t.Errorf("%q: got\n%swant\n%s", source, got, want)
		}
	}
}
