package graph

import (
	"fmt"
	"testing"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/edition"
)

func inSecondEdition(t *testing.T, source string) *figure {
	t.Helper()
	g := mustRead(t, source)
	g.declared.Edition = edition.Second
	return g
}

func TestNamesGoInsideUnasked(t *testing.T) {
	for source, want := range map[string]diagram.Naming{
		"edges: a->a:0 a->b:1":                    diagram.NamedInside,
		"edges: a->b:0 b->a:1":                    diagram.NamedInside,
		"edges: CS101->CS102":                     diagram.NamedInside,
		"edges: a->z b->z c->z d->z e->z f->z":    diagram.NamedInside,
		"edges: a->b:1 b->c:2 a->c:3":             diagram.NamedBeside,
		"edges: a->b b->a":                        diagram.NamedBeside,
		"edges: a-b:1 b-c:2 c-a:3":                diagram.NamedBeside,
		"edges: 0000-0001":                        diagram.NamedBeside,
		"edges: a->a:0 a->b:1 | names: beside":    diagram.NamedBeside,
		"edges: a->b:0 b->a:1 | shape: dot":       diagram.NamedBeside,
		"edges: a->b:0 b->a:1 | solve: colouring": diagram.NamedBeside,
	} {
		if got := inSecondEdition(t, source).naming(); got != want {
			t.Errorf("%s: naming %v, want %v", source, got, want)
		}
	}
}

func TestANameWithNoClearPlaceRingsThemAll(t *testing.T) {
	source := "edges:"
	const spokes = 24
	for v := range spokes {
		source += fmt.Sprintf(" 100-%d %d-%d", v, v, (v+1)%spokes)
	}
	g := inSecondEdition(t, source)
	p, err := g.layOut(testRoom)
	if err != nil {
		t.Fatal(err)
	}
	pinned, _ := g.pin()
	if last := pinned[len(pinned)-1]; p.naming() != diagram.NamedInside || last.Key != "names" || last.Value != " inside" {
		t.Errorf("naming %v, and pin ends with %v", p.naming(), last)
	}
}
