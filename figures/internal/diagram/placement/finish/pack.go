package finish

import (
	"math"

	"bookfig/figures/internal/diagram/placement"
	"bookfig/geometry"
)

// Piece is a component and its drawing.
type Piece struct {
	Graph placement.Graph
	Plan  placement.Plan
	// Hangs says that it grows downwards, so that its top matters more than its foot.
	Hangs bool
}

// shelved is a piece as packing sees it.
type shelved struct {
	// low and high hold its bodies, and foot and top are the heights of its lowest and highest vertices.
	low, high vec
	foot, top float64
	hangs     bool
}

// pieceGap is the space between pieces, in steps.
const pieceGap = 0.7

// Pack returns how far to move each piece so that they stand in order in centred rows of like width.
// The pieces of a row stand on one line, or hang from one if any of them hangs.
func Pack(pieces []Piece, room geometry.Vec) []geometry.Vec {
	boxes := make([]shelved, len(pieces))
	for i, piece := range pieces {
		b := shelved{foot: math.Inf(1), top: math.Inf(-1), hangs: piece.Hangs}
		b.low, b.high = Bounds(piece.Graph, piece.Plan)
		for _, p := range piece.Plan.At {
			b.foot, b.top = min(b.foot, p.Y), max(b.top, p.Y)
		}
		boxes[i] = b
	}
	var shifts []vec
	ceiling := 0.0
	for _, row := range shelves(boxes, rowWidth(boxes, room)) {
		placed, low, high := setRow(row)
		for _, shift := range placed {
			shifts = append(shifts, shift.Add(vec{Y: ceiling - high}))
		}
		ceiling -= high - low + pieceGap
	}
	return placement.Snap(shifts)
}

// rowWidth returns the least width that needs no more rows than the room does.
func rowWidth(boxes []shelved, room vec) float64 {
	// Without a room a row may be usualWidth steps wide. Many pieces make a block of about the given aspect.
	const usualWidth, aspect, narrowing = 8, 1.4, 0.95
	area, widest := 0.0, 0.0
	for _, b := range boxes {
		area += float64((b.high.X - b.low.X + pieceGap) * (b.high.Y - b.low.Y + pieceGap))
		widest = max(widest, b.high.X-b.low.X)
	}
	width := max(usualWidth, math.Sqrt(area*aspect))
	if room.X > 0 {
		width = max(room.X, math.Sqrt(area/aspect))
	}
	width = max(width, widest)
	count := len(shelves(boxes, width))
	for width*narrowing > max(widest, pieceGap) && len(shelves(boxes, width*narrowing)) == count {
		width *= narrowing
	}
	return width
}

func shelves(boxes []shelved, width float64) [][]shelved {
	var rows [][]shelved
	start, used := 0, 0.0
	for i, b := range boxes {
		if i > start && used+b.high.X-b.low.X > width {
			rows = append(rows, boxes[start:i])
			start, used = i, 0
		}
		used += b.high.X - b.low.X + pieceGap
	}
	return append(rows, boxes[start:])
}

// setRow returns the shifts that set a row on the line y = 0, centred on x = 0, and how low and high it then reaches.
func setRow(row []shelved) (shifts []vec, low, high float64) {
	hangs, width := false, -pieceGap
	for _, b := range row {
		hangs = hangs || b.hangs
		width += b.high.X - b.low.X + pieceGap
	}
	x := float64(-width / 2)
	for _, b := range row {
		line := b.foot
		if hangs {
			line = b.top
		}
		shifts = append(shifts, vec{X: x - b.low.X, Y: -line})
		low, high = min(low, b.low.Y-line), max(high, b.high.Y-line)
		x += b.high.X - b.low.X + pieceGap
	}
	return shifts, low, high
}
