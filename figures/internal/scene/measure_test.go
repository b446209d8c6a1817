package scene

import (
	"slices"
	"testing"
)

func TestRoughStretchesKeepCloseToACircle(t *testing.T) {
	for _, c := range []struct {
		radius     float64
		mostPoints int
	}{{0.5, 6}, {2.4, 14}, {40, 50}} {
		var line []Point
		for stretch := range Circle(Point{}, Radius{Points: c.radius}).RoughStretches(1) {
			line = slices.Clone(stretch)
		}
		if len(line) < 5 || len(line) > c.mostPoints {
			t.Fatalf("a circle of radius %v has %d points", c.radius, len(line))
		}
		for i, p := range line[1:] {
			if stray := c.radius - p.Lerp(line[i], 0.5).Scaled(1).Len(); stray > 0.2 {
				t.Errorf("chord %d strays %v from a circle of radius %v", i, stray, c.radius)
			}
		}
	}
}
