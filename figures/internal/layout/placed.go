package layout

import (
	"math"
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/output"
)

// Placed is what stands on the finished page, whichever kind drew it. Lengths are printed points, with Y upwards.
type Placed struct {
	Bodies []Body
	Arrows []Arrow
	Words  []Words
}

// Origin says where a placed thing came from.
type Origin struct {
	// Part is its anchor, or empty.
	Part string
	// Pos is the place in the spec of the mark that drew it, or of its text; no place if it is the kind's own.
	Pos diag.Pos
	// Panel counts from 1. It is 0 in a figure without panels.
	Panel int
}

// Body is a filled thing that a reader must tell from its neighbours: a vertex, a box, a counter, a dot.
type Body struct {
	Origin
	Bounds scene.Box
	// Round says that it is a disc, and Outlined that a line runs round it.
	Round, Outlined bool
	// Layer is its place in the painting order. A body in a higher one is meant to cover this.
	Layer int

	path scene.Path
	on   *surface
}

// Outline returns the body's boundary as a polygon that ends with its first corner.
func (b *Body) Outline() []geometry.Vec {
	var corners []geometry.Vec
	for line := range b.path.Stretches() {
		for _, p := range line {
			corners = append(corners, b.on.place(p))
		}
	}
	return corners
}

// Holds reports whether a position is inside the body.
func (b *Body) Holds(v geometry.Vec) bool { return b.path.Contains(v.Sub(b.on.offset), b.on.scale) }

// Arrow is a line with heads.
type Arrow struct {
	Origin
	// Length is that of the whole, and Heads how much of it the heads take.
	Length, Heads float64

	shape *shape
	on    *surface
}

// OnALine reports whether the arrow only marks a direction on some other line, which serves as its shaft.
func (a *Arrow) OnALine() bool {
	points := a.shape.path.Points
	tail := points[0].Scaled(a.on.scale)
	tip := points[len(points)-1].Scaled(a.on.scale)
	under := a.on.underside()
	// An author may also put a head on the end of a line, which then reaches only the tail.
	isMark := a.Pos.Source != nil
	return under.runsAlong(tail, tip) || isMark && under.runsAlong(tip.Lerp(tail, 2), tip)
}

// Words is a label or a panel's caption.
type Words struct {
	Origin
	Text   string
	Glyphs []output.Glyph
	Bounds scene.Box
	// Em is the size of the type.
	Em float64
	// Centred says that it stands on what it names, and not beside it. Framed says that it has a box of its own.
	Centred, Framed bool
	// Clashes says that it is among the Result's clashes.
	Clashes bool

	on *surface
}

// Ruled reports whether a line of the words' own panel, light or heavy, passes through a box.
func (w *Words) Ruled(box scene.Box) bool {
	if w.on == nil {
		return false
	}
	box = box.Moved(w.on.offset.Mul(-1))
	var f finding
	w.on.underside().surveyLines(box.Grown(clearance), box, math.MinInt, &f)
	w.on.underside().surveyBoards(box, &f)
	return f.lines+f.lightLines > 0
}

// surface is a sheet where it finally lies. Few figures are asked about their lines, so those are indexed on demand.
type surface struct {
	sheet  *sheet
	scale  float64
	offset geometry.Vec
	panel  int
	under  *underside
}

func (s *surface) place(p scene.Point) geometry.Vec { return p.Scaled(s.scale).Add(s.offset) }

func (s *surface) underside() *underside {
	if s.under == nil {
		s.under = newUnderside(s.sheet, s.scale)
	}
	return s.under
}

// addSheet lists what stands on a sheet.
func (p *Placed) addSheet(on *surface) {
	s := on.sheet
	for i := range s.shapes {
		drawn := &s.shapes[i]
		p.addShape(drawn, drawn.role.IsBody(drawn.path), on)
	}
	for i := range s.marks {
		mark := &s.marks[i]
		p.addShape(mark, mark.free && mark.layer == int(annotate.OnTop), on)
	}
	p.Words = slices.Grow(p.Words, len(s.labels))
	for i := range s.labels {
		l := &s.labels[i]
		p.Words = append(p.Words, Words{
			Origin: Origin{l.Part, l.Text.Pos, on.panel}, Text: l.source, Glyphs: l.box.Glyphs,
			Bounds: l.bounds(on.scale).Moved(on.offset), Em: l.style.FontSize,
			Centred: l.place.Side == geometry.Vec{} && l.Shift == geometry.Vec{}, Framed: l.Frame != nil,
			Clashes: l.clash != nil, on: on,
		})
	}
}

func (p *Placed) addShape(s *shape, isBody bool, on *surface) {
	origin := Origin{s.part, s.pos, on.panel}
	switch {
	case len(s.barbs.Ops) > 0:
		p.Arrows = append(p.Arrows, Arrow{origin, s.path.Length(on.scale), s.headsLength(), s, on})
	case isBody && s.path.Closed() && len(s.style.Fills) > 0 && !slices.Contains(s.path.Ops[1:], scene.MoveOp):
		bounds := s.path.Bounds(on.scale)
		p.Bodies = append(p.Bodies, Body{
			Origin: origin, Bounds: bounds.Moved(on.offset), Round: s.path.IsDisc(), Outlined: s.style.Stroke != nil,
			Layer: s.layer + s.tier, path: s.path, on: on,
		})
	}
}

// addText lists lettering that belongs to the page.
func (p *Placed) addText(text placedText) {
	if !text.blank() {
		at := geometry.Vec{X: text.at.X, Y: -text.at.Y}
		p.Words = append(p.Words, Words{
			Text: text.source, Glyphs: text.box.Glyphs, Bounds: text.ink().Moved(at), Em: text.style.FontSize,
		})
	}
}
