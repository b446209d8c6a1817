package symmetry

import (
	"math"
	"slices"
)

// sketch puts the rim on the unit circle, what it holds inside it, and what hangs from one vertex beyond that vertex.
// It has every symmetry that the rim has, and for a polyhedron with a face as its rim, no crossing.
func (g graph) sketch(r rotation, outline rim, sectors []vec) *drawing {
	d := g.blank(r, outline, sectors)
	anchored := make([]bool, g.order())
	for i, v := range outline.arc {
		d.setVertex(v, 1, float64(360*i)/float64(len(outline.arc)*r.turns))
		for _, w := range r.orbits[r.orbit[v]] {
			anchored[w] = true
		}
	}
	if r.centre != none && (outline.arc == nil || slices.ContainsFunc(g.neighbours[r.centre], func(v int) bool { return anchored[v] })) {
		anchored[r.centre] = true
	}
	hangs := g.hanging(anchored)
	var held []int
	for o, members := range r.orbits {
		if v := members[0]; !anchored[v] && !hangs[v] && v != r.centre {
			held = append(held, o)
			d.outside[o] = r.orbit[outline.arc[0]]
		}
	}
	d.balance(held, hangs)
	placed := make([]bool, len(r.orbits))
	for _, members := range r.orbits {
		if !hangs[members[0]] {
			d.hang(members[0], hangs, placed)
		}
	}
	return d
}

// balance puts each vertex of some orbits at the mean of its neighbours, as Tutte did.
func (d *drawing) balance(held []int, hangs []bool) {
	// An orbit that lands on the centre goes out to stray, and one that lands on another goes in by a factor.
	const mostSweeps, settled, stray, shrink = 2000, 1e-10, 0.3, 0.75
	first := make([]vec, len(d.orbits))
	for o, members := range d.orbits {
		first[o] = d.at[members[0]]
	}
	for sweep, change := 0, 1.0; sweep < mostSweeps && change > settled; sweep++ {
		change = 0
		for _, o := range held {
			sum, count := vec{}, 0.0
			for _, w := range d.neighbours[d.orbits[o][0]] {
				if !hangs[w] {
					sum = sum.Add(turned(first[d.orbit[w]], d.sectors[d.sector[w]]))
					count++
				}
			}
			mean := sum.Mul(1 / count)
			change = max(change, math.Abs(mean.X-first[o].X), math.Abs(mean.Y-first[o].Y))
			first[o] = mean
		}
	}
	for _, o := range held {
		p := first[o]
		if p.Len() < same {
			p = vec{X: stray}
		}
		for range held {
			if _, distance := nearest(d.at, p); distance < same {
				p = p.Mul(shrink)
			}
		}
		d.setOrbit(o, p.Len(), p.Angle())
	}
}

// hang fans out what hangs from a vertex, each generation on a ring of its own.
func (d *drawing) hang(root int, hangs, placed []bool) {
	// Within the rim there is less room: steps are shorter, and go inwards if the middle is empty, or else between the spokes.
	const longestStep, widestFan, indoors = 0.8, 70.0, 0.25
	generation := d.firstGeneration(root, hangs, placed)
	parent := d.orbit[root]
	radius, middle := d.radius[parent], d.angleOf(root)
	fan, step := d.sectorAngle(), longestStep
	if d.rim.arc != nil {
		step = min(step, 2*math.Pi/float64(len(d.rim.arc)*d.turns))
	}
	if root != d.centre {
		fan = min(widestFan, fan/float64(len(d.rim.arc)))
	}
	if d.rim.arc != nil && radius < 1 {
		step = float64(step * indoors)
		if d.centre == none {
			step = -float64(radius * indoors)
		} else if root != d.centre {
			middle += float64(fan / 2)
		}
	}
	if root == d.centre {
		middle = float64(fan / 2)
	}
	for generation != nil {
		radius = max(radius+step, float64(radius/2))
		var next []int
		for i, v := range generation {
			d.setVertex(v, radius, middle+float64(fan*float64(2*i+1-len(generation)))/float64(2*len(generation)))
			if step > 0 {
				d.inside[d.orbit[v]] = parent
			} else {
				d.outside[d.orbit[v]] = parent
			}
			for _, w := range d.neighbours[v] {
				if hangs[w] && !placed[d.orbit[w]] {
					placed[d.orbit[w]] = true
					next = append(next, w)
				}
			}
		}
		parent, generation = d.orbit[generation[0]], next
	}
}

// firstGeneration lists the root's hanging neighbours, one from each orbit, keeping together those that are connected.
func (d *drawing) firstGeneration(root int, hangs, placed []bool) []int {
	var generation []int
	seen := slices.Clone(placed)
	var visit func(v int)
	visit = func(v int) {
		for _, w := range d.neighbours[v] {
			if !hangs[w] || seen[d.orbit[w]] {
				continue
			}
			seen[d.orbit[w]] = true
			if d.joined(root, w) {
				placed[d.orbit[w]] = true
				generation = append(generation, w)
			}
			visit(w)
		}
	}
	visit(root)
	return generation
}
