package best

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/finish"
	"bookfig/figures/internal/diagram/placement/stress"
	"bookfig/internal/integer"
)

// subject is a connected graph that is to be drawn with straight edges. Its vertices are
// renumbered by name and its edges sorted, so that the order of writing makes no difference.
type subject struct {
	finish.Skeleton
	graph   placement.Graph
	options Options
	// number has the new number of each vertex as it was given.
	number []int
	// hops has the distances between vertices, if there are few enough to compare many drawings.
	hops [][]int
}

func newSubject(g placement.Graph, options Options) subject {
	order := integer.Indexes(len(g.Names))
	slices.SortStableFunc(order, func(a, b int) int {
		return cmp.Or(len(g.Names[a])-len(g.Names[b]), cmp.Compare(g.Names[a], g.Names[b]))
	})
	s := subject{options: options, number: make([]int, len(order))}
	for i, v := range order {
		s.number[v] = i
		s.graph.Names = append(s.graph.Names, g.Names[v])
		if g.Halves != nil {
			s.graph.Halves = append(s.graph.Halves, g.Halves[v])
		}
	}
	for _, e := range g.Edges {
		e.From, e.To = s.number[e.From], s.number[e.To]
		if !e.Directed && e.From > e.To {
			e.From, e.To = e.To, e.From
		}
		s.graph.Edges = append(s.graph.Edges, e)
	}
	slices.SortStableFunc(s.graph.Edges, func(e, f placement.Edge) int { return cmp.Or(e.From-f.From, e.To-f.To) })
	s.Skeleton = finish.NewSkeleton(s.graph)
	s.findEnds()
	if len(order) <= mostCompared {
		for v := range order {
			s.hops = append(s.hops, s.hopsFrom(v))
		}
	}
	return s
}

// findEnds finds where a reader starts and stops: as asked, by custom, at the only source and sink, or at an automaton's first state.
func (s *subject) findEnds() {
	s.Start, s.End = namedEnds(s.graph.Names)
	if s.Start != finish.None && slices.Contains(s.Neighbours[s.Start], s.End) {
		s.End = finish.None
	}
	a := readArrows(s.graph)
	switch {
	case len(s.options.First) > 0:
		if first := s.number[s.options.First[0]]; first != s.Start {
			s.Start, s.End = first, finish.None
		}
	case s.Start != finish.None || !a.all:
	case len(a.sources) == 1:
		s.Start = a.sources[0]
	case a.labelled:
		// That is only a guess, too weak to bend a drawing towards an end as well.
		s.Start = s.number[0]
		return
	}
	if s.End == finish.None && a.all && len(a.sinks) == 1 && a.sinks[0] != s.Start {
		s.End = a.sinks[0]
	}
}

// place returns the position of each vertex, numbered as it was given.
func (s subject) place() []vec {
	drawn := s.byForm()
	if drawn == nil {
		drawn = finish.Fit(s.graph, s.byContest(), s.options.Room)
	}
	placement.Snap(drawn)
	if s.options.Method == Planar && placement.Clearance(s.graph, drawn) == 0 {
		// The contest may prefer a crossing to a very narrow gap, or finishing may have closed one.
		if flat := stress.Planar(s.graph, s.options.Seed); len(flat) > 0 {
			drawn = flat[0]
		}
	}
	at := make([]vec, len(drawn))
	for v, number := range s.number {
		at[v] = drawn[number]
	}
	return at
}

func (s subject) order() int { return len(s.Neighbours) }

// hopsFrom returns each vertex's distance from the nearest of some.
func (s subject) hopsFrom(starts ...int) []int {
	hops := slices.Repeat([]int{-1}, s.order())
	for _, v := range starts {
		hops[v] = 0
	}
	for queue := slices.Clone(starts); len(queue) > 0; queue = queue[1:] {
		for _, w := range s.Neighbours[queue[0]] {
			if hops[w] < 0 {
				hops[w] = hops[queue[0]] + 1
				queue = append(queue, w)
			}
		}
	}
	return hops
}
