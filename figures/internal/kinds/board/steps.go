package board

import (
	"fmt"
	"slices"
	"strconv"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// longPath is the most steps along the lines that are all drawn to find their box.
const longPath = 64

// process has a step for each queen that is placed, and then for each move of the path.
// Every state is the beginning of an answer that has been checked, and what is true of that is true of its beginning.
func (b *figure) process() (kind.Process, error) {
	if !b.solve.Given && !b.path.Given {
		return kind.Process{}, nil
	}
	a, err := b.answer()
	if err != nil {
		return kind.Process{}, err
	}
	var queens []geometry.Cell
	given := b.queenPuzzle().Placed
	for row, col := range a.queens {
		if c := (geometry.Cell{Row: row, Col: col}); !slices.Contains(given, c) {
			queens = append(queens, c)
		}
	}
	steps := len(queens) + len(a.steps) + max(len(a.route)-1, 0)
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		s := b.newBuilder(room, b.usualStep(room))
		placed := min(step, len(queens))
		if b.solve.Value != solveTour {
			s.stand(b.items...)
		}
		s.drawQueensSoFar(queens[:placed], step == placed)
		var state string
		switch moves := step - placed; {
		case step < len(queens) || step > 0 && moves == 0 || a.steps == "" && a.route == nil:
			state = s.sayQueens(len(given)+placed, queens[:placed])
		case a.steps != "":
			state = s.drawStepsSoFar(a.steps[:moves])
		default:
			state = s.drawRouteSoFar(a.route[:moves+1])
		}
		s.Alt, s.Description = b.describeStep(state)
		return s.done(), nil
	}
	process := kind.Process{Steps: steps, Draw: draw}
	if a.steps == "" || steps > longPath {
		// Only an arrowhead on the board's edge can stand out from the last step's ink.
		process.Widest = []int{steps}
	}
	return process, nil
}

// drawQueensSoFar marks the square of the last queen, if she is new.
func (s *builder) drawQueensSoFar(queens []geometry.Cell, isNew bool) {
	for _, c := range queens {
		s.stand(item{piece: "queen", cell: c})
	}
	if isNew && len(queens) > 0 {
		square := centredSquare(s.drawn.Centre(queens[len(queens)-1]), 1)
		s.Shapes = append(s.Shapes, scene.Shape{Role: scene.Current, Layer: squareLayer, Path: square})
	}
}

func (s *builder) sayQueens(standing int, placed []geometry.Cell) (state string) {
	s.Caption = s.declared.Language.Count(queenCount, standing)
	if len(placed) == 0 {
		return s.challenge()
	}
	newest := s.spokenCell(placed[len(placed)-1])
	s.Change = "A queen is placed at " + newest + "."
	return fmt.Sprintf("With %s in place, none attacks another. The newest stands on a marked square, at %s.",
		prose.Count(standing, "queen"), newest)
}

func (s *builder) captionMove(moves int) {
	s.Caption = s.declared.Language.Say(phrase.Start)
	if moves > 0 {
		s.Caption = s.declared.Language.Say(moveCaption, strconv.Itoa(moves))
	}
}

// drawTrail draws the way through some points, with its last stretch as a heavy arrow that stops some steps short.
func (s *builder) drawTrail(points []scene.Point, role scene.Role, short float64) {
	last := len(points) - 1
	if last == 0 {
		return
	}
	if last > 1 {
		s.Shapes = append(s.Shapes, scene.Shape{Part: "path", Role: role, Layer: lineLayer, Path: scene.Polyline(points[:last]...)})
	}
	back := points[last-1].Sub(points[last]).Steps.Unit()
	tip := points[last].Add(scene.Point{Steps: back.Mul(short)})
	move := scene.Shape{Part: "path", Role: scene.NewLine, Layer: lineLayer, Path: scene.Polyline(points[last-1], tip)}
	if s.square >= roomySquare {
		move.Heads = scene.HeadAtEnd
	}
	s.Shapes = append(s.Shapes, move)
	s.markLine("path", scene.Polyline(points...))
}

// drawStepsSoFar draws the beginning of a path along the lines, and returns it in words.
func (s *builder) drawStepsSoFar(steps string) (state string) {
	var points []scene.Point
	for _, corner := range corners(steps) {
		points = append(points, scene.Point{Steps: corner})
	}
	goal := points[0]
	if s.solve.Value == solvePaths {
		goal = scene.Point{Steps: s.Frame.Max}
	}
	short := 0.0
	if points[len(steps)] == goal {
		short = min(largeDot/s.square, itemClearance)
	}
	s.drawTrail(points, scene.Outline, short)
	s.drawEnds(points[0], goal)
	s.captionMove(len(steps))
	if steps == "" {
		return "A dot marks the bottom left corner, where a path along the lines starts."
	}
	end := points[len(steps)].Steps
	s.Change = fmt.Sprintf("The path goes %s, to the point %.0f across and %.0f up.", spokenSteps(steps[len(steps)-1:]), end.X, end.Y)
	return fmt.Sprintf("A path of %s runs along the lines from the bottom left corner to the point %.0f across and %.0f up.",
		prose.Count(len(steps), "step"), end.X, end.Y)
}

// drawRouteSoFar draws the beginning of a route through cells, and returns it in words. A tour's knight travels with it.
func (s *builder) drawRouteSoFar(route []geometry.Cell) (state string) {
	last := len(route) - 1
	traveller := "path"
	if s.solve.Value == solveTour {
		traveller = "knight"
		knight := item{piece: "knight"}
		if len(s.items) > 0 {
			knight = s.items[0]
		}
		knight.cell = route[last]
		s.stand(knight)
		centre := s.drawn.Centre(knight.cell)
		s.Mark("knight", scene.Part{Name: "knight", At: centre, Outline: centredSquare(centre, 1), Loose: true})
	}
	points := make([]scene.Point, len(route))
	for i, c := range route {
		points[i] = s.drawn.Centre(c)
	}
	short := 0.0
	if s.standing[route[last]] {
		short = itemClearance
	}
	s.drawTrail(points, scene.Line, short)
	for i, c := range route[:max(last, 1)] {
		s.drawStop(c, i == 0)
	}
	s.captionMove(last)
	start := s.spokenCell(route[0])
	if last == 0 {
		return fmt.Sprintf("The %s starts at %s.", traveller, start)
	}
	here := s.spokenCell(route[last])
	s.Change = fmt.Sprintf("The %s goes from %s to %s.", traveller, s.spokenCell(route[last-1]), here)
	return fmt.Sprintf("Lines show how the %s has come in %s from %s to %s.", traveller, prose.Count(last, "move"), start, here)
}

// describeStep leaves out where a tour's knight began, since it stands there no longer.
func (b *figure) describeStep(state string) (alt, description string) {
	if b.solve.Value == solveTour {
		return b.opening() + " " + state, ""
	}
	return b.describe(state, "")
}
