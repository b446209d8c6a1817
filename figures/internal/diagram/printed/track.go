package printed

import (
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Track is a route as short straight pieces, measured at a scale.
type Track struct {
	Points []scene.Point
	// At has the points as they are printed, and Run how far along each is.
	At  []geometry.Vec
	Run []float64
}

// NewTrack flattens a route.
func NewTrack(route scene.Path, scale float64) Track {
	var t Track
	for line := range route.Stretches() {
		// A route is one stretch, so no later one overwrites it.
		t.Points = line
	}
	t.At = make([]geometry.Vec, len(t.Points))
	t.Run = make([]float64, len(t.Points))
	for k, p := range t.Points {
		t.At[k] = p.Scaled(scale)
		if k > 0 {
			t.Run[k] = t.Run[k-1] + t.At[k].Sub(t.At[k-1]).Len()
		}
	}
	return t
}

// Length is in points.
func (t Track) Length() float64 { return t.Run[len(t.Run)-1] }

// Along returns the point at a fraction of the length.
func (t Track) Along(fraction float64) scene.Point {
	run := float64(min(max(fraction, 0), 1) * t.Length())
	k, _ := slices.BinarySearch(t.Run, run)
	if k == 0 {
		return t.Points[0]
	}
	return t.Points[k-1].Lerp(t.Points[k], (run-t.Run[k-1])/(t.Run[k]-t.Run[k-1]))
}

// Heading returns the direction at a fraction of the length.
func (t Track) Heading(fraction, scale float64) geometry.Vec {
	const nearby = 0.05
	return t.Along(fraction + nearby).Sub(t.Along(fraction - nearby)).Scaled(scale).Unit()
}

// CutPiece returns a single line or curve as far as a fraction of it.
func CutPiece(piece scene.Path, t float64) scene.Path {
	if piece.Ops[1] == scene.LineOp {
		return scene.Polyline(piece.Points[0], piece.Along(t))
	}
	kept, _ := scene.Curve(piece.Points).Split(t)
	return scene.Path{Ops: piece.Ops, Points: kept[:]}
}

// FirstPart returns so many points' length of a route.
func FirstPart(route scene.Path, length, scale float64) scene.Path {
	// A last piece of under stub points could not carry an arrowhead, so the part ends before it.
	const stub = 4
	var part scene.Path
	part.MoveTo(route.Points[0])
	for _, op := range route.Ops[1:] {
		start, count := len(part.Points)-1, 2
		if op == scene.CurveOp {
			count = len(scene.Curve{})
		}
		piece := scene.Path{Ops: []scene.Op{scene.MoveOp, op}, Points: route.Points[start : start+count]}
		whole := piece.Length(scale)
		if length < whole {
			piece = CutPiece(piece, length/whole)
		}
		part.Append(scene.Path{Ops: piece.Ops[1:], Points: piece.Points[1:]})
		length -= whole
		if length < stub {
			break
		}
	}
	return part
}

// Alongside returns the stretch between two fractions of the length, moved so many points to the left.
func (t Track) Alongside(from, to, left, scale float64) scene.Path {
	const piecesOfCurve = 12
	pieces := 1
	if len(t.Points) > 2 {
		pieces = piecesOfCurve
	}
	points := make([]scene.Point, pieces+1)
	for k := range points {
		fraction := from + (to-from)*float64(k)/float64(pieces)
		points[k] = t.Along(fraction).Nudge(t.Heading(fraction, scale).Left().Mul(left))
	}
	return scene.Polyline(points...)
}
