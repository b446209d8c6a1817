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
	set     []string
	options figures.DrawOptions
	// frames asks for the panels one after another, as on slides.
	frames bool
}

func (c frozenCase) load(ctx context.Context) (*figures.Figure, error) {
	figure, _, err := figures.Parse(ctx, c.path, []byte(c.source), figures.Options{Set: c.set})
	return figure, err
}

// draw returns the case's picture. Frames are gathered into one, each followed by an empty item.
func (c frozenCase) draw(figure *figures.Figure) (*figures.Picture, error) {
	options := c.options
	options.ListAnchors = true
	if !c.frames {
		return figure.Draw(options)
	}
	sequence, err := figure.DrawFrames(options)
	if err != nil {
		return nil, err
	}
	all := *sequence.Frames[0].Drawing
	all.Items = nil
	all.Alt = sequence.Alt
	picture := &figures.Picture{Drawing: &all, Caption: sequence.Caption, Warnings: sequence.Warnings}
	for _, frame := range sequence.Frames {
		all.Items = append(all.Items, frame.Drawing.Items...)
		all.Items = append(all.Items, output.Item{})
		all.Description += frame.Drawing.Alt + frame.Words
		picture.Anchors = append(picture.Anchors, frame.Anchors...)
	}
	return picture, nil
}

// inheritedCases returns the cases of an earlier edition's folder, to be drawn in a later edition.
func inheritedCases(t *testing.T, folder, edition string) []frozenCase {
	t.Helper()
	cases := readCorpus(t, folder)
	for i := range cases {
		cases[i].name = filepath.Base(folder) + "/" + cases[i].name
		cases[i].set = []string{"edition=" + edition}
	}
	return cases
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
		case "frames":
			c.frames = true
		default:
			t.Fatalf("unknown option %q; there are dark, auto, print-anchors and frames: %s", option, line)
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
