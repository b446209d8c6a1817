// Package graphtrace is the record of an algorithm's run on a graph: what its solver writes, and its checker and pictures read.
package graphtrace

import "math/big"

// Method is an algorithm, by the name that authors use.
type Method string

// The methods.
const (
	BreadthFirst Method = "bfs"
	DepthFirst   Method = "dfs"
	Dijkstra     Method = "dijkstra"
	BellmanFord  Method = "bellman-ford"
	Prim         Method = "prim"
	Kruskal      Method = "kruskal"
	Topological  Method = "topological"
	MaxFlow      Method = "max-flow"
	Components   Method = "components"
)

// None stands for no vertex, or no edge.
const None = -1

// Task is what to run. Source and Sink count only for the methods that have them.
type Task struct {
	Method       Method
	Source, Sink int
}

// Run is the states that a task goes through, or else the Circuit that stops it.
type Run struct {
	Task
	// States has the start, and then the state after each step.
	States []State
	// Circuit is negative, or under Topological any cycle.
	Circuit *Walk
	// Cut lists the vertices on the source's side of a least cut.
	Cut []int
	// Sole says that other ties would give the same tree and order, or the same cut. It is false for searches and for Kruskal.
	Sole bool
}

// Last returns the state in which the run ends.
func (r Run) Last() State { return r.States[len(r.States)-1] }

// State is all that is known after a step. A method leaves out what it has no use for.
type State struct {
	// Done lists the vertices that have been visited, settled, added, removed or put in a component, in that order.
	Done []int
	// Waiting is a queue from its front, or a stack from its bottom.
	Waiting []int
	// Values has each vertex's depth, distance, lightest edge to the tree, or number of arrows in. Nil is infinite.
	Values []*big.Rat
	// Via has the edge by which each vertex is reached, or None.
	Via []int

	// Tried lists the edges that Kruskal's method has looked at, and Taken those that it has kept.
	Tried, Taken []int

	// Flow has what each edge carries from its From to its To. It is negative where a line carries it the other way.
	Flow []*big.Rat
	// Path is the one that has just been augmented.
	Path Walk

	// Total is the weight of the tree, or the value of the flow.
	Total *big.Rat
}

// Walk is a route. Edges[i] joins Vertices[i] to Vertices[i+1].
type Walk struct{ Vertices, Edges []int }
