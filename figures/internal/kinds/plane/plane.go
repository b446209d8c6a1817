// Package plane is the kind `plane`. Straight lines cut a sheet into regions, coloured black and white.
package plane

import (
	"errors"
	"fmt"
	"strings"
	"sync"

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
	declared             *kind.Figure
	sheet                spec.Field[arrangement.Sheet]
	lines                spec.Field[lineSource]
	regions, split, step spec.Field[int]
	keep                 spec.Field[geometry.Point]

	placed func() (placement, error)
	// whole has every line; before and after stop just short of line step, and at it.
	whole, before, after solution
}

// solution returns an arrangement, which it finds and checks only once.
type solution = func() (*arrangement.Arrangement, error)

// Declare lists the kind's keys, views, facts and anchors.
func (p *figure) Declare(f *kind.Figure) {
	p.declared = f
	p.declareKeys(f.Keys)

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
	f.AddSteps("a line, which inverts the side that a band marks", p.process, "solution")

	p.declareFacts(f)

	f.AddAnchor("region N",
		"A region of this view. They count from the top down by their centres of area, and at one height from the left.")
	f.AddAnchor("region at X Y", "The region that holds a point.")
	f.AddAnchor("line N", "A line, counted in the order given.")
	f.AddAnchor("crossing A B", "The point where lines A and B meet.")
	f.AddAnchor("inverted", "In a step: the side that has just been inverted, whose band can be restyled or hidden.")
	f.AddAnchor("sheet", "The sheet, whose border can be restyled or hidden.")
	f.Pin = p.pin
}

func (p *figure) declareKeys(keys *spec.Keys) {
	p.sheet = spec.Telltale(keys, "sheet", sheetType(), "[12, 8]", "The sheet's size; its origin is at the bottom left.")
	p.lines = spec.Telltale(keys, "lines", linesType(), spec.Required,
		"The lines, each an equation such as x + 2y = 7 or two points; "+
			"or a count, and they are placed so that the smallest region is large.")
	p.regions = spec.Key(keys, "regions", spec.Int(1, maxPlacedRegions), "",
		"With a count n: how many regions the lines must make, from n + 1 to 1 + n(n + 1)/2. "+
			"Without it, up to 6 lines all cross one another; of more lines, 15 pairs cross and half of the rest.")
	p.split = spec.Key(keys, "split", spec.Int(1, maxPlacedLines), "",
		"With a count: how many regions line step must divide.")
	p.step = spec.Key(keys, "step", spec.Int(1, maxGivenLines), "",
		"The line that the induction step adds; by default the last.")
	p.keep = spec.Key(keys, "keep", pointType(), "",
		"A point whose region stays white: each line inverts its other side. "+
			"By default just inside the bottom edge, at the origin.")
}

func (p *figure) declareFacts(f *kind.Figure) {
	lines := func() (kind.Value, error) { return kind.Int(p.lines.Value.count), nil }
	step := func() (kind.Value, error) { return kind.Int(p.stepLine()), nil }
	regionsBefore := func(a *arrangement.Arrangement) int { return a.Regions() - a.Split() }

	f.AddFact("lines", kind.Cheap, "How many lines there are.", lines)
	f.AddFact("regions", kind.Cheap, "The regions that all the lines make.",
		counted(p.whole, (*arrangement.Arrangement).Regions))
	f.AddFact("crossings", kind.Cheap, "The distinct points strictly inside the sheet where lines meet.",
		counted(p.whole, (*arrangement.Arrangement).Crossings))
	f.AddFact("step", kind.Cheap, "The line that the induction step adds.", p.ofStep(step))
	f.AddFact("regions-before", kind.Cheap, "The regions that the lines before line step make.",
		p.ofStep(counted(p.after, regionsBefore)))
	f.AddFact("split", kind.Cheap, "How many of those regions line step divides.",
		p.ofStep(counted(p.after, (*arrangement.Arrangement).Split)))
}

func counted(solved solution, count func(*arrangement.Arrangement) int) func() (kind.Value, error) {
	return kind.From(solved, func(a *arrangement.Arrangement) kind.Value { return kind.Int(count(a)) })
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

// Validate refuses keys that contradict each other, and lines that cannot be drawn.
func (p *figure) Validate() error {
	lines := p.lines.Value
	view := p.declared.View.Value
	// Placing even a few lines is as much work as cutting with many.
	const placingBulk = 5000
	p.declared.Bulk = lines.count * lines.count
	if lines.placed {
		p.declared.Bulk += placingBulk * lines.count
	}
	var faults []error
	switch {
	case lines.count == 0 && (p.step.Given || p.split.Given || view == "step" || view == "inverted"):
		faults = append(faults, p.noStep())
	case p.stepLine() > lines.count:
		faults = append(faults, p.step.Pos.Errorf("there is no line %d", p.step.Value).
			Hintf("step runs from 1 to %d", lines.count))
	}
	refuseDemand := func(name string, demand spec.Field[int]) {
		if demand.Given && !lines.placed {
			faults = append(faults, demand.Pos.Errorf("%s guides the placing of lines, but these lines are given", name).
				Hintf("to check them, write expect: {%s: %d}", name, demand.Value))
		}
	}
	refuseDemand("regions", p.regions)
	refuseDemand("split", p.split)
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

func (p *figure) extent() string {
	corner := geometry.Point{X: p.sheet.Value.Width, Y: p.sheet.Value.Height}
	return "the sheet runs from [0, 0] to " + written(corner)
}

// written returns a point as a spec has it.
func written(p geometry.Point) string {
	return fmt.Sprintf("[%s, %s]", naming.Numeral(p.X), naming.Numeral(p.Y))
}

func (p *figure) keptRegion(a *arrangement.Arrangement) (int, error) {
	if !p.keep.Given {
		return 0, nil
	}
	region, err := a.Locate(p.keep.Value)
	if err != nil {
		return 0, p.keep.Pos.Errorf("keep names no region: %w", err).
			Hintf("choose a point inside a region; %s", p.extent())
	}
	return region, nil
}

func (p *figure) pin() ([]kind.Pinned, error) {
	if !p.lines.Value.placed || p.lines.Value.count == 0 {
		return nil, nil
	}
	placed, err := p.placed()
	var list strings.Builder
	for _, e := range placed.ends {
		fmt.Fprintf(&list, "\n  - [%s, %s]", written(e[0]), written(e[1]))
	}
	return []kind.Pinned{{Key: "lines", Value: list.String()}, {Key: "regions"}, {Key: "split"}}, err
}
