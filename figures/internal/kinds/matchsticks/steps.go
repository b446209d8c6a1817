package matchsticks

import (
	"fmt"
	"slices"
	"strconv"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/kinds/matchsticks/internal/nim"
	"bookfig/figures/internal/phrase"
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

// played returns the author's moves, then best play to the end.
func (m *figure) played() ([]move, error) {
	if m.hasSeveralPiles() {
		a, err := m.analysed()
		if err != nil {
			return nil, err
		}
		return kind.Checked(
			func() ([]move, error) { return nim.Play(m.sum, a, m.opening), nil },
			func(moves []move) error { return nim.CheckPlay(m.sum, a, m.opening, moves) })
	}
	table, err := m.solved()
	if err != nil {
		return nil, err
	}
	return kind.Checked(
		func() ([]move, error) { return m.game(table), nil },
		func(moves []move) error { return m.checkGame(moves, table) })
}

// process has a step for each move of the game that the view play shows.
func (m *figure) process() (kind.Process, error) {
	moves, err := m.played()
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		if err := m.checkDrawable(); err != nil {
			return nil, err
		}
		return m.drawStep(typist.New(room), moves, step), nil
	}
	return kind.Process{Steps: len(moves), Draw: draw, Widest: m.widest(moves)}, err
}

// widest returns, for a long game, the steps whose strokes may stand out from the ends of a row.
func (m *figure) widest(moves []move) (steps []int) {
	if len(moves) <= longGame {
		return nil
	}
	for i, made := range moves {
		endsRow := func(row int) bool { return made.To <= row && row <= made.From }
		if endsRow(m.sum.Piles[made.Pile].Size) || endsRow(shortRow) || endsRow(usualRow) || endsRow(longRow) {
			steps = append(steps, i+1)
		}
	}
	return steps
}

// checkGame proves that each move is legal, that none after the author's throws a win away, and that the game is over.
func (m *figure) checkGame(moves []move, table *solver.Table) error {
	left := m.pile.Value
	for i, made := range moves {
		_, allowed := slices.BinarySearch(m.rules.Takes, made.Take())
		switch {
		case made.From != left || made.To < 0 || !allowed:
			return fmt.Errorf("move %d is illegal", i+1)
		case i >= len(m.play.Value) && !table.Losing[made.From] && !table.Losing[made.To]:
			return fmt.Errorf("move %d throws a win away", i+1)
		}
		left = made.To
	}
	if left >= m.rules.Takes[0] {
		return fmt.Errorf("the game stops with %d left", left)
	}
	return nil
}

// drawStep shows the piles where they lay, with what has gone in outline, and the last move struck through.
func (m *figure) drawStep(t *typist.Typist, moves []move, step int) *scene.Scene {
	if step > 0 {
		t.Caption = m.moveCaption(moves, step)
		t.Alt, t.Change = m.describeMove(moves, step)
	}
	switch {
	case m.hasSeveralPiles():
		m.layPiles(t, moves[:step])
		if step == 0 {
			t.Caption = m.declared.Language.Say(phrase.Start)
			t.Alt, t.Description = m.describePiles()
		}
		return t.Finish("pile", "match", "taken")
	case step == 0:
		m.layPile(t, m.noMove())
		t.Caption = m.declared.Language.Count(matchCount, m.pile.Value)
		t.Alt = m.describePile()
		return t.Scene
	}
	m.layPile(t, moves[step-1]).strikeOut(t, moves[step-1], step)
	return t.Finish("taken")
}

// strikeOut strikes through the matches that the move of a step takes, and marks them.
func (p laidPile) strikeOut(t *typist.Typist, made move, step int) {
	name := scene.Name("taken", step)
	taken := scene.Part{Name: name, Loose: true}
	for first := made.To; first < made.From; {
		last := min((first/p.perRow+1)*p.perRow, made.From) - 1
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
	goesOn, wins, loses, detail := takesAndLeaves, takesAndWins, takesAndLoses, made.To
	if m.hasSeveralPiles() {
		goesOn, wins, loses, detail = takesFromPile, takesFromPileAndWins, takesFromPileAndLoses, made.Pile+1
	}
	outcome := wins
	switch {
	case step < len(moves):
		outcome = goesOn
	case m.sum.LastLoses:
		outcome = loses
	}
	return m.sayOf(player, outcome, strconv.Itoa(made.Take()), strconv.Itoa(detail)).Value
}
