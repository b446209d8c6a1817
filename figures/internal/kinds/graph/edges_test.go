package graph

import (
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
)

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
	for _, text := range []string{"a-b, b--c;c – d", "a→b:-2 b<-c:$n - 1$", `"St Ives"-(0,1):"0, 1"`, "{a,b} (b,c,3)"} {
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
