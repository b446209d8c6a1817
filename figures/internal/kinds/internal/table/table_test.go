package table

import (
	"math"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

func row(texts ...string) (cells []Cell) {
	for _, text := range texts {
		cells = append(cells, Text(text))
	}
	return cells
}

func drawn(g Grid, table Table) *scene.Scene {
	t := typist.New(kindtest.Room)
	g.Draw(t, table)
	return t.Finish()
}

func TestMinusSignsAreMinusSigns(t *testing.T) {
	for typed, want := range map[string]string{
		"-3": "$-3$", "−2.5": "$-2.5$", "–1/2": "$-1/2$", "-x": "$-x$", "-$n$": "$-n$", "inf": `$\infty$`, "-∞": `$-\infty$`,
		"-3 km": "$-$3 km", "3": "3", "-": "-", "-ing": "-ing", "a-b": "a-b", "$-3$": "$-3$",
	} {
		if got := Entry(diag.Text{Value: typed}).Text.Value; got != want {
			t.Errorf("%s is set as %s, want %s", typed, got, want)
		}
	}
}

func TestAColumnHoldsItsWidestTextOfAnyStep(t *testing.T) {
	first := Table{Rows: [][]Cell{row("1", "2", "3")}}
	second := Table{Rows: [][]Cell{row("1", "1000000", "3"), row("4", "5", "6")}}
	g := Measure(kindtest.Room, first, second)
	if narrow, wide := g.Cell(0, 0).Size().X, g.Cell(0, 1).Size().X*g.Step; narrow != 1 || wide < 7*4.5 {
		t.Errorf("the columns are %v steps and %v points wide", narrow, wide)
	}
	before, after := drawn(g, first), drawn(g, second)
	if before.Frame != after.Frame || before.Labels[2].Places[0] != after.Labels[2].Places[0] {
		t.Error("the table moved between steps")
	}
	second.Even = true
	if g := Measure(kindtest.Room, second); math.Abs(g.Cell(0, 0).Size().X-g.Cell(0, 1).Size().X) > 1e-9 {
		t.Error("even columns differ")
	}
}

func TestARowSharesABaselineAndKeepsBlanksBack(t *testing.T) {
	table := Table{Style: Ruled, Left: row("g"), Rows: [][]Cell{row("1", "y", "secret")}}
	table.Rows[0][1].Bold = true
	table.Rows[0][2].Blank = true
	s := drawn(Measure(kindtest.Room, table), table)
	if len(s.Labels) != 3 || len(s.Shapes) != 2 {
		t.Fatalf("there are %d labels and %d rules", len(s.Labels), len(s.Shapes))
	}
	for _, label := range s.Labels {
		if place := label.Places[0]; !place.Baseline || place.At.Scaled(s.Step).Y != s.Labels[0].Places[0].At.Scaled(s.Step).Y {
			t.Errorf("%s is off the baseline", label.Text.Value)
		}
	}
}

func TestAnchorsAndPositionsAgree(t *testing.T) {
	table := Table{Above: row("a", "a long one"), Left: row("p", "q"), Rows: [][]Cell{row("1", "2"), row("3")}}
	s := drawn(Measure(kindtest.Room, table), table)
	cell, err := kindtest.FindAnchor(s, "cell 1 2")
	if err != nil || cell.At.Steps.Sub(s.Position(1, 2)).Len() > 1e-9 {
		t.Errorf("cell 1 2 is at %v (%v), and [1, 2] at %v", cell.At, err, s.Position(1, 2))
	}
	for anchor, exists := range map[string]bool{
		"row 2": true, "column 2": true, "heading above 2": true, "heading left 1": true,
		"cell 2 2": false, "cell 0 1": false, "row 3": false,
	} {
		if _, err := kindtest.FindAnchor(s, anchor); exists != (err == nil) {
			t.Errorf("%s: %v", anchor, err)
		}
	}
}
