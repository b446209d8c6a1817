package automaton

import (
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/scene"
)

const (
	secondLast = "edges: p->p:0 p->p:1 p->q:1 q->r:0 q->r:1\nfinal: r\n"
	twins      = "edges: a->b:0 a->c:1 b->d:0 c->d:0\nfinal: d\n"
)

func TestFacts(t *testing.T) {
	for source, facts := range map[string]string{
		"regex: (a|b)*abb\ninput: bababb":                      "states=4; least-states=4; result=accepted; deterministic=true",
		"regex: (0|1(01*0)*1)*\ninput: 001110":                 "least-states=3; result=rejected",
		"regex: ab":                                            "states=3; least-states=4",
		"regex: ab\ncomplete: true":                            "states=4",
		"regex: a*\nalphabet: a..c\ncomplete: true\ninput: ''": "states=2; result=accepted",
		"regex: ∅":                                             "states=1; least-states=1",
		"regex: a+\naccepts: a aaa\nrejects: [ε, '', b]":       "states=2",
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
		"regex: a(b|c":                     "1:9: this bracket is never closed",
		"regex: 'ab)'":                     "1:11: this bracket closes nothing",
		"regex: a||b":                      "1:10: expected a symbol",
		"regex: a|*":                       "1:10: this * has nothing to repeat",
		"regex: a[bc]":                     "1:9: [ has no meaning",
		"regex: a²b":                       "1:9: ² has no meaning",
		"regex: a∘|b":                      "1:10: expected a symbol",
		"regex: 0 + 1":                     "1:10: a + means once or more",
		"regex: ab\nalphabet: a":           `1:9: "b" is not a symbol`,
		"regex: ab\ninput: abc":            `2:10: "c" is not a symbol`,
		"regex: ab\nfinal: q1":             "2:8: a regex makes its own",
		"regex: ab\naccepts: [ab, aa]":     "2:15: the word aa is rejected",
		"regex: ab\nat: {q9: [0, 0]}":      `2:6: unknown state "q9"`,
		"regex: ab\nrows: [q0 q1]":         `2:7: the state "q2" has no place`,
		"regex: ab\nnames: sets":           "2:8: these states are not sets",
		"edges: a->b:0\naccepts: b":        `2:10: "b" is a state`,
		"edges: a->b":                      "1:8: the edge from a to b has no symbol",
		"edges: a->b:0 b-c:1":              "1:15: the edge from b to c has no direction",
		"edges: a->b:0\nfinal: c":          `2:8: unknown state "c"`,
		secondLast + "rejects: '10'":       "3:11: the word 10 is accepted",
		"regex: (a|b)*a" + anySymbols(7):   "1:8: 256 states are too many to draw",
		"regex: (a|b)*a" + anySymbols(10):  "1:8: the automaton has too many states",
		"regex: (a|b)*a" + anySymbols(100): "1:8: determinising makes too many states",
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

func TestAPatternIsMatchedAlongARow(t *testing.T) {
	a := new(figure)
	kindtest.Draw(t, a, "regex: (a|b)*abb")
	for state, at := range a.drawn.Plan.At {
		if at.X != float64(state) || at.Y != 0 {
			t.Errorf("state %d is at %v", state, at)
		}
	}
}

func TestPin(t *testing.T) {
	for _, source := range []string{secondLast + "solve: determinise\n", "regex: (a|b)*abb\n", "regex: a?b+(cb+)?(da?b+)?\n"} {
		kindtest.CheckPin(t, func() kind.Definition { return new(figure) }, "", source)
	}
}

func TestAForgottenFinalIsNoted(t *testing.T) {
	for keys, want := range map[string]int{"solve: minimise": 1, "input: '0'": 1, "input: '0'\nfinal: b": 0, "": 0} {
		if f, _ := kindtest.Draw(t, new(figure), "edges: a->b:0\n"+keys); len(f.Notes) != want {
			t.Errorf("%q has the notes %v, want %d", keys, f.Notes, want)
		}
	}
}

func TestUnquotedSymbolsAreToldOfQuotes(t *testing.T) {
	_, err := kindtest.Read(new(figure), "edges: p->q:a,b q->q:a")
	if faults := diag.Flatten(err); len(faults) != 1 || !strings.Contains(faults[0].Hint, `a->b:"x,y"`) {
		t.Errorf("got %v", err)
	}
}
