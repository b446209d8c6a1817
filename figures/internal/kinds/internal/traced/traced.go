// Package traced shows and words the states of a process on a graph: an algorithm's trace, a walk, or a tree's growth.
// It solves and places nothing. A kind draws its graph plainly, and a Stage then dresses that scene in a state's Look.
package traced

import (
	"math/big"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/internal/graphtrace"
	solver "bookfig/solvers/graph"
)

const none = graphtrace.None

// Graph is a graph, and the words for it.
type Graph struct {
	solver.Graph
	// Shown has each vertex's name as it is set, and Spoken as it is heard.
	Shown, Spoken []string
	// Written has each edge's label as it was typed, and Unit is that of the weights.
	Written  []string
	Unit     string
	Language phrase.Language
}

// Standing is what a vertex or an edge is to a state.
type Standing uint8

// The standings. From Idle to Current each is heavier than the last.
const (
	AsDrawn Standing = iota
	Absent
	Idle    // not reached, or gone
	Waiting // reached, but not done with
	Done
	Current
	Dashed // an edge passed over or just removed, or an empty place for a vertex
	Answer // an edge of the finished result
)

// Note is a value beside a vertex or an edge. It is Fresh if the step has changed it.
type Note struct {
	Text  string
	Fresh bool
}

// Look is how one state is shown and told. Only Vertices and Edges are always there.
type Look struct {
	Vertices, Edges []Standing
	// Notes stand beside the vertices, and Labels in place of the edges' own.
	Notes, Labels []Note
	// Heads gives lines a direction.
	Heads map[int]scene.Heads
	// Cut lists the edges to strike through.
	Cut []int
	// Tally stands under the graph.
	Tally Tally

	// Caption is drawn. Change says what the step did, State how things stand, and Brief the same in few words.
	Caption, Change, State, Brief string
}

// Tally is a title and a row of boxes, or a title alone.
type Tally struct {
	Title string
	Boxes []Note
	// Most is the most boxes that any step has. Entries is all that a box could hold.
	Most    int
	Entries []string
	// KeepsEnd says that a row too long for the page loses its start, and not its end.
	KeepsEnd bool
}

func (g Graph) look(vertices, edges Standing) Look {
	return Look{
		Vertices: slices.Repeat([]Standing{vertices}, len(g.Names)),
		Edges:    slices.Repeat([]Standing{edges}, len(g.Edges)),
	}
}

func mark(standings []Standing, as Standing, which ...int) {
	for _, i := range which {
		if i != none {
			standings[i] = as
		}
	}
}

func last(list []int) int {
	if len(list) == 0 {
		return none
	}
	return list[len(list)-1]
}

func pick(texts []string, which []int) []string {
	picked := make([]string, len(which))
	for k, i := range which {
		picked[k] = texts[i]
	}
	return picked
}

// heard lists some vertices for alt text.
func (g Graph) heard(vertices []int) string { return spoken.FirstFew(pick(g.Spoken, vertices)) }

func (g Graph) heardEdge(i int) string {
	return g.Spoken[g.Edges[i].From] + " to " + g.Spoken[g.Edges[i].To]
}

func (g Graph) heardEdges(edges []int) string {
	names := make([]string, len(edges))
	for k, i := range edges {
		names[k] = g.heardEdge(i)
	}
	return spoken.FirstFew(names)
}

// Signs between the names of an edge or a path.
const (
	lineSign  = "–"
	arrowSign = `\,$\to$\,`
)

func (g Graph) shownEdge(i int) string {
	e := g.Edges[i]
	if e.Directed {
		return g.shownPath([]int{e.From, e.To})
	}
	return g.Shown[e.From] + lineSign + g.Shown[e.To]
}

func (g Graph) shownPath(stops []int) string {
	return strings.Join(pick(g.Shown, stops), arrowSign)
}

func (g Graph) weight(i int) *big.Rat {
	if g.Edges[i].Weight == nil {
		return big.NewRat(1, 1)
	}
	return g.Edges[i].Weight
}

// numeral writes a number as the weights are written: as a fraction, or with a decimal point or comma.
func (g Graph) numeral(n *big.Rat) string {
	if n.IsInt() {
		return n.RatString()
	}
	written := func(sign string) bool {
		for i, label := range g.Written {
			if !g.weight(i).IsInt() && strings.Contains(label, sign) {
				return true
			}
		}
		return false
	}
	switch {
	case written("."):
		return naming.Numeral(n)
	case written(","):
		return strings.Replace(naming.Numeral(n), ".", ",", 1)
	}
	return n.RatString()
}

// shownValue sets a number, of which nil is infinite.
func (g Graph) shownValue(n *big.Rat) string {
	switch {
	case n == nil:
		return `$\infty$`
	case n.Sign() < 0:
		return "−" + g.numeral(new(big.Rat).Neg(n))
	}
	return g.numeral(n)
}

func (g Graph) heardValue(n *big.Rat) string {
	if n == nil {
		return "infinity"
	}
	return g.numeral(n)
}

func (g Graph) heardTotal(n *big.Rat) string { return strings.TrimSpace(g.numeral(n) + " " + g.Unit) }
