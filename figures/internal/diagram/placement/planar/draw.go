package planar

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

type vec = geometry.Vec

// spring pulls two vertices together. It lies between the triangles that they make with left and with right.
type spring struct {
	a, b, left, right int
	strength          float64
}

// net is a triangulation whose outline is held still.
type net struct {
	at      []vec
	fixed   []bool
	springs []spring
}

// Draw returns a drawing without crossings, at no particular scale. It is Tutte's, in which the outline is a regular polygon
// and the edges are springs, but with those beside large faces tightened until the faces are of much the same size.
func (e Embedding) Draw() []geometry.Vec {
	// A drawing is done when its least triangle has evenEnough of the mean area, and of no use below collapsed.
	const mostRounds, evenEnough, collapsed = 24, 0.2, 1e-7
	mesh, outside := placement.Triangulate(e.around, e.outline)
	web := newNet(mesh, outside)
	var best []vec
	bestShare := collapsed
	for round := 0; round < mostRounds && bestShare < evenEnough; round++ {
		web.balance()
		share := web.tighten()
		if share > bestShare {
			best, bestShare = slices.Clone(web.at[:len(e.around)]), share
		}
	}
	if best == nil {
		return e.DrawOnGrid()
	}
	return best
}

// DrawOnGrid returns a drawing without crossings on whole numbers. It is seldom handsome, but no face of it can collapse.
func (e Embedding) DrawOnGrid() []geometry.Vec {
	return placement.ShiftDrawing(placement.Triangulate(e.around, e.outline))[:len(e.around)]
}

func newNet(mesh [][]int, outside int) net {
	web := net{at: make([]vec, len(mesh)), fixed: make([]bool, len(mesh))}
	web.fixed[outside] = true
	for i, p := range placement.Circle(len(mesh[outside])) {
		web.at[mesh[outside][i]] = p
		web.fixed[mesh[outside][i]] = true
	}
	for v, list := range mesh {
		for i, w := range list {
			if v < w && (!web.fixed[v] || !web.fixed[w]) {
				web.springs = append(web.springs, spring{v, w, list[(i+1)%len(list)], list[(i+len(list)-1)%len(list)], 1})
			}
		}
	}
	return web
}

// pull sets the force of the springs on each free vertex, were the vertices at the given points.
func (web net) pull(at, force []vec) {
	clear(force)
	for _, s := range web.springs {
		along := at[s.b].Sub(at[s.a]).Mul(s.strength)
		force[s.a] = force[s.a].Add(along)
		force[s.b] = force[s.b].Sub(along)
	}
	for v, fixed := range web.fixed {
		if fixed {
			force[v] = vec{}
		}
	}
}

// balance brings the springs to rest, by conjugate gradients.
func (web net) balance() {
	const mostRounds, atRest = 300, 1e-7
	n := len(web.at)
	stiffness := make([]float64, n)
	for _, s := range web.springs {
		stiffness[s.a] += s.strength
		stiffness[s.b] += s.strength
	}
	force, direction, response := make([]vec, n), make([]vec, n), make([]vec, n)
	web.pull(web.at, force)
	before := math.Inf(1)
	for range mostRounds {
		unrest := 0.0
		for v, f := range force {
			if !web.fixed[v] {
				unrest += f.Dot(f) / stiffness[v]
			}
		}
		if unrest < atRest {
			return
		}
		for v, f := range force {
			if !web.fixed[v] {
				direction[v] = f.Mul(1 / stiffness[v]).Add(direction[v].Mul(unrest / before))
			}
		}
		web.pull(direction, response)
		resistance := 0.0
		for v, d := range direction {
			resistance -= d.Dot(response[v])
		}
		for v, d := range direction {
			web.at[v] = web.at[v].Add(d.Mul(unrest / resistance))
			force[v] = force[v].Add(response[v].Mul(unrest / resistance))
		}
		before = unrest
	}
}

// tighten strengthens the springs beside large triangles and weakens the others.
// It returns the least triangle's area as a share of the mean, which is negative if one is turned over.
func (web net) tighten() float64 {
	const mostChange = 2.0
	areas := func(s spring) (left, right float64) {
		a := web.at[s.a]
		along := web.at[s.b].Sub(a)
		return along.Cross(web.at[s.left].Sub(a)), web.at[s.right].Sub(a).Cross(along)
	}
	if web.springs == nil {
		return 1
	}
	sum := 0.0
	for _, s := range web.springs {
		left, right := areas(s)
		sum += left + right
	}
	mean := sum / float64(2*len(web.springs))
	least := 1.0
	for i, s := range web.springs {
		left, right := areas(s)
		least = min(least, left/mean, right/mean)
		change := math.Sqrt(math.Abs((left + right) / mean / 2))
		web.springs[i].strength = float64(s.strength * min(mostChange, max(1/mostChange, change)))
	}
	return least
}
