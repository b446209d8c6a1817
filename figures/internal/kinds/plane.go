package kinds

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/solvers/arrangement"
)

// plane is a sheet cut by straight lines, and coloured so that neighbours differ.
type plane struct {
	figure               *Figure
	sheet                spec.Field[arrangement.Sheet]
	lines                spec.Field[planeLines]
	regions, split, step spec.Field[int]
	keep                 spec.Field[geometry.Point]

	placed func() ([][2]geometry.Point, error)
	// whole has every line; before and after stop just short of line step, and at it.
	whole, before, after func() (*arrangement.Arrangement, error)
}

func (p *plane) declare(f *Figure) {
	p.figure = f
	p.sheet = spec.Key(f.keys, "sheet", planeSheetType(), "[12, 8]", "The sheet's size; its origin is at the bottom left.")
	p.lines = spec.Key(f.keys, "lines", planeLinesType(), spec.Required,
		"The lines, each an equation such as x + 2y = 7 or two points; or a count, and they are placed so that the smallest region is large.")
	p.regions = spec.Key(f.keys, "regions", spec.Int(1, 1+maxPlacedLines*(maxPlacedLines+1)/2), "",
		"With a count n: how many regions the lines must make, from n + 1 to 1 + n(n + 1)/2. Without it, up to 6 lines all cross one another; of more lines, 15 pairs cross and half of the rest.")
	p.split = spec.Key(f.keys, "split", spec.Int(1, maxPlacedLines), "", "With a count: how many regions line step must divide.")
	p.step = spec.Key(f.keys, "step", spec.Int(1, maxGivenLines), "", "The line that the induction step adds; by default the last.")
	p.keep = spec.Key(f.keys, "keep", planePointType(), "",
		"A point whose region stays white: each line inverts its other side. By default just inside the bottom edge, at the origin.")

	p.placed = sync.OnceValues(p.place)
	p.whole = sync.OnceValues(func() (*arrangement.Arrangement, error) { return p.solve(p.lines.Value.count) })
	p.before = sync.OnceValues(func() (*arrangement.Arrangement, error) { return p.solve(p.stepLine() - 1) })
	p.after = sync.OnceValues(func() (*arrangement.Arrangement, error) {
		if p.stepLine() == p.lines.Value.count {
			return p.whole()
		}
		return p.solve(p.stepLine())
	})

	f.view("problem", "The lines alone.", p.drawProblem)
	f.view("solution", "The regions in black and white, so that neighbours differ.", p.drawSolution)
	f.view("step", "The colouring before line step, with that line dashed. Later lines are not yet there.", p.drawStep)
	f.view("inverted", "The colouring just after line step, with the newly black regions grey.", p.drawInverted)

	f.fact("lines", Cheap, "How many lines there are.", func() (Value, error) { return intValue(p.lines.Value.count), nil })
	f.fact("regions", Cheap, "The regions that all the lines make.", planeFact(p.whole, (*arrangement.Arrangement).Regions))
	f.fact("crossings", Cheap, "The distinct points strictly inside the sheet where lines meet.", planeFact(p.whole, (*arrangement.Arrangement).Crossings))
	f.fact("step", Cheap, "The line that the induction step adds.", p.ofStep(func() (Value, error) { return intValue(p.stepLine()), nil }))
	f.fact("regions-before", Cheap, "The regions that the lines before line step make.",
		p.ofStep(planeFact(p.after, func(a *arrangement.Arrangement) int { return a.Regions() - a.Split() })))
	f.fact("split", Cheap, "How many of those regions line step divides.", p.ofStep(planeFact(p.after, (*arrangement.Arrangement).Split)))

	f.anchor("region N", "A region of this view. They count from the top down by their centres of area, and at one height from the left.")
	f.anchor("region at X Y", "The region that holds a point.")
	f.anchor("line N", "A line, counted in the order given.")
	f.anchor("crossing A B", "The point where lines A and B meet.")
	f.anchor("sheet", "The sheet, whose border can be restyled or hidden.")
	f.Pin = p.pin
}

func planeFact(solved func() (*arrangement.Arrangement, error), count func(*arrangement.Arrangement) int) func() (Value, error) {
	return func() (Value, error) {
		a, err := solved()
		if err != nil {
			return Value{}, err
		}
		return intValue(count(a)), nil
	}
}

// ofStep makes a fact undefined when there is no line to add.
func (p *plane) ofStep(value func() (Value, error)) func() (Value, error) {
	return func() (Value, error) {
		if p.stepLine() == 0 {
			return Value{}, p.noStep()
		}
		return value()
	}
}

func (p *plane) noStep() error {
	return p.lines.Pos.Errorf("with no lines there is no induction step").Hintf("give at least one line")
}

// stepLine counts from 1, and is 0 only with no lines.
func (p *plane) stepLine() int {
	if p.step.Given {
		return p.step.Value
	}
	return p.lines.Value.count
}

func (p *plane) validate() error {
	lines := p.lines.Value
	view := p.figure.View.Value
	// Placing even a few lines is as much work as cutting with many.
	p.figure.Bulk = lines.count * lines.count
	if lines.placed {
		p.figure.Bulk += 5000 * lines.count
	}
	var faults []error
	switch {
	case lines.count == 0 && (p.step.Given || p.split.Given || view == "step" || view == "inverted"):
		faults = append(faults, p.noStep())
	case p.stepLine() > lines.count:
		faults = append(faults, p.step.Pos.Errorf("there is no line %d", p.step.Value).Hintf("step runs from 1 to %d", lines.count))
	}
	for i, demand := range [...]spec.Field[int]{p.regions, p.split} {
		if name := [...]string{"regions", "split"}[i]; demand.Given && !lines.placed {
			faults = append(faults, demand.Pos.Errorf("%s guides the placing of lines, but these lines are given", name).
				Hintf("to check them, write expect: {%s: %d}", name, demand.Value))
		}
	}
	if lines.placed && faults != nil {
		return errors.Join(faults...)
	}
	// A bad line, demand or kept point is wrong whatever the view or fact, and the answer is kept.
	whole, err := p.whole()
	if err == nil {
		_, err = p.keptRegion(whole)
	}
	return errors.Join(append(faults, err)...)
}

func (p *plane) place() ([][2]geometry.Point, error) {
	n := p.lines.Value.count
	demand := arrangement.Demand{Lines: n, Regions: p.regions.Value, Split: p.split.Value, Step: p.stepLine(), Seed: p.figure.Seed}
	ends, err := arrangement.Place(p.sheet.Value, demand)
	if !isImpossible(err) {
		return ends, err
	}
	if p.split.Value > p.stepLine() {
		return nil, p.split.Pos.Errorf("%w", err).Hintf("choose split from 1 to %d", p.stepLine())
	}
	return nil, p.regions.Pos.Errorf("%w", err).Hintf("change regions to suit, or leave it out")
}

// solve arranges the first count lines.
func (p *plane) solve(count int) (*arrangement.Arrangement, error) {
	given := p.lines.Value.given
	lines := spec.Values(given)
	if p.lines.Value.placed {
		ends, err := p.placed()
		if err != nil {
			return nil, err
		}
		for _, e := range ends {
			lines = append(lines, geometry.LineThrough(e[0], e[1]))
		}
	}
	a, err := arrangement.Solve(p.sheet.Value, lines[:count])
	var faults []error
	for _, part := range diag.Flatten(err) {
		var bad *arrangement.LineError
		if !errors.As(part, &bad) {
			return nil, err
		}
		fault := given[bad.Line].Pos.Errorf("%w", bad).Hintf("a repeated line cuts nothing new: change or remove one of them")
		if bad.Repeats < 0 {
			fault.Hint = p.extent() + ": move the line, or enlarge sheet"
		}
		faults = append(faults, fault)
	}
	return a, errors.Join(faults...)
}

func (p *plane) extent() string {
	return fmt.Sprintf("the sheet runs from [0, 0] to [%s, %s]", exactNumeral(p.sheet.Value.Width), exactNumeral(p.sheet.Value.Height))
}

func (p *plane) keptRegion(a *arrangement.Arrangement) (int, error) {
	if !p.keep.Given {
		return 0, nil
	}
	region, err := a.Locate(p.keep.Value)
	if err != nil {
		return 0, p.keep.Pos.Errorf("keep names no region: %w", err).Hintf("choose a point inside a region; %s", p.extent())
	}
	return region, nil
}

func (p *plane) pin() ([]Pinned, error) {
	if !p.lines.Value.placed || p.lines.Value.count == 0 {
		return nil, nil
	}
	ends, err := p.placed()
	var list strings.Builder
	for _, e := range ends {
		fmt.Fprintf(&list, "\n  - [[%s, %s], [%s, %s]]", exactNumeral(e[0].X), exactNumeral(e[0].Y), exactNumeral(e[1].X), exactNumeral(e[1].Y))
	}
	return []Pinned{{Key: "lines", Value: list.String()}, {Key: "regions"}, {Key: "split"}}, err
}
