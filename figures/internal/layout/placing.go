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

// placeLabels gives each label the best of its places, the same on every sheet that has it, and its colour there.
func placeLabels(labels []recurrence) {
	placed := make([]bool, len(labels))
	for round := roundOfFixed; round <= roundOfRest; round++ {
		for i, r := range labels {
			if placed[i] || round < r[0].firstRound() {
				continue
			}
			if r[0].under.sheet.spent.interrupted() != nil {
				return
			}
			tried := len(r[0].Places)
			if round != roundOfRest {
				tried = 1
			}
			best, cost := r.cheapest(tried)
			if round == roundOfClear && cost > 0 {
				continue
			}
			placed[i] = true
			for _, l := range r {
				l.settleAt(l.Places[best])
			}
		}
	}
}

func (l appearance) settleAt(place scene.Place) {
	t := l.under.sheet.Theme
	l.stand(place, t)
	l.origin = l.origin.Nudge(l.Shift)
	l.adopt(l.under.survey(l.label), t)
	l.under.addLabel(l.label)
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

// cheapest tries a label at its first few places until one is good enough, and returns the best and its cost.
// A place costs what it does on the sheet where it is worst.
func (r recurrence) cheapest(places int) (best, least int) {
	least = math.MaxInt
	for k := range places {
		cost := 0
		for _, l := range r {
			l.stand(l.Places[k], l.under.sheet.Theme)
			cost = max(cost, l.under.survey(l.label).cost(l.label))
			if cost >= least {
				break
			}
		}
		if cost < least {
			best, least = k, cost
		}
		if least == 0 || least <= costOfPointer && r[0].Places[k].Pointer != nil {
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

// On a tint darker than darkestUnderBlack, in per cent, white type reads better than black.
const darkestUnderBlack = 55

func legibleOn(ground output.Colour) output.Colour {
	if theme.Lightness(ground) > darkestUnderBlack {
		return output.Tint(0)
	}
	return output.Tint(100)
}
