package venn

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// place returns spots in reading order for so many texts of one size in a region, or nil if they do not fit.
// They stand in staggered rows, as far apart as leaves them well inside. Lengths are in points.
func (c circles) place(region, count int, size geometry.Vec, em float64, taken []scene.Box) []geometry.Vec {
	type spot struct {
		at          geometry.Vec
		clear, rank float64
	}
	half := size.Mul(0.5)
	middle := c.middle(region)
	margin := float64(0.3 * em)
	if region == 0 {
		margin = float64(0.6 * em) // The box widens more cheaply than the circles grow.
	}
	touches := func(at geometry.Vec) bool {
		return slices.ContainsFunc(taken, func(b scene.Box) bool {
			return at.X-half.X < b.Max.X && at.X+half.X > b.Min.X && at.Y-half.Y < b.Max.Y && at.Y+half.Y > b.Min.Y
		})
	}
	if count == 1 && c.clearance(region, middle, half) >= margin && !touches(middle) {
		return []geometry.Vec{middle}
	}
	var best []spot
	bestScore := math.Inf(-1)
	for _, gap := range [...]float64{1.3, 1, 0.7} {
		pitch := size.Add(geometry.Vec{X: gap, Y: 0.75 * gap}.Mul(em))
		across := int(c.box.Size().X/pitch.X) + 1
		down := int(c.box.Size().Y/pitch.Y) + 1
		for trial := range 32 {
			shift := geometry.Vec{X: float64(trial % 4), Y: float64(trial / 4 % 4)}.Mul(0.25)
			stagger := trial / 16
			var spots []spot
			for row := -down; row <= down; row++ {
				for column := -across; column <= across; column++ {
					cell := shift.Add(geometry.Vec{X: float64(float64(2*column+row&stagger) / 2), Y: float64(row)})
					at := middle.Add(geometry.Vec{X: float64(cell.X * pitch.X), Y: float64(cell.Y * pitch.Y)})
					if at.X < c.box.Min.X || at.X > c.box.Max.X || at.Y < c.box.Min.Y || at.Y > c.box.Max.Y || touches(at) {
						continue
					}
					// Nearness to the middle keeps the texts together.
					if clear := c.clearance(region, at, half); clear >= margin {
						spots = append(spots, spot{at, clear, clear - float64(0.25*at.Sub(middle).Len())})
					}
				}
			}
			if len(spots) < count {
				continue
			}
			slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(b.rank, a.rank) })
			tightest := slices.MinFunc(spots[:count], func(a, b spot) int { return cmp.Compare(a.clear, b.clear) }).clear
			if score := min(tightest, float64(gap*em)) + float64(0.05*spots[count-1].rank); score > bestScore+1e-6 {
				best = spots[:count]
				bestScore = score
			}
		}
	}
	slices.SortStableFunc(best, func(a, b spot) int { return cmp.Or(cmp.Compare(b.at.Y, a.at.Y), cmp.Compare(a.at.X, b.at.X)) })
	var places []geometry.Vec
	for _, s := range best {
		places = append(places, s.at)
	}
	return places
}
