package png

import (
	"image"
	"math"

	"golang.org/x/image/math/fixed"

	"bookfig/output"
)

const (
	// A row of pixels is sampled along this many lines, each cut exactly to 1/256 of a pixel.
	linesPerRow = 16
	fullCover   = linesPerRow * 256
	// xShift is the binary places in an edge's position.
	xShift = 28
	// farthest bounds a position in pixels, so that it cannot overflow.
	farthest = 1 << 32
)

// scanner fills the edges that rasterx makes. The scanner that comes with
// rasterx only approximates the non-zero rule, rounds differently on each kind
// of processor, and needs four more bytes for every pixel.
type scanner struct {
	img           *canvas
	pixelsPerUnit float64
	at            fixed.Point26_6
	waiting       edgeRows
	active        []edge
	// cover holds each pixel's coverage in the current row, less that of the pixel to its left.
	cover []int32
}

// edge crosses the sampling lines from first up to but not including end.
type edge struct {
	x, step    int64
	first, end int32
	winding    int32
}

func newScanner(img *canvas) *scanner {
	return &scanner{img: img, waiting: newEdgeRows(img.height), cover: make([]int32, img.width+2)}
}

func (s *scanner) Start(a fixed.Point26_6) { s.at = a }

func (s *scanner) Line(b fixed.Point26_6) {
	a := s.at
	winding := int32(1)
	s.at = b
	if a.Y > b.Y {
		a, b = b, a
		winding = -1
	}
	line := func(p fixed.Point26_6) float64 { return float64(float64(p.Y)*s.pixelsPerUnit*linesPerRow) - 0.5 }
	top, bottom := line(a), line(b)
	first := max(0, math.Ceil(top))
	end := min(float64(s.img.height*linesPerRow), math.Ceil(bottom))
	if first >= end {
		return
	}
	slope := (float64(b.X) - float64(a.X)) * s.pixelsPerUnit / (bottom - top)
	x := float64(float64(a.X)*s.pixelsPerUnit) + float64(slope*(first-top))
	whole := func(v float64) int64 { return int64(max(-farthest, min(farthest, v)) * (1 << xShift)) }
	s.waiting.add(edge{whole(x), whole(slope), int32(first), int32(end), winding})
}

// paint fills the edges gathered so far, and forgets them.
func (s *scanner) paint(colour output.Colour, evenOdd bool) {
	inside := int32(-1)
	if evenOdd {
		inside = 1
	}
	for row := s.waiting.top; s.waiting.count > 0 || len(s.active) > 0; row++ {
		waiting := s.waiting.take(row)
		if len(waiting) == 0 && len(s.active) == 0 {
			continue
		}
		left, right := s.img.width, 0
		for line := row * linesPerRow; line < (row+1)*linesPerRow; line++ {
			starting := 0
			for starting < len(waiting) && waiting[starting].first == line {
				starting++
			}
			s.activate(waiting[:starting])
			waiting = waiting[starting:]
			if len(s.active) > 0 {
				left = min(left, s.column(s.active[0])>>8)
				right = max(right, s.column(s.active[len(s.active)-1])>>8)
				s.sample(line, inside)
			}
		}
		s.blend(int(row), left, right, colour)
	}
}

// activate merges sorted edges into the active ones, which are sorted too.
func (s *scanner) activate(edges []edge) {
	old := len(s.active) - 1
	s.active = append(s.active, edges...)
	for to := len(s.active) - 1; len(edges) > 0; to-- {
		if last := len(edges) - 1; old >= 0 && s.active[old].x > edges[last].x {
			s.active[to] = s.active[old]
			old--
		} else {
			s.active[to] = edges[last]
			edges = edges[:last]
		}
	}
}

// column returns where an edge is, in 256ths of a pixel, within the image.
func (s *scanner) column(e edge) int {
	return int(max(0, min(e.x>>(xShift-8), int64(s.img.width)<<8)))
}

// sample adds one line's coverage, and moves the active edges on to the next line.
// A point is filled if its winding number has any of the bits of inside.
func (s *scanner) sample(line, inside int32) {
	var winding int32
	kept := 0
	for _, e := range s.active {
		before := winding
		winding = (winding + e.winding) & inside
		if before == 0 || winding == 0 {
			sign := int32(1)
			if winding == 0 {
				sign = -1
			}
			x := s.column(e)
			s.cover[x>>8] += sign * int32(256-x&255)
			s.cover[x>>8+1] += sign * int32(x&255)
		}
		if line+1 < e.end {
			e.x += e.step
			i := kept
			for ; i > 0 && s.active[i-1].x > e.x; i-- {
				s.active[i] = s.active[i-1]
			}
			s.active[i] = e
			kept++
		}
	}
	s.active = s.active[:kept]
}

func (s *scanner) blend(y, left, right int, colour output.Colour) {
	row := s.img.row(y)
	channels := s.img.channels
	ink := []byte{colour.R, colour.G, colour.B}[:channels]
	var cover int32
	changes := s.cover[:min(right+1, s.img.width)]
	for x := left; x < len(changes); {
		cover += changes[x]
		end := x + 1
		for end < len(changes) && changes[end] == 0 {
			end++
		}
		switch run := row[x*channels : end*channels]; cover {
		case 0:
		case fullCover:
			for done := copy(run, ink); done < len(run); {
				done += copy(run[done:], run[:done])
			}
		default:
			for ; len(run) > 0; run = run[channels:] {
				for i, level := range ink {
					run[i] = byte((int32(level)*cover + int32(run[i])*(fullCover-cover) + fullCover/2) / fullCover)
				}
			}
		}
		x = end
	}
	clear(s.cover[min(left, right) : right+2])
}

// The rest of rasterx.Scanner has nothing to do here: paint takes its place.

func (*scanner) Draw()                              {}
func (*scanner) Clear()                             {}
func (*scanner) SetBounds(int, int)                 {}
func (*scanner) SetColor(any)                       {}
func (*scanner) SetWinding(bool)                    {}
func (*scanner) SetClip(image.Rectangle)            {}
func (*scanner) GetPathExtent() fixed.Rectangle26_6 { return fixed.Rectangle26_6{} }
