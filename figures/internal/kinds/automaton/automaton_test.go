package automaton

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const (
	secondLast = "edges: p->p:0 p->p:1 p->q:1 q->r:0 q->r:1\nfinal: r\n"
	twins      = "edges: a->b:0 a->c:1 b->d:0 c->d:0\nfinal: d\n"
)

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"regex: (a|b)*abb\ninput: bababb":                   "states=4; least-states=4; result=accepted; deterministic=true",
		"regex: (0|1(01*0)*1)*\ninput: 001110":              "least-states=3; result=rejected",
		"regex: (0+1)*01\nplus: choice\ninput: '1101'":      "states=3; result=accepted",
		"regex: (0+1)*01\nplus: repeat\ninput: '1101'":      "result=rejected",
		"regex: Σ*001Σ*\nalphabet: 0-1\ninput: '10011'":     "states=4; result=accepted",
		"regex: a,b\nalphabet: [a, b, ',']":                 "states=4",
		"edges: p->q:lambda q->q:0-9\nfinal: q\ninput: '5'": "deterministic=false; result=accepted",
		"regex: ab":                 "states=3; least-states=4",
		"regex: ab\ncomplete: true": "states=4",
		"regex: a*\nalphabet: a..c\ncomplete: true\ninput: ''": "states=2; result=accepted",
		"regex: ∅": "states=1; least-states=1",
		"regex: a+\naccepts: a aaa\nrejects: [ε, '', b]": "states=2",
		secondLast:                                                        "states=3; deterministic=false; least-states=4",
		secondLast + "solve: determinize":                                 "states=4; deterministic=true",
		secondLast + "complete: true":                                     "states=4; deterministic=false",
		secondLast + "solve: minimise\nview: table":                       "states=4",
		twins + "solve: minimise":                                         "states=3; least-states=4",
		twins + "input: '011'":                                            "result=rejected",
		"edges: a->b:0 a->trap:1\nfinal: b\nsolve: minimise":              "states=3",
		"edges: a->b:eps b->c:Σ c->c:\"x,y\"\nfinal: c\ninput: yx":        "result=accepted; deterministic=false",
		"edges: q0->q_1:coin q1->q_0:push\nfinal: q1\ninput: [coin]":      "states=2; result=accepted",
		"edges: a->b:0 c->b:1\nstart: a c\nfinal: b\naccepts: ['0', '1']": "deterministic=false",
	} {
		kindtest.CheckFacts(t, new(figure), source, facts)
	}
}

func TestFaults(t *testing.T) {
	for source, want := range map[string]string{
		"regex: a(b|c":                "1:9: this bracket is never closed",
		"regex: 'ab)'":                "1:11: this bracket closes nothing",
		"regex: a||b":                 "1:10: expected a symbol",
		"regex: a|*":                  "1:10: this * has nothing to repeat",
		"regex: a[bc]":                "1:9: [ has no meaning",
		"regex: a²b":                  "1:9: ² has no meaning",
		"regex: a∘|b":                 "1:10: expected a symbol",
		"regex: 0 + 1":                "1:10: this + could be a choice",
		"regex: (a+b)+\nplus: choice": "1:13: this + is a choice, and nothing follows",
		"regex: (a,b)*":               "1:10: , has no meaning",
		"regex: (0-9)*":               "1:10: - has no meaning",
		"regex: a or b":               `1:10: "or" would be read as symbols`,
		"regex: Σ*1":                  "1:8: Σ is any symbol",
		"regex: ΣΣΣΣΣΣΣΣΣΣΣ\nalphabet: 1..100": "1:18: with each Σ written out",
		"edges: a->b:0\nplus: choice":          "2:7: plus says how",
		"edges: a->b:0->c":                     "1:12: expected symbols",
		"edges: a->b:1-999":                    "1:13: too many values",
		"edges: a->b:9-0":                      "1:13: the range",
		"regex: ab\nalphabet: a":               `1:9: "b" is not a symbol`,
		"regex: ab\ninput: abc":                `2:10: "c" is not a symbol`,
		"regex: ab\nfinal: q1":                 "2:8: a regex makes its own",
		"regex: ab\naccepts: [ab, aa]":         "2:15: the word aa is rejected",
		"regex: ab\nat: {q9: [0, 0]}":          `2:6: unknown state "q9"`,
		"regex: ab\nrows: [q0 q1]":             `2:7: the state "q2" has no place`,
		"regex: ab\nnames: sets":               "2:8: these states are not sets",
		"edges: a->b:0\naccepts: b":            `2:10: "b" is a state`,
		"edges: a->b":                          "1:8: the edge from a to b has no symbol",
		"edges: a->b:0 b-c:1":                  "1:15: the edge from b to c has no direction",
		"edges: a->b:0\nfinal: c":              `2:8: unknown state "c"`,
		secondLast + "rejects: '10'":           "3:11: the word 10 is accepted",
		"regex: (a|b)*a" + anySymbols(7):       "1:8: 256 states are too many to draw",
		"regex: (a|b)*a" + anySymbols(10):      "1:8: the automaton has too many states",
		"regex: (a|b)*a" + anySymbols(100):     "1:8: determinising makes too many states",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
}

func anySymbols(count int) string { return strings.Repeat("(a|b)", count) }

func TestLabelsAreSplit(t *testing.T) {
	for label, want := range map[string]string{
		"0,1": "0 1", "a, b": "a b", "a|b": "a b", "$a, b$": "a b", "$a$,$b$": "a b", "(0,1),(1,1)": "(0,1) (1,1)",
		"(,)": "( )", ",": ",", `\$,x`: "$ x", `$\alpha,\beta$`: `$\alpha$ $\beta$`,
	} {
		if got := strings.Join(splitLabel(label), " "); got != want {
			t.Errorf("%s is split as %s, want %s", label, got, want)
		}
	}
}

func partsIn(s *scene.Scene, roles ...scene.Role) string {
	return strings.Join(each(kindtest.InRoles(s, roles...), func(shape scene.Shape) string { return shape.Part }), "; ")
}

func TestWhatIsDrawn(t *testing.T) {
	for source, want := range map[string]string{
		secondLast:                "state p; state q; state r; state r; edge p p; edge p q; edge q r; start p",
		twins + "solve: minimise": "state a; state {b,c}; state d; state d; edge a {b,c}; edge {b,c} d; start a",
		"edges: 2->10:ε 2->3:ε\nsolve: determinise": "state {2,3,10}; start {2,3,10}",
		"edges: q1->q0:a":                                  "state q0; state q1; edge q1 q0; start q1",
		"edges: s->a:x":                                    "state s; state a; edge s a; start s",
		"regex: ab\nview: problem":                         "",
		"regex: a\nnames: letters":                         "state A; state B; state B; edge A B; start A",
		"edges: a->b:0\ncomplete: true":                    "state a; state b; state {}; edge a b; edge b {}; edge {} {}; start a",
		"edges: a->b:0\nsolve: determinise":                "state {a}; state {b}; edge {a} {b}; start {a}",
		"edges: a->b:0\nsolve: determinise\nview: problem": "state a; state b; edge a b; start a",
	} {
		if _, s := kindtest.Draw(t, new(figure), source); partsIn(s, scene.Node, scene.Edge) != want {
			t.Errorf("%s draws %s, want %s", source, partsIn(s, scene.Node, scene.Edge), want)
		}
	}
}

func TestStepsShowTheStatesTheEdgesAndTheSymbol(t *testing.T) {
	steps := kindtest.DrawSteps(t, new(figure), secondLast+"input: '10'")
	got := each(steps, func(s *scene.Scene) string { return s.Caption + ": " + partsIn(s, scene.Current, scene.NewLine) })
	want := []string{
		"Start: state p; start p",
		"1. Read 1: state p; state q; edge p p; edge p q; symbol 1",
		"2. Read 0: accept: state p; state r; edge p p; edge q r; symbol 2",
	}
	if !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestTheProblemKeepsTheRunBack(t *testing.T) {
	_, s := kindtest.Draw(t, new(figure), secondLast+"input: '10'\nview: problem")
	if len(kindtest.InRoles(s, scene.Current, scene.Trail)) > 0 || strings.Contains(s.Alt+s.Description, "accepted") {
		t.Errorf("the run is given away: %s", s.Alt)
	}
}

func TestWhatBooksSetInARow(t *testing.T) {
	// Each state's place is written x,y.
	for source, want := range map[string]string{
		"regex: (a|b)*abb": "0,0 1,0 2,0 3,0",
		"regex: (0|1)*01":  "0,0 1,0 2,0",
		"edges: p->q:a q->r:a r->s:a r->p:b q->s:b s->p:a": "0,0 1,0 2,0 3,0",
		"regex: a*b*c*":                         "0,0 1,0 2,0",
		"regex: a*b\ncomplete: true":            "0,0 1,0 2,0",
		"regex: ab\ncomplete: true":             "0,0 1,0 2,0 1,-1",
		"regex: 0(0|1)*1\ncomplete: true":       "0,0 1,0 2,0 0,-1",
		"edges: a->c:0 a->b:1 c->b:0\nfinal: b": "0,0 2,0 1,0",
	} {
		a := new(figure)
		kindtest.Draw(t, a, source)
		got := each(a.drawn.Plan.At, func(at geometry.Vec) string { return fmt.Sprintf("%g,%g", at.X, at.Y) })
		if strings.Join(got, " ") != want {
			t.Errorf("%s is at %s, want %s", source, got, want)
		}
	}
}

func TestStepsAreSqueezedOnlyWithoutALens(t *testing.T) {
	widthForThree := func(edges string) float64 {
		a := new(figure)
		kindtest.Draw(t, a, "input: '01'\nfinal: r\nedges: "+edges)
		process, err := a.process()
		if err != nil {
			t.Fatal(err)
		}
		room := kindtest.Room
		for room.Width < 2*kindtest.Room.Width && process.Across(3, room) < 3 {
			room.Width += room.Em
		}
		return room.Width
	}
	if plain, lens := widthForThree("p->q:0 q->r:1"), widthForThree("p->q:0 q<->r:1"); plain >= lens {
		t.Errorf("three panels need %g pt without a lens, and %g pt with one", plain, lens)
	}
}

func TestRingsAndBranchesAreNoRows(t *testing.T) {
	for _, edges := range []string{"p->q:a q->r:a r->p:a", "p<->q:0 q<->r:0 r<->s:0 s<->p:0", "s->a:0 s->c:1 a<->b:0 c<->d:0"} {
		a := new(figure)
		kindtest.Draw(t, a, "edges: "+edges)
		frame, start := a.drawn.Frame, a.drawn.Plan.At[a.drawn.Start[0]]
		if frame.Size().Y == 0 || start.X != frame.Min.X {
			t.Errorf("%s is at %v", edges, a.drawn.Plan.At)
		}
	}
}

func TestTheStartIsNotBuriedAmongManyArrows(t *testing.T) {
	const edges = "A->B:0 A->F:1 B->G:0 B->C:1 C->A:0 C->C:1 D->C:0 D->G:1 E->H:0 E->F:1 F->C:0 F->G:1 G->G:0 G->E:1 H->G:0 H->C:1"
	a := new(figure)
	kindtest.Draw(t, a, "final: C\nedges: "+edges)
	if !a.drawn.startsAtLeft(a.drawn.Arrangement) || a.drawn.Clearance == 0 {
		t.Errorf("the states are at %v", a.drawn.Plan.At)
	}
}

func TestLabelsKeepTheAuthorsSigns(t *testing.T) {
	for edges, want := range map[string]string{
		"p->q:Σ q->q:a,b,c": `$\Sigma$`, "p->q:lambda": `$\lambda$`, "p->q:0-9": `0,\,$\ldots$,\,9`,
	} {
		a := new(figure)
		kindtest.Draw(t, a, "edges: "+edges)
		if got := a.label(a.drawn.edges[0].symbols); got != want {
			t.Errorf("%s is labelled %s, want %s", edges, got, want)
		}
	}
}

func TestPin(t *testing.T) {
	for _, source := range []string{secondLast + "solve: determinise\n", "regex: (a|b)*abb\n", "regex: a?b+(cb+)?(da?b+)?\n"} {
		kindtest.CheckPin(t, func() kind.Definition { return new(figure) }, "", source)
	}
}

func TestSlipsAreWarnedOf(t *testing.T) {
	for source, want := range map[string]string{
		"edges: a->b:0\nsolve: minimise":          "no state accepts",
		"edges: a->b:0\ninput: '0'":               "no state accepts",
		"edges: a->b:0\ninput: '0'\nfinal: b":     "",
		"regex: (a|e)b":                           `"e" is read as one symbol`,
		"regex: (0U1)*":                           `"U" is read as one symbol`,
		"regex: (a|e)b\nalphabet: a b e":          "",
		"regex: a|e|i|o|u":                        "",
		"edges: q0->q1:a q1->Q0:a":                `"Q0" is read as a state of its own`,
		"edges: a->A:0":                           "",
		"regex: bee":                              "",
		"edges: p->q:e q->q:0":                    `"e" is read as one symbol`,
		"edges: p->q:0/1 q->q:0/1":                `"0/1" is read as one symbol`,
		"edges: p->q:a+b":                         `"a+b" is read as one symbol`,
		"edges: p->q:ab q->q:a,b":                 `"ab" is read as one symbol`,
		"edges: p->q:0/1\nalphabet: 0/1":          "",
		"edges: p->q:coin,+,/,a-e":                "",
		"regex: ab\nrejects: [ac]":                `"c" is not a symbol`,
		"regex: ab\nrejects: [ac]\nalphabet: a-c": "",
	} {
		f, _ := kindtest.Draw(t, new(figure), source)
		got := each(f.Warnings, func(w *diag.Error) string { return w.Message })
		if want == "" && len(got) > 0 || want != "" && (len(got) != 1 || !strings.HasPrefix(got[0], want)) {
			t.Errorf("%q has the warnings %q, want %q", source, got, want)
		}
	}
}

func TestListsAndRangesNeedNoQuotes(t *testing.T) {
	for edges, want := range map[string]string{
		"p->q:a,b q->q:a": "ab; a", "p->q:a, b, q -> q:a": "ab; a", "p->q:a,q->q:b": "a; b", "p->q:+,- q->q:-": "+-; -",
		"p->q:x,0-3": "0123x", "p->q:[a-c]": "abc", "p->q:0..2,7": "0127", "p->q:0,1,...,4": "01234", `p->q:"a-c, x"`: "abcx",
		"\n  p->q: a,b\n  q->q: 0-2": "ab; 012",
	} {
		a := new(figure)
		kindtest.Draw(t, a, "edges: "+edges)
		got := each(a.written.arrows(), func(e arrow) string {
			return strings.Join(each(e.symbols, func(symbol int) string { return a.symbols[symbol] }), "")
		})
		if strings.Join(got, "; ") != want {
			t.Errorf("%s reads %q, want %s", edges, got, want)
		}
	}
}
