package regions

import (
	"errors"
	"fmt"

	"bookfig/geometry"
)

// CheckCounts finds a dissection's counts a second way. The solvers prove where the regions lie; this uses no
// geometry, only that two cuts cross just when their ends alternate round the rim, and that a cut adds a region
// for each piece that the earlier ones break it into.
func CheckCounts(d *geometry.Dissection, cuts int) error {
	if len(d.Cuts) != cuts {
		return fmt.Errorf("there are %d cuts, not %d", len(d.Cuts), cuts)
	}
	// Each cut through a point leaves it forwards once.
	through := make([]int32, len(d.Points))
	for _, s := range d.Sides {
		if s.Forward {
			through[s.From]++
		}
	}
	pairs := 0
	regions := 1 + cuts
	for _, count := range through[d.Rim:] {
		meeting := int(count)
		if meeting < 2 {
			return errors.New("a crossing has fewer than two cuts")
		}
		pairs += meeting * (meeting - 1) / 2
		regions += meeting - 1
	}
	if want := alternatingPairs(d.Cuts); pairs != want {
		return fmt.Errorf("%d pairs of cuts cross, not %d", pairs, want)
	}
	if d.Regions() != regions {
		return fmt.Errorf("there are %d regions, not %d", d.Regions(), regions)
	}
	return nil
}

func alternatingPairs(cuts [][2]int32) int {
	// side is negative between a cut's ends, 0 at them, and positive elsewhere.
	side := func(cut [2]int32, point int32) int64 { return int64(point-cut[0]) * int64(point-cut[1]) }
	pairs := 0
	for i, cut := range cuts {
		for _, other := range cuts[:i] {
			if side(cut, other[0])*side(cut, other[1]) < 0 {
				pairs++
			}
		}
	}
	return pairs
}

// CheckTwoColours proves that regions which share an edge differ.
func CheckTwoColours(d *geometry.Dissection, dark func(region int) bool) error {
	for r := range d.Regions() {
		for _, s := range d.Region(r) {
			if s.Forward && dark(r) == dark(int(s.Across)) {
				return fmt.Errorf("neighbouring regions %d and %d have one colour", r, s.Across)
			}
		}
	}
	return nil
}

// CheckSymmetry holds the counts for three or more equally spaced points to what turning the circle demands:
// crossings and regions come in sets of one for each point, but for whichever of them holds the centre.
func CheckSymmetry(points, crossings, regions int) error {
	centralRegions := points % 2
	centralCrossings := 1 - centralRegions
	if crossings%points != centralCrossings || regions%points != centralRegions {
		return fmt.Errorf("%d crossings and %d regions lack the symmetry of %d points", crossings, regions, points)
	}
	return nil
}
