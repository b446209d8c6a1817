package arrangement

import (
	"math/big"

	"bookfig/geometry"
)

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
	const longest = 8.0
	aspect, _ := new(big.Rat).Quo(sheet.Width, sheet.Height).Float64()
	p := &perimeter{sheet: sheet, size: [2]float64{min(max(aspect, 1/longest), longest), 1}}
	// More lines need finer places, to keep their crossings apart.
	const fewestPlaces = 50
	fewest := big.NewRat(int64(max(fewestPlaces, lines*lines*3/4)), 1)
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
		p.step[axis] = new(big.Rat).Quo(length, steps)
		p.count[axis] = int(count) - 1
		p.stride[axis] = p.size[axis] / count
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
		onEdge := [4]geometry.Vec{{X: along}, {X: p.size[0], Y: along}, {X: along, Y: p.size[1]}, {Y: along}}
		spots[place] = spot{onEdge[edge], edge}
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
