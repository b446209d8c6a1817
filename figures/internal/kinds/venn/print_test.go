package venn_test

import (
	"testing"

	"bookfig/internal/testing/figuretest"
)

func TestPrintsCleanlyAndIsDescribed(t *testing.T) {
	for _, keys := range []string{
		"sets: 3, each: {shade: [A, not A, A xor B, U]}, label: '$\\fact{formula}$'",
		"sets: 3, elements: {A: 1..30, B: 20..50, C: [1..5, 25..35, 51..60], U: 1..75}, shade: A xor B xor C",
		"sets: [Cats, Dogs, Goldfish], universe: Households, elements: {Cats: [Ann, Bartholomew], Dogs: [Ann], U: [Dee, Ed]}",
		"elements: {A: 1..9, B: 5..12}, width: 60mm",
		"universe: ''",
	} {
		figuretest.CheckPrintsCleanly(t, "{kind: venn, "+keys+"}")
	}
}
