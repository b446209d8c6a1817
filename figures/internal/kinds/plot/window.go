package plot

import (
	"math"
	"slices"

	"bookfig/figures/internal/elementary"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/spec"
)

// fittedStrides is the most round strides along an axis that is fitted to what it shows.
const fittedStrides = 10

func (p *figure) isLog(letter string) bool { return p.log.Value == letter || p.log.Value == "both" }

func (p *figure) givenAxis(letter string, given spec.Field[interval]) (ticks.Axis, error) {
	axis := ticks.Axis{Low: given.Value.low, High: given.Value.high, Notation: given.Value.notation, Log: p.isLog(letter)}
	if axis.Log && axis.Low < 1/largest {
		return axis, given.Pos.Errorf("a logarithmic axis cannot reach down to %s", spoken(axis.Low)).
			Hintf("start %s at a positive number, such as 1 or 0.01", letter)
	}
	return axis, nil
}

// settleX takes the author's x, or else fits it to the data.
func (p *figure) settleX() (err error) {
	if p.xRange.Given {
		p.x, err = p.givenAxis("x", p.xRange)
		return err
	}
	var places []float64
	for _, s := range p.all() {
		switch {
		case s.domain.Given:
			places = append(places, s.domain.Value.low, s.domain.Value.high)
		case s.values != nil:
			places = append(places, 1, float64(len(s.values)))
		}
		for _, term := range s.terms {
			places = append(places, term.X)
		}
	}
	if p.isLog("x") {
		places = slices.DeleteFunc(places, func(x float64) bool { return x <= 0 })
	}
	if len(places) == 0 {
		return p.xRange.Pos.Errorf("a plot needs the interval of its x axis").Hintf("add it, like `x: 0..10` or `x: -pi..pi`")
	}
	low, high := slices.Min(places), slices.Max(places)
	p.x = fitted(low, high, p.isLog("x"))
	if len(p.bars.Value) > 0 && !isNarrow(low, high) {
		p.x.Low, p.x.High = low, high
	}
	return nil
}

// fitted returns an axis with round ends that holds two values, and 0 if that is near.
func fitted(low, high float64, log bool) ticks.Axis {
	switch {
	case log:
		low = max(low, 1/largest)
	case isNarrow(low, high) && math.Abs(low) < 1/largest:
		low, high = -1, 1
	case isNarrow(low, high):
		low, high = min(0, 2*low), max(0, 2*high)
	case low > 0 && low <= high/2:
		low = 0
	case high < 0 && high >= low/2:
		high = 0
	}
	return ticks.Axis{Low: low, High: high, Log: log}.Widened(fittedStrides)
}

// domainOf returns the part of the x axis that something keeps to.
func (p *figure) domainOf(own spec.Field[interval]) (from, to float64) {
	if !own.Given {
		return p.x.Low, p.x.High
	}
	return max(own.Value.low, p.x.Low), min(own.Value.high, p.x.High)
}

// reach is the least and greatest values of a series.
type reach struct{ low, high float64 }

func (p *figure) reachOf(s *series) (reach, error) {
	if s.sort == curveSort {
		low, high, ok := s.graph.Reach(p.x.Log, p.isLog("y"))
		if !ok || low > largest || high < -largest {
			return reach{}, s.unseen()
		}
		return reach{max(low, -largest), min(high, largest)}, nil
	}
	r := reach{s.terms[0].Y, s.terms[0].Y}
	for _, term := range s.terms {
		r = reach{min(r.low, term.Y), max(r.high, term.Y)}
	}
	return r, nil
}

// settleY takes the author's y, or else fits it to what is plotted.
func (p *figure) settleY() (err error) {
	if p.yRange.Given {
		p.y, err = p.givenAxis("y", p.yRange)
		return err
	}
	if len(p.all()) == 0 {
		return p.yRange.Pos.Errorf("there is nothing to plot").Hintf("add curves, points or bars; or give y, for empty axes")
	}
	reaches := make([]reach, len(p.all()))
	for i, s := range p.all() {
		reaches[i], err = p.reachOf(s)
		if err != nil {
			return err
		}
	}
	whole := reaches[0]
	for _, r := range p.reined(reaches) {
		whole = reach{min(whole.low, r.low), max(whole.high, r.high)}
	}
	switch grounded := len(p.bars.Value) > 0 || slices.ContainsFunc(p.areas.Value, (*area).isOnAxis); {
	case grounded && p.isLog("y"):
		whole.low /= 2
	case grounded:
		whole = reach{min(whole.low, 0), max(whole.high, 0)}
	}
	p.y = fitted(whole.low, whole.high, p.isLog("y"))
	return nil
}

func (a *area) isOnAxis() bool { return !a.over.Given }

// reined cuts short each curve that would flatten most of the others, as n! does n².
func (p *figure) reined(reaches []reach) []reach {
	// A curve is cut if it goes so many times as far as the middle one, and then keeps so many times as much.
	dwarfs := 16.0
	const kept = 1.5
	heights := slices.Clone(reaches)
	var sizes []float64
	for i, r := range reaches {
		if p.isLog("y") {
			heights[i] = reach{elementary.Ln(r.low), elementary.Ln(r.high)}
		}
		sizes = append(sizes, max(-heights[i].low, heights[i].high))
	}
	slices.Sort(sizes)
	middle := sizes[(len(sizes)-1)/2]
	if p.isLog("y") {
		// Heights count powers of ten here, so they differ less; and values near 1 are not small, though their logarithms are.
		dwarfs = 3.5
		middle = max(middle, 2*math.Ln10)
	}
	if middle == 0 {
		return reaches
	}
	top := float64(kept * middle)
	bottom := -top
	if p.isLog("y") {
		bottom, top = elementary.Exp(bottom), elementary.Exp(top)
	}
	for i := range p.curves.Value {
		if h := heights[i]; max(-h.low, h.high) > float64(dwarfs*middle) && h.low < middle && h.high > -middle {
			reaches[i] = reach{max(reaches[i].low, bottom), min(reaches[i].high, top)}
		}
	}
	return reaches
}

// heightOverWidth returns the shape of the axes that the author asks for, or 0.
func (p *figure) heightOverWidth() float64 {
	if p.aspect.Value.equal {
		return lengthOf(p.y) / lengthOf(p.x)
	}
	return p.aspect.Value.ratio
}

func lengthOf(axis ticks.Axis) float64 {
	if axis.Log {
		return elementary.Ln(axis.High / axis.Low)
	}
	return axis.High - axis.Low
}
