// Package manual_test generates the reference pages, the gallery and all pictures, and runs the examples
// of the hand-written pages. BOOKFIG_UPDATE=1 rewrites what is generated.
package manual_test

import (
	"io/fs"
	"os"
	"path/filepath"
	"testing"

	"bookfig/internal/testing/testtool"
)

const (
	root = "../../.."
	docs = root + "/docs"
)

// manual holds the generated files, by their paths from docs/.
type manual struct {
	t     *testing.T
	files map[string][]byte
	specs []shipped
}

// Links are followed second, since they may lead to pages that are only now written.
func TestManual(t *testing.T) {
	t.Run("generated", checkGeneratedPages)
	t.Run("links", checkLinks)
}

func checkGeneratedPages(t *testing.T) {
	m := &manual{t: t, files: map[string][]byte{}}
	m.drawShippedSpecs()
	m.drawExamples()
	m.writeGallery()
	m.writeIndex()
	m.writeKinds()
	m.writeKeys()
	m.writeMarks()
	m.writeTheme()
	m.writePhrases()
	m.writeEditions()
	m.writeCommands()
	if t.Failed() {
		return
	}
	for name, data := range m.files {
		testtool.Golden(t, filepath.Join(docs, name), data)
	}
	for _, folder := range []string{"reference", "pictures"} {
		for _, name := range filesUnder(t, docs, folder) {
			if m.files[name] != nil {
				continue
			}
			if os.Getenv("BOOKFIG_UPDATE") == "" {
				t.Errorf("docs/%s is stale; run `make golden`", name)
			} else if err := os.Remove(filepath.Join(docs, name)); err != nil {
				t.Error(err)
			}
		}
	}
}

// filesUnder lists the files in and below base/folder, by their paths from base.
func filesUnder(t *testing.T, base, folder string) []string {
	t.Helper()
	var names []string
	err := fs.WalkDir(os.DirFS(base), folder, func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			names = append(names, name)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return names
}

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	return string(data)
}
