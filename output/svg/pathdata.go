package svg

import (
	"bookfig/output"
	"bookfig/output/internal/decimal"
	"bookfig/output/internal/shape"
)

// appendPathData appends the value of a d attribute. Every step is relative,
// so that a repeated shape is repeated text, which gzip all but removes.
func appendPathData(b []byte, p *output.Path) []byte {
	var x, y, startX, startY int64
	// mirrorX, mirrorY is the first control point that the shorthands t and s imply, from x, y.
	var mirrorX, mirrorY int64
	last, rest := output.Close, p.Coords
	for i, op := range p.Ops {
		n := shape.Coords(op)
		if n == 0 {
			b = append(b, 'z')
			x = startX
			y = startY
			last = op
			continue
		}
		c := rest[:n]
		rest = rest[n:]
		dx, dy := int64(c[n-2])-x, int64(c[n-1])-y
		switch op {
		case output.Move:
			b = following(step(b, 'm', dx), dy)
			startX, startY = x+dx, y+dy
		case output.Line:
			switch {
			case x+dx == startX && y+dy == startY && i+1 < len(p.Ops) && p.Ops[i+1] == output.Close:
				// The z that follows draws this line.
			case dy == 0:
				b = step(b, 'h', dx)
			case dx == 0:
				b = step(b, 'v', dy)
			default:
				b = pair(append(b, 'l'), dx, dy)
			}
		default:
			letters := "qt"
			if op == output.Cubic {
				letters = "cs"
			}
			from := 0
			if last == op && int64(c[0])-x == mirrorX && int64(c[1])-y == mirrorY {
				from = 2
			}
			b = pair(append(b, letters[from/2]), int64(c[from])-x, int64(c[from+1])-y)
			for j := from + 2; j < n; j += 2 {
				b = following(following(b, int64(c[j])-x), int64(c[j+1])-y)
			}
			mirrorX = x + dx - int64(c[n-4])
			mirrorY = y + dy - int64(c[n-3])
		}
		x += dx
		y += dy
		last = op
	}
	return b
}

func pair(b []byte, x, y int64) []byte { return following(decimal.Int(b, x), y) }

// following appends a number after another. A minus sign parts them as well as a space does.
func following(b []byte, v int64) []byte {
	if v >= 0 {
		return step(b, ' ', v)
	}
	return step(b, '-', -v)
}

// step appends a character and a number, most quickly if that is one digit, as nearly all of a board's are.
func step(b []byte, lead byte, v int64) []byte {
	if uint64(v) < 10 {
		return append(b, lead, '0'+byte(v))
	}
	return decimal.Int(append(b, lead), v)
}
