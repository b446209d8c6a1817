package figures_test

import (
	"bytes"
	"errors"
	"io/fs"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"golang.org/x/image/font/gofont/goregular"

	"bookfig/figures"
	"bookfig/internal/testing/testtool"
	"bookfig/output/svg"
)

const bookSpec = "book/one/f.yaml"

// book names a file in every way that there is.
var book = map[string]string{
	bookSpec:                "extends: ../base.yaml\ntheme: own.yaml\npanels: [{extends: small.yaml}, {label: two}]\n",
	"book/one/small.yaml":   "size: 2",
	"book/one/own.yaml":     "extends: ../press/tints.yaml",
	"book/base.yaml":        "kind: triomino\nsize: 4\nlabel: one",
	"book/bookfig.yaml":     "profile: press/rules.yaml\nfont: ../fonts/text.ttf",
	"book/press/rules.yaml": "profile: elsevier\nunit: 7mm",
	"book/press/tints.yaml": "styles: {piece: {fill: 20%}}",
	"fonts/text.ttf":        string(goregular.TTF),
	"slides.yaml":           "font-size: 11pt",
}

func inMemory(texts map[string]string) fs.FS {
	tree := fstest.MapFS{}
	for name, text := range texts {
		tree[name] = &fstest.MapFile{Data: []byte(text)}
	}
	return tree
}

// built is all that comes of the book's spec.
type built struct {
	svg, pinned []byte
	paths       []string
}

func buildBook(t *testing.T, path string, tree fs.FS) built {
	t.Helper()
	options := figures.Options{Theme: "slides.yaml", FS: tree}
	figure, paths, err := figures.Load(t.Context(), path, options)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := figure.Draw(figures.DrawOptions{})
	if err != nil {
		t.Fatal(err)
	}
	var out bytes.Buffer
	if err := svg.Write(&out, picture.Drawing); err != nil {
		t.Fatal(err)
	}
	pinned, err := figures.Pin(t.Context(), path, []byte(book[bookSpec]), options)
	if err != nil {
		t.Fatal(err)
	}
	return built{out.Bytes(), pinned, paths}
}

func TestFilesInMemoryGiveTheSameBytesAsOnDisk(t *testing.T) {
	testtool.InFolder(t, book)
	want := buildBook(t, bookSpec, nil)
	if len(want.paths) != len(book) || !bytes.Contains(want.pinned, []byte("solution")) {
		t.Fatalf("read %q, and pinned %s", want.paths, want.pinned)
	}

	// Whatever reads the disk now finds faults.
	decoys := map[string]string{"book/one/bookfig.yaml": "unit: ["}
	for name := range book {
		decoys[name] = "unit: ["
	}
	testtool.InFolder(t, decoys)
	got := buildBook(t, bookSpec, inMemory(book))
	if !bytes.Equal(got.svg, want.svg) {
		t.Error("the pictures differ")
	}
	if !bytes.Equal(got.pinned, want.pinned) || !slices.Equal(got.paths, want.paths) {
		t.Errorf("read %q, and pinned %s", got.paths, got.pinned)
	}
	if fromRoot := buildBook(t, "/"+bookSpec, inMemory(book)); !bytes.Equal(fromRoot.svg, want.svg) {
		t.Error("an absolute path gives another picture")
	}
}

func TestFaultsOfFilesInMemory(t *testing.T) {
	testtool.InFolder(t, map[string]string{"base.yaml": "kind: cake", "here/other.yaml": ""})
	t.Chdir("here")
	options := figures.Options{FS: inMemory(map[string]string{"loop.yaml": "extends: /loop.yaml", "part/a.yaml": ""})}
	for _, c := range []struct {
		link, want string
		missing    bool
	}{
		{"../base.yaml", "cannot read", true},
		{"other.yaml", "cannot read", true},
		{"lop.yaml", `did you mean "loop.yaml"?`, true},
		{"loop.yml", `did you mean "loop.yaml"?`, true},
		{"soup.yaml", "a path starts from", true},
		{"loop.yaml", "extends itself", false},
		{"part", "is a folder", false},
	} {
		_, _, err := figures.Parse(t.Context(), "f.yaml", []byte("extends: "+c.link), options)
		if err == nil || !strings.Contains(figures.Errors(err)[0].Report(), c.want) || errors.Is(err, fs.ErrNotExist) != c.missing {
			t.Errorf("%s: got %v, want %s", c.link, err, c.want)
		}
	}
}
