package best

import (
	"cmp"
	"slices"
	"unicode/utf8"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/finish"
	"bookfig/figures/internal/diagram/placement/layers"
	"bookfig/internal/integer"
)

// arrows is what a graph's edges say about its direction. Loops count only towards loops.
type arrows struct {
	// all says that there are edges and that each is an arrow.
	all, loops, labelled bool
	// sources have no arrow in, and sinks none out.
	sources, sinks []int
	acyclic        bool
	// mostIn and mostOut are the greatest numbers of arrows at one vertex.
	mostIn, mostOut int
}

func readArrows(g placement.Graph) arrows {
	var a arrows
	entering, leaving := make([]int, len(g.Names)), make([]int, len(g.Names))
	plain := false
	for _, e := range g.Edges {
		a.labelled = a.labelled || e.Label != vec{}
		switch {
		case e.From == e.To:
			a.loops = true
		case e.Directed:
			entering[e.To]++
			leaving[e.From]++
		default:
			plain = true
		}
	}
	for v := range entering {
		a.mostIn, a.mostOut = max(a.mostIn, entering[v]), max(a.mostOut, leaving[v])
		if entering[v] == 0 {
			a.sources = append(a.sources, v)
		}
		if leaving[v] == 0 {
			a.sinks = append(a.sinks, v)
		}
	}
	a.all = !plain && a.mostIn > 0
	g.Edges = slices.DeleteFunc(slices.Clone(g.Edges), func(e placement.Edge) bool { return e.From == e.To })
	a.acyclic = a.all && !g.HasCycleOfArrows()
	return a
}

// inLevels draws a graph as a forest or in layers, if it is of a sort that is always drawn so.
func inLevels(g placement.Graph, options Options) (Drawing, bool) {
	// An automaton of more than mostFreeStates states needs layers to keep its labels apart.
	const mostFreeStates = 8
	a := readArrows(g)
	branching := g.Form().BranchingForest
	switch {
	case a.acyclic && g.IsForest() && a.mostIn == 1 && a.mostOut > 1:
		return asTree(g, options), true
	case a.acyclic && a.mostIn == 1 && a.mostOut == 1 && len(a.sources) == 1 && options.Flow == vec{}:
		return asChain(g, options)
	case a.acyclic, a.all && options.Flow != vec{}:
		return inLayers(g, options), true
	case branching && !isPlainStar(g):
		return asTree(g, options), true
	case a.all && len(g.Names) > mostFreeStates && (a.loops && a.labelled || options.First != nil) && mostNeighbours(g) > 2:
		return inLayers(g, options), true
	}
	return Drawing{}, false
}

// asChain draws a path of arrows in a row, or else in a column. It declines one so long that it has to wind.
func asChain(g placement.Graph, options Options) (Drawing, bool) {
	const mostOverflow = 1.6
	row := placement.Plan{At: newSubject(g, options).place()}
	if isOneLine(row.At, right) {
		return Drawing{Plan: row}, true
	}
	options.Flow = down
	column := inLayers(g, options)
	return column, finish.Overflow(g, column.Plan, options.Room) <= mostOverflow
}

func mostNeighbours(g placement.Graph) int {
	return len(slices.MaxFunc(g.Neighbours(), func(a, b []int) int { return len(a) - len(b) }))
}

// isPlainStar reports whether a forest is a star that is better drawn with rays all round than as a hierarchy.
func isPlainStar(g placement.Graph) bool {
	const leastRays, mostLetters = 4, 3
	isWord := func(name string) bool { return utf8.RuneCountInString(name) > mostLetters }
	rays := mostNeighbours(g)
	return rays >= leastRays && rays == len(g.Names)-1 && !slices.ContainsFunc(g.Names, isWord)
}

var flows = map[vec]layers.Flow{down: layers.Down, right: layers.Right, {Y: 1}: layers.Up, {X: -1}: layers.Left}

// inLayers runs networks and automata to the right and other graphs down, unless the other way fits the room much better.
func inLayers(g placement.Graph, options Options) Drawing {
	// The second way is tried if the first is tolerable times too large, and must be clearly smaller.
	const tolerable, clearly = 1.05, 0.85
	if len(g.Names) > mostCompared {
		// No page holds it at full size, and narrowing its ranks would only lengthen its edges, at great cost.
		options.Room = vec{}
	}
	a := readArrows(g)
	draw := func(flow vec) (Drawing, float64) {
		style := layers.Style{Flow: flows[flow], First: options.First, MostBreadth: options.Room.X}
		if flow.Y == 0 {
			style.MostBreadth = options.Room.Y
		}
		plan := layers.Place(g, style)
		if a.acyclic && !a.labelled && isSequence(plan, flow) {
			plan = inOneLine(plan, flow)
		}
		if isOneLine(plan.At, flow) {
			// The router's nested arcs look better than bends.
			plan.Via = nil
		}
		if flow.Y == 0 && a.labelled {
			heighten(g, plan)
		}
		return Drawing{Plan: plan, Flow: flow}, finish.Overflow(g, plan, options.Room)
	}
	if options.Flow != (vec{}) {
		drawing, _ := draw(options.Flow)
		return drawing
	}
	first, second := down, right
	if a.labelled || a.loops || options.First != nil || namesEnds(g.Names, a) {
		first, second = right, down
	}
	drawing, overflow := draw(first)
	if first == down && isOneLine(drawing.At, down) {
		// A single line takes less of the page as a row.
		if row, its := draw(right); its <= 1 {
			return row
		}
	}
	if overflow > tolerable {
		if other, its := draw(second); its <= 1 || its < clearly*overflow {
			return other
		}
	}
	return drawing
}

// isOneLine reports whether all points lie on one line that runs some way.
func isOneLine(at []vec, way vec) bool {
	return !slices.ContainsFunc(at, func(p vec) bool { return p.Sub(at[0]).Cross(way) != 0 })
}

// isSequence reports whether a plan has one vertex in each rank, and still has to bend an edge.
func isSequence(plan placement.Plan, flow vec) bool {
	ranks := make([]float64, len(plan.At))
	for v, p := range plan.At {
		ranks[v] = p.Dot(flow)
	}
	slices.Sort(ranks)
	return plan.Via != nil && len(slices.Compact(ranks)) == len(plan.At)
}

// inOneLine sets a sequence on a line at equal distances, and leaves its long edges to be drawn as arcs.
func inOneLine(plan placement.Plan, flow vec) placement.Plan {
	order := integer.Indexes(len(plan.At))
	slices.SortFunc(order, func(v, w int) int { return cmp.Compare(plan.At[v].Dot(flow), plan.At[w].Dot(flow)) })
	pitch := 0.0
	for i, v := range order[1:] {
		pitch = max(pitch, plan.At[v].Sub(plan.At[order[i]]).Dot(flow))
	}
	at := make([]vec, len(order))
	for i, v := range order {
		at[v] = flow.Mul(pitch * float64(i))
	}
	return placement.Plan{At: placement.Snap(at)}
}

// heighten stretches a long, low plan upwards, in place, since labels have no room between edges that meet at a narrow angle.
func heighten(g placement.Graph, plan placement.Plan) {
	const aspect, mostStretch = 1.9, 1.7
	low, high := finish.Bounds(g, plan)
	stretch := min(mostStretch, (high.X-low.X)/(high.Y-low.Y)/aspect)
	if stretch <= 1 {
		return
	}
	for _, points := range append([][]vec{plan.At}, plan.Via...) {
		for i := range points {
			points[i].Y *= stretch
		}
		placement.Snap(points)
	}
}

// namesEnds reports whether the only source is named as the start of a route.
func namesEnds(names []string, a arrows) bool {
	start, _ := namedEnds(names)
	return len(a.sources) == 1 && a.sources[0] == start
}

// namedEnds finds the vertices that custom names as the ends of a route, such as s and t, unless they are only letters in a run.
func namedEnds(names []string) (start, end int) {
	customs := []struct{ start, end, inRun string }{
		{"s", "t", "r"}, {"S", "T", "R"}, {"a", "z", "y"}, {"A", "Z", "Y"}, {"source", "sink", ""}, {"start", "end", ""},
	}
	for _, c := range customs {
		start, end = slices.Index(names, c.start), slices.Index(names, c.end)
		if start >= 0 && end >= 0 && !slices.Contains(names, c.inRun) {
			return start, end
		}
	}
	return finish.None, finish.None
}
