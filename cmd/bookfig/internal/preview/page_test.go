package preview

import (
	"fmt"
	"os"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"

	"bookfig/internal/testing/browser"
)

func TestPage(t *testing.T) {
	tab := browser.Open(t)
	const markup = `<i id=leak>"&amp;</svg>`
	s := open(t, draw, map[string]string{"a.yaml": board(4) + "unit: 30pt\n", "b & c#.yaml": board(64) + "unit: 0.5mm\n"})
	tab.Prefer("light")
	tab.Do(chromedp.EmulateViewport(1200, 900), chromedp.Navigate(s.root))
	const a, img = `document.querySelector('[data-name="a.yaml"]')`, `document.querySelector('[data-name="a.yaml"] img')`
	shows := func(selector, text string) {
		t.Helper()
		const script = `[...document.querySelectorAll(%q)].some(e => e.checkVisibility() && e.textContent.includes(%q))`
		tab.Await(fmt.Sprintf(script, selector, text))
	}
	choose := func(value string) { tab.Do(chromedp.Click(chromedp.CSS(fmt.Sprintf(`input[value=%q]`, value)))) }
	pixels := s.awaitCard("a.yaml", withPieces("5")).Pictures.Light.Width * 96 / 72
	awaitWidth := func(want float64) {
		t.Helper()
		tab.Await(fmt.Sprintf(`%s?.naturalWidth && Math.abs(%[1]s.getBoundingClientRect().width - %f) < 0.1`, img, want))
	}

	awaitWidth(pixels)
	tab.Await(`[...document.querySelectorAll("article img")].filter(e => e.naturalWidth).length == 2`)
	shows(".facts div", "pieces5")
	shows(".alt", "triomino")
	shows(".warning", "b & c#.yaml:4:")

	choose("2")
	awaitWidth(2 * pixels)
	box := browser.Eval[struct{ X, Y, Width float64 }](tab, img+`.getBoundingClientRect().toJSON()`)
	tab.Do(chromedp.MouseEvent(input.DispatchMouseEventTypeMouseMoved, box.X+box.Width*5/8, box.Y+box.Width*3/8))
	shows("#tip", "cell 2 3\npiece ")
	choose("1")
	tab.Await(`document.getElementById("tip").hidden`)

	wantEachScheme(tab, img, choose)

	s.write("a.yaml", board(4)+"view: '"+markup+"'\n")
	shows(".error .place", "a.yaml:4:7")
	shows(".error pre", markup)
	shows(".stale", "last good picture")
	awaitWidth(pixels)

	s.write("a.yaml", board(8)+"alt: '"+markup+"'\ncaption: '"+markup+" $x^7$'\n")
	shows(".facts div", "pieces21")
	shows(".caption", "<i id=leak>")
	shows(".caption msup", "7")
	tab.Await(img + `.alt.includes("<i id=leak>") && !` + a + `.querySelector(".error")`)
	wantNoLeak(t, tab)

	s.write("a.yaml", "{kind: hanoi, discs: 2, steps: all}")
	wantAStepper(tab)
	wantFitsAPhone(tab)
	wantNothingFromElsewhere(t, tab)

	s.must(os.Remove(s.path("a.yaml")))
	tab.Await(a + ` === null`)
	s.stop()
	shows("#offline", "stopped")
}

func wantEachScheme(tab *browser.Tab, img string, choose func(value string)) {
	choose("dark")
	tab.Await(img + `.src.includes("dark.svg") && getComputedStyle(document.documentElement).colorScheme == "dark"`)
	choose("grey")
	tab.Await(img + `.src.includes("light.svg") && getComputedStyle(` + img + `).filter == "grayscale(1)"`)
}

func wantNoLeak(t *testing.T, tab *browser.Tab) {
	t.Helper()
	if browser.Eval[bool](tab, `document.getElementById("leak") !== null`) {
		t.Error("an author's text became markup")
	}
}

func wantAStepper(tab *browser.Tab) {
	const frame = `document.querySelector(".bookfig-current img")`
	tab.Await(frame + `?.naturalWidth && ` + frame + `.src.endsWith("frame=0")`)
	tab.Do(chromedp.Click(chromedp.CSS(".bookfig-next")))
	tab.Await(`document.querySelector(".bookfig-current p").textContent.includes("Move disc 1")`)
	tab.Do(chromedp.Click(chromedp.CSS(`input[value="dark"]`)))
	tab.Await(frame + `.naturalWidth && /dark.svg.*frame=1$/.test(` + frame + `.src)`)
}

func wantFitsAPhone(tab *browser.Tab) {
	tab.Do(chromedp.EmulateViewport(320, 600))
	tab.Await(`innerWidth == 320 && document.documentElement.scrollWidth <= 320`)
}

func wantNothingFromElsewhere(t *testing.T, tab *browser.Tab) {
	t.Helper()
	const script = `performance.getEntriesByType("resource").map(e => e.name).filter(name => !name.startsWith(origin))`
	if others := browser.Eval[[]string](tab, script); len(others) > 0 {
		t.Errorf("the page fetched %v", others)
	}
}
