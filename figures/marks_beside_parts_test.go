package figures_test

import (
	"fmt"
	"math"
	"testing"

	"bookfig/geometry"
	"bookfig/output"
)

func TestSetOvalsHaveBothSidesAtEveryFontSize(t *testing.T) {
	for size := 6; size <= 14; size++ {
		for _, column := range []string{"a b", "a b c", "a b c d", "a b c d e"} {
			source := fmt.Sprintf("{kind: graph, edges: a->x b->y, vertices: %s x y, columns: [%s, x y], sets: [A, B], "+
				"theme: {font-size: %dpt}}", column, column, size)
			for _, a := range drawSpec(t, source).Anchors {
				if a.Area && a.Name[:len("set")] == "set" && !isSymmetric(a.Outline) {
					t.Errorf("%s: %s is lopsided", source, a.Name)
				}
			}
		}
	}
}

// isSymmetric reports whether an outline is its own mirror image, left to right.
func isSymmetric(outline []geometry.Vec) bool {
	left, right := math.Inf(1), math.Inf(-1)
	for _, p := range outline {
		left = min(left, p.X)
		right = max(right, p.X)
	}
	for _, p := range outline {
		if nearestTo(outline, geometry.Vec{X: left + right - p.X, Y: p.Y}) > 0.01 {
			return false
		}
	}
	return true
}

func TestARimSparesAVertex(t *testing.T) {
	const row = "{kind: graph, edges: a-b-c b-d, rows: [a b c, d], annotate: ["
	for source, want := range map[string]int{
		row + "{line: [vertex a, vertex c], style: red}]}":                                     0,
		row + "{polygon: [vertex a, vertex c, vertex d]}]}":                                    0,
		row + "{dot: vertex b}]}":                                                              0,
		"{kind: cake, points: 4, annotate: [{circle: [0, 0], radius: 1}]}":                     0,
		"{kind: triomino, size: 4, covered: [2, 2], annotate: [{line: [cell 2 1, cell 2 4]}]}": 1,
	} {
		d := drawSpec(t, source)
		if got := d.count(func(i output.Item) bool { return i.Stroke != nil && i.Stroke.Paint == d.Drawing.Paper }); got != want {
			t.Errorf("%s has %d rims, want %d", source, got, want)
		}
	}
}

func TestAnAnglesLabelStaysInsideItOnAGrid(t *testing.T) {
	for _, unit := range []string{"3mm", "4mm", "5mm", "8mm"} {
		d := drawSpec(t, "{kind: drawing, grid: true, unit: "+unit+", points: {O: [0, 0], A: [8, 0], B: [8, 6]}, "+
			"annotate: [{polygon: [O, A, B]}, {angle: [A, O, B], label: W}]}")
		_, at := d.label("W")
		if off := at.Sub(d.anchor("O")); off.X <= 0 || off.Y >= 0 || -off.Y > 0.75*off.X {
			t.Errorf("with a unit of %s the label is %v from the vertex", unit, off)
		}
	}
}

func TestALineReachesALatticePoint(t *testing.T) {
	d := drawSpec(t, "{kind: board, size: 3, annotate: [{line: [point 1 1, point 2 2]}]}")
	middle := d.anchor("cell 2 2")
	checkNear(t, "half the line's length", nearestTo(d.lastPath(false), middle), d.cellWidth()/math.Sqrt2, 0.02)
}
