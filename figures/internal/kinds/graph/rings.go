package graph

// This file has the reasons for which edition 2 puts names inside rings unasked.

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
)

// mostRinged is the most vertices that a page can hold in rings.
const mostRinged = 60

// wantsRings reports whether names would read badly beside dots, wherever those stood.
func (g *figure) wantsRings() bool {
	if len(g.Names) > mostRinged {
		return false
	}
	return !g.labels.Given && slices.ContainsFunc(g.Names, isLongCode) || g.isMachine() || g.headsCrowd()
}

// isLongCode reports whether a name, such as CS101, is as long as a word.
func isLongCode(name string) bool {
	const mostLetters = 3
	return naming.WidthInLetters(name) > mostLetters && strings.ContainsFunc(name, unicode.IsLetter) &&
		!strings.Contains(naming.Typeset(name), "$")
}

// isMachine reports whether the graph reads as states and transitions: labelled arrows that can lead back.
func (g *figure) isMachine() bool {
	return g.labelled() && g.shape.HasCycleOfArrows()
}

// headsCrowd reports whether more arrows end at some vertex than a dot has room for.
func (g *figure) headsCrowd() bool {
	const mostHeads = 5
	heads := make([]int, len(g.Names))
	for i, e := range g.Edges {
		if g.written[i].Heads != 0 {
			heads[e.To]++
		}
	}
	return slices.Max(heads) > mostHeads
}

// ringedIfCrowded returns an arrangement with the names inside, if some have no clear place in the one given and that helps.
func (g *figure) ringedIfCrowded(beside arrange.Arrangement, room scene.Room) arranged {
	free := !g.names.Given && !g.vertexShape.Given && !g.asks(colouring) && g.declared.Edition.Has(edition.GraphLayout)
	if !free || len(g.Names) > mostRinged || g.naming() != diagram.NamedBeside || !beside.CrowdsAName() {
		return arranged{Arrangement: beside}
	}
	inside := g.withNames("inside").arrangeBySize(room)
	if arrange.Faults(inside.Layout, room.Em) > 0 || inside.Unclear() >= beside.Unclear() {
		return arranged{Arrangement: beside, names: "beside"}
	}
	return arranged{Arrangement: inside, names: "inside"}
}

// withNames returns the figure as if the key names had some value, or the figure itself for none.
func (g *figure) withNames(place string) *figure {
	if place == "" {
		return g
	}
	named := *g
	named.names.Value, named.names.Given = place, true
	return &named
}
