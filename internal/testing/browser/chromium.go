package browser

import (
	"context"
	"os"
	"os/exec"
	"testing"

	"github.com/chromedp/cdproto/cdp"
	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"

	"bookfig/internal/testing/testtool"
)

// chromium is driven through the DevTools protocol.
type chromium struct{ ctx context.Context }

// Open starts Chromium with an empty profile, until the end of the test.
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
	return &Tab{t, chromium{ctx}}
}

// Do takes steps in turn, in Chromium only.
func (tab *Tab) Do(steps ...chromedp.Action[chromedp.Void]) {
	tab.t.Helper()
	tab.must(chromedp.Do(tab.devTools(), steps...))
}

// Call sends a command of the DevTools protocol, in Chromium only.
func Call[P, R any](tab *Tab, command cdp.Command[P, R], params P) R {
	tab.t.Helper()
	result, err := chromedp.Call(tab.devTools(), command, params)
	tab.must(err)
	return result
}

func (tab *Tab) devTools() context.Context {
	tab.t.Helper()
	c, ok := tab.driver.(chromium)
	if !ok {
		tab.t.Fatal("only Chromium has the DevTools protocol")
	}
	return c.ctx
}

func (c chromium) visit(address string) error { return chromedp.Do(c.ctx, chromedp.Navigate(address)) }

func (c chromium) reload() error { return chromedp.Do(c.ctx, chromedp.Reload()) }

func (c chromium) resize(width, height int) error {
	return chromedp.Do(c.ctx, chromedp.EmulateViewport(int64(width), int64(height)))
}

func (c chromium) prefer(scheme string) error {
	features := []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: scheme}}
	_, err := chromedp.Call(c.ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{Features: features})
	return err
}

func (c chromium) evaluate(script string) (string, error) {
	return chromedp.Run(c.ctx, chromedp.Evaluate[string](script, chromedp.EvalAwaitPromise))
}

func (c chromium) mouse(event mouseEvent, at Point) error {
	const moved = input.DispatchMouseEventTypeMouseMoved
	once := chromedp.ClickCount(1)
	steps := map[mouseEvent]chromedp.Action[chromedp.Void]{
		mouseMove: chromedp.MouseEvent(moved, at.X, at.Y),
		mouseDown: chromedp.MouseEvent(input.DispatchMouseEventTypeMousePressed, at.X, at.Y, chromedp.ButtonLeft, once),
		mouseDrag: chromedp.MouseEvent(moved, at.X, at.Y, chromedp.ButtonLeft),
		mouseUp:   chromedp.MouseEvent(input.DispatchMouseEventTypeMouseReleased, at.X, at.Y, chromedp.ButtonLeft, once),
	}
	return chromedp.Do(c.ctx, steps[event])
}

func (c chromium) press(keys string, control bool) error {
	for _, key := range keys {
		events := kb.Encode(key)
		down, up := *events[0], *events[len(events)-1]
		if control {
			down.Modifiers |= int64(kb.ModifierCtrl)
			up.Modifiers = down.Modifiers
		} else {
			// The character goes with its key, as from a keyboard, so that a page that handles the key can keep it out.
			down.Text = events[1].Text
		}
		for _, event := range []input.DispatchKeyEventParams{down, up} {
			if _, err := chromedp.Call(c.ctx, input.DispatchKeyEvent, event); err != nil {
				return err
			}
		}
	}
	return nil
}

func (c chromium) screenshot() ([]byte, error) {
	return chromedp.Run(c.ctx, chromedp.CaptureScreenshot())
}
