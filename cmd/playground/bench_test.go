package main

import (
	"fmt"
	"net/url"
	"slices"
	"testing"

	"bookfig/internal/testing/browser"
)

// untilDrawn is a promise of the time at which the page has the picture of its present text.
const untilDrawn = `(async () => {
	const workbench = document.querySelector("#workbench");
	const isDrawn = () => workbench.matches(".drawn:not(.drawing)");
	while (!isDrawn()) await new Promise(changed => new MutationObserver(changed).observe(workbench, {attributes: true}));
	await document.querySelector(".figure img").decode();
	return performance.now();
})()`

// BenchmarkFirstPicture opens a link to a spec with maths in a new browser, from a host on this machine.
func BenchmarkFirstPicture(b *testing.B) {
	spec := url.Values{"spec": {board + "\nannotate: {label: 'all $2^n$', at: cell 2 2}"}}.Encode()
	var times []float64
	h := serve(b)
	for b.Loop() {
		tab := browser.Open(b)
		tab.Visit(h.root + "#" + spec)
		times = append(times, browser.Eval[float64](tab, untilDrawn))
	}
	reportMedian(b, times)
	b.ReportMetric(float64(h.sentBytes(".bin"))/1e6, "MB-gzipped")
	b.ReportMetric(float64(h.sentBytes("")-h.sentBytes(".bin"))/1e6, "MB-of-text")
}

// BenchmarkRedraw times from a keystroke to its picture.
func BenchmarkRedraw(b *testing.B) {
	whole := visit(b, browser.Open(b))
	for _, kind := range []string{"plane", "triomino", "trapezium", "cake", "lear", "graph", "venn", "steps/dijkstra"} {
		b.Run(kind, func(b *testing.B) {
			p := page{whole.In(b), whole.host, b}
			p.openExample(kind + ".yaml")
			p.typeAtEnd("#")
			var times []float64
			for b.Loop() {
				p.settle()
				const script = `window.took = new Promise(done => addEventListener("keydown", async key => {
					const workbench = document.querySelector("#workbench");
					await new Promise(changed => new MutationObserver(changed).observe(workbench, {attributes: true}));
					done(await %s - key.timeStamp);
				}, {once: true}))`
				p.Run(fmt.Sprintf(script, untilDrawn))
				p.Type("-")
				times = append(times, browser.Eval[float64](p.Tab, "took"))
			}
			reportMedian(b, times)
		})
	}
}

func reportMedian(b *testing.B, milliseconds []float64) {
	slices.Sort(milliseconds)
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(milliseconds[len(milliseconds)/2], "median-ms")
}
