package figures_test

import (
	"bytes"
	"context"
	"encoding/xml"
	"errors"
	"io"
	"maps"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"bookfig/figures"
	"bookfig/output/svg"
)

// checkSurvives wants a well-formed SVG, or errors that have a place and are the author's to mend.
func checkSurvives(t *testing.T, name, source string) {
	t.Helper()
	ctx, cancel := context.WithTimeout(t.Context(), 200*time.Millisecond)
	defer cancel()
	figure, _, err := figures.Parse(ctx, name, []byte(source), figures.Options{})
	var picture *figures.Picture
	if err == nil {
		picture, err = figure.Draw(figures.DrawOptions{})
		if err == nil {
			_, err = figure.Facts()
		}
	}
	for _, e := range figures.Errors(err) {
		report := e.Report()
		badFormat := strings.Contains(report, "%!") && !strings.Contains(source, "%!")
		if strings.Contains(e.Message, "internal error") || badFormat || e.File == "" {
			t.Fatalf("%s\n%s", source, report)
		}
	}
	if picture == nil {
		return
	}
	var out bytes.Buffer
	if err := svg.Write(&out, picture.Drawing); err != nil {
		t.Fatalf("%s\n%v", source, err)
	}
	for decoder := xml.NewDecoder(&out); ; {
		if _, err := decoder.Token(); errors.Is(err, io.EOF) {
			return
		} else if err != nil {
			t.Fatalf("%s\nthe SVG is not well formed: %v", source, err)
		}
	}
}

// kindExamples returns the example of each kind, without its comments.
func kindExamples(t testing.TB) []string {
	t.Helper()
	paths, _ := filepath.Glob("../specs/*.yaml")
	return specsAt(t, paths)
}

func specsAt(t testing.TB, paths []string) (sources []string) {
	t.Helper()
	comment := regexp.MustCompile(`(?m)(^| +)# .*$`)
	for _, path := range paths {
		data, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		source := comment.ReplaceAllString(string(data), "")
		if strings.Contains(source, "kind:") && !strings.Contains(source, "extends:") {
			sources = append(sources, source)
		}
	}
	if len(sources) == 0 {
		t.Fatal("no specs")
	}
	return sources
}

func FuzzSpec(f *testing.F) {
	for _, source := range kindExamples(f) {
		f.Add(source)
	}
	name := filepath.Join(f.TempDir(), "f.yaml")
	f.Fuzz(func(t *testing.T, source string) {
		// A spec may name any file, and the fuzzer is to keep to its own folder.
		if !regexp.MustCompile(`(?i)extends|theme`).MatchString(source) {
			checkSurvives(t, name, source)
		}
	})
}

// fuzzValue puts a value in the place of § in each of some specs.
func fuzzValue(f *testing.F, seeds []string, specs ...string) {
	for _, seed := range seeds {
		f.Add(seed)
	}
	name := filepath.Join(f.TempDir(), "f.yaml")
	f.Fuzz(func(t *testing.T, value string) {
		if strings.Contains(value, "\n") {
			value = "|\n  " + strings.ReplaceAll(value, "\n", "\n  ")
		}
		for _, source := range specs {
			checkSurvives(t, name, strings.ReplaceAll(source, "§", value))
		}
	})
}

func FuzzPicture(f *testing.F) {
	fuzzValue(f, []string{".oo ooo oox", "oo\noo", "aa\nbb", "x", ".", "2x3", "aztec 2", "hexagon 1 2 1"},
		typedTiling+" §", "kind: tiling\nlattice: triangle\npieces: oo\nboard: §", "kind: tiling\nboard: 2x2\npieces: §",
		typedTiling+" 2x2\nsolution: §", "kind: lear\nsize: 2\nsolution: §")
}

func FuzzCell(f *testing.F) {
	fuzzValue(f, []string{"[2, 3]", "c3", "apex", "none", "[[1, 1], b2]"},
		typedBoard+"covered: §", "kind: trapezium\nsize: 4\ncovered: §", typedTiling+" .oo oooo\ncovered: §")
}

func FuzzAnchor(f *testing.F) {
	seeds := []string{
		"cell 1 2", "piece at 2 2", "piece 1..3", "[1, 2]", "polar 2 72",
		"[figure, covered]", "{x: 0..2, y: 1}", "region at 3 4",
	}
	fuzzValue(f, seeds,
		typedBoard+"annotate:\n- label: a\n  at: §",
		typedBoard+"annotate:\n- brace: §",
		"kind: plane\nlines: [x = 3, y = 2]\nannotate:\n- arrow: §",
		"kind: drawing\nannotate:\n- circle: §\n  label: a")
}

func FuzzLength(f *testing.F) {
	fuzzValue(f, []string{"60mm", "1/3 in", "50%", "1e-3texpt", "0"},
		typedBoard+"width: §",
		typedBoard+"unit: §",
		typedBoard+"each: {seed: 1..2}\ngap: §",
		typedBoard+"annotate:\n- dot: board\n  radius: §")
}

// mutator changes real specs as an author might, so that most of them still get as far as being drawn.
type mutator struct {
	specs []string
	// lines holds, for each kind, lines that give its keys, and anchors its anchors with § for each argument.
	lines, anchors map[string][]string
}

var (
	oddNumbers = []string{"0", "0", "1", "1", "2", "3", "4", "5", "6", "7", "9", "12", "-1", "1/2", "0.001", "360", "1e6"}
	oddValues  = []string{
		"", "''", "[]", "{}", "[[]]", "true", "false", "none", "a",
		"§", "§", "§", "[§, §]", "§..§", "[[§, §], [§, §]]", "§x§", "§mm", "'$$'",
	}
	oddLines = []string{
		"width: §mm", "height: §mm", "unit: §mm", "seed: §", "each: {seed: §..§}", "label: '$x^§$'", "panels: [{view: problem}, {}]",
		"panels: [{}, {kind: cake, points: §}]\nbetween: '$=$'",
		"theme: {font-size: §pt}", "theme: {text-width: §mm}", "theme: {colour: rgb}",
	}
	oddMarks = []string{
		"dot: ¶", "label: a, at: ¶", "label: a, at: ¶, pointer: true",
		"line: [¶, ¶], label: a", "arrow: [¶, ¶], bend: §", "arrow: [¶, ¶, ¶]",
		"polygon: [¶, ¶, ¶], label: a", "circle: ¶, label: a", "circle: [¶, ¶]", "arc: [¶, ¶, ¶], label: a", "angle: [¶, ¶, ¶], label: a",
		"brace: ¶, label: a", "brace: [¶, ¶], side: §", "box: ¶, label: a",
		"edit: ¶, style: accent", "edit: ¶, style: hidden", "edit: ¶, label: a, side: left", "edit: ¶, style: {fill: hatched}",
	}
	numberInSpec = regexp.MustCompile(`\b\d+\b`)
	kindInSpec   = regexp.MustCompile(`kind: (\w+)`)
	argument     = regexp.MustCompile(`\b[A-Z]+\b`)
)

func newMutator(t testing.TB) *mutator {
	t.Helper()
	paths, _ := filepath.Glob("../specs/*/*.yaml")
	m := &mutator{specs: append(kindExamples(t), specsAt(t, paths)...), lines: map[string][]string{}, anchors: map[string][]string{}}
	for _, kind := range figures.Kinds() {
		lines := map[string]bool{}
		for _, key := range kind.Keys {
			lines[key.Name+": ¤"] = true
		}
		for _, view := range kind.Views {
			lines["view: "+view.Name] = true
		}
		for _, source := range m.specs {
			for line := range strings.SplitSeq(source, "\n") {
				key, value, _ := strings.Cut(line, ": ")
				if strings.Contains(source, "kind: "+kind.Name) && lines[key+": ¤"] && value != "|" {
					lines[line] = true
				}
			}
		}
		m.lines[kind.Name], m.anchors[kind.Name] = slices.Sorted(maps.Keys(lines)), []string{"figure", "[§, §]", "polar § §"}
		for _, anchor := range kind.Anchors {
			m.anchors[kind.Name] = append(m.anchors[kind.Name], argument.ReplaceAllString(anchor.Name, "§"))
		}
	}
	return m
}

func (m *mutator) spec(seed uint64) string {
	r := rand.New(rand.NewPCG(seed, 0))
	pick := func(from []string) string { return from[r.IntN(len(from))] }
	source := pick(m.specs)
	kind := kindInSpec.FindStringSubmatch(source)[1]
	set := func(line string) {
		key, _, _ := strings.Cut(line, ":")
		source = regexp.MustCompile(`(?m)^`+key+`:.*\n( .*\n)*`).ReplaceAllString(source, "") + line + "\n"
	}
	if r.IntN(4) > 0 {
		set("expect: {}")
		set("annotate: []")
	}
	for range 1 + r.IntN(3) {
		switch numbers := numberInSpec.FindAllStringIndex(source, -1); r.IntN(5) {
		case 0:
			if len(numbers) > 0 {
				at := numbers[r.IntN(len(numbers))]
				source = source[:at[0]] + "§" + source[at[1]:]
			}
		case 1:
			set(pick(oddLines))
		case 2:
			set("annotate: {" + pick(oddMarks) + "}")
		default:
			set(pick(m.lines[kind]))
		}
	}
	for _, gap := range []struct {
		mark string
		from []string
	}{{"¶", m.anchors[kind]}, {"¤", oddValues}, {"§", oddNumbers}} {
		for strings.Contains(source, gap.mark) {
			source = strings.Replace(source, gap.mark, pick(gap.from), 1)
		}
	}
	return source
}

func FuzzMutatedSpec(f *testing.F) {
	for seed := range uint64(100) {
		f.Add(seed)
	}
	m := newMutator(f)
	name := filepath.Join(f.TempDir(), "f.yaml")
	f.Fuzz(func(t *testing.T, seed uint64) { checkSurvives(t, name, m.spec(seed)) })
}
