package canvas

import (
	"math"
	"slices"
	"testing"

	"bookfig/figures/internal/theme"
	"bookfig/output"
)

func TestHatchingCoversAnAreaAndSparesItsHole(t *testing.T) {
	square := []output.Op{output.Move, output.Line, output.Line, output.Line, output.Close}
	ring := &output.Path{
		Ops:    slices.Repeat(square, 2),
		Coords: []int32{0, 0, 100, 0, 100, 100, 0, 100, 30, 30, 30, 70, 70, 70, 70, 30},
		Scale:  1,
	}
	const spacing = 2
	lines := hatch(ring, &theme.Hatch{Angles: []float64{45}, Spacing: spacing, Width: 0.5})
	length := 0.0
	for line := range Unpack(lines).Stretches() {
		length += line[1].Sub(line[0]).Offset.Len()
		if middle := line[0].Lerp(line[1], 0.5).Offset; !Unpack(ring).Contains(middle, 1) {
			t.Errorf("a line passes through %v", middle)
		}
	}
	if area := length * spacing; math.Abs(area-8400) > 84 {
		t.Errorf("the lines cover an area of %v, want 8400", area)
	}
}
