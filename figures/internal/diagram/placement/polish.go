package placement

import (
	"cmp"
	"math"
	"slices"

	"bookfig/geometry"
)

// polish makes a drawing look deliberate: exactly symmetric if it is nearly so,
// square to the page, and with vertices that nearly line up in line.
func (s simple) polish(at []vec) candidate {
	// Lining up must keep this share of the room.
	const roomKept = 0.85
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
	lined := s.judge(lineUp(at), axes != nil)
	if lined.crossings <= plain.crossings && lined.room > roomKept*plain.room {
		lined.fault = min(lined.fault, plain.fault)
		return lined
	}
	return plain
}

func mirror(p, axis vec) vec { return axis.Mul(2 * p.Dot(axis)).Sub(p) }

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
				symmetric[v] = p.Lerp(mirror(at[twin[v]], axis), 0.5)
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
	// A twin stands within this many steps of the exact image.
	const tolerance = 0.2
	twin := slices.Repeat([]int{-1}, len(at))
	for v, p := range at {
		image := mirror(p, axis)
		least := tolerance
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
		unmirrored := func(w int) bool { return !slices.Contains(s.neighbours[twin[v]], twin[w]) }
		if twin[twin[v]] != v || slices.ContainsFunc(list, unmirrored) {
			return nil
		}
	}
	return twin
}

// upright turns a drawing so that it is wide, has level and vertical edges, stands
// on its base, and reads from the top left: along its arrows, or else by name.
func (s simple) upright(at []vec, axes []vec) []vec {
	// About mostSampled edges are tried level, each in four turns and their mirror images. A later try must gain leastGain.
	const mostSampled, ways, leastGain = 60, 8, 1e-4
	directions := axes
	if axes == nil {
		for i := 0; i < len(s.edges); i += 1 + len(s.edges)/mostSampled {
			directions = append(directions, at[s.edges[i][0]].Sub(at[s.edges[i][1]]).Unit())
		}
		directions = append(slices.DeleteFunc(directions, func(d vec) bool { return d == vec{} }), geometry.Direction(0))
	}
	var best []vec
	most := math.Inf(-1)
	turned := make([]vec, len(at))
	for _, east := range directions {
		for i := range ways {
			north := east.Left().Mul(float64(1 - i/4*2))
			for v, p := range at {
				turned[v] = vec{X: p.Dot(east), Y: p.Dot(north)}
			}
			if merit := s.poise(turned, axes != nil && i%2 == 1); merit > most+leastGain {
				best = slices.Clone(turned)
				most = merit
			}
			east = east.Left()
		}
	}
	return best
}

// The weights in poise. A drawing whose edges are all level scores 1 for that.
const (
	// An edge counts as level or vertical less and less, until the sine of its tilt is 1/tiltSharpness.
	tiltSharpness  = 8
	verticalWeight = 0.8
	// These are paid for each diagonal's length: of width over height, of the middle of the bounds standing above
	// the vertices' mean (a broad base), of early names standing at the top left, and of arrows leading right.
	wideWeight, baseWeight, readingWeight, flowWeight = 0.8, 0.3, 0.05, 3
	// leftWorth is what standing to the left counts for in reading order, beside standing high.
	leftWorth = 0.7
	// mirrorBonus is for an axis of symmetry that stands upright.
	mirrorBonus = 0.1
)

// poise scores one way up of a centred drawing. Mirrored says that its left and right halves match.
func (s simple) poise(at []vec, mirrored bool) float64 {
	square := 0.0
	for _, e := range s.edges {
		d := at[e[0]].Sub(at[e[1]]).Unit()
		level := max(0, 1-float64(tiltSharpness*math.Abs(d.Y)))
		vertical := max(0, 1-float64(tiltSharpness*math.Abs(d.X)))
		square += level + float64(verticalWeight*vertical)
	}
	low, high := bounds(at)
	size := high.Sub(low)
	var flow, reading, arrows float64
	for v, p := range at {
		flow += float64(s.flow[v] * p.X)
		arrows += math.Abs(s.flow[v])
		reading += (p.Y - float64(leftWorth*p.X)) / float64((v+1)*(v+1))
	}
	stance := float64(wideWeight * (size.X - size.Y))
	stance += float64(baseWeight * (low.Y + high.Y))
	stance += float64(readingWeight * reading)
	stance += flowWeight * flow / (arrows + 2)
	merit := square/float64(len(s.edges)) + stance/size.Len()
	if mirrored {
		merit += mirrorBonus
	}
	return merit
}

// lineUp gives vertices that are nearly level the same height, and likewise across.
func lineUp(at []vec) []vec {
	// A run of vertices, each within near steps of the last, lines up if it spans few enough such gaps: more for a longer run.
	const near, leastSpan, mostSpan, verticesPerGap = 0.14, 1.5, 3, 3
	at = slices.Clone(at)
	for range 2 {
		for order := leftToRight(at); len(order) > 0; {
			count := 1
			for count < len(order) && at[order[count]].X-at[order[count-1]].X < near {
				count++
			}
			first, last := at[order[0]].X, at[order[count-1]].X
			if last-first < near*min(mostSpan, max(leastSpan, float64(count)/verticesPerGap)) {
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
