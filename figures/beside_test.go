package figures_test

// These tests are of what stands beside an edge or a cell, and means something only where it stands.

import (
	"math"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/geometry"
)

func placeOfOnly(t *testing.T, p *figures.Picture, letter string) geometry.Vec {
	t.Helper()
	places := placesOf(p.Drawing, letter)
	if len(places) != 1 || len(p.Warnings) > 0 {
		t.Fatalf("%q is printed %d times, with the warnings %v", letter, len(places), p.Warnings)
	}
	return places[0]
}

func TestValuesStandAtTheirOwnEndsOfAnEdge(t *testing.T) {
	for _, graph := range []string{"edges: a-b", "edges: b-a", "edges: b->a:5", "edges: a-b, path: a b a", "edges: a-b a-b, edition: 2"} {
		p := drawKeys(t, "kind: graph, rows: [a b], ends: {a b: 7, b a: 8}", graph)
		a, b := addressed(t, p, "vertex a").X, addressed(t, p, "vertex b").X
		seven, eight := placeOfOnly(t, p, "7").X, placeOfOnly(t, p, "8").X
		if third := (b - a) / 3; seven > a+third || eight < b-third-4 {
			t.Errorf("%s: between %.0f and %.0f, the values start at %.0f and %.0f", graph, a, b, seven, eight)
		}
	}
}

func TestAWalkThereAndBackKeepsToTheRight(t *testing.T) {
	for _, edge := range []string{"a-b", "b-a"} {
		p := drawKeys(t, "kind: graph, rows: [a, b], path: a b a, edges: "+edge)
		line := addressed(t, p, "vertex a").X
		if down, up := placeOfOnly(t, p, "1").X, placeOfOnly(t, p, "2").X; down > line || up < line {
			t.Errorf("%s is at %.0f, the hop down at %.0f and the hop up at %.0f", edge, line, down, up)
		}
	}
	drawSpec(t, "{kind: graph, edition: 2, edges: a-b a-c a-d a-e d-f d-g d-h, layout: tree, path: a b a c a d f d g d h d a e a}").
		wantNoWarnings()
}

func TestABoxPassesBehindArrowheadsFromEditionTwo(t *testing.T) {
	// The box is what stands out on the right.
	margin := func(keys string) float64 {
		p := drawKeys(t, "kind: graph, rows: [a b], names: none, annotate: [{box: vertex b}]", keys)
		return p.Drawing.Width - addressed(t, p, "vertex b").X
	}
	plain := margin("edges: a-b, edition: 2")
	if old, wide := margin("edges: a->b, edition: 1"), margin("edges: a->b, edition: 2"); math.Abs(old-plain) > 0.5 || wide < plain+4 {
		t.Errorf("the margin is %.1f without arrows, and with them %.1f in edition 1 and %.1f in edition 2", plain, old, wide)
	}
}

func TestALabelAboveACellClearsItsIndexAndBraces(t *testing.T) {
	p := drawKeys(t, "kind: array, values: a b c, indices: 7",
		"annotate: [{label: x, at: cell 1, side: above}, {brace: cell 1..3, label: y}]")
	if x, y, index := placeOfOnly(t, p, "x"), placeOfOnly(t, p, "y"), placeOfOnly(t, p, "7"); x.Y > y.Y || y.Y > index.Y {
		t.Errorf("from the top, the label is at %.0f, the brace's at %.0f and the index at %.0f", x.Y, y.Y, index.Y)
	}
}

func TestEachSideOfAnArrayHasItsOwnIndices(t *testing.T) {
	for indices, want := range map[string]string{
		"5": "5 5 6 6 a b c d", "{above: 5}": "5 6 a b c d", "{left: 0}": "0 1 a b c d", "{above: 5, left: 0}": "0 1 5 6 a b c d",
	} {
		d := drawSpec(t, "{kind: array, values: [[a, b], [c, d]], indices: "+indices+"}")
		if got := sortedWords(d.words()); got != want {
			t.Errorf("indices: %s prints %s, want %s", indices, got, want)
		}
	}
	d := drawSpec(t, "{kind: array, values: [[a, b], [c, d]], indices: {above: 5, left: 0}, annotate: [{edit: index 1 5, label: z}]}")
	if got := sortedWords(d.words()); got != "0 1 5 6 a b d z" {
		t.Errorf("index 1 5 is not the bottom left cell: %s", got)
	}
}

func TestABoardHasRowsAndColumns(t *testing.T) {
	p := drawKeys(t, "kind: board, size: 3x5, annotate: [{label: x, at: row 1}, {label: y, at: column 5}]")
	for letter, cell := range map[string]string{"x": "cell 1 3", "y": "cell 2 5"} {
		if apart := placeOfOnly(t, p, letter).Sub(addressed(t, p, cell)); apart.Len() > 5 {
			t.Errorf("%s is %v from %s", letter, apart, cell)
		}
	}
}

func TestAnAnchorTakesARangeOfLetters(t *testing.T) {
	d := drawSpec(t, "{kind: graph, edges: a-b-c-d, annotate: [{edit: vertex b..d, label: z}]}")
	if got := strings.Count(d.words(), "z"); got != 3 {
		t.Errorf("%d vertices are relabelled in %s", got, d.words())
	}
}

func sortedWords(text string) string {
	return strings.Join(slices.Sorted(strings.FieldsSeq(text)), " ")
}
