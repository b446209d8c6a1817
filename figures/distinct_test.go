package figures_test

import (
	"fmt"
	"math"
	"math/cmplx"
	"math/rand/v2"
	"slices"
	"strconv"
	"strings"
	"testing"

	"bookfig/figures"
)

// plainCell is a cell as the oracle knows it: by its centre in the plane, with no lattice arithmetic.
type plainCell struct {
	centre complex128
	// up tells the two ways that a triangle points.
	up, covered bool
}

func plainCells(picture string, triangles bool) (cells []plainCell) {
	for row, line := range strings.Fields(picture) {
		for col, mark := range line {
			c := plainCell{centre: complex(float64(col), float64(row)), covered: mark == 'x'}
			if triangles {
				depth := 1.0
				c.up = (row+col)%2 == 0
				if c.up {
					depth = 2
				}
				c.centre = complex(float64(col)/2, (float64(row)+depth/3)*math.Sqrt(3)/2)
			}
			if mark != '.' {
				cells = append(cells, c)
			}
		}
	}
	return cells
}

// plainImages returns the cells turned and turned over in each way that is allowed.
func plainImages(cells []plainCell, triangles, rotate, mirror bool) (images [][]plainCell) {
	turns := map[bool]int{false: 4, true: 6}[triangles]
	for way := range 2 * turns {
		turn := way / 2
		flipped := way%2 == 1
		if turn > 0 && !rotate || flipped && !mirror {
			continue
		}
		image := slices.Clone(cells)
		for i, c := range image {
			if flipped {
				c.centre = -cmplx.Conj(c.centre)
			}
			c.centre *= cmplx.Rect(1, 2*math.Pi*float64(turn)/float64(turns))
			c.up = c.up != (triangles && turn%2 == 1)
			image[i] = c
		}
		images = append(images, image)
	}
	return images
}

// plainFits returns each way to slide an image onto like cells of a board, as the cells that it lands on.
func plainFits(image, board []plainCell) (fits [][]int) {
	for _, first := range board {
		var fit []int
		for _, c := range image {
			fit = append(fit, slices.IndexFunc(board, func(b plainCell) bool {
				return cmplx.Abs(b.centre-first.centre-c.centre+image[0].centre) < 0.01 && b.up == c.up && b.covered == c.covered
			}))
		}
		if !slices.Contains(fit, -1) {
			fits = append(fits, fit)
		}
	}
	return fits
}

// plainCount lists every tiling, and sorts them by the symmetries that keep the board and the legal placements.
func plainCount(board, piece []plainCell, triangles, rotate, mirror bool) (tilings, distinct int) {
	var placements []uint
	for _, image := range plainImages(piece, triangles, rotate, mirror) {
		for _, fit := range plainFits(image, board) {
			placements = append(placements, movedMask(1<<len(fit)-1, fit))
		}
	}
	slices.Sort(placements)
	placements = slices.Compact(placements)
	var group [][]int
	for _, image := range plainImages(board, triangles, true, true) {
		for _, g := range plainFits(image, board) {
			if slices.Equal(movedMasks(placements, g), placements) {
				group = append(group, g)
			}
		}
	}
	var free uint
	for i, c := range board {
		if !c.covered {
			free |= 1 << i
		}
	}
	classes := map[string]bool{}
	var lay func(free uint, laid []uint)
	lay = func(free uint, laid []uint) {
		if free == 0 {
			var names []string
			for _, g := range group {
				names = append(names, fmt.Sprint(movedMasks(laid, g)))
			}
			tilings = tilings + 1
			classes[slices.Min(names)] = true
		}
		for _, p := range placements {
			if p&free == p && p&(free&-free) != 0 {
				lay(free&^p, append(laid, p))
			}
		}
	}
	lay(free, nil)
	return tilings, len(classes)
}

func movedMask(mask uint, to []int) (moved uint) {
	for i, j := range to {
		moved |= mask >> i & 1 << j
	}
	return moved
}

func movedMasks(masks []uint, to []int) (moved []uint) {
	for _, mask := range masks {
		moved = append(moved, movedMask(mask, to))
	}
	slices.Sort(moved)
	return moved
}

func TestDistinctAgreesWithAPlainOracle(t *testing.T) {
	boards := map[bool][]string{
		false: {
			"oooo oooo oooo oooo", "oooo oooo oooo", "ooo ooo ooo", "oooooo oooooo",
			".oo. oooo oooo .oo.", "oooooo oooooo oooooo", "..oo ..oo oooo oooo",
		},
		true: {
			"ooo ooo", ".ooooo. ooooooo ooooooo .ooooo.", "..ooooo .ooooooo .ooooooo ..ooooo",
			"....o ...ooo ..ooooo .ooooooo", "oooooo oooooo",
		},
	}
	pieces := map[bool][]string{false: {"oo", "oo", "ooo", "oo o", "ooo o", "ooo .o", "oo .oo"}, true: {"oo", "oo", "ooo", "oooo"}}
	r := rand.New(rand.NewPCG(8, 8))
	reduced := 0
	for range 400 {
		triangles := r.IntN(3) == 0
		rotate := r.IntN(4) > 0
		mirror := r.IntN(2) == 0
		board := []byte(boards[triangles][r.IntN(len(boards[triangles]))])
		piece := pieces[triangles][r.IntN(len(pieces[triangles]))]
		// Changing a cell and its opposite keeps some symmetry.
		for range r.IntN(3) {
			at := r.IntN(len(board))
			mark := "x."[r.IntN(2)]
			for _, i := range []int{at, len(board) - 1 - at}[:1+r.IntN(2)] {
				if board[i] == 'o' {
					board[i] = mark
				}
			}
		}
		tilings, distinct := plainCount(plainCells(string(board), triangles), plainCells(piece, triangles), triangles, rotate, mirror)
		source := fmt.Sprintf("{kind: tiling, board: '%s', pieces: '%s', lattice: %s, rotate: %v, mirror: %v}",
			board, piece, map[bool]string{false: "square", true: "triangle"}[triangles], rotate, mirror)
		figure, _, err := figures.Parse(t.Context(), "f.yaml", []byte(source), figures.Options{})
		if err != nil {
			t.Fatal(source, err)
		}
		for name, want := range map[string]int{"tilings": tilings, "distinct": distinct} {
			if got, err := figure.Fact(name); err != nil || got.String() != strconv.Itoa(want) {
				t.Errorf("%s: %s is %v (%v), want %d", source, name, got, err, want)
			}
		}
		if distinct < tilings {
			reduced++
		}
	}
	if reduced < 25 {
		t.Errorf("symmetry mattered on only %d boards", reduced)
	}
}
