package main

import (
	"fmt"
	"math"
	"strings"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp/kb"

	"bookfig/internal/testing/browser"
)

const (
	square       = "kind: graph # four\nedges: a-b:3 b-c c-d d-a\n"
	placedSquare = square + "unit: 20mm\nat: {a: [0, 1], b: [1, 1], c: [1, 0], d: [0, 0]}\n"
)

func testDragByTouch(p page) {
	p.Resize(phoneWidth, windowHeight)
	p.open(placedSquare)
	touch := func(phase input.DispatchTouchEventType, at ...browser.Point) {
		points := []*input.TouchPoint{}
		for _, a := range at {
			points = append(points, &input.TouchPoint{X: a.X, Y: a.Y})
		}
		browser.Call(p.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: phase, TouchPoints: points})
	}
	from := p.handle("vertex a")
	to := beside(from, 30, 40)
	touch("touchStart", from)
	touch("touchMove", to)
	p.wantNear("the ghost", p.Box(".ghost").Middle(), to)
	p.Type(kb.Escape)
	p.want(".ghost")
	touch("touchEnd")

	// Had the first drag counted, this one would start from nothing.
	touch("touchStart", from)
	touch("touchMove", to)
	touch("touchEnd")
	p.awaitMove(placedSquare)
	p.wantNear("the vertex", p.handle("vertex a"), to)
	p.Click("#undo")
	p.wantText(placedSquare)
}

func (p page) handle(name string) browser.Point {
	p.t.Helper()
	return p.Box(fmt.Sprintf("#handles [aria-label=%q]", name)).Middle()
}

func beside(at browser.Point, right, down float64) browser.Point {
	return browser.Point{X: at.X + right, Y: at.Y + down}
}

// awaitMove waits for the text to change, and then for its picture.
func (p page) awaitMove(before string) {
	p.t.Helper()
	p.Await(fmt.Sprintf(`[...document.querySelectorAll(".cm-line")].map(line => line.textContent).join("\n") !== %q`, before))
	p.settle()
}

// drag moves a handle by some pixels, and returns where it was dropped.
func (p page) drag(name string, right, down float64) browser.Point {
	p.t.Helper()
	before, from := p.text(), p.handle(name)
	to := beside(from, right, down)
	p.Drag(from, beside(from, right/2, down/2), to)
	p.awaitMove(before)
	return to
}

func (p page) wantNear(what string, got, want browser.Point) {
	p.t.Helper()
	// Round numbers may be 1.4 points out along each axis, and a point is up to 3.3 pixels.
	const pixels = 7
	if math.Hypot(got.X-want.X, got.Y-want.Y) > pixels {
		p.t.Errorf("%s is at %v, want %v", what, got, want)
	}
}

func testDragAVertex(p page) {
	p.open(square)
	other := p.handle("vertex c")
	dropped := p.drag("vertex a", -60, -35)
	p.wantNear("the vertex", p.handle("vertex a"), dropped)
	p.wantNear("another vertex", p.handle("vertex c"), other)
	moved := p.text()
	if !strings.HasPrefix(moved, square+"at:\n") || strings.Contains(moved, "annotate") {
		p.t.Errorf("the editor holds\n%s", moved)
	}
	p.Control("z")
	p.wantText(square)
	p.Control("y")
	p.wantText(moved)
}

func testTipAfterADrag(p page) {
	p.open(placedSquare)
	dropped := p.drag("vertex a", 40, 30)
	p.shows("#tip", "vertex a")
	if tip := p.Box("#tip"); tip.X < dropped.X {
		p.t.Errorf("the vertex is at %v, and its name at %v", dropped, tip)
	}
}

func testDragALabel(p page) {
	p.open(placedSquare)
	for range 2 {
		dropped := p.drag("label of edge a b", 25, -15)
		p.wantNear("the label", p.handle("label of edge a b"), dropped)
	}
	if text := p.text(); strings.Count(text, "{edit: edge a b, shift: [") != 1 {
		p.t.Errorf("the editor holds\n%s", text)
	}
}

func testClickOnAHandle(p page) {
	p.open(placedSquare)
	p.ClickAt(p.handle("vertex c"))
	p.shows("#editor", "at: vertex c}")
}

func testNudge(p page) {
	p.open(placedSquare)
	p.Run(`document.querySelector('#handles [aria-label="vertex b"]').focus()`)
	p.Type(kb.ArrowRight + kb.ArrowRight + kb.ArrowRight + kb.ArrowUp)
	p.shows("#editor", "b: [1.15, 1.05]")
	p.settle()
	p.Type(kb.Enter)
	p.shows("#editor", "at: vertex b}")
}

func testHandlesAreOneStop(p page) {
	focuses := func(name string) {
		p.t.Helper()
		p.Await(fmt.Sprintf("document.activeElement.ariaLabel == %q", name))
	}
	const path = "kind: graph\nedges: p-q q-r r-s"
	p.open(path)
	p.typeAtEnd(kb.Tab)
	focuses("vertex p")
	p.shows("#handle-help", "Space")
	p.Type("  ")
	focuses("vertex r")
	// Another Tab would leave the page, and Firefox would not give it the focus again.
	p.Await(`[...document.querySelectorAll("#handles button")].filter(button => button.tabIndex >= 0).length == 1`)
	p.wantText(path)

	p.typeAtEnd(kb.Tab)
	focuses("vertex r")
	p.Type(strings.Repeat(" ", len(p.texts("#handles button"))-1))
	focuses("vertex q")

	// Another handle takes the place of one that is gone.
	p.open("kind: graph\nedges: x-y")
	p.typeAtEnd(kb.Tab)
	focuses("vertex x")
}

func testRefusedDrag(p page) {
	p.open(placedSquare)
	p.Drag(p.handle("vertex a"), p.handle("vertex c"))
	p.shows("#toast", "at the same place")
	const takesClicks = `document.elementFromPoint(%f, %f).id == "toast"`
	if at := p.Box("#toast").Middle(); browser.Eval[bool](p.Tab, fmt.Sprintf(takesClicks, at.X, at.Y)) {
		p.t.Error("the message takes the clicks of what is under it")
	}
	p.Await(`!document.querySelector(".ghost")`)
	p.wantText(placedSquare)
}
