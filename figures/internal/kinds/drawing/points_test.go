package drawing_test

import (
	"fmt"
	"reflect"
	"strings"
	"testing"

	"bookfig/internal/testing/figuretest"
)

// triangle is a drawing of the right triangle ABC, with more points and keys.
func triangle(points, keys string) string {
	return "{kind: drawing, points: {" + points + ", A: [0, 0], B: [4, 0], C: [0, 3]}, " + keys + "}"
}

func TestPointsAreWhereTheyBelong(t *testing.T) {
	for place, want := range map[string]string{
		"along A B 1/3":                           "[4/3, 0]",
		"along B C -1":                            "[8, -3]",
		"foot A B C":                              "[36/25, 48/25]",
		"reflect A B C":                           "[72/25, 96/25]",
		"reflect C B":                             "[8, -3]",
		"turn C B -90":                            "[7, 4]",
		"turn B A 22.5":                           "polar 4 382.5",
		"centroid A B C":                          "[4/3, 1]",
		"circumcenter A B C":                      "[2, 1.5]",
		"incentre A C B":                          "[1, 1]",
		"orthocentre B C A":                       "[0, 0]",
		"meet line A B and line C B":              "[4, 0]",
		"meet line A B circle C 5 left":           "[-4, 0]",
		"meet circle C B line A B not B":          "[-4, 0]",
		"meet circle C radius 5 line A B near B":  "[4, 0]",
		"meet line A C circle A radius B C far C": "[0, -5]",
		"meet circle A B circle B A above":        "polar 4 60",
		"meet circle A B circle B A below":        "turn B A -60",
		"meet circle A 1 circle B 3":              "[1, 0]",
		"meet circle A 12/5 line B C":             "foot A B C",
	} {
		figuretest.CheckFacts(t, triangle("P: "+place+", Q: "+want, "measure: {gap: length P Q}"), "gap=0")
	}
}

func TestMeasures(t *testing.T) {
	for _, c := range []struct{ points, measures, want string }{
		{"P: turn B A 60", "a: length A P, b: length B P, t: angle A P B, s: area A B P", "a=4; b=4; t=60; s=6.93"},
		{"P: foot A B C", "h: length A P, t: angle A B C, d: length A P rounded 3", "h=12/5; t=36.87; d=2.400"},
		{"P: [5, 1]", "a: length A P, b: length A P rounded 0, s: area A C P B", "a=5.10; b=5; s=19/2"},
		{"P: [4, 4], I: incentre A B P", "t: angle B A I, u: angle A I P", "t=45/2; u=135"},
		{"P: turn B A 72, Q: turn P A 1.5", "t: angle B A Q, u: angle A B P", "t=147/2; u=54"},
		{"P: along A B 2", "flat: angle A B P, none: angle B A P, s: area A B P", "flat=180; none=0; s=0"},
		{"P: turn B A 40", "r: length A P, t: angle B A P, c: length B P", "r=4; t=40; c=2.74"},
		{"P: [1e-30, 3]", "t: angle B A P, r: length A P", "t=90.00; r=3.00"},
	} {
		figuretest.CheckFacts(t, triangle(c.points, "measure: {"+c.measures+"}"), c.want)
	}
}

func TestImpossiblePoints(t *testing.T) {
	const hair = "000000000000000000000000000000000000000000000000000000000001"
	for points, want := range map[string]string{
		"P: midpoint A Q, Q: foot P A B":                                    "P is built on itself, by way of Q",
		"P: midpoint A P":                                                   "P is built on itself",
		"P: foot A B Z":                                                     `"Z"`,
		"P: foot A B":                                                       "foot cannot be followed by 2 words",
		"P: along A 1/3 B":                                                  "expected the name of a point",
		"P: circumcentr A B C":                                              "expected a place",
		"P: reflect A B B":                                                  "B and B are at the same place",
		"P: incentre B C Q, Q: along B C 1/3":                               "B, C and Q lie on one line",
		"P: crossing A B C Q, Q: [1, 3]":                                    "the lines AB and CQ do not cross",
		"P: crossing A B C Q, Q: [1, 3." + hair + "]":                       "too far away",
		"P: meet circle A 1 circle B 2":                                     "do not meet",
		"P: meet circle A 1 circle A 2":                                     "do not meet",
		"P: meet circle A B circle A 4":                                     "are the same circle",
		"P: meet circle A A line B C":                                       "a radius is 0",
		"P: meet circle A -1 line B C":                                      "expected a radius",
		"P: meet circle A 1 circle B 5." + hair:                             "do not meet",
		"P: meet circle A 1 circle B 3." + hair:                             "and at",
		"P: meet circle A B line A B above":                                 "which are level",
		"P: meet circle A B line A B near C":                                "equally far from C",
		"P: meet circle A B line A B not C":                                 "neither is C",
		"P: meet circle C A line A B not A":                                 "touch at A",
		"P: meet circle A B line A B first":                                 "expected a choice",
		"P: meet line A C line A B left":                                    "nothing to choose",
		"P: meet circle A B":                                                "expected two lines or circles",
		"P: crossing A Q R S, Q: polar 1 40, R: polar 3 40, S: polar 7 220": "do not cross",
	} {
		figuretest.CheckFault(t, triangle(points, "grid: true"), want)
	}
}

func TestBadMeasuresNamesAndAnchors(t *testing.T) {
	for keys, want := range map[string]string{
		"measure: [length A B]":                   "expected names",
		"measure: {c: length AB}":                 "expected a measure",
		"measure: {c: length A Z}":                `"Z"`,
		"measure: {c: length A B, C: length A C}": `"c"`,
		"measure: {steps: length A B}":            "already a fact",
		"measure: {1: length A B}":                "cannot name a fact",
		"measure: {t: angle A A B}":               "make no angle",
		"measure: {s: area A B C P}":              "cross or touch",
		"names: A Z":                              `"Z"`,
		"annotate: {dot: crossing A P Q R}":       "do not cross in one point",
	} {
		figuretest.CheckFault(t, triangle("P: [4, 3], Q: along A P 0.1, R: along A P 0.7", keys), want)
	}
}

func TestALongChainRoundsAndEnds(t *testing.T) {
	points := []string{"P0: [1, 1]"}
	for i := range 200 {
		points = append(points, fmt.Sprintf("P%d: incentre A%d B P%d", i+1, i, i), fmt.Sprintf("A%d: [%d, 9]", i, -i))
	}
	points = append(points, "Q: turn P200 A 60")
	figuretest.CheckFacts(t, triangle(strings.Join(points, ", "), "measure: {t: angle A Q P200}"), "t=60")
}

func TestNamesArePrintedClearOfTheLines(t *testing.T) {
	const marks = "edition: 2, unit: 9mm, annotate: [{polygon: [A, B, C]}, {line: [A, P]}, {circle: [A, P]}]"
	for names, want := range map[string]int{"true": 4, "A P": 2, "[A, B, P]": 3, "false": 0} {
		source := triangle("P: foot A B C", "names: "+names+", "+marks)
		figuretest.CheckPrintsCleanly(t, source)
		printed := 0
		for _, item := range figuretest.Draw(t, source).Drawing.Items {
			printed += len(item.Glyphs)
		}
		if printed != want {
			t.Errorf("names: %s prints %d letters, not %d", names, printed, want)
		}
	}
}

func TestPlainPointsStandWhereTheSolverPutsThem(t *testing.T) {
	const points = "P: polar 5 17.3, M: midpoint P B, X: crossing A M B C, Y: midpoint X P"
	// The triangle's corners come last, and only the solver takes points out of order.
	solved := triangle(points, "annotate: {polygon: [P, M, X, Y]}")
	plain := "{kind: drawing, points: {A: [0, 0], B: [4, 0], C: [0, 3], " + points + "}, annotate: {polygon: [P, M, X, Y]}}"
	if !reflect.DeepEqual(figuretest.Draw(t, plain).Drawing.Items, figuretest.Draw(t, solved).Drawing.Items) {
		t.Error("the two drawings differ")
	}
}

func TestPlainPointsThatAreInDoubtGoToTheSolver(t *testing.T) {
	const onOneLine = "{kind: drawing, points: {A: [0, 0], Q: polar 1 40, R: polar 3 40, S: polar 7 220"
	figuretest.CheckFault(t, onOneLine+", P: crossing A Q R S}, grid: true}", "do not cross")
	figuretest.CheckFault(t, onOneLine+"}, annotate: {dot: crossing A Q R S}}", "do not cross")
}
