package figures_test

import (
	"strings"
	"testing"
)

func TestEachDrawsAMarkForEveryEntry(t *testing.T) {
	const (
		square = "{kind: graph, edges: a-b-c-d-a, annotate: ["
		array  = "{kind: array, values: 1..6, annotate: ["
		sheet  = "{kind: drawing, annotate: ["
	)
	for _, c := range [][3]string{
		{square, "{circle: [vertex a, vertex c], each: true}", "{circle: vertex a}, {circle: vertex c}"},
		{square, "{circle: [vertex a, vertex c], each: false}", "{circle: [vertex a, vertex c]}"},
		{square, "{box: [vertex a, vertex c], each: true, panel: 1}", "{box: vertex a}, {box: vertex c}"},
		{array, "{bar: [cell 1..2, cell 1..5], each: true, labels: [x, y]}", "{bar: cell 1..2, label: x}, {bar: cell 1..5, label: y}"},
		{
			sheet, "{line: [[[0, 0], [2, 0], [2, 2]], [[4, 0], [4, 2]]], each: true, labels: [x, y]}",
			"{line: [[0, 0], [2, 0], [2, 2]], label: x}, {line: [[4, 0], [4, 2]], label: y}",
		},
		{
			sheet, "{circle: [[0, 0], [1, 0]], radius: 1, each: true, front: true}",
			"{circle: [0, 0], radius: 1, front: true}, {circle: [1, 0], radius: 1, front: true}",
		},
	} {
		checkSamePicture(t, c[0]+c[1]+"]}", c[0]+c[2]+"]}")
	}
}

func TestAChainNamesItsEdges(t *testing.T) {
	const square = "{kind: graph, edges: a-b-c-d-a, annotate: [{edit: "
	checkSamePicture(t, square+"edge a-b->c, style: thick}]}", square+"[edge a b, edge b c], style: thick}]}")
	checkSamePicture(t, square+"edge c-b-a, bend: 45}]}", square+"[edge c b, edge b a], bend: 45}]}")
	drawSpec(t, `{kind: graph, edges: '"x-ray"-y', annotate: [{edit: edge x-ray y, style: thick}]}`).wantNoWarnings()
}

func TestAPathCanDoWithoutNumbers(t *testing.T) {
	for _, walk := range []string{"path: a b c", "path: a b a", "solve: euler", "solve: hamilton"} {
		source := "{kind: graph, edges: a-b-c-a, names: none, " + walk
		if drawSpec(t, source+"}").words() == "" {
			t.Errorf("%s has no numbers unasked", walk)
		}
		if words := drawSpec(t, source+", number: false}").words(); words != "" {
			t.Errorf("%s still has %q", walk, words)
		}
	}
}

func TestShorthandsAreRefusedWhereTheyMeanNothing(t *testing.T) {
	for keys, want := range map[string]string{
		"annotate: {circle: vertex a..c, each: true}":                                         "each needs a list",
		"annotate: {circle: [0, 0], each: true}":                                              "each needs a list",
		"annotate: {circle: [], each: true}":                                                  "each needs a list",
		"annotate: {dot: [vertex a], each: true}":                                             `no use for "each"`,
		"annotate: {box: [vertex a, vertex b], each: true, labels: [x]}":                      "labels has 1 text",
		"annotate: {box: [vertex a, vertex b], each: false, labels: [x, y]}":                  "labels has 2 texts",
		"annotate: {line: [vertex a, vertex b], each: true}":                                  "cannot be drawn from 1 anchor",
		"panels: [{}, {}], annotate: {box: [panel 1 vertex a, panel 2 vertex a], each: true}": "cannot join panels",
		"annotate: {edit: edge a-b-a-c, style: thick}":                                        "no edge between a and c",
		"number: true": "number is for the hops",
	} {
		_, err := tryDrawing(t, "{kind: graph, edges: a-b-c, "+keys+"}")
		if err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s gives %v, want %q", keys, err, want)
		}
	}
}
