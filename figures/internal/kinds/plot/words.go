package plot

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"bookfig/figures/internal/kinds/internal/ticks"
	"bookfig/internal/prose"
)

// spoken writes a number to a few digits.
func spoken(value float64) string {
	const digits = 6
	if value == 0 {
		return "0"
	}
	return strings.Replace(strconv.FormatFloat(value, 'g', digits, 64), "e+", "e", 1)
}

func spokenAxis(name string, axis ticks.Axis) string {
	end := spoken
	if axis.Notation == ticks.OfPi {
		end = func(value float64) string {
			switch times := spoken(value / math.Pi); times {
			case "0":
				return times
			case "1", "-1":
				return strings.TrimSuffix(times, "1") + "pi"
			default:
				return times + " pi"
			}
		}
	}
	words := fmt.Sprintf("the %s axis runs from %s to %s", name, end(axis.Low), end(axis.High))
	if axis.Log {
		words += " on a logarithmic scale"
	}
	return words
}

func (p *figure) spokenAxes() string {
	return "T" + spokenAxis("horizontal", p.x)[1:] + ", and " + spokenAxis("vertical", p.y) + "."
}

func (p *figure) altOfAxes() string { return "A pair of empty axes. " + p.spokenAxes() }

func (s *series) spoken() string {
	if s.sort == curveSort {
		return "the curve of " + s.formula.Spoken()
	}
	words := prose.Count(len(s.terms), strings.TrimSuffix(string(s.sort), "s"))
	if s.formula != nil {
		words += " of " + s.formula.Spoken()
	}
	return words
}

// words describes the first few series: in the alt text if they are brief, and otherwise in the description.
func (p *figure) words(count int) (alt, description string) {
	const mostWords = 90
	if count == 0 {
		return p.altOfAxes(), ""
	}
	var names, details []string
	for _, s := range p.all()[:count] {
		names = append(names, s.spoken())
		if s.sort != curveSort && s.formula == nil {
			details = append(details, s.spokenData())
		}
	}
	sentences := []string{"A plot of " + prose.List(names, "and") + ".", p.spokenAxes()}
	for _, a := range p.areas.Value {
		if max(a.under.Value, a.over.Value) <= count {
			sentences = append(sentences, p.spokenArea(a))
		}
	}
	alt = strings.Join(sentences, " ")
	if len(strings.Fields(alt)) <= mostWords {
		return alt, strings.Join(details, " ")
	}
	return "A plot of " + prose.Count(count, "function") + ". " + p.spokenAxes(), strings.Join(append(sentences, details...), " ")
}

func (s *series) spokenData() string {
	const mostListed = 30
	var pairs []string
	for _, term := range s.terms[:min(len(s.terms), mostListed)] {
		pairs = append(pairs, spoken(term.Y)+" at "+spoken(term.X))
	}
	if len(s.terms) > mostListed {
		pairs = append(pairs, strconv.Itoa(len(s.terms)-mostListed)+" more")
	}
	return "The " + string(s.sort) + " show " + prose.List(pairs, "and") + "."
}

func (p *figure) spokenArea(a *area) string {
	other := "the horizontal axis"
	if !a.isOnAxis() {
		other = p.curves.Value[a.over.Value-1].spoken()
	}
	from, to := p.domainOf(a.domain)
	return fmt.Sprintf("The area between %s and %s is shaded, from %s to %s.",
		p.curves.Value[a.under.Value-1].spoken(), other, spoken(from), spoken(to))
}
