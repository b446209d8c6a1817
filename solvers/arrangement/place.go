package arrangement

import (
	"fmt"
	"math/big"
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
		slices.SortFunc(ends[i][:], func(p, q geometry.Point) int { return 2*p.X.Cmp(q.X) + p.Y.Cmp(q.Y) })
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
			return 0, solvers.Impossible("%s, not %d", [2]string{"without lines there is 1 region", "1 line makes 2 regions"}[n], d.Regions)
		}
		return 0, solvers.Impossible("%d lines make from %d regions (no two cross) to %d (every two do), so not %d", n, n+1, n+1+most, d.Regions)
	}
	if d.Split != 0 {
		if d.Split < 1 || d.Split > d.Step {
			return 0, solvers.Impossible("line %d splits one region, and one more for each earlier line that it crosses: at most %d, so not %d", d.Step, d.Step, d.Split)
		}
		least, most = d.Split-1, most-(d.Step-d.Split)
	}
	if d.Regions == 0 {
		pairs := n * (n - 1) / 2
		return min(max(min(pairs, (pairs+15)/2), least), most), nil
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

// perimeter numbers the places where a line may end, anticlockwise from the
// origin: the multiples of a power of ten along each edge, corners left out.
type perimeter struct {
	sheet Sheet
	// By axis: the distance between places, how many an edge has, and that distance and the edge's length in the search's floats.
	step         [2]*big.Rat
	count        [2]int
	stride, size [2]float64
}

func newPerimeter(sheet Sheet, lines int) *perimeter {
	// A very long sheet is searched as a shorter one and stretched, which keeps the crossings.
	aspect, _ := new(big.Rat).Quo(sheet.Width, sheet.Height).Float64()
	p := &perimeter{sheet: sheet, size: [2]float64{min(max(aspect, 0.125), 8), 1}}
	fewest := big.NewRat(int64(max(50, lines*lines*3/4)), 1)
	ten := big.NewRat(10, 1)
	for axis, length := range [2]*big.Rat{sheet.Width, sheet.Height} {
		steps := new(big.Rat).Set(length)
		for steps.Cmp(fewest) >= 0 {
			steps.Quo(steps, ten)
		}
		for steps.Cmp(fewest) < 0 {
			steps.Mul(steps, ten)
		}
		count, _ := steps.Float64()
		p.step[axis], p.count[axis], p.stride[axis] = new(big.Rat).Quo(length, steps), int(count)-1, p.size[axis]/count
	}
	return p
}

func (p *perimeter) places() int { return 2 * (p.count[0] + p.count[1]) }

// find returns a place's edge, and its number of steps from the left or the bottom.
func (p *perimeter) find(place int) (edge, steps int) {
	for place >= p.count[edge%2] {
		place -= p.count[edge%2]
		edge++
	}
	if edge < 2 {
		return edge, place + 1
	}
	return edge, p.count[edge%2] - place
}

// spot is where a place lies, in the search's floats.
type spot struct {
	at   geometry.Vec
	edge int
}

func (p *perimeter) spots() []spot {
	spots := make([]spot, p.places())
	for place := range spots {
		edge, steps := p.find(place)
		along := float64(float64(steps) * p.stride[edge%2])
		spots[place] = spot{[4]geometry.Vec{{X: along}, {X: p.size[0], Y: along}, {X: along, Y: p.size[1]}, {Y: along}}[edge], edge}
	}
	return spots
}

func (p *perimeter) exact(place int) geometry.Point {
	edge, steps := p.find(place)
	along := new(big.Rat).Mul(big.NewRat(int64(steps), 1), p.step[edge%2])
	across := new(big.Rat)
	switch edge {
	case 1:
		across.Set(p.sheet.Width)
	case 2:
		across.Set(p.sheet.Height)
	}
	if edge%2 == 0 {
		return geometry.Point{X: along, Y: across}
	}
	return geometry.Point{X: across, Y: along}
}
