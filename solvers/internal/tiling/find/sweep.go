package find

import (
	"slices"

	"bookfig/geometry"
	"bookfig/solvers/internal/tiling/cover"
)

const (
	sweepRadius = 4 // of the window that is filled at a time
	sweepDepth  = 3 // how far beyond the front that window must be filled
	repairs     = 24
	repairSteps = 60_000
)

// sweep tiles a large board from its edges inwards, a window at a time, so that
// what is left stays plump. Where it sticks, it lifts the pieces near by and
// tries again, in a window that grows. It reports whether all is tiled.
func (c *canvas) sweep() bool {
	order, distance := c.fromMiddles()
	var random cover.Random
	for _, i := range slices.Backward(order) {
		for attempt := 0; c.Owner[i] == geometry.Free; attempt++ {
			if attempt > repairs || c.err != nil {
				return false
			}
			t := task{spill: true, steps: repairSteps * int64(1+attempt*attempt/8)}
			radius := sweepRadius
			c.lifted = c.lifted[:0]
			if attempt > 0 {
				radius = 1 + (attempt+1)/2
				c.lift(c.grown(c.cellBox(i), radius))
			}
			if attempt > 1 {
				t.random = &random
			}
			cells := c.cellsIn(c.grown(c.cellBox(i), radius), isFree)
			for _, cell := range c.lifted {
				cells = append(cells, cell.index)
			}
			front := distance[i] - int32(max(sweepDepth, radius)*c.aspect())
			cells = slices.DeleteFunc(cells, func(j int32) bool { return distance[j] < front })
			slices.Sort(cells)
			if c.fill(slices.Compact(cells), t) != cover.Found {
				c.putBack()
			}
		}
	}
	return true
}

// fromMiddles orders the Free cells by their distance from the innermost cell of their part of the board.
func (c *canvas) fromMiddles() (order, distance []int32) {
	sides := 5 - c.aspect()
	var rim []int32
	for i, owner := range c.Owner {
		if owner != geometry.Free {
			continue
		}
		around, n := neighbours(c.Board, int32(i))
		if n < sides || slices.ContainsFunc(around[:n], func(j int32) bool { return c.Owner[j] != geometry.Free }) {
			rim = append(rim, int32(i))
		}
	}
	distance = make([]int32, len(c.Owner))
	inwards := spread(c.Board, rim, distance)
	clear(distance)
	var middles []int32
	for _, i := range slices.Backward(inwards) {
		if distance[i] == 0 {
			middles = append(middles, i)
			spread(c.Board, []int32{i}, distance)
		}
	}
	clear(distance)
	return spread(c.Board, middles, distance), distance
}

// spread appends to queue the Free cells of distance 0 that it can reach, nearest first, and sets their distances from 1.
func spread(b *geometry.Board, queue, distance []int32) []int32 {
	for _, i := range queue {
		distance[i] = 1
	}
	for k := 0; k < len(queue); k++ {
		around, n := neighbours(b, queue[k])
		for _, i := range around[:n] {
			if b.Owner[i] == geometry.Free && distance[i] == 0 {
				distance[i] = distance[queue[k]] + 1
				queue = append(queue, i)
			}
		}
	}
	return queue
}
