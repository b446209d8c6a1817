package symmetry

import (
	"math"

	"bookfig/geometry"
	"bookfig/internal/integer"
)

// drawing has its rotation built in: placing one vertex of an orbit places them all.
type drawing struct {
	graph
	rotation
	rim rim
	// sector is how many turns anticlockwise each vertex is from its orbit's first, and sectors has those turns as unit vectors.
	sector  []int
	sectors []vec
	// radius and angle, in degrees, place each orbit's first vertex.
	radius, angle []float64
	// inside has for each orbit one that must stay nearer the centre, and outside one that must stay farther, or none.
	inside, outside []int
	// inset is the fraction of that farther radius to keep between them.
	inset float64
	at    []vec
	// spokes has one edge from each orbit of edges.
	spokes []spoke
	// mirror has each orbit's reflection, and axes the angles in one half sector at which a mirror lies. Both may be nil.
	mirror []int
	axes   []float64
	tally  tally
}

// spoke stands for a number of edges that are its turned copies.
type spoke struct{ from, to, copies int }

// blank makes a drawing with every vertex at the origin.
func (g graph) blank(r rotation, outline rim, sectors []vec) *drawing {
	d := &drawing{graph: g, rotation: r, rim: outline, sectors: sectors, at: make([]vec, g.order())}
	d.radius, d.angle = make([]float64, len(r.orbits)), make([]float64, len(r.orbits))
	sectorOf := make([]int, r.turns)
	for sector := range r.turns {
		sectorOf[sector*outline.stride%r.turns] = sector
	}
	d.sector = pick(sectorOf, r.index)
	for o, members := range r.orbits {
		d.inside, d.outside = append(d.inside, none), append(d.outside, none)
		v := members[0]
		for _, w := range g.neighbours[v] {
			switch {
			case v == r.centre:
			case w == r.centre || r.orbit[w] > o || r.orbit[w] == o && 2*r.index[w] < r.turns:
				d.spokes = append(d.spokes, spoke{v, w, r.turns})
			case r.orbit[w] == o && 2*r.index[w] == r.turns:
				d.spokes = append(d.spokes, spoke{v, w, r.turns / 2})
			}
		}
	}
	return d
}

// unitTurns divides the full turn.
func unitTurns(turns int) []vec {
	sectors := make([]vec, turns)
	for i := range sectors {
		sectors[i] = geometry.Direction(float64(360*i) / float64(turns))
	}
	return sectors
}

// turned turns p by the angle of a unit vector.
func turned(p, by vec) vec { return p.Mul(by.X).Add(p.Left().Mul(by.Y)) }

func (d *drawing) sectorAngle() float64 { return 360 / float64(d.turns) }

func (d *drawing) angleOf(v int) float64 {
	return d.angle[d.orbit[v]] + float64(d.sectorAngle()*float64(d.sector[v]))
}

// setOrbit places an orbit by its first vertex.
func (d *drawing) setOrbit(o int, radius, angle float64) {
	d.radius[o], d.angle[o] = radius, angle
	first := geometry.Direction(angle).Mul(radius)
	for _, v := range d.orbits[o] {
		d.at[v] = turned(first, d.sectors[d.sector[v]])
	}
}

// setVertex places an orbit by any of its vertices.
func (d *drawing) setVertex(v int, radius, angle float64) {
	d.setOrbit(d.orbit[v], radius, angle-float64(d.sectorAngle()*float64(d.sector[v])))
}

// same is the distance, as a fraction of the rim's radius, within which two places are one.
const same = 1e-6

// findMirrors looks for axes that reflect the drawing on to itself. Any passes through or midway between the rim's vertices.
func (d *drawing) findMirrors() {
	d.mirror, d.axes = nil, nil
	ring := d.rim.arc
	if ring == nil {
		for o, members := range d.orbits {
			if members[0] != d.centre && d.inside[o] == d.orbit[d.centre] {
				ring = append(ring, members[0])
			}
		}
	}
	for i := range ring {
		axis := d.angleOf(ring[0]) + float64(180*i)/float64(len(ring)*d.turns)
		if image := d.reflection(axis); image != nil {
			d.axes = append(d.axes, axis)
			d.mirror = make([]int, len(d.orbits))
			for v, w := range image {
				d.mirror[d.orbit[v]] = d.orbit[w]
			}
		}
	}
}

// reflection returns the automorphism that a mirror at some angle shows, or nil.
func (d *drawing) reflection(axis float64) []int {
	image := make([]int, d.order())
	twice := geometry.Direction(2 * axis)
	for _, members := range d.orbits {
		p := d.at[members[0]]
		p = turned(vec{X: p.X, Y: -p.Y}, twice)
		twin, distance := nearest(d.at, p)
		if distance > same {
			return nil
		}
		twins := d.orbits[d.orbit[twin]]
		for i, v := range members {
			image[v] = twins[(d.index[twin]-i+d.turns)%len(twins)]
		}
	}
	if !isInvolution(image) || !d.keptBy(image) {
		return nil
	}
	return image
}

func nearest(at []vec, p vec) (index int, distance float64) {
	least := math.Inf(1)
	for v, q := range at {
		if square := q.Sub(p).Dot(q.Sub(p)); square < least {
			index, least = v, square
		}
	}
	return index, math.Sqrt(least)
}

func isInvolution(image []int) bool {
	for v, w := range image {
		if image[w] != v {
			return false
		}
	}
	return true
}

// still makes a blank drawing with no symmetry built in, where each vertex is an orbit of its own.
func (g graph) still() *drawing {
	identity, _ := newRotation(cycles(integer.Indexes(g.order())), 1, g.order())
	return g.blank(identity, rim{stride: 1}, unitTurns(1))
}
