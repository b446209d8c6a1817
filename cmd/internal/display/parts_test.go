package display

import (
	"errors"
	"fmt"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"gopkg.in/yaml.v3"

	"bookfig/figures"
	"bookfig/output"
)

const shipped = "../../../specs"

// awkward specs have names that YAML would misread, and the families that no shipped spec shows.
var awkward = []string{
	`{kind: graph, edges: [["{a,b}", "x:"], ["#1", "it's"], ['"q"', "[0]"], ['a\b', "é&*"], ["-", "null"]]}`,
	`{kind: drawing, points: {"null": [0, 0], "No": [1, 0], "true": [1, 1], "A'": [0, 1]}}`,
}

func parse(t *testing.T, name, source string, settings ...string) *figures.Figure {
	t.Helper()
	figure, _, err := figures.Parse(t.Context(), name, []byte(source), figures.Options{Set: settings})
	if err != nil {
		t.Fatal(err)
	}
	return figure
}

func drawn(t *testing.T, source string) *Picture {
	t.Helper()
	p, err := Draw(parse(t, "a.yaml", source), output.Light)
	if err != nil {
		t.Fatal(err)
	}
	return p
}

// familyOf tells "panel 2 vertex a" from "vertex a", but not from "panel 1 vertex b".
func familyOf(p Part) string {
	words := strings.Fields(p.Name)
	if words[0] == "panel" {
		return "panel " + words[2]
	}
	return words[0]
}

func TestWhatIsCopiedMarksThatOnePart(t *testing.T) {
	paths, _ := filepath.Glob(shipped + "/*.yaml")
	deeper, _ := filepath.Glob(shipped + "/*/*.yaml")
	paths = slices.DeleteFunc(append(paths, deeper...), func(path string) bool { return filepath.Base(path) == "bookfig.yaml" })
	if len(paths) == 0 {
		t.Fatal("found no specs")
	}
	for _, path := range paths {
		source, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			pasteParts(t, path, string(source), familyOf)
		})
	}
	for _, source := range awkward {
		t.Run(source, func(t *testing.T) { pasteParts(t, "a.yaml", source, func(p Part) string { return p.Name }) })
	}
}

// withMarks draws a spec with some more marks, given as a YAML list.
func withMarks(t *testing.T, name, source, marks string) *figures.Picture {
	t.Helper()
	var own struct{ Annotate yaml.Node }
	var added yaml.Node
	if err := errors.Join(yaml.Unmarshal([]byte(source), &own), yaml.Unmarshal([]byte(marks), &added)); err != nil {
		t.Fatalf("%s: %v", marks, err)
	}
	before := own.Annotate.Content
	if own.Annotate.Kind == yaml.MappingNode {
		before = []*yaml.Node{&own.Annotate}
	}
	list := yaml.Node{Kind: yaml.SequenceNode, Style: yaml.FlowStyle, Content: append(before, added.Content[0].Content...)}
	all, err := yaml.Marshal(&list)
	if err != nil {
		t.Fatal(err)
	}
	picture, err := parse(t, name, source, "annotate="+string(all)).Draw(figures.DrawOptions{ListAnchors: true})
	if err != nil {
		t.Fatalf("%s: %v", marks, err)
	}
	return picture
}

// pasteParts puts a label and a dot on the last part of each group, with a letter and a tint that nothing else has.
func pasteParts(t *testing.T, name, source string, groupOf func(Part) string) {
	t.Helper()
	const marks = "- {label: Þ, at: %s}\n- dot: %[1]s\n  style: {fill: 37%%}\n"
	last := map[string]Part{}
	for _, part := range parts(withMarks(t, name, source, "[]").Anchors) {
		last[groupOf(part)] = part
	}
	for _, part := range last {
		marked := withMarks(t, name, source, fmt.Sprintf(marks, part.YAML))
		labels := 0
		var dots []Point
		for _, item := range marked.Drawing.Items {
			if len(item.Glyphs) == 1 && item.Glyphs[0].Outline.Text == "Þ" {
				labels++
			} else if item.Path != nil && item.Fill != nil && item.Fill.Light.K == 37 {
				dots = append(dots, middle(item.Path))
			}
		}
		namesakes := slices.DeleteFunc(parts(marked.Anchors), func(p Part) bool { return p.Name != part.Name })
		if labels != 1 || len(dots) != 1 || len(namesakes) != 1 {
			t.Errorf("%s names %d parts, and makes %d labels and %d dots", part.YAML, len(namesakes), labels, len(dots))
		} else if at := namesakes[0].At; math.Hypot(at[0]-dots[0][0], at[1]-dots[0][1]) > 1 {
			t.Errorf("%s is at %v, but its dot is at %.2f", part.YAML, at, dots[0])
		}
	}
}

// middle is that of the box round a path.
func middle(p *output.Path) Point {
	var xs, ys []int32
	for pair := range slices.Chunk(p.Coords, 2) {
		xs = append(xs, pair[0])
		ys = append(ys, pair[1])
	}
	halfway := func(values []int32) float64 { return p.Scale * float64(slices.Min(values)+slices.Max(values)) / 2 }
	return Point{p.X + halfway(xs), p.Y + halfway(ys)}
}

func TestEveryPartOfAFamilyIsOffered(t *testing.T) {
	for source, want := range map[string]map[string]int{
		"{kind: cake, points: 6}":                    {"point": 6, "region": 31, "chord": 15, "crossing": 15, "rim": 1},
		"{kind: cake, each: {points: [4, 5]}}":       {"panel chord": 6 + 10, "panel crossing": 1 + 5},
		"{kind: plane, lines: 4, regions: 11}":       {"line": 4, "crossing": 6, "sheet": 1},
		"{kind: triomino, size: 4, covered: [1, 1]}": {"piece": 5, "board": 1},
		"{kind: pascal, rows: 3}":                    {"row": 3, "diagonal": 3, "antidiagonal": 3},
	} {
		got := map[string]int{}
		for _, part := range drawn(t, source).Parts {
			got[familyOf(part)]++
		}
		for family, count := range want {
			if got[family] != count {
				t.Errorf("%s offers %d of %s, not %d", source, got[family], family, count)
			}
		}
	}
}
