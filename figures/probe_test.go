package figures

import (
	"path/filepath"
	"slices"
	"testing"
	"testing/fstest"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds"
	"bookfig/figures/internal/spec"
)

// probe is a kind that shows a test what a kind is given when it is validated.
type probe struct {
	figure   *kind.Figure
	file     spec.Field[diag.Text]
	validate func(*probe) error
}

func (p *probe) Declare(f *kind.Figure) {
	p.figure = f
	p.file = spec.Key(f.Keys, "file", spec.Text(), "", "a file to read")
	f.AddView("solution", "nothing", nil)
}

func (p *probe) Validate() error { return p.validate(p) }

// addProbe adds the kind `probe` for the length of a test.
func addProbe(t *testing.T, validate func(*probe) error) {
	registry := kinds.Registry
	t.Cleanup(func() { kinds.Registry = registry })
	create := func() kind.Definition { return &probe{validate: validate} }
	kinds.Registry = append(slices.Clip(registry), kind.Kind{Name: "probe", New: create})
}

func TestAKindReadsTheFileThatAKeyNames(t *testing.T) {
	var read *diag.Source
	addProbe(t, func(p *probe) (err error) {
		read, err = p.figure.ReadFile(p.file.Value)
		return err
	})
	book := fstest.MapFS{
		"f.yaml":         {Data: []byte("extends: maps/base.yaml")},
		"maps/base.yaml": {Data: []byte("kind: probe\nfile: roads.csv")},
		"maps/roads.csv": {Data: []byte("a,b")},
	}
	_, paths, err := Load(t.Context(), "f.yaml", Options{FS: book})
	if err != nil {
		t.Fatal(err)
	}
	if read.Text != "a,b" || !slices.Contains(paths, filepath.Join("maps", "roads.csv")) {
		t.Errorf("read %q, and listed %q", read.Text, paths)
	}
}
