package plane

import (
	"errors"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/regions"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/solvers/arrangement"
)

// placement is the lines that were placed for the author, and the arrangement that they all make.
type placement struct {
	ends  [][2]geometry.Point
	lines []geometry.Line
	whole *arrangement.Arrangement
}

func (p *figure) place() (placement, error) {
	demand := arrangement.Demand{
		Lines:   p.lines.Value.count,
		Regions: p.regions.Value,
		Split:   p.split.Value,
		Step:    p.stepLine(),
		Seed:    p.declared.Seed,
	}
	placed, err := kind.Checked(
		func() (placement, error) { return placeLines(p.sheet.Value, demand) },
		func(placed placement) error { return regions.CheckCounts(&placed.whole.Dissection, demand.Lines) })
	switch {
	case !kind.IsImpossible(err):
		return placed, err
	case demand.Split > demand.Step:
		return placed, p.split.Pos.Errorf("%w", err).Hintf("choose split from 1 to %d", demand.Step)
	}
	return placed, p.regions.Pos.Errorf("%w", err).Hintf("change regions to suit, or leave it out")
}

func placeLines(sheet arrangement.Sheet, demand arrangement.Demand) (placed placement, err error) {
	placed.ends, err = arrangement.Place(sheet, demand)
	if err != nil {
		return placed, err
	}
	for _, e := range placed.ends {
		placed.lines = append(placed.lines, geometry.LineThrough(e[0], e[1]))
	}
	placed.whole, err = arrangement.Solve(sheet, placed.lines)
	return placed, err
}

// solve arranges the first count lines.
func (p *figure) solve(count int) (*arrangement.Arrangement, error) {
	lines := spec.Values(p.lines.Value.given)
	if p.lines.Value.placed {
		placed, err := p.placed()
		if err != nil || count == len(placed.lines) {
			return placed.whole, err
		}
		lines = placed.lines
	}
	a, err := kind.Checked(
		func() (*arrangement.Arrangement, error) { return arrangement.Solve(p.sheet.Value, lines[:count]) },
		func(a *arrangement.Arrangement) error { return regions.CheckCounts(&a.Dissection, count) })
	return a, p.blameLines(err)
}

// blameLines gives each faulty line's error its place in the spec.
func (p *figure) blameLines(err error) error {
	var faults []error
	for _, part := range diag.Flatten(err) {
		bad, ok := errors.AsType[*arrangement.LineError](part)
		if !ok {
			return err
		}
		hint := "a repeated line cuts nothing new: change or remove one of them"
		if bad.Repeats < 0 {
			hint = p.extent() + ": move the line, or enlarge sheet"
		}
		at := p.lines.Value.given[bad.Line].Pos
		faults = append(faults, at.Errorf("%w", bad).Hintf("%s", hint))
	}
	return errors.Join(faults...)
}

// colour makes an arrangement's regions black and white.
func (p *figure) colour(a *arrangement.Arrangement) (arrangement.Colouring, error) {
	keep, err := p.keptRegion(a)
	if err != nil {
		return arrangement.Colouring{}, err
	}
	return kind.Checked(
		func() (arrangement.Colouring, error) { return a.Colouring(keep) },
		func(c arrangement.Colouring) error {
			return regions.CheckTwoColours(&a.Dissection, func(r int) bool { return c.Black[r] })
		})
}
