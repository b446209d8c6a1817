package symmetry

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// Upright makes a nearly mirror-symmetric drawing exactly so, with its axis upright on x = 0. It adds no crossing,
// and puts no vertex against an edge. Of several ways to stand, it takes one that is wide, with a point up and a base down.
// It reports false, and returns at itself, if no mirror of the graph is near. It does not change at.
func Upright(g placement.Graph, at []geometry.Vec) ([]geometry.Vec, bool) {
	// near is how far a vertex may move, in mean edges.
	const near, checkWork, clearly = 0.25, 4_000_000, 1e-6
	if len(at) < 3 {
		return at, false
	}
	s := newGroup(newGraph(g))
	if len(s.edges) == 0 || s.distinct() == s.order() {
		return at, false
	}
	before := centred(pick(at, s.given))
	length := 0.0
	for _, e := range s.edges {
		length += before[e[0]].Sub(before[e[1]]).Len() / float64(len(s.edges))
	}
	work := budget(checkWork)
	var mirrors []Mirror
	for _, m := range s.nearMirrors(before, 2*near*length) {
		// What hardly moved needs no second look.
		const hardly = 0.005
		exact, moved := m.Reflect(before)
		if moved < hardly*length || moved < near*length && s.noWorse(before, exact, &work) {
			mirrors = append(mirrors, m)
		}
	}
	if len(mirrors) > 1 {
		if all := reflectInAll(mirrors, before); s.noWorse(before, all, &work) {
			before = all
		}
	}
	var best []vec
	for _, m := range mirrors {
		exact, _ := m.Reflect(before)
		for range 2 {
			if best == nil || stance(exact) > stance(best)+clearly {
				best = slices.Clone(exact)
			}
			for v := range exact {
				exact[v] = exact[v].Mul(-1)
			}
		}
	}
	if best == nil {
		return at, false
	}
	// Of two twins, the first name goes on the left.
	if first := slices.IndexFunc(best, func(p vec) bool { return math.Abs(p.X) > same }); first >= 0 && best[first].X > 0 {
		for v := range best {
			best[v].X = -best[v].X
		}
	}
	return placement.Snap(pick(best, s.own)), true
}

// reflectInAll takes each mirror in turn, which closes in on a drawing that shows them all.
func reflectInAll(mirrors []Mirror, at []vec) []vec {
	const rounds = 12
	for range rounds {
		for _, m := range mirrors {
			at, _ = m.Reflect(at)
		}
	}
	return at
}

// nearMirrors tries the axes that take the vertex farthest from the origin to one like it.
func (s *group) nearMirrors(at []vec, tolerance float64) []Mirror {
	const mostMirrors = 12
	far := 0
	for v, p := range at {
		if p.Len() > at[far].Len()+same {
			far = v
		}
	}
	var mirrors []Mirror
	s.work = searchWork
	for _, twin := range s.root.members(s.root.cell[far]) {
		if math.Abs(at[twin].Len()-at[far].Len()) > tolerance || len(mirrors) == mostMirrors {
			continue
		}
		m := s.match(at, turned(at[far].Unit(), at[twin].Unit()), tolerance)
		// A row of vertices is its own reflection, but is no reason to stand it on end.
		if m != nil && !slices.IsSorted(m) && isInvolution(m) && s.keptBy(m) {
			mirrors = append(mirrors, m)
		}
	}
	return mirrors
}

// match pairs each vertex with the like one nearest its reflection, given the direction at twice the axis's angle.
func (s *group) match(at []vec, twice vec, tolerance float64) Mirror {
	var m Mirror
	for v, p := range at {
		alike := s.root.members(s.root.cell[v])
		if !s.work.spend(len(alike)) {
			return nil
		}
		index, distance := nearest(pick(at, alike), turned(vec{X: p.X, Y: -p.Y}, twice))
		if distance > 2*tolerance {
			return nil
		}
		m = append(m, alike[index])
	}
	return m
}

// noWorse reports whether a drawing has no more crossings than it had, and keeps most of its room.
func (g graph) noWorse(before, after []vec, work *budget) bool {
	const keptRoom = 0.7
	d := g.still()
	if int(*work) < 2*d.countCost() {
		return false
	}
	// Room is a fraction of the radius, which for this comparison can be any one length.
	d.radius[0] = 1
	d.at = before
	d.recount(work)
	crossed, room, apart := d.tally.crossed, d.room(), leastDistance(before)
	d.at = after
	d.recount(work)
	return d.tally.crossed <= crossed && d.room() >= room*keptRoom && d.room() > 0 && leastDistance(after) > apart*keptRoom
}

func leastDistance(at []vec) float64 {
	least := math.Inf(1)
	for v, p := range at {
		_, distance := nearest(at[:v], p)
		least = min(least, distance)
	}
	return least
}

// stance is higher for a drawing, centred on the origin, that is wide and has its weight low.
func stance(at []vec) float64 {
	// level is the height, as a fraction of the size, within which vertices share the floor or the ceiling.
	const level, baseWorth, firstNameWorth = 0.02, 0.3, 0.01
	var width, top, bottom float64
	for _, p := range at {
		width, top, bottom = max(width, 2*math.Abs(p.X)), max(top, p.Y), min(bottom, p.Y)
	}
	size := width + top - bottom
	floor, ceiling := 0, 0
	for _, p := range at {
		if p.Y-bottom < level*size {
			floor++
		}
		if top-p.Y < level*size {
			ceiling++
		}
	}
	base := float64(baseWorth * float64(2*min(floor, 2)-min(ceiling, 2)))
	return base + (width+top+bottom+float64(firstNameWorth*at[0].Y))/size
}
