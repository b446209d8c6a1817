package tiling

import (
	"testing"

	"bookfig/figures/internal/kinds/internal/tiled/tiledtest"
)

func TestSteps(t *testing.T) {
	tiledtest.CheckSteps(t, Kind, map[string][]int{
		"board: 2x4\npieces: domino":                      tiledtest.OneByOne(4),
		"board: 4x4\npieces: domino\nshade: chess":        tiledtest.OneByOne(8),
		"board: aztec 3\npieces: domino\nseed: 2":         tiledtest.OneByOne(12),
		"board: hexagon 2\npieces: lozenge\nedition: 2":   tiledtest.OneByOne(12),
		"board: 6x10\npieces: pentominoes\nedition: 2":    tiledtest.OneByOne(12),
		"board: 3x3\npieces: [I3, {shape: L3, count: 2}]": tiledtest.OneByOne(3),
	})
}
