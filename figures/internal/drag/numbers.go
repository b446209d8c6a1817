package drag

import (
	"math"
	"strconv"

	"bookfig/geometry"
)

// tidy returns the plainest number within reach of x: the first of some favourites, or else the roundest.
func tidy(x, reach float64, favourites ...float64) float64 {
	for _, favourite := range favourites {
		if math.Abs(favourite-x) <= reach {
			return favourite
		}
	}
	const finest = 1e15
	for parts := 1.0; parts < finest; parts *= 10 {
		for _, perUnit := range [...]float64{parts, 2 * parts} {
			if round := math.Round(x*perUnit) / perUnit; math.Abs(round-x) <= reach {
				return round
			}
		}
	}
	return x
}

// decimal writes a number in as few digits as tell it from others.
func decimal(x float64) string {
	if x == 0 {
		return "0" // It may be negative zero.
	}
	return strconv.FormatFloat(x, 'f', -1, 64)
}

// pair writes a value for edit.Change.
func pair(v geometry.Vec, unit string) string {
	return " [" + decimal(v.X) + unit + ", " + decimal(v.Y) + unit + "]"
}
