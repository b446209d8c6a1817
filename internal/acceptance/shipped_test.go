package acceptance

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"strings"
	"sync"
	"testing"

	"bookfig/figures"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
	"bookfig/output/pdf"
	"bookfig/output/svg"
)

const specsFolder = "../../specs"

// figure is a drawn spec. Its name is its path under specs, without the extension.
type figure struct {
	name string
	*figures.Picture
	facts []figures.Fact
}

// isExample reports whether this is the one spec that stands for its kind.
func (f figure) isExample() bool { return !strings.Contains(f.name, "/") }

func (f figure) pdf(t *testing.T) []byte {
	return written(t, f.Drawing, func(w io.Writer, d *output.Drawing) error { return pdf.Write(w, d) })
}

func (f figure) svg(t *testing.T, scheme output.Scheme) []byte {
	d := *f.Drawing
	d.Scheme = scheme
	return written(t, &d, svg.Write)
}

func written(t *testing.T, d *output.Drawing, write func(io.Writer, *output.Drawing) error) []byte {
	t.Helper()
	var file bytes.Buffer
	if err := write(&file, d); err != nil {
		t.Fatal(err)
	}
	return file.Bytes()
}

func drawn(name string, loaded *figures.Figure, err error) (figure, error) {
	f := figure{name: name}
	if err == nil {
		f.Picture, err = loaded.Draw(figures.DrawOptions{ListAnchors: true})
	}
	if err == nil {
		f.facts, err = loaded.Facts()
	}
	return f, err
}

// drawAll draws every spec, under a theme file if one is named.
func drawAll(theme string) ([]figure, error) {
	var all []figure
	var faults []error
	err := filepath.WalkDir(specsFolder, func(path string, entry fs.DirEntry, err error) error {
		if err != nil || filepath.Ext(path) != ".yaml" || entry.Name() == "bookfig.yaml" {
			return err
		}
		name := strings.TrimSuffix(strings.TrimPrefix(filepath.ToSlash(path), specsFolder+"/"), ".yaml")
		loaded, _, err := figures.Load(context.Background(), path, figures.Options{Theme: theme})
		f, err := drawn(name, loaded, err)
		all = append(all, f)
		faults = append(faults, err)
		return nil
	})
	if kinds := len(figures.Kinds()); len(all) < kinds {
		err = errors.Join(err, fmt.Errorf("found %d specs for %d kinds", len(all), kinds))
	}
	return all, errors.Join(append(faults, err)...)
}

// drawnUnder holds the figures for each theme's keys, so that they are drawn once for all tests. No test may change them.
var drawnUnder = struct {
	sync.Mutex
	figures map[string][]figure
}{figures: map[string][]figure{}}

func shipped(t *testing.T) []figure {
	t.Helper()
	return shippedUnder(t, "")
}

// shippedUnder returns every spec drawn with some theme keys laid over the book's.
func shippedUnder(t *testing.T, keys string) []figure {
	t.Helper()
	drawnUnder.Lock()
	defer drawnUnder.Unlock()
	if all, known := drawnUnder.figures[keys]; known {
		return all
	}
	theme := ""
	if keys != "" {
		theme = filepath.Join(t.TempDir(), "theme.yaml")
		testtool.Write(t, theme, []byte(keys))
	}
	all, err := drawAll(theme)
	if err != nil {
		t.Fatal(err)
	}
	drawnUnder.figures[keys] = all
	return all
}

// parse draws a spec as if it lay beside the shipped ones.
func parse(t *testing.T, source string) (figure, error) {
	loaded, _, err := figures.Parse(t.Context(), filepath.Join(specsFolder, "test.yaml"), []byte(source), figures.Options{})
	return drawn("test", loaded, err)
}

func parsed(t *testing.T, source string) figure {
	t.Helper()
	f, err := parse(t, source)
	if err != nil {
		t.Fatalf("%s: %v", source, err)
	}
	return f
}

// forEach checks figures side by side.
func forEach(t *testing.T, all []figure, check func(*testing.T, figure)) {
	for _, f := range all {
		t.Run(f.name, func(t *testing.T) {
			t.Parallel()
			check(t, f)
		})
	}
}

// awkward is text that means something in PDF, PostScript or XML.
const awkward = `a<b & "c" (d)) </svg>`

func awkwardFigure(t *testing.T) figure {
	return parsed(t, fmt.Sprintf("{extends: triomino.yaml, label: '%s', alt: '%[1]s'}", awkward))
}
