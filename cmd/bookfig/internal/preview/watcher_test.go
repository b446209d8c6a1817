package preview

import (
	"bytes"
	"context"
	"encoding/binary"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/image/font/gofont/goregular"

	"bookfig/cmd/internal/display"
	"bookfig/figures"
)

func TestEveryWayOfSavingRedraws(t *testing.T) {
	s := open(t, draw, map[string]string{"a.yaml": board(2)})
	s.awaitCard("a.yaml", withPieces("1"))

	s.write("a.yaml", board(4))
	s.awaitCard("a.yaml", withPieces("5"))

	s.write("a.yaml.tmp", board(8))
	s.must(os.Rename(s.path("a.yaml.tmp"), s.path("a.yaml")))
	s.awaitCard("a.yaml", withPieces("21"))

	s.must(os.Rename(s.path("a.yaml"), s.path("a.yaml~")))
	s.write("a.yaml", board(16))
	s.awaitCard("a.yaml", withPieces("85"))
	s.awaitNames("a.yaml")
}

func TestSpecsAndFoldersComeAndGo(t *testing.T) {
	s := open(t, draw, nil)
	s.awaitNames()
	s.write("part one/deep/é #1.yaml", board(2))
	s.write("b.yml", board(4))
	s.write(".b.yml.swp", "")
	s.write("print.yaml", "colour: cmyk\n")
	s.awaitCard("part one/deep/é #1.yaml", withPieces("1"))
	s.awaitNames("b.yml", "part one/deep/é #1.yaml")

	s.must(os.Rename(s.path("part one"), s.path("a")))
	s.awaitNames("a/deep/é #1.yaml", "b.yml")
	s.write("a/deep/é #1.yaml", board(8))
	s.awaitCard("a/deep/é #1.yaml", withPieces("21"))

	s.must(os.RemoveAll(s.folder))
	s.awaitNames()
	s.write("b.yml", board(2))
	s.awaitCard("b.yml", withPieces("1"))
}

func TestFilesThatASpecReadsAreWatched(t *testing.T) {
	s := open(t, draw, map[string]string{"in/a.yaml": "extends: ../../shared/base.yaml\n", "other/b.yaml": board(2)})
	s.awaitCard("in/a.yaml", failing)
	s.write("../shared/base.yaml", board(4))
	s.awaitCard("in/a.yaml", withPieces("5"))

	s.write("../bookfig.yaml", "unit: 20pt\n")
	s.awaitCard("in/a.yaml", asWideAs(80))
	s.write("../bookfig.yaml", "unit: 30pt\n")
	s.awaitCard("in/a.yaml", asWideAs(120))
	other := s.awaitCard("other/b.yaml", asWideAs(60))

	s.write("in/bookfig.yaml", "unit: 40pt\n")
	s.awaitCard("in/a.yaml", asWideAs(160))
	s.must(os.Remove(s.path("in/bookfig.yaml")))
	s.awaitCard("in/a.yaml", asWideAs(120))
	if now := s.awaitCard("other/b.yaml", asWideAs(60)); now.Pictures.Light.Width != other.Pictures.Light.Width {
		t.Errorf("a theme in another folder changed the width to %v", now.Pictures.Light.Width)
	}
}

func TestAnErrorKeepsTheLastGoodPicture(t *testing.T) {
	s := open(t, draw, map[string]string{"a.yaml": board(4)})
	s.awaitCard("a.yaml", withPieces("5"))
	_, good := s.get("/light.svg?name=a.yaml", "")
	s.write("a.yaml", board(4)+"veiw: problem\n")
	c := s.awaitCard("a.yaml", func(c card) bool { return failing(c) && c.Errors[0].Line == 4 })
	if e := c.Errors[0]; e.File != "a.yaml" || e.Column != 1 || e.Source != "veiw: problem" || !strings.Contains(e.Hint, "view") {
		t.Errorf("the error is %+v", e)
	}
	if _, now := s.get("/light.svg?name=a.yaml", ""); now != good || !strings.HasPrefix(now, "<svg") {
		t.Errorf("the picture became %.60q", now)
	}
	s.write("a.yaml", board(8))
	s.awaitCard("a.yaml", withPieces("21"))
}

func TestASlowSpecHoldsUpNothing(t *testing.T) {
	// A board of 16 takes until it is cancelled, and then still comes up with a picture.
	started := make(chan bool, 100)
	cancelled := make(chan bool, 100)
	slow := func(ctx context.Context, figure *figures.Figure, folder string) (*pictures, error) {
		p, err := draw(ctx, figure, folder)
		if withPieces("85")(card{Pictures: p}) {
			started <- true
			<-ctx.Done()
			cancelled <- true
		}
		return p, err
	}
	s := open(t, slow, map[string]string{"a.yaml": board(16), "b.yaml": board(16), "c.yaml": board(16), "d.yaml": board(2)})
	for range 3 {
		<-started
	}
	s.write("d.yaml", board(4))
	s.awaitCard("d.yaml", withPieces("5"))

	s.write("a.yaml", board(8))
	<-cancelled
	s.awaitCard("a.yaml", withPieces("21"))
	s.must(os.Remove(s.path("b.yaml")))
	<-cancelled
	s.awaitNames("a.yaml", "c.yaml", "d.yaml")
}

func TestAnOvertakenDrawingIsNotShown(t *testing.T) {
	g := newGallery("book")
	g.show([]string{"a.yaml"})
	overtaken, cancel := context.WithCancel(t.Context())
	cancel()
	g.finish(t.Context(), "a.yaml", &pictures{Light: &display.Picture{Alt: "new"}}, nil)
	g.finish(overtaken, "a.yaml", &pictures{Light: &display.Picture{Alt: "old"}}, nil)
	if got := g.pictures("a.yaml").Light.Alt; got != "new" {
		t.Errorf("the %s picture is shown", got)
	}
}

func TestAPageFromAnEarlierRunGetsEverything(t *testing.T) {
	g := newGallery("book")
	g.show([]string{"a.yaml"})
	if n := g.since(t.Context(), "earlier", g.version); len(n.Cards) != 1 {
		t.Errorf("it gets %+v", n)
	}
}

func TestAGraphsFileIsWatched(t *testing.T) {
	s := open(t, draw, map[string]string{"a.yaml": "{kind: graph, file: ../data/roads.csv, expect: {edges: 2}}"})
	s.awaitCard("a.yaml", failing)
	s.write("../data/roads.csv", "a,b\nb,c\n")
	s.awaitCard("a.yaml", func(c card) bool { return !failing(c) })
	s.write("../data/roads.csv", "a,b\n")
	s.awaitCard("a.yaml", failing)
}

func TestAFontsNoteIsShown(t *testing.T) {
	font := slices.Clone(goregular.TTF)
	record := font[bytes.Index(font, []byte("OS/2")):]
	const fsTypeAt, restricted = 8, 2
	binary.BigEndian.PutUint16(font[binary.BigEndian.Uint32(record[8:])+fsTypeAt:], restricted)
	s := open(t, draw, map[string]string{"own.ttf": string(font), "a.yaml": board(2) + "label: a\ntheme: {font: own.ttf}\n"})
	shown := s.awaitCard("a.yaml", func(c card) bool { return c.Pictures != nil }).Pictures.Light
	if len(shown.Notes) != 1 || len(shown.Warnings) != 0 {
		t.Errorf("got the notes %v and the warnings %v", shown.Notes, shown.Warnings)
	}
}

func TestOnlyJSONThatAsksForAFigureHasACard(t *testing.T) {
	s := open(t, draw, map[string]string{
		"a.json": `{"kind": "triomino", "size": 2, "covered": [1, 1]}`, "b.json": `{"extends": "a.json", "size": 4}`,
		"facts.json": `{"pieces": 5}`, "bookfig.schema.json": string(figures.Schema()),
	})
	s.awaitCard("b.json", withPieces("5"))
	s.awaitNames("a.json", "b.json")
	s.write("a.json", `{"knid": "triomino"}`)
	if s.awaitCard("a.json", failing).Pictures == nil {
		t.Error("a slip lost the last good picture")
	}
}
