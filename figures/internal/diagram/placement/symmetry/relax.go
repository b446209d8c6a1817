package symmetry

import (
	"math"
	"slices"
)

// freedom is one way in which a drawing can change and keep its symmetry.
type freedom struct {
	orbits []int
	// sideways turns the first orbit, and a second the other way. Otherwise all go in or out.
	sideways bool
	// step is the distance to try next. It grows with success, and shrinks and turns back with failure.
	step float64
}

const firstStep = 0.08

// freedoms lists the ways in which some orbits may move, each with its mirror image.
func (d *drawing) freedoms(movable func(o int) bool) []freedom {
	var list []freedom
	for o, members := range d.orbits {
		if members[0] == d.centre || !movable(o) || d.mirror != nil && d.mirror[o] < o {
			continue
		}
		orbits := []int{o}
		if d.mirror != nil && d.mirror[o] != o {
			orbits = append(orbits, d.mirror[o])
		}
		list = append(list, freedom{orbits: orbits, step: firstStep})
		if d.mirror == nil || len(orbits) == 2 {
			list = append(list, freedom{orbits: orbits, sideways: true, step: firstStep})
		}
	}
	return list
}

// relax lowers the fault one freedom at a time. A drawing without crossings stays so.
func (d *drawing) relax(freedoms []freedom, work *budget) {
	// A step stays at least finest, since a freedom at rest may be freed by another's move.
	const mostSweeps, growth, shrinkage, longest, finest, restSweeps = 80, 1.5, -0.5, 0.2, 0.002, 2
	if freedoms == nil {
		return
	}
	// The tally is kept up by differences, which gather rounding.
	defer d.recount(work)
	marked := make([]bool, len(d.orbits))
	for sweep, resting := 0, 0; sweep < mostSweeps && resting < restSweeps; sweep++ {
		resting++
		for i := range freedoms {
			if *work < 0 {
				return
			}
			f := &freedoms[i]
			factor := shrinkage
			if d.try(*f, marked, work) {
				factor = growth
			}
			size := math.Abs(f.step * factor)
			if size > finest {
				resting = 0
			}
			f.step = math.Copysign(min(max(size, finest), longest), f.step*factor)
		}
	}
}

// try takes a step, and takes it back unless it helped.
func (d *drawing) try(f freedom, marked []bool, work *budget) bool {
	const degreesPerRadian, clearly = 180 / math.Pi, 1 - 1e-6
	clear(marked)
	for _, o := range f.orbits {
		marked[o] = true
	}
	fault, whole, before := d.fault(), d.tally, d.count(marked, work)
	radii, angles := pick(d.radius, f.orbits), pick(d.angle, f.orbits)
	for i, o := range f.orbits {
		if f.sideways {
			d.setOrbit(o, radii[i], angles[i]+float64(f.step*degreesPerRadian*float64(1-2*i))/radii[0])
		} else {
			d.setOrbit(o, radii[i]+f.step, angles[i])
		}
	}
	if d.radius[f.orbits[0]] > 0 && d.nested() {
		after := d.count(marked, work)
		d.tally.crowding = max(whole.crowding-before.crowding, 0) + after.crowding
		d.tally.crossed += after.crossed - before.crossed
		if d.fault() < fault*clearly && (whole.crossed > 0 || d.tally.crossed == 0) {
			return true
		}
	}
	for i, o := range f.orbits {
		d.setOrbit(o, radii[i], angles[i])
	}
	d.tally = whole
	return false
}

// nested reports whether the orbits are in the order that inside and outside ask for.
func (d *drawing) nested() bool {
	for o, radius := range d.radius {
		if d.inside[o] != none && d.radius[d.inside[o]] >= radius || d.outside[o] != none && d.radius[d.outside[o]]*(1-d.inset) < radius {
			return false
		}
	}
	return true
}

// improve relaxes a sketch within its rim. If the rim's vertices differ in degree,
// as the points of a star do from its corners, it lets them leave the circle for a clear gain.
func (d *drawing) improve(work *budget) {
	const clearGain = 0.8
	rimOrbits := pick(d.orbit, d.rim.arc)
	d.findMirrors()
	offRim := func(o int) bool { return !slices.Contains(rimOrbits, o) }
	d.relax(d.freedoms(offRim), work)
	if d.mirror != nil && !d.legible() {
		// The mirror may be what holds a vertex on an edge.
		d.mirror, d.axes = nil, nil
		d.relax(d.freedoms(offRim), work)
	}
	if !slices.ContainsFunc(d.rim.arc, func(v int) bool { return len(d.neighbours[v]) != len(d.neighbours[d.rim.arc[0]]) }) {
		return
	}
	round, fault := *d, d.fault()
	d.at, d.radius, d.angle = slices.Clone(d.at), slices.Clone(d.radius), slices.Clone(d.angle)
	d.relax(d.freedoms(func(int) bool { return true }), work)
	if d.fault() > fault*clearGain {
		*d = round
	}
}
