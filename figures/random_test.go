package figures_test

import (
	"bytes"
	"fmt"
	"strings"
	"testing"

	"bookfig/figures"
)

// factBySeed returns a fact of a spec for each of the first seeds.
func factBySeed(t *testing.T, source, name string, seeds int) []string {
	t.Helper()
	values := make([]string, seeds)
	for seed := range seeds {
		options := figures.Options{Set: []string{fmt.Sprint("seed=", seed)}}
		figure, _, err := figures.Parse(t.Context(), "f.yaml", []byte(source), options)
		if err != nil {
			t.Fatal(err)
		}
		fact, err := figure.Fact(name)
		if err != nil {
			t.Fatal(err)
		}
		values[seed] = fact.String()
	}
	return values
}

func countDistinct(values []string) int {
	seen := map[string]bool{}
	for _, value := range values {
		seen[value] = true
	}
	return len(seen)
}

func TestARandomCoveredCellIsAnyThatCanBeTiledRound(t *testing.T) {
	for _, c := range []struct {
		source string
		// fact tells the choices apart, and is undefined if there is no tiling.
		fact          string
		cells, usable int
	}{
		{"{kind: triomino, size: 8, covered: random}", "covered", 64, 64},
		{"{kind: triomino, size: 5, covered: random}", "covered", 25, 9},
		{"{kind: trapezium, size: 2, covered: random}", "covered", 4, 3},
		{"{kind: tiling, board: 1x7, pieces: domino, covered: random}", "solution", 7, 4},
		{"{kind: tiling, board: 1x6, pieces: domino, covered: [[1, 1], random]}", "solution", 5, 3},
	} {
		if got := countDistinct(factBySeed(t, c.source, c.fact, c.cells)); got != c.usable {
			t.Errorf("%s: %d cells were chosen, want %d", c.source, got, c.usable)
		}
		if tileable := factBySeed(t, c.source, "tileable", c.cells); countDistinct(tileable) != 1 || tileable[0] != "true" {
			t.Errorf("%s: tileable is %v", c.source, tileable)
		}
	}
}

func TestASeedAlwaysCoversTheSameCell(t *testing.T) {
	got := strings.Join(factBySeed(t, "{kind: triomino, size: 5, covered: random}", "covered", 6), ", ")
	if want := "5 1, 1 1, 1 1, 1 5, 5 3, 1 1"; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestARandomCellLeavesTheUsualTiling(t *testing.T) {
	random := svgOfTyped(t, "{kind: triomino, size: 8, covered: random, seed: 1}")
	if !bytes.Equal(random, svgOfTyped(t, "{kind: triomino, size: 8, covered: [8, 3]}")) {
		t.Error("the seed changed the tiling too")
	}
}

func TestARandomCellThatCannotBeFoundIsExplained(t *testing.T) {
	for source, words := range map[string]string{
		"kind: triomino\nsize: 2046\ncovered: ‸random":                         "not a multiple of 3",
		"kind: triomino\nsize: 0\ncovered: ‸random":                            "no square to cover",
		"kind: tiling\nboard: 3x3\npieces: O4\ncovered: ‸random":               "all 9 were tried",
		"kind: tiling\nboard: 4x4\npieces: domino\ncovered: [random, ‸random]": "only one",
	} {
		checkSlips(t, source, words)
	}
}
