package regions

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/scene"
)

// boundary returns the chosen regions as a path to be filled by the even-odd rule.
// It follows a cut for as long as that parts chosen from unchosen, so two colours
// that alternate need one step for each cut, not one for each side of each region.
func (c *Map) boundary(chosen func(region int) bool) scene.Path {
	var path scene.Path
	inside := make([]bool, c.Regions())
	for r := range inside {
		// A region with a curved side keeps an outline of its own.
		inside[r] = chosen(r)
		if inside[r] && c.Round && len(c.Region(r)) < 3 {
			inside[r] = false
			c.trace(&path, r)
		}
	}
	neighbours := map[int32][]int32{}
	runs := c.boundaryRuns(inside)
	for _, run := range runs {
		neighbours[run[0]] = append(neighbours[run[0]], run[1])
		neighbours[run[1]] = append(neighbours[run[1]], run[0])
	}
	// An even number of runs end at each point, so a walk can only stop where it began.
	for _, run := range runs {
		for at := run[0]; len(neighbours[at]) > 0; {
			path.LineTo(scene.Point{Steps: c.Points[at]})
			next := neighbours[at][0]
			back := slices.Index(neighbours[next], at)
			neighbours[at] = neighbours[at][1:]
			neighbours[next] = slices.Delete(neighbours[next], back, back+1)
			at = next
			if len(neighbours[at]) == 0 {
				path.Close()
			}
		}
	}
	return path
}

// boundaryRuns returns the ends of each straight stretch that has the inside on one hand only.
func (c *Map) boundaryRuns(inside []bool) (runs [][2]int32) {
	// bare marks the cuts that are not boundary from end to end.
	bare := make([]bool, len(c.Cuts))
	for r, in := range inside {
		sides := c.Region(r)
		for i, s := range sides {
			if s.Cut >= 0 && in == inside[s.Across] {
				bare[s.Cut] = true
			} else if s.Cut < 0 && in {
				runs = append(runs, [2]int32{s.From, sides[(i+1)%len(sides)].From})
			}
		}
	}
	ends := make([][]int32, len(c.Cuts))
	for r, in := range inside {
		if !in {
			continue
		}
		sides := c.Region(r)
		for i, s := range sides {
			if s.Cut >= 0 && bare[s.Cut] && !inside[s.Across] {
				ends[s.Cut] = append(ends[s.Cut], s.From, sides[(i+1)%len(sides)].From)
			}
		}
	}
	for cut, whole := range c.Cuts {
		if !bare[cut] {
			runs = append(runs, whole)
		}
		from := c.Points[whole[0]]
		along := c.Points[whole[1]].Sub(c.Points[whole[0]])
		loose := unpaired(ends[cut])
		slices.SortStableFunc(loose, func(p, q int32) int {
			return cmp.Compare(c.Points[p].Sub(from).Dot(along), c.Points[q].Sub(from).Dot(along))
		})
		for pair := range slices.Chunk(loose, 2) {
			runs = append(runs, [2]int32(pair))
		}
	}
	return runs
}

// unpaired drops the points at which one side ends and the next begins.
func unpaired(points []int32) []int32 {
	slices.Sort(points)
	kept := points[:0]
	for _, p := range points {
		if n := len(kept); n > 0 && kept[n-1] == p {
			kept = kept[:n-1]
		} else {
			kept = append(kept, p)
		}
	}
	return kept
}
