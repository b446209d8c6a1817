package layout

import (
	"cmp"
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/output"
)

// What makes a place worse. A place later in the list wins only by being clearer.
const (
	costOfLabel   = 400
	costOfLine    = 100
	costOfResort  = 20
	costOfPointer = 12
	costOfPlate   = 8
	costOfCramp   = 10
)

// Labels choose in three rounds, so that those with most choice work round the others.
const (
	// roundOfFixed places the labels that have one place only.
	roundOfFixed = iota
	// roundOfClear places those whose first choice is clear.
	roundOfClear
	roundOfRest
)

// placeLabels gives each label the best of its places, and its colour there.
func (s *sheet) placeLabels(under *underside) {
	placed := make([]bool, len(s.labels))
	for round := roundOfFixed; round <= roundOfRest; round++ {
		for i := range s.labels {
			l := &s.labels[i]
			if placed[i] || round < l.firstRound() {
				continue
			}
			if s.spent.interrupted() != nil {
				return
			}
			tried := l.Places
			if round != roundOfRest {
				tried = l.Places[:1]
			}
			best, cost := under.cheapest(l, tried)
			if round == roundOfClear && cost > 0 {
				continue
			}
			placed[i] = true
			l.stand(best, s.Theme)
			l.origin = l.origin.Nudge(l.Shift)
			l.adopt(under.survey(l), s.Theme)
			under.addLabel(l)
		}
	}
}

func (l *label) firstRound() int {
	switch {
	case l.Places[0].Pointer != nil:
		return roundOfRest
	case len(l.Places) > 1:
		return roundOfClear
	}
	return roundOfFixed
}

// cheapest tries a label at each place until one is good enough, and returns the best and its cost.
func (u *underside) cheapest(l *label, places []scene.Place) (best scene.Place, least int) {
	least = math.MaxInt
	for _, place := range places {
		l.stand(place, u.sheet.Theme)
		if cost := u.survey(l).cost(l); cost < least {
			best = place
			least = cost
		}
		if least == 0 || least <= costOfPointer && place.Pointer != nil {
			break
		}
	}
	return best, least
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
	if f.cramped {
		cost += costOfCramp
	}
	if f.mixed || f.lightLines > 0 && !l.InStep {
		cost += costOfPlate
	}
	if l.place.LastResort {
		cost += costOfResort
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
	l.ground = cmp.Or(l.plate, f.ground.Paint, &t.Paper)
	if l.style.Text != nil {
		l.paint = *l.style.Text
	}
	if f.other != nil || f.lines > 0 && !l.OnLine {
		l.clash = &Clash{Label: l.Text, Part: l.Part}
		if f.other != nil {
			l.clash.Other = f.other.Text.Value
		}
	}
}

func legibleOn(ground output.Colour) output.Colour {
	// On a tint darker than this, in per cent, white type reads better than black.
	const darkestUnderBlack = 55
	if theme.Lightness(ground) > darkestUnderBlack {
		return output.Tint(0)
	}
	return output.Tint(100)
}
