package ticks

import (
	"math"
	"strconv"
	"strings"

	"bookfig/figures/internal/scene"
)

// Placed is a tick of the axis x or y, where it is drawn.
type Placed struct {
	Letter string
	Value  float64
	At     scene.Point
}

// Name returns the anchor of the tick at a value: "tick x -2".
func Name(letter string, value float64) string {
	const digits = 12
	if value == 0 {
		// It may be negative zero.
		return "tick " + letter + " 0"
	}
	return "tick " + letter + " " + strconv.FormatFloat(value, 'g', digits, 64)
}

func (p Placed) part() scene.Part { return scene.Part{Name: Name(p.Letter, p.Value), At: p.At} }

// Anchors returns the family "tick LETTER VALUE". Read says what the author's words for a value are worth.
func Anchors(all []Placed, read func(string) (float64, bool)) scene.Family {
	parts := make([]scene.Part, len(all))
	for i, tick := range all {
		parts[i] = tick.part()
	}
	listed := scene.Listed("tick", parts...)
	family := listed
	// The ticks' numbers name them already.
	family.Unprinted = true
	family.Find = func(words []string) (scene.Part, error) {
		if len(words) < 2 {
			return listed.Find(words)
		}
		value, isNumber := read(strings.Join(words[1:], " "))
		tick, found := nearest(all, words[0], value)
		if !isNumber || !found {
			return listed.Find(words)
		}
		const rounding = 1e-11
		if math.Abs(tick.Value-value) > rounding*math.Abs(value) {
			return scene.Part{}, scene.Missing("tick", words).
				Hintf("the nearest is %s; a position [x, y] needs no tick", tick.part().Name)
		}
		return tick.part(), nil
	}
	return family
}

func nearest(all []Placed, letter string, value float64) (best Placed, found bool) {
	for _, tick := range all {
		if tick.Letter == letter && (!found || math.Abs(tick.Value-value) < math.Abs(best.Value-value)) {
			best, found = tick, true
		}
	}
	return best, found
}
