package main

import (
	"fmt"
	"strings"

	"github.com/chromedp/chromedp/kb"

	"bookfig/internal/testing/browser"
)

// longBoard has more lines than any window.
var longBoard = board + strings.Repeat("\n# more", 60)

// sees waits until the middle of something is in the window, with nothing over it.
func (p page) sees(selector string) {
	p.t.Helper()
	const script = `(element => {
		const {x, y, width, height} = element.getBoundingClientRect();
		return element.contains(document.elementFromPoint(x + width / 2, y + height / 2));
	})(document.querySelector(%q))`
	p.Await(fmt.Sprintf(script, selector))
}

func testErrorsLeaveTheCursorInSight(p page) {
	p.open(longBoard)
	p.ClickAt(p.Box("#editor").Middle())
	p.Control(kb.End)
	p.Type("\nz")
	p.shows(".error", "z")
	p.sees(".cm-activeLine")
}

func testPictureLeavesTheCursorInSight(p page) {
	p.Resize(phoneWidth, windowHeight)
	p.open(longBoard)
	p.Run("scrollTo(0, 600)")
	// The picture comes back to the top of the window when the editor has the focus.
	p.ClickAt(browser.Point{X: 200, Y: 100})
	p.sees(".figure")
	p.sees(".cm-activeLine")
}

func testHelpLeavesTheOptionsInSight(p page) {
	p.Resize(phoneWidth, windowHeight)
	p.open("kind: hanoi\ndiscs: 3\nste")
	p.typeAtEnd("")
	p.Control(" ")
	p.shows(".cm-completionInfo", "How many moves")
	p.sees(".cm-completionInfo")
	p.sees(options + ":nth-child(2)")
}

func testLowWindow(p page) {
	const height = 390
	p.Resize(800, height)
	p.open(board)
	if picture := p.Box(".figure"); picture.Height < height/2 {
		p.t.Errorf("the picture is only %.0f pixels high", picture.Height)
	}
}
