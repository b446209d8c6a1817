package placement

import (
	"math"
	"math/rand/v2"
	"slices"
)

// tie asks for a vertex to stand at some distance from another.
type tie struct {
	to               int
	distance, weight float64
}

// How hard springs are tried, as far as afford allows.
const (
	mostStarts                          = 12
	leastSettleRounds, mostSettleRounds = 20, 300
	// Fewer than leastRelaxRounds are not worth starting.
	leastRelaxRounds, mostRelaxRounds = 20, 100
	// crampedClearance, in steps, is that below which a settled drawing is relaxed.
	crampedClearance = 0.3
)

// spring keeps the best of several drawings in which distances follow those in the graph.
func (s simple) spring(seed uint64) candidate {
	// Relaxing and polishing cost costPerPair for every vertex and edge. Jitter parts vertices that the projection puts together.
	const costPerPair, jitter = 200, 0.001
	random := rand.NewPCG(seed, 1)
	n := s.order()
	ties, pivots := s.ties()
	cost := 0
	for _, list := range ties {
		cost += len(list)
	}
	var best candidate
	try := func(at []vec) {
		if d := s.polish(at); d.better(best) {
			best = d
		}
	}
	tries := 1
	if n <= smallOrder {
		tries = max(1, s.afford(mostStarts, mostSettleRounds*cost+costPerPair*n*len(s.edges)))
	}
	for i := range tries {
		at := scatter(n, random, math.Sqrt(float64(n)))
		if i == 0 && (seed == 0 || n > smallOrder) {
			for v, p := range principal(pivots, random) {
				at[v] = p.Add(at[v].Mul(jitter))
			}
			s.normalise(at)
		}
		settle(at, ties, nil, max(leastSettleRounds, s.afford(mostSettleRounds, cost)))
		rounds := s.afford(mostRelaxRounds, tries*n*len(s.edges))
		if rounds >= leastRelaxRounds && s.clearance(at) < crampedClearance {
			if n <= smallOrder {
				try(slices.Clone(at))
			}
			s.relax(at, s.everyPair(), nil, nil, rounds)
		}
		try(at)
	}
	if n <= smallOrder && best.crossings > 0 {
		try(Circle(n))
	}
	return best
}

// springAroundPins takes the length of an edge from the distances between the pins.
func springAroundPins(g Graph, pins map[int]vec, seed uint64) []vec {
	order, g := byName(g)
	s := newSimple(g.Neighbours())
	n := len(order)
	ties, _ := s.ties()
	fixed := make([]bool, n)
	cost := 0
	var centre vec
	for i, v := range order {
		_, fixed[i] = pins[v]
		if fixed[i] {
			centre = centre.Add(pins[v].Mul(1 / float64(len(pins))))
		}
		cost += len(ties[i])
	}
	apart, hops := 0.0, 0.0
	for i, v := range order {
		for _, t := range ties[i] {
			if fixed[i] && fixed[t.to] {
				apart += pins[v].Sub(pins[order[t.to]]).Len()
				hops += t.distance
			}
		}
	}
	length := 1.0
	if apart > 0 {
		length = apart / hops
	}
	random := rand.NewPCG(seed, 1)
	var best candidate
	for try := range max(1, s.afford(mostStarts, mostSettleRounds*cost)) {
		at := scatter(n, random, math.Sqrt(float64(n)))
		for i, v := range order {
			if fixed[i] {
				at[i] = pins[v].Sub(centre).Mul(1 / length)
			}
		}
		settle(at, ties, fixed, max(leastSettleRounds, s.afford(mostSettleRounds, cost)))
		if try == 1 && n <= smallOrder {
			// Pins are often an outline, to be filled in. A trace of the sprung drawing keeps vertices apart.
			const trace = 1e-5
			inner := slices.Clone(at)
			balance(inner, s.neighbours, fixed)
			for v, p := range inner {
				at[v] = p.Lerp(at[v], trace)
			}
		}
		if n <= smallOrder && s.clearance(at) < crampedClearance {
			s.relax(at, s.everyPair(), nil, fixed, mostRelaxRounds)
		}
		if d := s.judge(at, false); d.better(best) {
			best = d
		}
	}
	at := make([]vec, n)
	for i, v := range order {
		at[v] = pins[v]
		if !fixed[i] {
			at[v] = Snap([]vec{best.at[i].Mul(length).Add(centre)})[0]
		}
	}
	return at
}

func scatter(n int, random *rand.PCG, width float64) []vec {
	// A float has 53 bits, so the other 11 of a random word are dropped.
	const kept, dropped = 53, 11
	unit := func() float64 { return float64(float64(random.Uint64()>>dropped)/(1<<kept)) - 0.5 }
	at := make([]vec, n)
	for v := range at {
		at[v] = vec{X: unit(), Y: unit()}.Mul(width)
	}
	return at
}

// hops returns the distances from a vertex. What it cannot reach is put just beyond all that it can.
func (s simple) hops(from int) []float64 {
	distance := slices.Repeat([]float64{-1}, s.order())
	distance[from] = 0
	for queue := []int{from}; len(queue) > 0; queue = queue[1:] {
		for _, w := range s.neighbours[queue[0]] {
			if distance[w] < 0 {
				distance[w] = distance[queue[0]] + 1
				queue = append(queue, w)
			}
		}
	}
	beyond := slices.Max(distance) + 1
	for v, d := range distance {
		if d < 0 {
			distance[v] = beyond
		}
	}
	return distance
}

// ties binds each vertex to its neighbours and to some pivots spread through the graph, whose
// distances it also returns. In all but large graphs every vertex is a pivot.
func (s simple) ties() (ties [][]tie, pivots [][]float64) {
	const largeOrder, fewPivots = 300, 60
	n := s.order()
	count := n
	if n > largeOrder {
		count = fewPivots
	}
	ties = make([][]tie, n)
	for v, list := range s.neighbours {
		for _, w := range list {
			ties[v] = append(ties[v], tie{w, 1, 1})
		}
	}
	nearest := slices.Repeat([]float64{math.Inf(1)}, n)
	for range count {
		pivot := slices.Index(nearest, slices.Max(nearest))
		distance := s.hops(pivot)
		pivots = append(pivots, distance)
		for v, d := range distance {
			nearest[v] = min(nearest[v], d)
			if _, joined := slices.BinarySearch(s.neighbours[v], pivot); v != pivot && !joined {
				// A pivot stands for the vertices round it.
				ties[v] = append(ties[v], tie{pivot, d, min(float64(n)/float64(count), d) / (d * d)})
			}
		}
	}
	return ties, pivots
}

// principal projects the distances from the pivots onto their two main axes (Brandes and Pich's pivot MDS).
func principal(pivots [][]float64, random *rand.PCG) []vec {
	n, k := len(pivots[0]), len(pivots)
	centred := make([][]float64, k)
	means := make([]float64, n)
	for p, distance := range pivots {
		mean := 0.0
		for _, d := range distance {
			mean += d * d / float64(n)
		}
		for v, d := range distance {
			centred[p] = append(centred[p], float64(d*d)-mean)
			means[v] += centred[p][v] / float64(k)
		}
	}
	at := scatter(n, random, 1)
	const powerRounds = 30
	for range powerRounds {
		next := make([]vec, n)
		for _, row := range centred {
			var along vec
			for v, p := range at {
				along = along.Add(p.Mul(row[v] - means[v]))
			}
			for v := range next {
				next[v] = next[v].Add(along.Mul(row[v] - means[v]))
			}
		}
		xx, xy, yy := tinySquare, 0.0, tinySquare
		for _, p := range next {
			xx += float64(p.X * p.X)
			xy += float64(p.X * p.Y)
		}
		for v, p := range next {
			next[v].Y -= float64(p.X * (xy / xx))
			yy += float64(next[v].Y * next[v].Y)
		}
		for v, p := range next {
			at[v] = vec{X: p.X / math.Sqrt(xx), Y: p.Y / math.Sqrt(yy)}
		}
	}
	return at
}

// settle moves each vertex in turn to the mean of where its ties want it: stress majorisation.
func settle(at []vec, ties [][]tie, fixed []bool, rounds int) {
	// Each move overshoots, which reaches the same rest sooner.
	const atRest, overshoot = 1e-5, 1.5
	for range rounds {
		moved := 0.0
		for v, list := range ties {
			if len(list) == 0 || fixed != nil && fixed[v] {
				continue
			}
			var sum vec
			weight := 0.0
			for _, t := range list {
				away := at[v].Sub(at[t.to])
				sum = sum.Add(at[t.to].Add(away.Mul(t.distance / (away.Len() + tinyLength))).Mul(t.weight))
				weight += t.weight
			}
			step := sum.Mul(1 / weight).Sub(at[v])
			at[v] = at[v].Add(step.Mul(overshoot))
			moved = max(moved, step.Len())
		}
		if moved < atRest {
			return
		}
	}
}
