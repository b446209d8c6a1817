package graph

import (
	"cmp"
	"errors"
	"slices"
	"strconv"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/families"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// arrange places and routes the graph. The picture follows from the keys and the arrangement's plan and wrap alone,
// so pinning those changes nothing.
func (g *figure) arrange(room scene.Room) (arranged, error) {
	if g.method() == best.Planar && !g.allPinned() {
		if err := g.provePlanar(); err != nil {
			return arranged{}, g.notPlanar(err)
		}
	}
	if !g.placesBySize() {
		return g.arrangeAsFirstEdition(room)
	}
	a := g.ringedIfCrowded(g.arrangeBySize(room), room)
	return a, g.checkPlaces(a.Plan.At)
}

// placesBySize reports whether the placers that know sizes are used: from edition 2, or for what edition 1 could not say.
func (g *figure) placesBySize() bool {
	known := g.family.Value
	newFamily := known != nil && (known.At == nil || known.Naming != families.NamesHidden)
	return g.declared.Edition.Has(edition.GraphLayout) || newFamily || g.method() == best.Layers ||
		g.rings.Given || g.via.Given || g.wrap.Given || g.setsInRows() || g.isTraced()
}

// wanted returns the layout that the keys ask for or imply.
func (g *figure) wanted() placing.Layout {
	switch {
	case g.asks(covering):
		return placing.Layout{Method: best.Layers, Flow: scene.Above}
	case g.flow != "" && g.placed == nil && (!g.layout.Given || g.layout.Value == placing.Layout{Method: best.Layers}):
		return placing.Layers(g.flow)
	case g.layout.Given:
		return g.layout.Value
	case g.firstGap != nil:
		return placing.Layout{Method: best.Tree}
	}
	return placing.Layout{}
}

func (g *figure) method() best.Method { return g.wanted().Method }

func (g *figure) pins() map[int]geometry.Vec {
	pins := map[int]geometry.Vec{}
	for _, pin := range g.at.Value {
		pins[g.number[pin.Name.Text]] = pin.Value
	}
	return pins
}

func (g *figure) allPinned() bool { return len(g.pins()) == len(g.Names) }

func (g *figure) arrangeBySize(room scene.Room) arrange.Arrangement {
	layout := g.wanted()
	request := arrange.Request{
		Graph: g.flowing(),
		Dress: func(wrap int) diagram.Diagram {
			d := g.dress(wrap, room)
			d.Style.Refined = true
			return d
		},
		Wraps:   g.wraps(),
		Options: best.Options{Method: layout.Method, Flow: layout.Flow, Seed: g.declared.Seed, Branches: g.branches},
		MayTurn: layout.Flow == geometry.Vec{} && !g.at.Given && !g.via.Given,
		Place:   g.place,
	}
	if layout.Method == best.Tree || layout.Method == best.Layers || g.fromDOT && layout.Method == best.Any && g.shape.AllArrows() {
		request.Options.Flow = cmp.Or(layout.Flow, scene.Below)
	}
	return arrange.Fit(request, room)
}

// flowing returns the graph with every edge as an arrow, if a file or family says which way they all lead.
func (g *figure) flowing() placement.Graph {
	shape := g.shape
	if g.flow != "" && g.method() == best.Layers {
		shape.Edges = slices.Clone(shape.Edges)
		for i := range shape.Edges {
			shape.Edges[i].Directed = true
		}
	}
	return shape
}

// place puts the vertices where the author or a family has them, and leaves the rest to best.Place.
func (g *figure) place(sized placement.Graph, options best.Options) best.Drawing {
	var drawing best.Drawing
	pins := g.pins()
	switch {
	case len(pins) == len(g.Names):
		drawing.At = make([]geometry.Vec, len(pins))
	case g.rings.Given:
		drawing.At = arrange.Rings(sized, g.placed)
	case g.setsInRows():
		drawing.At = arrange.SetsInRows(sized, g.placed, g.naming() == diagram.NamedBeside)
	case g.placed != nil:
		drawing.At = g.placeLines(g.placed)
	case options.Method == best.Any && g.family.Given && g.family.Value.At != nil:
		drawing.At = slices.Clone(g.family.Value.At)
	case options.Method == best.Any && len(pins) == 0 && g.showsMatching():
		drawing.At = g.placeLines(g.shape.Form().Sides)
	default:
		options.Pins = pins
		drawing = best.Place(sized, options)
	}
	drawing.Plan = g.wishes.Lead(arrange.Pinned(sized, drawing.Plan, pins), len(g.Edges))
	return drawing
}

// showsMatching reports whether the graph is put in two rows for the sake of its matching.
func (g *figure) showsMatching() bool {
	const mostInTwoRows = 30
	return g.asks(matching) && len(g.Names) <= mostInTwoRows && g.shape.Form().Sides != nil
}

func (g *figure) lineStyle() placement.LineStyle {
	return placement.LineStyle{
		Columns: g.columns.Given, Sets: g.drawsSets(),
		Equilateral: g.declared.Edition.Has(edition.EquilateralRows), Squares: g.declared.Edition.Has(edition.SquareRows),
	}
}

func (g *figure) placeLines(lines [][]int) []geometry.Vec {
	style := g.lineStyle()
	style.Apart = g.declared.Apart
	if style.Sets {
		style.Letters = max(1, slices.Max(g.nameWidths()))
	}
	return placement.Lines(g.shape, lines, style)
}

// spacing is that of the author's rows or columns. Sets have their own, which depends on their outlines.
func (g *figure) spacing() (kind.Spacing, bool) {
	if len(g.placed) < 2 || g.rings.Given || g.drawsSets() || g.at.Given {
		return kind.Spacing{}, false
	}
	least, alone := placement.LineSpacing(g.shape, g.placed, g.lineStyle())
	return kind.Spacing{Columns: g.columns.Given, Least: least, Alone: alone}, true
}

func (g *figure) notPlanar(why error) error {
	return g.layout.Pos.Errorf("%w", why).Hintf("use layout: spring or circle")
}

// checkPlaces refuses pins that put two vertices at one place, and crossings where the layout promises none.
func (g *figure) checkPlaces(at []geometry.Vec) error {
	if g.at.Given {
		if err := placing.CheckApart(at, "vertices", g.Names, g.at.Pos); err != nil {
			return err
		}
	}
	switch {
	case g.method() != best.Planar || placement.Clearance(g.shape, at) > 0:
		return nil
	case g.at.Given:
		return g.at.Pos.Errorf("with the vertices pinned here, edges cross").
			Hintf("move them, or remove layout: planar; bookfig pin writes positions to start from")
	}
	return g.notPlanar(errors.New("no drawing without crossings was found that leaves room between the edges"))
}

func (g *figure) places() kind.Places {
	if g.drawn == nil {
		return kind.Places{}
	}
	return placing.Places("vertex", g.Names, g.drawn.Plan.At)
}

// pin writes down the arrangement that was last drawn.
func (g *figure) pin() ([]kind.Pinned, error) {
	if g.drawn == nil || g.allPinned() {
		return nil, nil
	}
	names := g.edgeNames()
	via := placing.WriteVia(g.drawn.Plan.Via, func(i int) []string { return names[i] })
	// The key via, even if empty, keeps a mended picture of edition 1 on the routes that it was mended with.
	if via == "" && (g.via.Given || g.drawn.mended) {
		via = " {}"
	}
	wrap := ""
	if g.drawn.Wrap > 0 || g.wrap.Given {
		wrap = " " + strconv.Itoa(g.drawn.Wrap)
	}
	at := placing.WriteAt(g.Names, g.drawn.Plan.At)
	pinned := []kind.Pinned{{Key: "at", Value: at}, {Key: "via", Value: via}, {Key: "wrap", Value: wrap}}
	if g.drawn.names != "" {
		pinned = append(pinned, kind.Pinned{Key: "names", Value: " " + g.drawn.names})
	}
	return pinned, nil
}
