package plot

import (
	"math"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/elementary"
	"bookfig/figures/internal/kinds/internal/sampling"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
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

// listTerms gives each curve its graph and each sequence its terms.
func (p *figure) listTerms() error {
	for _, s := range p.all() {
		from, to := p.domainOf(s.domain)
		if from > to || from == to && s.sort == curveSort {
			return s.domain.Pos.Errorf("this interval lies outside the x axis").Hintf("widen the plot's x, or move this one")
		}
		if s.sort == curveSort {
			s.graph = sampling.Graph{Function: s.formula.Function(), From: from, To: to}
			continue
		}
		if err := p.listTermsOf(s, from, to); err != nil {
			return err
		}
	}
	p.makeRoomForTerms()
	return nil
}

// makeRoomForTerms lengthens the x axis to hold whole bars, and stands the y axis clear of them and of a sequence's first dot.
func (p *figure) makeRoomForTerms() {
	p.spaceBars()
	widened := p.x
	if len(p.points.Value) > 0 && p.x.Low == 1 && p.x.High >= 2 && !p.x.Log {
		widened.Low = 0
	}
	for _, s := range p.bars.Value {
		for _, term := range s.terms {
			if left, right := s.sides(term.X); left > s.margin() || !p.x.Log {
				widened.Low = min(widened.Low, left-s.margin())
				widened.High = max(widened.High, right+s.margin())
			}
		}
	}
	p.upright = widened.Low
	if p.x.Low < 0 && p.x.High >= 0 {
		p.upright = 0
	}
	widened.Whole = len(p.all()) > len(p.curves.Value) && p.x.High-p.x.Low > 1 && p.termsAreWhole()
	p.x = widened
}

func (p *figure) termsAreWhole() bool {
	isBetween := func(term geometry.Vec) bool { return term.X != math.Round(term.X) }
	return !slices.ContainsFunc(p.all(), func(s *series) bool { return s.strips > 0 || slices.ContainsFunc(s.terms, isBetween) })
}

// placesOfTerms returns where a formula is worked out: once in each strip, or at the whole numbers.
func (s *series) placesOfTerms(from, to float64) ([]float64, error) {
	first := math.Ceil(from)
	count := math.Floor(to) - first + 1
	if s.strips > 0 {
		if s.domain.Given {
			from, to = s.domain.Value.low, s.domain.Value.high
		}
		count = float64(s.strips)
		s.pitch = (to - from) / count
		first = from + float64(s.pitch*s.lead())
	}
	if count > maxTerms {
		return nil, s.pos.Errorf("this has %s terms, and the limit is %d", spoken(count), maxTerms).
			Hintf("draw it as a curve, or shorten x")
	}
	places := make([]float64, int(count))
	for i := range places {
		places[i] = first + float64(s.pitch*float64(i))
	}
	if s.strips > 0 {
		// Rounding must not put the last beyond the end.
		places[s.strips-1] = min(places[s.strips-1], to)
	}
	return places, nil
}

func (p *figure) listTermsOf(s *series, from, to float64) error {
	if s.strips > 0 && s.formula == nil {
		return s.pos.Errorf("data cannot be cut into strips").Hintf("give y an expression, or remove strips")
	}
	first := math.Ceil(from)
	switch {
	case s.domain.Given:
		first = math.Ceil(s.domain.Value.low)
	case !p.xRange.Given:
		first = 1
	}
	for i, value := range s.values {
		s.terms = append(s.terms, geometry.Vec{X: first + float64(i), Y: value})
	}
	if s.formula != nil {
		places, err := s.placesOfTerms(from, to)
		if err != nil {
			return err
		}
		function := s.formula.Function()
		for _, x := range places {
			s.terms = append(s.terms, geometry.Vec{X: x, Y: function.At(x)})
		}
	}
	s.terms = slices.DeleteFunc(s.terms, func(term geometry.Vec) bool {
		left, right := s.sides(term.X)
		overhangs := s.formula != nil && s.strips == 0 && !s.domain.Given && !s.isCentred() && (left < from || right > to)
		plottable := math.Abs(term.Y) <= largest && (term.Y > 0 || !p.isLog("y"))
		return overhangs || !plottable || term.X < from || term.X > to
	})
	if len(s.terms) == 0 {
		return s.unseen()
	}
	return nil
}

func (s *series) unseen() error {
	return s.pos.Errorf("nothing of this lies within the axes").
		Hintf("check its domain against x, and its values against y; a logarithmic axis shows only positive ones")
}

func (p *figure) checkAreas() error {
	for _, a := range p.areas.Value {
		for _, curve := range []spec.Field[int]{a.under, a.over} {
			if curve.Value > len(p.curves.Value) {
				return curve.Pos.Errorf("there is no curve %d to bound this area", curve.Value).
					Hintf("the plot has %s", prose.Count(len(p.curves.Value), "curve"))
			}
		}
		if a.under.Value == a.over.Value {
			return a.over.Pos.Errorf("there is no area between a curve and itself").Hintf("give under and over different numbers")
		}
	}
	return nil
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

func (p *figure) checkTicks() error {
	if err := checkRuling(p.ticks.Value.x, p.x); err != nil {
		return err
	}
	return checkRuling(p.ticks.Value.y, p.y)
}

func checkRuling(chosen spec.Field[ruling], axis ticks.Axis) error {
	const mostBase = 1000
	for _, place := range chosen.Value.places {
		if !axis.Holds(place.Value.value) {
			return place.Pos.Errorf("the tick at %s is off its axis", diag.Quote(place.Value.text)).
				Hintf("the axis runs from %s to %s", spoken(axis.Low), spoken(axis.High))
		}
	}
	stride := chosen.Value.stride
	if stride == nil {
		return nil
	}
	size, _ := stride.Float64()
	axis.Notation = chosen.Value.notation
	switch {
	case axis.Log && (!stride.IsInt() || size < 2 || size > mostBase || axis.Notation == ticks.OfPi):
		return chosen.Pos.Errorf("the ticks of a logarithmic axis are the powers of a whole number").
			Hintf("give 2 or 10, or list the places")
	case !axis.Log && len(axis.Every(stride)) == 0:
		return chosen.Pos.Errorf("this gives no ticks, or more than the limit of %d", ticks.Most).
			Hintf("the axis runs from %s to %s", spoken(axis.Low), spoken(axis.High))
	}
	return nil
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

func (p *figure) checkAspect() error {
	ratio := p.heightOverWidth()
	switch {
	case !p.aspect.Value.equal:
	case p.x.Log != p.y.Log:
		return p.aspect.Pos.Errorf("a logarithmic axis and a plain one cannot have equal scales").Hintf("give aspect a number, such as 1")
	case ratio < leastAspect || ratio > mostAspect:
		return p.aspect.Pos.Errorf("at equal scales one axis would be over %d times as long as the other", mostAspect).
			Hintf("give y an interval of about the length of x")
	}
	return nil
}
