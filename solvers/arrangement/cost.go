package arrangement

import (
	"math"

	"bookfig/geometry"
)

// flaw is the sixth power of how many times too small a value is.
func flaw(value, wanted float64) float64 {
	const neverZero = 1e-30
	ratio := wanted * wanted / (float64(value*value) + neverZero)
	return float64(ratio * ratio * ratio)
}

// cost adds up the flaws that s would have a part in as the given line. It stops once they pass limit.
func (p *placer) cost(line int, s *stroke, limit float64) float64 {
	// The other lines' corners rule most trials out, so they are summed first. A sum in
	// another order may differ in its last places, and only a clear excess counts here.
	flaws := p.flaws[:len(p.corners)]
	normal := s.normal
	offset := s.offset
	gap := p.gap
	const rounding = 1e-9
	excess := limit * (1 + rounding)
	sum := 0.0
	for i, corner := range p.corners {
		flaws[i] = flaw(normal.Dot(corner)-offset, gap)
		sum += flaws[i]
		if sum > excess {
			return sum
		}
	}
	// The sines of the angles with a level edge and with an upright one.
	sines := [2]float64{math.Abs(s.normal.X), math.Abs(s.normal.Y)}
	cost := p.likeness(sines[0]) + p.likeness(sines[1])
	for k, end := range s.ends {
		cost += flaw(sines[s.edges[k]%2], edgeSine*p.sine) + p.crowding(end, line, line, s.edges[k])
	}
	if cost+sum > excess {
		return cost + sum
	}
	for k, corner := range unitCorners[:4] {
		wanted := passedCornerGap * p.gap
		before := (k + 3) % 4
		if s.edges == [2]int{min(k, before), max(k, before)} {
			wanted = cutCornerGap * p.gap
		}
		at := geometry.Vec{X: corner.X * p.edge.size[0], Y: corner.Y * p.edge.size[1]}
		cost += flaw(s.normal.Dot(at)-s.offset, wanted)
	}
	if line == 0 {
		cost += float64(p.pull * math.Abs(s.normal.Cross(p.lean)))
	}
	for _, f := range flaws {
		cost += f
	}
	for other := range p.strokes {
		if t := &p.strokes[other]; other != line && cost <= limit {
			sine := math.Abs(s.normal.Cross(t.normal))
			cost += p.likeness(sine)
			if s.crosses(t) {
				cost += flaw(sine, p.sine) + p.crowding(s.meet(t), line, other, -1)
			}
		}
	}
	return cost
}

// likeness is the cost of two directions being close. Unlike a flaw, it is bounded.
func (p *placer) likeness(sine float64) float64 {
	return float64(p.variety * flaw(sine+float64(parallelSine*p.sine), likeSine*p.sine))
}

// crowding is the cost of a corner being near the lines and edges that it does not lie on.
func (p *placer) crowding(corner geometry.Vec, line, other, edge int) float64 {
	cost := 0.0
	wanted := p.gap
	if edge >= 0 {
		wanted *= endGap
	}
	for e, distance := range [4]float64{corner.Y, p.edge.size[0] - corner.X, p.edge.size[1] - corner.Y, corner.X} {
		if e != edge {
			cost += flaw(distance, wanted)
		}
	}
	for i := range p.strokes {
		if t := &p.strokes[i]; i != line && i != other {
			cost += flaw(t.normal.Dot(corner)-t.offset, p.gap)
		}
	}
	return cost
}

func (p *placer) total() float64 {
	total := 0.0
	for line := range p.strokes {
		p.gatherCorners(line)
		total += p.cost(line, &p.strokes[line], math.Inf(1))
	}
	return total
}
