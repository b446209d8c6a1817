package outline

import (
	"math"

	"bookfig/figures/internal/scene"
)

// hair is a distance, in points, within which two sides are one.
const hair = 0.01

// span is a stretch of a side, in points from its start.
type span struct{ from, to float64 }

// Unshared returns the stretches of a polygon's sides that no side of some others runs along, and whether any does.
func Unshared(polygon scene.Path, others []scene.Path, scale float64) (rest scene.Path, shares bool) {
	for i, start := range polygon.Points {
		end := polygon.Points[(i+1)%len(polygon.Points)]
		side := end.Sub(start).Scaled(scale)
		heading := side.Unit()
		left := []span{{0, side.Len()}}
		for _, other := range others {
			for k, corner := range other.Points {
				a := corner.Sub(start).Scaled(scale)
				b := other.Points[(k+1)%len(other.Points)].Sub(start).Scaled(scale)
				along := span{min(a.Dot(heading), b.Dot(heading)), max(a.Dot(heading), b.Dot(heading))}
				inLine := math.Abs(a.Cross(heading)) < hair && math.Abs(b.Cross(heading)) < hair
				if inLine && along.to > hair && along.from < side.Len()-hair {
					shares = true
					left = without(left, along)
				}
			}
		}
		for _, s := range left {
			from := start.Lerp(end, s.from/side.Len())
			if n := len(rest.Points); n == 0 || rest.Points[n-1].Sub(from).Scaled(scale).Len() > hair {
				rest.MoveTo(from)
			}
			rest.LineTo(start.Lerp(end, s.to/side.Len()))
		}
	}
	return rest, shares
}

func without(spans []span, cut span) (left []span) {
	for _, s := range spans {
		for _, piece := range [...]span{{s.from, min(s.to, cut.from)}, {max(s.from, cut.to), s.to}} {
			if piece.to-piece.from > hair {
				left = append(left, piece)
			}
		}
	}
	return left
}
