package files

import (
	"fmt"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diag/diagtest"
	"bookfig/figures/internal/spec"
	"bookfig/internal/testing/testtool"
)

func extended(files *Reader, path string) (*spec.Node, error) {
	root, err := files.Load(path, diag.Pos{})
	if err != nil {
		return nil, err
	}
	return files.Extend(root)
}

// words lists a node's keys and scalars in order.
func words(n *spec.Node) []string {
	all := strings.Fields(n.Text)
	for _, item := range n.Items {
		all = append(all, words(item)...)
	}
	for _, e := range n.Entries {
		all = append(all, e.Key())
		all = append(all, words(e.Value)...)
	}
	return all
}

func TestExtend(t *testing.T) {
	testtool.InFolder(t, map[string]string{
		"base/a.yaml": "kind: cake\npoints: 3\ncaption: A\nalt: A\n" +
			"expect: {regions: 4, chords: 3}\nannotate: {dot: p}\ntheme: t.yaml",
		"base/e\u0301 b.yaml": "extends: a.yaml\nseed: 2\ncaption: B",
		"c.yaml":              "extends: base/é b.yaml\nPoints: 4\nalt: C\nexpect: {regions: 8}\nannotate: [{dot: q}]\ntheme: {unit: 1mm}",
	})
	files := NewReader(nil)
	root, err := extended(files, "c.yaml")
	if err != nil {
		t.Fatal(diagtest.Report(err))
	}
	want := map[string]string{
		"kind": "cake", "points": "4", "seed": "2", "alt": "C",
		"expect": "regions 8 chords 3", "annotate": "dot p dot q", "theme": "t.yaml unit 1mm",
	}
	got := map[string]string{}
	for _, e := range root.Entries {
		got[e.Key()] = strings.Join(words(e.Value), " ")
	}
	if !maps.Equal(got, want) || len(root.Entries) != len(want) {
		t.Errorf("got %q", got)
	}
	theme := root.Get("theme").Items[0]
	if files.beside(theme.Placed()) != filepath.Join("base", "t.yaml") || theme.Pos.Line != 7 {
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
		"large.yaml": "extends: sub/large", "sub/large": "",
		"broken.yaml": "extends: sub/broken.yaml", "sub/broken.yaml": "kind: a\n\n\tb: 1",
		"33.yaml": "kind: cake",
	}
	for i := range 33 {
		files[fmt.Sprint(i, ".yaml")] = fmt.Sprintf("extends: %d.yaml", i+1)
	}
	testtool.InFolder(t, files)
	if err := os.Truncate("sub/large", spec.MaxSize+1); err != nil {
		t.Fatal(err)
	}
	for path, want := range map[string]string{
		"self.yaml": "^1:10: .*itself", "a.yaml": "^2:10: .*cycle a.yaml → b.yaml → a.yaml", "folder.yaml": "^1:10: .*folder",
		"empty.yaml": "empty", "missing.yaml": `^1:10: cannot read slef.yaml.*"self.yaml"`, "list.yaml": "name of a file",
		"large.yaml": "limit is 16 MB", "broken.yaml": "^3:1: a tab", "0.yaml": "limit is 32",
	} {
		_, err := extended(NewReader(nil), path)
		diagtest.WantError(t, path, err, want)
	}
	if _, err := extended(NewReader(nil), "1.yaml"); err != nil {
		t.Errorf("a chain of 32: %v", err)
	}
	tried := NewReader(nil)
	_, _ = extended(tried, "missing.yaml")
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
		root, _ := spec.Parse("f.yaml", []byte("extends: "+name))
		root, err := NewReader(nil).Extend(root)
		if err == nil {
			err = spec.NewKeys(root).Finish("a test")
		}
		if err == nil {
			t.Errorf("%s is accepted", name)
		}
		for _, e := range diag.Flatten(err) {
			if shown := diagtest.Report(e) + e.Pos.SourceLine(); strings.Contains(shown, "PRIVATE") {
				t.Errorf("%s: %s", name, shown)
			}
		}
	}
}

func TestExtendClimbsOutOfALinkedFolder(t *testing.T) {
	testtool.InFolder(t, map[string]string{
		"shelf/base.yaml":      "points: 3",
		"shelf/chapter/a.yaml": "extends: ../base.yaml",
		"base.yaml":            "points: 4",
	})
	if err := os.Symlink(filepath.Join("shelf", "chapter"), "link"); err != nil {
		t.Skip("no links here:", err)
	}
	merged, err := extended(NewReader(nil), "link/a.yaml")
	if err != nil || merged.Get("points").Text != "3" {
		t.Errorf("got %v, %v; want the base beside the link's target", merged, err)
	}
}

func TestTextIsReadBesideTheKeyAndListed(t *testing.T) {
	files := NewReader(fstest.MapFS{
		"data/roads.csv": {Data: []byte("\ufeffa,b\r\n")},
		"data/image":     {Data: []byte("PRIVATE\x01")},
	})
	key := diag.Pos{Source: &diag.Source{Name: "one/f.yaml"}, Line: 2, Column: 7}
	source, err := files.Text(diag.Text{Value: "../data/roads.csv", Pos: key})
	if err != nil || source.Text != "a,b\n" {
		t.Errorf("got %v, %v", source, err)
	}
	_, err = files.Text(diag.Text{Value: "none.csv", Pos: key})
	diagtest.WantError(t, "none.csv", err, "^2:7: cannot read")
	_, err = files.Text(diag.Text{Value: "../data/image", Pos: key})
	diagtest.WantError(t, "image", err, "control character")
	if line := diag.Flatten(err)[0].Pos.SourceLine(); line != "" {
		t.Errorf("the error shows %q", line)
	}
	want := []string{filepath.Join("data", "roads.csv"), filepath.Join("one", "none.csv"), filepath.Join("data", "image")}
	if !slices.Equal(files.Paths(), want) {
		t.Errorf("paths %q", files.Paths())
	}
}
