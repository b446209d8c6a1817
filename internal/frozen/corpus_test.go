package frozen

import (
	"context"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/gobolditalic"
	"golang.org/x/image/font/gofont/goitalic"
	"golang.org/x/image/font/gofont/goregular"

	"bookfig/figures"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
)

// frozenCase is a spec and the way to draw it.
type frozenCase struct {
	name string
	// path is the spec's file, or for a case on one line a name in the edition's folder.
	path    string
	source  string
	options figures.DrawOptions
}

func (c frozenCase) load(ctx context.Context) (*figures.Figure, error) {
	figure, _, err := figures.Parse(ctx, c.path, []byte(c.source), figures.Options{})
	return figure, err
}

// readCorpus returns the cases of one edition's folder.
func readCorpus(t *testing.T, folder string) []frozenCase {
	t.Helper()
	fonts := writeFonts(t)
	var cases []frozenCase
	err := fs.WalkDir(os.DirFS(folder), ".", func(name string, _ fs.DirEntry, err error) error {
		file := filepath.Join(folder, name)
		stem := strings.TrimSuffix(name, path.Ext(name))
		switch {
		case err != nil:
			return err
		case name == "themes":
			return fs.SkipDir
		case path.Dir(name) == "cases":
			for _, line := range readLines(t, file) {
				c := parseCase(t, strings.ReplaceAll(line, "${fonts}", fonts))
				c.name = path.Base(stem) + "/" + c.name
				c.path = filepath.Join(folder, "case.yaml")
				cases = append(cases, c)
			}
		case path.Ext(name) == ".yaml" && path.Base(stem) != "bookfig":
			cases = append(cases, frozenCase{name: stem, path: file, source: readFile(t, file)})
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	return cases
}

// parseCase reads a line such as "six dark {kind: cake, points: 6}".
func parseCase(t *testing.T, line string) frozenCase {
	t.Helper()
	head, rest, found := strings.Cut(line, " {")
	if !found {
		t.Fatalf("expected a name and then a spec in braces: %s", line)
	}
	words := strings.Fields(head)
	c := frozenCase{name: words[0], source: "{" + rest}
	for _, option := range words[1:] {
		switch option {
		case "dark":
			c.options.Scheme = output.Dark
		case "auto":
			c.options.Scheme = output.Auto
		case "print-anchors":
			c.options.PrintAnchors = true
		default:
			t.Fatalf("unknown option %q; there are dark, auto and print-anchors: %s", option, line)
		}
	}
	return c
}

// writeFonts returns a folder of font files that stand for an author's own.
func writeFonts(t *testing.T) string {
	t.Helper()
	folder := t.TempDir()
	testtool.Write(t, filepath.Join(folder, "regular.ttf"), goregular.TTF)
	testtool.Write(t, filepath.Join(folder, "bold.ttf"), gobold.TTF)
	testtool.Write(t, filepath.Join(folder, "italic.ttf"), goitalic.TTF)
	testtool.Write(t, filepath.Join(folder, "bold-italic.ttf"), gobolditalic.TTF)
	return filepath.ToSlash(folder)
}

// readLines returns a file's lines, without blank ones and comments.
func readLines(t *testing.T, file string) []string {
	t.Helper()
	var lines []string
	for line := range strings.Lines(readFile(t, file)) {
		line = strings.TrimSpace(line)
		if line != "" && !strings.HasPrefix(line, "#") {
			lines = append(lines, line)
		}
	}
	return lines
}

func readFile(t *testing.T, file string) string {
	t.Helper()
	content, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}
