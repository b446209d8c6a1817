package dissect

import (
	"errors"
	"fmt"

	"bookfig/geometry"
)

// Check proves, from the result alone, that the regions fit together as a disc:
// each side has its mate in the region across, the rim is bordered once, each
// cut runs unbroken from end to end, and V − E + F = 1. Whether they also lie
// where the cuts do is for the caller's geometry to check.
func Check(d *geometry.Dissection) error {
	if d.Rim == 0 {
		if d.Regions() != 1 || len(d.Sides)+len(d.Points)+len(d.Cuts) > 0 {
			return errors.New("an uncut shape is not one region")
		}
		return nil
	}
	ends := make([]int, len(d.Cuts)+1)
	for _, s := range d.Sides {
		if s.Cut >= 0 && s.Forward {
			ends[s.Cut+1]++
		}
	}
	for cut := range d.Cuts {
		ends[cut+1] += ends[cut]
	}
	steps := make([][2]int32, ends[len(d.Cuts)])
	bordered := make([]bool, d.Rim)
	rimSides := 0
	for r := range d.Regions() {
		sides := d.Region(r)
		for i, s := range sides {
			to := sides[0].From
			if i+1 < len(sides) {
				to = sides[i+1].From
			}
			switch {
			case s.Cut < 0:
				if int(s.From) >= d.Rim || int(to) != int(s.From+1)%d.Rim || bordered[s.From] {
					return fmt.Errorf("region %d strays from the rim", r)
				}
				bordered[s.From] = true
				rimSides++
			case s.Forward:
				if !hasMate(d, int32(r), s, to) {
					return fmt.Errorf("region %d does not fit its neighbour across cut %d", r, s.Cut)
				}
				steps[ends[s.Cut]] = [2]int32{s.From, to}
				ends[s.Cut]++
			}
		}
	}
	if rimSides != d.Rim || len(d.Sides) != d.Rim+2*len(steps) {
		return errors.New("some side borders one region only")
	}
	if euler := len(d.Points) - (d.Rim + len(steps)) + d.Regions(); euler != 1 {
		return fmt.Errorf("the count V − E + F is %d, not 1", euler)
	}
	return checkUnbroken(d, steps, ends)
}

func hasMate(d *geometry.Dissection, r int32, s geometry.Side, to int32) bool {
	if s.Across < 0 || int(s.Across) >= d.Regions() {
		return false
	}
	sides := d.Region(int(s.Across))
	mate := geometry.Side{From: to, Cut: s.Cut, Across: r}
	for i, t := range sides {
		if t == mate {
			return sides[0].From == s.From && i+1 == len(sides) || i+1 < len(sides) && sides[i+1].From == s.From
		}
	}
	return false
}

// checkUnbroken follows each cut through its steps, which stop at ends[cut].
func checkUnbroken(d *geometry.Dissection, steps [][2]int32, ends []int) error {
	next := make([]int32, len(d.Points)) // one more than the point that follows
	start := 0
	for cut, c := range d.Cuts {
		own := steps[start:ends[cut]]
		start = ends[cut]
		for _, step := range own {
			next[step[0]] = step[1] + 1
		}
		at := c[0]
		for range own {
			at, next[at] = next[at]-1, 0
			if at < 0 {
				break
			}
		}
		if at != c[1] {
			return fmt.Errorf("cut %d is broken", cut)
		}
	}
	return nil
}
