package edgelist

import (
	"fmt"
	"strings"
	"testing"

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
		edges, err := oneLabel.readEdges(&spec.Node{Form: spec.Scalar, Text: text}, nil)
		var got []string
		for _, e := range edges {
			got = append(got, fmt.Sprintf("[%s %d %s %s]", e.From.Text, e.Heads, e.To.Text, e.Label.Text))
		}
		if err != nil || strings.Join(got, " ") != want {
			t.Errorf("%s: got %v, %v", text, got, err)
		}
	}
}
