package triomino

import (
	"fmt"
	"slices"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/tiled/tiledtest"
)

func TestSteps(t *testing.T) {
	tiledtest.CheckSteps(t, Kind, map[string][]int{
		"size: 2":                                {1},
		"size: 8":                                {1, 4, 16},
		"size: 16\ncovered: [5, 12]\nedition: 2": {1, 4, 16, 64},
		"size: 8\nseed: 7\nedition: 2":           tiledtest.OneByOne(21),
		"size: 6":                                tiledtest.OneByOne(12),
	})
	if added := tiledtest.Steps(t, Kind, "size: 1"); len(added) != 0 {
		t.Errorf("one covered square has the steps %v", added)
	}
}

func TestALevelHasThePiecesOfTheSolversOwn(t *testing.T) {
	for level := range 5 {
		const source = "size: 16\ncovered: [11, 6]"
		f, want := kindtest.Draw(t, Kind.New(), fmt.Sprint(source, "\nview: step\nstep: ", level))
		f.View.Value = "solution"
		process, err := f.Process()
		if err != nil {
			t.Fatal(err)
		}
		got, err := process.Draw(level, kindtest.Room)
		bothLaid := func(a, b int32) bool { return (a >= 0) == (b >= 0) }
		if err != nil || !slices.EqualFunc(got.Boards[0].Owner, want.Boards[0].Owner, bothLaid) {
			t.Errorf("level %d covers other squares than the view step: %v", level, err)
		}
	}
}
