package graph

import (
	"fmt"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

var edgeTexts = map[string]string{
	"a-b, b--c;c – d":         "[a 0 b ] [b 0 c ] [c 0 d ]",
	"a->b<-c <-> d":           "[a 1 b ] [c 1 b ] [c 3 d ]",
	"a→b:-2 b-c:$n - 1$":      "[a 1 b -2] [b 0 c $n - 1$]",
	"-1->1 2->-4 -2-3":        "[-1 1 1 ] [2 1 -4 ] [-2 0 3 ]",
	`"St Ives"-Zoë:"0, 1"`:    "[St Ives 0 Zoë 0, 1]",
	"v_{n-1}-x' (0,1)-{a, b}": "[v_{n-1} 0 x' ] [(0,1) 0 {a, b} ]",
}

func TestEdgeSyntax(t *testing.T) {
	for text, want := range edgeTexts {
		edges, err := readEdges(&spec.Node{Form: spec.Scalar, Text: text}, nil)
		var got []string
		for _, e := range edges {
			got = append(got, fmt.Sprintf("[%s %d %s %s]", e.from.text, e.heads, e.to.text, e.label.text))
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}

func TestNamesAsSet(t *testing.T) {
	for name, want := range map[string]string{
		"a": "$a$", "α": "$α$", "v_10": "$v_{10}$", "x′": "$x'$", "v_1'": "$v'_{1}$", "v_{n-1}": "$v_{n-1}$", "a_i^2": "$a_{i}^{2}$",
		"-3": "$-3$", "{a,b}": `$\{a,b\}$`, "{}": `$\emptyset$`, "(0,1)": "$(0,1)$",
		"12": "12", "é": "é", "Rome": "Rome", "A1": "A1", "d'Arc": "d'Arc", "v_": "v_", "$x$": "$x$", "": "",
	} {
		if got := naming.Typeset(name); got != want {
			t.Errorf("%q is set as %q, want %q", name, got, want)
		}
	}
}

func FuzzEdges(f *testing.F) {
	for text := range edgeTexts {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		source := "edges: '" + strings.ReplaceAll(text[:min(len(text), 60)], "'", "''") + "'"
		_, s, err := tryToDraw(source)
		for _, e := range diag.Flatten(err) {
			if e.Pos.Source == nil {
				t.Errorf("%q: the error %q has no place", source, e)
			}
		}
		if err == nil {
			checkScene(t, source, s)
		}
	})
}
