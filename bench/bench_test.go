//go:build unix

package main

import (
	"image"
	"image/color"
	"math"
	"os"
	"strings"
	"testing"
	"time"

	"bookfig/internal/testing/raster"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
)

func TestOnlyTheNamedSectionIsRewritten(t *testing.T) {
	section := func(name, text string) string {
		return "<!-- begin " + name + ": written by go run ./bench -->\n" + text + "<!-- end " + name + " -->\n"
	}
	got, err := replaceSection("Top\n"+section("a", "old\n")+section("b", "kept\n"), "a", "new\n")
	if want := "Top\n" + section("a", "\nnew\n\n") + section("b", "kept\n"); err != nil || got != want {
		t.Errorf("got %q, %v", got, err)
	}
	if _, err := replaceSection(got, "c", ""); err == nil {
		t.Error("a missing section passed")
	}
}

func TestThePageHasEverySection(t *testing.T) {
	page, err := os.ReadFile("../docs/performance.md")
	for _, name := range []string{"comparison", "graphs", "curves", "counting"} {
		if err == nil {
			_, err = replaceSection(string(page), name, "")
		}
	}
	if err != nil {
		t.Error(err)
	}
}

func TestRatiosAreAgainstTheFastestPeerThatFinished(t *testing.T) {
	finished := func(name string, wall time.Duration, written int64) *entrant {
		runs := samples{{wall: 9 * wall, peak: 1}, {wall: wall, peak: 1}, {wall: wall / 2, peak: 1}}
		return &entrant{name: name, samples: runs, written: written}
	}
	r := &race{row: &row{title: "work"}, formats: []string{"svg"}, entrants: []*entrant{
		finished("bookfig", 10*time.Millisecond, 40<<10),
		finished("Typst", time.Second, 120<<10),
		finished("MetaPost", 24*time.Millisecond, 20<<10),
		{name: "TikZ", excuse: "failed"},
	}}
	text := results([]*race{r})
	for _, want := range []string{
		"| work | SVG | 10 ms (3) | 1.0 s (3) | 24 ms (3) | failed | 2.4× |",
		"| 40 KiB (20 KiB) |",
	} {
		if !strings.Contains(text, want) {
			t.Errorf("%q is not in\n%s", want, text)
		}
	}
	if !r.farBehind("Typst") || !r.farBehind("TikZ") || r.farBehind("MetaPost") {
		t.Error("the wrong peers would be skipped next")
	}
	r.entrants[1].excuse, r.entrants[2].excuse = "no typst", "over 8.0 s"
	if text := results([]*race{r}); !strings.Contains(text, "| no typst | over 8.0 s | failed | nothing to compare |") {
		t.Errorf("with no peer:\n%s", text)
	}
}

func TestTheBookHas200DifferentFigures(t *testing.T) {
	specs := map[string]bool{}
	for _, f := range book() {
		specs[f.spec] = true
	}
	if len(specs) != 200 {
		t.Errorf("it has %d", len(specs))
	}
}

// tones divides a picture's ink into 6×6 blocks, leaving out the label, and gives each block's darkness from 0 to 1.
func tones(img *image.RGBA, aspect float64) (blocks [36]float64) {
	var ink image.Rectangle
	for y := range img.Rect.Dy() {
		for x := range img.Rect.Dx() {
			if img.RGBAAt(x, y).G < 128 {
				ink = ink.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	width := ink.Dx()
	height := int(float64(ink.Dx()) * aspect)
	for y := range height {
		for x := range width {
			darkness := float64(255-img.RGBAAt(ink.Min.X+x, ink.Min.Y+y).G) / 255
			blocks[6*y/height*6+6*x/width] += darkness * 36 / float64(width*height)
		}
	}
	return blocks
}

func TestPeersDrawTheSameFigures(t *testing.T) {
	evenOdd := givenPlane(5, 1)
	evenOdd.template = "even-odd"
	for _, p := range peers() {
		for _, f := range []figure{board(8, 6, 3), givenPlane(5, 1), evenOdd, cake(4, "angles: [10, 100, 150, 250]")} {
			if p.templates.Lookup(f.template) == nil {
				continue
			}
			t.Run(p.name+"/"+f.template, func(t *testing.T) {
				t.Parallel()
				if p.name == "Typst" && p.missing("pdf") != "" {
					t.Skip("Typst is not installed; only the benchmark needs it")
				}
				l, err := f.layout(t.Context())
				if err != nil {
					t.Fatal(err)
				}
				ours, err := drawSVG(t.Context(), f.source(), output.Light)
				if err != nil {
					t.Fatal(err)
				}
				aspect := float64(max(l.Height, 1)) / float64(max(l.Width, 1))
				theirs := drawnByPeer(t, p, f.template, l, "--width=400")
				want := tones(raster.SVG(t, ours, 200, color.White), aspect)
				wantTones(t, tones(theirs, aspect), want)
			})
		}
	}
}

// drawnByPeer runs a peer, and rasterises its SVG at a size that rsvg-convert is told by flags.
func drawnByPeer(t *testing.T, p peer, template string, l *layout, size ...string) *image.RGBA {
	t.Helper()
	folder := t.TempDir()
	if err := p.writeSource(folder, template, l); err != nil {
		t.Fatal(err)
	}
	for _, command := range p.commands["svg"] {
		testtool.Run(t, folder, command[0], command[1:]...)
	}
	return raster.PNG(t, testtool.Run(t, folder, "rsvg-convert", append(size, "--background-color=white", "figure.svg")...))
}

func wantTones(t *testing.T, got, want [36]float64) {
	t.Helper()
	const tolerance = 0.04
	for i := range want {
		if math.Abs(want[i]-got[i]) > tolerance {
			t.Errorf("block %d has darkness %.2f, and bookfig's %.2f", i, got[i], want[i])
		}
	}
}
