package figures_test

import (
	"reflect"
	"testing"

	"bookfig/internal/testing/figuretest"
)

func checkSamePicture(t *testing.T, first, second string) {
	t.Helper()
	if !reflect.DeepEqual(figuretest.Draw(t, first).Drawing.Items, figuretest.Draw(t, second).Drawing.Items) {
		t.Errorf("%s and %s differ", first, second)
	}
}

func TestTilesAndRectanglesStandWhereTheirCoordinatesWouldPutThem(t *testing.T) {
	for marks, same := range map[string]string{
		"{tiles: 2x3}":                  "{tiles: ooo/ooo}",
		"{tiles: 1./23}":                "{tiles: 1 . / 2 3}",
		"{tiles: oo/.o}, {dot: tile 3}": "{tiles: oo/.o}, {dot: [1, -1]}",
		"{tiles: oo/.o}":                "{rectangles: 1 1, at: [-0.5, 0.5]}, {rectangles: 1, at: [0.5, -0.5]}",
		"{rectangles: 2x3 1 / 1}":       "{rectangles: 2x3}, {rectangles: 1, at: [3, 0]}, {rectangles: 1, at: [3, -1]}",
		"{rectangles: 3 2 / 1 1}":       "{rectangles: 3 2}, {rectangles: 1 1, at: [3, -2]}",
		"{tiles: 2x2, sides: 6}, {edit: row 2, style: shade}": "{tiles: 2x2, sides: 6}, {edit: tile 3..4, style: shade}",
		"{dots: 2x3}":                         "{dots: rectangle 2x3}",
		"{rectangles: 2}, {dot: rectangle 1}": "{rectangles: 2}, {dot: [1, -1]}",
	} {
		checkSamePicture(t, drawingOf(marks), drawingOf(same))
	}
}

func TestTilesHoldTheirTextAndAreDescribed(t *testing.T) {
	for marks, want := range map[string]string{
		"{tiles: beginning o / o $1/2 + k$ end, sides: 6}": "5 hexagons in rows of 2 and 3 that hold “beginning”",
		"{rectangles: '1:narrow 1x2:wide'}":                "2 rectangles packed from the top left (1 by 1, 1 by 2)",
		"{rectangles: 150 100 / 50 50}":                    "4 rectangles",
	} {
		figuretest.CheckPrintsCleanly(t, drawingOf(marks))
		figuretest.CheckAltSays(t, drawingOf(marks), want)
	}
	figuretest.CheckFacts(t, "{kind: drawing, each: {tiles: [o, .o./ooo/.o., 3x4]}}", "tiles=1 5 12")
}

func TestFaultsOfTiles(t *testing.T) {
	for marks, want := range map[string]string{
		"{tiles: 300x2}":          "expected a whole number from 1 to 200",
		"{tiles: 200x200}":        "the limit is 10000",
		"{tiles: '..'}":           "nothing to draw",
		"{tiles: oo, sides: 5}":   "4 or 6 sides",
		`{tiles: 'o $\nosuch$'}`:  "unknown command",
		"{rectangles: ''}":        "nothing to draw",
		"{rectangles: 3 2 / 3}":   "rectangle 3 is 3 wide, and the highest gap only 2",
		"{rectangles: 1.5}":       "expected a whole number",
		"{rectangles: 2000 2000}": "the limit is 2000",
	} {
		figuretest.CheckFault(t, drawingOf(marks), want)
	}
}
