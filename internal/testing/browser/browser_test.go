package browser

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"

	"github.com/chromedp/chromedp/kb"

	"bookfig/internal/testing/raster"
)

const form = `<!doctype html><input><button onclick="navigator.clipboard.writeText(field.value).then(() => copied = true)">Copy</button>
<script>
var field = document.querySelector("input"), dragged = [];
onpointermove = (event) => event.buttons && dragged.push(event.clientX);
</script>`

func TestBothBrowsersAreUsedAlike(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, form) }))
	defer server.Close()
	Each(t, func(t *testing.T, tab *Tab) {
		tab.Resize(320, 200)
		tab.Visit(server.URL)
		for _, scheme := range []string{"dark", "light"} {
			tab.Prefer(scheme)
			tab.Await(`matchMedia("(prefers-color-scheme: ` + scheme + `)").matches`)
		}
		tab.Click("input")
		tab.Type("old")
		tab.Control("a")
		tab.Type("{A: c}x" + kb.Backspace + kb.ArrowLeft + "d")
		tab.Click("button")
		tab.Await("copied")
		if got := tab.Clipboard(); got != "{A: cd}" {
			t.Errorf("the clipboard holds %q", got)
		}
		tab.Drag(Point{10, 100}, Point{20, 100}, Point{30, 100})
		tab.Await(`dragged.at(-1) == 30`)
		if size := raster.PNG(t, tab.Screenshot()).Rect.Max; size.X != 320 || size.Y != 200 {
			t.Errorf("the screenshot's size is %v", size)
		}
		tab.Reload()
		if Eval[int](tab, "dragged.length") != 0 {
			t.Error("the page was not loaded again")
		}
	})
}
