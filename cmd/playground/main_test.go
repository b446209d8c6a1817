package main

import (
	"slices"
	"testing"

	"bookfig/internal/testing/browser"
)

type trial struct {
	name string
	run  func(page)
}

var inBothBrowsers = []trial{
	{"gallery", testGallery},
	{"errors stand at their line, over the last good picture", testFaults},
	{"steps and maths", testStepsAndMaths},
	{"dark", testDark},
	{"a link holds the spec", testSharing},
	{"text stays text", testMarkup},
	{"a keystroke abandons a search", testAbandoning},
	{"a font that does not arrive", testMissingFont},
	{"dragging a vertex", testDragAVertex},
	{"the tip after a drag", testTipAfterADrag},
	{"dragging a label", testDragALabel},
	{"a click on a handle", testClickOnAHandle},
	{"arrow keys", testNudge},
	{"handles are one stop for Tab", testHandlesAreOneStop},
	{"a drag that is refused", testRefusedDrag},
	{"errors leave the cursor in sight", testErrorsLeaveTheCursorInSight},
	{"a phone's picture leaves the cursor in sight", testPictureLeavesTheCursorInSight},
}

var inChromium = []trial{
	{"dragging by touch", testDragByTouch},
	{"completion lists", testCompletionLists},
	{"completion by keyboard", testCompletionByKeyboard},
	{"completion on a phone", testHelpLeavesTheOptionsInSight},
	{"a low window", testLowWindow},
	{"a click adds a mark", testClickAddsAMark},
	{"a click fills in an anchor", testClickFillsIn},
	{"another part at the same place", testAnotherPart},
	{"downloads", testDownloads},
	{"accessible", testAccessible},
}

func TestInChromium(t *testing.T) { try(t, browser.Open(t), slices.Concat(inBothBrowsers, inChromium)) }

func TestInFirefox(t *testing.T) { try(t, browser.OpenFirefox(t), inBothBrowsers) }

// try runs every trial in the same tab, since a browser and the program are slow to start.
func try(t *testing.T, tab *browser.Tab, trials []trial) {
	t.Helper()
	host := visit(t, tab).host
	for _, trial := range trials {
		t.Run(trial.name, func(t *testing.T) {
			p := page{tab.In(t), host, t}
			p.resetWindow()
			trial.run(p)
		})
	}
}
