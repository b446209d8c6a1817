package preview

import (
	"fmt"
	"os"
	"slices"
	"testing"

	"bookfig/cmd/internal/display"
	"bookfig/internal/testing/browser"
)

// author has the preview of a site open in a browser, and saves its files.
type author struct {
	*site
	*browser.Tab
}

// visit opens a new site, and waits until nothing is being drawn.
func visit(t *testing.T, tab *browser.Tab, files map[string]string) author {
	t.Helper()
	a := author{open(t, draw, files), tab.In(t)}
	a.Prefer("light")
	a.Resize(800, 600)
	a.Visit(a.root)
	a.awaitRest()
	return a
}

func shipped(t *testing.T, name string) string {
	t.Helper()
	source, err := os.ReadFile("../../../../specs/" + name)
	if err != nil {
		t.Fatal(err)
	}
	return string(source)
}

// in is a selector for something in a spec's card.
func in(name, selector string) string { return fmt.Sprintf(`[data-name=%q] %s`, name, selector) }

// element is a script for what a selector finds.
func element(selector string) string { return fmt.Sprintf(`document.querySelector(%q)`, selector) }

func (a author) awaitRest() {
	a.t.Helper()
	a.Await(element("article") + " && !" + element("article.drawing"))
}

func (a author) reads(selector, text string) {
	a.t.Helper()
	a.Await(fmt.Sprintf(`[...document.querySelectorAll(%q)].some(e => e.checkVisibility() && e.textContent.includes(%q))`, selector, text))
}

// sees waits until the whole of something is in the window, and clear of the header.
func (a author) sees(selector string) {
	a.t.Helper()
	const inSight = `(box => box.height > 0 && box.top >= Math.max(%s.getBoundingClientRect().bottom, 0) && box.bottom <= innerHeight)`
	a.Await(fmt.Sprintf(inSight, element("header")) + "(" + element(selector) + ".getBoundingClientRect())")
}

func (a author) choose(value string) {
	a.t.Helper()
	a.Click(fmt.Sprintf(`input[value=%q]`, value))
}

func (a author) filter(words string) {
	a.t.Helper()
	a.Click("#filter")
	a.Control("a")
	a.Type(words)
}

// scrollTo puts a card in the middle of the window.
func (a author) scrollTo(name string) {
	a.t.Helper()
	a.Run(element(in(name, "")) + `.scrollIntoView({block: "center"})`)
}

// placeOf scrolls to a figure, and returns where one of its parts is in the window.
func (a author) placeOf(name, part string) browser.Point {
	a.t.Helper()
	a.Run(element(in(name, ".figure")) + `.scrollIntoView({block: "center"})`)
	parts := browser.Eval[[]display.Part](a.Tab, fmt.Sprintf(`fetch("light.json?name=%s").then(response => response.json())`, name))
	i := slices.IndexFunc(parts, func(p display.Part) bool { return p.Name == part })
	if i < 0 {
		a.t.Fatalf("%s does not offer %s", name, part)
	}
	const pixelsPerPoint = 96.0 / 72
	box := a.Box(in(name, ".figure"))
	return browser.Point{X: box.X + parts[i].At[0]*pixelsPerPoint, Y: box.Y + parts[i].At[1]*pixelsPerPoint}
}

// copyPart clicks a part, chooses it from the others there, and returns what is on the clipboard.
func (a author) copyPart(name, part string) string {
	a.t.Helper()
	a.ClickAt(a.placeOf(name, part))
	a.reads("#tip", "copied")
	names := browser.Eval[[]string](a.Tab, `[...document.querySelectorAll("#tip button")].map(row => row.firstChild.data)`)
	i := slices.Index(names, part)
	if i < 0 {
		a.t.Fatalf("at %s of %s, the page offers %q", part, name, names)
	}
	row := fmt.Sprintf("#tip button:nth-child(%d)", i+1)
	if i > 0 {
		a.Click(row)
	}
	a.reads(row, "copied")
	return a.Clipboard()
}
