package matchsticks

import (
	"fmt"
	"slices"
	"strconv"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	solver "bookfig/solvers/matchsticks"
)

// The stroke through the matches that a move takes, in steps: how far it runs past them, and how much it rises.
const (
	strikeOverhang = 0.21
	strikeRise     = 0.7
)

// longGame is the most moves that are all drawn to find the box of their steps.
const longGame = 24

// process has a step for each move of the game that the view play shows.
func (m *figure) process() (kind.Process, error) {
	table, err := m.solved()
	if err != nil {
		return kind.Process{}, err
	}
	moves, err := kind.Checked(
		func() ([]move, error) { return m.game(table), nil },
		func(moves []move) error { return m.checkGame(moves, table) })
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		return m.view(func(t *typist.Typist, _ *solver.Table) (*scene.Scene, error) { return m.drawStep(t, moves, step), nil })(room)
	}
	return kind.Process{Steps: len(moves), Draw: draw, Widest: widest(moves)}, err
}

// widest returns, for a long game, the steps whose strokes may stand out from the ends of a row.
func widest(moves []move) (steps []int) {
	if len(moves) <= longGame {
		return nil
	}
	steps = []int{1}
	for i, made := range moves {
		endsRow := func(row int) bool { return made.to <= row && row <= made.from }
		if endsRow(shortRow) || endsRow(usualRow) || endsRow(longRow) {
			steps = append(steps, i+1)
		}
	}
	return steps
}

// checkGame proves that each move is legal, that none after the author's throws a win away, and that the game is over.
func (m *figure) checkGame(moves []move, table *solver.Table) error {
	left := m.pile.Value
	for i, made := range moves {
		_, allowed := slices.BinarySearch(m.rules.Takes, made.take())
		switch {
		case made.from != left || made.to < 0 || !allowed:
			return fmt.Errorf("move %d is illegal", i+1)
		case i >= len(m.play.Value) && !table.Losing[made.from] && !table.Losing[made.to]:
			return fmt.Errorf("move %d throws a win away", i+1)
		}
		left = made.to
	}
	if left >= m.rules.Takes[0] {
		return fmt.Errorf("the game stops with %d left", left)
	}
	return nil
}

// drawStep shows the pile where it lay, with what has gone in outline, and the last move struck through.
func (m *figure) drawStep(t *typist.Typist, moves []move, step int) *scene.Scene {
	if step == 0 {
		m.layPile(t, m.noMove())
		t.Caption = m.declared.Language.Count(matchCount, m.pile.Value)
		t.Alt = m.describePile()
		return t.Scene
	}
	made := moves[step-1]
	m.layPile(t, made).strikeOut(t, made, step)
	t.Caption = m.moveCaption(moves, step)
	t.Alt, t.Change = m.describeMove(moves, step)
	return t.Finish("taken")
}

// strikeOut strikes through the matches that the move of a step takes, and marks them.
func (p laidPile) strikeOut(t *typist.Typist, made move, step int) {
	name := scene.Name("taken", step)
	taken := scene.Part{Name: name, Loose: true}
	for first := made.to; first < made.from; {
		last := min((first/p.perRow+1)*p.perRow, made.from) - 1
		inRow := p.between(first, last)
		taken.At = inRow.At
		taken.Outline.Ops = append(taken.Outline.Ops, inRow.Outline.Ops...)
		taken.Outline.Points = append(taken.Outline.Points, inRow.Outline.Points...)
		t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.NewLine, Layer: 1, Path: p.strike(first, last)})
		first = last + 1
	}
	t.Mark("taken", taken)
}

// strike returns a stroke through some matches of one row.
func (p laidPile) strike(first, last int) scene.Path {
	middle := float64((p.length - headHeight) / 2)
	return scene.Polyline(
		p.foot(first).Add(scene.At(-strikeOverhang, middle-strikeRise/2)),
		p.foot(last).Add(scene.At(strikeOverhang, middle+strikeRise/2)))
}

func (m *figure) moveCaption(moves []move, step int) string {
	made := moves[step-1]
	player := (step - 1) % 2
	outcome := takesAndLoses
	switch {
	case step < len(moves):
		outcome = takesAndLeaves
	case m.gameWinner(len(moves)) == player:
		outcome = takesAndWins
	}
	return m.sayOf(player, outcome, strconv.Itoa(made.take()), strconv.Itoa(made.to)).Value
}
