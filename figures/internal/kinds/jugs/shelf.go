package jugs

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Lengths are in steps, and a step is an em.
const (
	narrowestJug = 2.0
	// jugGap holds one jug's handle and the next one's spout.
	jugGap = 1.75
	// freeboard is from the level of a full jug up to its rim.
	freeboard = 0.4
	corner    = 0.3
	// spoutReach and handleReach are how far those stand out from the walls, and spillRoom how far an emptying arrow does.
	spoutReach, handleReach, spillRoom = 0.35, 0.65, 1.1
	// numberRoom is the depth of water, or of air, that an amount needs. A jug has room for it in one or the other.
	numberRoom   = 1.15
	shallowest   = 2 * numberRoom
	headroom     = 1.9
	captionsRoom = 4.6
)

// The depth of the largest jug lies between these, and is squat where a solution would not otherwise fit.
const squat, leastDeepest, mostDeepest = 2.8, 4.2, 6.2

// The variants of Shade for water, and for the water that was wanted.
const plainWater, wantedWater = 0, 2

// shelf is a picture of the jugs in a row. They stand on y = 0, and the first one's left wall is x = 0.
type shelf struct {
	*figure
	*typist.Typist
	width, deepest float64
}

// fullDepth is that at which the jugs are to scale, if any within bounds is.
func (j *figure) fullDepth() float64 {
	sizes := j.puzzle.Sizes[:j.puzzle.Jugs]
	return min(mostDeepest, max(leastDeepest, shallowest*float64(slices.Max(sizes))/float64(slices.Min(sizes))))
}

func (j *figure) newShelf(room scene.Room, deepest float64) *shelf {
	const sideBearings = 0.7
	s := &shelf{figure: j, Typist: typist.New(room), deepest: deepest}
	largest := strconv.Itoa(int(slices.Max(j.puzzle.Sizes[:])))
	s.width = max(narrowestJug, s.Width(scene.Bold, largest)/room.Em+sideBearings)
	s.Step = room.Em
	s.Frame = scene.Box{
		Min: geometry.Vec{X: -spillRoom},
		Max: geometry.Vec{X: s.foot(j.puzzle.Jugs-1).Steps.X + s.width + handleReach, Y: deepest + freeboard + headroom},
	}
	return s
}

// foot returns the bottom left corner of a jug.
func (s *shelf) foot(jug int) scene.Point { return scene.At(s.width+jugGap, 0).Mul(float64(jug)) }

func (s *shelf) depth(jug int) float64 {
	return max(shallowest, s.deepest*float64(s.puzzle.Sizes[jug])/float64(slices.Max(s.puzzle.Sizes[:])))
}

// mouth returns the middle of a jug's rim.
func (s *shelf) mouth(jug int) scene.Point {
	return s.foot(jug).Add(scene.At(float64(s.width/2), s.depth(jug)+freeboard))
}

// draw shows a stage, with its move in a role.
func (s *shelf) draw(now stage, moved scene.Role) *scene.Scene {
	for jug := range s.puzzle.Jugs {
		s.drawWater(jug, now)
		s.drawJug(jug)
	}
	if now.number > 0 {
		s.drawMove(now, moved)
	}
	return s.Finish("jug", "water", "move", "target")
}

// traceBottom goes on from a jug's left wall, round the bottom, to the right wall.
func (s *shelf) traceBottom(path *scene.Path, jug int, radius float64) {
	const left, down, right = 180, 270, 360
	path.ArcTo(s.foot(jug).Add(scene.At(radius, radius)), scene.Radius{Steps: radius}, left, down)
	path.ArcTo(s.foot(jug).Add(scene.At(s.width-radius, radius)), scene.Radius{Steps: radius}, down, right)
}

func (s *shelf) drawJug(jug int) {
	const handleDrop, handleLength, bulge, nameDrop = 0.45, 1.5, handleReach * 4 / 3, 0.85
	name, rim := scene.Name("jug", jug+1), s.depth(jug)+freeboard
	point := func(x, y float64) scene.Point { return s.foot(jug).Add(scene.At(x, y)) }
	var walls, handle scene.Path
	walls.MoveTo(point(-spoutReach, rim))
	walls.CurveTo(point(-spoutReach/3, rim-freeboard/3), point(0, rim-freeboard/2), point(0, rim-freeboard))
	s.traceBottom(&walls, jug, corner)
	walls.LineTo(point(s.width, rim))
	top, bottom := rim-handleDrop, rim-handleDrop-handleLength
	handle.MoveTo(point(s.width, top))
	handle.CurveTo(point(s.width+bulge, top+corner/2), point(s.width+bulge, bottom+corner), point(s.width, bottom))
	for _, path := range []scene.Path{walls, handle} {
		s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Outline, Layer: 1, Path: path})
	}
	s.MarkBox("jug", name, point(0, 0), point(s.width, rim))
	s.Set(name, scene.Small, s.plate(jug), point(float64(s.width/2), -nameDrop), typist.Middle)
}

// drawWater writes the amount in the water, or above it if it is shallow.
func (s *shelf) drawWater(jug int, now stage) {
	name, amount := scene.Name("water", jug+1), now.water[jug]
	level := s.depth(jug) * float64(amount) / float64(s.puzzle.Sizes[jug])
	point := func(x, y float64) scene.Point { return s.foot(jug).Add(scene.At(x, y)) }
	tint, role := plainWater, scene.Text
	if now.number > 0 && s.holdsTarget(now.water, jug) {
		tint, role = wantedWater, scene.Bold
	}
	at := point(float64(s.width/2), float64(level/2))
	if level < numberRoom {
		at.Steps.Y = level + numberRoom/2 + corner/2
	}
	s.Set(name, role, strconv.Itoa(int(amount)), at, typist.Middle)
	if amount == 0 {
		s.Mark("water", scene.Part{Name: name, At: at})
		return
	}
	// A film of water is drawn as deep as the corners, so that it shows.
	level = max(level, corner)
	var water scene.Path
	water.MoveTo(point(0, level))
	s.traceBottom(&water, jug, corner)
	water.LineTo(point(s.width, level))
	water.Close()
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Shade, Variant: tint, Path: water})
	s.Draw(name, scene.Faint, scene.Polyline(point(0, level), point(s.width, level)))
	s.Mark("water", scene.Part{Name: name, At: point(s.width, level).Lerp(point(0, 0), 0.5), Outline: water})
}

func (s *shelf) drawMove(now stage, role scene.Role) {
	name := scene.Name("move", now.number)
	if now.from == outside {
		s.drawTap(name, s.mouth(now.to))
		return
	}
	var path scene.Path
	if now.to == outside {
		path = s.spill(now.from)
	} else {
		path = s.arch(now.from, now.to)
	}
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: role, Layer: 1, Path: path, Heads: scene.HeadAtEnd})
	s.Mark("move", scene.Part{Name: name, At: path.Along(0.5), Outline: path})
}

// arch leads from one mouth to another, over any jugs between.
func (s *shelf) arch(from, to int) (path scene.Path) {
	const clearance, rise = 0.15, 1.45
	start, end := s.mouth(from).Add(scene.At(0, clearance)), s.mouth(to).Add(scene.At(0, clearance))
	top := 0.0
	for jug := min(from, to); jug <= max(from, to); jug++ {
		top = max(top, s.mouth(jug).Steps.Y+rise)
	}
	// Each half is near a quarter of an ellipse, with its handles this share of the way to the corner.
	const roundness = 0.6
	summit := scene.At(start.Lerp(end, 0.5).Steps.X, top)
	overStart, overEnd := scene.At(start.Steps.X, top), scene.At(end.Steps.X, top)
	path.MoveTo(start)
	path.CurveTo(start.Lerp(overStart, roundness), summit.Lerp(overStart, roundness), summit)
	path.CurveTo(summit.Lerp(overEnd, roundness), end.Lerp(overEnd, roundness), end)
	return path
}

// spill leads out of a jug, over its spout, and down outside it.
func (s *shelf) spill(jug int) (path scene.Path) {
	const inset, out, rise, fall = 0.8, 0.8, 1.9, 0.6
	lip := s.foot(jug).Add(scene.At(0, s.depth(jug)+freeboard))
	path.MoveTo(lip.Add(scene.At(inset, -freeboard)))
	path.CurveTo(lip.Add(scene.At(inset, rise)), lip.Add(scene.At(-out, rise)), lip.Add(scene.At(-out, -fall)))
	return path
}

// drawTap draws a tap that runs into a mouth.
func (s *shelf) drawTap(name string, mouth scene.Point) {
	const (
		nozzle, bore, bend, pipe = 0.5, 0.36, 0.15, 1.35
		stemAt, stem, thin, bar  = 0.7, 0.25, 0.07, 0.32
		under, over              = nozzle + 2*bend, nozzle + 2*bend + bore
		up, left                 = 90, 180
	)
	point := func(x, y float64) scene.Point { return mouth.Add(scene.At(x, y)) }
	centre := point(bore/2+bend, under-bend)
	var tap scene.Path
	tap.MoveTo(point(pipe, over))
	for _, v := range []geometry.Vec{
		{X: thin}, {X: thin, Y: stem}, {X: bar, Y: stem}, {X: bar, Y: stem + 2*thin},
		{X: -bar, Y: stem + 2*thin}, {X: -bar, Y: stem}, {X: -thin, Y: stem}, {X: -thin},
	} {
		tap.LineTo(point(stemAt+v.X, over+v.Y))
	}
	tap.ArcTo(centre, scene.Radius{Steps: bend + bore}, up, left)
	tap.LineTo(point(-bore/2, nozzle))
	tap.LineTo(point(bore/2, nozzle))
	tap.ArcTo(centre, scene.Radius{Steps: bend}, left, up)
	tap.LineTo(point(pipe, under))
	tap.Close()
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Dot, Layer: 1, Path: tap})
	s.Draw(name, scene.Shade, scene.Rectangle(point(-bore/3, -freeboard), point(bore/3, nozzle)))
	s.MarkBox("move", name, point(-bore/2, -freeboard), point(pipe, over+stem+2*thin))
}
