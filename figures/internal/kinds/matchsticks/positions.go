package matchsticks

import (
	"math"
	"strconv"

	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	solver "bookfig/solvers/matchsticks"
)

const maxArrows = 3000

const (
	ringGap     = 0.55 // steps
	ringPadding = 0.38 // ems
	ringRowGap  = 1.1  // ems

	// lowestArc is the height, in ems, of an arrow that passes over no other.
	lowestArc = 0.95
	// The handles of an arrow's curve: how far along the first is, and the height of each as a share of the arc's.
	arcLean    = 0.12
	tailHandle = 1.4
	headHandle = 1.3
	// lowerArcRoom is the room kept for the arrows below a row, as a share of their height.
	lowerArcRoom = 1.35
	// In points: the straight end of an arrow, and the gap between its tip and the ring.
	arcNeck      = 4
	tipClearance = 0.6
)

// winningMoves lists the moves that get arrows, in the order of their piles.
func (m *figure) winningMoves(table *solver.Table) []move {
	var moves []move
	for pile := range table.Losing {
		takes := table.Winning(pile)
		if m.arrows.Value == "best" {
			takes = takes[:min(len(takes), 1)]
		}
		for _, take := range takes {
			moves = append(moves, move{From: pile, To: pile - take})
		}
	}
	return moves
}

// arcHeight grows ever more slowly, so that a long fan of arrows into one position stays low.
func arcHeight(t *typist.Typist, level int) float64 {
	return t.Em(lowestArc * math.Sqrt(float64(level)))
}

func (m *figure) drawPositions(t *typist.Typist, table *solver.Table) (*scene.Scene, error) {
	moves := m.winningMoves(table)
	if len(moves) > maxArrows {
		return nil, m.arrows.Pos.Errorf("%d winning moves are too many to draw: the limit is %d", len(moves), maxArrows).
			Hintf("remove arrows, or draw a smaller pile")
	}
	radius := float64(t.Width(scene.Number, "00", strconv.Itoa(m.pile.Value))/2) + t.Em(ringPadding)
	pitch := scene.At(ringGap, 0).Add(scene.Fixed(radius+radius, 0))
	// The last ring needs no gap after it.
	width := t.Room.Width - typist.StrokeRoom + float64(ringGap*t.Room.Unit)
	columns := max(int(width/pitch.Scaled(t.Room.Unit).X), 1)
	rows, err := m.wrapPositions(moves, columns)
	if err != nil {
		return nil, err
	}
	y := 0.0
	for _, row := range rows {
		arcs, levels := row.arcs()
		y -= arcHeight(t, levels[above]) + radius
		centre := func(column int) scene.Point { return pitch.Mul(float64(column)).Add(scene.Fixed(0, y)) }
		for _, position := range row.repeats {
			drawRepeat(t, position, centre(row.column(position)), radius)
		}
		for position := row.first; position <= row.last; position++ {
			drawPosition(t, position, table.Losing[position], centre(row.column(position)), radius)
		}
		for _, a := range arcs {
			drawArc(t, a, centre(a.right), centre(a.left), radius)
		}
		y -= radius + float64(lowerArcRoom*arcHeight(t, levels[below])) + t.Em(ringRowGap)
	}
	t.Alt, t.Description = m.describePositions(table, moves)
	return t.Finish("position", "move"), nil
}

// drawRepeat draws a losing position of an earlier row once more.
func drawRepeat(t *typist.Typist, position int, at scene.Point, radius float64) {
	t.Draw("", scene.Dashed, scene.Circle(at, scene.Radius{Points: radius}))
	t.Draw("", scene.Shade, scene.Circle(at, scene.Radius{Points: radius}))
	t.Set("", scene.Number, strconv.Itoa(position), at, typist.Middle)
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

// drawArc joins the rings about two centres. It ends in a short upright, so that all arrows into a position share one head.
func drawArc(t *typist.Typist, a arc, from, to scene.Point, radius float64) {
	out := [...]geometry.Vec{above: scene.Above, below: scene.Below}[a.side]
	tail := from.Nudge(out.Mul(radius))
	tip := to.Nudge(out.Mul(radius + tipClearance))
	rise := out.Mul(arcHeight(t, a.level))
	neck := tip.Nudge(rise.Unit().Mul(arcNeck))
	var path scene.Path
	path.MoveTo(tail)
	path.CurveTo(tail.Lerp(tip, arcLean).Nudge(rise.Mul(tailHandle)), neck.Nudge(rise.Mul(headHandle)), neck)
	path.LineTo(tip)
	name := scene.Name("move", a.From, a.To)
	t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.Edge, Path: path, Heads: scene.HeadAtEnd})
	t.Mark("move", scene.Part{Name: name, At: path.Along(0.5), Outline: path})
}
