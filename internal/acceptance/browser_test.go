package acceptance

import (
	"encoding/json"
	"fmt"
	"html"
	"image"
	"image/draw"
	"math"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/accessibility"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"bookfig/internal/testing/browser"
	"bookfig/internal/testing/raster"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
)

// site shows all figures on one page.
type site struct {
	t   *testing.T
	tab *browser.Tab
	dir string
	all []figure
}

func (s site) inlined(_ int, f figure) string { return string(f.svg(s.t, output.Auto)) }

// linked gives each figure a document of its own, where no other can touch it.
func (s site) linked(scheme output.Scheme) func(int, figure) string {
	return func(i int, f figure) string {
		name := fmt.Sprintf("%d-%d.svg", scheme, i)
		testtool.Write(s.t, filepath.Join(s.dir, name), f.svg(s.t, scheme))
		return fmt.Sprintf(`<img src="%s" alt="%s">`, name, html.EscapeString(f.Drawing.Alt))
	}
}

func (s site) open(style string, markup func(int, figure) string) {
	var b strings.Builder
	const head = `<!doctype html><meta charset="utf-8"><style>:root{color-scheme:light dark}body{margin:0}`
	b.WriteString(head + style + `</style><body>`)
	for i, f := range s.all {
		b.WriteString(markup(i, f))
	}
	path := filepath.Join(s.dir, "page.html")
	testtool.Write(s.t, path, []byte(b.String()))
	s.tab.Do(chromedp.Navigate((&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()))
}

func TestInABrowser(t *testing.T) {
	s := site{t, browser.Open(t), t.TempDir(), append(slices.Clip(shipped(t)), awkwardFigure(t))}
	for way, markup := range map[string]func(int, figure) string{"inlined": s.inlined, "in an img": s.linked(output.Auto)} {
		s.open("svg,img{display:block}img{max-width:100%}", markup)
		s.checkNames(way)
		s.checkSizes(way, 1000)
		s.checkSizes(way, 320)
	}
	// Screenshots are dear, so each figure is seen in one scheme.
	s.everyOther(0).checkLooks("light", output.Light)
	s.everyOther(1).checkLooks("dark", output.Dark)
}

// everyOther returns the site with half of its figures, and the last, awkward one.
func (s site) everyOther(first int) site {
	all := s.all
	last := len(all) - 1
	s.all = []figure{all[last]}
	for i := first; i < last; i += 2 {
		s.all = append(s.all, all[i])
	}
	return s
}

func (s site) checkNames(way string) {
	var names []string
	for _, node := range browser.Call(s.tab, accessibility.GetFullAXTree, accessibility.GetFullAXTreeParams{}).Nodes {
		var name string
		if !node.Ignored && string(node.Role.Value) == `"image"` && json.Unmarshal(node.Name.Value, &name) == nil {
			names = append(names, name)
		}
	}
	for _, f := range s.all {
		if !slices.Contains(names, f.Drawing.Alt) {
			s.t.Errorf("%s %s: no image is named %q", f.name, way, f.Drawing.Alt)
		}
	}
	if len(names) != len(s.all) {
		s.t.Errorf("%s: a screen reader finds %d images for %d figures", way, len(names), len(s.all))
	}
}

// checkSizes wants each figure at its printed size, or shrunk in proportion to fit the window.
func (s site) checkSizes(way string, window int64) {
	s.tab.Do(chromedp.EmulateViewport(window, 600))
	const script = `[...document.body.children].map(e => e.getBoundingClientRect().toJSON())`
	boxes := browser.Eval[[]struct{ Width, Height float64 }](s.tab, script)
	if len(boxes) != len(s.all) {
		s.t.Fatalf("%s: the page has %d elements for %d figures", way, len(boxes), len(s.all))
	}
	for i, f := range s.all {
		scale := min(96.0/72, float64(window)/f.Drawing.Width)
		if math.Abs(boxes[i].Width-scale*f.Drawing.Width) > 1 || math.Abs(boxes[i].Height-scale*f.Drawing.Height) > 1.5 {
			s.t.Errorf("%s %s: %.1f × %.1f pt is %v px in a window of %d",
				f.name, way, f.Drawing.Width, f.Drawing.Height, boxes[i], window)
		}
	}
}

// checkLooks compares figures that follow the reader's scheme with each alone in that scheme.
func (s site) checkLooks(preference string, scheme output.Scheme) {
	const columns, width, height = 12, 320, 200
	rows := (len(s.all) + columns - 1) / columns
	// The page's own fill must not reach into a figure.
	const grid = "body{display:flex;flex-wrap:wrap;fill:red}svg,img{width:%dpx!important;height:%dpx!important}"
	style := fmt.Sprintf(grid, width, height)
	s.tab.Prefer(preference)
	s.tab.Do(chromedp.EmulateViewport(columns*width, int64(rows*height)))
	shot := func(markup func(int, figure) string) *image.RGBA {
		s.open(style, markup)
		capture := browser.Call(s.tab, page.CaptureScreenshot, page.CaptureScreenshotParams{OptimizeForSpeed: new(true)})
		return raster.PNG(s.t, capture.Data)
	}
	cell := func(screen *image.RGBA, i int) *image.RGBA {
		one := image.NewRGBA(image.Rect(0, 0, width, height))
		draw.Draw(one, one.Rect, screen, image.Pt(i%columns*width, i/columns*height), draw.Src)
		return one
	}
	alone := shot(s.linked(scheme))
	for way, screen := range map[string]*image.RGBA{"inlined": shot(s.inlined), "in an img": shot(s.linked(output.Auto))} {
		for i, f := range s.all {
			if err := raster.Compare(cell(alone, i), cell(screen, i)); err != nil {
				s.t.Errorf("%s %s on a %s page: %v", f.name, way, preference, err)
			}
		}
	}
	for i, f := range s.all {
		if contrast(cell(alone, i)) < 128 {
			s.t.Errorf("%s hardly shows on a %s page", f.name, preference)
		}
	}
}

func contrast(img *image.RGBA) uint8 {
	low, high := uint8(255), uint8(0)
	for green := 1; green < len(img.Pix); green += 4 {
		low = min(low, img.Pix[green])
		high = max(high, img.Pix[green])
	}
	return high - low
}
