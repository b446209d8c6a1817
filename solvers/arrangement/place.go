package arrangement

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
)

// Demand says what Place must find.
type Demand struct {
	Lines int
	// Regions is how many the lines must make. With 0, up to six lines all cross
	// one another, as far as Split allows. Of more lines, 15 pairs cross, and half
	// of the further pairs: more would crowd the crossings into slivers.
	Regions int
	// Split, unless 0, is how many regions line Step divides, of those that the
	// lines before it make. Step counts from 1, and 0 means the last line.
	Split, Step int
	// Seed picks one of many good placements.
	Seed uint64
}

// Place returns the ends of lines that meet the demand, as short decimals on the
// sheet's edge. No three lines meet. Within a search of fixed length, every
// corner of a region is kept as far as can be from every other line, so that the
// smallest region is large, and shallow angles and like directions are avoided.
//
// A demand that no lines could meet gives a *solvers.NoSolutionError.
func Place(sheet Sheet, d Demand) ([][2]geometry.Point, error) {
	if err := sheet.validate(); err != nil {
		return nil, err
	}
	if d.Step == 0 {
		d.Step = d.Lines
	}
	crossings, err := d.crossings()
	if err != nil || d.Lines == 0 {
		return nil, err
	}
	edge := newPerimeter(sheet, d.Lines)
	p := newPlacer(edge, d, crossings, rand.New(rand.NewPCG(d.Seed, uint64(d.Lines))))
	ends := make([][2]geometry.Point, d.Lines)
	for i, s := range p.search() {
		ends[i] = [2]geometry.Point{edge.exact(s.low), edge.exact(s.high)}
		slices.SortFunc(ends[i][:], func(p, q geometry.Point) int { return cmp.Or(p.X.Cmp(q.X), p.Y.Cmp(q.Y)) })
	}
	if err := d.check(sheet, ends, 1+d.Lines+crossings); err != nil {
		return nil, fmt.Errorf("the placed lines failed their check: %w", err)
	}
	return ends, nil
}

// crossings returns how many pairs of lines must cross on the sheet. Each adds one region to the n + 1 of lines that never meet.
func (d Demand) crossings() (int, error) {
	n := d.Lines
	if n < 0 || d.Step < 0 || d.Step > n {
		return 0, fmt.Errorf("there is no line %d among %d", d.Step, n)
	}
	least, most := 0, n*(n-1)/2
	if d.Regions != 0 && (d.Regions < n+1 || d.Regions > n+1+most) {
		if n < 2 {
			truth := [2]string{"without lines there is 1 region", "1 line makes 2 regions"}[n]
			return 0, solvers.Impossible("%s, not %d", truth, d.Regions)
		}
		return 0, solvers.Impossible("%d lines make from %d regions (no two cross) to %d (every two do), so not %d",
			n, n+1, n+1+most, d.Regions)
	}
	if d.Split != 0 {
		if d.Split < 1 || d.Split > d.Step {
			return 0, solvers.Impossible("line %d splits one region, and one more for each earlier line that it crosses: "+
				"at most %d, so not %d", d.Step, d.Step, d.Split)
		}
		least = d.Split - 1
		most -= d.Step - d.Split
	}
	if d.Regions == 0 {
		pairs := n * (n - 1) / 2
		const pairsOfSixLines = 15
		usual := min(pairs, (pairs+pairsOfSixLines)/2)
		return min(max(usual, least), most), nil
	}
	if crossings := d.Regions - n - 1; crossings >= least && crossings <= most {
		return crossings, nil
	}
	return 0, solvers.Impossible("if line %d splits %d of the regions before it, %d lines make from %d to %d regions, so not %d",
		d.Step, d.Split, n, n+1+least, n+1+most, d.Regions)
}

// check counts exactly what the search counted by the order of the ends.
func (d Demand) check(sheet Sheet, ends [][2]geometry.Point, regions int) error {
	lines := make([]geometry.Line, len(ends))
	for i, e := range ends {
		lines[i] = geometry.LineThrough(e[0], e[1])
	}
	a, err := Solve(sheet, lines)
	if err != nil {
		return err
	}
	if a.Regions() != regions {
		return fmt.Errorf("they make %d regions, not %d", a.Regions(), regions)
	}
	if d.Split == 0 {
		return nil
	}
	a, err = Solve(sheet, lines[:d.Step])
	if err == nil && a.Split() != d.Split {
		return fmt.Errorf("line %d splits %d regions, not %d", d.Step, a.Split(), d.Split)
	}
	return err
}
