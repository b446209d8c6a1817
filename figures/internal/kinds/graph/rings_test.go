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

func TestAFirstEditionTreeIsMendedIfItsInnerNamesCollide(t *testing.T) {
	const crowded = "100-107 100-114 100-121 107-128 107-135 114-142 107-149 121-156 121-163 128-170 128-177 121-184 " +
		"107-191 128-198 121-205 100-212 121-219 121-226 121-233 100-240 128-247 107-254 121-261 156-268 " +
		"128-275 114-282 170-289 184-296 149-303 170-310 177-317 "
	for _, c := range []struct {
		edges             string
		annotated, mended bool
	}{{crowded, false, true}, {crowded, true, false}, {"100-107 100-114 107-121 107-128", false, false}} {
		g := mustRead(t, "layout: tree | edges: "+c.edges)
		g.declared.Annotated = c.annotated
		if a, err := g.arrange(testRoom); err != nil || a.mended != c.mended {
			t.Errorf("%+v: mended is %v, with the error %v", c, a.mended, err)
		}
	}
}
