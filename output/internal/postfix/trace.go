package postfix

import (
	"encoding/binary"
	"math"

	"bookfig/output"
	"bookfig/output/internal/decimal"
	"bookfig/output/internal/shape"
)

// trace writes a path's steps. A fill closes its subpaths without being told.
func (p *Page) trace(path *output.Path, stroked bool) {
	b, rest := p.Buf, path.Coords
	var x, y, startX, startY int32
	for i, op := range path.Ops {
		if len(b) >= chunkSize {
			b = p.spill(b)
		}
		if op <= output.Line {
			x = rest[0]
			y = rest[1]
			rest = rest[2:]
			if uint32(x-leastShort)|uint32(y-leastShort) < shortCount {
				// The masks change no value. They spare the checks of an index and a shift.
				first := shortNumbers[(x-leastShort)&(shortCount-1)]
				second := shortNumbers[(y-leastShort)&(shortCount-1)]
				firstBits := first >> lengthShift * 8 & 63
				both := first&math.MaxUint32 | second&math.MaxUint32<<firstBits
				length := int(first>>lengthShift + second>>lengthShift)
				b = binary.LittleEndian.AppendUint64(b, both)[:len(b)+length]
			} else {
				b = point(b, x, y)
			}
			b = append(b, "ml"[op], '\n')
			if op == output.Move {
				startX, startY = x, y
			}
			continue
		}
		n := shape.Coords(op)
		c := rest[:n]
		rest = rest[n:]
		switch op {
		case output.Quad:
			b = twoThirds(twoThirds(b, x, c[0], path.Scale), y, c[1], path.Scale)
			b = twoThirds(twoThirds(b, c[2], c[0], path.Scale), c[3], c[1], path.Scale)
			b = append(point(b, c[2], c[3]), 'c', '\n')
		case output.Cubic:
			b = append(point(point(point(b, c[0], c[1]), c[2], c[3]), c[4], c[5]), 'c', '\n')
		case output.Close:
			if stroked || i+1 < len(path.Ops) && path.Ops[i+1] != output.Move {
				b = append(b, 'h', '\n')
			}
			x, y = startX, startY
			continue
		}
		x, y = c[n-2], c[n-1]
	}
	p.Buf = b
}

// The commonest coordinates are the shortCount from leastShort up.
const (
	leastShort = -16
	shortCount = 64
	// lengthShift brings down the top byte of one of shortNumbers.
	lengthShift = 56
)

// shortNumbers holds the text of each and a space, in the low bytes, with its length in the top one.
// Copying all eight bytes and keeping some is quicker than branching on the digits.
var shortNumbers = func() (table [shortCount]uint64) {
	for i := range table {
		var text [8]byte
		written := append(decimal.Int(text[:0], int64(i)+leastShort), ' ')
		text[7] = byte(len(written))
		table[i] = binary.LittleEndian.Uint64(text[:])
	}
	return table
}()

func point(b []byte, x, y int32) []byte {
	b = append(decimal.Int(b, int64(x)), ' ')
	return append(decimal.Int(b, int64(y)), ' ')
}

// twoThirds appends a control coordinate of the cubic that equals a quadratic
// curve, with as many decimals as a grid of that scale needs.
func twoThirds(b []byte, end, control int32, scale float64) []byte {
	// finest, in points, is the least that the last decimal need stand for.
	const finest = 0.01
	places := 0
	for ; scale > finest; scale /= 10 {
		places++
	}
	return append(decimal.Append(b, float64(int64(end)+2*int64(control))/3, places), ' ')
}
