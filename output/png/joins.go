package png

import (
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"bookfig/output"
)

// mitreGap fills the outside of a corner. rasterx's own mitre overflows on long lines.
func mitreGap(to rasterx.Adder, centre, from, until fixed.Point26_6) {
	sum := from.Add(until)
	diameterSquared := 2 * int64(rasterx.DotProd(from, from)+rasterx.DotProd(until, until))
	if sumSquared := int64(rasterx.DotProd(sum, sum)); diameterSquared < output.MitreLimit*output.MitreLimit*sumSquared {
		stretch := func(v fixed.Int26_6) fixed.Int26_6 {
			return fixed.Int26_6(int64(v) * diameterSquared / (2 * sumSquared))
		}
		to.Line(centre.Add(fixed.Point26_6{X: stretch(sum.X), Y: stretch(sum.Y)}))
	}
	to.Line(centre.Add(until))
}

// roundGap returns a function that draws a clockwise arc of up to half a turn, by halving it.
func roundGap(radiusInPixels float64) rasterx.GapFunc {
	// A quarter circle strays this share of its radius from its chord, and each halving quarters that.
	const firstStray, mostHalvings = 0.3, 7
	halvings := 1
	for stray := firstStray * radiusInPixels; stray > flatness && halvings < mostHalvings; stray /= 4 {
		halvings++
	}
	var arc func(to rasterx.Adder, centre, from, until fixed.Point26_6, halvings int)
	arc = func(to rasterx.Adder, centre, from, until fixed.Point26_6, halvings int) {
		if halvings == 0 {
			to.Line(centre.Add(until))
			return
		}
		// The sum points to the middle of a short arc, and the chord's normal to that of a long one.
		middle := from.Add(until).Add(fixed.Point26_6{X: until.Y - from.Y, Y: from.X - until.X})
		shrink := math.Sqrt(float64(rasterx.DotProd(from, from)) / float64(max(1, rasterx.DotProd(middle, middle))))
		middle.X = fixed.Int26_6(math.Round(float64(middle.X) * shrink))
		middle.Y = fixed.Int26_6(math.Round(float64(middle.Y) * shrink))
		arc(to, centre, from, middle, halvings-1)
		arc(to, centre, middle, until, halvings-1)
	}
	return func(to rasterx.Adder, centre, from, until fixed.Point26_6) { arc(to, centre, from, until, halvings) }
}
