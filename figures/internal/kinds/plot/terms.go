package plot

import (
	"math"
	"slices"

	"bookfig/figures/internal/kinds/internal/sampling"
	"bookfig/geometry"
)

// This file works out the terms of points and bars.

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
