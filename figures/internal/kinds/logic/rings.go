package logic

import (
	"math/bits"
	"slices"

	"bookfig/figures/internal/kinds/logic/internal/cover"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Lengths in cells.
const (
	outermostInset = 0.1
	innermostInset = 0.32
	insetStride    = 0.09
	ringRadius     = 0.24
	// overhang is how far the open end of a ring that wraps reaches past the map.
	overhang = 0.16
)

// ringRoles differ in grey too.
var ringRoles = [...]scene.Role{"ring-1", "ring-2", "ring-3", "ring-4", "ring-5"}

// axis is the rows or the columns of a map: some bits of a minterm, in the order of a Gray code.
type axis struct{ variables, shift int }

func (a axis) length() int { return 1 << a.variables }

// code returns the bits that a place along the axis stands for, where they lie in a minterm.
func (a axis) code(place int) int { return (place ^ place>>1) << a.shift }

// span is the places along an axis that a ring holds, a bit each.
type span uint

func (a axis) spanOf(p cover.Product) (s span) {
	own := (a.length() - 1) << a.shift
	for place := range a.length() {
		if (a.code(place)^p.Bits)&p.Mask&own == 0 {
			s |= 1 << place
		}
	}
	return s
}

// sharesAnEnd reports whether two spans begin or end at the same line of the map.
func (a axis) sharesAnEnd(s, t span) bool {
	for _, mine := range a.stretches(s, 0) {
		for _, theirs := range a.stretches(t, 0) {
			if mine.from == theirs.from && !mine.openFrom || mine.to == theirs.to && !mine.openTo {
				return true
			}
		}
	}
	return false
}

// stretch is where a piece of a ring lies along an axis. An open end goes on at the far side of the map.
type stretch struct {
	from, to         float64
	openFrom, openTo bool
}

func (a axis) stretches(s span, inset float64) []stretch {
	first, end := bits.TrailingZeros(uint(s)), bits.Len(uint(s))
	if end-first == bits.OnesCount(uint(s)) {
		return []stretch{{from: float64(first) + inset, to: float64(end) - inset}}
	}
	// Only the first and last of four places are neighbours round the back.
	return []stretch{
		{from: -overhang, to: 1 - inset, openFrom: true},
		{from: float64(end-1) + inset, to: float64(end) + overhang, openTo: true},
	}
}

// The axes of a map, as indices.
const (
	down = iota
	across
)

// ring goes round the cells of a product.
type ring struct {
	spans [2]span
	// levels say how far inside its cells it runs on each axis, so that no two rings share a side.
	levels [2]int
	insets [2]float64
	role   scene.Role
}

func (r ring) overlaps(other ring) bool {
	return r.spans[down]&other.spans[down] != 0 && r.spans[across]&other.spans[across] != 0
}

// ringsOf takes the products from the largest, which then run outermost.
func ringsOf(sum []cover.Product, axes [2]axis) []ring {
	rings := make([]ring, len(sum))
	deepest := 1
	for i, p := range sum {
		r := &rings[i]
		r.spans = [2]span{axes[down].spanOf(p), axes[across].spanOf(p)}
		r.role = r.freshRole(rings[:i])
		for way, a := range axes {
			clashes := func(other ring) bool {
				return other.levels[way] == r.levels[way] && r.overlaps(other) && a.sharesAnEnd(r.spans[way], other.spans[way])
			}
			for slices.ContainsFunc(rings[:i], clashes) {
				r.levels[way]++
			}
			deepest = max(deepest, r.levels[way])
		}
	}
	stride := min(insetStride, (innermostInset-outermostInset)/float64(deepest))
	for i, r := range rings {
		for way, level := range r.levels {
			rings[i].insets[way] = outermostInset + float64(stride*float64(level))
		}
	}
	return rings
}

// wraps reports whether the ring is in pieces, which only its line shows to be one.
func (r ring) wraps() bool {
	const ends span = 0b1001
	return r.spans[down] == ends || r.spans[across] == ends
}

// freshRole returns the line that is least like those of the rings that this one could be confused with.
func (r ring) freshRole(earlier []ring) scene.Role {
	const confusing = 10
	var uses [len(ringRoles)]int
	for _, other := range earlier {
		at := slices.Index(ringRoles[:], other.role)
		uses[at]++
		if r.overlaps(other) || r.wraps() && other.wraps() {
			uses[at] += confusing
		}
	}
	return ringRoles[slices.Index(uses[:], slices.Min(uses[:]))]
}

// pieces returns the ring's one, two or four pieces, on a map whose top left corner is the origin.
func (r ring) pieces(axes [2]axis) (pieces []scene.Path) {
	for _, y := range axes[down].stretches(r.spans[down], r.insets[down]) {
		for _, x := range axes[across].stretches(r.spans[across], r.insets[across]) {
			box := scene.Box{Min: geometry.Vec{X: x.from, Y: -y.to}, Max: geometry.Vec{X: x.to, Y: -y.from}}
			pieces = append(pieces, openBox(box, [sides]bool{x.openTo, y.openFrom, x.openFrom, y.openTo}))
		}
	}
	return pieces
}

const (
	sides      = 4
	rightAngle = 90
)

// openBox returns a rounded box without some of its sides, which are counted anticlockwise from the right.
func openBox(box scene.Box, open [sides]bool) (path scene.Path) {
	size := box.Size()
	radius := min(ringRadius, size.X/2, size.Y/2)
	start := slices.Index(open[:], true)
	if start < 0 {
		return scene.RoundedRectangle(scene.Point{Steps: box.Min}, scene.Point{Steps: box.Max}, scene.Radius{Steps: radius})
	}
	// corner returns the one that follows a side, moved inwards.
	corner := func(side int, inwards float64) scene.Point {
		left, right, bottom, top := box.Min.X+inwards, box.Max.X-inwards, box.Min.Y+inwards, box.Max.Y-inwards
		return [sides]scene.Point{scene.At(right, top), scene.At(left, top), scene.At(left, bottom), scene.At(right, bottom)}[side%sides]
	}
	for open[(start+1)%sides] {
		start++
	}
	path.MoveTo(corner(start, 0))
	side := start + 1
	for ; !open[(side+1)%sides]; side++ {
		path.ArcTo(corner(side, radius), scene.Radius{Steps: radius}, float64(side*rightAngle), float64((side+1)*rightAngle))
	}
	path.LineTo(corner(side, 0))
	return path
}
