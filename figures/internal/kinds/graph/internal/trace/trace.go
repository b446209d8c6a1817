// Package trace runs the textbook algorithms on a graph, and keeps the state after each step.
// Neighbours and ties go by the vertices' order, and equal edges by the order written.
package trace

import (
	"cmp"
	"errors"
	"math/big"
	"slices"

	"bookfig/internal/graphtrace"
	"bookfig/solvers/graph"
)

const none = graphtrace.None

// mostKept limits the number of states times that of the vertices and edges, and so both memory and time.
const mostKept = 4_000_000

// flowCost is how many times as much a state of a flow counts, since finding and checking it take arithmetic on every edge.
const flowCost = 4

// ErrTooLong is the answer for a run with too many states to keep.
var ErrTooLong = errors.New("this graph is too large to trace step by step")

// exit is a way to leave a vertex.
type exit struct{ edge, to int }

// runner holds a run while it is made.
type runner struct {
	graph.Graph
	run graphtrace.Run
	// now is the state that is being changed.
	now graphtrace.State
}

// Solve runs a task. Dijkstra's weights and a flow's capacities must not be negative, a flow's ends must differ,
// Topological needs arrows throughout, and Prim and Kruskal a connected graph.
func Solve(g graph.Graph, task graphtrace.Task) (graphtrace.Run, error) {
	r := &runner{Graph: g, run: graphtrace.Run{Task: task}}
	methods := map[graphtrace.Method]func() error{
		graphtrace.BreadthFirst: r.breadthFirst, graphtrace.DepthFirst: r.depthFirst,
		graphtrace.Dijkstra: r.dijkstra, graphtrace.BellmanFord: r.bellmanFord,
		graphtrace.Prim: r.prim, graphtrace.Kruskal: r.kruskal,
		graphtrace.Topological: r.topological, graphtrace.Components: r.components, graphtrace.MaxFlow: r.maxFlow,
	}
	err := methods[task.Method]()
	return r.run, err
}

// keep ends a step. Numbers are never changed in place, and Done, Tried and Taken only grow, so states share them.
func (r *runner) keep() error {
	size := len(r.Names) + len(r.Edges)
	if r.run.Method == graphtrace.MaxFlow {
		size *= flowCost
	}
	if len(r.run.States)*size > mostKept {
		return ErrTooLong
	}
	state := r.now
	state.Waiting = slices.Clone(state.Waiting)
	state.Values = slices.Clone(state.Values)
	state.Via = slices.Clone(state.Via)
	state.Flow = slices.Clone(state.Flow)
	r.run.States = append(r.run.States, state)
	return nil
}

// start has the source at 0, and nothing else reached.
func (r *runner) start() {
	r.now.Values = make([]*big.Rat, len(r.Names))
	r.now.Values[r.run.Source] = new(big.Rat)
	r.now.Via = slices.Repeat([]int{none}, len(r.Names))
}

// Whether an arrow may be followed backwards.
const obeyArrows, ignoreArrows = false, true

// exits lists the ways to leave each vertex, by the order of the neighbours and then of the edges.
func (r *runner) exits(bothWays bool) [][]exit {
	exits := make([][]exit, len(r.Names))
	for i, e := range r.Edges {
		exits[e.From] = append(exits[e.From], exit{i, e.To})
		if e.From != e.To && (bothWays || !e.Directed) {
			exits[e.To] = append(exits[e.To], exit{i, e.From})
		}
	}
	for _, list := range exits {
		slices.SortStableFunc(list, func(a, b exit) int { return cmp.Compare(a.to, b.to) })
	}
	return exits
}

var one = big.NewRat(1, 1)

func (r *runner) weight(edge int) *big.Rat { return cmp.Or(r.Edges[edge].Weight, one) }

func (r *runner) otherEnd(edge, v int) int { return r.Edges[edge].From + r.Edges[edge].To - v }

func sum(a, b *big.Rat) *big.Rat { return new(big.Rat).Add(a, b) }

// offer gives a vertex a value, by an edge, if that is less than the one that it has.
func (r *runner) offer(way exit, value *big.Rat) bool {
	if known := r.now.Values[way.to]; known != nil && known.Cmp(value) <= 0 {
		return false
	}
	r.now.Values[way.to] = value
	r.now.Via[way.to] = way.edge
	return true
}

// walkBack follows via from a vertex until it ends or closes, and returns that walk, or only its circuit, forwards.
func (r *runner) walkBack(v int, via []int) graphtrace.Walk {
	walk := graphtrace.Walk{Vertices: []int{v}}
	for via[v] != none {
		walk.Edges = append(walk.Edges, via[v])
		v = r.otherEnd(via[v], v)
		met := slices.Index(walk.Vertices, v)
		walk.Vertices = append(walk.Vertices, v)
		if met >= 0 {
			walk = graphtrace.Walk{Vertices: walk.Vertices[met:], Edges: walk.Edges[met:]}
			break
		}
	}
	slices.Reverse(walk.Vertices)
	slices.Reverse(walk.Edges)
	return walk
}

// stopAtCircuit ends the run with the circuit that via leads back to, from its first vertex.
func (r *runner) stopAtCircuit(v int, via []int) {
	first := slices.Min(r.walkBack(v, via).Vertices)
	r.run.Circuit = new(r.walkBack(first, via))
	r.run.States = nil
}
