package preview

import (
	"context"
	"fmt"
	"math"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/browser"
)

// manyFigures has far more cards than fit in a window. Those named a and y extend m.
func manyFigures() map[string]string {
	files := map[string]string{"a.yaml": "extends: m.yaml\n", "m.yaml": board(4), "y.yaml": "extends: m.yaml\nview: problem\n"}
	for _, letter := range "bcdefnopqz" {
		files[string(letter)+".yaml"] = board(4)
	}
	return files
}

// save gives a board a caption, and waits for it.
func (a author) save(name, caption string) {
	a.t.Helper()
	a.write(name, board(4)+"caption: "+caption+"\n")
	a.reads(in(name, ".caption"), caption)
}

// keeps fails if something moves in the window while a change is made.
func (a author) keeps(selector string, change func()) {
	a.t.Helper()
	before := a.Box(selector).Y
	change()
	if after := a.Box(selector).Y; math.Abs(after-before) > 1 {
		a.t.Errorf("%s moved from %.0f to %.0f", selector, before, after)
	}
}

func followsASpecThatOthersExtend(t *testing.T, tab *browser.Tab) {
	a := visit(t, tab, manyFigures())
	a.save("m.yaml", "saved")
	a.sees(in("m.yaml", ".figure"))
	const outlined = `[...document.querySelectorAll("article")].filter(e => getComputedStyle(e).outlineStyle != "none")`
	a.Await(outlined + `.map(e => e.dataset.name).join() == "m.yaml"`)

	a.scrollTo("z.yaml")
	a.write("m.yaml", "knid: triomino\nsize: 4\n")
	a.reads(in("m.yaml", ".error"), "knid")
	a.sees(in("m.yaml", ".error"))
	a.sees(in("m.yaml", ".figure"))
	a.reads(in("m.yaml", ".stale"), "last good picture")
}

func followsSavesOfOtherSorts(t *testing.T, tab *browser.Tab) {
	a := visit(t, tab, manyFigures())
	a.write("e.yaml", board(2))
	a.write("q.yaml", board(4)+"veiw: problem\n")
	a.sees(in("q.yaml", ".error"))

	a.write("zz.json", `{"kind": "triomino", "size": 8, "covered": [1, 1]}`)
	a.sees(in("zz.json", ".figure"))

	a.filter("b.yaml")
	a.Await("!" + element(in("p.yaml", "")) + ".checkVisibility()")
	a.save("p.yaml", "filtered out")
	a.sees(in("p.yaml", ".figure"))
}

func followsPastASlowSpec(t *testing.T, tab *browser.Tab) {
	finish := make(chan bool)
	slow := func(ctx context.Context, figure *figures.Figure, folder string) (*pictures, error) {
		if figure.Kinds()[0] == "hanoi" {
			<-finish
		}
		return draw(ctx, figure, folder)
	}
	files := manyFigures()
	files["g.yaml"] = "{kind: hanoi, discs: 2}"
	a := author{open(t, slow, files), tab.In(t)}
	a.Visit(a.root)
	a.Await(`document.querySelectorAll("article.drawing").length == 1`)
	a.save("p.yaml", "meanwhile")
	a.sees(in("p.yaml", ".figure"))
	a.keeps(in("p.yaml", ".figure"), func() {
		close(finish)
		a.awaitRest()
	})
}

func keepsThePlace(t *testing.T, tab *browser.Tab) {
	files := manyFigures()
	files["b.yaml"] += "veiw: an old mistake, which a change of theme does not go to\n"
	a := visit(t, tab, files)
	picture := in("o.yaml", ".figure")
	a.scrollTo("o.yaml")
	a.keeps(picture, func() {
		a.Reload()
		a.awaitRest()
	})
	for _, zoom := range []string{"2", "4", "1"} {
		a.choose(zoom)
		a.sees(picture)
	}
	a.keeps(in("o.yaml", "h2"), func() {
		a.write("bookfig.yaml", "unit: 40pt\n")
		a.Await(fmt.Sprintf(`[...document.querySelectorAll(".drawn .figure")].every(e => e.offsetWidth > %d)`, 4*40))
	})
}
