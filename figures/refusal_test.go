package figures_test

import (
	"errors"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/solvers"
)

func TestNoSolutionIsSaidOnce(t *testing.T) {
	for source, want := range map[string]string{
		"tiling, board: 3x3, pieces: domino": "there is no solution: the board has 9 squares to tile, " +
			"which is not a multiple of 2",
		"tiling, board: 3x3, pieces: domino, view: all": "there is no solution: the board has 9 squares",
		"trapezium, size: 4, covered: [3, 3]":           "there is no solution: an exhaustive search finds no tiling",
		"lear, king: 6, daughters: 3":                   "there is no solution with the king on square 6 and 3 daughters",
		"plane, lines: 0, regions: 2":                   "without lines there is 1 region, not 2",
		"board, size: 3, solve: queens":                 "there is no solution: among 3 queens",
		"graph, family: bipartite 3 3, solve: euler":    "the graph has no Euler circuit or path, because six vertices have odd degree",
		"graph, family: complete 5, layout: planar":     "the graph is not planar, because it joins 10 pairs",
		"coins, coins: 2, fake: either":                 "no weighings can solve this: with fewer than 3 coins",
	} {
		f, _, err := figures.Parse(t.Context(), filepath.Join(t.TempDir(), "f.yaml"), []byte("{kind: "+source+"}"), figures.Options{})
		if err == nil {
			_, err = f.Draw(figures.DrawOptions{})
		}
		if _, proved := errors.AsType[*solvers.NoSolutionError](err); !proved {
			t.Errorf("%s: got %v, want a proof that there is no solution", source, err)
		} else if e := figures.Errors(err)[0]; !strings.HasPrefix(e.Message, want) || e.Hint == "" {
			t.Errorf("%s: got %q with the hint %q, want %q", source, e.Message, e.Hint, want)
		}
	}
}

func TestAnUndefinedFactIsNamed(t *testing.T) {
	source := []byte("{kind: triomino, size: 3, view: problem}")
	f, _, err := figures.Parse(t.Context(), filepath.Join(t.TempDir(), "f.yaml"), source, figures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	_, err = f.Fact("pieces")
	if all := figures.Errors(err); len(all) != 1 || !strings.Contains(all[0].Hint, "`pieces` is undefined") {
		t.Errorf("got %+v", all)
	}
}

func TestWhatIsTooNewOrTooMuchIsNamed(t *testing.T) {
	for source, want := range map[string]string{
		"{kind: knot, edition: 99}":                     "install a newer bookfig",
		`{kind: cake, caption: '\citep[see][p. 2]{a}'}`: "takes only one note",
	} {
		_, err := pictureOf(t, source)
		if !slices.ContainsFunc(figures.Errors(err), func(e *figures.Error) bool { return strings.Contains(e.Report(), want) }) {
			t.Errorf("%s: got %v, want %s", source, err, want)
		}
	}
}

func TestAKindsOwnAdviceReachesTheAuthor(t *testing.T) {
	_, err := pictureOf(t, "{kind: automaton, edges: 'p->q:0', accept: q}")
	if all := figures.Errors(err); len(all) != 1 || !strings.Contains(all[0].Hint, "`final`") {
		t.Errorf("got %v", err)
	}
	picture, err := pictureOf(t, "{kind: automaton, regex: '(0+1)*01', each: {view: [problem, solution]}}")
	if err != nil {
		t.Fatal(err)
	}
	if len(picture.Warnings) != 1 || !strings.Contains(picture.Warnings[0].Hint, "plus: choice") {
		t.Errorf("got the warnings %v", picture.Warnings)
	}
}
