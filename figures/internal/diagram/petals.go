package diagram

import (
	"math"

	"bookfig/figures/internal/diagram/printed"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// petal is the direction of a loop and the angle that it has to itself, in degrees.
type petal struct{ axis, share float64 }

// fitLoops shares a node's loops among its openings, and turns each group to where it is clear of all that is drawn.
func (l *Layout) fitLoops(v int, loops []int, drawn *printed.Ink) {
	// Loops stay together for as long as each has roomyShare degrees. No more than mostFitted are worth turning.
	const roomyShare, mostFitted = 60, 8
	gaps := l.openings(v)
	if len(loops) == 1 {
		l.fitGroup(v, loops, gaps, drawn)
		return
	}
	groups := make([][]int, len(gaps))
	shareWithOneMore := func(k int) float64 { return min(roomyShare, gaps[k].width/float64(len(groups[k])+1)) }
	for _, i := range loops {
		best := 0
		for k := range gaps {
			if shareWithOneMore(k) > shareWithOneMore(best) {
				best = k
			}
		}
		groups[best] = append(groups[best], i)
	}
	for k, group := range groups {
		switch {
		case len(group) > mostFitted:
			l.setLoops(group, gaps[k].petal(len(group), spareShares), drawn)
		case len(group) > 0:
			l.fitGroup(v, group, gaps[k:k+1], drawn)
		}
	}
}

// petal returns the middle of so many loops in the opening, and the share of each if some shares are to spare.
func (o opening) petal(count int, spare float64) petal {
	return petal{axis: o.middle, share: min(widestShare, o.width/(float64(count)+spare))}
}

// nth returns one of several loops that stand side by side about the axis.
func (p petal) nth(k, count int) petal {
	p.axis += float64(p.share * float64(count-1-2*k) / 2)
	return p
}

// fitGroup sets loops side by side in the first direction that is clear, or else the clearest.
func (l *Layout) fitGroup(v int, loops []int, gaps []opening, drawn *printed.Ink) {
	var best petal
	most := math.Inf(-1)
	for _, p := range l.petalsToTry(v, gaps, len(loops)) {
		space := ampleAir
		for k := range loops {
			space = min(space, l.airRoundLoop(v, l.loop(v, p.nth(k, len(loops))), drawn))
		}
		if coarse(space) > coarse(most) {
			best, most = p, space
		}
		if most >= ampleAir {
			break
		}
	}
	l.setLoops(loops, best, drawn)
}

// petalsToTry lists directions, best first: beside a single line of nodes, then square to the page, then any.
func (l *Layout) petalsToTry(v int, gaps []opening, count int) []petal {
	// In degrees: the most that a loop turns to stand square, and the turn by which it may dodge something.
	const mostSquaring, dodge = 20, 30
	// Several loops leave so many shares for what is written beside their node.
	const sharesForText = 2
	unused := spareShares
	if node := l.Nodes[v]; count > 1 && node.besideSize().X+node.NoteSize.X > 0 {
		unused = sharesForText
	}
	var petals []petal
	offer := func(gap opening, axis float64) {
		p := gap.petal(count, unused)
		spare := float64((gap.width - float64(p.share*float64(count))) / 2)
		if math.Abs(math.Remainder(axis-gap.middle, 360)) <= spare {
			petals = append(petals, petal{axis: axis, share: p.share})
		}
	}
	if l.inOneLine() {
		for _, side := range [...]float64{1, -1} {
			for _, gap := range gaps {
				offer(gap, l.lineWay().Left().Mul(side).Angle())
			}
		}
	}
	for _, gap := range gaps {
		if square := float64(90 * math.Round(gap.middle/90)); math.Abs(square-gap.middle) < mostSquaring {
			offer(gap, square)
		}
		for _, turn := range [...]float64{0, dodge, -dodge, 2 * dodge, -2 * dodge} {
			offer(gap, gap.middle+turn)
		}
	}
	return petals
}

// airRoundLoop returns the space, up to ampleAir, between the outer part of a loop and all but its own node.
func (l *Layout) airRoundLoop(v int, loop scene.Path, drawn *printed.Ink) float64 {
	// The points near its feet are left out, where other links must come close.
	const footPoints, stride = 6, 2
	points := printed.NewTrack(loop, l.Scale).At
	space := ampleAir
	for k := footPoints; k < len(points)-footPoints; k += stride {
		for s, distance := range drawn.Within(scene.Box{Min: points[k], Max: points[k]}, space) {
			if s.Node != v {
				space = min(space, distance)
			}
		}
	}
	return space
}

func (l *Layout) setLoops(loops []int, middle petal, drawn *printed.Ink) {
	for k, i := range loops {
		l.setLoop(i, middle.nth(k, len(loops)), drawn)
	}
}

// setLoop routes a loop, and adds it to what is drawn unless that is nil.
func (l *Layout) setLoop(i int, p petal, drawn *printed.Ink) {
	v := l.Links[i].From
	route := l.loop(v, p)
	l.Routes[i] = route
	for _, k := range [...]int{1, loopTip, len(route.Points) - 2} {
		l.leaving[v] = append(l.leaving[v], route.Points[k].Offset.Angle())
	}
	if drawn != nil {
		drawn.AddLink(i, printed.NewTrack(route, l.Scale), l.Links[i].Heads)
	}
}

// loop returns a round-ended loop that runs clockwise. It has the same size on a long body as on a round one.
func (l *Layout) loop(v int, p petal) scene.Path {
	const (
		// It stands out by reach ems. Its feet are footOfShare of its share from its axis, and at most halfStance ems.
		reach, footOfShare, halfStance = 1.7, 0.3, 0.36
		// The handles at its feet are endHandle of the reach. Those at the tip are tipHandle of how far aside those are.
		endHandle, tipHandle = 0.7, 0.85
	)
	body := l.Nodes[v].Body
	axis := geometry.Direction(p.axis)
	base := axis.Mul(body.rim(axis))
	spine := body.spine()
	base = geometry.Vec{X: min(max(base.X, -spine.X), spine.X), Y: min(max(base.Y, -spine.Y), spine.Y)}
	height := float64(reach * l.room.Em)
	foot := float64(footOfShare * p.share)
	splay := foot
	foot = min(foot, geometry.Vec{X: body.girth(), Y: halfStance * l.room.Em}.Angle())
	splay = float64((splay + foot) / 2)
	left, right := body.exit(base, axis.Turn(foot)), body.exit(base, axis.Turn(-foot))
	leftHandle, rightHandle := left.Add(axis.Turn(splay).Mul(endHandle*height)), right.Add(axis.Turn(-splay).Mul(endHandle*height))
	tip := body.exit(base, axis).Add(axis.Mul(height))
	width := axis.Left().Mul(tipHandle * leftHandle.Sub(rightHandle).Len() / 2)
	at := l.Centre(v).Nudge
	var path scene.Path
	path.MoveTo(at(left))
	path.CurveTo(at(leftHandle), at(tip.Add(width)), at(tip))
	path.CurveTo(at(tip.Sub(width)), at(rightHandle), at(right))
	return path
}
