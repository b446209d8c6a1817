package spec

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/internal/testtool"
)

func extended(files *Files, path string) (*Node, error) {
	root, err := files.Load(path, diag.Pos{})
	if err != nil {
		return nil, err
	}
	return files.Extend(root)
}

func TestExtend(t *testing.T) {
	testtool.InFolder(t, map[string]string{
		"base/a.yaml":         "kind: cake\npoints: 3\ncaption: A\nalt: A\nexpect: {regions: 4, chords: 3}\nannotate: {dot: p}\ntheme: t.yaml",
		"base/e\u0301 b.yaml": "extends: a.yaml\nseed: 2\ncaption: B",
		"c.yaml":              "extends: base/é b.yaml\nPoints: 4\nalt: C\nexpect: {regions: 8}\nannotate: [{dot: q}]\ntheme: {unit: 1mm}",
	})
	var files Files
	root, err := extended(&files, "c.yaml")
	if err != nil {
		t.Fatal(report(err))
	}
	const want = "{kind: cake, points: 4, expect: {regions: 8, chords: 3}, annotate: [{dot: p}, {dot: q}], theme: [t.yaml, {unit: 1mm}], seed: 2, alt: C}"
	if got := show(root); got != want {
		t.Errorf("got %s", got)
	}
	if theme := root.Get("theme").Items[0]; Beside(theme.Pos, theme.Text) != filepath.Join("base", "t.yaml") || theme.Pos.Line != 7 {
		t.Errorf("the inherited theme has lost its place: %v", theme.Pos)
	}
	if paths := files.Paths(); len(paths) != 3 {
		t.Errorf("paths %q", paths)
	}
}

func TestBadLinks(t *testing.T) {
	files := map[string]string{
		"self.yaml": "extends: ./self.yaml", "a.yaml": "extends: b.yaml", "b.yaml": "\nextends: sub/../a.yaml",
		"folder.yaml": "extends: sub", "sub/empty.yaml": "", "empty.yaml": "extends: sub/empty.yaml",
		"missing.yaml": "extends: slef.yaml", "list.yaml": "extends: [a.yaml]",
		"large.yaml": "extends: sub/large", "sub/large": "", "broken.yaml": "extends: sub/broken.yaml", "sub/broken.yaml": "kind: a\n\n\tb: 1",
		"33.yaml": "kind: cake",
	}
	for i := range 33 {
		files[fmt.Sprint(i, ".yaml")] = fmt.Sprintf("extends: %d.yaml", i+1)
	}
	testtool.InFolder(t, files)
	if err := os.Truncate("sub/large", MaxSize+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"self.yaml": "^1:10: .*itself", "a.yaml": "^2:10: .*cycle a.yaml → b.yaml → a.yaml", "folder.yaml": "^1:10: .*folder",
		"empty.yaml": "empty", "missing.yaml": `^1:10: cannot read slef.yaml.*"self.yaml"`, "list.yaml": "name of a file",
		"large.yaml": "limit is 16 MB", "broken.yaml": "^3:1: a tab", "0.yaml": "limit is 32",
	} {
		_, err := extended(new(Files), path)
		wantError(t, path, err, want)
	}
	if _, err := extended(new(Files), "1.yaml"); err != nil {
		t.Errorf("a chain of 32: %v", err)
	}
	var tried Files
	_, _ = extended(&tried, "missing.yaml")
	if !slices.Equal(tried.Paths(), []string{"missing.yaml", "slef.yaml"}) {
		t.Errorf("paths %q", tried.Paths())
	}
}

func TestOtherFilesAreNeverShown(t *testing.T) {
	others := map[string]string{
		"accounts":      "ann:PRIVATE:0:0::/home/ann:/bin/sh\nbob:PRIVATE:1:1::/:/bin/sh\n",
		"notes.txt":     "PRIVATE: a\nPRIVATE: b\n",
		"login":         "PRIVATE: PRIVATE\n",
		"login.yaml":    "word: PRIVATE\n",
		"broken.yaml":   "word: 'PRIVATE\n",
		"list.yaml":     "- PRIVATE\n",
		"login.json":    `{"word": "PRIVATE"}`,
		"picture.png":   "\x89PRIVATE\x00\x01",
		"settings.conf": "[PRIVATE]\nword = PRIVATE\n",
	}
	testtool.InFolder(t, others)
	for name := range others {
		root, _ := Parse("f.yaml", []byte("extends: "+name))
		root, err := new(Files).Extend(root)
		if err == nil {
			err = NewKeys(root).Finish("a test")
		}
		if err == nil {
			t.Errorf("%s is accepted", name)
		}
		for _, e := range diag.Flatten(err) {
			if shown := report(e) + e.Pos.SourceLine(); strings.Contains(shown, "PRIVATE") {
				t.Errorf("%s: %s", name, shown)
			}
		}
	}
}

func TestExtendClimbsOutOfALinkedFolder(t *testing.T) {
	testtool.InFolder(t, map[string]string{"shelf/base.yaml": "points: 3", "shelf/chapter/a.yaml": "extends: ../base.yaml", "base.yaml": "points: 4"})
	if err := os.Symlink(filepath.Join("shelf", "chapter"), "link"); err != nil {
		t.Skip("no links here:", err)
	}
	merged, err := extended(new(Files), "link/a.yaml")
	if err != nil || merged.Get("points").Text != "3" {
		t.Errorf("got %v, %v; want the base beside the link's target", merged, err)
	}
}

func TestAPictureInQuotesMayBreakItsLinesAsYAMLDoes(t *testing.T) {
	root, err := Parse("f.yaml", []byte("board: 'ooo\n\n  o.o\n\n  ooo\n\n  '\n"))
	if err == nil {
		err = root.Get("board").CheckRows()
	}
	if err != nil {
		t.Error(err)
	}
}
