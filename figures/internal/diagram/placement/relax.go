package placement

import (
	"math"
)

// nearby is a vertex and the two ends of an edge that it must keep off.
type nearby struct{ vertex, from, to int }

func (s simple) everyPair() []nearby {
	var pairs []nearby
	for _, e := range s.edges {
		for v := range s.neighbours {
			if v != e[0] && v != e[1] {
				pairs = append(pairs, nearby{v, e[0], e[1]})
			}
		}
	}
	return pairs
}

// relax pushes vertices away from edges while it pulls edges towards length 1, and any other ties
// towards theirs. No vertex moves more than a third of the way across a gap, so none passes
// through an edge that it is paired with.
func (s simple) relax(at []vec, pairs []nearby, ties [][]tie, fixed []bool, rounds int) {
	// An edge pushes vertices within reach steps. A vertex makes most of the move that would balance it, up to longestMove.
	const reach, damping, longestMove = 0.85, 0.9, 0.2
	force := make([]vec, len(at))
	stiffness := make([]float64, len(at))
	limit := make([]float64, len(at))
	for range rounds {
		for v, list := range s.neighbours {
			force[v] = vec{}
			stiffness[v] = 1
			limit[v] = longestMove
			for _, w := range list {
				along := at[w].Sub(at[v])
				force[v] = force[v].Add(along.Sub(along.Unit()))
				stiffness[v]++
			}
		}
		for v, list := range ties {
			for _, t := range list[len(s.neighbours[v]):] {
				along := at[t.to].Sub(at[v])
				force[v] = force[v].Add(along.Sub(along.Unit().Mul(t.distance)).Mul(t.weight))
				stiffness[v] += t.weight
			}
		}
		for _, p := range pairs {
			along := at[p.to].Sub(at[p.from])
			offset := at[p.vertex].Sub(at[p.from])
			t := min(1, max(0, offset.Dot(along)/(along.Dot(along)+tinySquare)))
			away := offset.Sub(along.Mul(t))
			if away.Dot(away) >= reach*reach {
				continue
			}
			gap := away.Len() + tinyGap
			push := away.Mul((reach/gap - 1) / gap)
			stiff := reach / (gap * gap)
			for i, v := range [...]int{p.vertex, p.from, p.to} {
				part := [...]float64{1, t - 1, -t}[i]
				force[v] = force[v].Add(push.Mul(part))
				limit[v] = min(limit[v], gap/3)
				stiffness[v] += float64(stiff * math.Abs(part))
			}
		}
		for v := range at {
			if fixed == nil || !fixed[v] {
				step := force[v].Mul(damping / stiffness[v])
				at[v] = at[v].Add(step.Mul(min(1, limit[v]/(step.Len()+tinySquare))))
			}
		}
	}
}
