package scene

import (
	"math"

	"bookfig/figures/internal/diag"
	"bookfig/geometry"
)

// Label is text, with TeX maths between dollars. Layout turns it white on black,
// and clears a patch behind it on a fill that would make it hard to read.
type Label struct {
	// Part is the name of the anchor that edits this label, or empty.
	Part string
	// Owner, if not empty, names a larger part that takes this label with it when hidden.
	Owner string
	Role  Role
	// Text has a place in the spec if the author wrote it.
	Text diag.Text
	// Places are where it may stand, best first. Layout takes the first that is
	// clear of lines and other labels, or else the one that is most nearly so.
	Places []Place
	// Wrap breaks it into lines, set flush left, that fit Room.Width.
	Wrap bool
	// OnLine says that it is meant to stand on a line, which is cleared behind it.
	OnLine bool
	// InStep says that it is one of a series, and does not step aside for a mere grid line.
	InStep bool
}

// Place is a spot for a label.
type Place struct {
	At Point
	// Side is the direction in which the label stands off At; zero centres it there.
	Side geometry.Vec
	// Gap is the distance in points to keep from At, besides the usual small space.
	Gap float64
	// Baseline puts the first baseline through At, with no space added: Side.X of
	// 1 starts the text there, -1 ends it there and 0 centres it.
	Baseline bool
	// Pointer, if set, is joined to the label by a thin line.
	Pointer *Point
	// LastResort says that the label would be harder to understand here than on a patch cleared at another place.
	LastResort bool
}

// The four sides.
var (
	Above = geometry.Vec{Y: 1}
	Below = geometry.Vec{Y: -1}
	Left  = geometry.Vec{X: -1}
	Right = geometry.Vec{X: 1}
)

// Reach returns the way, in points, from At to the middle of a label of some size that is not set by its baseline.
func (p Place) Reach(size geometry.Vec) geometry.Vec {
	// The usual space is labelGap points. A box's corner is mostly white, so on a diagonal it closes by up to half of cornerWhite.
	const labelGap, cornerWhite = 2.4, 1.6
	side := p.Side.Unit()
	if side == (geometry.Vec{}) {
		return side
	}
	// The box hangs from the corner or edge that faces the point, and then backs off until all of it is clear.
	half := size.Mul(0.5)
	hang := func(along float64) float64 { return min(max(along*math.Sqrt2, -1), 1) }
	centre := geometry.Vec{X: float64(half.X * hang(side.X)), Y: float64(half.Y * hang(side.Y))}
	depth := half.Dot(geometry.Vec{X: math.Abs(side.X), Y: math.Abs(side.Y)})
	gap := labelGap - float64(cornerWhite*math.Abs(side.X*side.Y))
	return centre.Add(side.Mul(p.Gap + gap + depth - centre.Dot(side)))
}

// Box returns the box, in points, of a text of some size that stands here.
func (p Place) Box(size geometry.Vec, scale float64) Box {
	return BoxAround(p.At.Scaled(scale).Add(p.Reach(size)), size.Mul(0.5))
}

// Around returns places on all sides of a disc, starting at the preferred side
// and working round both ways. The radius is in points.
func Around(centre Point, radius float64, preferred geometry.Vec) []Place {
	if preferred == (geometry.Vec{}) {
		preferred = Above
	}
	ahead := preferred.Unit()
	places := make([]Place, len(turnsAround))
	for i, turn := range turnsAround {
		places[i] = Place{At: centre, Side: ahead.Mul(turn.X).Add(ahead.Left().Mul(turn.Y)), Gap: radius}
	}
	return places
}

// turnsAround has the cosine and sine of each turn that Around takes from the side preferred.
var turnsAround = directions(0, -45, 45, -90, 90, -135, 135, 180, -22.5, 22.5, -67.5, 67.5, -112.5, 112.5, -157.5, 157.5)

func directions(degrees ...float64) []geometry.Vec {
	all := make([]geometry.Vec, len(degrees))
	for i, angle := range degrees {
		all[i] = geometry.Direction(angle)
	}
	return all
}
