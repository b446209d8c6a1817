package matchsticks

import (
	"cmp"
	"errors"
	"slices"

	"bookfig/solvers"
	solver "bookfig/solvers/matchsticks"
)

const (
	maxColumns = 60
	// What a row and a repeated position cost in clutter, where a column that hangs to the left costs 1.
	rowCost    = 3
	repeatCost = 2
)

// The sides of a row.
const (
	above = iota
	below
)

// positionRow is a line of positions. An arrow never leaves its row: a position
// that it needs from an earlier one is repeated at the left.
type positionRow struct {
	// first and last are the row's own positions; origin is the one in column 0.
	first, last, origin int
	repeats             []int
	moves               []move
}

func (r positionRow) column(position int) int {
	if i, repeated := slices.BinarySearch(r.repeats, position); repeated {
		return i - len(r.repeats)
	}
	return position - r.origin
}

// hang returns how many columns the row has left of column 0.
func (r positionRow) hang() int { return len(r.repeats) + r.origin - r.first }

// cutIntoRows cuts the positions into rows that begin at start and every so many after it.
// The few before start hang to the left of the first row.
func cutIntoRows(pile, start, columns int, moves []move) []positionRow {
	var rows []positionRow
	first := 0
	for origin := start; first <= pile; origin += columns {
		row := positionRow{first: first, last: min(origin+columns-1, pile), origin: origin}
		n, _ := slices.BinarySearchFunc(moves, row.last+1, func(m move, from int) int { return m.From - from })
		row.moves = moves[:n]
		moves = moves[n:]
		for _, m := range row.moves {
			if m.To < first {
				row.repeats = append(row.repeats, m.To)
			}
		}
		slices.Sort(row.repeats)
		row.repeats = slices.Compact(row.repeats)
		rows = append(rows, row)
		first = origin + columns
	}
	return rows
}

// wrapPositions returns the best rows that have at most room columns: whole
// periods if they fit, then few repeats and few rows. If none fit it returns the narrowest.
func (m *figure) wrapPositions(moves []move, room int) ([]positionRow, error) {
	pile := m.pile.Value
	legal := m.rules.Legal(m.pile.Value)
	if pile < room {
		return cutIntoRows(pile, 0, room, moves), nil
	}
	period := 1
	if len(legal) > 0 {
		p, err := m.period(solver.Game{Takes: legal, LastLoses: m.rules.LastLoses})
		if err == nil {
			period = p.Length
		} else if !errors.Is(err, solvers.ErrGaveUp) {
			return nil, err
		}
	}
	var best []positionRow
	var bestCost [3]int
	for columns := min(room, maxColumns); columns >= 1; columns-- {
		for start := range columns {
			rows := cutIntoRows(pile, start, columns, moves)
			hang, repeats := 0, 0
			for _, row := range rows {
				hang = max(hang, row.hang())
				repeats += len(row.repeats)
			}
			overflow := max(hang+columns-room, 0)
			splitsPeriod := min(columns%period, 1)
			clutter := rowCost*len(rows) + repeatCost*repeats + hang
			cost := [3]int{overflow, splitsPeriod, clutter}
			if best == nil || slices.Compare(cost[:], bestCost[:]) < 0 {
				best = rows
				bestCost = cost
			}
		}
	}
	return best, nil
}

// arc is where a move's arrow runs: above or below its row, over so many levels of others.
type arc struct {
	move
	left, right int
	side, level int
}

// arcs puts the arrows into each position on the side where they cross fewest others, above if it can.
func (r positionRow) arcs() (arcs []arc, levels [2]int) {
	for _, m := range r.moves {
		arcs = append(arcs, arc{move: m, left: r.column(m.To), right: r.column(m.From)})
	}
	slices.SortFunc(arcs, func(a, b arc) int { return cmp.Or(a.left-b.left, a.right-b.right) })
	for first, end := 0, 0; first < len(arcs); first = end {
		var crossings [2]int
		for ; end < len(arcs) && arcs[end].left == arcs[first].left; end++ {
			for _, earlier := range arcs[:first] {
				if arcs[end].left < earlier.right && earlier.right <= arcs[end].right {
					crossings[earlier.side]++
				}
			}
		}
		for i := first; i < end && crossings[below] < crossings[above]; i++ {
			arcs[i].side = below
		}
	}
	slices.SortStableFunc(arcs, func(a, b arc) int { return (a.right - a.left) - (b.right - b.left) })
	for i := range arcs {
		a := &arcs[i]
		a.level = 1
		for _, inner := range arcs[:i] {
			if inner.side == a.side && a.left <= inner.left && inner.right <= a.right {
				a.level = max(a.level, inner.level+1)
			}
		}
		levels[a.side] = max(levels[a.side], a.level)
	}
	return arcs, levels
}
