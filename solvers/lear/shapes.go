package lear

import "math/bits"

// symmetry says to which bit each bit of a Share goes.
type symmetry []uint8

func (to symmetry) apply(s Share) (image Share) {
	for ; s != 0; s &= s - 1 {
		image |= 1 << to[bits.TrailingZeros64(uint64(s))]
	}
	return image
}

func (k Kingdom) symmetries(mirror bool) []symmetry {
	var all []symmetry
	for n := range 8 {
		if n >= 4 && !mirror {
			break
		}
		to := make(symmetry, k.Size*k.Size)
		for i := range to {
			row, col := i/k.Size, i%k.Size
			if n >= 4 {
				col = k.Size - 1 - col
			}
			for range n % 4 {
				row, col = col, k.Size-1-row
			}
			to[i] = uint8(row*k.Size + col)
		}
		all = append(all, to)
	}
	return all
}

// placements returns every connected set of so many squares, by shape, in the order of their lowest squares.
func (k Kingdom) placements(area int) map[Share][]Share {
	var leftColumn Share
	for row := range k.Size {
		leftColumn |= 1 << (row * k.Size)
	}
	topRow := Share(1)<<k.Size - 1
	whole := Share(1)<<(k.Size*k.Size) - 1
	maps := k.symmetries(!k.NoMirror)
	shapeOf := func(s Share) Share {
		least := whole
		for _, to := range maps {
			image := to.apply(s)
			for image&topRow == 0 {
				image >>= k.Size
			}
			for image&leftColumn == 0 {
				image >>= 1
			}
			least = min(least, image)
		}
		return least
	}
	byShape := map[Share][]Share{}
	// Each candidate is taken, or else barred from then on, so that no set comes twice.
	var grow func(set, candidates, barred Share, missing int)
	grow = func(set, candidates, barred Share, missing int) {
		if missing == 0 {
			shape := shapeOf(set)
			byShape[shape] = append(byShape[shape], set)
			return
		}
		for candidates != 0 {
			next := candidates & -candidates
			candidates ^= next
			barred |= next
			around := next<<k.Size | next>>k.Size | next<<1&^leftColumn | next&^leftColumn>>1
			grow(set|next, (candidates|around)&whole&^barred, barred, missing-1)
		}
	}
	for lowest := Share(1); lowest < whole; lowest <<= 1 {
		grow(0, lowest, lowest-1, area)
	}
	return byShape
}
