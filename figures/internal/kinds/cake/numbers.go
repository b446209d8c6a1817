package cake

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const (
	maxNumberedPortions = 5000
	// numberClearance, in points, keeps a number's corners off the chords.
	numberClearance = 0.9
	// pointerReach, in points, takes a pointer past the rim, where no chord goes.
	pointerReach = 4
	// pointedRadius, in points, is how large a portion should be for a pointer to end plainly inside it.
	pointedRadius = 2.2
	// numberGap, in points, parts two numbers outside the rim.
	numberGap = 2
)

// spot is the largest disc in a portion, and the printed radius that the portion's number needs.
type spot struct {
	centre       geometry.Vec
	radius, need float64
}

// makeNumbers enlarges the cake until each number fits inside its portion, if it
// can on the page. Each is also offered places outside the rim, since the author
// may choose a smaller size.
func (pic *picture) makeNumbers(room scene.Room, portions *portionMap, clearance float64) {
	spots := make([]spot, portions.Regions())
	var size geometry.Vec
	for i, r := range portions.Order() {
		// Digits are all of one width, so only a longer number needs measuring.
		if n := i + 1; n == 1 || n == 10 || n == 100 || n == 1000 {
			size = room.Measure(strconv.Itoa(n), scene.Number)
		}
		s := &spots[i]
		s.centre, s.radius = portions.Disc(int(r))
		s.need = float64(size.Len()/2) + clearance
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

	pointers := router{spots: spots, scale: pic.Step, spacing: size.X + numberGap, points: pic.points}
	pic.numbers = make([]scene.Label, len(spots))
	// The innermost portions have the longest pointers and the least choice, so they choose first.
	for i := len(spots) - 1; i >= 0; i-- {
		inside := scene.Point{Steps: spots[i].centre}
		places := []scene.Place{{At: inside}}
		for _, direction := range pointers.route(i) {
			pastRim := scene.Point{Steps: direction, Offset: direction.Mul(pointerReach)}
			places = append(places, scene.Place{At: pastRim, Side: direction, Pointer: &inside})
		}
		text := diag.Text{Value: strconv.Itoa(i + 1)}
		pic.numbers[i] = scene.Label{Part: scene.Name("region", i+1), Role: scene.Number, Text: text, Places: places}
	}
}
