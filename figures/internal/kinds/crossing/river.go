package crossing

import (
	"math"
	"slices"

	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/figures/internal/scene"
)

const (
	// prow is how far the boat reaches beyond its seats.
	prow = 0.7
	// shortestHalf is half the length of a boat for one.
	shortestHalf = 1.8
	// feet is from the middle of a counter down to the deck or the gunwale.
	feet = counterHeight/2 + 0.04
)

// drawRiver draws water between gently winding shores, from one point of its middle down to another.
func (s *sheet) drawRiver(top, bottom scene.Point) {
	const bendLength, sway = 3.4, 0.42
	bends := max(2, int(math.Round((top.Steps.Y-bottom.Steps.Y)/bendLength)))
	shore := func(x float64) (path scene.Path) {
		from, to := top.Add(scene.At(x, 0)), bottom.Add(scene.At(x, 0))
		along := func(bend, share float64) scene.Point { return from.Lerp(to, (bend+share)/float64(bends)) }
		path.MoveTo(from)
		aside := scene.At(sway, 0).Mul(min(1, (top.Steps.Y-bottom.Steps.Y)/(float64(bends)*bendLength)))
		for i := range bends {
			bend := float64(i)
			path.CurveTo(along(bend, 0.35).Add(aside), along(bend, 0.65).Add(aside), along(bend, 1))
			aside = aside.Mul(-1)
		}
		return path
	}
	left, right := shore(-s.halfRiver()), shore(s.halfRiver())
	back := right.Reversed()
	back.Ops[0] = scene.LineOp
	water := scene.Path{Ops: slices.Concat(left.Ops, back.Ops), Points: slices.Concat(left.Points, back.Points)}
	water.Close()
	name := s.markOnce("river", scene.Part{Name: "river", At: top.Lerp(bottom, 0.5), Outline: water})
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Shade, Variant: 1, Path: water})
	s.Draw(name, scene.Faint, left)
	s.Draw(name, scene.Faint, right)
}

// hull is a boat from the side, whose passengers are level with a point.
func (s *sheet) hull(at scene.Point) (path scene.Path) {
	const sheer, draught, rake = 0.3, 0.55, 0.9
	half := s.halfBoat()
	point := func(x, y float64) scene.Point { return at.Add(scene.At(x, y-feet)) }
	path.MoveTo(point(-half, sheer))
	path.CurveTo(point(rake/4-half, -draught/2), point(rake/2-half, -draught), point(rake-half, -draught))
	path.LineTo(point(half-rake, -draught))
	path.CurveTo(point(half-rake/2, -draught), point(half-rake/4, -draught/2), point(half, sheer))
	path.CurveTo(point(half-prow/3, 0), point(half-prow/2, 0), point(half-prow, 0))
	path.LineTo(point(prow-half, 0))
	path.CurveTo(point(prow/2-half, 0), point(prow/3-half, 0), point(-half, sheer))
	path.Close()
	return path
}

// drawBridge spans the river with a deck on a shallow arch.
func (s *sheet) drawBridge(middle scene.Point) {
	const footing, pier, crown = 0.45, 0.62, 0.02
	half := s.halfRiver() + footing
	haunch := float64(half / 2)
	point := func(x, y float64) scene.Point { return middle.Add(scene.At(x, y-feet)) }
	var path scene.Path
	path.MoveTo(point(-half, 0))
	path.LineTo(point(-half, -pier))
	path.LineTo(point(2*footing-half, -pier))
	path.CurveTo(point(-haunch, -crown), point(haunch, -crown), point(half-2*footing, -pier))
	path.LineTo(point(half, -pier))
	path.LineTo(point(half, 0))
	path.Close()
	s.add("", scene.Grey, boatLayer, path)
}

// torch is a flame on a handle, as tall as a counter.
func torch(at scene.Point) (path scene.Path) {
	const foot, cup, halfFoot, halfCup, wick, belly, lean = -0.66, -0.02, 0.06, 0.17, 0.08, 0.42, 0.06
	point := func(x, y float64) scene.Point { return at.Add(scene.At(x, y)) }
	path.MoveTo(point(0, wick))
	path.CurveTo(point(belly, wick), point(halfCup, belly), point(lean, feet))
	path.CurveTo(point(-lean, belly), point(-belly, 2*wick), point(0, wick))
	path.Close()
	path.Append(scene.Polygon(point(-halfFoot, foot), point(halfFoot, foot), point(halfCup, cup), point(-halfCup, cup)))
	return path
}

// drawVessel draws the boat or the torch.
func (s *sheet) drawVessel(part string, at scene.Point) {
	if s.onBridge() {
		s.add(part, scene.Dot, boatLayer, torch(at))
		return
	}
	s.add(part, scene.Grey, boatLayer, s.hull(at))
	s.add(part, scene.Line, boatLayer, s.hull(at))
}

// heading is 1 towards the far bank, and -1 towards the near one.
func heading(far bool) float64 {
	if far {
		return 1
	}
	return -1
}

// drawAtRest draws a row in which everyone is ashore, and the boat waits at one side.
func (s *sheet) drawAtRest(middle scene.Point, now stage) {
	const mooring, torchRoom = 0.3, 0.5
	reach, half, low, high := s.halfRiver()-mooring, s.halfBoat(), -counterHeight+mooring/4, -mooring
	if s.onBridge() {
		s.drawBridge(middle)
		half, low, high = torchRoom, -feet, feet
	}
	at := middle.Add(scene.At(reach-half, 0).Mul(heading(now.BoatFar)))
	box := scene.Rectangle(at.Add(scene.At(-half, low)), at.Add(scene.At(half, high)))
	s.drawVessel(s.markOnce("boat", scene.Part{Name: "boat", At: at.Add(scene.At(0, low+high).Mul(0.5)), Outline: box, Loose: true}), at)
	s.drawBanks(middle, now, false)
}

// drawAfloat draws a row in which a party is half way over.
func (s *sheet) drawAfloat(middle scene.Point, number int, now stage) {
	const ahead, short, torchAhead = 0.35, 0.5, 0.5
	name, way := scene.Name("move", number), heading(now.BoatFar)
	s.drawBanks(middle, now, true)
	half := s.drawParty(middle, now.party)
	vessel := middle
	if s.onBridge() {
		s.drawBridge(middle)
		vessel = middle.Add(scene.At(half+torchAhead, 0).Mul(way))
	}
	s.drawVessel(name, vessel)
	s.drawArrow(name, scene.Line, middle, way, s.halfBoat()+ahead, s.halfRiver()-short)
	reach := scene.At(s.halfRiver()-short, 0)
	s.MarkBox("move", name, middle.Sub(reach).Sub(scene.At(0, feet+rowGap/2)), middle.Add(reach).Add(scene.At(0, s.rowHeight()-feet)))
}

// drawArrow runs along the river's width, between two distances from its middle.
func (s *sheet) drawArrow(name string, role scene.Role, middle scene.Point, way, from, to float64) scene.Path {
	path := scene.Polyline(middle.Add(scene.At(from, 0).Mul(way)), middle.Add(scene.At(to, 0).Mul(way)))
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: role, Layer: boatLayer, Path: path, Heads: scene.HeadAtEnd})
	return path
}

// atRest returns a stage with nobody marked as having just crossed.
func (now stage) atRest() stage {
	now.party = ferry.Group{}
	return now
}
