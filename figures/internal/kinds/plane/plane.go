// Package plane is the kind `plane`. Straight lines cut a sheet into regions, coloured black and white.
package plane

import (
	"errors"
	"fmt"
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/solvers/arrangement"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "plane",
	Summary: "Straight lines cut a sheet into regions, coloured black and white.",
	New:     func() kind.Definition { return new(figure) },
}

// figure is a sheet cut by straight lines, and coloured so that neighbours differ.
type figure struct {
	figure               *kind.Figure
	sheet                spec.Field[arrangement.Sheet]
	lines                spec.Field[planeLines]
	regions, split, step spec.Field[int]
	keep                 spec.Field[geometry.Point]

	placed func() ([][2]geometry.Point, error)
	// whole has every line; before and after stop just short of line step, and at it.
	whole, before, after func() (*arrangement.Arrangement, error)
}

func (p *figure) Declare(f *kind.Figure) {
	p.figure = f
	p.sheet = spec.Telltale(f.Keys, "sheet", sheetType(), "[12, 8]", "The sheet's size; its origin is at the bottom left.")
	p.lines = spec.Telltale(f.Keys, "lines", linesType(), spec.Required,
		"The lines, each an equation such as x + 2y = 7 or two points; or a count, and they are placed so that the smallest region is large.")
	p.regions = spec.Key(f.Keys, "regions", spec.Int(1, 1+maxPlacedLines*(maxPlacedLines+1)/2), "",
		"With a count n: how many regions the lines must make, from n + 1 to 1 + n(n + 1)/2. Without it, up to 6 lines all cross one another; of more lines, 15 pairs cross and half of the rest.")
	p.split = spec.Key(f.Keys, "split", spec.Int(1, maxPlacedLines), "", "With a count: how many regions line step must divide.")
	p.step = spec.Key(f.Keys, "step", spec.Int(1, maxGivenLines), "", "The line that the induction step adds; by default the last.")
	p.keep = spec.Key(f.Keys, "keep", pointType(), "",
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

	f.AddView("problem", "The lines alone.", p.drawProblem)
	f.AddView("solution", "The regions in black and white, so that neighbours differ.", p.drawSolution)
	f.AddView("step", "The colouring before line step, with that line dashed. Later lines are not yet there.", p.drawStep)
	f.AddView("inverted", "The colouring just after line step, with the newly black regions grey.", p.drawInverted)

	f.AddFact("lines", kind.Cheap, "How many lines there are.", func() (kind.Value, error) { return kind.Int(p.lines.Value.count), nil })
	f.AddFact("regions", kind.Cheap, "The regions that all the lines make.", fact(p.whole, (*arrangement.Arrangement).Regions))
	f.AddFact("crossings", kind.Cheap, "The distinct points strictly inside the sheet where lines meet.", fact(p.whole, (*arrangement.Arrangement).Crossings))
	f.AddFact("step", kind.Cheap, "The line that the induction step adds.", p.ofStep(func() (kind.Value, error) { return kind.Int(p.stepLine()), nil }))
	f.AddFact("regions-before", kind.Cheap, "The regions that the lines before line step make.",
		p.ofStep(fact(p.after, func(a *arrangement.Arrangement) int { return a.Regions() - a.Split() })))
	f.AddFact("split", kind.Cheap, "How many of those regions line step divides.", p.ofStep(fact(p.after, (*arrangement.Arrangement).Split)))

	f.AddAnchor("region N", "A region of this view. They count from the top down by their centres of area, and at one height from the left.")
	f.AddAnchor("region at X Y", "The region that holds a point.")
	f.AddAnchor("line N", "A line, counted in the order given.")
	f.AddAnchor("crossing A B", "The point where lines A and B meet.")
	f.AddAnchor("sheet", "The sheet, whose border can be restyled or hidden.")
	f.Pin = p.pin
}

func fact(solved func() (*arrangement.Arrangement, error), count func(*arrangement.Arrangement) int) func() (kind.Value, error) {
	return func() (kind.Value, error) {
		a, err := solved()
		if err != nil {
			return kind.Value{}, err
		}
		return kind.Int(count(a)), nil
	}
}

// ofStep makes a fact undefined when there is no line to add.
func (p *figure) ofStep(value func() (kind.Value, error)) func() (kind.Value, error) {
	return func() (kind.Value, error) {
		if p.stepLine() == 0 {
			return kind.Value{}, p.noStep()
		}
		return value()
	}
}

func (p *figure) noStep() error {
	return p.lines.Pos.Errorf("with no lines there is no induction step").Hintf("give at least one line")
}

// stepLine counts from 1, and is 0 only with no lines.
func (p *figure) stepLine() int {
	if p.step.Given {
		return p.step.Value
	}
	return p.lines.Value.count
}

func (p *figure) Validate() error {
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

func (p *figure) place() ([][2]geometry.Point, error) {
	n := p.lines.Value.count
	demand := arrangement.Demand{Lines: n, Regions: p.regions.Value, Split: p.split.Value, Step: p.stepLine(), Seed: p.figure.Seed}
	ends, err := arrangement.Place(p.sheet.Value, demand)
	if !kind.IsImpossible(err) {
		return ends, err
	}
	if p.split.Value > p.stepLine() {
		return nil, p.split.Pos.Errorf("%w", err).Hintf("choose split from 1 to %d", p.stepLine())
	}
	return nil, p.regions.Pos.Errorf("%w", err).Hintf("change regions to suit, or leave it out")
}

// solve arranges the first count lines.
func (p *figure) solve(count int) (*arrangement.Arrangement, error) {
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

func (p *figure) extent() string {
	return fmt.Sprintf("the sheet runs from [0, 0] to [%s, %s]", naming.Numeral(p.sheet.Value.Width), naming.Numeral(p.sheet.Value.Height))
}

func (p *figure) keptRegion(a *arrangement.Arrangement) (int, error) {
	if !p.keep.Given {
		return 0, nil
	}
	region, err := a.Locate(p.keep.Value)
	if err != nil {
		return 0, p.keep.Pos.Errorf("keep names no region: %w", err).Hintf("choose a point inside a region; %s", p.extent())
	}
	return region, nil
}

func (p *figure) pin() ([]kind.Pinned, error) {
	if !p.lines.Value.placed || p.lines.Value.count == 0 {
		return nil, nil
	}
	ends, err := p.placed()
	var list strings.Builder
	for _, e := range ends {
		fmt.Fprintf(&list, "\n  - [[%s, %s], [%s, %s]]", naming.Numeral(e[0].X), naming.Numeral(e[0].Y), naming.Numeral(e[1].X), naming.Numeral(e[1].Y))
	}
	return []kind.Pinned{{Key: "lines", Value: list.String()}, {Key: "regions"}, {Key: "split"}}, err
}
