package layout

import (
	"math"

	"bookfig/figures/internal/theme"
	"bookfig/output"
)

// What makes a place worse. A place later in the list wins only by being clearer.
const (
	costOfLabel   = 400
	costOfLine    = 100
	costOfPointer = 12
	costOfPlate   = 8
)

// placeLabels gives each label the best of its places, and its colour there.
func (s *sheet) placeLabels(under *underside) {
	// Labels with no choice go first, then those whose first choice is clear, so that the rest work round them.
	placed := make([]bool, len(s.labels))
	for round := range 3 {
		for i := range s.labels {
			l := &s.labels[i]
			if placed[i] || round == 0 && len(l.Places) > 1 || round < 2 && l.Places[0].Pointer != nil {
				continue
			}
			if s.spent.interrupted() != nil {
				return
			}
			best, least := l.Places[0], math.MaxInt
			for _, place := range l.Places {
				l.stand(place, s.Theme)
				if cost := under.survey(l).cost(l); cost < least {
					best, least = place, cost
				}
				if round < 2 || least == 0 || least <= costOfPointer && place.Pointer != nil {
					break
				}
			}
			placed[i] = round != 1 || least == 0
			if placed[i] {
				l.stand(best, s.Theme)
				l.origin = l.origin.Nudge(l.Shift)
				l.adopt(under.survey(l), s.Theme)
				under.addLabel(l)
			}
		}
	}
}

func (f finding) cost(l *label) int {
	cost := 0
	if f.crosses {
		cost += costOfLine
	}
	if !l.OnLine {
		cost += min(f.lines, mostLines) * costOfLine
	} else if f.lines > 1 {
		cost += costOfLine
	}
	if f.other != nil {
		cost += costOfLabel
	}
	if f.mixed || f.lightLines > 0 && !l.InStep {
		cost += costOfPlate
	}
	if l.place.Pointer != nil {
		cost += costOfPointer
	}
	return cost
}

// adopt colours the label for where it stands, and notes a clash.
func (l *label) adopt(f finding, t *theme.Theme) {
	l.paint = t.Ink
	l.plate = nil
	l.clash = nil
	if l.Frame != nil && len(l.Frame.Fills) > 0 {
		// A filled frame is its own ground, and is meant to cover what it stands on.
		f = finding{ground: l.Frame.Fills[0], other: f.other}
	}
	if f.ground.Paint != nil && !f.mixed {
		l.paint = output.Paint{Light: legibleOn(f.ground.Paint.Light), Dark: legibleOn(f.ground.Paint.Dark)}
	}
	if f.mixed || f.lightLines > 0 || l.OnLine {
		l.plate = &t.Paper
		if f.ground.Paint != nil && !f.mixed && !f.patchy {
			l.plate = f.ground.Paint
		}
	}
	if l.style.Text != nil {
		l.paint = *l.style.Text
	}
	if f.other != nil || f.lines > 0 && !l.OnLine {
		l.clash = (&Clash{Label: l.Text, Part: l.Part})
		if f.other != nil {
			l.clash.Other = f.other.Text.Value
		}
	}
}

func legibleOn(ground output.Colour) output.Colour {
	if theme.Lightness(ground) > 55 {
		return output.Tint(0)
	}
	return output.Tint(100)
}
