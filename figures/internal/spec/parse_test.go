package spec

import (
	"encoding/binary"
	"fmt"
	"strings"
	"testing"
	"unicode/utf16"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diag/diagtest"
)

// show writes a node as flow YAML with bare scalars.
func show(n *Node) string {
	var parts []string
	for _, item := range n.Items {
		parts = append(parts, show(item))
	}
	for _, e := range n.Entries {
		parts = append(parts, e.Key()+": "+show(e.Value))
	}
	inside := strings.Join(parts, ", ")
	return [...]string{Null: "~", Scalar: n.Text, List: "[" + inside + "]", Map: "{" + inside + "}"}[n.Form]
}

func wide(text string, order binary.AppendByteOrder) string {
	var data []byte
	for _, unit := range utf16.Encode([]rune(text)) {
		data = order.AppendUint16(data, unit)
	}
	return string(data)
}

const clean = "kind: cake\nlabel: 'é 𝔸/b'\nat:\n  - 1\n  - [2, 3]\n"

var sameAsClean = map[string]string{
	"clean":             clean,
	"BOM":               "\ufeff" + clean,
	"UTF-16LE":          wide("\ufeff"+clean, binary.LittleEndian),
	"UTF-16BE":          wide("\ufeff"+clean, binary.BigEndian),
	"UTF-16 unmarked":   wide(clean, binary.LittleEndian),
	"CRLF":              strings.ReplaceAll(clean, "\n", "\r\n"),
	"CR":                strings.ReplaceAll(clean, "\n", "\r"),
	"trailing spaces":   strings.ReplaceAll(clean, "\n", " \t \n\t\n"),
	"no final newline":  strings.TrimSpace(clean),
	"DOS end":           clean + "\x1a",
	"markers":           "---\n" + clean + "...\n",
	"trailing marker":   clean + "---\n# nothing\n",
	"version":           "# figure\n%YAML 1.2\n---\n" + clean,
	"no-break spaces":   strings.ReplaceAll(clean, " ", "\u00a0"),
	"zero-width spaces": strings.ReplaceAll(clean, ":", "\u200b:"),
	"decomposed":        strings.ReplaceAll(clean, "é", "e\u0301"),
	"en dashes":         strings.ReplaceAll(clean, "- ", "– "),
	"comments":          "########\n" + strings.ReplaceAll(clean, "\n", " # note\n\t# more\n"),
	"tab after colon":   strings.ReplaceAll(clean, ": ", ":\t"),
	"capitals":          strings.ReplaceAll(clean, "kind", "KIND"),
	"tags":              strings.ReplaceAll(clean, "cake", "!!str cake"),
	"escapes":           strings.ReplaceAll(clean, "'é 𝔸/b'", `"\xe9 \U0001d538/b"`),
	"JSON":              "{\n\t\"kind\"\n\t:\"cake\",\n\t\"label\": \"e\\u0301 \\ud835\\udd38\\/b\",\"at\":[1,[2,3]]}",
	"flow":              "{kind: cake, label: é 𝔸/b, at: [1, [2, 3],],}",
}

func TestOtherWaysOfSavingReadAlike(t *testing.T) {
	for name, input := range sameAsClean {
		root, err := Parse("f.yaml", []byte(input))
		if err != nil {
			t.Errorf("%s: %s", name, diagtest.Report(err))
		} else if got := show(root); got != "{kind: cake, label: é 𝔸/b, at: [1, [2, 3]]}" {
			t.Errorf("%s: read as %s", name, got)
		}
	}
}

func TestValidYAMLIsKept(t *testing.T) {
	for input, want := range map[string]string{
		"":                                       "~",
		"# only a comment":                       "~",
		"a: &x [1, 2]\nb: *x":                    "{a: [1, 2], b: [1, 2]}",
		"a: &x {p: 1, q: 2}\nb: {q: 3, <<: *x}":  "{a: {p: 1, q: 2}, b: {q: 3, p: 1}}",
		"b: {<<: [{p: 1}, {p: 2, q: 2}]}":        "{b: {p: 1, q: 2}}",
		"a: {A: 1, a: 2}":                        "{a: {a: 1, a: 2}}",
		"a: no\nb: 010\nc: ''\nd:":               "{a: no, b: 010, c: , d: ~}",
		`a: "two\nlines $\\frac12$"`:             "{a: two\nlines $\\frac12$}",
		"a: |\n  oo  \n  #o\n  – b\n  ---\nb: 1": "{a: oo\n#o\n– b\n---\n, b: 1}",
		"a: “Lear” and “Cordelia”":               "{a: “Lear” and “Cordelia”}",
		"a: [$x$, $y$, f(1), a-b:3]":             "{a: [$x$, $y$, f(1), a-b:3]}",
		"a: $(1, 2)$":                            "{a: $(1, 2)$}",
		"a:\n  oo\n  # a note\nb: {c: }":         "{a: oo, b: {c: ~}}",
		`{"a": null, "b": [], "c": -1.5e3}`:      "{a: ~, b: [], c: -1.5e3}",
	} {
		root, err := Parse("f.yaml", []byte(input))
		if err != nil {
			t.Errorf("%q: %s", input, diagtest.Report(err))
		} else if got := show(root); got != want {
			t.Errorf("%q: read as %q, want %q", input, got, want)
		}
	}
}

// slips follow the line "kind: cake".
var slips = [][2]string{
	{"lines:\n\t- x = 3", `^3:1: a tab`},
	{"a:\n  b: 1\n  \tc: 2", `^4:3: a tab`},
	{"a: 1\n\tb: 2", `^3:1: a tab`},
	{"a: |\n\too\n\too", `^3:1: a tab`},
	{"a: 5\nb: 1\na: 6", `^4:1: .*twice.*line 2`},
	{"font_size: 1\nFont-Size: 2", `^3:1: .*twice.*"font_size" on line 2`},
	{"a: {b: 1, b: 2}\nc: {d: 1, d: 2}", `^2:11: .*twice.*\n3:11: .*twice`},
	{"---\nkind: cake", `^2:1: .*second document`},
	{"...\n# note\nkind: [", `^2:1: .*second document`},
	{`label: "$\frac{1}{2}$"`, `^2:10: .*\\frac.*single quotes`},
	{`label: "é $a \neq b$"`, `^2:14: .*\\neq`},
	{`label: "$\sqrt2$"`, `^2:10: .*\\sqrt.*single quotes`},
	{`a: [{b: &x "$\xi$"}]`, `^2:14: .*\\xi`},
	{`label: "$\Pi$"`, `^2:10: .*\\Pi`},
	{`label: "$a\,b$"`, `^2:11: .*\\,`},
	{"board:\n  oooo\n  #ooo", `^4:3: .*comment.*quote`},
	{"board:\n  ##oo\n  oooo", `^3:3: .*comment`},
	{"board:\n  oo\n  #o\n  oo", `^4:3: .*comment`},
	{"board: oo #o oo", `^2:11: .*comment`},
	{"a: {fill: #ff0000}\nb: 1", `^2:11: .*comment.*quotes`},
	{"a: {b: 1, fill: #f00}", `^2:17: .*comment.*quotes`},
	{"a: {label: $(1,2)$}", `^2:15: .*comma.*quotes$`},
	{"a: [$a,b$, c]", `^2:7: .*comma.*quotes$`},
	{"a: [(1, y), (3, 4)]", `^2:7: .*comma.*square brackets`},
	{"a: {label: one, two, three}", `^2:17: .*comma.*quotes[^\n]*$`},
	{"a: {x: 1,5}", `^2:8: .*decimal comma.*1\.5`},
	{"a: {x:1}", `^2:6: .*space`},
	{"label: {x}", `^2:9: .*braces`},
	{"label: Step 1: the base", `^2:14: .*colon.*quotes`},
	{"a:\n  - $f: A$", `^3:7: .*colon.*quotes`},
	{"a: {label: $f: A$}", `^2:14: .*colon.*quotes`},
	{"a:\n  - {label: $x^{2}$, at: b}", `^3:16: .*cannot hold \{.*quotes`},
	{"a: {label: why?, b: 1}", `^2:15: .*cannot hold \?`},
	{"label: ‘$n$’", `^2:8: curly`},
	{"label: “a: b”", `^2:8: curly`},
	{"label: caf\xe9", `^2:11: .*0xE9.*UTF-8`},
	{"label: a\x1b[0m", `^2:9: .*U\+001B`},
	{"label: 'it's'", `^2:12: .*apostrophe`},
	{"a: {label: 'f'(x)'}", `^2:15: .*prime`},
	{"label: 'open\na: 1\nb: 'x'", `^2:8: .*never closed`},
	{"label: \"open\na: 1", `^2:8: .*never closed`},
	{"a: [1, 2\nb: 1", `^2:4: .*never closed.*\]`},
	{"a:\n  - {b: [1, 2}\n  - c", `^3:9: .*never closed`},
	{"a: [1, 2]]", `^2:10: .*closes nothing`},
	{"a: [1, 2], [3, 4]", `^2:10: .*square brackets`},
	{"a: [[1, 2] [3, 4]]", `^2:12: a comma is missing`},
	{"a: [1,, 2]", `^2:7: a value is missing`},
	{"points:3\na: 1", `^2:7: .*space`},
	{"a:\n  b:1\n  c: 2", `^3:4: .*space`},
	{"points 3\na: 1", `^2:1: expected a key`},
	{"points = 3", `^2:1: expected a key`},
	{"  points: 3", `^2:3: .*indented`},
	{"a:\n    b: 1\n  c: 2", `^4:3: .*indentation`},
	{"a:\n- 1\n- 2\nb: 1\n- 3", `^6:1: .*no key`},
	{"a:\n  - b: 1\n  c: 2", `^4:3: .*among the items`},
	{"a:\n  - 1\n  -2", `^4:3: .*space`},
	{"a:\n  - x = 1\n   - y = 2", `^4:4: .*joined`},
	{"a: |\n    o\n  ooo", `^4:3: .*first line of its block`},
	{"a: |\n  b: [\nc: &d\n  e: 'x\n    y'\nf: *d\ng: @", `^8:4: .*@.*quotes`},
	{"label: *bold*", `^2:8: .*alias.*quotes`},
	{"label: |x|", `^2:8: .*quotes`},
	{"label: - 3", `^2:8: .*quotes`},
	{"```", `^2:1: .*Markdown`},
	{"label: %d", `^2:8: .*quotes`},
	{"between: >\na: 1", `^2:10: .*quotes`},
	{"shade: !A", `^2:8: .*quotes`},
	{"shade: ! A", `^2:8: .*quotes`},
	{"[1, 2]: 3", `^2:1: a key must`},
	{"a: {<<: 3}", `^2:9: .*merge`},
	{"a: &x [1, *x]", `^2:11: .*cycle`},
	{"a: 1\nb: \"\\ud800\"\nc: 1", `^3:1: this cannot be read`},
}

func TestSlipsAreNamedWhereTheyAre(t *testing.T) {
	for _, slip := range slips {
		_, err := Parse("f.yaml", []byte("kind: cake\n"+slip[0]+"\n"))
		diagtest.WantError(t, slip[0], err, slip[1])
	}
	for input, want := range map[string]string{
		"  kind: cake\npoints: 3":         `^2:1: .*less than the first`,
		"kind:cake\npoints:3":             `^1:5: .*space`,
		"{kind: cake}\n{kind: cake}":      `^2:1: `,
		`{"a": 1, "a": 2}`:                `^1:10: .*twice`,
		`{"a": "$\times$"}`:               `^1:9: .*\\times`,
		"{\n\t\"a\": 1\n\t\"b\": 2\n}":    `^3:2: a comma is missing`,
		"a: 1\r\nb: 2\r\n\tc: 3\r\n":      `^3:1: a tab`,
		"a: 'x\u2028y'\nb: 1\nb: 2\nc: 3": `^3:1: .*twice`,
	} {
		_, err := Parse("f.yaml", []byte(input))
		diagtest.WantError(t, input, err, want)
	}
}

func TestLimits(t *testing.T) {
	bomb, tower := "a0: &a0 [x, x, x, x, x, x, x, x, x]\n", "a0: &a0 x\n"
	for i := 1; i < 40; i++ {
		bomb += fmt.Sprintf("a%d: &a%d [%s]\n", i, i, strings.Repeat(fmt.Sprintf("*a%d, ", i-1), 9))
		tower += fmt.Sprintf("a%d: &a%d [*a%d]\n", i, i, i-1)
	}
	nest := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for input, want := range map[string]string{
		bomb:                                     `^7:\d+: .*limit is 1000000[^\n]*$`,
		tower:                                    `^33:\d+: .*limit is 32[^\n]*$`,
		"a: " + nest(33):                         `^1:36: .*limit is 32`,
		"a: " + nest(20_000):                     `^1:36: .*limit is 32`,
		`{"a": ` + nest(40) + "}":                `limit is 32`,
		strings.Repeat("- ", 20_000) + "a":       `limit is 32`,
		"a: [" + strings.Repeat("1,", MaxValues): `limit is 1000000`,
		strings.Repeat("#", MaxSize+1):           `limit is 16 MB`,
	} {
		_, err := Parse("f.yaml", []byte(input))
		diagtest.WantError(t, input, err, want)
	}
	if _, err := Parse("f.yaml", []byte("a: "+nest(32))); err != nil {
		t.Errorf("32 levels: %v", err)
	}
}

func FuzzParse(f *testing.F) {
	for _, input := range sameAsClean {
		f.Add(input)
	}
	for _, slip := range slips {
		f.Add("kind: cake\n" + slip[0])
	}
	f.Fuzz(func(t *testing.T, input string) {
		root, err := Parse("f.yaml", []byte(input))
		if (root == nil) == (err == nil) {
			t.Fatalf("got %v and %v", root, err)
		}
		for _, e := range diag.Flatten(err) {
			if e.Pos.Source == nil || e.Pos.Line > strings.Count(e.Pos.Source.Text, "\n")+2 || strings.HasPrefix(e.Message, "yaml:") {
				t.Fatal(diagtest.Report(e))
			}
		}
	})
}

func BenchmarkParse(b *testing.B) {
	data := []byte("kind: triomino\nsize: 8\ncovered: [6, 3] # row, column\nexpect: {pieces: 21}\n")
	for b.Loop() {
		if _, err := Parse("f.yaml", data); err != nil {
			b.Fatal(err)
		}
	}
}
