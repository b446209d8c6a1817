package layers

import (
	"cmp"
	"math"
	"slices"
	"sort"
)

func (r router) waypoints(i int) []vec {
	var points []vec
	for _, v := range r.chains[i][1 : len(r.chains[i])-1] {
		points = append(points, r.at(v))
	}
	return points
}

// bow leads a link in one simple curve that adds no conflict, and reports whether it could.
func (r router) bow(i int) bool {
	waypoints, most := r.waypoints(i), r.conflicts(i)
	if len(waypoints) == 0 {
		return false
	}
	return r.take(i, nil, most) || r.arch(i, waypoints, most) || r.swing(i, waypoints, most)
}

// swing tries curves through or beside one waypoint, and then the first and last.
func (r router) swing(i int, waypoints []vec, most int) bool {
	const mostTried = 4
	chord := r.line(i, nil)
	aside := func(p vec) float64 { return p.X - xAt(chord, p.Y) }
	moved := func(p vec, by float64) vec { return p.Add(vec{X: float64(by * math.Copysign(quantum, aside(p)))}) }
	nudges := [...]float64{0, 0.5, -0.5, 1, 2}
	furthest := slices.Clone(waypoints)
	slices.SortStableFunc(furthest, func(a, b vec) int { return cmp.Compare(math.Abs(aside(b)), math.Abs(aside(a))) })
	for _, by := range nudges {
		for _, p := range furthest[:min(len(furthest), mostTried)] {
			if r.take(i, []vec{moved(p, by)}, most) {
				return true
			}
		}
	}
	// Points taken towards the ends square the curve's shoulders, to get round a broad vertex.
	for _, lift := range [...]float64{0, quantum, quantum + quantum} {
		first, last := waypoints[0].Sub(vec{Y: lift}), waypoints[len(waypoints)-1].Add(vec{Y: lift})
		for _, by := range nudges {
			if first != last && r.take(i, []vec{moved(first, by), moved(last, by)}, most) {
				return true
			}
		}
	}
	return false
}

// wind leads a link that no simple curve suits along its waypoints, or failing that through their gates.
func (r router) wind(i int) {
	// A link that is tangled already is better with another crossing than with a wriggle.
	const tangled = 4
	gates := r.gates(r.chains[i])
	if r.huge {
		r.via[i] = corners(gates)
		return
	}
	most := r.conflicts(i)
	waypoints := r.waypoints(i)
	inner := gates[1 : len(gates)-1]
	if r.thread(i, waypoints, most) || most < tangled && r.thread(i, inner, most) {
		return
	}
	r.forced++
	if !r.thread(i, waypoints, math.MaxInt) && !r.thread(i, inner, math.MaxInt) && !r.thread(i, gates, math.MaxInt) {
		r.via[i] = gates
	}
}

// arch tries symmetric arches on the side of the waypoints: round ones through one point, then flat ones through two.
func (r router) arch(i int, waypoints []vec, most int) bool {
	const (
		rise = 0.125
		// An arch stands at most overshoot further out than the waypoints, and at least leastRise of its length.
		overshoot, leastRise = 0.5, 0.1
		shoulder             = 0.25
	)
	chord := r.line(i, nil)
	furthest := 0.0
	for _, p := range waypoints {
		if aside := p.X - xAt(chord, p.Y); math.Abs(aside) > math.Abs(furthest) {
			furthest = aside
		}
	}
	lowest := min(math.Abs(furthest), snapUp(leastRise*(chord[1].Y-chord[0].Y), rise))
	for _, shares := range [][]float64{{0.5}, {shoulder, 1 - shoulder}} {
		for height := max(lowest, math.Abs(furthest)-pitch, rise); height <= math.Abs(furthest)+overshoot; height += rise {
			var via []vec
			for _, share := range shares {
				via = append(via, chord[0].Lerp(chord[1], share).Add(vec{X: math.Copysign(height, furthest)}))
			}
			if r.take(i, via, most) {
				return true
			}
		}
	}
	return false
}

// thread leads a link through as few of some points as it can. It adds the furthest from
// the line until the line will do, and then drops those that later ones have made needless.
func (r router) thread(i int, points []vec, most int) bool {
	const mostBends = 24
	unused := slices.Clone(points)
	var via []vec
	for len(unused) > 0 && len(via) < mostBends {
		line, pick, furthest := r.line(i, via), 0, -1.0
		for k, p := range unused {
			if aside := math.Abs(p.X - xAt(line, p.Y)); aside > furthest {
				pick, furthest = k, aside
			}
		}
		via = slices.Insert(via, sort.Search(len(via), func(k int) bool { return via[k].Y > unused[pick].Y }), unused[pick])
		unused = slices.Delete(unused, pick, pick+1)
		if r.take(i, via, most) {
			for k := len(via) - 1; k >= 0 && len(r.via[i]) > 1; k-- {
				r.take(i, slices.Delete(slices.Clone(r.via[i]), k, k+1), most)
			}
			return true
		}
	}
	return false
}

// gates returns where a chain enters and leaves each rank. Straight lines between them meet no vertex.
func (r router) gates(chain []int) []vec {
	const margin = 0.2
	var gates []vec
	for _, v := range chain {
		depth := vec{Y: r.band[r.rank[v]] + margin}
		gates = append(gates, r.at(v).Sub(depth), r.at(v).Add(depth))
	}
	return gates[1 : len(gates)-1]
}

// corners drops the points that are inside an upright run.
func corners(points []vec) []vec {
	var kept []vec
	for k, p := range points {
		if k == 0 || k == len(points)-1 || points[k-1].X != p.X || points[k+1].X != p.X {
			kept = append(kept, p)
		}
	}
	return kept
}
