// Package lear divides a square kingdom, less the king's square, into
// congruent pieces, and works out the teaser about Cordelia's share.
//
// Squares are numbered row by row from 1.
package lear

import (
	"cmp"
	"fmt"
	"math/bits"
	"slices"

	"bookfig/geometry"
	"bookfig/solvers"
	"bookfig/solvers/tiling"
)

// MaxSize is the side of the largest kingdom.
const MaxSize = 6

// Kingdom is a board of Size × Size squares.
type Kingdom struct {
	Size int
	// NoMirror says that a piece and its mirror image are not congruent.
	NoMirror bool
}

// Share is a set of squares: square n is bit n − 1.
type Share uint64

// Squares lists the squares in ascending order.
func (s Share) Squares() []int {
	var squares []int
	for ; s != 0; s &= s - 1 {
		squares = append(squares, bits.TrailingZeros64(uint64(s))+1)
	}
	return squares
}

// Total adds up the squares' numbers.
func (s Share) Total() int {
	total := 0
	for ; s != 0; s &= s - 1 {
		total += bits.TrailingZeros64(uint64(s)) + 1
	}
	return total
}

// Division is one way to share the kingdom out.
type Division struct {
	King int
	// Shares are the daughters', in the order of their lowest squares.
	Shares []Share
	// Shape is the same for two divisions just when their pieces are congruent.
	Shape Share
}

// Divisions returns every division into two or more pieces of two or more
// squares, ordered by the king's square, the number of daughters and the shares.
func (k Kingdom) Divisions(budget *solvers.Budget) ([]Division, error) {
	if k.Size < 1 || k.Size > MaxSize {
		return nil, fmt.Errorf("a kingdom's size must be from 1 to %d", MaxSize)
	}
	var all []Division
	squares := k.Size * k.Size
	for area := 2; area < squares-1; area++ {
		if (squares-1)%area != 0 {
			continue
		}
		for shape, placements := range k.placements(area) {
			d := divider{placements: placements, shape: shape, squares: squares}
			for d.king = 1; d.king <= squares; d.king++ {
				d.divide(1 << (d.king - 1))
			}
			if err := budget.Spend(d.steps); err != nil {
				return nil, err
			}
			all = append(all, d.found...)
		}
	}
	slices.SortFunc(all, func(a, b Division) int {
		return cmp.Or(a.King-b.King, len(a.Shares)-len(b.Shares), slices.Compare(a.Shares, b.Shares))
	})
	return all, nil
}

// divider covers the kingdom with the placements of one shape, which are in the order of their lowest squares.
type divider struct {
	placements    []Share
	shape         Share
	squares, king int
	shares        []Share
	found         []Division
	steps         int64
}

func (d *divider) divide(taken Share) {
	lowest := ^taken & (taken + 1)
	if lowest == 1<<d.squares {
		d.found = append(d.found, Division{d.king, slices.Clone(d.shares), d.shape})
		return
	}
	const placementsPerStep = 8
	d.steps += int64(len(d.placements)/placementsPerStep + 1)
	for _, share := range d.placements {
		if share&-share > lowest {
			break
		}
		if share&lowest != 0 && share&taken == 0 {
			d.shares = append(d.shares, share)
			d.divide(taken | share)
			d.shares = d.shares[:len(d.shares)-1]
		}
	}
}

// CountDistinct counts divisions, taking as one those that a symmetry of the square makes equal.
func (k Kingdom) CountDistinct(divisions []Division) int {
	maps := k.symmetries(true)
	classes := map[string]bool{}
	for _, d := range divisions {
		var least []Share
		for _, to := range maps {
			image := make([]Share, len(d.Shares))
			for i, share := range d.Shares {
				image[i] = to.apply(share)
			}
			slices.Sort(image)
			if least == nil || slices.Compare(image, least) < 0 {
				least = image
			}
		}
		classes[fmt.Sprint(least)] = true
	}
	return len(classes)
}

// Tiling returns a division as pieces on a board, the king's square Covered.
func (k Kingdom) Tiling(d Division) *tiling.Tiling {
	t := &tiling.Tiling{Board: *tiling.Rectangle(k.Size, k.Size), Pieces: len(d.Shares)}
	t.Owner[d.King-1] = geometry.Covered
	for piece, share := range d.Shares {
		for _, square := range share.Squares() {
			t.Owner[square-1] = int32(piece)
		}
	}
	return t
}
