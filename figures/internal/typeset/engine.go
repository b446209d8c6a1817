package typeset

import (
	"slices"
	"sync"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/output"
)

// engine sets one text. All that it draws is in one list of marks, of which
// each box owns a stretch; placing a box moves its marks. Y is upwards.
type engine struct {
	*Setter
	options Options
	marks   []mark
	// err is the first fault. Setting carries on after it, with blanks.
	err *Error
	// parts counts the pieces of stretched shapes.
	parts   int
	colours []Colour

	spare  []mark
	glyphs []*opentype.Glyph
}

type markKind uint8

const (
	glyphMark markKind = iota
	ruleMark
	// risingMark and fallingMark are the diagonals of a rectangle.
	risingMark
	fallingMark
	// breakMark is a place where a formula may be folded.
	breakMark
	// erasedMark is drawn no more.
	erasedMark
)

type mark struct {
	kind   markKind
	fold   foldKind
	depth  uint8 // how many brackets a break is inside
	colour uint8 // as in Colouring
	glyph  *opentype.Glyph
	x, y   float64
	// width is a glyph's em, a rule's width, or the gap that vanishes at a break.
	width, height float64
}

type box struct {
	from, to             int
	width, height, depth float64
	// A box of several lines has its last baseline drop below the first, and ends short of its width.
	drop, short float64
}

var engines = sync.Pool{New: func() any { return new(engine) }}

func newEngine(s *Setter, o Options) *engine {
	e := engines.Get().(*engine)
	e.Setter = s
	e.options = o
	e.marks = e.marks[:0]
	e.err = nil
	e.parts = 0
	e.colours = nil
	return e
}

func (e *engine) release() {
	e.Setter = nil
	e.options = Options{}
	engines.Put(e)
}

// times and half round their results, which stops the compiler fusing them with a sum on some machines.
func times(a, b float64) float64 { return float64(a * b) }

func half(a float64) float64 { return float64(a / 2) }

// begin returns an empty box, to which all later marks can be added.
func (e *engine) begin() box { return box{from: len(e.marks), to: len(e.marks)} }

func (e *engine) add(m mark, width, height, depth float64) box {
	e.marks = append(e.marks, m)
	return box{from: len(e.marks) - 1, to: len(e.marks), width: width, height: height, depth: depth}
}

func (e *engine) glyphBox(g *opentype.Glyph, size float64) box {
	return e.add(mark{glyph: g, width: size}, times(g.Width, size), times(g.Top, size), -times(g.Bottom, size))
}

// rule returns a rectangle that stands on the baseline.
func (e *engine) rule(width, height float64) box {
	return e.add(mark{kind: ruleMark, width: max(width, 0), height: max(height, 0)}, width, height, 0)
}

func (e *engine) move(b box, dx, dy float64) {
	for i := b.from; i < b.to; i++ {
		e.marks[i].x += dx
		e.marks[i].y += dy
	}
}

// raised returns b moved upwards.
func (e *engine) raised(b box, dy float64) box {
	e.move(b, 0, dy)
	b.height += dy
	b.depth -= dy
	return b
}

// centred returns b with its middle at a height.
func (e *engine) centred(b box, y float64) box { return e.raised(b, y-half(b.height-b.depth)) }

// place puts a part's origin at x, y of the whole, which grows to hold it in every way but width.
func (e *engine) place(whole *box, part box, x, y float64) {
	if x != 0 || y != 0 {
		e.move(part, x, y)
	}
	whole.from = min(whole.from, part.from)
	whole.to = max(whole.to, part.to)
	whole.height = max(whole.height, part.height+y)
	whole.depth = max(whole.depth, part.depth-y)
}

// follow puts a part at the end of the last line of a row.
func (e *engine) follow(row *box, part box) {
	x := row.width - row.short
	e.place(row, part, x, -row.drop)
	row.width = x + part.width
	row.drop += part.drop
	if row.short > 0 {
		row.width = max(row.width, x+row.short)
	}
	row.short = row.width - (x + part.width) + part.short
}

// skip leaves a gap at the end of a row.
func (e *engine) skip(row *box, gap float64) {
	e.follow(row, box{from: row.to, to: row.to, width: gap})
}

// reorder puts the marks of some boxes, which together are the last ones, into reading order.
func (e *engine) reorder(boxes []box) {
	from := len(e.marks)
	e.spare = e.spare[:0]
	for _, b := range boxes {
		from = min(from, b.from)
		e.spare = append(e.spare, e.marks[b.from:b.to]...)
	}
	copy(e.marks[from:], e.spare)
	for i := range boxes {
		count := boxes[i].to - boxes[i].from
		boxes[i].from = from
		boxes[i].to = from + count
		from = boxes[i].to
	}
}

// ink returns the bounds of a mark, with Y downwards, and whether it shows at all.
func (m *mark) ink() (Rect, bool) {
	switch g := m.glyph; m.kind {
	case ruleMark, risingMark, fallingMark:
		return Rect{m.x, -m.y - m.height, m.x + m.width, -m.y}, m.width > 0 && m.height > 0
	case glyphMark:
		return Rect{
			Left:   m.x + times(g.Left, m.width),
			Top:    -m.y - times(g.Top, m.width),
			Right:  m.x + times(g.Right, m.width),
			Bottom: -m.y - times(g.Bottom, m.width),
		}, len(g.Ops) > 0
	}
	return Rect{}, false
}

func (e *engine) finish(b box) (Box, error) {
	if e.err != nil {
		return Box{}, e.err
	}
	out := Box{Width: max(b.width, 0), Height: b.height, Depth: b.depth, Colouring: e.colouring()}
	inked := false
	out.Glyphs = slices.Grow(out.Glyphs, len(e.marks))
	for i := range e.marks {
		m := &e.marks[i]
		if m.kind == glyphMark {
			out.Glyphs = append(out.Glyphs, output.Glyph{Outline: &m.glyph.Outline, X: m.x, Y: 0 - m.y, Size: m.width})
		}
		ink, shows := m.ink()
		if !shows {
			continue
		}
		switch m.kind {
		case ruleMark:
			out.Rules = append(out.Rules, ink)
		case risingMark, fallingMark:
			out.Slashes = append(out.Slashes, e.slash(m.kind, ink))
		}
		if inked {
			all := out.Ink
			ink = Rect{min(all.Left, ink.Left), min(all.Top, ink.Top), max(all.Right, ink.Right), max(all.Bottom, ink.Bottom)}
		}
		out.Ink = ink
		inked = true
	}
	return out, nil
}
