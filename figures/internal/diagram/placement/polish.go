package placement

import (
	"cmp"
	"math"
	"slices"

	"bookfig/geometry"
)

// polish makes a drawing look deliberate: exactly symmetric if it is nearly so,
// square to the page, and with vertices that nearly line up in line.
func (s simple) polish(at []vec) drawing {
	s.normalise(at)
	var axes []vec
	if s.order() <= smallOrder {
		at, axes = s.symmetrise(at)
	}
	at = s.upright(at, axes)
	plain := s.judge(at, axes != nil)
	if math.IsInf(plain.fault, 1) {
		return plain
	}
	if lined := s.judge(lineUp(at), axes != nil); lined.crossings <= plain.crossings && lined.room > 0.85*plain.room {
		lined.fault = min(lined.fault, plain.fault)
		return lined
	}
	return plain
}

func reflect(p, axis vec) vec { return axis.Mul(2 * p.Dot(axis)).Sub(p) }

// symmetrise finds the lines through the origin in which the graph nearly
// reflects onto itself, and makes the drawing exactly symmetric in the first.
func (s simple) symmetrise(at []vec) (symmetric []vec, axes []vec) {
	far := slices.MaxFunc(at, func(p, q vec) int { return cmp.Compare(p.Len(), q.Len()) })
	// Any reflection takes the farthest vertex to some vertex.
	for _, image := range at {
		axis := far.Unit().Add(image.Unit())
		if axis.Len() < 0.5 {
			axis = far.Unit().Sub(image.Unit()).Left()
		}
		axis = axis.Unit()
		twin := s.twins(at, axis)
		if twin == nil {
			continue
		}
		axes = append(axes, axis)
		if len(axes) == 1 {
			symmetric = make([]vec, len(at))
			for v, p := range at {
				symmetric[v] = p.Lerp(reflect(at[twin[v]], axis), 0.5)
			}
		}
	}
	if axes == nil || closestPair(symmetric) < closestPair(at)/2 {
		return at, nil
	}
	return symmetric, axes
}

// twins returns each vertex's mirror image, or nil if that is no symmetry of the graph.
func (s simple) twins(at []vec, axis vec) []int {
	twin := slices.Repeat([]int{-1}, len(at))
	for v, p := range at {
		image := reflect(p, axis)
		least := 0.2
		for w, q := range at {
			if d := q.Sub(image).Len(); d < least {
				twin[v], least = w, d
			}
		}
		if twin[v] < 0 {
			return nil
		}
	}
	for v, list := range s.neighbours {
		if twin[twin[v]] != v || slices.ContainsFunc(list, func(w int) bool { return !slices.Contains(s.neighbours[twin[v]], twin[w]) }) {
			return nil
		}
	}
	return twin
}

// upright turns a drawing so that it is wide, has level and vertical edges, stands
// on its base, and reads from the top left: along its arrows, or else by name.
func (s simple) upright(at []vec, axes []vec) []vec {
	directions := axes
	if axes == nil {
		for i := 0; i < len(s.edges); i += 1 + len(s.edges)/60 {
			directions = append(directions, at[s.edges[i][0]].Sub(at[s.edges[i][1]]).Unit())
		}
		directions = append(slices.DeleteFunc(directions, func(d vec) bool { return d == vec{} }), geometry.Direction(0))
	}
	var best []vec
	most := math.Inf(-1)
	turned := make([]vec, len(at))
	for _, east := range directions {
		for i := range 8 {
			north := east.Left().Mul(float64(1 - i/4*2))
			for v, p := range at {
				turned[v] = vec{X: p.Dot(east), Y: p.Dot(north)}
			}
			if merit := s.poise(turned, axes != nil && i%2 == 1); merit > most+1e-4 {
				best = slices.Clone(turned)
				most = merit
			}
			east = east.Left()
		}
	}
	return best
}

// poise scores one way up of a centred drawing. Mirrored says that its left and right halves match.
func (s simple) poise(at []vec, mirrored bool) float64 {
	square := 0.0
	for _, e := range s.edges {
		d := at[e[0]].Sub(at[e[1]]).Unit()
		square += max(0, 1-float64(8*math.Abs(d.Y))) + float64(0.8*max(0, 1-float64(8*math.Abs(d.X))))
	}
	low, high := bounds(at)
	size := high.Sub(low)
	var flow, reading, arrows float64
	for v, p := range at {
		flow = flow + float64(s.flow[v]*p.X)
		arrows = arrows + math.Abs(s.flow[v])
		reading += (p.Y - float64(0.7*p.X)) / float64((v+1)*(v+1))
	}
	merit := square/float64(len(s.edges)) +
		(float64(0.8*(size.X-size.Y))+float64(0.3*(low.Y+high.Y))+float64(0.05*reading)+3*flow/(arrows+2))/size.Len()
	if mirrored {
		merit += 0.1
	}
	return merit
}

// lineUp gives vertices that are nearly level the same height, and likewise across.
func lineUp(at []vec) []vec {
	const near = 0.14
	at = slices.Clone(at)
	for range 2 {
		for order := leftToRight(at); len(order) > 0; {
			count := 1
			for count < len(order) && at[order[count]].X-at[order[count-1]].X < near {
				count++
			}
			if first, last := at[order[0]].X, at[order[count-1]].X; last-first < near*min(3, max(1.5, float64(count)/3)) {
				for _, v := range order[:count] {
					at[v].X = (first + last) / 2
				}
			}
			order = order[count:]
		}
		for v, p := range at {
			at[v] = vec{X: p.Y, Y: p.X}
		}
	}
	return at
}
