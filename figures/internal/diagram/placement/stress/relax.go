package stress

import (
	"math"
	"slices"
)

// fullReach is the distance, in units, within which an edge pushes a vertex away, where there is room.
const fullReach = 0.75

// mostRelaxed is the most vertices and edges that are relaxed, or kept clear of each other. A planar graph of 5,000 vertices has fewer.
const mostRelaxed = 20_000

// mostContacts bounds memory. A drawing that has more is left as it is.
const mostContacts = 300_000

// contact is a vertex near an edge from a to b, or near another vertex if a and b are the same.
type contact struct {
	v, a, b int32
	// normal points to the vertex from the nearest point of the edge, which is gap away.
	normal vec
	gap    float64
}

// load is the force on a vertex, and the matrix of how fast it falls as the vertex gives way.
type load struct {
	force      vec
	xx, xy, yy float64
}

// relaxation moves all vertices at once, so that a symmetric drawing stays so.
type relaxation struct {
	*model
	sweep
	manner
	reach    float64
	contacts []contact
	// distant has the ties in use between vertices that are not joined.
	distant []tie
	loads   []load
	steps   []vec
}

// manner is how a drawing is relaxed.
type manner struct {
	// far is what the ties between vertices that are not joined count for.
	far float64
	// Contacts are listed at least leastLists times, and up to mostLists if there is work to spare.
	leastLists, mostLists int
}

// A drawing takes about listsToUnfold lists of contacts to find its shape, and listsToRest to stop moving.
const listsToUnfold, listsToRest = 10, 40

var (
	// settling is for a drawing that has its shape already, and unfolding for one that is far from it.
	settling  = manner{far: 1, leastLists: 2, mostLists: listsToRest}
	unfolding = manner{far: 0.5, leastLists: listsToUnfold, mostLists: listsToRest}
	// easing stops before the inside of a polyhedron's graph can buckle, and lose its symmetry.
	easing = manner{leastLists: 2, mostLists: 2}
)

// reachIn shortens the reach in a drawing so tangled that no vertex could get that far from every edge.
func (m *model) reachIn(d drawing) float64 {
	return fullReach / math.Sqrt(1+float64(2*d.crossings)/float64(len(d.at)))
}

// relax evens out a drawing and pushes vertices clear of edges. No vertex passes through an edge, so no crossing comes or goes.
func (m *model) relax(at []vec, reach float64, how manner) {
	// Contacts are listed afresh every roundsPerList rounds. Nothing moves far enough in that time to touch what is not listed.
	const roundsPerList, atRest = 4, 0.001
	// The work allowed is counted in ties, and a contact costs as much as several.
	const workPerPart, mostParts, contactCost = 400, 150, 3
	// Momentum hastens slow changes of shape. Without it, in the last rounds, the drawing comes to rest.
	const momentum = 0.85
	if m.size() > mostRelaxed {
		return
	}
	r := relaxation{model: m, sweep: newSweep(at), reach: reach, loads: make([]load, len(at)), steps: make([]vec, len(at))}
	r.manner = how
	r.distant = slices.DeleteFunc(slices.Clone(m.ties), func(t tie) bool {
		// Pivots pull unevenly, which helps to find a shape but would put waves in one that is found.
		return t.distance == 1 || how == settling && len(at) > mostAlwaysTied && t.distance > 2
	})
	work := workPerPart * min(m.size(), mostParts)
	run := func(momentum float64) (moved float64) {
		r.listContacts()
		if len(r.contacts) > mostContacts {
			return 0
		}
		work -= len(r.edges) + len(r.distant) + contactCost*len(r.contacts)
		for range roundsPerList {
			clear(r.loads)
			r.pull()
			r.push()
			moved = r.move(reach/(2*roundsPerList-1), momentum)
		}
		return moved
	}
	for i := 0; i < how.leastLists || i < how.mostLists && work > 0; i++ {
		if run(momentum) < atRest {
			return
		}
	}
	run(0)
}

func (r *relaxation) listContacts() {
	const beyondReach = 1.2
	body := largest(r.radii)
	r.sort()
	r.contacts = r.contacts[:0]
	within := max(float64(beyondReach*r.reach), max(body.X, body.Y)+margin)
	for _, e := range r.edges {
		if len(r.contacts) > mostContacts {
			return
		}
		r.beside(e, within, func(v int, _ vec) {
			r.contacts = append(r.contacts, contact{v: int32(v), a: int32(e.a), b: int32(e.b)})
		})
	}
	// Two small bodies are kept apart by each other's edges.
	if max(body.X, body.Y) < r.reach/4 {
		return
	}
	r.vertexPairs(body.Mul(2).Add(vec{X: r.reach, Y: r.reach}), func(v, w int) {
		if len(r.contacts) <= mostContacts {
			r.contacts = append(r.contacts, contact{v: int32(v), a: int32(w), b: int32(w)})
		}
	})
}

// pull adds the forces of the edges and the other ties.
func (r *relaxation) pull() {
	for _, e := range r.edges {
		along := r.at[e.b].Sub(r.at[e.a])
		span := r.inSteps(along)
		length := span.Len() + tiny
		kept := max(1/(along.Len()+tiny), r.need(e, span.Mul(1/length))/length)
		// An edge that has to be long pulls little harder for it, or it would crush what it goes round.
		weight := atMostOne(2 * kept)
		r.loads[e.a].addTie(along.Mul(1-kept), weight)
		r.loads[e.b].addTie(along.Mul(kept-1), weight)
	}
	for _, t := range r.distant {
		along := r.at[t.b].Sub(r.at[t.a])
		excess := along.Mul(1 - t.distance/(along.Len()+tiny))
		r.loads[t.a].addTie(excess, t.weightA*r.far)
		r.loads[t.b].addTie(excess, -t.weightB*r.far)
	}
}

func (l *load) addTie(excess vec, weight float64) {
	l.force = l.force.Add(excess.Mul(weight))
	l.xx += math.Abs(weight)
	l.yy += math.Abs(weight)
}

// push adds the forces of the contacts, which grow without bound as a gap closes.
func (r *relaxation) push() {
	const leastGap = 1e-6
	for i := range r.contacts {
		c := &r.contacts[i]
		away, part := offset(r.at[c.v], r.at[c.a], r.at[c.b])
		c.gap = away.Len()
		c.normal = away.Mul(1 / (c.gap + tiny))
		bodies := bulge(r.radii[c.v], c.normal)
		if c.a == c.b {
			bodies += bulge(r.radii[c.a], c.normal)
		}
		reach := max(r.reach, bodies+float64(r.reach/2))
		if c.gap >= reach {
			continue
		}
		nearness := reach / (c.gap + leastGap)
		force := nearness - 1
		stiffness := nearness * nearness / reach
		r.loads[c.v].addContact(c.normal, force, stiffness)
		r.loads[c.a].addContact(c.normal, force*(part-1), stiffness*(1-part))
		r.loads[c.b].addContact(c.normal, -force*part, stiffness*part)
	}
}

func (l *load) addContact(normal vec, force, stiffness float64) {
	l.force = l.force.Add(normal.Mul(force))
	stiff := normal.Mul(stiffness)
	l.xx += float64(stiff.X * normal.X)
	l.xy += float64(stiff.X * normal.Y)
	l.yy += float64(stiff.Y * normal.Y)
}

// balancing returns the step that would cancel the force.
func (l *load) balancing() vec {
	const leastStiffness = 0.1
	first := vec{X: l.xx + leastStiffness, Y: l.xy}
	second := vec{X: l.xy, Y: l.yy + leastStiffness}
	return vec{X: l.force.Cross(second), Y: first.Cross(l.force)}.Mul(1 / first.Cross(second))
}

// move takes a step of at most the longest, and returns the longest that it took.
// A vertex and an edge each keep to their own side of a line midway between them.
func (r *relaxation) move(longest, momentum float64) float64 {
	const damping, ownSide = 0.8, 0.4
	for v := range r.steps {
		if !r.fixed[v] {
			step := r.loads[v].balancing().Mul(damping).Add(r.steps[v].Mul(momentum))
			r.steps[v] = step.Mul(atMostOne(longest / (step.Len() + tiny)))
		}
	}
	for _, c := range r.contacts {
		room := float64(ownSide * c.gap)
		if room >= longest {
			continue
		}
		r.limit(c.v, c.normal.Mul(-1), room)
		for _, end := range [...]int32{c.a, c.b} {
			behind := r.at[c.v].Sub(r.at[end]).Dot(c.normal) - c.gap
			r.limit(end, c.normal, room+max(0, behind))
		}
	}
	moved := 0.0
	for v, step := range r.steps {
		r.at[v] = r.at[v].Add(step)
		moved = max(moved, step.Dot(step))
	}
	return math.Sqrt(moved)
}

// limit shortens a vertex's step so that it goes no further than room in some direction.
func (r *relaxation) limit(v int32, direction vec, room float64) {
	if advance := r.steps[v].Dot(direction); advance > room {
		r.steps[v] = r.steps[v].Mul(room / advance)
	}
}
