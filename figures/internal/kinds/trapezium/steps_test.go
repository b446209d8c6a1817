package trapezium

import (
	"fmt"
	"slices"
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/tiled/tiledtest"
	"bookfig/geometry"
)

func TestSteps(t *testing.T) {
	tiledtest.CheckSteps(t, Kind, map[string][]int{
		"size: 9":                               {3, 9, 15},
		"size: 8":                               {1, 7, 13},
		"size: 9\nedition: 2":                   {3, 9, 15},
		"size: 7\nedition: 2":                   {5, 11},
		"size: 2\nedition: 2":                   {1},
		"size: 8\nedition: 2":                   {1, 4, 16},
		"size: 8\ncovered: [8, 1]\nedition: 2":  {1, 4, 16},
		"size: 8\ncovered: [8, 15]\nedition: 2": {1, 4, 16},
		"size: 11\ncovered: [7, 5]\nedition: 2": {8, 13, 19},
		"size: 12\nseed: 7\nedition: 2":         tiledtest.OneByOne(48),
	})
}

func TestEveryPyramidThatCanBeTiledHasSteps(t *testing.T) {
	for _, size := range []int{1, 2, 4, 5, 7, 8, 10} {
		for cell := range size * size {
			row := 1
			for row*row <= cell {
				row++
			}
			source := fmt.Sprintf("size: %d\ncovered: [%d, %d]\nedition: 2", size, row, cell-(row-1)*(row-1)+1)
			f, _ := kindtest.Draw(t, Kind.New(), source+"\nview: problem")
			tileable, _ := f.Fact("tileable")
			if value, _ := tileable.Value(); value.String() == "true" {
				tiledtest.Steps(t, Kind, source)
			}
		}
	}
}

func TestASideOf3nIsPinwheelsThatAllTurnOneWay(t *testing.T) {
	const across = 5
	_, s := kindtest.Draw(t, Kind.New(), fmt.Sprint("edition: 2\nsize: ", 3*across))
	b := s.Boards[0]
	// A pinwheel's pattern says, for each of its cells in reading order, which is the first of the same piece.
	owners := map[int32][]int32{}
	for i, block := range b.Blocks {
		if block != geometry.Outside {
			owners[block] = append(owners[block], b.Owner[i])
		}
	}
	if len(owners) != across*across {
		t.Fatalf("there are %d triangles", len(owners))
	}
	for block, pieces := range owners {
		if pointsDown := block%2 == 1; pointsDown {
			slices.Reverse(pieces)
		}
		var pattern []int
		for _, piece := range pieces {
			pattern = append(pattern, slices.Index(pieces, piece))
		}
		if !slices.Equal(pattern, []int{0, 0, 0, 3, 4, 4, 4, 3, 3}) {
			t.Errorf("triangle %d is %v", block, pattern)
		}
	}
}

func TestTheViewStepAddsTheSolutionsOwnPinwheels(t *testing.T) {
	_, whole := kindtest.Draw(t, Kind.New(), "edition: 2\nsize: 9")
	_, step := kindtest.Draw(t, Kind.New(), "edition: 2\nsize: 9\nview: step")
	const piecesAbove = 12
	for i, piece := range whole.Boards[0].Owner {
		if got := step.Boards[0].Owner[i]; piece >= piecesAbove && got != piece-piecesAbove {
			t.Fatalf("cell %d has piece %d, want %d", i, got, piece-piecesAbove)
		}
	}
}
