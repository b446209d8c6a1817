package snippet

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"bookfig/figures"
	"bookfig/internal/testing/browser"
	"bookfig/output"
)

const pageOfSteppers = `<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" lang="en"><head><title>Steps</title>
<meta name="viewport" content="width=device-width, initial-scale=1"/><style>:root { color-scheme: light dark }</style></head>
<body><main><h1>Steps</h1>%s</main></body></html>`

func stepperOf(t *testing.T, spec string) (string, *figures.Sequence) {
	t.Helper()
	figure, _, err := figures.Parse(t.Context(), "a.yaml", []byte(spec), figures.Options{})
	if err != nil {
		t.Fatal(err)
	}
	sequence, err := figure.DrawFrames(figures.DrawOptions{Scheme: output.Auto})
	if err != nil {
		t.Fatal(err)
	}
	var markup strings.Builder
	if err := Stepper(&markup, "a", sequence); err != nil {
		t.Fatal(err)
	}
	return markup.String(), sequence
}

func TestStepperIsOneRawBlock(t *testing.T) {
	markup, _ := stepperOf(t, `{kind: hanoi, discs: 1, steps: all, alt: '</figure>', label: '</figure> & \fact{step}'}`)
	if !IsHTML([]byte(markup)) || strings.Contains(markup, "\n\n") || strings.Contains(markup, "\n ") {
		t.Errorf("a later build or Markdown would misread this:\n%s", markup)
	}
}

// reader uses a page with one stepper of four frames twice, and then one of two.
type reader struct {
	*browser.Tab
	t *testing.T
}

// sees checks which frames of each stepper are visible.
func (r reader) sees(want string) {
	r.t.Helper()
	const script = `[...document.querySelectorAll(".bookfig-stepper")].map(stepper =>
		[...stepper.querySelectorAll(".bookfig-frame > svg")].map((e, i) => e.checkVisibility() ? i : "").join("")).join(" ")`
	if got := browser.Eval[string](r.Tab, script); got != want {
		r.t.Errorf("the frames showing are %q, not %q", got, want)
	}
}

func (r reader) want(condition string) {
	r.t.Helper()
	if !browser.Eval[bool](r.Tab, "Boolean("+condition+")") {
		r.t.Errorf("it is not so that %s", condition)
	}
}

func (r reader) press(keys string) { r.Do(chromedp.KeyEvent(keys)) }

func (r reader) emulate(media, feature, value string) {
	features := []*emulation.MediaFeature{{Name: feature, Value: value}}
	browser.Call(r.Tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Media: media, Features: features})
}

// drag moves a finger from the middle of an element.
func (r reader) drag(selector string, across, down float64) {
	script := fmt.Sprintf(`document.querySelector(%q).getBoundingClientRect().toJSON()`, selector)
	box := browser.Eval[struct{ X, Y, Width, Height float64 }](r.Tab, script)
	x, y := box.X+box.Width/2, box.Y+box.Height/2
	send := func(event input.DispatchTouchEventType, points ...*input.TouchPoint) {
		points = append([]*input.TouchPoint{}, points...)
		browser.Call(r.Tab, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: event, TouchPoints: points})
	}
	send(input.DispatchTouchEventTypeTouchStart, &input.TouchPoint{X: x, Y: y})
	send(input.DispatchTouchEventTypeTouchMove, &input.TouchPoint{X: x + across, Y: y + down})
	send(input.DispatchTouchEventTypeTouchEnd)
	browser.Eval[bool](r.Tab, `new Promise(done => requestAnimationFrame(() => done(true)))`)
}

func TestStepper(t *testing.T) {
	tower, sequence := stepperOf(t, `{kind: hanoi, discs: 2, steps: all, caption: 'A tower & $2^2$ frames'}`)
	cakes, _ := stepperOf(t, `{kind: cake, each: {points: 2..3}, width: 110mm}`)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, request *http.Request) {
		w.Header().Set("Content-Type", strings.TrimPrefix(request.URL.Path, "/")+"; charset=utf-8")
		fmt.Fprintf(w, pageOfSteppers, tower+tower+cakes)
	}))
	defer server.Close()
	tab := browser.Open(t)
	tab.Do(chromedp.EmulateViewport(900, 700))
	visit := func(name, mediaType string, check func(reader)) {
		tab.Prefer("light")
		tab.Do(chromedp.Navigate(server.URL + "/" + mediaType))
		t.Run(name, func(t *testing.T) { check(reader{tab, t}) })
	}
	visit("keyboard", "text/html", func(r reader) { byKeyboard(r, sequence) })
	visit("XHTML", "application/xhtml+xml", func(r reader) { byKeyboard(r, sequence) })
	visit("play", "text/html", byPlaying)
	visit("motion and print", "text/html", inOtherMedia)
	visit("axe", "text/html", func(r reader) {
		r.emulate("", "prefers-reduced-motion", "reduce")
		browser.WantAccessible(r.t, tab)
		tab.Prefer("dark")
		r.want(`getComputedStyle(document.querySelector("button path")).stroke == "rgb(255, 255, 255)"`)
		browser.WantAccessible(r.t, tab)
	})
	tab.Do(chromedp.EmulateViewport(320, 700, chromedp.EmulateTouch))
	visit("touch", "text/html", byTouch)
	browser.Call(tab, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
	visit("no script", "text/html", func(r reader) {
		r.sees("0123 0123 01")
		r.want(`!document.querySelector("button") && document.documentElement.scrollWidth <= 320`)
	})
}

func TestStepperInGerman(t *testing.T) {
	tower, _ := stepperOf(t, `{kind: hanoi, discs: 2, steps: all, theme: {language: de}}`)
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Content-Type", "text/html; charset=utf-8")
		fmt.Fprintf(w, pageOfSteppers, tower)
	}))
	defer server.Close()
	r := reader{browser.Open(t), t}
	r.Do(chromedp.Navigate(server.URL))
	r.press(kb.Tab + kb.ArrowRight)
	r.sees("1")
	r.want(`document.activeElement.ariaLabel == "Abspielen" && document.activeElement.matches(":lang(de)")`)
	r.want(`document.querySelector("input").ariaValueText == "2 von 4"`)
	r.want(`document.querySelector("[aria-live]").lang == "en" && document.querySelector("[aria-live]").textContent`)
	r.want(`!document.querySelector(".bookfig-current p").checkVisibility()`)
}

func byKeyboard(r reader, sequence *figures.Sequence) {
	const height = `document.body.offsetHeight`
	before := browser.Eval[int](r.Tab, height)
	r.sees("0 0 0")
	r.press(kb.Tab + kb.ArrowLeft + kb.ArrowRight)
	r.sees("1 0 0")
	r.want(fmt.Sprintf(`document.querySelector("[aria-live]").textContent == %q`, sequence.Frames[1].Words))
	r.press(kb.Tab + kb.ArrowUp)
	r.sees("2 0 0")
	r.want(`document.activeElement.ariaValueText == "3 of 4"`)
	r.press(kb.Tab + kb.Enter)
	r.sees("1 0 0")
	r.press(kb.Tab + "   ")
	r.sees("3 0 0")
	r.want(`document.activeElement.ariaLabel == "Next" && document.activeElement.ariaDisabled == "true"`)
	r.press(kb.Home + kb.Tab + kb.End)
	r.sees("0 3 0")
	r.want(fmt.Sprint(height, " == ", before))
}

// byPlaying turns the clock by hand.
func byPlaying(r reader) {
	r.want(`(setInterval = tick => (window.tick = tick, 1), clearInterval = () => window.tick = null)`)
	r.press(kb.Tab + kb.Enter)
	r.sees("1 0 0")
	r.want(`document.activeElement.ariaLabel == "Pause"`)
	r.want(`(tick(), tick(), !tick && document.activeElement.ariaLabel == "Play")`)
	r.sees("3 0 0")
	r.press(kb.Enter)
	r.sees("0 0 0")
	r.press(kb.ArrowRight)
	r.want(`!tick`)
}

func inOtherMedia(r reader) {
	const animation = `getComputedStyle(document.querySelector(".bookfig-current p")).animationName`
	r.emulate("", "prefers-reduced-motion", "no-preference")
	r.want(animation + ` != "none"`)
	r.emulate("", "prefers-reduced-motion", "reduce")
	r.want(animation + ` == "none"`)
	r.emulate("print", "prefers-color-scheme", "light")
	r.sees("0123 0123 01")
	r.want(`!document.querySelector("button").checkVisibility()`)
}

func byTouch(r reader) {
	const picture = ".bookfig-current svg"
	r.want(`document.documentElement.scrollWidth <= 320`)
	r.drag(".bookfig-next", 0, 0)
	r.Await(`document.querySelector("input").value == 1`)
	r.drag(picture, -80, 5)
	r.sees("2 0 0")
	r.drag(picture, 80, -5)
	r.sees("1 0 0")
	r.drag(picture, -10, 0)
	r.drag(picture, -45, -90)
	r.sees("1 0 0")
}
