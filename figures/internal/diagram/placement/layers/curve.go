package layers

import (
	"math"
	"sort"

	"bookfig/figures/internal/diagram/placement"
)

// curve returns points along a smooth line through some others, much as it will be drawn: a cubic between each pair.
func curve(through []vec) []vec {
	const samples = 6
	last := len(through) - 1
	if last == 1 {
		return through
	}
	heading := placement.Headings(through)
	points := append(make([]vec, 0, samples*last+1), through[0])
	for i := range last {
		a, d := through[i], through[i+1]
		arm := d.Sub(a).Len() / 3
		b, c := a.Add(heading[i].Mul(arm)), d.Sub(heading[i+1].Mul(arm))
		for k := 1; k <= samples; k++ {
			t := float64(k) / samples
			between := b.Lerp(c, t)
			points = append(points, a.Lerp(b, t).Lerp(between, t).Lerp(between.Lerp(c.Lerp(d, t), t), t))
		}
	}
	return points
}

// xAt returns where a line that runs with the flow passes y.
func xAt(line []vec, y float64) float64 {
	i := 1 + sort.Search(len(line)-2, func(i int) bool { return line[i+1].Y >= y })
	a, b := line[i-1], line[i]
	if b.Y-a.Y < tiny {
		return b.X
	}
	return a.Lerp(b, (y-a.Y)/(b.Y-a.Y)).X
}

// changesSide reports whether some points lie on both sides of a line that runs with the flow.
func changesSide(points, line []vec) bool {
	before, after := false, false
	for _, p := range points {
		if line[0].Y < p.Y && p.Y < line[len(line)-1].Y {
			x := xAt(line, p.Y)
			before, after = before || p.X < x, after || p.X > x
		}
	}
	return before && after
}

// meets reports whether a segment enters the box of some half size round the origin.
func meets(a, b, half vec) bool {
	if min(a.X, b.X) >= half.X || max(a.X, b.X) <= -half.X || min(a.Y, b.Y) >= half.Y || max(a.Y, b.Y) <= -half.Y {
		return false
	}
	along := b.Sub(a)
	return math.Abs(a.Cross(along)) < half.Dot(vec{X: math.Abs(along.Y), Y: math.Abs(along.X)})
}
