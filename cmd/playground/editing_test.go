package main

import (
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"bookfig/internal/testing/browser"
)

const options = ".cm-tooltip-autocomplete:not(.cm-tooltip-autocomplete-disabled) li"

func testCompletionLists(p page) {
	for _, c := range []struct{ spec, offered, withheld string }{
		{"", "kind", "size"},
		{"kind: ", "triomino", "tromino"},
		{"kind: cake\n", "points", "covered"},
		{"kind: cake\nspacing: ", "equal", "points"},
		{"kind: cake\nnumber: ", "true", "equal"},
		{"kind: cake # view: x\nexpect: {points: 3, ", "regions", "pieces"},
		{"kind: cake\ntheme:\n  font: stix\n  col", "colour", "color"},
		{"kind: cake\ntheme:\n  font: stix\nspa", "spacing", "font"},
		{"kind: cake\nannotate:\n- label: 'a: {'\n  side: ", "above", "equal"},
		{"kind: cake\nannotate:\n  - {dot: [1, 2]}\n  - {", "brace", "points"},
		{"panels:\n  - {kind: cake}\n  - kind: triomino\n    ", "covered", "spacing"},
		{"kind: cake\neach: {spacing: [equal, ", "general", "points"},
		{"extends: cake.yaml\n", "spacing", "covered"},
	} {
		p.open(c.spec)
		p.typeAtEnd("")
		p.Control(" ")
		p.Box(options)
		if got := p.texts(options); !slices.Contains(got, c.offered) || slices.Contains(got, c.withheld) {
			p.t.Errorf("after %q the list is %q, want %s and not %s", c.spec, got, c.offered, c.withheld)
		}
	}
}

func testCompletionByKeyboard(p page) {
	// CodeMirror ignores a key that comes too soon after its list opens.
	accept := func(option string) {
		p.t.Helper()
		p.shows(options+"[aria-selected]", option)
		p.Await(`new Promise(done => setTimeout(done, 150, true))`)
		p.Type(kb.Enter)
	}
	p.open(board)
	p.typeAtEnd("\nvie")
	accept("view")
	p.Type("pr")
	accept("problem")
	p.Type("\nannotate: {dot: cell 4")
	accept("cell 4 1")
	p.wantText(board + "\nview: problem\nannotate: {dot: cell 4 1}")
	p.Type(kb.Tab)
	p.Await(`!document.activeElement.closest("#editor")`)
}

// clickCell23 clicks on the picture of the board.
func clickCell23(p page) {
	box := p.Box(".figure img")
	p.ClickAt(browser.Point{X: box.X + box.Width*5/8, Y: box.Y + box.Height*3/8})
	p.shows("#editor", "cell 2 3")
	p.settle()
	p.want(".error")
}

func testClickAddsAMark(p page) {
	const mark = "{label: '$A$', at: cell 2 3}"
	// Each spec before and after, with @ for the mark.
	for _, c := range [][2]string{
		{board + " # side\n", board + " # side\nannotate:\n  - @\n"},
		{"annotate:\n- dot: cell 1 2 # one\n\n# two\n" + board, "annotate:\n- dot: cell 1 2 # one\n- @\n\n# two\n" + board},
		{board + "\nannotate: [{dot: cell 1 2}]", board + "\nannotate: [{dot: cell 1 2}, @]"},
		{board + "\nannotate:\n    # one\n    - dot: cell 1 2", board + "\nannotate:\n    # one\n    - dot: cell 1 2\n    - @"},
		{board + "\nannotate: []", board + "\nannotate: [@]"},
		{board + "\nannotate: {dot: cell 1 2}", board + "\nannotate: [{dot: cell 1 2}, @]"},
		{board + "\nannotate:\n  dot: cell 1 2\n  style: accent\n", board + "\nannotate:\n  - dot: cell 1 2\n    style: accent\n  - @\n"},
		{"{kind: triomino, size: 4, covered: [1, 1]}", "{kind: triomino, size: 4, covered: [1, 1], annotate: [@]}"},
	} {
		before, after := c[0], strings.Replace(c[1], "@", mark, 1)
		p.open(before)
		clickCell23(p)
		p.wantText(after)
		p.Type("x")
		p.wantText(strings.Replace(after, "$A$", "$x$", 1))
		p.Control("z")
		p.Control("z")
		p.wantText(before)
	}
}

func testClickFillsIn(p page) {
	p.open(board)
	p.typeAtEnd("\nannotate: {arrow: [cell 4 1,")
	clickCell23(p)
	p.wantText(board + "\nannotate: {arrow: [cell 4 1, cell 2 3]}")

	p.open(board)
	p.typeAtEnd("\nannotate: # none yet")
	clickCell23(p)
	p.wantText(board + "\nannotate: # none yet\n  - {label: '$A$', at: cell 2 3}")
}

func testAnotherPart(p page) {
	p.open(board)
	clickCell23(p)
	p.Click("#tip button:nth-child(2)")
	p.shows("#editor", "at: piece")
	if text := p.text(); strings.Count(text, "label") != 1 || strings.Contains(text, "cell") {
		p.t.Errorf("the piece did not replace the cell:\n%s", text)
	}
	p.Type(kb.Escape)
}

func testAccessible(p page) {
	check := func() {
		p.t.Helper()
		browser.WantAccessible(p.t.(*testing.T), p.Tab)
		if spare := browser.Eval[int](p.Tab, `innerWidth - document.documentElement.scrollWidth`); spare < 0 {
			p.t.Errorf("the page is %d pixels wider than the window", -spare)
		}
	}
	const spec = "extends: steps/dijkstra.yaml\ncaption: '$x^2$' # maths"
	for _, c := range []struct {
		scheme string
		width  int
	}{{"light", 1200}, {"dark", 320}} {
		p.Prefer(c.scheme)
		p.Resize(c.width, 700)
		p.open(spec)
		p.typeAtEnd("\nzzz")
		p.shows(".error", "zzz")
		p.Run("scrollTo(0, 0)")
		check()
		p.navigate(`location.hash = ""`)
		// A few cards stand for them all, which would be slow to check.
		p.Click("#filter")
		p.Control("a")
		p.Type("cake")
		check()
	}
}
