package trace

// The checks work from what each state means, and not from how the solvers come by it.

import (
	"errors"
	"fmt"
	"math/big"
	"slices"

	"bookfig/internal/graphtrace"
	"bookfig/solvers/graph"
)

// arc is an edge, taken one way.
type arc struct {
	edge, from, to int
	weight         *big.Rat
}

// audit is a run under test.
type audit struct {
	graphtrace.Run
	size  int
	edges []graph.Edge
	// arcs has the ways that the method may go, in the order written.
	arcs []arc
}

// stepCheck sees that a state is right, given the one before, which is empty at the start.
// It reports whether the method has more to do.
type stepCheck func(step int, before, now graphtrace.State) (more bool, err error)

// Check sees that every state of a run is what the task's method makes it, and that the run ends when it should.
func Check(g graph.Graph, task graphtrace.Task, run graphtrace.Run) error {
	if run.Task != task {
		return errors.New("the run is of another task")
	}
	a := audit{Run: run, size: len(g.Names), edges: g.Edges}
	for i, e := range g.Edges {
		weight := big.NewRat(1, 1)
		if e.Weight != nil {
			weight = e.Weight
		}
		a.arcs = append(a.arcs, arc{i, e.From, e.To, weight})
		if !e.Directed || task.Method == graphtrace.Prim || task.Method == graphtrace.Kruskal {
			a.arcs = append(a.arcs, arc{i, e.To, e.From, weight})
		}
	}
	if run.Circuit != nil {
		return a.checkCircuit()
	}
	check := map[graphtrace.Method]stepCheck{
		graphtrace.BreadthFirst: a.checkBreadthFirst, graphtrace.DepthFirst: a.checkDepthFirst,
		graphtrace.Dijkstra: a.checkGreedy, graphtrace.Prim: a.checkGreedy,
		graphtrace.BellmanFord: a.checkPass, graphtrace.Kruskal: a.checkKruskal,
		graphtrace.Topological: a.checkRemoval, graphtrace.Components: a.checkComponent, graphtrace.MaxFlow: a.checkFlow,
	}[task.Method]
	var before graphtrace.State
	for step, now := range run.States {
		more, err := check(step, before, now)
		if err != nil {
			return fmt.Errorf("at step %d, %w", step, err)
		}
		if !more && step == len(run.States)-1 {
			return nil
		}
		if !more {
			return errors.New("the run goes on after its end")
		}
		before = now
	}
	return errors.New("the run stops before its end")
}

// checkCircuit sees that it is a closed walk, and for distances that it is negative and can be reached.
func (a audit) checkCircuit() error {
	stops, weight := a.Circuit.Vertices, new(big.Rat)
	for hop, edge := range a.Circuit.Edges {
		i := slices.IndexFunc(a.arcs, func(c arc) bool { return c.edge == edge && c.from == stops[hop] && c.to == stops[hop+1] })
		if i < 0 {
			return errors.New("the circuit leaves the edges")
		}
		weight.Add(weight, a.arcs[i].weight)
	}
	switch {
	case len(a.Circuit.Edges) == 0 || stops[0] != stops[len(a.Circuit.Edges)]:
		return errors.New("the circuit is not closed")
	case a.Method == graphtrace.Topological:
		return nil
	case a.Method != graphtrace.BellmanFord || weight.Sign() >= 0 || a.hops(a.Source, a.arcs)[stops[0]] == none:
		return errors.New("the circuit is no obstacle")
	}
	return nil
}

// hops returns the fewest arcs that lead from a start to each vertex, or none.
func (a audit) hops(start int, arcs []arc) []int {
	next := make([][]int, a.size)
	for _, c := range arcs {
		next[c.from] = append(next[c.from], c.to)
	}
	hops := slices.Repeat([]int{none}, a.size)
	for count, level := 0, []int{start}; len(level) > 0; count++ {
		var further []int
		for _, v := range level {
			if hops[v] == none {
				hops[v] = count
				further = append(further, next[v]...)
			}
		}
		level = further
	}
	return hops
}

// ranks returns each vertex's place in a list, or none.
func (a audit) ranks(list []int) []int {
	ranks := slices.Repeat([]int{none}, a.size)
	for place, v := range list {
		ranks[v] = place
	}
	return ranks
}

var errWrongTurn = errors.New("the wrong one is taken next")

// checkTurn sees that a list is empty at the start, and otherwise has grown by what was due.
func checkTurn(step int, before, now []int, due func() []int) error {
	if step == 0 && len(now) == 0 || step > 0 && slices.Equal(now, slices.Concat(before, due())) {
		return nil
	}
	return errWrongTurn
}

// compare orders numbers, of which nil is infinite.
func compare(x, y *big.Rat) int {
	switch {
	case x == y:
		return 0
	case x == nil:
		return 1
	case y == nil:
		return -1
	}
	return x.Cmp(y)
}

func sameValues(x, y []*big.Rat) bool { return slices.CompareFunc(x, y, compare) == 0 }

func plus(x, y *big.Rat) *big.Rat {
	if x == nil {
		return nil
	}
	return new(big.Rat).Add(x, y)
}
