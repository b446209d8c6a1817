package graph

import (
	"math"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// place returns where the vertices stand. The rest of the picture follows from
// these positions and the keys alone, so pinning them changes nothing.
func (g *figure) place() ([]geometry.Vec, error) {
	pins := map[int]geometry.Vec{}
	for _, pin := range g.at.Value {
		pins[g.number[pin.Name.Text]] = pin.Value
	}
	at, err := g.placeUnpinned(pins)
	if err != nil {
		return nil, err
	}
	for v, p := range pins {
		at[v] = p
	}
	// Vertices closer than one part in spotsPerStep count as being at one place.
	const spotsPerStep = 1e9
	taken := map[geometry.Vec]int{}
	for v, p := range at {
		spot := geometry.Vec{X: math.Round(p.X * spotsPerStep), Y: math.Round(p.Y * spotsPerStep)}
		if w, ok := taken[spot]; ok && g.at.Given {
			first, second := diag.Quote(g.Names[w]), diag.Quote(g.Names[v])
			return nil, g.at.Pos.Errorf("the vertices %s and %s are at the same place", first, second).Hintf("move one of them")
		}
		taken[spot] = v
	}
	if g.layout.Value == "planar" && g.at.Given && placement.Clearance(g.shape, at) == 0 {
		return nil, g.at.Pos.Errorf("with the vertices pinned here, edges cross").
			Hintf("move them, or remove layout: planar; bookfig pin writes positions to start from")
	}
	return at, nil
}

func (g *figure) placeUnpinned(pins map[int]geometry.Vec) ([]geometry.Vec, error) {
	switch layout := g.layout.Value; {
	case len(pins) == len(g.Names):
		return make([]geometry.Vec, len(pins)), nil
	case g.placed != nil:
		return g.placeLines(g.placed), nil
	case layout == "circle":
		return placement.Snap(placement.Circle(len(g.Names))), nil
	case layout == "planar":
		return g.placePlanar()
	case g.asksForTree() || g.firstGap != nil:
		return g.placeTree(), nil
	case g.family.Given && g.family.Value.At != nil && layout == "":
		return slices.Clone(g.family.Value.At), nil
	case layout == "spring" || len(pins) > 0:
		return placement.Spring(g.shape, pins, g.declared.Seed), nil
	}
	return g.placeByForm(), nil
}

// placeByForm draws a graph as textbooks draw others like it.
func (g *figure) placeByForm() []geometry.Vec {
	// mostInTwoRows is the most vertices that are put in two rows only to show a matching.
	const mostInTwoRows = 30
	form := g.shape.Form()
	showsMatching := form.Sides != nil && g.asks(matching) && len(g.Names) <= mostInTwoRows
	switch {
	case form.CompleteBipartite || showsMatching:
		return g.placeLines(form.Sides)
	case form.BranchingForest:
		return g.placeTree()
	case form.Dense:
		return placement.Snap(placement.Circle(len(g.Names)))
	}
	return placement.Natural(g.shape, g.declared.Seed)
}

func (g *figure) placeLines(lines [][]int) []geometry.Vec {
	style := placement.LineStyle{Columns: g.columns.Given, Sets: g.drawsSets()}
	if style.Sets {
		style.Letters = max(1, slices.Max(g.nameWidths()))
	}
	return placement.Lines(g.shape, lines, style)
}

func (g *figure) placePlanar() ([]geometry.Vec, error) {
	var at []geometry.Vec
	err := g.provePlanar()
	if err == nil {
		at, err = placement.Planar(g.shape, g.declared.Seed)
	}
	if err != nil {
		return nil, g.layout.Pos.Errorf("%w", err).Hintf("use layout: spring or circle")
	}
	return at, nil
}
