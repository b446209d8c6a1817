// Package browser lets tests see pages as headless Chromium shows them.
package browser

import (
	"context"
	"os"
	"os/exec"
	"testing"
	"time"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"

	"bookfig/internal/testing/testtool"
)

// giveUp only ends a test that would otherwise hang.
const giveUp = 5 * time.Minute

// Tab is a browser's one tab. Its methods fail the test if the browser does.
type Tab struct {
	t   testing.TB
	ctx context.Context
}

// Open starts a browser with an empty profile, until the end of the test.
func Open(t testing.TB) *Tab {
	t.Helper()
	testtool.Need(t, "chromium")
	program, _ := exec.LookPath("chromium")
	options := append(chromedp.DefaultExecAllocatorOptions[:], chromedp.ExecPath(program), chromedp.DisableGPU,
		chromedp.Flag("disable-quic", true), chromedp.Flag("disable-component-update", true),
		chromedp.Flag("no-sandbox", os.Geteuid() == 0), chromedp.WSURLReadTimeout(giveUp))
	ctx, stop := context.WithTimeout(context.Background(), giveUp)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewExecAllocator(ctx, options...)
	t.Cleanup(stop)
	ctx, stop = chromedp.NewContext(ctx)
	t.Cleanup(stop)
	return &Tab{t, ctx}
}

// Do takes steps in turn.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	if err := chromedp.Do(tab.ctx, steps...); err != nil {
		tab.t.Fatalf("in the browser: %v", err)
	}
}

// Await waits until a script's value is true.
func (tab *Tab) Await(condition string) {
	tab.t.Helper()
	poll := chromedp.Poll[bool]("Boolean("+condition+")", chromedp.WithPollingTimeout(giveUp/5))
	if _, err := chromedp.Run(tab.ctx, poll); err != nil {
		tab.t.Fatalf("waiting for %s: %v", condition, err)
	}
}

// Prefer sets the reader's scheme, "light" or "dark".
func (tab *Tab) Prefer(scheme string) {
	tab.t.Helper()
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
}

// Eval returns a script's value, once it has one.
func Eval[T any](tab *Tab, script string) T {
	tab.t.Helper()
	value, err := chromedp.Run(tab.ctx, chromedp.Evaluate[T](script, chromedp.EvalAwaitPromise))
	if err != nil {
		tab.t.Fatalf("evaluating %s: %v", script, err)
	}
	return value
}

// Call sends a command of the DevTools protocol.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := chromedp.Call(tab.ctx, command, params)
	if err != nil {
		tab.t.Fatalf("in the browser: %v", err)
	}
	return result
}
