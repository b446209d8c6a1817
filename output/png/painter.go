package png

import (
	"math"

	"github.com/srwiley/rasterx"
	"golang.org/x/image/math/fixed"

	"bookfig/output"
	"bookfig/output/internal/shape"
)

const (
	// flatness is how far, in pixels, a chord may stray from its curve.
	flatness = 0.03
	// rasterx works in whole units of 32 bits and multiplies a pen's radius by itself.
	// So each path gets units of its own, fine enough for hairlines but within these bounds.
	penRadiusUnits = 2048
	pixelUnits     = 1024
	reachUnits     = 1 << 29
)

// painter has rasterx turn paths into edges. Curves and round ends reach it as
// chords, because its own arithmetic for them differs between processors.
type painter struct {
	scanner        *scanner
	filler         *rasterx.Filler
	dasher         *rasterx.Dasher
	pixelsPerPoint float64
}

func newPainter(img *canvas, pixelsPerPoint float64) *painter {
	s := newScanner(img)
	return &painter{s, rasterx.NewFiller(img.width, img.height, s), rasterx.NewDasher(img.width, img.height, s), pixelsPerPoint}
}

func (p *painter) fill(path *output.Path, colour output.Colour) {
	p.trace(p.filler, path, p.setUnits(path, pixelUnits*p.pixelsPerPoint))
	p.scanner.paint(colour, path.EvenOdd)
}

func (p *painter) stroke(path *output.Path, pen *output.Stroke, colour output.Colour) {
	units := p.setUnits(path, 2*penRadiusUnits/pen.Width)
	var dashes []float64
	period := 0.0
	for _, length := range shape.Dash(pen) {
		dashes = append(dashes, min(math.Round(length*units), 2*reachUnits)/64)
		period += length
	}
	if period*p.pixelsPerPoint < flatness {
		dashes = nil
	}
	round := roundGap(pen.Width / 2 * p.pixelsPerPoint)
	lineCap := [...]rasterx.CapFunc{
		output.ButtCap:   rasterx.ButtCap,
		output.RoundCap:  func(to rasterx.Adder, at, normal fixed.Point26_6) { rasterx.GapToCap(to, at, normal, round) },
		output.SquareCap: rasterx.SquareCap,
	}[pen.Cap]
	gap := mitreGap
	if pen.Join == output.RoundJoin {
		gap = round
	}
	width := fixed.Int26_6(math.Round(pen.Width * units))
	p.dasher.SetStroke(width, fixed.I(output.MitreLimit), lineCap, lineCap, gap, rasterx.Bevel, dashes, 0)
	p.trace(p.dasher, path, units)
	p.scanner.paint(colour, false)
}

// setUnits returns the units to a point for a path: as many as wanted, if its coordinates then fit.
func (p *painter) setUnits(path *output.Path, wanted float64) float64 {
	var farthest int64
	for _, c := range path.Coords {
		farthest = max(farthest, int64(c), -int64(c))
	}
	reach := max(math.Abs(path.X), math.Abs(path.Y), 1) + float64(float64(farthest)*path.Scale)
	units := min(wanted, reachUnits/reach)
	p.scanner.pixelsPerUnit = p.pixelsPerPoint / units
	return units
}

type point struct{ x, y float64 }

func (a point) towards(b point, t float64) point {
	return point{a.x + float64(t*(b.x-a.x)), a.y + float64(t*(b.y-a.y))}
}

func (p *painter) trace(to rasterx.Adder, path *output.Path, units float64) {
	snap := func(at point) fixed.Point26_6 {
		return fixed.Point26_6{X: fixed.Int26_6(math.Round(at.x * units)), Y: fixed.Int26_6(math.Round(at.y * units))}
	}
	var at, start point
	open, drawn := false, false
	lineTo := func(next point) {
		if !open {
			to.Start(snap(at))
			open = true
			drawn = false
		}
		// A step of no length has no direction to join by, but alone it is a dot.
		if !drawn || snap(next) != snap(at) {
			to.Line(snap(next))
		}
		at = next
		drawn = true
	}
	stop := func(closed bool) {
		if open {
			to.Stop(closed)
		}
		open = false
	}
	rest := path.Coords
	for _, op := range path.Ops {
		controls := [4]point{at}
		n := op.Points()
		for i := range n {
			x := float64(path.Scale * float64(rest[2*i]))
			y := float64(path.Scale * float64(rest[2*i+1]))
			controls[i+1] = point{path.X + x, path.Y + y}
		}
		rest = rest[2*n:]
		switch op {
		case output.Move:
			stop(false)
			at = controls[1]
			start = at
		case output.Line:
			lineTo(controls[1])
		case output.Close:
			stop(true)
			at = start
		default:
			chords := p.chords(controls[:n+1])
			for i := 1; i <= chords; i++ {
				lineTo(bezier(controls, n, float64(i)/float64(chords)))
			}
		}
	}
	stop(false)
}

// chords returns how many equal steps keep a curve within flatness, by Wang's formula.
func (p *painter) chords(c []point) int {
	// The formula's factor is n(n − 1)/8 for a curve of degree n, and these are cubic at most.
	const factor, mostChords = 0.75, 4096
	bend := 0.0
	for i := range len(c) - 2 {
		across := math.Abs(c[i].x - c[i+1].x + c[i+2].x - c[i+1].x)
		down := math.Abs(c[i].y - c[i+1].y + c[i+2].y - c[i+1].y)
		bend = max(bend, across+down)
	}
	needed := math.Ceil(math.Sqrt(factor * bend * p.pixelsPerPoint / flatness))
	return int(max(1, min(mostChords, needed)))
}

func bezier(c [4]point, degree int, t float64) point {
	for ; degree > 0; degree-- {
		for i := range degree {
			c[i] = c[i].towards(c[i+1], t)
		}
	}
	return c[0]
}
