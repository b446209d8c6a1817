package cake

import (
	"cmp"
	"math"
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const (
	maxNumberedPortions = 5000
	// maxRoutedPortions is the most for which pointers are steered round the other numbers.
	maxRoutedPortions = 300
	// cakeNumberClearance, in points, keeps a number's corners off the chords.
	numberClearance = 0.9
	// cakePointerReach, in points, takes a pointer past the rim, where no chord goes.
	pointerReach = 4
	// cakePointedRadius, in points, is how large a portion should be for a pointer to end plainly inside it.
	pointedRadius = 2.2
)

// spot is the largest disc in a portion, and the printed radius that the portion's number needs.
type spot struct {
	centre       geometry.Vec
	radius, need float64
}

// makeNumbers enlarges the cake until each number fits inside its portion, if it
// can on the page. Each is also offered places outside the rim, since the author
// may choose a smaller size.
func (pic *picture) makeNumbers(room scene.Room, portions *cakePortions) {
	spots := make([]spot, portions.Regions())
	var size geometry.Vec
	for i, r := range portions.Order() {
		// Figures are all of one width, so only a longer number needs measuring.
		if n := i + 1; n == 1 || n == 10 || n == 100 || n == 1000 {
			size = room.Measure(strconv.Itoa(n), scene.Number)
		}
		s := &spots[i]
		s.centre, s.radius = portions.Disc(int(r))
		s.need = float64(size.Len()/2) + numberClearance
	}
	largest := float64(min(room.Width, room.Height)/2) - dotRadius
	margin := size.X + 2*pointerReach
	crowded := slices.ContainsFunc(spots, func(s spot) bool { return s.need/s.radius > largest })
	if crowded {
		largest = max(largest-margin, margin)
	}
	pic.Step = min(pic.Step, largest)
	for _, s := range spots {
		if wanted := s.need / s.radius; wanted <= largest {
			pic.Step = max(pic.Step, wanted)
		} else {
			pic.Step = max(pic.Step, min(pointedRadius/s.radius, largest))
		}
	}
	if crowded {
		pic.Frame = frame(1 + margin/pic.Step)
	}

	router := cakeRouter{spots: spots, scale: pic.Step, spacing: size.X + 2, points: pic.points}
	pic.numbers = make([]scene.Label, len(spots))
	// The innermost portions have the longest pointers and the least choice, so they choose first.
	for i := len(spots) - 1; i >= 0; i-- {
		inside := scene.Point{Steps: spots[i].centre}
		places := []scene.Place{{At: inside}}
		for _, direction := range router.route(i) {
			places = append(places, scene.Place{At: scene.Point{Steps: direction, Offset: direction.Mul(pointerReach)}, Side: direction, Pointer: &inside})
		}
		pic.numbers[i] = scene.Label{Part: scene.Name("region", i+1), Role: scene.Number, Text: diag.Text{Value: strconv.Itoa(i + 1)}, Places: places}
	}
}

// cakeRouter chooses where on the rim pointers leave the cake.
type cakeRouter struct {
	spots []spot
	// scale is the likely radius in points, and spacing the printed distance that two numbers outside must keep.
	scale, spacing float64
	points         []geometry.Vec
	// taken holds the two ends of each pointer that is likely to be drawn.
	taken [][2]geometry.Vec
}

func (r *cakeRouter) fits(s spot) bool { return s.radius*r.scale >= s.need*(1-1e-9) }

// route returns a few points of the rim for one portion's pointer, best first.
func (r *cakeRouter) route(portion int) []geometry.Vec {
	from := r.spots[portion].centre
	outwards := from.Angle()
	if len(r.spots) > maxRoutedPortions {
		return []geometry.Vec{geometry.Direction(outwards)}
	}
	type exit struct {
		at   geometry.Vec
		cost float64
	}
	needed := !r.fits(r.spots[portion])
	stride := 10.0
	if needed {
		stride = 1.5
	}
	var exits []exit
	for k, most := 0.0, math.Floor(min(70, 25/from.Len())/stride); k <= 2*most; k++ {
		at := geometry.Direction(outwards + float64((k-most)*stride))
		exits = append(exits, exit{at, r.cost(portion, at)})
	}
	slices.SortStableFunc(exits, func(a, b exit) int { return cmp.Compare(a.cost, b.cost) })
	if needed {
		r.taken = append(r.taken, [2]geometry.Vec{from, exits[0].at})
	}
	var best []geometry.Vec
	for _, e := range exits {
		if len(best) < 4 && !slices.ContainsFunc(best, func(v geometry.Vec) bool { return v.Sub(e.at).Len()*r.scale < r.spacing/2 }) {
			best = append(best, e.at)
		}
	}
	return best
}

// cost is a pointer's length, and more for each thing that it would run into.
func (r *cakeRouter) cost(portion int, exit geometry.Vec) float64 {
	from := r.spots[portion].centre
	intrusion := func(distance, keep float64) float64 { return max(1-float64(distance*r.scale)/keep, 0) }
	cost := exit.Sub(from).Len()
	for _, point := range r.points {
		cost += float64(3 * intrusion(point.Sub(exit).Len(), r.spacing))
	}
	for i, s := range r.spots {
		if i != portion {
			cost += float64(3 * intrusion(s.centre.DistanceToSegment(from, exit), min(s.need, float64(s.radius*r.scale)+1)+1))
		}
	}
	for _, t := range r.taken {
		if t[1].Sub(exit).Len()*r.scale < r.spacing {
			cost += 6
		}
		along, other := exit.Sub(from), t[1].Sub(t[0])
		if along.Cross(t[0].Sub(from))*along.Cross(t[1].Sub(from)) < 0 && other.Cross(from.Sub(t[0]))*other.Cross(exit.Sub(t[0])) < 0 {
			cost++
		}
	}
	return cost
}
