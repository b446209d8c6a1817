package siting

import (
	"testing"

	"bookfig/geometry"
)

func TestALabelClearsBothArmsAndTheRim(t *testing.T) {
	const rim, white = 12, 1.99
	for _, size := range []geometry.Vec{{X: 5, Y: 6}, {X: 40, Y: 8}} {
		for from := 0.0; from < 360; from += 25 {
			for opening := 15.0; opening <= 180; opening += 15 {
				w := Wedge{First: geometry.Direction(from), Opening: opening, Rim: rim, Arm: 1000}
				places := w.Nearest(size)
				if len(places) == 0 {
					t.Fatalf("%v does not fit %+v", size, w)
				}
				for _, side := range []geometry.Vec{{X: 1, Y: 1}, {X: 1, Y: -1}, {X: -1, Y: 1}, {X: -1, Y: -1}} {
					corner := places[0].At.Offset.Add(geometry.Vec{X: side.X * size.X / 2, Y: side.Y * size.Y / 2})
					if min(w.First.Cross(corner), corner.Cross(w.First.Turn(opening)), corner.Len()-rim) < white {
						t.Errorf("in %+v, a label of %v has a corner at %v", w, size, corner)
					}
				}
			}
		}
	}
}

func TestALongLabelDoesNotFitANarrowAngle(t *testing.T) {
	w := Wedge{First: geometry.Vec{X: 1}, Opening: 5, Rim: 12, Arm: 80}
	if places := w.Nearest(geometry.Vec{X: 40, Y: 8}); len(places) > 0 {
		t.Errorf("it is said to fit at %v", places)
	}
}
