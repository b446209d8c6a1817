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
	reach := 16 * int64(o.UnitsPerEm)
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

func charString(o *output.Outline, box *[4]int64) []byte {
	b := appendNumber(make([]byte, 0, 2*len(o.Coords)+8), advance(o))
	emit := func(operator byte, operands ...int64) {
		for _, v := range operands {
			b = appendNumber(b, v)
		}
		b = append(b, operator)
	}
	var penX, penY int64
	step := func(x, y float64) (dx, dy int64) {
		dx, dy = toEm(x, o)-penX, toEm(y, o)-penY
		penX, penY = penX+dx, penY+dy
		*box = [4]int64{min(box[0], penX), min(box[1], penY), max(box[2], penX), max(box[3], penY)}
		return dx, dy
	}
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
				dx, dy := step(x, y)
				emit(rmoveto, dx, dy)
			}
			continue
		case output.Move:
			startX, startY = c[0], c[1]
			dx, dy := step(c[0], c[1])
			emit(rmoveto, dx, dy)
		case output.Line:
			switch dx, dy := step(c[0], c[1]); {
			case dy == 0:
				emit(hlineto, dx)
			case dx == 0:
				emit(vlineto, dy)
			default:
				emit(rlineto, dx, dy)
			}
		case output.Quad, output.Cubic:
			if op == output.Quad {
				twiceX, twiceY := float64(2*c[0]), float64(2*c[1])
				c = [6]float64{(x + twiceX) / 3, (y + twiceY) / 3, (c[2] + twiceX) / 3, (c[3] + twiceY) / 3, c[2], c[3]}
				n = 6
			}
			dx1, dy1 := step(c[0], c[1])
			dx2, dy2 := step(c[2], c[3])
			switch dx3, dy3 := step(c[4], c[5]); {
			case dy1 == 0 && dx3 == 0:
				emit(hvcurveto, dx1, dx2, dy2, dy3)
			case dx1 == 0 && dy3 == 0:
				emit(vhcurveto, dy1, dx2, dy2, dx3)
			default:
				emit(rrcurveto, dx1, dy1, dx2, dy2, dx3, dy3)
			}
		}
		x, y = c[n-2], c[n-1]
	}
	return append(b, endchar)
}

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
