package figures_test

import (
	"slices"
	"testing"

	"bookfig/output"
)

func TestAColourBookFillsEveryViewWithColour(t *testing.T) {
	isColoured := func(item output.Item) bool { return item.Fill != nil && !item.Fill.Light.IsGrey() }
	for _, keys := range []string{
		"kind: cake\npoints: 4",
		"kind: cake\npoints: 4\nsteps: 0",
		"kind: triomino\nsize: 4\nview: step",
		"kind: trapezium\nsize: 6\nview: step",
		"kind: hanoi\ndiscs: 1",
		"kind: lear",
	} {
		for edition, want := range map[string]bool{"1": false, "2": true} {
			picture, err := drawWithSettings(t, keys, "theme.colour=rgb", "edition="+edition)
			if err != nil {
				t.Fatal(err)
			}
			if got := slices.ContainsFunc(picture.Drawing.Items, isColoured); got != want {
				t.Errorf("%q in edition %s has colour: %v", keys, edition, got)
			}
		}
	}
}
