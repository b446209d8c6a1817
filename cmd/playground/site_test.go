package main

import (
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"bookfig/cmd/playground/internal/site"
	"bookfig/internal/testing/browser"
	"bookfig/internal/testing/testtool"
)

const repository = "../.."

// The sizes of windows, in pixels.
const (
	deskWidth    = 1200
	phoneWidth   = 390
	windowHeight = 800
)

// built is the folder of the site, which is made once for all tests.
var built string

var build = sync.OnceValue(func() (err error) {
	built, err = os.MkdirTemp("", "playground")
	if err != nil {
		return err
	}
	return site.Write(repository, built)
})

func TestMain(m *testing.M) {
	m.Run()
	os.RemoveAll(built)
}

// host is the plainest of web hosts. It serves the site under a path, compresses nothing, and knows only four types of file.
type host struct {
	root string

	mutex sync.Mutex
	// sent has the size of each file that was asked for, and withheld is part of the name of those to refuse.
	sent     map[string]int
	withheld string
}

func serve(t testing.TB) *host {
	t.Helper()
	if _, err := os.Stat("page/node_modules"); err != nil {
		testtool.Lack(t, "cmd/playground/page/node_modules (make playground)")
	}
	if err := build(); err != nil {
		t.Fatal(err)
	}
	const under = "/a course/~figures/"
	h := &host{sent: map[string]int{}}
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name, isUnder := strings.CutPrefix(r.URL.Path, under)
		if name == "" {
			name = "index.html"
		}
		data, err := fs.ReadFile(os.DirFS(built), name)
		if !isUnder || err != nil || r.Method != http.MethodGet || r.URL.RawQuery != "" {
			t.Errorf("the page asked for %s %s", r.Method, r.URL)
		}
		if !h.note(name, len(data)) {
			http.Error(w, "withheld", http.StatusServiceUnavailable)
			return
		}
		types := map[string]string{".html": "text/html", ".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}
		w.Header().Set("Content-Type", "application/octet-stream")
		if known := types[path.Ext(name)]; known != "" {
			w.Header().Set("Content-Type", known)
		}
		_, _ = w.Write(data)
	}))
	t.Cleanup(server.Close)
	h.root = server.URL + (&url.URL{Path: under}).EscapedPath()
	return h
}

// note reports whether a file may be sent.
func (h *host) note(name string, size int) bool {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.sent[name] = size
	return h.withheld == "" || !strings.Contains(name, h.withheld)
}

func (h *host) withhold(part string) {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	h.withheld = part
}

// sentBytes adds up the files with that in their names.
func (h *host) sentBytes(part string) int {
	h.mutex.Lock()
	defer h.mutex.Unlock()
	total := 0
	for name, size := range h.sent {
		if strings.Contains(name, part) {
			total += size
		}
	}
	return total
}

// page is the playground in a tab.
type page struct {
	*browser.Tab
	*host
	t testing.TB
}

func visit(t testing.TB, tab *browser.Tab) page {
	t.Helper()
	p := page{tab, serve(t), t}
	p.resetWindow()
	p.Visit(p.root)
	p.Box("#shelves a")
	return p
}

func (p page) resetWindow() {
	p.t.Helper()
	p.Resize(deskWidth, windowHeight)
	p.Prefer("light")
}

// navigate runs a statement that changes the address, and waits until the page has followed.
func (p page) navigate(statement string) {
	p.t.Helper()
	const script = `new Promise(followed => { addEventListener("hashchange", () => followed(true), {once: true}); %s })`
	browser.Eval[bool](p.Tab, fmt.Sprintf(script, statement))
}

// follow goes to a shared spec.
func (p page) follow(spec string) {
	p.t.Helper()
	p.navigate(fmt.Sprintf(`location.hash = %q + "&" + Math.random()`, url.Values{"spec": {spec}}.Encode()))
}

// open goes to a shared spec, and waits for its picture or its errors.
func (p page) open(spec string) {
	p.t.Helper()
	p.follow(spec)
	p.settle()
}

func (p page) openExample(name string) {
	p.t.Helper()
	p.navigate(fmt.Sprintf(`document.querySelector('#shelves a[href^="#name=%s&"]').click()`, url.QueryEscape(name)))
	p.settle()
}

func (p page) settle() {
	p.t.Helper()
	p.Box("#workbench:not(.drawing)")
}

// shows waits until an element is in view with some text in it.
func (p page) shows(selector, text string) {
	p.t.Helper()
	const script = `[...document.querySelectorAll(%q)].some(e => e.checkVisibility() && e.textContent.includes(%q))`
	p.Await(fmt.Sprintf(script, selector, text))
}

func (p page) texts(selector string) []string {
	p.t.Helper()
	return browser.Eval[[]string](p.Tab, fmt.Sprintf(`[...document.querySelectorAll(%q)].map(e => e.textContent)`, selector))
}

func (p page) want(selector string, texts ...string) {
	p.t.Helper()
	if got := p.texts(selector); !slices.Equal(got, texts) {
		p.t.Errorf("%s holds %q, want %q", selector, got, texts)
	}
}

// text is what the editor holds, if that fits the window.
func (p page) text() string {
	p.t.Helper()
	return strings.Join(p.texts(".cm-line"), "\n")
}

func (p page) wantText(want string) {
	p.t.Helper()
	if got := p.text(); got != want {
		p.t.Errorf("the editor holds\n%s\nwant\n%s", got, want)
	}
}

// typeAtEnd puts the cursor after the text, and types.
func (p page) typeAtEnd(keys string) {
	p.t.Helper()
	p.Click(".cm-content")
	p.Control(kb.End)
	p.Type(keys)
}
