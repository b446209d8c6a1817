// Package arrange chooses a plan for a diagram whose nodes have real sizes, on a real page. It has the placers work
// with those sizes, and where the page is too small it turns the drawing or has the names wrapped.
//
// A Layout depends only on the diagram, its plan and the room, never on how the plan was found. So an author who
// writes down an Arrangement's Plan and Wrap gets the same picture from Follow.
package arrange

import (
	"iter"
	"slices"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Request is a diagram that has no places yet.
type Request struct {
	// Graph has the names and the edges. Its sizes are filled in from Dress.
	Graph placement.Graph
	// Dress returns the nodes, links and style, with the names in lines of at most wrap letters, or whole for 0.
	Dress func(wrap int) diagram.Diagram
	// Wraps lists the values of wrap to try, the most wanted first. None is the same as 0 alone.
	Wraps []int
	// Options lacks its Room and MayTurn.
	Options best.Options
	// MayTurn lets a drawing that does not fit give up the Flow of Options.
	MayTurn bool
	// Place, if set, stands in for best.Place.
	Place func(placement.Graph, best.Options) best.Drawing
}

// Arrangement is a diagram laid out, and the choices that were made for it.
type Arrangement struct {
	Plan placement.Plan
	Wrap int
	*diagram.Layout
}

// Fit returns the first arrangement that has room on the page and no faults, or else the one that comes nearest.
func Fit(r Request, room scene.Room) Arrangement {
	// A later arrangement is less wanted, so it must have this many times the room, or mend faults in nearly as much.
	const worthwhile = 1.08
	// A huge diagram fits no page however it is arranged, so the nodes and links of all tries are bounded.
	const mostWork = 5000
	work := 0
	var kept Arrangement
	keptFit, keptSound := 0.0, false
	for a := range r.arrangements(room) {
		fit, sound := min(1, a.Fit()), Faults(a.Layout, room.Em) == 0
		if fit == 1 && sound {
			a.Finish()
			return a
		}
		mends := sound && !keptSound && worthwhile*fit >= keptFit
		if kept.Layout == nil || mends || fit > worthwhile*keptFit && (sound || !keptSound) {
			kept, keptFit, keptSound = a, fit, sound
		}
		work += len(a.Nodes) + len(a.Links)
		if work > mostWork {
			break
		}
	}
	kept.Finish()
	return kept
}

// arrangements yields drafts: each wrap as it is placed unasked, and then turned if it has a flow that may turn.
func (r Request) arrangements(room scene.Room) iter.Seq[Arrangement] {
	place, wraps := r.Place, r.Wraps
	if place == nil {
		place = best.Place
	}
	if wraps == nil {
		wraps = []int{0}
	}
	return func(yield func(Arrangement) bool) {
		for _, wrap := range wraps {
			d := r.Dress(wrap)
			g := d.Sized(r.Graph, room.Em)
			options := r.Options
			options.Room = diagram.InSteps(room)
			options.MayTurn = r.MayTurn
			drawing := place(g, options)
			if !yield(Arrangement{drawing.Plan, wrap, draft(d, drawing.Plan, room)}) {
				return
			}
			if !r.MayTurn || drawing.Flow == (geometry.Vec{}) {
				continue
			}
			options.Flow, options.MayTurn = turned(drawing.Flow), false
			if len(g.Names) > mostPlacedTwice && !drawing.Tree {
				drawing.Plan = transposed(drawing.Plan)
			} else {
				drawing = place(g, options)
			}
			if !yield(Arrangement{drawing.Plan, wrap, draft(d, drawing.Plan, room)}) {
				return
			}
		}
	}
}

// mostPlacedTwice is the most vertices for which layers are found afresh to turn them.
const mostPlacedTwice = 200

// transposed exchanges rightwards and downwards.
func transposed(plan placement.Plan) placement.Plan {
	mirror := func(points []geometry.Vec) []geometry.Vec {
		points = slices.Clone(points)
		for i, p := range points {
			points[i] = geometry.Vec{X: 0 - p.Y, Y: 0 - p.X}
		}
		return points
	}
	via := slices.Clone(plan.Via)
	for i, points := range via {
		via[i] = mirror(points)
	}
	return placement.Plan{At: mirror(plan.At), Via: via}
}

func turned(flow geometry.Vec) geometry.Vec {
	if flow.X == 0 {
		return scene.Right
	}
	return scene.Below
}

// Follow lays a diagram out by a plan. A forest that stands in levels has its leaves named the way that it grows.
func Follow(d diagram.Diagram, plan placement.Plan, room scene.Room) *diagram.Layout {
	return draft(d, plan, room).Finish()
}

func draft(d diagram.Diagram, plan placement.Plan, room scene.Room) *diagram.Layout {
	if growth := Growth(d.Links, plan.At); growth != (geometry.Vec{}) {
		d.Style.Growth = growth
		d.Style.Levelled = true
	}
	return Put(d, plan).Draft(room)
}

// Put returns a diagram with its nodes and links where a plan has them.
func Put(d diagram.Diagram, plan placement.Plan) diagram.Diagram {
	d.Nodes = slices.Clone(d.Nodes)
	for v, at := range plan.At {
		d.Nodes[v].At = at
	}
	d.Links = slices.Clone(d.Links)
	for i, via := range plan.Via {
		d.Links[i].Via = via
	}
	return d
}

// Growth returns the way in which a branching forest grows, or zero if the diagram is not drawn as one:
// every link leads that way, and no node is led to twice.
func Growth(links []diagram.Link, at []geometry.Vec) geometry.Vec {
	if len(links) >= len(at) {
		return geometry.Vec{}
	}
	for _, way := range [...]geometry.Vec{scene.Below, scene.Right, scene.Above, scene.Left} {
		if growsAlong(links, at, way) {
			return way
		}
	}
	return geometry.Vec{}
}

func growsAlong(links []diagram.Link, at []geometry.Vec, way geometry.Vec) bool {
	hasParent := make([]bool, len(at))
	hasChild := make([]bool, len(at))
	branches := false
	for _, link := range links {
		parent, child := link.From, link.To
		drop := at[child].Sub(at[parent]).Dot(way)
		if drop < 0 {
			parent, child = child, parent
		}
		if drop == 0 || hasParent[child] {
			return false
		}
		branches = branches || hasChild[parent]
		hasParent[child] = true
		hasChild[parent] = true
	}
	return branches
}
