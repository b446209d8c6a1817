package edit

import (
	"encoding/binary"
	"strings"
	"testing"

	"bookfig/figures/internal/spec"
)

func edited(t *testing.T, source []byte, changes ...Change) []byte {
	t.Helper()
	root, err := spec.Parse("a.yaml", source)
	if err != nil {
		t.Fatal(err)
	}
	editor := New(source, root)
	maps := []*spec.Node{root}
	if panels := root.Get("panels"); panels != nil {
		maps = panels.Items
	}
	for _, node := range maps {
		if err := editor.Set(node, changes); err != nil {
			t.Fatal(err)
		}
	}
	if _, err := spec.Parse("a.yaml", editor.Bytes()); err != nil {
		t.Errorf("%q: %v", editor.Bytes(), err)
	}
	return editor.Bytes()
}

func TestEditorKeepsWhatItDoesNotChange(t *testing.T) {
	changes := []Change{{"new", "\n  - [1/3, 2]"}, {Key: "old"}, {Key: "older"}}
	for _, c := range []struct{ name, source, want string }{
		{"append", "# top\na: 1  # one\n\n# end\n", "# top\na: 1  # one\nnew:\n  - [1/3, 2]\n\n# end\n"},
		{"no final newline", "a: 1", "a: 1\nnew:\n  - [1/3, 2]"},
		{"document markers", "---\na: 1\n...\n", "---\na: 1\nnew:\n  - [1/3, 2]\n...\n"},
		{"after a block", "a: |\n  x\n\n  y\nb:\n- 1\n- 2\n", "a: |\n  x\n\n  y\nb:\n- 1\n- 2\nnew:\n  - [1/3, 2]\n"},
		{"replace", "Old: 5   # five\na: 1\nolder: 2 # two\nb: 2\n", "new:  # five\n  - [1/3, 2]\na: 1\n# two\nb: 2\n"},
		{"inner comments", "new:\n  x: 'a # b'  # why\n  y: 2\nold: 1", "new:\n  - [1/3, 2]\n# why"},
		{"CRLF and BOM", "\ufeffold: 1\r\na: 2\r\nolder: 1\r\n", "\ufeffnew:\r\n  - [1/3, 2]\r\na: 2\r\n"},
		{"flow", "{a: it's, old: [1, 2], b: '}', older: 1}\n", "{a: it's, new: [[1/3, 2]], b: '}'}\n"},
		{"flow append", "{a: 1,} # end\n", "{a: 1, new: [[1/3, 2]],} # end\n"},
		{"flow comments", "{old: 1, # one\n older: 2}", "{new: [[1/3, 2]] # one\n }"},
		{"untidy flow", "{a: 'e\u0301\u200b\u00a0', old: 1, b: e\u0301}", "{a: 'e\u0301\u200b\u00a0', new: [[1/3, 2]], b: e\u0301}"},
		{"JSON", "{\n  \"a\": \"\\\"}\"\n}\n", "{\n  \"a\": \"\\\"}\",\n  \"new\": [[\"1/3\", 2]]\n}\n"},
		{"panels", "panels:\n  - old: 1\n    a: 2\n  - {}\n  - &p {a: 1}\n  - <<: *p\nb: 1\n",
			"panels:\n  - new:\n      - [1/3, 2]\n    a: 2\n  - {new: [[1/3, 2]]}\n" +
				"  - &p {a: 1, new: [[1/3, 2]]}\n  - <<: *p\n    new:\n      - [1/3, 2]\nb: 1\n"},
	} {
		if got := string(edited(t, []byte(c.source), changes...)); got != c.want {
			t.Errorf("%s:\n got %q\nwant %q", c.name, got, c.want)
		}
	}
}

func TestEditorKeepsTheEncoding(t *testing.T) {
	for _, order := range []binary.AppendByteOrder{binary.LittleEndian, binary.BigEndian} {
		for _, encode := range []func(string) []byte{utf16Encoder(order), utf32Encoder(order)} {
			const source = "\ufeffa: 𝑥é\r\n"
			got := edited(t, encode(source), Change{"b", " |\n  ab\n  cd"})
			if want := encode(source + strings.ReplaceAll("b: |\n  ab\n  cd\n", "\n", "\r\n")); string(got) != string(want) {
				t.Errorf("%v:\n got %q\nwant %q", order, got, want)
			}
		}
	}
}

func TestEditorKeepsTheLineEndsOfBlocks(t *testing.T) {
	changes := []Change{{"new", " |\n  ab"}, {Key: "old"}, {Key: "older"}}
	places := []string{
		"BLOCK", "a: 1\nBLOCK", "old: 1\nBLOCK", "BLOCK\nold: 1", "new: 1\nBLOCK\nold: 1",
		"new: 1\nBLOCK\n\nold: 1 # one\nolder: 2", "new: 1\nBLOCK\nold: 1\n\nolder: 2\n\na: 1",
	}
	for _, header := range []string{"|", ">", "|-", "|+", ">+", "|2+ # why", "!!str |"} {
		for _, place := range places {
			for _, end := range []string{"", "\n", "\n\n", "\n  ", "\n# end"} {
				for _, lineEnd := range []string{"\n", "\r\n"} {
					source := strings.Replace(place, "BLOCK", "text: "+header+"\n  x\n  y", 1) + end
					keepsText(t, []byte(strings.ReplaceAll(source, "\n", lineEnd)), changes)
				}
			}
		}
	}
}

func keepsText(t *testing.T, source []byte, changes []Change) {
	t.Helper()
	got := edited(t, source, changes...)
	before, _ := spec.Parse("a.yaml", source)
	after, err := spec.Parse("a.yaml", got)
	if err != nil || after.Get("text").Text != before.Get("text").Text || after.Get("new") == nil || after.Get("old") != nil {
		t.Errorf("%q became %q", source, got)
	}
}
