package drag_test

import (
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/geometry"
)

// draggable has a spec for each way of placing things. Each is also tried in edition 2.
var draggable = []string{
	"# A square.\nkind: graph\nedges: a-b:3 b-c:4 c-d d-a:1 # weights\n",
	"kind: graph # famous\nfamily: petersen\n",
	"kind: graph\nedges: a-b-c-d-e-a\nlayout: circle # round\nnames: beside\n",
	"kind: graph\nedges: a-x a-y b-y c-z\nrows: [a b c, x y z] # sides\n",
	"kind: graph\nedges: a->x b->y\ncolumns: [a b, x y]\nsets: true\n",
	"kind: graph\nedges: '\"Set Theory\"->Logic->Models \"Set Theory\"->Models'\nlayout: layers\nshape: box\n",
	"kind: graph\nedges: a-b a-c b-d b-e\nlayout: tree\nnotes: {a: root}\n",
	"kind: graph\nedges: a-b-c-d-a\nat:\n  # Only one.\n  a: polar 1 90 # top\n",
	"kind: graph\nedges: a-b:1 b-c:2 a-c:5\nsolve: shortest-path a c\neach: {view: [problem, solution]}\n",
	"kind: graph\npanels:\n  - edges: a-b-c-a # first\n  - {edges: a-b-c-d-a}\n",
	"kind: graph\nedges: a-b-c-a\npath: a b c\nsteps: all\n",
	"extends: free.yaml # base\nedges: a-b-c\n",
	"kind: automaton\nedges: q0->q1:a q1->q2:b q0->q2:b q2->q2:a # arch\nfinal: q2\n",
	"kind: drawing\npoints:\n  A: [0, 0] # corner\n  B: [4, 0]\n  C: [1, 3]\nnames: true\nannotate:\n  - {polygon: [A, B, C]} # it\n",
	"kind: cake\npoints: 4\nnumber: true\nannotate:\n  - {label: '$P$', at: point 1} # first\n",
	"kind: triomino\nsize: 4\ncovered: [1, 1]\nannotate: [{brace: [cell 1 1, cell 1 4], label: side}]\n",
}

// tolerance is in points. Rounding takes a point up to 1.4 along each axis.
const tolerance = 2.5

func TestAHandleLandsWhereItIsDropped(t *testing.T) {
	const movesEach, farthest = 4, 24
	dice := rand.New(rand.NewPCG(20, 1))
	for _, start := range draggable {
		for _, source := range []string{start, start + "edition: 2\n"} {
			for range movesEach {
				before := draw(t, source)
				handle := before.Handles[dice.IntN(len(before.Handles))].Name
				by := geometry.Direction(360 * dice.Float64()).Mul(4 + (farthest-4)*dice.Float64())
				moved, err := move(t, source, handle, by)
				if err != nil {
					t.Fatalf("%s by %v: %v, in\n%s", handle, by, err, source)
				}
				if fault := landingFault(before, draw(t, moved), handle, by); fault != "" {
					t.Errorf("%s by %.1f: %s\n%s\nbecame\n%s", handle, by, fault, source, moved)
				}
				if !slices.Equal(commentsOf(source), commentsOf(moved)) {
					t.Errorf("the comments of\n%s\nare not those of\n%s", source, moved)
				}
				source = moved
			}
		}
	}
}

// landingFault compares a handle with the rest of its panel: with the other points, or for a label with the anchors.
func landingFault(before, after *figures.Picture, handle string, by geometry.Vec) string {
	was, is := middles(before), middles(after)
	if _, found := is[handle]; !found {
		return "it is gone"
	}
	var still []string
	for _, anchor := range before.Anchors {
		isPoint := slices.ContainsFunc(before.Handles, func(h figures.Handle) bool { return h.Name == anchor.Address })
		isInPanel := strings.HasPrefix(handle, strings.TrimSuffix(anchor.Address, anchor.Name))
		if anchor.Address != handle && isInPanel && (isPoint || strings.Contains(handle, "label")) {
			still = append(still, anchor.Address)
		}
	}
	if len(still) == 0 {
		return "there is nothing to compare it with"
	}
	for _, other := range still {
		want := was[handle].Sub(was[other]).Add(by)
		if got := is[handle].Sub(is[other]); got.Sub(want).Len() > tolerance {
			return "it is not where it was dropped, seen from " + other
		}
	}
	return ""
}

func middles(p *figures.Picture) map[string]geometry.Vec {
	at := map[string]geometry.Vec{}
	for _, anchor := range p.Anchors {
		at[anchor.Address] = anchor.At
	}
	for _, handle := range p.Handles {
		at[handle.Name] = handle.Min.Lerp(handle.Max, 0.5)
	}
	return at
}

func commentsOf(source string) []string {
	var comments []string
	for line := range strings.Lines(source) {
		if _, comment, found := strings.Cut(line, "#"); found {
			comments = append(comments, comment)
		}
	}
	return comments
}
