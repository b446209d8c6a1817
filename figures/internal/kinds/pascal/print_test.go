package pascal_test

import (
	"testing"

	"bookfig/internal/testing/figuretest"
)

func TestPrintsCleanlyAndIsDescribed(t *testing.T) {
	for _, keys := range []string{
		"rows: 1",
		"rows: 16, shade: mod 5",
		"rows: 12, view: binomials, shade: odd, headings: true",
		"rows: 32, shade: odd, view: remainders",
		"rows: 100, shade: even",
		"rows: 40, shade: mod 4, headings: true",
	} {
		figuretest.CheckPrintsCleanly(t, "{kind: pascal, "+keys+"}")
	}
}
