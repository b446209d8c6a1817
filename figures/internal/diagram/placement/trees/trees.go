// Package trees draws forests tidily, knowing the size of what stands at each vertex and beside each edge.
package trees

import (
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/finish"
	"bookfig/geometry"
)

type vec = geometry.Vec

// Style is what a caller may choose. Its zero value grows down from evident roots or centres, at any width.
type Style struct {
	// Growth is the way from the roots to the leaves. If it is zero they grow down, or right where only that fits.
	Growth geometry.Vec
	// Room is the width and height to keep within, in steps. Zero is boundless.
	Room geometry.Vec
	// Roots lists vertices that must be roots.
	Roots []int
	// FromFirst hangs a tree from its first vertex unless Roots or its arrows name another.
	FromFirst bool
	// Branches lists each vertex's neighbours and gaps in the order in which they stand. Nil is the order of the edges.
	Branches [][]int
}

// spacing is how close the vertices of one level stand, in steps.
type spacing struct {
	// pitch is the least distance between centres, gap that between bodies, and cousins what is added between families.
	pitch, gap, cousins float64
	// even spaces siblings equally where that costs little.
	even bool
}

const (
	roomyPitch, roomyGap, roomyCousins = 0.75, 0.28, 0.2
	snugPitch, snugGap, snugCousins    = 0.5, 0.18, 0.08
	tightPitch, tightGap               = 0.25, 0.08
)

var (
	roomy = spacing{pitch: roomyPitch, gap: roomyGap, cousins: roomyCousins, even: true}
	snug  = spacing{pitch: snugPitch, gap: snugGap, cousins: snugCousins}
	tight = spacing{pitch: tightPitch, gap: tightGap}
)

// attempt is one way to draw a forest.
type attempt struct {
	spacing
	// turned grows right, where the growth is open. Staggered sets every other leaf a level lower.
	turned, staggered bool
}

// attempts are in order of beauty.
var attempts = []attempt{
	{spacing: roomy}, {spacing: snug},
	{spacing: snug, turned: true}, {spacing: tight}, {spacing: tight, turned: true},
	{spacing: tight, staggered: true}, {spacing: tight, turned: true, staggered: true},
}

// Place draws a forest in the best way that fits the room, or else the one that comes nearest, and says which way it grows.
// No bodies overlap, no edges cross, and no edge meets a body but its own two. Of any other graph it draws a spanning forest.
func Place(g placement.Graph, style Style) (plan placement.Plan, growth geometry.Vec) {
	// An uglier attempt that does not fit either must be this much smaller.
	const clearly = 0.93
	hung := hang(g, style)
	least := 0.0
	for i, a := range attempts {
		way := style.Growth
		switch {
		case way != vec{} && a.turned:
			continue
		case a.turned:
			way = vec{X: 1}
		case way == vec{}:
			way = vec{Y: -1}
		}
		drawn := a.draw(g, hung, way)
		overflow := finish.Overflow(g, drawn, style.Room)
		if overflow <= 1 {
			return drawn, way
		}
		if i == 0 || overflow < clearly*least {
			plan, growth, least = drawn, way, overflow
		}
	}
	return plan, growth
}

func (a attempt) draw(g placement.Graph, f forest, growth vec) placement.Plan {
	if a.staggered {
		f = f.stagger()
	}
	sideways := growth.Y == 0
	f = f.measure(g, sideways)
	across := f.spread(a.spacing)
	level := f.levels(across)
	reading := vec{X: 1}
	if sideways {
		reading = vec{Y: -1}
	}
	at := make([]vec, len(f.nodes))
	for v, n := range f.nodes {
		at[v] = growth.Mul(level[n.depth]).Add(reading.Mul(across[v]))
	}
	placement.Snap(at)
	plan := placement.Plan{At: slices.Clip(at[:len(g.Names)])}
	for v, n := range f.nodes {
		if !n.stalk {
			continue
		}
		if plan.Via == nil {
			plan.Via = make([][]vec, len(g.Edges))
		}
		plan.Via[n.edge] = []vec{at[v]}
	}
	return plan
}
