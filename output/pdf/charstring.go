package pdf

import (
	"math"
	"slices"

	"bookfig/output"
	"bookfig/output/internal/shape"
)

// em is the grid of embedded glyphs. Outlines drawn on another move by at most 1/2000 em.
const em = 1000

// The operators of Type 2 charstrings (Adobe Technical Note 5177).
const (
	rlineto   = 5
	hlineto   = 6
	vlineto   = 7
	rrcurveto = 8
	endchar   = 14
	rmoveto   = 21
	vhcurveto = 30
	hvcurveto = 31
)

func advance(o *output.Outline) int64 { return toEm(float64(o.Advance), o) }

func toEm(v float64, o *output.Outline) int64 {
	return int64(math.Round(v * em / float64(o.UnitsPerEm)))
}

// fitsFont reports whether the step between any two of a glyph's points fits a charstring's 16 bits.
func fitsFont(o *output.Outline) bool {
	const mostEms = 16
	reach := mostEms * int64(o.UnitsPerEm)
	far := func(v int32) bool { return max(int64(v), -int64(v)) > reach }
	return !far(o.Advance) && !slices.ContainsFunc(o.Coords, far)
}

// charStrings returns the programs of an empty glyph 0 and then of glyphs, and the box that holds them all.
func charStrings(glyphs []*output.Outline) (programs [][]byte, box [4]int64) {
	programs = [][]byte{{endchar}}
	for _, o := range glyphs {
		programs = append(programs, charString(o, &box))
	}
	return programs, box
}

// charWriter writes a glyph's program, whose operands are steps from the last point, in whole units of the em.
type charWriter struct {
	outline    *output.Outline
	program    []byte
	penX, penY int64
	// box grows to hold every point.
	box *[4]int64
}

func (w *charWriter) emit(operator byte, operands ...int64) {
	for _, v := range operands {
		w.program = appendNumber(w.program, v)
	}
	w.program = append(w.program, operator)
}

func (w *charWriter) step(x, y float64) (dx, dy int64) {
	dx = toEm(x, w.outline) - w.penX
	dy = toEm(y, w.outline) - w.penY
	w.penX += dx
	w.penY += dy
	box := w.box
	*box = [4]int64{min(box[0], w.penX), min(box[1], w.penY), max(box[2], w.penX), max(box[3], w.penY)}
	return dx, dy
}

func (w *charWriter) move(x, y float64) {
	dx, dy := w.step(x, y)
	w.emit(rmoveto, dx, dy)
}

func (w *charWriter) line(x, y float64) {
	switch dx, dy := w.step(x, y); {
	case dy == 0:
		w.emit(hlineto, dx)
	case dx == 0:
		w.emit(vlineto, dy)
	default:
		w.emit(rlineto, dx, dy)
	}
}

func (w *charWriter) curve(c [6]float64) {
	dx1, dy1 := w.step(c[0], c[1])
	dx2, dy2 := w.step(c[2], c[3])
	dx3, dy3 := w.step(c[4], c[5])
	switch {
	case dy1 == 0 && dx3 == 0:
		w.emit(hvcurveto, dx1, dx2, dy2, dy3)
	case dx1 == 0 && dy3 == 0:
		w.emit(vhcurveto, dy1, dx2, dy2, dx3)
	default:
		w.emit(rrcurveto, dx1, dy1, dx2, dy2, dx3, dy3)
	}
}

// asCubic returns the cubic curve that equals a quadratic one from x, y.
func asCubic(x, y float64, c [6]float64) [6]float64 {
	twiceX := float64(2 * c[0])
	twiceY := float64(2 * c[1])
	return [6]float64{(x + twiceX) / 3, (y + twiceY) / 3, (c[2] + twiceX) / 3, (c[3] + twiceY) / 3, c[2], c[3]}
}

func charString(o *output.Outline, box *[4]int64) []byte {
	w := charWriter{outline: o, box: box}
	w.program = appendNumber(make([]byte, 0, 2*len(o.Coords)+8), advance(o))
	var x, y, startX, startY float64
	rest := o.Coords
	for i, op := range o.Ops {
		n := shape.Coords(op)
		var c [6]float64
		for j, v := range rest[:n] {
			c[j] = float64(v)
		}
		rest = rest[n:]
		switch op {
		case output.Close:
			// A contour closes by itself at the next move.
			if i+1 < len(o.Ops) && o.Ops[i+1] != output.Move {
				x, y = startX, startY
				w.move(x, y)
			}
			continue
		case output.Move:
			startX, startY = c[0], c[1]
			w.move(c[0], c[1])
		case output.Line:
			w.line(c[0], c[1])
		case output.Quad:
			w.curve(asCubic(x, y, c))
		case output.Cubic:
			w.curve(c)
		}
		x, y = c[n-2], c[n-1]
	}
	return append(w.program, endchar)
}

// appendNumber writes an operand in one, two or three bytes. The ranges and offsets are those of
// Adobe's "The Type 2 Charstring Format", section 3.2.
func appendNumber(b []byte, v int64) []byte {
	switch {
	case -107 <= v && v <= 107:
		return append(b, byte(v+139))
	case 108 <= v && v <= 1131:
		return append(b, byte(247+(v-108)>>8), byte(v-108))
	case -1131 <= v && v <= -108:
		return append(b, byte(251+(-v-108)>>8), byte(-v-108))
	default:
		return append(b, 28, byte(v>>8), byte(v))
	}
}
