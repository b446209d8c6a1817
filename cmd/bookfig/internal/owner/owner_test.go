package owner

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/testing/testtool"
)

func released(t *testing.T, name string) string {
	t.Helper()
	text, err := os.ReadFile(filepath.Join("testdata", "edition-1", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(text)
}

func spares(t *testing.T, format, text string) bool {
	t.Helper()
	path := filepath.Join(t.TempDir(), "a."+format)
	testtool.Write(t, path, []byte(text))
	return Spare(path, format) != nil
}

// The files under testdata were written by the released programs, and are never made again.
func TestReleasedFilesAreOurs(t *testing.T) {
	paths, _ := filepath.Glob("testdata/*/*")
	if len(paths) < len(figureShapes) {
		t.Fatalf("the samples are only %q", paths)
	}
	for _, path := range paths {
		if !IsOurs(path, FormatOf(path)) {
			t.Errorf("%s is taken for an author's", path)
		}
	}
}

func TestWhatHoldsNoWorkIsReplaced(t *testing.T) {
	for _, name := range []string{"caption.tex", "caption.html", "odd.d"} {
		for _, text := range []string{"", " \n", strings.ReplaceAll(released(t, name), "\n", "\r\n") + "\r\n"} {
			if spares(t, FormatOf(name), text) {
				t.Errorf("%s is spared as %q", name, text)
			}
		}
	}
	if spares(t, "tex", strings.ReplaceAll(released(t, "caption.tex"), "{figure}", "{figure*}")) {
		t.Error("a snippet that a Makefile has adjusted is spared")
	}
}

func TestAuthorsFilesAreSpared(t *testing.T) {
	tex := released(t, "caption.tex")
	html := released(t, "caption.html")
	rules := released(t, "plain.d")
	for format, texts := range map[string][]string{
		"tex":  {"Words.", tex + "Words.\n", "Words.\n" + tex, tex + "Words.\n" + tex, "% Made by bookfig, then by me\n\\draw;"},
		"html": {"Words.", "<figure></figure>", html + "<p>Words.</p>", html + "<figure>Mine</figure>", html + html},
		"svg":  {`<?xml version="1.0"?><!-- Generator: Adobe Illustrator 27 --><svg/>`},
		Dependencies: {
			"all: book.pdf\n", "book.pdf: book.tex\n", "clean:\n", "a.o: a.h\na.h:\n", "A = 1\n", "note: call the printer\n",
			rules + "\ttouch $@\n", rules + "# Mine\n", rules + "book.pdf: plain.pdf\n",
		},
	} {
		for _, text := range texts {
			if !spares(t, format, text) {
				t.Errorf("this %s file is replaced: %q", format, text)
			}
		}
	}
}

func TestOddNamesAreReadBack(t *testing.T) {
	got, _ := Outputs([]byte(released(t, "odd.d")))
	if want := []string{"a 1:2 #$%=[*]|.svg"}; !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}
