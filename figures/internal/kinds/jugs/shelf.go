package jugs

import (
	"math"
	"slices"
	"strconv"
	"strings"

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
	// numberRoom is the depth of water, or of air, that an amount needs. A jug of the depth roomy has one or the other.
	numberRoom = 1.15
	roomy      = 2 * numberRoom
	// No jug is shallower than a cup, or narrower than a thimble.
	cup, thimble = 0.6, 2 * corner
	headroom     = 1.9
	captionsRoom = 4.6
)

// The depth of the largest jug lies between these, and is squat where a solution would not otherwise fit.
const squat, leastDeepest, mostDeepest = 2.2, 4.2, 6.2

// The variants of Shade for water, and for the water that was wanted.
const plainWater, wantedWater = 0, 2

// shelf is a picture of the jugs in a row. They stand on y = 0, and the first one's left wall is x = 0.
type shelf struct {
	*figure
	*typist.Typist
	// width is that of a jug's place, and deepest the depth of the largest jug.
	width, deepest float64
}

// fullDepth is that at which every jug has room for its amount, if any within bounds is.
func (j *figure) fullDepth() float64 {
	return min(mostDeepest, max(leastDeepest, j.roomyDepth()))
}

func (j *figure) roomyDepth() float64 {
	sizes := j.puzzle.Sizes[:j.puzzle.Jugs]
	return roomy * float64(slices.Max(sizes)) / float64(slices.Min(sizes))
}

// hasShallowJug reports whether one has no room for its amount, so that all the amounts stand under their jugs.
func (j *figure) hasShallowJug(deepest float64) bool { return deepest < j.roomyDepth() }

func (j *figure) newShelf(room scene.Room, deepest float64) *shelf {
	const sideBearings = 0.7
	s := &shelf{figure: j, Typist: typist.New(room), deepest: deepest}
	largest := strconv.Itoa(int(slices.Max(j.puzzle.Sizes[:])))
	s.width = max(narrowestJug, s.Width(scene.Bold, largest)/room.Em+sideBearings)
	s.Step = room.Em
	s.Frame = scene.Box{
		Min: geometry.Vec{X: -spillRoom},
		Max: geometry.Vec{X: s.point(j.puzzle.Jugs-1, float64(s.width/2)+handleReach, 0).Steps.X, Y: deepest + freeboard + headroom},
	}
	return s
}

// point returns one that is measured from the middle of a jug's bottom.
func (s *shelf) point(jug int, x, y float64) scene.Point {
	return scene.At(s.width+jugGap, 0).Mul(float64(jug)).Add(scene.At(float64(s.width/2)+x, y))
}

// scaled returns the depth that a jug would have if it were as wide as the largest.
func (s *shelf) scaled(jug int) float64 {
	return s.deepest * float64(s.puzzle.Sizes[jug]) / float64(slices.Max(s.puzzle.Sizes[:]))
}

func (s *shelf) depth(jug int) float64 { return max(cup, s.scaled(jug)) }

// wall returns how far a jug's walls are from its middle. One that had to be deepened is narrowed, to keep its volume.
func (s *shelf) wall(jug int) float64 {
	return float64(max(thimble, float64(s.width*math.Sqrt(s.scaled(jug)/s.depth(jug)))) / 2)
}

// mouth returns the middle of a jug's rim.
func (s *shelf) mouth(jug int) scene.Point { return s.point(jug, 0, s.depth(jug)+freeboard) }

// lineDrop is from the shelf to the middle of the first line under it.
const lineDrop = 0.85

func (s *shelf) plateDrop() float64 {
	if s.hasShallowJug(s.deepest) {
		return lineDrop + numberRoom
	}
	return lineDrop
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
	s.Anchors = append(s.Anchors, s.byLetter("jug"), s.byLetter("water"))
	return s.Finish("move", "target")
}

// byLetter returns a family of anchors in which a jug goes by its letter as well as by its number.
func (s *shelf) byLetter(name string) scene.Family {
	family := scene.Listed(name, s.Parts[name]...)
	byNumber := family.Find
	family.Find = func(words []string) (scene.Part, error) {
		for jug := range s.puzzle.Jugs {
			if strings.Join(words, " ") == nameOf(jug) {
				return byNumber([]string{strconv.Itoa(jug + 1)})
			}
		}
		return byNumber(words)
	}
	return family
}

// traceBottom goes on from a jug's left wall, round the bottom, to the right wall.
func (s *shelf) traceBottom(path *scene.Path, jug int) {
	const left, down, right = 180, 270, 360
	path.ArcTo(s.point(jug, corner-s.wall(jug), corner), scene.Radius{Steps: corner}, left, down)
	path.ArcTo(s.point(jug, s.wall(jug)-corner, corner), scene.Radius{Steps: corner}, down, right)
}

func (s *shelf) drawJug(jug int) {
	const handleDrop, handleLength, bulge = 0.45, 1.5, handleReach * 4 / 3
	name, rim, wall := scene.Name("jug", jug+1), s.depth(jug)+freeboard, s.wall(jug)
	// A small jug has a small spout and handle.
	share := min(1, rim/(roomy+freeboard))
	spout := func(x, y float64) scene.Point { return s.point(jug, -wall, rim).Sub(scene.At(x, y).Mul(share)) }
	grip := func(x, y float64) scene.Point {
		return s.point(jug, wall, rim).Add(scene.At(x, y-handleDrop).Mul(share))
	}
	var walls, handle scene.Path
	walls.MoveTo(spout(spoutReach, 0))
	walls.CurveTo(spout(spoutReach/3, freeboard/3), spout(0, freeboard/2), spout(0, freeboard))
	s.traceBottom(&walls, jug)
	walls.LineTo(s.point(jug, wall, rim))
	handle.MoveTo(grip(0, 0))
	handle.CurveTo(grip(bulge, corner/2), grip(bulge, corner-handleLength), grip(0, -handleLength))
	for _, path := range []scene.Path{walls, handle} {
		s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Outline, Layer: 1, Path: path})
	}
	s.MarkBox("jug", name, s.point(jug, -wall, 0), s.point(jug, wall, rim))
	s.Set(name, scene.Small, s.plate(jug), s.point(jug, 0, -s.plateDrop()), typist.Middle)
}

// drawWater writes the amount in the water, or above it if it is shallow.
func (s *shelf) drawWater(jug int, now stage) {
	name, amount, wall := scene.Name("water", jug+1), now.water[jug], s.wall(jug)
	level := s.depth(jug) * float64(amount) / float64(s.puzzle.Sizes[jug])
	tint, role := plainWater, scene.Text
	if now.number > 0 && s.holdsTarget(now.water, jug) {
		tint, role = wantedWater, scene.Bold
	}
	middle := s.point(jug, 0, float64(level/2))
	at := middle
	switch {
	case s.hasShallowJug(s.deepest):
		at.Steps.Y = -lineDrop
	case level < numberRoom:
		at.Steps.Y = level + numberRoom/2 + corner/2
	}
	s.Set(name, role, strconv.Itoa(int(amount)), at, typist.Middle)
	if amount == 0 {
		s.Mark("water", scene.Part{Name: name, At: at})
		return
	}
	// A film of water is drawn as deep as the corners, so that it shows.
	level = max(level, corner)
	left, right := s.point(jug, -wall, level), s.point(jug, wall, level)
	var water scene.Path
	water.MoveTo(left)
	s.traceBottom(&water, jug)
	water.LineTo(right)
	water.Close()
	s.Shapes = append(s.Shapes, scene.Shape{Part: name, Role: scene.Shade, Variant: tint, Path: water})
	s.Draw(name, scene.Faint, scene.Polyline(left, right))
	s.Mark("water", scene.Part{Name: name, At: middle, Outline: water})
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
	const farthestIn, out, rise, fall = 0.8, 0.8, 1.9, 0.6
	inset := min(farthestIn, s.wall(jug))
	lip := s.mouth(jug).Sub(scene.At(s.wall(jug), 0))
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
