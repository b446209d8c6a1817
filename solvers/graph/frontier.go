package graph

import (
	"slices"

	"bookfig/solvers"
)

// This file is the frontier method. It takes or leaves the edges one by one, and remembers of the choices so far
// only how they look from the vertices that have edges on both sides. A long, thin graph has few such looks.

const (
	// frontierSlots is the most vertices on a frontier.
	frontierSlots = 16
	// mostChoices bounds the method's time to a second or two, and its memory to some 100 MB.
	mostChoices = 6_000_000
)

// frontierState has, for the vertex in each slot, untouched, passed, or pathEnd plus the slot of its path's other end.
type frontierState [frontierSlots]uint8

const (
	untouched = iota
	passed
	pathEnd
	// circuitClosed, in the first slot, says that the circuit is whole.
	circuitClosed = pathEnd + frontierSlots
)

// frontierEdge is an edge with what is known when its turn comes.
type frontierEdge struct {
	ends [2]int
	// slots are those of the ends, and later counts the edges that each has still to come.
	slots, later [2]int
	// occupied says which slots hold a vertex, and allMet that no vertex is still to get one.
	occupied [frontierSlots]bool
	allMet   bool
}

// frontierEdges lists the edges in the order of their later ends.
func frontierEdges(neighbours [][]int, order []int) []frontierEdge {
	var edges []frontierEdge
	var occupied [frontierSlots]bool
	slot := slices.Repeat([]int{-1}, len(order))
	later := make([]int, len(order))
	for i, v := range order {
		slot[v] = slices.Index(occupied[:], false)
		occupied[slot[v]] = true
		later[v] = len(neighbours[v])
		for _, w := range neighbours[v] {
			if slot[w] < 0 {
				continue
			}
			later[v]--
			later[w]--
			edges = append(edges, frontierEdge{
				ends: [2]int{v, w}, slots: [2]int{slot[v], slot[w]}, later: [2]int{later[v], later[w]},
				occupied: occupied, allMet: i == len(order)-1,
			})
			occupied[slot[v]] = later[v] > 0
			occupied[slot[w]] = later[w] > 0
		}
	}
	return edges
}

// decide returns the state after the edge is taken or left, and whether a circuit may still come of it.
func (e *frontierEdge) decide(s frontierState, taken bool) (frontierState, bool) {
	if s[0] == circuitClosed {
		return s, !taken
	}
	if taken {
		a, b := e.slots[0], e.slots[1]
		if s[a] == passed || s[b] == passed {
			return s, false
		}
		farA, farB := s.farEnd(a), s.farEnd(b)
		s[a], s[b] = passed, passed
		if farA == b {
			return frontierState{circuitClosed}, e.allPassed(s)
		}
		s[farA] = uint8(pathEnd + farB)
		s[farB] = uint8(pathEnd + farA)
	}
	for i, slot := range e.slots {
		if s.edgesWanted(slot) > e.later[i] {
			return s, false
		}
		if e.later[i] == 0 {
			s[slot] = untouched
		}
	}
	return s, true
}

func (e *frontierEdge) allPassed(s frontierState) bool {
	for slot, occupied := range e.occupied {
		if occupied && s[slot] != passed {
			return false
		}
	}
	return e.allMet
}

// farEnd returns the slot of the other end of a path, which may be a single vertex.
func (s *frontierState) farEnd(slot int) int {
	if s[slot] == untouched {
		return slot
	}
	return int(s[slot] - pathEnd)
}

func (s *frontierState) edgesWanted(slot int) int {
	switch s[slot] {
	case untouched:
		return 2
	case passed:
		return 0
	}
	return 1
}

// choice leads from a state before an edge to one after it. The states of each level are numbered from 0.
type choice struct {
	from, to int32
	taken    bool
}

// circuits holds every Hamilton circuit of a graph, as the ways to make one choice on each level.
type circuits struct {
	levels [][]choice
	// level has the level of each edge, under both orders of its ends.
	level map[[2]int]int
	// live is scratch space, with room for the states of any level.
	live []bool
}

// allCircuits returns nil if the graph is too wide. Its work has a bound of its own and is not
// charged to the budget, so that a try in vain takes nothing from the search that follows it.
func allCircuits(neighbours [][]int, hub int, budget *solvers.Budget) (*circuits, error) {
	order := narrowOrder(neighbours, hub)
	if order == nil {
		return nil, nil
	}
	c := &circuits{level: map[[2]int]int{}}
	states := []frontierState{{}}
	total, widest := 0, 1
	for i, e := range frontierEdges(neighbours, order) {
		var choices []choice
		choices, states = e.choices(states)
		total += len(choices)
		if err := budget.Spend(0); err != nil || total > mostChoices {
			return nil, err
		}
		widest = max(widest, len(states))
		c.levels = append(c.levels, choices)
		c.level[e.ends] = i
		c.level[[2]int{e.ends[1], e.ends[0]}] = i
	}
	// After the last edge every vertex has its two, so the only state left is that of a whole circuit.
	c.live = make([]bool, widest)
	for i := len(c.levels) - 2; i >= 0; i-- {
		c.dropDeadEnds(i)
	}
	return c, nil
}

// choices returns what can be done with the edge in each state, and the states that come of it.
func (e *frontierEdge) choices(before []frontierState) (choices []choice, after []frontierState) {
	number := make(map[frontierState]int32, len(before))
	for from, state := range before {
		for _, taken := range [...]bool{false, true} {
			next, ok := e.decide(state, taken)
			if !ok {
				continue
			}
			to, known := number[next]
			if !known {
				to = int32(len(after))
				number[next] = to
				after = append(after, next)
			}
			choices = append(choices, choice{int32(from), to, taken})
		}
	}
	return choices, after
}

func (c *circuits) exist() bool { return len(c.levels[0]) > 0 }

// mayTake reports whether any circuit has the edge between two neighbours.
func (c *circuits) mayTake(v, w int) bool {
	return slices.ContainsFunc(c.levels[c.level[[2]int{v, w}]], func(ch choice) bool { return ch.taken })
}

// take keeps only the circuits that have the edge between two neighbours.
func (c *circuits) take(v, w int) {
	level := c.level[[2]int{v, w}]
	c.drop(level, func(ch choice) bool { return !ch.taken })
	for i := level - 1; i >= 0; i-- {
		if !c.dropDeadEnds(i) {
			break
		}
	}
	for i := level + 1; i < len(c.levels); i++ {
		if !c.dropUnreached(i) {
			break
		}
	}
}

// dropDeadEnds drops the choices of a level that none on the next follows, and reports whether there were any.
func (c *circuits) dropDeadEnds(level int) bool {
	clear(c.live)
	for _, ch := range c.levels[level+1] {
		c.live[ch.from] = true
	}
	return c.drop(level, func(ch choice) bool { return !c.live[ch.to] })
}

// dropUnreached drops the choices of a level that follow none on the one before, and reports whether there were any.
func (c *circuits) dropUnreached(level int) bool {
	clear(c.live)
	for _, ch := range c.levels[level-1] {
		c.live[ch.to] = true
	}
	return c.drop(level, func(ch choice) bool { return !c.live[ch.from] })
}

func (c *circuits) drop(level int, unwanted func(choice) bool) bool {
	before := len(c.levels[level])
	c.levels[level] = slices.DeleteFunc(c.levels[level], unwanted)
	return len(c.levels[level]) < before
}
