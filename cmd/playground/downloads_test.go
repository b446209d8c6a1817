package main

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"sync"
	"testing"
	"time"

	devtools "github.com/chromedp/cdproto/browser"

	"bookfig/internal/testing/browser"
	"bookfig/internal/testing/testtool"
)

// buildCommand puts the command beside the site, and returns the compiler's complaints.
var buildCommand = sync.OnceValues(func() ([]byte, error) {
	return exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", built, "../bookfig").CombinedOutput()
})

// commandBuilds returns the file that `bookfig build` makes of a spec that is alone in its folder.
func commandBuilds(t testing.TB, spec, format string, flags ...string) []byte {
	t.Helper()
	if complaints, err := buildCommand(); err != nil {
		t.Fatalf("%v\n%s", err, complaints)
	}
	folder := t.TempDir()
	testtool.Write(t, filepath.Join(folder, "figure.yaml"), []byte(spec))
	testtool.Run(t, folder, filepath.Join(built, "bookfig"), append([]string{"build", "figure.yaml", "-f", format}, flags...)...)
	data, err := os.ReadFile(filepath.Join(folder, "figure."+format))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func testDownloads(p page) {
	folder := p.t.TempDir()
	browser.Call(p.Tab, devtools.SetDownloadBehavior, devtools.SetDownloadBehaviorParams{Behavior: "allow", DownloadPath: folder})
	download := func(stem, format string) []byte {
		p.t.Helper()
		p.Click(fmt.Sprintf("[data-format=%s]", format))
		const giveUp, pause = time.Minute, 20 * time.Millisecond
		for start := time.Now(); time.Since(start) < giveUp; time.Sleep(pause) {
			if data, _ := os.ReadFile(filepath.Join(folder, stem+"."+format)); len(data) > 0 {
				return data
			}
		}
		p.t.Fatalf("%s.%s did not arrive", stem, format)
		return nil
	}
	wantTheCommands := func(stem string) {
		p.t.Helper()
		spec := string(download(stem, "yaml"))
		p.wantText(spec)
		for _, format := range []string{"svg", "pdf", "png"} {
			if !bytes.Equal(download(stem, format), commandBuilds(p.t, spec, format)) {
				p.t.Errorf("%s.%s is not the command's", stem, format)
			}
		}
	}
	p.openExample("steps/dijkstra.yaml")
	wantTheCommands("dijkstra")

	// A file is for print, whatever the page's scheme.
	p.Prefer("dark")
	p.open("kind: cake\npoints: 5\nshade: true\ntheme: {font: stix, colour: rgb}\nannotate: {label: '$\\sqrt{x}$', at: point 1}")
	wantTheCommands("figure")

	p.open("kind: nothing")
	p.Click("[data-format=pdf]")
	p.shows("#toast", "No PDF was made")
}
