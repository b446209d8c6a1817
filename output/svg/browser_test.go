package svg_test

import (
	"path/filepath"
	"regexp"
	"testing"

	"bookfig/internal/testing/testtool"
	"bookfig/output"
	"bookfig/output/internal/sample"
)

func TestFiguresShareADarkNarrowPage(t *testing.T) {
	figure := func(scheme output.Scheme, dark output.Colour) string {
		paint := &output.Paint{Light: output.Tint(100), Dark: dark}
		d := sample.Page(output.Item{Path: sample.Path(0, 0, 9, "M 0 0 L 1 0 L 1 1 Z"), Fill: paint})
		d.Width = 480
		d.Height = 120
		d.Scheme = scheme
		return write(t, d)
	}
	red := output.Colour{R: 255}
	green := output.Colour{G: 255}
	dir := t.TempDir()
	testtool.Write(t, filepath.Join(dir, "figure.svg"), []byte(figure(output.Auto, red)))
	testtool.Write(t, filepath.Join(dir, "page.html"), []byte(`<!doctype html><div style="width:320px;fill:blue;color:white">`+
		figure(output.Auto, red)+figure(output.Auto, green)+figure(output.Light, red)+
		`<img src="figure.svg" style="max-width:100%"></div><div style="width:900px">`+
		figure(output.Dark, green)+`<img src="figure.svg"></div>
<script>onload = () => document.body.textContent = [...document.querySelectorAll("svg,img")].map(e => {
	const box = e.getBoundingClientRect(), path = e.querySelector("path")
	return box.width + "x" + box.height + " " + (path ? getComputedStyle(path).fill : "img")
}).join("; ")</script>`))
	page := testtool.Run(t, dir, "chromium", "--headless", "--no-sandbox", "--disable-gpu", "--disable-background-networking",
		"--user-data-dir="+filepath.Join(dir, "profile"), "--blink-settings=preferredColorScheme=0",
		"--dump-dom", "file://"+filepath.Join(dir, "page.html"))
	const want = "<body>320x80 color(srgb 1 0 0); 320x80 color(srgb 0 1 0); 320x80 rgb(0, 0, 0); 320x80 img; " +
		"640x160 rgb(0, 255, 0); 640x160 img</body>"
	if got := regexp.MustCompile(`(?s)<body>.*</body>`).Find(page); string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}
