package venn

import (
	"cmp"
	"math"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const (
	// These margins, in ems, part a text from its region's edge. The box widens more cheaply than the circles grow.
	insideMargin  = 0.3
	outsideMargin = 0.6
	// rowGapShare is the gap between rows, as a part of that between columns.
	rowGapShare = 0.75
	// shifts is how many positions a grid is tried in along each axis.
	shifts = 4
	// pullToMiddle weighs a spot's distance from the middle against its clearance, which keeps the texts together.
	pullToMiddle = 0.25
	// worstSpotWeight lets the last spot's rank choose between grids that are about as roomy.
	worstSpotWeight = 0.05
	// tie is the least gain that counts, so that rounding never chooses between mirror images.
	tie = 1e-6
)

// columnGaps are tried in turn, in ems.
var columnGaps = [...]float64{1.3, 1, 0.7}

// spot is a place for a text, and how far it is from the region's edge.
type spot struct {
	at              geometry.Vec
	clearance, rank float64
}

// site is a region in which texts of one size are to stand. Lengths are in points.
type site struct {
	circles
	region       int
	origin, half geometry.Vec
	margin       float64
	taken        []scene.Box
}

// grid is rows of spots. Its shift is in pitches; with a stagger of 1, odd rows stand half a pitch along.
type grid struct {
	pitch, shift geometry.Vec
	stagger      int
}

// place returns spots in reading order for so many texts of one size in a region, or nil if they do not fit.
// They stand in staggered rows, as far apart as leaves them well inside. Lengths are in points.
func (c circles) place(region, count int, size geometry.Vec, em float64, taken []scene.Box) []geometry.Vec {
	s := site{circles: c, region: region, origin: c.middle(region), half: size.Mul(0.5), taken: taken}
	s.margin = float64(insideMargin * em)
	if region == outside {
		s.margin = float64(outsideMargin * em)
	}
	if count == 1 && c.clearance(region, s.origin, s.half) >= s.margin && !s.touchesTaken(s.origin) {
		return []geometry.Vec{s.origin}
	}
	var best []spot
	bestScore := math.Inf(-1)
	for _, gap := range columnGaps {
		pitch := size.Add(geometry.Vec{X: gap, Y: rowGapShare * gap}.Mul(em))
		for _, g := range grids(pitch) {
			spots := s.spots(g)
			if len(spots) < count {
				continue
			}
			slices.SortStableFunc(spots, func(a, b spot) int { return cmp.Compare(b.rank, a.rank) })
			spots = spots[:count]
			tightest := slices.MinFunc(spots, func(a, b spot) int { return cmp.Compare(a.clearance, b.clearance) })
			score := min(tightest.clearance, float64(gap*em)) + float64(worstSpotWeight*spots[count-1].rank)
			if score > bestScore+tie {
				best = spots
				bestScore = score
			}
		}
	}
	var places []geometry.Vec
	for _, chosen := range best {
		places = append(places, chosen.at)
	}
	slices.SortStableFunc(places, func(a, b geometry.Vec) int { return cmp.Or(cmp.Compare(b.Y, a.Y), cmp.Compare(a.X, b.X)) })
	return places
}

// grids lists the grids of one pitch that are worth trying.
func grids(pitch geometry.Vec) []grid {
	var all []grid
	for stagger := range 2 {
		for up := range shifts {
			for across := range shifts {
				shift := geometry.Vec{X: float64(across), Y: float64(up)}.Mul(1.0 / shifts)
				all = append(all, grid{pitch, shift, stagger})
			}
		}
	}
	return all
}

// spots returns those of a grid at which a text is well within the region.
func (s *site) spots(g grid) []spot {
	across := int(s.box.Size().X/g.pitch.X) + 1
	down := int(s.box.Size().Y/g.pitch.Y) + 1
	var spots []spot
	for row := -down; row <= down; row++ {
		for column := -across; column <= across; column++ {
			halfColumns := 2*column + row&g.stagger
			cell := g.shift.Add(geometry.Vec{X: float64(float64(halfColumns) / 2), Y: float64(row)})
			at := s.origin.Add(stretched(cell, g.pitch))
			offBox := at.X < s.box.Min.X || at.X > s.box.Max.X || at.Y < s.box.Min.Y || at.Y > s.box.Max.Y
			if offBox || s.touchesTaken(at) {
				continue
			}
			if clearance := s.clearance(s.region, at, s.half); clearance >= s.margin {
				rank := clearance - float64(pullToMiddle*at.Sub(s.origin).Len())
				spots = append(spots, spot{at, clearance, rank})
			}
		}
	}
	return spots
}

func (s *site) touchesTaken(at geometry.Vec) bool {
	low := at.Sub(s.half)
	high := at.Add(s.half)
	return slices.ContainsFunc(s.taken, func(b scene.Box) bool {
		return low.X < b.Max.X && high.X > b.Min.X && low.Y < b.Max.Y && high.Y > b.Min.Y
	})
}

// stretched multiplies each coordinate by its own factor.
func stretched(v, by geometry.Vec) geometry.Vec {
	return geometry.Vec{X: float64(v.X * by.X), Y: float64(v.Y * by.Y)}
}
