package symmetry

import (
	"math"
	"slices"
)

// tally is the part of a drawing's fault that comes from pairs of things.
type tally struct {
	// crowding sums the inverse fourth power of each vertex's distance from each edge and vertex, so the least ones rule.
	crowding float64
	// crossed counts each crossing twice.
	crossed int
}

// count tallies the pairs in which some marked orbit has a part. One copy of each is measured, and stands for the rest.
func (d *drawing) count(marked []bool, work *budget) tally {
	// vertexWeight makes two vertices want more room than a vertex and an edge.
	const vertexWeight = 2.0
	var t tally
	for o, members := range d.orbits {
		if !marked[o] {
			continue
		}
		work.spend(len(d.edges) + d.order())
		v, sum := members[0], 0.0
		for _, e := range d.edges {
			if e[0] != v && e[1] != v {
				sum += crowding(squareToSegment(d.at[v], d.at[e[0]], d.at[e[1]]))
			}
		}
		for w, q := range d.at {
			gap := q.Sub(d.at[v])
			if w != v {
				sum += float64(vertexWeight * crowding(gap.Dot(gap)) * float64(shares(marked[d.orbit[w]])))
			}
		}
		t.crowding += float64(sum * float64(len(members)))
	}
	for _, s := range d.spokes {
		if marked[d.orbit[s.from]] || marked[d.orbit[s.to]] {
			work.spend(len(d.edges) + d.order())
			d.countSpoke(s, marked, &t)
		}
	}
	return t
}

func (d *drawing) countSpoke(s spoke, marked []bool, t *tally) {
	a, b, sum := d.at[s.from], d.at[s.to], 0.0
	for v, p := range d.at {
		if v != s.from && v != s.to && !marked[d.orbit[v]] {
			sum += crowding(squareToSegment(p, a, b))
		}
	}
	t.crowding += float64(sum * float64(s.copies))
	for _, e := range d.edges {
		if p, q := d.at[e[0]], d.at[e[1]]; parts(a, b, p, q) && parts(p, q, a, b) {
			t.crossed += s.copies * shares(marked[d.orbit[e[0]]] || marked[d.orbit[e[1]]])
		}
	}
}

// shares is how many of a pair's two counts are taken at once: one if it will also be met from its other side.
func shares(metAgain bool) int {
	if metAgain {
		return 1
	}
	return 2
}

func (d *drawing) recount(work *budget) {
	d.tally = d.count(slices.Repeat([]bool{true}, len(d.orbits)), work)
}

// countCost is the steps that recount takes.
func (d *drawing) countCost() int {
	return (len(d.orbits) + len(d.spokes)) * (len(d.edges) + d.order())
}

func crowding(square float64) float64 {
	// touching keeps the sum small enough for a part of it to be taken away again.
	const touching = 1e-6
	square += touching
	return 1 / float64(square*square)
}

func squareToSegment(p, a, b vec) float64 {
	along, offset := b.Sub(a), p.Sub(a)
	reach, length := offset.Dot(along), along.Dot(along)
	if reach <= 0 {
		return offset.Dot(offset)
	}
	if reach >= length {
		return p.Sub(b).Dot(p.Sub(b))
	}
	aside := along.Cross(offset)
	return float64(aside*aside) / length
}

// parts reports whether p and q are on opposite sides of the line through a and b.
func parts(a, b, p, q vec) bool {
	const rounding = 1e-18
	along := b.Sub(a)
	return float64(along.Cross(p.Sub(a))*along.Cross(q.Sub(a))) < -rounding
}

// fault is lower for a roomier drawing with more even edges and fewer crossings. Scale does not change it.
func (d *drawing) fault() float64 {
	// Unevenness is a deviation, not a variance, so that edges that can be of one length become exactly so.
	const unevennessWeight = 1.0
	sum, squares := 0.0, 0.0
	for _, s := range d.spokes {
		length := d.at[s.from].Sub(d.at[s.to]).Len()
		sum += float64(length * float64(s.copies))
		squares += float64(length * length * float64(s.copies))
	}
	unevenness := 0.0
	if sum > 0 {
		unevenness = math.Sqrt(max(0, float64(squares*float64(len(d.edges)))/float64(sum*sum)-1))
	}
	// Size is both the radius and the edges' length, which draws them taut where room alone would leave zigzags.
	size := math.Sqrt(slices.Max(d.radius) * math.Sqrt(squares/float64(max(len(d.edges), 1))))
	cramp := size * math.Sqrt(math.Sqrt(d.tally.crowding))
	tangle := math.Sqrt(1 + float64(d.tally.crossed)/float64(d.order()))
	return float64(cramp * (1 + float64(unevennessWeight*unevenness)) * tangle * (1 + d.kinks()))
}

// kinks measures how far the inner vertices have all their edges to one side, which dents a face.
// Only a drawing of many orbits is free enough to need telling.
func (d *drawing) kinks() float64 {
	const weight = 1.5
	if d.turns == 1 || d.order()/d.turns <= fewOrbits {
		return 0
	}
	sum := 0.0
	for o, members := range d.orbits {
		v := members[0]
		if d.outside[o] == none || len(d.neighbours[v]) < 2 {
			continue
		}
		var pull vec
		for _, w := range d.neighbours[v] {
			pull = pull.Add(d.at[w].Sub(d.at[v]).Unit())
		}
		sum += float64(pull.Dot(pull) * pull.Dot(pull))
	}
	return weight * sum / float64(len(d.orbits))
}

// room is the least distance from a vertex to an edge that it is not an end of, as a fraction of the radius.
func (d *drawing) room() float64 {
	least := math.Inf(1)
	for _, members := range d.orbits {
		v := members[0]
		for _, e := range d.edges {
			if e[0] != v && e[1] != v {
				least = min(least, squareToSegment(d.at[v], d.at[e[0]], d.at[e[1]]))
			}
		}
	}
	return math.Sqrt(least) / slices.Max(d.radius)
}

// legible reports whether every edge is plainly clear of every vertex.
func (d *drawing) legible() bool {
	// A complete graph has a room of 20/n², and a larger graph is allowed half that.
	const enough, crowded = 0.02, 10
	return d.room() >= min(enough, crowded/float64(d.order()*d.order()))
}
