package diagram

import (
	"math"
	"slices"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// thread returns the route of a link that has points to pass. Through one or two it is an arch. Through more it has
// straight runs with rounded corners, which cannot wobble; they are tightened if that takes it clear of a node.
func (r router) thread(link Link) scene.Path {
	const mostOnArch = 2
	// A rounded corner passes within this many ems of its point.
	depths := [...]float64{0.6, 0.3, 0.12}
	corners := r.corners(link)
	var best scene.Path
	space := math.Inf(-1)
	if turns := corners[1 : len(corners)-1]; len(turns) > 0 && len(link.Via) <= mostOnArch {
		best = r.sweep(link, turns)
		space = r.crowd.airRound(best, link.ends(), 0)
		if space >= air {
			return best
		}
	}
	for _, depth := range depths {
		route := rounded(corners, depth*r.room.Em, r.Scale)
		if tried := r.crowd.airRound(route, link.ends(), 0); tried > space {
			best, space = route, tried
		}
		if space >= ampleAir {
			break
		}
	}
	return best
}

// sweep returns the curve through a link's turning points, as the placers plan it.
func (l *Layout) sweep(link Link, turns []scene.Point) scene.Path {
	points := slices.Concat([]scene.Point{l.Centre(link.From)}, turns, []scene.Point{l.Centre(link.To)})
	through := make([]geometry.Vec, len(points))
	for k, p := range points {
		through[k] = p.Scaled(l.Scale)
	}
	headings := placement.Headings(through)
	last := len(points) - 1
	arm := func(k int) float64 { return points[k+1].Sub(points[k]).Scaled(l.Scale).Len() / 3 }
	start := l.port(link.From, points[0].Nudge(headings[0].Mul(arm(0))))
	end := l.port(link.To, points[last].Nudge(headings[last].Mul(-arm(last-1))))
	points[0], points[last] = start, end
	var path scene.Path
	path.MoveTo(start)
	for k := range last {
		path.CurveTo(points[k].Nudge(headings[k].Mul(arm(k))), points[k+1].Nudge(headings[k+1].Mul(-arm(k))), points[k+1])
	}
	return path
}

func (l *Layout) threads() [][]geometry.Vec {
	ways := make([][]geometry.Vec, len(l.Nodes))
	for _, link := range l.Links {
		if link.isGuided() && link.Bend == nil {
			ways[link.From] = append(ways[link.From], link.Via[0].Sub(l.Nodes[link.From].At))
			ways[link.To] = append(ways[link.To], link.Via[len(link.Via)-1].Sub(l.Nodes[link.To].At))
		}
	}
	return ways
}

// corners returns the points at which a link turns, with its ends on the outlines.
func (l *Layout) corners(link Link) []scene.Point {
	// A point within slight points of the straight way is not worth a turn.
	const slight = 0.4
	points := []scene.Point{l.Centre(link.From)}
	for _, via := range link.Via {
		outside := func(v int) bool { return l.Nodes[v].Body.beyond(via.Sub(l.Nodes[v].At).Mul(l.Scale)) > headLength }
		if outside(link.From) && outside(link.To) {
			points = append(points, scene.Point{Steps: via})
		}
	}
	points = append(points, l.Centre(link.To))
	kept := []scene.Point{points[0]}
	for k := 1; k < len(points)-1; k++ {
		before, after := kept[len(kept)-1].Scaled(l.Scale), points[k+1].Scaled(l.Scale)
		if points[k].Scaled(l.Scale).DistanceToSegment(before, after) > slight {
			kept = append(kept, points[k])
		}
	}
	kept = append(kept, l.Centre(link.To))
	last := len(kept) - 1
	start, end := l.port(link.From, kept[1]), l.port(link.To, kept[last-1])
	kept[0], kept[last] = start, end
	return kept
}

// port returns where a line to a point leaves a node's outline.
func (l *Layout) port(v int, towards scene.Point) scene.Point {
	body := l.Nodes[v].Body
	way := towards.Sub(l.Centre(v)).Scaled(l.Scale)
	aim := body.aim(way, Body{})
	return l.Centre(v).Nudge(body.exit(aim, way.Sub(aim).Unit()))
}

// rounded returns a polyline whose corners are cut by curves that pass within depth points of them.
func rounded(points []scene.Point, depth, scale float64) scene.Path {
	// Handles at this share of the way to the corner make a parabola. A straight run of under stub points is left out.
	const handle, stub = 2.0 / 3, 0.5
	back, ahead := cornerShares(points, depth, scale)
	var path scene.Path
	path.MoveTo(points[0])
	at := points[0]
	last := len(points) - 1
	for k := 1; k < last; k++ {
		corner := points[k]
		enter, leave := corner.Lerp(points[k-1], back[k]), corner.Lerp(points[k+1], ahead[k])
		if enter.Sub(at).Scaled(scale).Len() > stub {
			path.LineTo(enter)
		}
		path.CurveTo(enter.Lerp(corner, handle), leave.Lerp(corner, handle), leave)
		at = leave
	}
	if last == 1 || ahead[last-1] < 1 {
		path.LineTo(points[last])
	}
	return path
}

// cornerShares returns how much of the run before and after each corner its curve takes.
func cornerShares(points []scene.Point, depth, scale float64) (back, ahead []float64) {
	// A curve is at most lopsided times as long on one side of its corner as on the other.
	const lopsided = 2
	last := len(points) - 1
	back, ahead = make([]float64, last), make([]float64, last)
	share := func(reach, run float64, toEnd bool) float64 {
		switch {
		case !toEnd:
			return min(0.5, reach/run)
		case run-reach < 2*headLength:
			// An arrowhead must lie on one piece.
			return 1
		}
		return reach / run
	}
	for k := 1; k < last; k++ {
		in, out := points[k].Sub(points[k-1]).Scaled(scale), points[k+1].Sub(points[k]).Scaled(scale)
		// A parabola that starts reach from the corner passes a quarter of reach·|out − in| from it.
		reach := 4 * depth / out.Unit().Sub(in.Unit()).Len()
		reach = float64(min(reach, lopsided*min(in.Len(), out.Len())))
		back[k] = share(reach, in.Len(), k == 1)
		ahead[k] = share(reach, out.Len(), k == last-1)
	}
	return back, ahead
}

// endHeadings returns the directions in which a route leaves its first node and its second.
func endHeadings(route scene.Path, scale float64) (start, end geometry.Vec) {
	p := route.Points
	last := len(p) - 1
	return p[1].Sub(p[0]).Scaled(scale).Unit(), p[last-1].Sub(p[last]).Scaled(scale).Unit()
}
