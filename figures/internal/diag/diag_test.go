package diag

import (
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"testing"
)

func TestTextAtFindsABytesPlace(t *testing.T) {
	for _, c := range []struct {
		source, value, wanted string
		line, column          int
	}{
		{`a: $\fraq$`, `$\fraq$`, `\`, 1, 5},
		{`a: 'é''s $\x$'`, `é's $\x$`, `\`, 1, 11},
		{`a: "$\\x!$"`, `$\x!$`, `!`, 1, 9},
		{"a: |\n  oo\n  o?\n", "oo\no?\n", "?", 3, 4},
		{"a: one\n  two!", "one two!", "!", 2, 6},
	} {
		text := Text{c.value, Pos{&Source{Text: c.source}, 1, 4}}
		if at := text.At(strings.Index(c.value, c.wanted)); at.Line != c.line || at.Column != c.column {
			t.Errorf("%q: got %d:%d, want %d:%d", c.source, at.Line, at.Column, c.line, c.column)
		}
	}
	if at := (Text{Value: "no source"}).At(99); at != (Pos{}) {
		t.Errorf("got %v", at)
	}
}

func TestSourceLine(t *testing.T) {
	source := &Source{Text: "one\ntwo"}
	for line, want := range []string{"", "one", "two", ""} {
		if got := (Pos{source, line, 1}).SourceLine(); got != want {
			t.Errorf("line %d is %q", line, got)
		}
	}
}

func TestPlaceFillsOnlyMissingPlaces(t *testing.T) {
	own := Pos{&Source{}, 1, 1}
	fallback := Pos{&Source{}, 2, 2}
	unplaced := Errorf("b")
	err := fallback.Place(errors.Join(own.Errorf("a"), errors.Join(unplaced, fmt.Errorf("c: %w", fs.ErrNotExist))))
	all := Flatten(err)
	if len(all) != 3 || all[0].Pos != own || all[1].Pos != fallback || all[2].Pos != fallback || !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", all)
	}
	if unplaced.Pos != (Pos{}) || fallback.Place(nil) != nil {
		t.Error("Place changed its argument, or made an error of none")
	}
}

func TestUnknownSuggests(t *testing.T) {
	for typed, want := range map[string]string{
		"coverd": `did you mean "covered"?`, "SZIE": `did you mean "size"?`,
		"pile": "use size, covered or x", "y": "use size, covered or x",
	} {
		if got := (Pos{}).Unknown("key", typed, []string{"size", "covered", "x"}).Hint; got != want {
			t.Errorf("%s: %s", typed, got)
		}
	}
}

func TestQuote(t *testing.T) {
	for _, c := range [][2]string{
		{Quote("a\nb"), `"a b"`}, {Quote(strings.Repeat("é", 61)), `"` + strings.Repeat("é", 60) + `…"`},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}
