package main

import (
	"fmt"
	"net/url"
	"slices"
	"strings"

	"github.com/chromedp/chromedp/kb"
)

const board = "kind: triomino\ncovered: [1, 1]\nsize: 4"

func testGallery(p page) {
	p.want("#shelves section:first-child h3", "plane", "triomino", "trapezium", "cake", "lear")
	p.Await(`[...document.querySelectorAll("#shelves section:first-child img")].every(image => image.naturalWidth)`)

	p.Click("#filter")
	p.Type("tiléd, 02-BOARD")
	p.want("#shelves li:not([hidden]) h3", "board tiled")
	p.Type(kb.Tab + kb.Enter)
	p.shows(".caption", "tiled with 21 triominoes")
	p.Click("#uses a")
	p.shows("#name", "induction/02-board.yaml")

	p.Click("#home")
	p.Await(`document.activeElement.textContent.includes("board tiled")`)
	p.Click("#filter")
	p.Control("a")
	p.Type(kb.Backspace)
}

func testFaults(p page) {
	p.open(board)
	p.shows(".facts div", "pieces5")
	p.typeAtEnd(kb.Backspace + "8")
	p.shows(".facts div", "pieces21")

	p.open(board + "\ncaption: '𝔸'")
	p.typeAtEnd("\ntheme: {font: '𝔸', colur: rgb")
	p.shows(".error .hint", "colour")
	p.settle()
	if marked := p.texts(".cm-lintRange-error"); !slices.Contains(marked, "colur") {
		p.t.Errorf("the editor marks %q", marked)
	}
	p.shows("#stale", "last good picture")
	p.Box(".figure img")

	p.open("kind: triomino\nsize: 64\ncovered: [1, 1]\nunit: 0.5mm")
	p.shows(".warning .place", "figure.yaml:4:")
	p.Box(".cm-lint-marker-warning")
}

func testStepsAndMaths(p page) {
	p.open("{kind: hanoi, discs: 2, steps: all, caption: 'It takes $2^n - 1$ moves.'}")
	if base, power := p.Box(".caption msup > :first-child"), p.Box(".caption msup > :last-child"); power.Middle().Y >= base.Middle().Y {
		p.t.Errorf("the power is at %v, and its base at %v", power, base)
	}
	p.Click(".bookfig-next")
	p.shows(".bookfig-current p", "Move disc 1")
	p.Await(`getComputedStyle(document.querySelector(".bookfig-current p")).animationName == "none"`)
	p.typeAtEnd("}")
	p.Await(`getComputedStyle(document.querySelector(".bookfig-current img")).opacity < 1`)
}

func testDark(p page) {
	const image = `decodeURIComponent(document.querySelector(".figure img").src.replace(/^.*?,/, ""))`
	const spec = "kind: plane\nlines: 5\nannotate: {dot: region 9}"
	p.open(spec)
	p.Prefer("dark")
	p.Await(`getComputedStyle(document.documentElement).colorScheme == "dark"`)
	p.Await(fmt.Sprintf("%s == %q", image, commandBuilds(p.t, spec, "svg", "--scheme", "dark")))
	p.Click("#scheme")
	p.Await(fmt.Sprintf("%s == %q", image, commandBuilds(p.t, spec, "svg")))
	p.Prefer("light")
}

func testSharing(p page) {
	p.open(board)
	const comment = " # 100% a+b & é=?"
	// The reload comes before the address has caught up.
	p.Run("history.replaceState = () => {}")
	p.typeAtEnd(comment)
	p.Reload()
	p.settle()
	p.wantText(board + comment)

	p.typeAtEnd("!")
	p.Click("#share")
	p.shows("#toast", "copied")
	link := p.Clipboard()
	fields, err := url.ParseQuery(strings.TrimPrefix(link, p.root+"#"))
	if err != nil || fields.Get("spec") != board+comment+"!" {
		p.t.Errorf("the link is %s", link)
	}

	p.typeAtEnd("!")
	p.Click("#home")
	p.Box("#gallery")
	p.navigate("history.back()")
	p.wantText(board + comment + "!!")
}

func testMarkup(p page) {
	const markup = `<i id=leak>"</svg></math><img id=leak src=leak>`
	p.open(board + "\nalt: '" + markup + "'\ncaption: '" + markup + ` $\text{` + markup + `}$'`)
	p.shows(".caption math", "id=leak>")
	p.shows(".alt", markup)
	wantNoLeak := func() {
		p.t.Helper()
		p.want("#leak")
	}
	wantNoLeak()

	p.navigate(fmt.Sprintf("location.hash = %q", url.Values{"name": {markup}, "spec": {board + "\nview: '" + markup + "'"}}.Encode()))
	p.shows(".error pre", markup)
	p.shows("#name", markup)
	p.MoveTo(p.Box(".cm-lint-marker").Middle())
	p.shows(".cm-diagnostic", "id=leak>")
	wantNoLeak()
}

func testAbandoning(p page) {
	const slowSearch = "{kind: graph, family: random 120 3600, solve: colouring, effort: 1000}"
	p.Run(`{
		const terminate = Worker.prototype.terminate;
		window.ended = 0;
		Worker.prototype.terminate = function () { ended++; terminate.call(this); };
	}`)
	p.follow(slowSearch)
	p.Await(`getComputedStyle(document.querySelector("#busy")).opacity == "1" && document.querySelector("#busy").checkVisibility()`)
	p.Click(".cm-content")
	p.Control("a")
	p.Type(board)
	p.shows(".facts div", "pieces5")
	p.Await("ended > 0")
}

func testMissingFont(p page) {
	if sent := p.sentBytes("liberation"); sent > 0 {
		p.t.Errorf("%d bytes of a font were fetched before any figure used it", sent)
	}
	p.withhold("liberation")
	p.open("kind: cake\npoints: 4\nnumber: true\ntheme: {font: liberation-sans}")
	if errors := strings.Join(p.texts(".error"), "\n"); !strings.Contains(errors, "could not be fetched") {
		p.t.Errorf("the errors are %q", errors)
	}
	p.withhold("")
	p.typeAtEnd(" ")
	p.shows(".facts div", "regions8")
}
