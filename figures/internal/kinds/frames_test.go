package kinds_test

import (
	"slices"
	"testing"

	"bookfig/figures"
	"bookfig/figures/internal/kinds"
	"bookfig/figures/internal/spec"
	"bookfig/output"
)

// stepped is a figure with steps. A step touches what it highlights.
type stepped struct {
	keys string
	// also matches the names of anchors that it may change besides, and lines is a style of lines that it may add.
	also, lines string
	// alsoAt is like also, for one step alone.
	alsoAt map[int]string
}

// steppedFigures needs a line for each kind that has steps.
var steppedFigures = map[string][]stepped{
	"array": {{keys: "values: [5, 2, 4, 1, 6, 7], solve: insertion-sort", also: "cell.* [1-4]", lines: "line"}},
	"automaton": {
		{keys: "regex: '(a|b)*abb', input: babb"},
		{keys: "edges: 'p->p:0 p->p:1 p->q:1 q->r:ε', final: r, input: '011'"},
		{keys: "regex: 'ab*', input: abba, view: table"},
	},
	"board": {
		{keys: "size: 3x4, solve: knights-tour, coordinates: true", also: "knight"},
		{keys: "size: 5, solve: queens, shade: chess, items: {a1: white queen}"},
		{keys: "size: 3x4, solve: lattice-paths, diagonal: shown"},
		{keys: "size: 3, path: [a1, c2, b3, a1], items: {b1: x}"},
	},
	"cake": {{keys: "points: 6"}, {keys: "points: 5, number: true"}, {keys: "angles: [10, 200, 100, 290]"}},
	"crossing": {
		{keys: "travellers: {m: 3, c: 3}, unsafe: m > 0 and c > m", also: "boat|traveller .*"},
		{keys: "travellers: A B C, times: {A: 1, B: 2, C: 5}", also: "boat|traveller .*"},
	},
	"drawing": {{keys: "annotate: [{dot: [0, 0], label: A}, {line: [[0, 0], [2, 1]], style: new-line, steps: 1..2}]"}},
	"graph": {
		{keys: "edges: 'a-b:4 a-c:1 c-b:2 b-d:5 c-d:8', solve: kruskal", also: "edge a b"},
		{keys: "edges: 's-a s-b a-c b-c c-d', solve: bfs s", also: "tally",
			alsoAt: map[int]string{1: "vertex [ab]|edge s [ab]", 2: "vertex c|edge a c", 4: "vertex d|edge c d"}},
		{keys: "edges: 'a-b:4 a-c:1 c-b:2 b-d:5 c-d:8', solve: dijkstra a",
			alsoAt: map[int]string{1: "vertex [bc]|edge a [bc]", 2: "vertex d|edge a b|edge c [bd]", 3: "edge [bc] d"}},
	},
	"hanoi": {{keys: "discs: 3", also: "move|disc .*"}},
	"jugs":  {{keys: "jugs: [3, 5], target: 4", also: "(jug|move) .*"}},
	"lear":  {{keys: "size: 4"}},
	"logic": {{keys: "formula: p -> not q"}, {keys: "variables: a b c, minterms: [0, 2, 6, 7], view: karnaugh"}},
	"matchsticks": {{keys: "pile: 11, take: 1..4, play: [1, 1, 4]", also: "taken .*"}, {keys: "pile: 33, take: [5, 9]", also: "taken .*"},
		{keys: "piles: [2, 3, 4], take: any", also: "taken .*"}},
	"plane":     {{keys: "lines: 5", also: "inverted"}, {keys: "lines: [2x = 3y, x = 4, y = 6], keep: [11, 7]", also: "inverted"}},
	"plot":      {{keys: "x: 0..4, curves: [x, x^2/4, 3], points: 4 - n"}},
	"tiling":    {{keys: "board: 3x4, pieces: domino"}},
	"trapezium": {{keys: "size: 9, edition: 2"}, {keys: "size: 4, edition: 2", lines: "divider"}, {keys: "size: 6"}},
	"triomino":  {{keys: "size: 8", lines: "divider"}, {keys: "size: 5"}},
}

func TestEveryKindWithStepsHasItsFramesCompared(t *testing.T) {
	for _, k := range kinds.Registry {
		if len(k.Declare(spec.NewKeys(nil)).SteppedViews()) > 0 && len(steppedFigures[k.Name]) == 0 {
			t.Errorf("%s has steps: give it a line in steppedFigures", k.Name)
		}
	}
}

func TestNothingChangesButWhatAStepTouches(t *testing.T) {
	for name, all := range steppedFigures {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			for _, figure := range all {
				checkFrames(t, name, figure)
			}
		})
	}
}

func checkFrames(t *testing.T, name string, figure stepped) {
	t.Helper()
	frames := telltaleFrames(t, name, figure)
	seesJump := false
	for i := 1; i < len(frames); i++ {
		also := figure.also + "|" + figure.alsoAt[i]
		if stray := strayChange(t, frames[i-1], frames[i], also); !stray.Empty() {
			t.Errorf("%s: step %d changes %v, in points from the top left, which it does not touch", figure.keys, i, stray)
		}
		seesJump = seesJump || !strayChange(t, frames[i-1], nudged(frames[i], func(output.Item) bool { return true }), also).Empty()
	}
	if !seesJump {
		t.Errorf("%s: so much counts as touched that the whole frame could jump", figure.keys)
	}
}

func TestAJumpIsFound(t *testing.T) {
	frames := telltaleFrames(t, "cake", stepped{keys: "points: 5, number: true"})
	before, after := frames[3], frames[4]
	for what, jumps := range map[string]func(output.Item) bool{
		"an old number": func(item output.Item) bool { return textOf(item) == "2" },
		"the old lines": func(item output.Item) bool { return item.Stroke != nil && !isHighlighted(item) },
	} {
		if strayChange(t, before, nudged(after, jumps), "").Empty() {
			t.Errorf("%s jumped by a point, unnoticed", what)
		}
	}
	frames = telltaleFrames(t, "drawing", stepped{keys: "annotate: [{dot: [0, 0], label: A, steps: 0}, {dot: [0, 0]}, {dot: [2, 1]}, " +
		"{dot: [2, 1], label: A, steps: 1}]"})
	if strayChange(t, frames[0], frames[1], "").Empty() {
		t.Error("a label went to another dot, unnoticed")
	}
}

// nudged returns a frame with some of its items a point to the right.
func nudged(frame figures.Frame, chosen func(output.Item) bool) figures.Frame {
	drawing := *frame.Drawing
	drawing.Items = slices.Clone(drawing.Items)
	for i, item := range drawing.Items {
		if !chosen(item) {
			continue
		}
		if item.Path != nil {
			item.Path = new(*item.Path)
			item.Path.X++
		}
		item.Glyphs = slices.Clone(item.Glyphs)
		for g := range item.Glyphs {
			item.Glyphs[g].X++
		}
		drawing.Items[i] = item
	}
	frame.Drawing = &drawing
	return frame
}
