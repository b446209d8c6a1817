package layers

import "math"

// spring pulls a node towards the middle of two others, which may be the same one.
type spring struct {
	node, a, b int
	stiffness  float64
}

// settle moves the nodes to where the springs hold least energy, with each row in order, spaced, and within
// a breadth. That place is unique, so it is symmetric if the springs are. The method is accelerated projected descent.
func (d *drawing) settle(springs []spring, breadth float64) {
	const (
		usualSteps, mostSteps = 80, 300
		usualWork, mostWork   = 150_000, 10_000_000
		still                 = 2e-4
		// leastMass keeps a node without springs where it is.
		leastMass = 1e-3
	)
	n := len(d.x)
	mass, ahead, next := make([]float64, n), make([]float64, n), make([]float64, n)
	for _, s := range springs {
		mass[s.node] += s.stiffness + s.stiffness
		mass[s.a] += s.stiffness
		mass[s.b] += s.stiffness
	}
	for v := range mass {
		mass[v] += leastMass
	}
	copy(ahead, d.x)
	force := make([]float64, n)
	var pools []pool
	size := n + len(springs)
	for step := range min(mostSteps, max(usualSteps, usualWork/size), 1+mostWork/size) {
		clear(force)
		for _, s := range springs {
			pull := float64(s.stiffness * (middle(ahead[s.a], ahead[s.b]) - ahead[s.node]))
			force[s.node] += pull
			force[s.a] -= float64(pull / 2)
			force[s.b] -= float64(pull / 2)
		}
		for v := range next {
			next[v] = ahead[v] + force[v]/mass[v]
		}
		for _, row := range d.rows {
			pools = d.spaceOut(row, next, mass, breadth, pools[:0])
		}
		momentum, moved := float64(step)/float64(step+4), 0.0
		for v, x := range next {
			ahead[v] = x + float64(momentum*(x-d.x[v]))
			moved += math.Abs(x - d.x[v])
			d.x[v] = x
		}
		if moved < still*float64(n) && step > len(d.rows) {
			return
		}
	}
}

// pool is neighbours in a row that press on each other and so move as one.
type pool struct {
	start        int
	moment, mass float64
}

// spaceOut moves a row's nodes as little as keeps them apart and within a breadth, by pooling adjacent violators.
// It returns pools to be used again.
func (d *drawing) spaceOut(row []int, x, mass []float64, breadth float64, pools []pool) []pool {
	if len(row) == 0 {
		return pools
	}
	for i, v := range row {
		p := pool{start: i, moment: float64(mass[v] * (x[v] - d.packed[v])), mass: mass[v]}
		for len(pools) > 0 {
			last := pools[len(pools)-1]
			if last.moment*p.mass <= p.moment*last.mass {
				break
			}
			p = pool{start: last.start, moment: last.moment + p.moment, mass: last.mass + p.mass}
			pools = pools[:len(pools)-1]
		}
		pools = append(pools, p)
	}
	end, last := len(row), row[len(row)-1]
	edge := float64(breadth / 2)
	low, high := d.halfOf(row[0]).X-edge, edge-d.halfOf(last).X-d.packed[last]
	for k := len(pools) - 1; k >= 0; k-- {
		shift := pools[k].moment / pools[k].mass
		if shift < low {
			shift = low
		} else if shift > high {
			shift = high
		}
		for _, v := range row[pools[k].start:end] {
			x[v] = shift + d.packed[v]
		}
		end = pools[k].start
	}
	return pools
}

func middle(a, b float64) float64 { return float64((a + b) / 2) }
