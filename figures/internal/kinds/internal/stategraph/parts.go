package stategraph

import (
	"iter"
	"slices"

	"bookfig/figures/internal/kinds/internal/statespace"
	"bookfig/internal/integer"
)

// part is what is shown of a graph. The start comes first.
type part struct {
	states []int
	links  []link
	// omitsMoves says that some moves between its states are not drawn.
	omitsMoves bool
	// inRows says that the route breaks off at the end of each row.
	inRows bool
}

// link is a move, with its reverse if it has one. Its ends index the part's states.
type link struct {
	from, to int
	oneWay   bool
	// move counts it along the route from 1, and is 0 off the route.
	move int
}

// parts yields the whole graph, and then less and less of it.
func (p Picture) parts() iter.Seq[part] {
	return func(yield func(part) bool) {
		if len(p.Moves) <= mostStates && !yield(p.partOf(firstStates(len(p.Moves)), p.leadsOn)) {
			return
		}
		if p.Route == nil {
			for count := min(len(p.Moves), mostStates) * 3 / 4; count > 0; count = count * 3 / 4 {
				if !yield(p.partOf(firstStates(count), p.leadsOn)) {
					return
				}
			}
			return
		}
		if len(p.Route) > mostStates {
			return
		}
		for _, breadth := range [...]int{4, 2, 1} {
			if !yield(p.partOf(p.nearRoute(breadth), p.leadsOn)) {
				return
			}
		}
	}
}

// firstStates lists those nearest the start.
func firstStates(count int) []int { return integer.Indexes(count) }

// nearRoute lists the route, and up to so many states at each depth that are one move onwards from it.
func (p Picture) nearRoute(breadth int) []int {
	states := slices.Clone(p.Route)
	added := map[int]int{}
	for _, from := range p.Route {
		for _, move := range p.Moves[from] {
			depth := p.Depth[move.To]
			if depth > p.Depth[from] && added[depth] < breadth && !slices.Contains(states, move.To) {
				added[depth]++
				states = append(states, move.To)
			}
		}
	}
	slices.Sort(states)
	return states
}

// partOf joins some states by the route, and by the other moves that are wanted: all, or those that lead farther from
// the start. The moves of a puzzle like the jugs, where most lead back to a few states, would hide everything else.
func (p Picture) partOf(states []int, wanted moveFilter) part {
	shown := part{states: states}
	index := map[int]int{}
	for i, v := range states {
		index[v] = i
	}
	onRoute := map[[2]int]int{}
	for i := 1; i < len(p.Route); i++ {
		onRoute[[2]int{p.Route[i-1], p.Route[i]}] = i
	}
	isDrawn := func(from, to int) bool { return onRoute[[2]int{from, to}] > 0 || wanted(from, to) }
	for i, from := range states {
		for _, move := range p.Moves[from] {
			j, isShown := index[move.To]
			if !isShown {
				continue
			}
			l := link{from: i, to: j, move: onRoute[[2]int{from, move.To}]}
			l.oneWay = !slices.ContainsFunc(p.Moves[move.To], func(back statespace.Move) bool { return back.To == from })
			reverseDrawn := !l.oneWay && isDrawn(move.To, from)
			reverseLeads := onRoute[[2]int{move.To, from}] > 0 || l.move == 0 && j < i
			switch {
			case !isDrawn(from, move.To):
				shown.omitsMoves = shown.omitsMoves || !reverseDrawn
			case !reverseDrawn || !reverseLeads:
				shown.links = append(shown.links, l)
			}
		}
	}
	return shown
}

// moveFilter chooses moves off the route.
type moveFilter func(from, to int) bool

func everyMove(int, int) bool { return true }

func (p Picture) leadsOn(from, to int) bool { return p.Depth[to] > p.Depth[from] }
