package graph

// This file has edition 1's choice of placer, which is frozen.

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// arrangeAsFirstEdition keeps edition 1's picture, unless that is wrong and placing by size mends it.
func (g *figure) arrangeAsFirstEdition(room scene.Room) (arranged, error) {
	at, err := g.placeWithoutSizes()
	if err != nil {
		return arranged{}, err
	}
	plan := arrange.Pinned(g.shape, placement.Plan{At: at}, g.pins())
	if err := g.checkPlaces(plan.At); err != nil {
		return arranged{}, err
	}
	d := arrange.Put(g.dress(0, room), plan)
	d.Style.Levelled = g.asksForTree()
	if g.asksForTree() || !g.layout.Given && g.placed == nil && !g.family.Given && g.shape.IsForest() {
		d.Style.Growth = g.growth()
	}
	kept := arranged{Arrangement: arrange.Arrangement{Plan: plan, Layout: d.Lay(room)}}
	if g.at.Given || g.placed != nil || g.family.Given && !g.layout.Given {
		return kept, nil
	}
	faults := g.faults(kept.Arrangement, d, room)
	if faults == 0 || g.isSoundInWholeRow(plan, d, room) {
		return kept, nil
	}
	// A picture is given up only for one that has far fewer faults, and most of the room that it needs.
	const timesFewer, leastFit = 8, 0.7
	mended := g.arrangeBySize(room)
	if timesFewer*arrange.Faults(mended.Layout, room.Em) >= faults || mended.Fit() < leastFit || g.checkPlaces(mended.Plan.At) != nil {
		return kept, nil
	}
	return arranged{Arrangement: mended, mended: true}, nil
}

// faults counts what is wrong with a diagram as it was laid out.
func (g *figure) faults(a arrange.Arrangement, d diagram.Diagram, room scene.Room) int {
	faults := arrange.Faults(a.Layout, room.Em)
	// An author who annotates may have moved the names apart already.
	if faults == 0 && !g.declared.Annotated && d.Style.Growth != (geometry.Vec{}) {
		return a.UnreadableNames()
	}
	return faults
}

// isSoundInWholeRow reports whether a panel's faults come only from its even share of a row. Beside narrower
// panels it gets more than that, and may have been printed without them.
func (g *figure) isSoundInWholeRow(plan placement.Plan, d diagram.Diagram, room scene.Room) bool {
	if room.Width >= room.BlockWidth {
		return false
	}
	room.Width = room.BlockWidth
	return g.faults(arrange.Arrangement{Plan: plan, Layout: d.Lay(room)}, d, room) == 0
}

func (g *figure) placeWithoutSizes() ([]geometry.Vec, error) {
	switch method := g.method(); {
	case g.allPinned():
		return make([]geometry.Vec, len(g.Names)), nil
	case g.placed != nil:
		return g.placeLines(g.placed), nil
	case method == best.Circle:
		return placement.Snap(placement.Circle(len(g.Names))), nil
	case method == best.Planar:
		at, err := placement.Planar(g.shape, g.declared.Seed)
		if err != nil {
			return nil, g.notPlanar(err)
		}
		return at, nil
	case method == best.Tree:
		return g.placeTree(), nil
	case g.family.Given && method == best.Any:
		return slices.Clone(g.family.Value.At), nil
	case method == best.Spring || len(g.at.Value) > 0:
		return placement.Spring(g.shape, g.pins(), g.declared.Seed), nil
	}
	return g.placeByForm(), nil
}

// placeByForm draws a graph as textbooks draw others like it.
func (g *figure) placeByForm() []geometry.Vec {
	switch form := g.shape.Form(); {
	case form.CompleteBipartite || g.showsMatching():
		return g.placeLines(form.Sides)
	case form.BranchingForest:
		return g.placeTree()
	case form.Dense:
		return placement.Snap(placement.Circle(len(g.Names)))
	}
	return placement.Natural(g.shape, g.declared.Seed)
}

// growth is the direction from a tree's root to its leaves.
func (g *figure) growth() geometry.Vec { return cmp.Or(g.layout.Value.Flow, scene.Below) }

func (g *figure) placeTree() []geometry.Vec {
	return placement.Tree(placement.Hang(g.shape, g.branches), placement.TreeStyle{
		Growth:   g.growth(),
		Letters:  g.nameWidths(),
		Ringed:   g.naming() == diagram.NamedInside,
		Labelled: g.labelled(),
	})
}
