package graph

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// route draws every edge from its first vertex to its second: parallel ones fanned
// out, any that would meet another vertex bent round it, and loops in the widest gaps.
func (s *sheet) route() {
	s.routes = make([]scene.Path, len(s.Edges))
	s.leaving = make([][]float64, len(s.spots))
	groups := s.parallels()
	neighbours := s.Neighbours()
	crowd := newCrowd(s)
	for _, group := range groups {
		ends := graphEnds(s.Edges[group[0]])
		if ends[0] == ends[1] {
			continue
		}
		for k, bend := range s.bends(group, neighbours, crowd) {
			e := s.Edges[group[k]]
			if e.From != ends[0] {
				bend = -bend
			}
			heading := s.spots[e.To].Sub(s.spots[e.From])
			s.routes[group[k]] = s.link(e.From, e.To, bend)
			s.leaving[e.From] = append(s.leaving[e.From], heading.Turn(bend).Angle())
			s.leaving[e.To] = append(s.leaving[e.To], heading.Turn(180-bend).Angle())
		}
	}
	for _, group := range groups {
		if e := s.Edges[group[0]]; e.From == e.To {
			s.routeLoops(e.From, group)
		}
	}
}

func (s *sheet) link(from, to int, bend float64) scene.Path {
	heading := s.spots[to].Sub(s.spots[from]).Unit()
	if a, b := s.bodies[from], s.bodies[to]; s.ovals && s.inside && heading.X != 0 {
		// Arrows between sets run from the end of one word to the start of another.
		across := geometry.Vec{X: math.Copysign(1, heading.X)}
		return scene.Link(s.centre(from).Nudge(across.Mul(a.stretch)), a.radius, s.centre(to).Nudge(across.Mul(-b.stretch)), b.radius, bend)
	}
	return scene.Link(s.centre(from), s.bodies[from].rim(heading.Turn(bend)), s.centre(to), s.bodies[to].rim(heading.Turn(-bend)), bend)
}

// bends returns the angles, from left to right, of the edges between two vertices.
func (s *sheet) bends(group []int, neighbours [][]int, crowd *graphCrowd) []float64 {
	ends := graphEnds(s.Edges[group[0]])
	count := len(group)
	heading := 1.0
	if first := s.Edges[group[0]]; first.Directed && first.From != ends[0] {
		heading = -1
	}
	chord := s.spots[ends[1]].Sub(s.spots[ends[0]])
	// An arc that leaves at θ degrees stands about θ/230 of its length off the chord.
	apart := 0.9 * s.room.Em
	if count > 2 && s.lettered {
		apart = 0.8 * s.room.Em
	} else if count > 2 {
		apart = 0.55 * s.room.Em
	}
	spread := min(70, float64(count-1)*min(26, 230*apart/(chord.Len()*s.scale)))
	if count > 1 && s.clearance > 0 {
		spread = min(spread, 0.45*s.elbowRoom(ends, neighbours))
	}
	fan := func(middle, spread float64) []float64 {
		bends := make([]float64, count)
		for k := range bends {
			bends[k] = float64(middle) + spread*float64(count-1-2*k)/float64(max(1, count-1))
		}
		return bends
	}
	air := func(bends []float64, floor float64) float64 {
		least := math.Inf(1)
		for k := 0; k < count && least > floor; k += 1 + count/8 {
			least = min(least, crowd.air(s.link(ends[0], ends[1], bends[k]), ends, floor))
		}
		return least
	}
	best := fan(0, spread)
	if count == 1 && s.layout.Value == "planar" {
		return best
	}
	most := air(best, math.Inf(-1))
	if most >= graphAir {
		return best
	}
	if s.layout.Value == "planar" {
		return fan(0, min(spread, 100*s.clearance/chord.Len()))
	}
	outwards := math.Copysign(1, chord.Cross(s.spots[ends[0]].Sub(s.frame.Centre()))+float64(1e-9*heading*(chord.X+chord.Y)))
	tries := []float64{0, 12, 18, 25, 32, 40, 50, 60, 72}
	if s.frame.Size().X*s.frame.Size().Y == 0 {
		// Along a single line, longer edges arch higher, so that they nest.
		tries = []float64{min(75, 22+9*chord.Len()/s.closest), 80}
	} else if count == 1 && most < -1 && len(s.Edges) < 40 {
		// A slight bend in an edge that is aimed straight at a vertex would look like a slip.
		tries = append(tries[3:], 18, 12)
	}
	for _, squeeze := range [...]float64{0.6, 0.3} {
		for i := range 2 * len(tries) {
			middle := tries[i/2]
			bends := fan(middle*outwards*float64(1-i%2*2), min(spread, 90-middle)*squeeze)
			// A bend must be worth its while.
			if gained := air(bends, most+0.5); gained > most+0.5 {
				best, most = bends, gained
			}
			if most >= 2*graphAir {
				return best
			}
		}
		if most >= graphAir || count == 1 {
			break
		}
	}
	return best
}

// elbowRoom returns the least angle between an edge and any other at either end.
func (s *sheet) elbowRoom(ends [2]int, neighbours [][]int) float64 {
	least := 180.0
	for i, v := range ends {
		along := s.spots[ends[1-i]].Sub(s.spots[v])
		for _, w := range neighbours[v] {
			if other := s.spots[w].Sub(s.spots[v]); w != ends[1-i] {
				least = min(least, geometry.Vec{X: along.Dot(other), Y: math.Abs(along.Cross(other))}.Angle())
			}
		}
	}
	return least
}

// opening is a gap between the lines at a vertex, in degrees.
type opening struct{ middle, width float64 }

// openings lists the gaps at a vertex, best first: wide, and facing out of the figure or else up.
func (s *sheet) openings(v int) []opening {
	outwards := s.spots[v].Sub(s.frame.Centre()).Unit().Add(scene.Above.Mul(0.4))
	angles := slices.Sorted(slices.Values(s.leaving[v]))
	if len(angles) == 0 {
		return []opening{{90, 360}}
	}
	var gaps []opening
	for i, next := range append(slices.Clone(angles[1:]), angles[0]+360) {
		gaps = append(gaps, opening{(angles[i] + next) / 2, next - angles[i]})
	}
	merit := func(o opening) float64 {
		return math.Round(min(o.width, 200) + float64(20*geometry.Direction(o.middle).Dot(outwards)))
	}
	slices.SortStableFunc(gaps, func(a, b opening) int { return cmp.Compare(merit(b), merit(a)) })
	return gaps[:min(len(gaps), 3)]
}

// routeLoops sets a vertex's loops side by side in its best gap, as teardrops that run clockwise.
func (s *sheet) routeLoops(v int, loops []int) {
	body := s.bodies[v]
	reach := 1.9 * s.room.Em
	// A vertex within reach is as much in the way as an edge.
	for w := 0; w < len(s.spots) && len(s.leaving[v]) < 100; w++ {
		if offset := s.spots[w].Sub(s.spots[v]).Mul(s.scale); w != v && s.bodies[w].beyond(offset) < body.radius+body.stretch+float64(reach)+graphAir {
			s.leaving[v] = append(s.leaving[v], offset.Angle())
		}
	}
	gap := s.openings(v)[0]
	if upright := float64(90 * math.Round(gap.middle/90)); len(loops) == 1 && math.Abs(upright-gap.middle) < min(15, float64(gap.width/2)-70) {
		gap.middle = upright
	}
	share := min(100, gap.width/(float64(len(loops))+0.3))
	for k, i := range loops {
		middle := gap.middle + float64(share*float64(len(loops)-1-2*k)/2)
		half := min(38, 0.36*share)
		if body.radius > 0.6*s.room.Em {
			half = min(half, 28)
		}
		axis := geometry.Direction(middle)
		left, right := axis.Turn(half), axis.Turn(-half)
		tip := axis.Mul(body.rim(axis) + float64(reach))
		width := axis.Left().Mul(reach * half / 78)
		at := func(offset geometry.Vec) scene.Point { return s.centre(v).Nudge(offset) }
		path := &s.routes[i]
		path.MoveTo(at(left.Mul(body.rim(left))))
		path.CurveTo(at(left.Mul(body.rim(left)+float64(0.62*reach))), at(tip.Add(width)), at(tip))
		path.CurveTo(at(tip.Sub(width)), at(right.Mul(body.rim(right)+float64(0.62*reach))), at(right.Mul(body.rim(right))))
		s.leaving[v] = append(s.leaving[v], left.Angle(), axis.Angle(), right.Angle())
	}
}
