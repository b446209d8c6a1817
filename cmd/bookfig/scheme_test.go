package main

import (
	"bytes"
	"image/color"
	"image/png"
	"net/url"
	"path/filepath"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/cdproto/page"
	"github.com/chromedp/chromedp"

	"bookfig/internal/testing/browser"
	"bookfig/internal/testing/testtool"
)

// schemePage paints no background, so that its one figure's ink is all that differs from grey.
const schemePage = `<!doctype html><style>html{background:#808080}body,figure{margin:0}svg,img{width:200px}</style>`

// TestAutoFollowsThePage takes each site's way of marking its theme, under both of the system's schemes.
func TestAutoFollowsThePage(t *testing.T) {
	tab := browser.Open(t)
	testtool.InFolder(t, map[string]string{"a.yaml": "{kind: drawing, annotate: [{circle: [0, 0], radius: 1, style: {fill: 100%}}]}"})
	inlined := string(testtool.Run(t, ".", "bookfig", "build", "a.yaml", "-f", "html", "-o", "-", "--scheme", "auto"))
	testtool.Run(t, ".", "bookfig", "build", "a.yaml", "-f", "html", "--scheme", "auto")
	linked := string(testtool.Run(t, ".", "cat", "a.html"))
	const system = ""
	for _, c := range []struct{ name, opening, inlined, linked string }{
		{"no dark mode", `<body>`, "light", system},
		{"dark, and silent about it", `<body style="color:#ddd">`, "dark", system},
		{"dim text", `<body style="color:#839496">`, "dark", system},
		{"color-scheme: light", `<html style="color-scheme:light">`, "light", "light"},
		{"color-scheme: dark", `<html style="color-scheme:dark">`, "dark", "dark"},
		{"color-scheme: light dark", `<html style="color-scheme:light dark">`, system, system},
		{"Material", `<body data-md-color-scheme="default" style="color:#000000de">`, "light", "light"},
		{"Material, slate", `<body data-md-color-scheme="slate" style="color:hsla(225,15%,90%,.82)">`, "dark", "dark"},
		{"Docusaurus", `<html data-theme="dark" style="color:#e3e3e3">`, "dark", "dark"},
		{"Quarto", `<body class="quarto-dark" style="color:#fff">`, "dark", "dark"},
		{"Bootstrap", `<html data-bs-theme="light" style="color:#212529">`, "light", "light"},
		{"Tailwind", `<html class="dark" style="color:oklch(.87 .01 258)">`, "dark", "dark"},
	} {
		for figure, want := range map[string]string{inlined: c.inlined, linked: c.linked} {
			for _, setting := range []string{"light", "dark"} {
				tab.Prefer(setting)
				if got := schemeShown(t, tab, c.opening+figure); got != want && (want != system || got != setting) {
					t.Errorf("%s, on a %s system: the figure is %s (inlined: %t)", c.name, setting, got, figure == inlined)
				}
			}
		}
	}
	tab.Prefer("light")
	browser.Call(tab, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
		Media: "print", Features: []*emulation.MediaFeature{{Name: "prefers-color-scheme", Value: "light"}},
	})
	if got := schemeShown(t, tab, `<body style="color:#ddd">`+inlined); got != "light" {
		t.Errorf("in print, the figure is %s", got)
	}
}

// schemeShown tells by the ink in the middle of a page's figure.
func schemeShown(t *testing.T, tab *browser.Tab, markup string) string {
	t.Helper()
	path, _ := filepath.Abs("page.html")
	testtool.Write(t, path, []byte(schemePage+markup))
	tab.Do(chromedp.Navigate((&url.URL{Scheme: "file", Path: filepath.ToSlash(path)}).String()))
	middle := &page.Viewport{X: 100, Y: 100, Width: 1, Height: 1, Scale: 1}
	shot := browser.Call(tab, page.CaptureScreenshot, page.CaptureScreenshotParams{Clip: middle})
	picture, err := png.Decode(bytes.NewReader(shot.Data))
	if err != nil {
		t.Fatal(err)
	}
	const margin = 48
	switch grey, _ := color.GrayModel.Convert(picture.At(0, 0)).(color.Gray); {
	case grey.Y < margin:
		return "light"
	case grey.Y > 255-margin:
		return "dark"
	}
	return "neither"
}
