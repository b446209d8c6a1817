package best

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diagram/placement/finish"
	"bookfig/internal/integer"
)

// sketches returns the drawings that a person might try with a ruler, ordered as a guide is: on a circle, and in columns.
func (s subject) sketches(guide []vec) [][]vec {
	sketches := [][]vec{onCircle(clockwise(guide))}
	for v := range s.order() {
		if s.Start == finish.None || s.Start == v {
			sketches = append(sketches, inColumns(s.hops[v], guide))
		}
	}
	for _, e := range s.Pairs {
		sketches = append(sketches, inColumns(s.hopsFrom(e[0], e[1]), guide))
	}
	return slices.DeleteFunc(sketches, func(at []vec) bool { return at == nil })
}

// clockwise lists the vertices in order round the origin.
func clockwise(at []vec) []int {
	// This rises with the angle from straight up, and needs no trigonometry.
	bearing := func(p vec) float64 {
		if p.X < 0 {
			return 3 + p.Unit().Y
		}
		return 1 - p.Unit().Y
	}
	order := integer.Indexes(len(at))
	slices.SortStableFunc(order, func(v, w int) int { return cmp.Compare(bearing(at[v]), bearing(at[w])) })
	return order
}

// inColumns centres each vertex's column on one line. It returns nil if a column would be too long.
func inColumns(column []int, guide []vec) []vec {
	const mostInColumn = 4
	columns := make([][]int, slices.Max(column)+1)
	var onward vec
	for v, i := range column {
		columns[i] = append(columns[i], v)
		onward = onward.Add(guide[v].Mul(float64(i)))
	}
	at := make([]vec, len(column))
	for i, members := range columns {
		if len(members) > mostInColumn {
			return nil
		}
		slices.SortStableFunc(members, func(v, w int) int { return cmp.Compare(onward.Cross(guide[v]), onward.Cross(guide[w])) })
		for j, v := range members {
			at[v] = vec{X: float64(i), Y: float64(2*j-len(members)+1) / 2}
		}
	}
	return at
}
