package matchsticks

import (
	"cmp"
	"errors"
	"math"
	"slices"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers"
	solver "bookfig/solvers/matchsticks"
)

// matchMove goes from one pile to a smaller.
type matchMove struct{ from, to int }

// matchRow is a line of positions. An arrow never leaves its row: a position
// that it needs from an earlier one is repeated at the left.
type matchRow struct {
	// first and last are the row's own positions; origin is the one in column 0.
	first, last, origin int
	repeats             []int
	moves               []matchMove
}

func (r matchRow) column(position int) int {
	if i, repeated := slices.BinarySearch(r.repeats, position); repeated {
		return i - len(r.repeats)
	}
	return position - r.origin
}

// hang returns how many columns the row has left of column 0.
func (r matchRow) hang() int { return len(r.repeats) + r.origin - r.first }

// matchRows cuts the positions into rows that begin at start and every so many after it.
// The few before start hang to the left of the first row.
func matchRows(pile, start, columns int, moves []matchMove) []matchRow {
	var rows []matchRow
	for first, origin := 0, start; first <= pile; first, origin = origin+columns, origin+columns {
		row := matchRow{first: first, last: min(origin+columns-1, pile), origin: origin}
		n, _ := slices.BinarySearchFunc(moves, row.last+1, func(m matchMove, from int) int { return m.from - from })
		row.moves, moves = moves[:n], moves[n:]
		for _, move := range row.moves {
			if move.to < first {
				row.repeats = append(row.repeats, move.to)
			}
		}
		slices.Sort(row.repeats)
		row.repeats = slices.Compact(row.repeats)
		rows = append(rows, row)
	}
	return rows
}

// wrapPositions returns the best rows that have at most room columns: whole
// periods if they fit, then few repeats and few rows. If none fit it returns the narrowest.
func (m *figure) wrapPositions(moves []matchMove, room int) ([]matchRow, error) {
	pile := m.pile.Value
	legal := m.rules.Legal(m.pile.Value)
	if pile < room {
		return matchRows(pile, 0, room, moves), nil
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
	const widest = 60
	var best []matchRow
	var bestCost [3]int
	for columns := min(room, widest); columns >= 1; columns-- {
		for start := range columns {
			rows := matchRows(pile, start, columns, moves)
			hang, repeats := 0, 0
			for _, row := range rows {
				hang = max(hang, row.hang())
				repeats = repeats + len(row.repeats)
			}
			cost := [3]int{max(hang+columns-room, 0), min(columns%period, 1), 3*len(rows) + 2*repeats + hang}
			if best == nil || slices.Compare(cost[:], bestCost[:]) < 0 {
				best, bestCost = rows, cost
			}
		}
	}
	return best, nil
}

// matchArc is where a move's arrow runs: above or below its row, over so many levels of others.
type matchArc struct {
	matchMove
	left, right int
	side, level int
}

// arcs puts the arrows into each position on the side where they cross fewest others, above if it can.
func (r matchRow) arcs() (arcs []matchArc, levels [2]int) {
	for _, move := range r.moves {
		arcs = append(arcs, matchArc{matchMove: move, left: r.column(move.to), right: r.column(move.from)})
	}
	slices.SortFunc(arcs, func(a, b matchArc) int { return cmp.Or(a.left-b.left, a.right-b.right) })
	for first, end := 0, 0; first < len(arcs); first = end {
		var crossings [2]int
		for ; end < len(arcs) && arcs[end].left == arcs[first].left; end++ {
			for _, earlier := range arcs[:first] {
				if arcs[end].left < earlier.right && earlier.right <= arcs[end].right {
					crossings[earlier.side]++
				}
			}
		}
		for i := first; i < end && crossings[1] < crossings[0]; i++ {
			arcs[i].side = 1
		}
	}
	slices.SortStableFunc(arcs, func(a, b matchArc) int { return (a.right - a.left) - (b.right - b.left) })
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

func (m *figure) drawPositions(t *typist.Typist, table *solver.Table) (*scene.Scene, error) {
	const gap, mostArrows = 0.55, 3000
	var moves []matchMove
	for pile := range table.Losing {
		takes := table.Winning(pile)
		if m.arrows.Value == "best" {
			takes = takes[:min(len(takes), 1)]
		}
		for _, take := range takes {
			moves = append(moves, matchMove{pile, pile - take})
		}
	}
	if len(moves) > mostArrows {
		return nil, m.arrows.Pos.Errorf("%d winning moves are too many to draw: the limit is %d", len(moves), mostArrows).Hintf("remove arrows, or draw a smaller pile")
	}
	radius := float64(t.Width(scene.Number, "00", strconv.Itoa(m.pile.Value))/2) + t.Em(0.38)
	pitch := scene.At(gap, 0).Add(scene.Fixed(radius+radius, 0))
	across := pitch.Scaled(t.Room.Unit).X
	rows, err := m.wrapPositions(moves, max(int((t.Room.Width-1+float64(gap*t.Room.Unit))/across), 1))
	if err != nil {
		return nil, err
	}
	// Many arrows into one position rise ever less, so that a long fan stays low.
	height := func(level int) float64 {
		if level == 0 {
			return 0
		}
		return t.Em(0.95 * math.Sqrt(float64(level)))
	}
	y := 0.0
	for _, row := range rows {
		arcs, levels := row.arcs()
		y -= height(levels[0]) + radius
		centre := func(column int) scene.Point { return pitch.Mul(float64(column)).Add(scene.Fixed(0, y)) }
		for _, position := range row.repeats {
			at := centre(row.column(position))
			t.Draw("", scene.Dashed, scene.Circle(at, scene.Radius{Points: radius}))
			t.Draw("", scene.Shade, scene.Circle(at, scene.Radius{Points: radius}))
			t.Set("", scene.Number, strconv.Itoa(position), at, typist.Middle)
		}
		for position := row.first; position <= row.last; position++ {
			drawPosition(t, position, table.Losing[position], centre(row.column(position)), radius)
		}
		for _, arc := range arcs {
			out := geometry.Vec{Y: float64(1 - 2*arc.side)}
			drawArc(t, arc, centre(arc.right).Nudge(out.Mul(radius)), centre(arc.left).Nudge(out.Mul(radius+0.6)), out.Mul(height(arc.level)))
		}
		y -= radius + float64(1.35*height(levels[1])) + t.Em(1.1)
	}
	t.Alt, t.Description = m.describePositions(table, moves)
	return t.Finish("position", "move"), nil
}

func drawPosition(t *typist.Typist, position int, losing bool, at scene.Point, radius float64) {
	name := scene.Name("position", position)
	ring := scene.Circle(at, scene.Radius{Points: radius})
	if losing {
		t.Draw(name, scene.Solid, ring)
		t.Draw(name, scene.Outline, ring)
		t.Set(name, scene.Bold, strconv.Itoa(position), at, typist.Middle)
	} else {
		t.Draw(name, scene.Node, ring)
		t.Set(name, scene.Number, strconv.Itoa(position), at, typist.Middle)
	}
	t.Mark("position", scene.Part{Name: name, At: at, Outline: ring, Radius: radius})
}

// drawArc draws an arch that ends in a short upright, so that all arrows into a position share one head.
func drawArc(t *typist.Typist, arc matchArc, from, to scene.Point, rise geometry.Vec) {
	name := scene.Name("move", arc.from, arc.to)
	neck := to.Nudge(rise.Unit().Mul(4))
	var path scene.Path
	path.MoveTo(from)
	path.CurveTo(from.Lerp(to, 0.12).Nudge(rise.Mul(1.4)), neck.Nudge(rise.Mul(1.3)), neck)
	path.LineTo(to)
	t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.Edge, Path: path, Heads: scene.HeadAtEnd})
	t.Mark("move", scene.Part{Name: name, At: path.Along(0.5), Outline: path})
}
