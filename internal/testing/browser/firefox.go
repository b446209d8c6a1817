package browser

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/chromedp/chromedp/kb"
	"github.com/coder/websocket"

	"bookfig/internal/testing/testtool"
)

// firefox is driven through WebDriver BiDi, on a port of this machine that it picks for the test.
type firefox struct {
	*session
	tab string
}

// preferences keep Firefox from calling home, and from starting processes that a test does not need.
const preferences = `user_pref("network.dns.disabled", true);
user_pref("network.captive-portal-service.enabled", false);
user_pref("network.connectivity-service.enabled", false);
user_pref("dom.ipc.processPrelaunch.enabled", false);
user_pref("general.smoothScroll", false);
`

// OpenFirefox starts Firefox with an empty profile, until the end of the test.
func OpenFirefox(t testing.TB) *Tab {
	t.Helper()
	testtool.Need(t, "firefox-esr")
	ctx, stop := context.WithTimeout(context.Background(), giveUp)
	t.Cleanup(stop)
	f := new(firefox)
	tab := &Tab{t, f}
	address, err := startFirefox(ctx, t)
	tab.must(err)
	socket, _, err := websocket.Dial(ctx, address+"/session", nil)
	tab.must(err)
	socket.SetReadLimit(-1)
	t.Cleanup(func() { _ = socket.CloseNow() })
	f.session = &session{ctx: ctx, socket: socket}
	tab.must(f.tell("session.new", object{"capabilities": object{}}))
	// The first tab leaves the focus in the address bar.
	created, err := ask[struct{ Context string }](f.session, "browsingContext.create", object{"type": "tab"})
	tab.must(err)
	f.tab = created.Context
	return tab
}

// startFirefox returns the address at which it listens.
func startFirefox(ctx context.Context, t testing.TB) (string, error) {
	t.Helper()
	profile := t.TempDir()
	testtool.Write(t, filepath.Join(profile, "user.js"), []byte(preferences))
	command := exec.CommandContext(ctx, "firefox-esr", "--headless", "--no-remote", "--profile", profile,
		"--remote-debugging-port", "0", "--remote-allow-system-access", "about:blank")
	command.Env = append(os.Environ(), "HOME="+profile, "MOZ_CRASHREPORTER_DISABLE=1")
	log, err := command.StderrPipe()
	if err == nil {
		err = command.Start()
	}
	if err != nil {
		return "", err
	}
	t.Cleanup(func() {
		_ = command.Process.Kill()
		_ = command.Wait()
	})
	var said strings.Builder
	for lines := bufio.NewScanner(log); lines.Scan(); {
		if address, found := strings.CutPrefix(lines.Text(), "WebDriver BiDi listening on "); found {
			go func() { _, _ = io.Copy(io.Discard, log) }()
			return address, nil
		}
		said.WriteString(lines.Text() + "\n")
	}
	return "", errors.New("firefox-esr did not start:\n" + said.String())
}

func (f *firefox) visit(address string) error {
	return f.tell("browsingContext.navigate", object{"context": f.tab, "url": address, "wait": "complete"})
}

func (f *firefox) reload() error {
	return f.tell("browsingContext.reload", object{"context": f.tab, "wait": "complete"})
}

func (f *firefox) resize(width, height int) error {
	return f.tell("browsingContext.setViewport", object{"context": f.tab, "viewport": object{"width": width, "height": height}})
}

// prefer changes the browser's own setting, for which the protocol has no command.
func (f *firefox) prefer(scheme string) error {
	window, err := f.firstContext("chrome")
	if err != nil {
		return err
	}
	value := map[string]int{"dark": 0, "light": 1}[scheme]
	_, err = f.evaluateIn(window, fmt.Sprintf(`Services.prefs.setIntPref("layout.css.prefers-color-scheme.content-override", %d)`, value))
	return err
}

func (f *firefox) evaluate(script string) (string, error) { return f.evaluateIn(f.tab, script) }

func (f *firefox) perform(source string, actions ...object) error {
	sources := []object{{"type": source, "id": source, "actions": actions}}
	return f.tell("input.performActions", object{"context": f.tab, "actions": sources})
}

func (f *firefox) mouse(event mouseEvent, at Point) error {
	switch event {
	case mouseDown:
		return f.perform("pointer", object{"type": "pointerDown", "button": 0})
	case mouseUp:
		return f.perform("pointer", object{"type": "pointerUp", "button": 0})
	default:
		return f.perform("pointer", object{"type": "pointerMove", "x": math.Round(at.X), "y": math.Round(at.Y)})
	}
}

// webDriverKeys has the protocol's codes for keys that are not characters.
var webDriverKeys = strings.NewReplacer(
	kb.Backspace, "\ue003", kb.Tab, "\ue004", kb.Enter, "\ue006", "\n", "\ue006", kb.Escape, "\ue00c", kb.End, "\ue010", kb.Home, "\ue011",
	kb.ArrowLeft, "\ue012", kb.ArrowUp, "\ue013", kb.ArrowRight, "\ue014", kb.ArrowDown, "\ue015", kb.Delete, "\ue017")

func (f *firefox) press(keys string, control bool) error {
	const controlKey = "\ue009"
	var actions []object
	if control {
		actions = append(actions, object{"type": "keyDown", "value": controlKey})
	}
	for _, key := range webDriverKeys.Replace(keys) {
		actions = append(actions, object{"type": "keyDown", "value": string(key)}, object{"type": "keyUp", "value": string(key)})
	}
	if control {
		actions = append(actions, object{"type": "keyUp", "value": controlKey})
	}
	return f.perform("key", actions...)
}

func (f *firefox) screenshot() ([]byte, error) {
	image, err := ask[struct{ Data []byte }](f.session, "browsingContext.captureScreenshot", object{"context": f.tab})
	return image.Data, err
}
