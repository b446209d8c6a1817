package best

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/finish"
	"bookfig/internal/integer"
)

// byForm returns the one drawing that textbooks give a graph of this form, or nil if it has none.
func (s subject) byForm() []vec {
	n, most := s.order(), mostNeighbours(s.graph)
	isTree := len(s.Pairs) == n-1
	var at []vec
	switch form := s.graph.Form(); {
	case most <= 2 && isTree:
		return s.path()
	case most <= 2:
		at = s.cycle()
	case s.options.Method != Any:
		return nil
	case isTree && most == n-1:
		at = s.star()
	case form.CompleteBipartite && min(len(form.Sides[0]), len(form.Sides[1])) > 2:
		at = placement.Lines(s.graph, form.Sides, placement.LineStyle{})
	case form.Dense && (n > mostCompared || n > 4 && 2*len(s.Pairs) == n*(n-1)):
		at = placement.Circle(n)
	default:
		return nil
	}
	return finish.Fit(s.graph, at, s.options.Room)
}

// walk lists the vertices of a path or cycle, from one of them. It sets out along an arrow if it can.
func (s subject) walk(from int) []int {
	next := s.Neighbours[from][0]
	leaves := func(e placement.Edge) bool { return e.Directed && e.From == from && e.To != from }
	if i := slices.IndexFunc(s.graph.Edges, leaves); i >= 0 {
		next = s.graph.Edges[i].To
	}
	order := []int{from, next}
	for len(order) < s.order() {
		around := s.Neighbours[order[len(order)-1]]
		next = around[0]
		if next == order[len(order)-2] {
			next = around[1]
		}
		order = append(order, next)
	}
	return order
}

// path sets the vertices in a row, which winds back and forth if the room is too narrow.
func (s subject) path() []vec {
	// An edge shows shaft steps besides its label, and a row may be squeezed to a share of its length before it winds.
	const shaft, squeeze = 0.5, 0.8
	order := s.walk(slices.IndexFunc(s.Neighbours, func(list []int) bool { return len(list) == 1 }))
	n := len(order)
	if 2*slices.Index(order, s.Start) >= n || order[0] == s.End {
		slices.Reverse(order)
	}
	pitch := vec{X: 1, Y: 1}
	for _, e := range s.graph.Edges {
		need := s.graph.Half(e.From).Add(s.graph.Half(e.To)).Add(e.Label)
		if e.From != e.To {
			pitch = vec{X: max(pitch.X, need.X+shaft), Y: max(pitch.Y, need.Y+shaft)}
		}
	}
	perRow := n
	if width := s.options.Room.X; width > 0 {
		fitting := max(1, int(width/max(squeeze*pitch.X, pitch.X-shaft/2)), int(math.Sqrt(float64(n)/pitch.X)))
		perRow = integer.EvenRow(n, fitting)
	}
	at := make([]vec, n)
	for i, v := range order {
		row, column := i/perRow, i%perRow
		if row%2 == 1 {
			column = perRow - 1 - column
		}
		at[v] = vec{X: pitch.X * float64(column), Y: -pitch.Y * float64(row)}
	}
	return at
}

// cycle sets the vertices clockwise round a regular polygon, from the top left, or from the left if there is a start.
func (s subject) cycle() []vec {
	if s.Start == finish.None {
		return onCircle(s.walk(0))
	}
	order, corners := s.walk(s.Start), placement.Circle(s.order())
	leftmost := 0
	for i, p := range corners {
		if p.X < corners[leftmost].X+exact && (p.X < corners[leftmost].X-exact || p.Y > corners[leftmost].Y) {
			leftmost = i
		}
	}
	before := len(order) - leftmost
	return onCircle(slices.Concat(order[before:], order[:before]))
}

// star sets the rays clockwise round the hub.
func (s subject) star() []vec {
	hub := slices.IndexFunc(s.Neighbours, func(list []int) bool { return len(list) > 1 })
	rays := placement.Circle(s.order() - 1)
	at := make([]vec, s.order())
	for i, v := range s.Neighbours[hub] {
		at[v] = rays[i].Mul(max(1/rays[i].Len(), 0.5))
	}
	return at
}

func onCircle(order []int) []vec {
	at := make([]vec, len(order))
	for i, p := range placement.Circle(len(order)) {
		at[order[i]] = p
	}
	return at
}
