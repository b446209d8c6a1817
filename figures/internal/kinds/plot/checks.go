package plot

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

// This file refuses areas, ticks and shapes that the axes cannot have.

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
