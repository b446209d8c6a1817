package layers

import (
	"math"
	"slices"
)

// isAskew reports whether a line is nearly upright, but not quite.
func isAskew(line vec) bool {
	// leastTilt is the tangent of about 6 degrees.
	const leastTilt = 0.1
	return math.Abs(line.X) > tiny && math.Abs(line.X) < leastTilt*math.Abs(line.Y)
}

// isKinked reports whether a line steps aside by too little to look meant.
func isKinked(line vec) bool { return math.Abs(line.X) > tiny && math.Abs(line.X) < pitch/2-tiny }

// truer nudges vertices to mend what rounding left: edges askew, and parents off centre.
type truer struct {
	*drawing
	kin [][][2]int
	// low and high are how far a node's outline may be pushed.
	low, high float64
}

func (d *drawing) trueUp(breadth float64) {
	const mostRounds, mostNodes = 6, 20_000
	if len(d.x) > mostNodes {
		return
	}
	low, high := d.bounds()
	spare := middle(0, max(0, breadth-(high.X-low.X)))
	t := truer{drawing: d, kin: make([][][2]int, d.order()), low: low.X - spare - tiny, high: high.X + spare + tiny}
	for v := range t.kin {
		t.kin[v] = d.families(v)
	}
	for range mostRounds {
		moved := false
		for _, row := range slices.Backward(d.rows) {
			for _, v := range row {
				moved = d.isVertex(v) && t.nudge(v) || moved
			}
		}
		if !moved {
			return
		}
	}
}

// flaws weighs what is wrong at a vertex.
func (t truer) flaws(v int) float64 {
	const askew, offCentre, kinked = 4, 2, 0.5
	sum := 0.0
	for _, i := range t.linksAt[v] {
		w := t.links[i].other(v)
		line := t.at(w).Sub(t.at(v))
		if isAskew(line) {
			sum += askew
		} else if isKinked(line) {
			sum += kinked
		}
	}
	for _, family := range t.kin[v] {
		if math.Abs(t.x[v]-middle(t.x[family[0]], t.x[family[1]])) > tiny {
			sum += offCentre
		}
	}
	return sum
}

// nudge moves a flawed vertex to the best of a few places nearby, and reports whether it did.
func (t truer) nudge(v int) bool {
	if t.flaws(v) == 0 {
		return false
	}
	places := []float64{t.x[v] - quantum, t.x[v] + quantum, t.x[v] - pitch/2, t.x[v] + pitch/2}
	for _, family := range t.kin[v] {
		places = append(places, middle(t.x[family[0]], t.x[family[1]]))
	}
	for _, i := range t.linksAt[v] {
		if x := t.x[t.links[i].other(v)]; math.Abs(x-t.x[v]) < pitch && !slices.Contains(places, x) {
			places = append(places, x)
		}
	}
	column := t.column(v)
	var best []move
	most := tiny
	for _, x := range places {
		moves := t.shove(v, x)
		if gain := t.gain(moves); gain > most {
			best, most = moves, gain
		}
		if len(column) > 1 {
			moves = t.shoveAll(column, x)
			// Vertices that move as one pay for the distance once.
			refund := float64(float64(len(column)-1) * math.Abs(x-t.x[v]))
			if gain := t.gain(moves) + refund; moves != nil && gain > most {
				best, most = moves, gain
			}
		}
	}
	t.exchange(best)
	return best != nil
}

// column lists a vertex and those that upright edges join to it, if it has a kinked edge: only together can they mend that.
func (t truer) column(v int) []int {
	if !slices.ContainsFunc(t.linksAt[v], func(i int) bool { return isKinked(t.at(t.links[i].other(v)).Sub(t.at(v))) }) {
		return nil
	}
	column := []int{v}
	for k := 0; k < len(column); k++ {
		for _, i := range t.linksAt[column[k]] {
			if w := t.links[i].other(column[k]); math.Abs(t.x[w]-t.x[v]) < tiny && !slices.Contains(column, w) {
				column = append(column, w)
			}
		}
	}
	return column
}

// shoveAll returns the moves that take nodes of different rows to x, or nil if one cannot go.
func (t truer) shoveAll(nodes []int, x float64) []move {
	var all []move
	for _, v := range nodes {
		moves := t.shove(v, x)
		if moves == nil {
			return nil
		}
		all = append(all, moves...)
	}
	return all
}

type move struct {
	node int
	x    float64
}

// shove returns the moves that take a node to x, pushing others along its row, or nil if they would go out of bounds.
func (t truer) shove(v int, x float64) []move {
	row, step := t.rows[t.rank[v]], 1
	if x < t.x[v] {
		step = -1
	}
	var moves []move
	for i := t.place[v]; i >= 0 && i < len(row); i += step {
		w := row[i]
		to := x + t.packed[w] - t.packed[v]
		if float64(step)*(to-t.x[w]) < tiny {
			break
		}
		if to-t.halfOf(w).X < t.low || to+t.halfOf(w).X > t.high {
			return nil
		}
		moves = append(moves, move{w, to})
	}
	return moves
}

// exchange makes some moves, and turns them into the moves that undo them.
func (t truer) exchange(moves []move) {
	for i, m := range moves {
		moves[i].x, t.x[m.node] = t.x[m.node], m.x
	}
}

func (t truer) gain(moves []move) float64 {
	gain := 0.0
	for _, sign := range [...]float64{1, -1} {
		for _, m := range moves {
			if t.isVertex(m.node) {
				gain += float64(sign * t.flaws(m.node))
				gain -= middle(0, math.Abs(m.x-t.x[m.node]))
			}
		}
		t.exchange(moves)
	}
	return gain
}
