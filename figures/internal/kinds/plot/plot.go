// Package plot is the kind `plot`: functions, sequences and areas on a pair of axes.
//
// This file declares the keys; keys.go and series.go read them; window.go and terms.go fit the axes to what is plotted;
// follow.go finds where that lies; views.go draws each view, from axes.go, numbers.go, shapes.go and names.go, on a sheet.go.
package plot

import (
	"slices"
	"sync"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/spec"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "plot",
	Summary: "Functions, sequences and areas on a pair of axes.",
	New:     func() kind.Definition { return new(figure) },
}

// Limits on a plot.
const (
	maxCurves    = 12
	maxSequences = 4
	maxAreas     = 12
	maxTerms     = 2000
)

// figure is a pair of axes, and what is plotted on them.
type figure struct {
	declared             *kind.Figure
	xRange, yRange       spec.Field[interval]
	log                  spec.Field[string]
	curves, points, bars spec.Field[[]*series]
	areas                spec.Field[[]*area]
	ticks                spec.Field[ofAxes[ruling]]
	letters              spec.Field[ofAxes[label]]
	grid                 spec.Field[bool]
	aspect               spec.Field[aspect]

	// These are set by validation. The y axis stands at x = upright.
	x, y    ticks.Axis
	upright float64
	// traced follows the curves and areas, once.
	traced func() error
}

// Declare reads the keys, and names the views, facts and anchors.
func (p *figure) Declare(f *kind.Figure) {
	p.declared = f
	p.xRange = spec.Key(f.Keys, "x", intervalType, "", "The interval of the horizontal axis. Only data can do without it.")
	p.yRange = spec.Key(f.Keys, "y", intervalType, "", "The interval of the vertical axis; without it, one that fits.")
	p.log = spec.Key(f.Keys, "log", spec.OneOf("axis", "none", "x", "y", "both"), "none", "Which axes are logarithmic.")
	p.curves = spec.Key(f.Keys, "curves", seriesType(curveSort), "",
		"Functions of one variable. Each is named by its formula, unless it has a label; its own x limits its domain.")
	p.points = spec.Key(f.Keys, "points", seriesType(pointsSort), "",
		"Dots: an expression at the whole numbers, a list of values for those numbers, or a list of [x, y].")
	p.bars = spec.Key(f.Keys, "bars", seriesType(barsSort), "",
		"Bars, given as points are. With span: after, that of n runs from n to n + 1; with span: before, from n − 1 to n. "+
			"With strips, that many bars divide x equally, as in a Riemann sum.")
	p.areas = spec.Key(f.Keys, "area", areasType, "",
		"Shades from a curve to the x axis, between two x. under is the curve's number, 1 unless given; over names a curve to stop at.")
	p.ticks = spec.Key(f.Keys, "ticks", ofAxesType(rulingType), "",
		"For each axis, the distance between ticks (2, 1/4, pi/2; on a logarithmic axis, the base), a list of places, or none.")
	p.letters = spec.Key(f.Keys, "labels", ofAxesType(labelType), "", "What stands at the tip of each axis, or none.")
	p.grid = spec.Key(f.Keys, "grid", spec.Bool(), "false", "Rules a light line through each numbered tick.")
	p.aspect = spec.Key(f.Keys, "aspect", aspectType, "", "The height of the axes over their width, or equal for one scale on both.")
	p.traced = sync.OnceValue(p.trace)

	f.AddView("problem", "The axes alone.", p.drawProblem)
	f.AddView("solution", "The axes, with all that is plotted.", p.drawSolution)
	f.AddSteps("a curve, with its areas; then each set of points, and of bars", p.process, "solution")

	f.AddKnownFact("curves", "How many curves there are.", kind.Int(len(p.curves.Value)))

	f.AddAnchor("curve N", "A curve, whose label is its name; curve N at X is its point at a constant, such as 2 or pi/4.")
	f.AddAnchor("crossing A B", "Where two curves first meet; crossing A B 2 is their second meeting from the left.")
	f.AddAnchor("points N", "A set of points; points N at X is one of them.")
	f.AddAnchor("bars N", "A set of bars; bars N at X is the middle of the top of one.")
	f.AddAnchor("area N", "A shaded area.")
	f.AddAnchor("axis LETTER", "The x or y axis, whose label stands at its tip.")
	f.AddAnchor("tick LETTER VALUE", "The tick of an axis at a constant, such as 2 or pi/2. Its label is its number.")
}

// Validate settles the axes, and hands the author's styles to the figure.
func (p *figure) Validate() error {
	for _, settle := range []func() error{p.settleX, p.listTerms, p.checkAreas, p.settleY, p.checkTicks, p.checkAspect} {
		if err := settle(); err != nil {
			return err
		}
	}
	for _, s := range p.all() {
		p.declared.Restyle(s.part, s.style)
	}
	for _, a := range p.areas.Value {
		p.declared.Restyle(a.part, a.style)
	}
	// Following a curve takes about as long as so many cells of a board.
	const bulkOfSeries = 2000
	p.declared.Bulk = bulkOfSeries * (len(p.all()) + len(p.areas.Value))
	return nil
}

// all lists what is plotted, in the order of the steps.
func (p *figure) all() []*series { return slices.Concat(p.curves.Value, p.points.Value, p.bars.Value) }
