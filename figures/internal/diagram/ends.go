package diagram

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// refineEnds settles where links meet their nodes, and notes the directions in which they then leave.
func (r router) refineEnds() {
	for i, link := range r.Links {
		if !link.isLoop() && !link.isGuided() {
			r.aimAlongWords(i)
		}
	}
	r.spreadHeads()
	for v, ends := range r.endsAtNodes() {
		for _, e := range ends {
			r.leaving[v] = append(r.leaving[v], e.back().Angle())
		}
	}
}

// aimAlongWords moves the ends of a straight link along long bodies, towards each other, if it loses nothing by that.
func (r router) aimAlongWords(i int) {
	const leastShaft = 1.6 // ems
	link, route := r.Links[i], r.Routes[i]
	from, to := r.Nodes[link.From].Body, r.Nodes[link.To].Body
	if len(route.Points) != 2 || r.Style.Sets || from.spine().X+to.spine().X == 0 {
		return
	}
	way := r.chord(link.From, link.To).Mul(r.Scale)
	start, end := from.aim(way, to), to.aim(way.Mul(-1), from)
	heading := way.Add(end).Sub(start).Unit()
	aimed := scene.Polyline(r.Centre(link.From).Nudge(from.exit(start, heading)), r.Centre(link.To).Nudge(to.exit(end, heading.Mul(-1))))
	shaft := aimed.Points[1].Sub(aimed.Points[0]).Scaled(r.Scale).Dot(heading)
	if shaft >= min(leastShaft*r.room.Em, route.Length(r.Scale)) {
		r.reroute(i, aimed)
	}
}

// reroute gives a link another route, unless that would take it too near a node.
func (r router) reroute(i int, route scene.Path) {
	ends := r.Links[i].ends()
	space := r.crowd.airRound(route, ends, math.Inf(-1))
	if space >= air || space >= r.crowd.airRound(r.Routes[i], ends, math.Inf(-1)) {
		r.Routes[i] = route
	}
}

// end is where a link meets a node, measured from the node's centre.
type end struct {
	link    int
	atStart bool
	// tip is on the outline, and out is the direction in which the link leaves it.
	tip, out geometry.Vec
	// halfWidth is that of its head, or 0. angle is the direction of the head's back.
	halfWidth, angle float64
	// shift is how many points anticlockwise the head's back should move.
	shift float64
	// square says that the link is level or upright. It stays so, since a slight tilt would look like a slip.
	square bool
}

func (e end) back() geometry.Vec { return e.tip.Add(e.out.Mul(headLength)) }

// spreadHeads parts arrowheads from each other, and from other lines, where they meet at a node.
func (r router) spreadHeads() {
	// No shift under slight points is worth making, and more than mostEnds cannot be parted.
	const slight, mostEnds = 0.25, 24
	for v, ends := range r.endsAtNodes() {
		if len(ends) < 2 || len(ends) > mostEnds || !slices.ContainsFunc(ends, func(e end) bool { return e.halfWidth > 0 }) {
			continue
		}
		for k := range ends {
			ends[k].angle = ends[k].back().Angle()
		}
		slices.SortStableFunc(ends, func(a, b end) int { return cmp.Compare(a.angle, b.angle) })
		part(ends)
		for _, e := range ends {
			if math.Abs(e.shift) > slight {
				r.reroute(e.link, r.shifted(v, e))
			}
		}
	}
}

func (l *Layout) endsAtNodes() [][]end {
	const rounding = 1e-6
	ends := make([][]end, len(l.Nodes))
	for i, link := range l.Links {
		if link.isLoop() {
			continue
		}
		add := func(v int, e end, tip scene.Point, head scene.Heads) {
			e.tip = tip.Sub(l.Centre(v)).Scaled(l.Scale)
			e.square = len(l.Routes[i].Points) == 2 && math.Abs(e.out.X*e.out.Y) < rounding
			if link.Heads&head != 0 {
				e.halfWidth = headHalfWidth
			}
			ends[v] = append(ends[v], e)
		}
		points := l.Routes[i].Points
		first, last := endHeadings(l.Routes[i], l.Scale)
		add(link.From, end{link: i, atStart: true, out: first}, points[0], scene.HeadAtStart)
		add(link.To, end{link: i, out: last}, points[len(points)-1], scene.HeadAtEnd)
	}
	return ends
}

// part finds the shifts for ends that are in order round a node, by pushing neighbours apart.
func part(ends []end) {
	// white is left beside a head, in points. Ends run alongside if the cosine between them is over alongside.
	const white, alongside, rounds = 1.0, 0.5, 40
	lack := make([]float64, len(ends))
	for k, e := range ends {
		next := ends[(k+1)%len(ends)]
		between := next.back().Sub(e.back())
		gap := between.Len()
		switch {
		case k == len(ends)-1 && e.angle-next.angle < 180:
			gap = math.Inf(1)
		case e.out.Dot(next.out) > alongside:
			gap = math.Abs(between.Cross(e.out.Add(next.out).Unit()))
		}
		// Plain lines need only stay in order.
		lack[k] = min(gap, white) - gap
		if heads := e.halfWidth + next.halfWidth; heads > 0 {
			lack[k] = heads + white - gap
		}
	}
	if slices.Max(lack) <= 0 {
		return
	}
	pushes := make([]float64, len(ends))
	for range rounds {
		// All push at once, so that a symmetrical fan stays so.
		for k := range ends {
			pushes[k] = max(0, lack[k]+ends[k].shift-ends[(k+1)%len(ends)].shift) / 2
		}
		for k, push := range pushes {
			ends[k].move(-push)
			ends[(k+1)%len(ends)].move(push)
		}
	}
}

func (e *end) move(by float64) {
	if !e.square {
		e.shift += by
	}
}

// shifted returns a link's route with one end moved aside. It slides along the outline as far as still looks aimed
// at the node, and curves in for the rest.
func (r router) shifted(v int, e end) scene.Path {
	// It slides by up to slideShare of the body's girth. Under leastSwing points more are not worth a curve.
	const slideShare, leastSwing, mostSwing = 0.6, 0.7, 5
	body := r.Nodes[v].Body
	limit := float64(slideShare * body.girth())
	slide := min(max(e.shift, -limit), limit)
	swing := min(max(e.shift-slide, -mostSwing), mostSwing)
	route := r.Routes[e.link]
	switch {
	case math.Abs(swing) < leastSwing:
		slide, swing = e.shift, 0
	case len(route.Points) == 2 && (r.Style.Planar || r.Links[e.link].Bend != nil):
		swing = 0
	}
	inner := e.tip.Sub(e.out.Mul(body.girth())).Add(e.out.Left().Mul(slide))
	if body.beyond(inner) >= 0 {
		return route
	}
	out := e.back().Add(e.out.Left().Mul(slide + swing)).Sub(inner).Unit()
	tip := r.Centre(v).Nudge(body.exit(inner, out))
	turn := 0.0
	if swing != 0 {
		turn = geometry.Vec{X: e.out.Dot(out), Y: e.out.Cross(out)}.Angle()
	}
	if e.atStart {
		return withEnd(route.Reversed(), tip, turn).Reversed()
	}
	return withEnd(route, tip, turn)
}

// withEnd returns a route that ends at another tip, and arrives there turned by some degrees.
func withEnd(route scene.Path, tip scene.Point, turn float64) scene.Path {
	// A straight link becomes a parabola whose tangents meet at this share of its length from the tip.
	const kneeShare, handle = 0.35, 2.0 / 3
	last := len(route.Points) - 1
	before := route.Points[last-1]
	lever := before.Sub(route.Points[last]).Turn(turn)
	moved := scene.Path{Ops: slices.Clone(route.Ops[:len(route.Ops)-1])}
	switch {
	case route.Ops[len(route.Ops)-1] == scene.CurveOp:
		moved.Points = slices.Clone(route.Points[:last-2])
		moved.CurveTo(route.Points[last-2], tip.Add(lever), tip)
	case last > 1 && turn != 0:
		// The last corner's curve runs on to the tip, since a curve in the last run alone would be an S.
		corner := scene.Curve(route.Points[last-len(scene.Curve{}):])
		moved.Ops = moved.Ops[:len(moved.Ops)-1]
		moved.Points = slices.Clone(route.Points[:last-len(corner)+1])
		moved.CurveTo(corner[0].Lerp(corner[1], 1/handle), tip.Add(lever.Mul(handle)), tip)
	case last > 1:
		// It must still run on smoothly from the piece before.
		moved.Points = slices.Clone(route.Points[:last])
		moved.CurveTo(route.Points[last].Lerp(before, handle), tip.Add(lever.Mul(1-handle)), tip)
	case turn != 0:
		knee := tip.Add(lever.Mul(kneeShare))
		moved.Points = []scene.Point{before}
		moved.CurveTo(before.Lerp(knee, handle), tip.Lerp(knee, handle), tip)
	default:
		return scene.Polyline(before, tip)
	}
	return moved
}
