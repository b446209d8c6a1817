package figures_test

import (
	"testing"

	"bookfig/internal/testing/figuretest"
)

func TestMarksInLanesPrintCleanly(t *testing.T) {
	const marks = "annotate: [{brace: cell 1 1..3, label: first}, {brace: cell 1 2..5, label: second}, " +
		"{bar: cell 1 3, label: a long name}, " +
		"{arrow: [cell 1 1, cell 1 4], label: x}, {arrow: [cell 1 2, cell 1 5], label: y}, {arrow: [cell 1 1, cell 1 2], side: below}]}"
	figuretest.CheckPrintsCleanlyWithoutTeX(t,
		"{kind: array, values: 1..5, indices: 0, pointers: {i: 1, j: 1, end: 5}, "+marks,
		"{kind: board, edition: 2, items: [[1, 2, 3, 4, 5]], "+marks,
		"{kind: board, size: 1x5, headings: {left: A, above: a..e}, "+marks,
	)
}

func TestMarksThatCanHaveNoLaneAreRefused(t *testing.T) {
	figuretest.CheckFault(t, "{kind: array, values: 1..50, annotate: {brace: cell 18..23}}", "spans a break")
	figuretest.CheckFault(t, "{kind: board, size: 3, annotate: {arrow: [cell 2 1, cell 2 3], side: above}}", "side places a label")
}

func TestAMarkKeepsItsLaneWhenAnotherGoes(t *testing.T) {
	const start = "{kind: array, values: 1..5, label: Start, annotate: " +
		"[{bar: cell 1..5}, {bar: cell 1..2, steps: 0}, {bar: cell 1..3, steps: 1}"
	apart := figuretest.Draw(t, start+"], steps: 0}").Drawing.Height
	later := figuretest.Draw(t, start+", {dot: cell 1, steps: 2}], steps: 2}").Drawing.Height
	two := figuretest.Draw(t, "{kind: array, values: 1..5, annotate: [{bar: cell 1..5}, {bar: cell 1..2}], label: Start}").Drawing.Height
	if apart != two || later != two {
		t.Errorf("the heights are %v and %v, and two lanes take %v", apart, later, two)
	}
}
