package layout

import (
	"math"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/layout/canvas"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
)

// underside indexes what lies on a sheet at one scale, so that a label can ask what is under it.
type underside struct {
	sheet *sheet
	scale float64
	// The sheet is cut into square buckets, each listing what touches it.
	origin     geometry.Vec
	pitch      float64
	cols, rows int
	buckets    []bucket
	// neighbours are the sheets under a bridge.
	neighbours []neighbour
}

type bucket struct {
	lines []*segment
	// areas are in painting order.
	areas  []*area
	labels []standing
}

// standing is a label that has its place.
type standing struct {
	label  *label
	bounds scene.Box
}

// segment is a straight stroke from middle − arm to middle + arm, and half is half its width.
type segment struct {
	middle, arm, normal geometry.Vec
	half                float64
	light               bool
	// owner is the shape that it belongs to, so that a curve counts as one line; depth is its place in the painting order.
	owner *shape
	depth int
}

func newSegment(a, b geometry.Vec, half float64) *segment {
	return &segment{middle: a.Lerp(b, 0.5), arm: b.Sub(a).Mul(0.5), normal: b.Sub(a).Unit().Left(), half: half}
}

const pointerHalfWidth = 0.4

type area struct {
	shape  *shape
	bounds scene.Box
	depth  int
	// small remembers whether the shape is a small vertex, once that has been asked.
	small *bool
}

// crowd bounds the work of one question; where more than this meet, no place is clear anyway.
const crowd = 256

// topmost is the depth of the labels' pointers, which lie above everything.
const topmost = math.MaxInt32

// lineDepth returns the depth of the lines and dots of a tier of marks, which lie above all that the kind drew.
// The fills of a tier that is in front lie just below them.
func lineDepth(tier int) int { return topmost/2 + 2*tier }

func newUnderside(s *sheet, scale float64) *underside {
	// A bucket's side is at least finest, in points, and there are at most so many each way.
	const finest, mostBuckets = 12, 128
	bounds := s.series.ink.at(scale)
	size := bounds.Size()
	u := &underside{sheet: s, scale: scale, origin: bounds.Min, pitch: max(finest, size.X/mostBuckets, size.Y/mostBuckets)}
	u.cols = int(size.X/u.pitch) + 1
	u.rows = int(size.Y/u.pitch) + 1
	u.buckets = make([]bucket, u.cols*u.rows)
	for _, b := range s.boards {
		u.addLines(&shape{shaft: b.Border, style: s.Theme.Style(string(scene.Border))}, 0)
	}
	// Areas are added in painting order.
	_, within := s.ground()
	addAreas := func(shapes []shape, depth func(*shape) int) {
		for i := range shapes {
			u.addArea(&shapes[i], depth(&shapes[i]))
		}
	}
	tiers := s.tiers()
	lowest := func(*shape) int { return 0 }
	addAreas(marksAt(tiers[0], annotate.Behind), lowest)
	addAreas(s.shapes[:within], lowest)
	addAreas(marksAt(tiers[0], annotate.UnderLines), lowest)
	addAreas(s.shapes[within:], func(s *shape) int { return s.layer })
	addAreas(marksAt(tiers[0], annotate.OnTop), func(*shape) int { return lineDepth(0) })
	for _, tier := range tiers[1:] {
		addAreas(marksAt(tier, annotate.UnderLines), func(s *shape) int { return lineDepth(s.tier) - 1 })
		addAreas(marksAt(tier, annotate.OnTop), func(s *shape) int { return lineDepth(s.tier) })
	}
	for i := range s.shapes {
		u.addLines(&s.shapes[i], s.shapes[i].layer)
	}
	for i := range s.marks {
		u.addLines(&s.marks[i], lineDepth(s.marks[i].tier))
	}
	for i := range s.crossing {
		u.addLines(&s.crossing[i], topmost)
	}
	return u
}

// each visits the buckets that a box touches. What lies off the sheet falls in the nearest.
func (u *underside) each(box scene.Box, visit func(*bucket)) {
	index := func(v, origin float64, count int) int {
		return int(min(max((v-origin)/u.pitch, 0), float64(count-1)))
	}
	firstCol := index(box.Min.X, u.origin.X, u.cols)
	lastCol := index(box.Max.X, u.origin.X, u.cols)
	lastRow := index(box.Max.Y, u.origin.Y, u.rows)
	for row := index(box.Min.Y, u.origin.Y, u.rows); row <= lastRow; row++ {
		for col := firstCol; col <= lastCol; col++ {
			visit(&u.buckets[row*u.cols+col])
		}
	}
}

// eachAlong visits the buckets that a line passes through, some more than once.
func (u *underside) eachAlong(s *segment, visit func(*bucket)) {
	start := s.middle.Sub(s.arm)
	end := s.middle.Add(s.arm)
	pieces := min(int(2*s.arm.Len()/u.pitch)+1, u.cols+u.rows)
	from := start
	for i := 1; i <= pieces; i++ {
		to := start.Lerp(end, float64(i)/float64(pieces))
		u.each(scene.BoxOf(from, to).Grown(s.half+clearance), visit)
		from = to
	}
}

func (u *underside) addSegment(s *segment) {
	u.eachAlong(s, func(b *bucket) {
		if n := len(b.lines); n == 0 || n < crowd && b.lines[n-1] != s {
			b.lines = append(b.lines, s)
		}
	})
}

// addLines indexes a shape's stroke. A dot has none, but its edge is as much in the way.
func (u *underside) addLines(s *shape, depth int) {
	half := 0.0
	if s.style.Stroke != nil {
		half = s.style.Width / 2
	} else if s.style.Name != string(scene.Dot) {
		return
	}
	for _, path := range [...]scene.Path{s.shaft, s.barbs} {
		for line := range u.sheet.stretches(path, u.scale) {
			for i, p := range line[1:] {
				piece := newSegment(line[i].Scaled(u.scale), p.Scaled(u.scale), half)
				piece.light = s.light
				piece.owner = s
				piece.depth = depth
				u.addSegment(piece)
			}
		}
	}
}

func (u *underside) addArea(s *shape, depth int) {
	if len(s.style.Fills) == 0 || !s.path.Closed() {
		return
	}
	a := &area{shape: s, bounds: s.path.Bounds(u.scale), depth: depth}
	u.each(a.bounds, func(b *bucket) {
		b.areas = append(b.areas, a)
		if len(b.areas) == 2*crowd {
			b.areas = append(b.areas[:0], b.areas[crowd:]...)
		}
	})
}

func (u *underside) addLabel(l *label) {
	bounds := l.bounds(u.scale)
	u.each(bounds, func(b *bucket) {
		if len(b.labels) < crowd {
			b.labels = append(b.labels, standing{l, bounds})
		}
	})
	if from, to, ok := l.pointer(u.scale); ok {
		pointer := newSegment(from.Scaled(u.scale), to.Scaled(u.scale), pointerHalfWidth)
		pointer.owner = &shape{}
		pointer.depth = topmost
		u.addSegment(pointer)
	}
}

// areaAt returns the topmost filled area at a point, or nil.
func (u *underside) areaAt(v geometry.Vec) (found *area) {
	spot := scene.Box{Min: v, Max: v}
	// Each mark asks many times, so among thousands only the topmost few areas are tried.
	const triesForAll, fewestTries = 40_000, 4
	tried := min(max(triesForAll/(len(u.sheet.marks)+1), fewestTries), crowd)
	u.each(spot, func(b *bucket) {
		for i := len(b.areas) - 1; i >= max(len(b.areas)-tried, 0) && found == nil; i-- {
			if a := b.areas[i]; a.bounds.Overlaps(spot) && a.shape.covers(v, u.scale) {
				found = a
			}
		}
	})
	return found
}

// fillAt returns the topmost fill at a point, and its depth.
func (u *underside) fillAt(v geometry.Vec) (fill theme.Fill, depth int) {
	if a := u.areaAt(v); a != nil {
		return canvas.FillOf(a.shape.style, a.shape.variant), a.depth
	}
	for _, b := range u.sheet.boards {
		if fill, found := b.FillAt(b.CellAt(v.Mul(1 / u.scale))); found {
			return fill, 0
		}
	}
	return theme.Fill{}, 0
}
