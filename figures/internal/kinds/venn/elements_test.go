package venn

import (
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
)

func TestElementsAsTyped(t *testing.T) {
	for sets, facts := range map[string]string{
		"A: [1 2 3], B: [2 3 4]":                     "elements=4; members=2 3",
		"A: a b c, B: c;d":                           "elements=4; members=c",
		"A: 1-5, B: [4-9]":                           "elements=9; members=4 5",
		"A: [1,2,...,5], B: [2, 4, …, 10]":           "elements=8; members=2 4",
		"A: a..e, B: d to f":                         "elements=6; members=d e",
		"A: [x', v_1], B: [x’, '$v_{1}$']":           "elements=2",
		"A: [1, 2 and 3], B: [2, 3.]":                "elements=3; members=2 3",
		"A: '{1 2 3}', B: none":                      "elements=3",
		"A: ['{a,b}'], B: ['{b, a}']":                "elements=1",
		"A: [Ann Lee, Ann], B: [1., 2.]":             "elements=4",
		"A: [1, 4, 9, ..., 100], B: [4]":             "elements=5",
		"A: [1, 2, ..., 1000], B: [2]":               "elements=4",
		"A: [1], B: ∅":                               "elements=1",
		"A: [Ann Lee], B: [1 000]":                   "elements=2",
		"A: [0-9, 10-19], B: [10-19, 20-29]":         "elements=3",
		"A: [1-3], B: [3-1]":                         "elements=2",
		"A: [2, 4, 6, ...], B: [3, 6, 9, ...]":       "elements=6",
		"A: [2, 3, 5, 7, ...], B: [1, 3, 5, 7, ...]": "elements=6",
		"A: [2, 4, ...], B: [4, 5], U: [1, 7]":       "elements=6",
		"A: '{1,2,3}', B: '{3, 4, ..., 6}'":          "elements=6; members=3",
		`A: '$\{a, b\}$', B: [b]`:                    "elements=2; members=b",
		"A: [2, 3, 5, 7, ..., 19], B: [2]":           "elements=6",
		"A: [2, 4, ...], B: [4]":                     "elements=3",
		"A: [1,2, 3,4], B: [4]":                      "elements=4",
	} {
		kindtest.CheckFacts(t, new(figure), "sets: {"+sets+"}\nshade: A and B", facts)
	}
	kindtest.CheckFacts(t, new(figure), "elements: {A: [1, 2], B: [2], U: [3]}", "elements=3")
	kindtest.CheckFacts(t, new(figure), "sets: A and B", "sets=2")
	kindtest.CheckFacts(t, new(figure), "sets: A..C", "sets=3")
	kindtest.CheckFacts(t, new(figure), "sets: [P Q]", "sets=2")
}

func TestSlipsInElementsAreNamed(t *testing.T) {
	for source, want := range map[string]string{
		"elements: {A: [1, 2], B: [2], U: [1]}":         `1:19: the element "2" is not in the universe`,
		"elements: {A: [1-5, 8], B: [2]}":               `1:16: "1-5" may be a range`,
		"elements: {A: [1, 2 3], B: [2, 3]}":            `1:19: "2 3" would be one element`,
		"elements: {A: [red green blue], B: [red]}":     `1:16: "red green blue" would be one element`,
		"elements: {A: [1,5, 2,5]}":                     `1:16: a comma splits "1,5"`,
		"elements: {A: [1, 4, 9, ..., 25], B: [16]}":    "1:25: these dots are no short range",
		"elements: {A: [2, 3, 5, ...], B: [2, 4, ...]}": "1:25: these dots would be drawn",
		"elements: {A: [2, 4, ...], B: [3, 6]}":         "1:22: these dots go on to 6",
		"elements: {A: [2, 4, ...], U: 1..7}":           "1:22: these dots go on to 6",
		"elements: {A: [1, 9], B: [2], U: 1..5}":        `1:19: the element "9" is not in the universe`,
		"elements: {A: [1 2, 3], B: [1, 2], U: [7]}":    `1:16: "1 2" would be one element`,
		"elements: {A: '{1,5; 2,5}'}":                   "1:15: expected a list",
		"elements: {A: [2, 4, ...], B: [1, 3, ...]}":    "1:22: these dots would be drawn",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
}
