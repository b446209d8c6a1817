// Package diagram draws nodes and the links between them, for any kind. It knows no key, no spec and
// no solver's answer. The work is four passes, and each reads only what the earlier ones found:
//
//	place  where each node stands, in steps    package placement
//	size   how many points long a step is      size.go
//	route  the line that each link takes       route.go; via.go, arches.go, lanes.go, ends.go, entries.go, loops.go
//	label  where names and labels may stand    names.go, labels.go; together in texts.go, lettering.go
//
// If the last two leave a fault, lay.go tries them again with a longer step.
// Placing stands apart because it must not depend on the font or the page: an author can pin its result.
// So a kind places its nodes, gives them bodies, calls Diagram.Lay, and asks the Layout for label places.
package diagram

import (
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Diagram is what there is to lay out. It has at least one node, and no two at one place.
type Diagram struct {
	Nodes []Node
	Links []Link
	Style Style
}

// Node is a body and its name.
type Node struct {
	// At is the centre, in steps.
	At   geometry.Vec
	Body Body
	// NameSize is the printed size of the name, in points.
	NameSize geometry.Vec
	// NoteSize is that of a second text, which stands beside the node. It is zero if there is none.
	NoteSize geometry.Vec
	// Entered asks for an arrow from nowhere, as at the start of an automaton.
	Entered bool
}

// Link joins two nodes, or one to itself. There may be several between the same two.
type Link struct {
	From, To int
	Heads    scene.Heads
	// Labelled asks for room beside it for a label of LabelSize points.
	Labelled  bool
	LabelSize geometry.Vec
	// Asides are further texts, each at its own stretch or side. Unnumbered leaves out the number of Style.Numbered.
	Asides     []Aside
	Unnumbered bool
	// Girth is how many points its texts stand off it, if that is more than Style.LabelGap.
	Girth float64
	// Via lists points, in steps, that it passes smoothly on its way.
	Via []geometry.Vec
	// Bend, if not nil, is the author's wish that it leave so many degrees to the left of straight. It overrides Via.
	// A loop points in that direction instead, anticlockwise from the right.
	Bend *float64
}

// Naming says where the nodes' names stand.
type Naming int

// A name stands outside its node's body, or in it.
const (
	Unnamed Naming = iota
	NamedBeside
	NamedInside
)

// Style is what holds for a whole diagram.
type Style struct {
	// Refined asks for the routes and label places of edition 2. Without it they are used only to mend an overlap.
	Refined bool
	Naming  Naming
	// Numbered asks for room for a short number beside every link.
	Numbered bool
	// LabelGap is how many points labels stand off their links, besides the usual space.
	LabelGap float64
	// LabelsAbove asks that the label of a level, straight link stand above it wherever it can.
	LabelsAbove bool
	// Planar promises that straight links do not cross, and keeps single links straight so that they still do not.
	Planar bool
	// Sets says that the nodes stand in columns, each with an outline round it.
	Sets bool
	// Levelled says that the nodes stand in levels that already leave room for the links' labels.
	Levelled bool
	// Growth is the direction from a tree's root to its leaves, in which the leaves are named. It is zero if there is none.
	Growth geometry.Vec
}

// Layout is a diagram sized and routed for some room. Its nodes' bodies are as they should be drawn.
type Layout struct {
	Diagram
	// Frame holds the nodes' centres and the points that links pass, in steps.
	Frame scene.Box
	// Closest is the least distance in steps between nodes. Clearance is that
	// from a node to a straight link, or 0 if links cross.
	Closest, Clearance float64
	// Step is the length in points wanted for a step, and Scale the one that is likely to fit.
	Step, Scale float64
	// Routes has the line of each link, from the outline of From to that of To.
	Routes []scene.Path
	// Entries has the arrow of each node that is Entered. It is nil if none is.
	Entries []scene.Path

	room scene.Room
	// leastStep is the shortest step at which nothing collides.
	leastStep float64
	// shape is the links that are not guided, and bundles groups all links by the two nodes that they join.
	shape   placement.Graph
	bundles [][]int
	// leaving lists the directions in degrees in which lines leave each node.
	leaving [][]float64
	// labelledAt lists where the links' labels so far are likely to stand, in points.
	labelledAt []geometry.Vec
	// lettering, if not nil, has chosen the places of all texts already.
	lettering *lettering
	// finished says that lettering has been tried, and overfull that the texts have no room wherever they stand.
	finished, overfull bool
}

// survey measures what placing left.
func (l *Layout) survey() {
	at := make([]geometry.Vec, len(l.Nodes))
	l.Frame = scene.Box{Min: l.Nodes[0].At, Max: l.Nodes[0].At}
	for v, node := range l.Nodes {
		at[v] = node.At
		l.Frame = l.Frame.With(node.At)
	}
	l.shape = placement.Graph{Names: make([]string, len(l.Nodes)), Edges: make([]placement.Edge, 0, len(l.Links))}
	for _, link := range l.Links {
		for _, via := range link.Via {
			l.Frame = l.Frame.With(via)
		}
		if !link.isGuided() {
			l.shape.Edges = append(l.shape.Edges, placement.Edge{From: link.From, To: link.To})
		}
	}
	l.Clearance = placement.Clearance(l.shape, at)
}

// Centre returns the middle of a node.
func (l *Layout) Centre(v int) scene.Point { return scene.Point{Steps: l.Nodes[v].At} }

// chord returns the way from one node to another, in steps.
func (l *Layout) chord(from, to int) geometry.Vec { return l.Nodes[to].At.Sub(l.Nodes[from].At) }

// inOneLine reports whether all the nodes share a row or a column.
func (l *Layout) inOneLine() bool { return l.Frame.Size().X*l.Frame.Size().Y == 0 }

func (d Diagram) labelled() bool {
	return slices.ContainsFunc(d.Links, func(link Link) bool { return link.Labelled })
}

// lettered reports whether anything is written beside the links.
func (d Diagram) lettered() bool { return d.Style.Numbered || d.labelled() }

func (link Link) isLoop() bool { return link.From == link.To }

// isGuided reports whether the link's way is given, rather than found here.
func (link Link) isGuided() bool { return link.Bend != nil || len(link.Via) > 0 && !link.isLoop() }

func (d Diagram) hasVia() bool {
	return slices.ContainsFunc(d.Links, func(link Link) bool { return len(link.Via) > 0 })
}

// ends returns the link's nodes, the lower first.
func (link Link) ends() [2]int { return [2]int{min(link.From, link.To), max(link.From, link.To)} }

// bundle groups links by the two nodes that they join, in order of first mention.
func bundle(links []Link) [][]int {
	var bundles [][]int
	numbers := map[[2]int]int{}
	for i, link := range links {
		number, known := numbers[link.ends()]
		if !known {
			number = len(bundles)
			numbers[link.ends()] = number
			bundles = append(bundles, nil)
		}
		bundles[number] = append(bundles[number], i)
	}
	return bundles
}
