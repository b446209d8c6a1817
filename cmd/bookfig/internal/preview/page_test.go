package preview

import (
	"fmt"
	"image/color"
	"math"
	"os"
	"slices"
	"strings"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/browser"
	"bookfig/internal/testing/raster"
	"bookfig/output"
	"bookfig/output/svg"
)

// TestPage starts each browser once, since that takes longer than the tests.
func TestPage(t *testing.T) {
	browser.Each(t, func(t *testing.T, tab *browser.Tab) {
		for _, test := range []struct {
			name string
			run  func(*testing.T, *browser.Tab)
		}{
			{"a card", showsACard},
			{"an author's text", keepsTextAsText},
			{"MathML", setsMaths},
			{"schemes", showsEachScheme},
			{"steps", hasAStepper},
			{"a phone", fitsAPhone},
			{"the clipboard", copiesAnchors},
			{"the filter", filtersByWords},
			{"a spec that others extend", followsASpecThatOthersExtend},
			{"other saves", followsSavesOfOtherSorts},
			{"a slow spec", followsPastASlowSpec},
			{"zooming and reloading", keepsThePlace},
			{"axe", isAccessible},
		} {
			t.Run(test.name, func(t *testing.T) { test.run(t, tab) })
		}
	})
}

func showsACard(t *testing.T, tab *browser.Tab) {
	a := visit(t, tab, map[string]string{"a.yaml": board(4) + "unit: 30pt\n", "b & c#.yaml": board(64) + "unit: 0.5mm\n"})
	pixels := a.awaitCard("a.yaml", withPieces("5")).Pictures.Light.Width * 96 / 72
	awaitWidth := func(want float64) {
		t.Helper()
		a.Await(fmt.Sprintf(`Math.abs(%s.getBoundingClientRect().width - %f) < 0.1`, element(in("a.yaml", "img")), want))
	}
	awaitWidth(pixels)
	a.Await(`[...document.querySelectorAll("article img")].filter(e => e.naturalWidth).length == 2`)
	a.reads(".facts div", "pieces5")
	a.reads(".alt", "triomino")
	a.reads(".warning", "b & c#.yaml:4:")
	a.choose("2")
	awaitWidth(2 * pixels)

	a.write("a.yaml", "{kind: cake, each: {points: [3, 4]}}")
	a.reads(`.facts dd[title="Panel 1"]`, "4")
	a.reads(`.facts dd[title="Panel 2"]`, "8")

	const foreign = `performance.getEntriesByType("resource").map(e => e.name).filter(name => !name.startsWith(origin))`
	if others := browser.Eval[[]string](a.Tab, foreign); len(others) > 0 {
		t.Errorf("the page fetched %v", others)
	}
	a.must(os.Remove(a.path("a.yaml")))
	a.Await(element(in("a.yaml", "")) + " === null")
	a.stop()
	a.reads("#offline", "stopped")
}

func keepsTextAsText(t *testing.T, tab *browser.Tab) {
	const markup = `<i id=leak>"&amp;</svg>`
	a := visit(t, tab, map[string]string{"a.yaml": board(4) + "view: '" + markup + "'\n"})
	a.reads(".error .place", "a.yaml:4:7")
	a.reads(".error pre", markup)
	a.write("a.yaml", board(8)+"alt: '"+markup+"'\ncaption: '"+markup+"'\n")
	a.reads(".caption", "<i id=leak>")
	a.Await(element(".figure img") + `.alt.includes("<i id=leak>") && !` + element(".error, #leak"))
}

func setsMaths(t *testing.T, tab *browser.Tab) {
	const caption = `caption: '$\frac{a}{b} + \textcolor{red}{x}$'`
	a := visit(t, tab, map[string]string{"a.yaml": board(2) + "theme: {colour: rgb}\n" + caption})
	above := a.Box("mfrac > :first-child")
	below := a.Box("mfrac > :last-child")
	if above.Y+above.Height > below.Y {
		t.Errorf("the numerator is at %v, and the denominator at %v", above, below)
	}
	a.Await(`getComputedStyle(` + element("math [data-style*=color]") + `).color != getComputedStyle(` + element("math") + `).color`)
}

func showsEachScheme(t *testing.T, tab *browser.Tab) {
	spec := shipped(t, "induction/01-cut-sheet.yaml") + "annotate: [{dot: region 9}]\n"
	a := visit(t, tab, map[string]string{"a.yaml": spec})
	image := element(".figure img")
	wantPicture := func(scheme output.Scheme) {
		t.Helper()
		figure, _, err := figures.Parse(t.Context(), "a.yaml", []byte(spec), figures.Options{})
		a.must(err)
		built, err := figure.Draw(figures.DrawOptions{Scheme: scheme})
		a.must(err)
		var want strings.Builder
		a.must(svg.Write(&want, built.Drawing))
		if browser.Eval[string](a.Tab, `fetch(`+image+`.src).then(response => response.text())`) != want.String() {
			t.Errorf("the picture is not that of scheme %d", scheme)
		}
	}
	wantPicture(output.Light)

	a.Prefer("dark")
	a.Reload()
	a.awaitRest()
	wantPicture(output.Dark)
	paper := a.Box(".paper")
	shown := raster.PNG(t, a.Screenshot()).At(int(paper.X)+4, int(paper.Y)+4)
	if grey, _ := color.GrayModel.Convert(shown).(color.Gray); grey.Y > 64 {
		t.Errorf("the dark picture's paper is %v", shown)
	}

	a.choose("grey")
	wantPicture(output.Light)
	a.Await(`getComputedStyle(` + image + `).filter == "grayscale(1)"`)
}

func hasAStepper(t *testing.T, tab *browser.Tab) {
	a := visit(t, tab, map[string]string{"a.yaml": "{kind: hanoi, discs: 2, steps: all}"})
	frame := element(".bookfig-current img")
	a.Await(frame + `.naturalWidth && ` + frame + `.src.endsWith("frame=0")`)
	a.Click(".bookfig-next")
	a.reads(".bookfig-current p", "Move disc 1")
	a.choose("dark")
	a.Await(frame + `.naturalWidth && /dark.svg.*frame=1$/.test(` + frame + `.src)`)
}

func fitsAPhone(t *testing.T, tab *browser.Tab) {
	a := visit(t, tab, map[string]string{"a.yaml": "{kind: hanoi, discs: 3, steps: all, width: 120mm}"})
	a.Resize(320, 600)
	a.Await(`innerWidth == 320 && document.documentElement.scrollWidth <= 320`)
	fitted := a.Box(".figure").Width
	if paper := a.Box(".paper").Width; fitted > paper {
		t.Errorf("the picture is %.0f pixels wide, and its paper %.0f", fitted, paper)
	}
	a.choose("2")
	if zoomed := a.Box(".figure").Width; math.Abs(zoomed-2*fitted) > 1 {
		t.Errorf("at 2×, the picture grows from %.0f pixels to %.0f", fitted, zoomed)
	}
}

func copiesAnchors(t *testing.T, tab *browser.Tab) {
	a := visit(t, tab, map[string]string{
		"board.yaml":  board(4),
		"cake.yaml":   "{kind: cake, points: 5}",
		"hanoi.yaml":  "{kind: hanoi, discs: 3, view: problem}",
		"panels.yaml": "{kind: graph, edges: [a-b, b-c], each: {label: [one, two]}}",
		"sets.yaml":   `{kind: graph, edges: [["{a,b}", c]]}`,
		"venn.yaml":   "{kind: venn, sets: [A, B]}",
	})
	for _, c := range []struct{ name, part, want string }{
		{"board.yaml", "piece 2", "piece 2"},
		{"cake.yaml", "chord 1 3", "chord 1 3"},
		{"cake.yaml", "crossing 1 3 2 4", "crossing 1 3 2 4"},
		{"hanoi.yaml", "disc 2", "disc 2"},
		{"panels.yaml", "panel 2 vertex a", "panel 2 vertex a"},
		{"sets.yaml", "vertex {a,b}", `"vertex {a,b}"`},
	} {
		if got := a.copyPart(c.name, c.part); got != c.want {
			t.Errorf("%s is copied as %s", c.part, got)
		}
	}
	const outside = "region A'∩B'"
	a.MoveTo(a.placeOf("venn.yaml", outside))
	a.reads("#tip", outside)
	a.MoveTo(a.placeOf("venn.yaml", "region A∩B"))
	a.reads("#tip", "region A∩B")
	if offered := browser.Eval[string](a.Tab, element("#tip")+".textContent"); strings.Contains(offered, outside) {
		t.Errorf("inside both sets, the page offers %s", offered)
	}
	a.MoveTo(browser.Point{X: 1, Y: 1})
	a.Await(element("#tip") + ".hidden")
}

func filtersByWords(t *testing.T, tab *browser.Tab) {
	a := visit(t, tab, map[string]string{
		"graph-petersen.yaml": "{kind: graph, edges: [a-b]}",
		"sheet.yaml":          "{kind: plane, lines: 2, caption: After Erdős.}",
		"cake.yaml":           "{kind: cake, points: 6, caption: 'Points on a cake: \\emph{six} of them.'}",
	})
	const showing = `[...document.querySelectorAll("article:not([hidden])")].map(card => card.dataset.name)`
	for words, want := range map[string][]string{
		"Petersen graph": {"graph-petersen.yaml"}, "six points": {"cake.yaml"}, "plane": {"sheet.yaml"},
		"erdos": {"sheet.yaml"}, "six plane": nil,
	} {
		a.filter(words)
		if got := browser.Eval[[]string](a.Tab, showing); !slices.Equal(got, want) {
			t.Errorf("%q finds %v", words, got)
		}
	}
}

func isAccessible(t *testing.T, tab *browser.Tab) {
	a := visit(t, tab, map[string]string{
		"a.yaml": "{kind: hanoi, discs: 2, steps: all}", "b.yaml": "kind: cake\npionts: 3\n", "c.yaml": board(64) + "unit: 0.5mm\n",
		"d.yaml": "{kind: cake, each: {points: [3, 4]}, width: 250mm}",
	})
	browser.WantAccessible(t, a.Tab)
	a.choose("dark")
	browser.WantAccessible(t, a.Tab)
}
