package stategraph

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Lengths in ems.
const (
	foldedLink = 2.2
	// statePitch is between the states of a level, and rowPitch between the nearest states of two rows.
	statePitch, rowPitch = 2.6, 3.4
)

// mostLanes is the most states of a level that go round a turn side by side.
const mostLanes = 2

// shortened folds levels that run down more than half the page, if they can be.
func (p Picture) shortened(shown part, laid *diagram.Layout, room scene.Room) *diagram.Layout {
	size := laid.Frame.Size()
	if size.Y <= size.X || size.Y*laid.Step <= room.Height/2 {
		return laid
	}
	var levels [][]int
	for i, v := range shown.states {
		for len(levels) <= p.Depth[v] {
			levels = append(levels, nil)
		}
		levels[p.Depth[v]] = append(levels[p.Depth[v]], i)
	}
	for _, level := range levels {
		slices.SortStableFunc(level, func(a, b int) int { return cmp.Compare(laid.Nodes[a].At.X, laid.Nodes[b].At.X) })
	}
	folded := p.folded(shown, levels, room)
	if folded == nil || folded.Frame.Size().Y*folded.Step >= size.Y*laid.Step {
		return laid
	}
	return folded
}

// folded lays levels out as an ox ploughs, in the longest rows that can be read. It returns nil if none can.
func (p Picture) folded(shown part, levels [][]int, room scene.Room) *diagram.Layout {
	d := p.dress(shown, room)
	widest := 0.0
	for _, node := range d.Nodes {
		widest = max(widest, 2*node.Body.Half().X)
	}
	pitch := widest + float64(foldedLink*room.Em)
	most := max(1, int(room.Width/pitch))
	for lanes := 1; lanes <= mostLanes; lanes++ {
		for across := most; across > most/2; across-- {
			if lanesAtTurns(levels, across) != lanes {
				continue
			}
			plough(d.Nodes, levels, across, room.Em/pitch)
			if laid := d.Lay(room); isReadable(laid, room) {
				return laid
			}
		}
	}
	return nil
}

// lanesAtTurns returns the most states in a level at which one row turns into the next.
func lanesAtTurns(levels [][]int, across int) int {
	lanes := 1
	for first := across; first < len(levels); first += across {
		lanes = max(lanes, len(levels[first-1]), len(levels[first]))
	}
	return lanes
}

// plough gives the nodes their places. A step is from one level to the next, and em is in steps.
// As on a running track, the lanes change sides at each turn, and the outer one goes farther.
func plough(nodes []diagram.Node, levels [][]int, across int, em float64) {
	const laneWidth = 0.75
	halfHeight := func(level []int) float64 { return float64(float64(len(level)-1) * statePitch * em / 2) }
	top, start, way := 0.0, 0.0, 1.0
	for first := 0; first < len(levels); first += across {
		row := levels[first:min(first+across, len(levels))]
		reach := halfHeight(slices.MaxFunc(row, func(a, b []int) int { return len(a) - len(b) }))
		for column, level := range row {
			for i, v := range level {
				fromTop := i
				if way < 0 {
					fromTop = len(level) - 1 - i
				}
				along := float64(column)
				switch {
				case column == 0 && first > 0:
					along -= float64(laneWidth * float64(fromTop))
				case column == across-1 && first+across < len(levels):
					along += float64(laneWidth * float64(len(level)-1-fromTop))
				}
				y := top - reach + halfHeight(level) - float64(float64(fromTop)*statePitch*em)
				nodes[v].At = geometry.Vec{X: start + float64(way*along), Y: y}
			}
		}
		top -= reach + reach + float64(rowPitch*em)
		start += float64(way * float64(across-1))
		way = -way
	}
}
