package shape

import (
	"slices"
	"testing"

	"bookfig/output"
)

// Asana Math's arrows have a shaft that winds against their head.
func TestPartsThatWindOppositeWaysShareNoPath(t *testing.T) {
	part := func(coords ...int32) output.Glyph {
		ops := []output.Op{output.Move, output.Line, output.Line, output.Close}
		return output.Glyph{Outline: &output.Outline{Font: "Own", Ops: ops, Coords: coords, UnitsPerEm: 1000}, Size: 10}
	}
	left := part(100, 100, 600, 100, 100, 600)
	right := part(100, 100, 100, 600, 600, 100)
	for want, glyphs := range map[int][]output.Glyph{1: {left, left, left}, 2: {left, right, right}, 3: {left, right, left}} {
		if got := len(slices.Collect(Outlines(glyphs))); got != want {
			t.Errorf("got %d paths, want %d", got, want)
		}
	}
}
