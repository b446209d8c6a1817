// Package browser lets tests use pages as a reader would, in headless Chromium and Firefox.
package browser

import (
	"encoding/json"
	"fmt"
	"testing"
	"time"
)

// giveUp only ends a test that would otherwise hang.
const giveUp = 5 * time.Minute

// driver is the little that differs between browsers.
type driver interface {
	visit(address string) error
	reload() error
	resize(width, height int) error
	prefer(scheme string) error
	// evaluate waits for a script's value, which is a string.
	evaluate(script string) (string, error)
	mouse(event mouseEvent, at Point) error
	// press types characters and the keys of chromedp/kb, with Ctrl held or not.
	press(keys string, control bool) error
	screenshot() ([]byte, error)
}

// Tab is a browser's one tab. Its methods fail the test if the browser does.
type Tab struct {
	t      testing.TB
	driver driver
}

// Each runs a test in Chromium and in Firefox.
func Each(t *testing.T, test func(t *testing.T, tab *Tab)) {
	t.Helper()
	t.Run("Chromium", func(t *testing.T) { test(t, Open(t)) })
	t.Run("Firefox", func(t *testing.T) { test(t, OpenFirefox(t)) })
}

// In returns the same tab for use in a subtest.
func (tab *Tab) In(t testing.TB) *Tab { return &Tab{t, tab.driver} }

func (tab *Tab) must(err error) {
	tab.t.Helper()
	if err != nil {
		tab.t.Fatalf("in the browser: %v", err)
	}
}

// Visit loads a page.
func (tab *Tab) Visit(address string) {
	tab.t.Helper()
	tab.must(tab.driver.visit(address))
}

// Reload loads the page again.
func (tab *Tab) Reload() {
	tab.t.Helper()
	tab.must(tab.driver.reload())
}

// Resize sets the size of the window, in CSS pixels.
func (tab *Tab) Resize(width, height int) {
	tab.t.Helper()
	tab.must(tab.driver.resize(width, height))
}

// Prefer sets the reader's scheme, "light" or "dark".
func (tab *Tab) Prefer(scheme string) {
	tab.t.Helper()
	tab.must(tab.driver.prefer(scheme))
}

// Screenshot returns what the window shows, as PNG.
func (tab *Tab) Screenshot() []byte {
	tab.t.Helper()
	image, err := tab.driver.screenshot()
	tab.must(err)
	return image
}

// Await waits until an expression is true. One that throws is false so far, and one that gives a promise is waited for.
func (tab *Tab) Await(condition string) {
	tab.t.Helper()
	const poll = `(async () => {
		let outcome;
		for (const end = performance.now() + %d; performance.now() < end; await new Promise(requestAnimationFrame)) {
			try {
				outcome = await (%s);
				if (outcome) return "";
			} catch (error) {
				outcome = error;
			}
		}
		return "it is " + outcome;
	})()`
	const patience = time.Minute
	last, err := tab.driver.evaluate(fmt.Sprintf(poll, patience.Milliseconds(), condition))
	tab.must(err)
	if last != "" {
		tab.t.Fatalf("waiting for %s: %s", condition, last)
	}
}

// Eval returns an expression's value, by way of JSON, once it has one.
func Eval[T any](tab *Tab, expression string) T {
	tab.t.Helper()
	text, err := tab.driver.evaluate("(async () => JSON.stringify(await (" + expression + "\n)) ?? 'null')()")
	var value T
	if err == nil {
		err = json.Unmarshal([]byte(text), &value)
	}
	if err != nil {
		tab.t.Fatalf("evaluating %.500s: %v", expression, err)
	}
	return value
}

// Run runs statements.
func (tab *Tab) Run(script string) {
	tab.t.Helper()
	if _, err := tab.driver.evaluate(script + "\n;''"); err != nil {
		tab.t.Fatalf("running %.500s: %v", script, err)
	}
}
