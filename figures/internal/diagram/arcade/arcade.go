// Package arcade shares the links of a single line of nodes between its two sides, so that they nest and seldom cross.
package arcade

// Arch is a link that passes over or under other nodes, in a diagram of one row or column.
type Arch struct {
	Link int
	// Low and High are the places in the line of its ends.
	Low, High int
	// Side is 1 above a row or right of a column, and otherwise −1. Wish is the side that it takes if nothing crosses.
	Side, Wish int
	// crosses lists the arches that it would cross on one side.
	crosses []int
	// level is one more than that of the highest arch under it.
	level int
	// Angle is that at which it leaves its ends, in degrees.
	Angle float64
}

// Spans reports whether b lies under a.
func (a Arch) Spans(b Arch) bool { return a.Side == b.Side && a.Low <= b.Low && b.High <= a.High }

// ChooseSides gives arches that would cross opposite sides, which leaves no crossing if any choice does.
// Then each changes sides for as long as that saves one.
func ChooseSides(arches []Arch) {
	for j := range arches {
		for k, b := range arches {
			if a := arches[j]; a.Low < b.Low && b.Low < a.High && a.High < b.High {
				arches[j].crosses = append(arches[j].crosses, k)
				arches[k].crosses = append(arches[k].crosses, j)
			}
		}
	}
	for first := range arches {
		if arches[first].Side == 0 {
			alternate(arches, first)
		}
	}
	for changed := true; changed; {
		changed = false
		for k, a := range arches {
			excess := 0
			for _, other := range a.crosses {
				excess += a.Side * arches[other].Side
			}
			if excess > 0 || excess == 0 && a.Side != a.Wish {
				arches[k].Side = -a.Side
				changed = true
			}
		}
	}
}

// alternate gives sides to all the arches that cross one, or cross those, and so on.
func alternate(arches []Arch, first int) {
	arches[first].Side = 1
	group := []int{first}
	content := 0
	for next := 0; next < len(group); next++ {
		a := arches[group[next]]
		content += a.Side * a.Wish
		for _, other := range a.crosses {
			if arches[other].Side == 0 {
				arches[other].Side = -a.Side
				group = append(group, other)
			}
		}
	}
	if content < 0 {
		for _, k := range group {
			arches[k].Side *= -1
		}
	}
}

// Nest finds the levels, and returns the highest.
func Nest(arches []Arch) int {
	highest := 0
	for k := range arches {
		for _, under := range arches[:k] {
			if arches[k].Spans(under) {
				arches[k].level = max(arches[k].level, under.level+1)
			}
		}
		highest = max(highest, arches[k].level)
	}
	return highest
}
