package figures_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	stdpng "image/png"
	"reflect"
	"regexp"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"bookfig/figures"
	"bookfig/output"
	"bookfig/output/png"
	"bookfig/specs"
)

// moreToEdit adds to each kind's example the figures that have its other anchors, or draw them differently.
var moreToEdit = map[string][]string{
	"matchsticks": {"{piles: [2, 5], take: [1, 3, 4]}"},
	"array":       {"{values: [1, 2], headings: {left: A, above: [x, y]}, pointers: {i: 1}}"},
	"automaton":   {"{regex: ab, input: ab}"},
	"board": {
		"{size: 2, headings: {left: [a, b], above: [x, y]}}",
		"{size: 3}", "{size: 3, items: {1 1: x}, path: RURU, diagonal: shown}", "{size: 3, items: {1 1: x}}",
		"{size: 3, items: {1 1: black knight}}", "{size: 5, solve: knights-tour}", "{size: 2, solve: lattice-paths}",
		"{size: 3x4, solve: knights-tour, steps: 2}", "{size: 4, blocks: 2}",
	},
	"cake":    {"{points: 4, number: true}", "{points: 4}"},
	"coins":   {"{coins: 4, fake: either}"},
	"drawing": {"{grid: true, axes: [3, 3], points: {A: [1, 1], B: [2, 1], C: [1, 2], D: [3, 0]}}"},
	"graph": {
		"{edges: a->x b->y, columns: [a b, x y], sets: [A, B]}", "{edges: a-b, names: inside}", "{edges: a-b, notes: {a: 0}}",
		"{edges: a-b, ends: {a b: 1}}", "{edges: a-b:1 b-c:2, solve: dijkstra a}", "{edges: a-b:1 b-c:2, solve: bfs a, steps: all}",
	},
	"logic":     {"{variables: a b, minterms: [1, 3]}"},
	"pascal":    {"{rows: 4}", "{rows: 4, shade: even, headings: true}"},
	"plane":     {"{lines: 2, steps: 2}"},
	"plot":      {"{x: 0..4, curves: [x, x^2], points: 2n, bars: n, area: 0..2}"},
	"powersum":  {"{power: 1, n: 4}"},
	"trapezium": {"{size: 7}"},
	"tiling":    {"{board: 3x3, covered: [2, 2], pieces: domino, sample: true}"},
	"venn":      {"{sets: [A, B]}"},
}

// unlistedAnchors are tried, in each view, for the families that Picture.Anchors leaves out.
var unlistedAnchors = []string{"", "1", "A", "1 1", "1 2", "2 2", "0.1 0.1", "x 1", "A B", "A B C D", "1 3 2 4", "2 1", "1 level"}

// editable is one view of a figure.
type editable struct {
	base, view string
}

func (e editable) draw(t *testing.T, edit string) (*figures.Picture, error) {
	book := fstest.MapFS{
		"base.yaml": {Data: []byte(e.base)},
		"f.yaml":    {Data: fmt.Appendf(nil, "{extends: base.yaml, view: %s, edition: 2, annotate: [%s]}", e.view, edit)},
	}
	figure, _, err := figures.Load(t.Context(), "f.yaml", figures.Options{FS: book})
	if err != nil {
		return nil, err
	}
	return figure.Draw(figures.DrawOptions{ListAnchors: edit == ""})
}

// anchorOf returns an anchor of a family that this view has, or nothing.
func (e editable) anchorOf(t *testing.T, plain *figures.Picture, family string) string {
	var names []string
	// A board's path starts with a solid dot at point 0 0, on which dashes cannot show.
	suits := func(a figures.Anchor) bool { return strings.HasPrefix(a.Name+" ", family+" ") && a.Name != "point 0 0" }
	if i := slices.IndexFunc(plain.Anchors, suits); i >= 0 {
		names = append(names, plain.Anchors[i].Name)
	}
	for _, words := range unlistedAnchors {
		names = append(names, strings.TrimSpace(family+" "+words))
	}
	for _, name := range names {
		// A mark on a part of another step is no error, but is not drawn.
		dotted, err := e.draw(t, "{dot: "+quoted(name)+"}")
		if err == nil && !reflect.DeepEqual(dotted.Drawing, plain.Drawing) {
			return name
		}
		if err != nil && lacksFamily(figures.Errors(err)[0], family) {
			break
		}
	}
	return ""
}

// lacksFamily reports whether an error says that a view has no part of a family, so that other words need not be tried.
func lacksFamily(fault *figures.Error, family string) bool {
	return fault.Hint == "this view has no "+family+" to point at" ||
		fault.Message == `unknown anchor "`+family+`"` && !strings.Contains(fault.Hint, family)
}

func quoted(name string) string { return "'" + strings.ReplaceAll(name, "'", "''") + "'" }

func pixelsOf(t *testing.T, p *figures.Picture, scheme output.Scheme) image.Image {
	drawing := *p.Drawing
	drawing.Scheme = scheme
	var file bytes.Buffer
	if err := png.Write(&file, &drawing, 48); err != nil {
		t.Fatal(err)
	}
	pixels, err := stdpng.Decode(&file)
	if err != nil {
		t.Fatal(err)
	}
	return pixels
}

// differ reports whether two images differ by more than the order in which soft edges were painted.
func differ(a, b image.Image) bool {
	const plainToSee = 0x1000
	if a.Bounds() != b.Bounds() {
		return true
	}
	lightness := func(c color.Color) int {
		_, green, _, alpha := c.RGBA()
		return int(green) - int(alpha)
	}
	for y := range a.Bounds().Dy() {
		for x := range a.Bounds().Dx() {
			if d := lightness(a.At(x, y)) - lightness(b.At(x, y)); max(d, -d) > plainToSee {
				return true
			}
		}
	}
	return false
}

// strokesIn counts the steps of a picture's lines, which does not depend on how they were merged.
func strokesIn(p *figures.Picture) (n int) {
	for _, item := range p.Drawing.Items {
		if item.Path != nil && item.Stroke != nil {
			n += len(item.Path.Ops)
		}
	}
	return n
}

// sortOfEdit is an edit's keys, and how to know what it asks for in a picture.
type sortOfEdit struct {
	keys  string
	shows func(output.Item) bool
	// byEye says that the pixels must change: on a dark page at least, since white on white does not show.
	byEye bool
	// addsNoLine says that the picture has no more lines than it had.
	addsNoLine bool
}

var sortsOfEdit = []sortOfEdit{
	{keys: "style: hidden", byEye: true},
	{keys: "style: {dash: [2.5pt, 3.5pt]}", byEye: true, shows: func(i output.Item) bool {
		return i.Stroke != nil && slices.Contains(i.Stroke.Dash, 3.5)
	}},
	{keys: "style: {fill: 41%}", shows: func(i output.Item) bool {
		return i.Fill != nil && i.Fill.Light == output.Tint(41) || i.Stroke != nil && i.Stroke.Paint.Light == output.Tint(41)
	}},
	{keys: "style: {colour: 43%}", shows: func(i output.Item) bool {
		return i.Fill != nil && i.Fill.Light == output.Tint(43) || i.Stroke != nil && i.Stroke.Paint.Light == output.Tint(43)
	}},
	{keys: "style: hatched", byEye: true},
	{keys: "style: [bold, {text-colour: 47%}]", addsNoLine: true, shows: func(i output.Item) bool {
		return i.Glyphs != nil && i.Fill.Light == output.Tint(47)
	}},
	{keys: "label: Zq", shows: func(i output.Item) bool { return textOf(i) == "Zq" }},
	{keys: "shift: [1mm, 1mm]", byEye: true},
}

var explainsAnIdleEdit = regexp.MustCompile(`no label to move|nothing of its own to be hidden|is for text|cannot be hatched`)

// tryEdit wants an edit to change the picture as it asks, or to say why it cannot.
func (e editable) tryEdit(t *testing.T, plain *figures.Picture, pixels image.Image, anchor string, sort sortOfEdit) {
	edit := "{edit: " + quoted(anchor) + ", " + sort.keys + "}"
	fail := func(what any) { t.Errorf("%s with %s: %v", e.name(), edit, what) }
	picture, err := e.draw(t, edit)
	if err != nil {
		if !explainsAnIdleEdit.MatchString(err.Error()) {
			fail(err)
		}
		return
	}
	explained := slices.ContainsFunc(picture.Warnings, func(w *figures.Error) bool { return explainsAnIdleEdit.MatchString(w.Message) })
	switch {
	case explained && strokesIn(picture) != strokesIn(plain):
		fail("the lines changed, and a warning says that nothing did")
	case explained:
	case sort.byEye && !differ(pixelsOf(t, picture, output.Light), pixels) &&
		!differ(pixelsOf(t, picture, output.Dark), pixelsOf(t, plain, output.Dark)):
		fail("nothing changed")
	case sort.shows != nil && !slices.ContainsFunc(picture.Drawing.Items, sort.shows):
		fail("something changed, but not as asked")
	case sort.addsNoLine && strokesIn(picture) > strokesIn(plain):
		fail("a line was added")
	}
}

func (e editable) name() string {
	first := e.base
	if strings.Contains(first, "\n") {
		first = "the example"
	}
	return fmt.Sprintf("%s, view %s", first, e.view)
}

// basesOf returns the specs of a kind that are to be edited.
func basesOf(kind string) []string {
	example, _ := specs.Example(kind)
	bases := []string{string(example)}
	for _, keys := range moreToEdit[kind] {
		bases = append(bases, "{kind: "+kind+", "+strings.TrimPrefix(keys, "{"))
	}
	return bases
}

// familiesOf returns the words that a kind's anchors begin with.
func familiesOf(kind figures.Kind) []string {
	families := []string{"figure"}
	for _, anchor := range kind.Anchors {
		words := slices.DeleteFunc(strings.Fields(anchor.Name), func(word string) bool { return word != strings.ToLower(word) })
		if len(words) > 0 {
			families = append(families, strings.Join(words, " "))
		}
	}
	return families
}

func TestEveryEditShowsOrSaysWhyNot(t *testing.T) {
	for _, kind := range figures.Kinds() {
		t.Run(kind.Name, func(t *testing.T) {
			t.Parallel()
			unmet := map[string]bool{}
			for _, family := range familiesOf(kind) {
				unmet["anchor "+family] = true
			}
			for _, view := range kind.Views {
				unmet["view "+view.Name] = true
				for _, base := range basesOf(kind.Name) {
					editable{base, view.Name}.tryEveryEdit(t, familiesOf(kind), unmet)
				}
			}
			for name := range unmet {
				t.Errorf("no figure has the %s: add one to moreToEdit, or its words to unlistedAnchors", name)
			}
		})
	}
}

// tryEveryEdit edits a part of each family that the view has, and strikes those from unmet.
func (e editable) tryEveryEdit(t *testing.T, families []string, unmet map[string]bool) {
	plain, err := e.draw(t, "")
	if err != nil {
		return
	}
	delete(unmet, "view "+e.view)
	pixels := pixelsOf(t, plain, output.Light)
	for _, family := range families {
		anchor := e.anchorOf(t, plain, family)
		if anchor == "" {
			continue
		}
		delete(unmet, "anchor "+family)
		for _, sort := range sortsOfEdit {
			e.tryEdit(t, plain, pixels, anchor, sort)
		}
	}
}

func TestEditionOneMendsOnlyTheEditsThatWereDropped(t *testing.T) {
	const pascal, item = "kind: pascal, rows: 3", "kind: board, size: 2, items: {1 1: x}"
	for _, c := range []struct {
		figure, edit, words string
		addsLines, warns    bool
	}{
		{figure: pascal, edit: "row 1, style: hidden", words: "1 1 2 1"},
		{figure: pascal + ", shade: odd", edit: "diagonal 1, style: hidden", words: "1 1 1 1"},
		{figure: pascal, edit: "entry 2 1, style: dashed", words: "1 1 1 1 2 1", addsLines: true},
		{figure: item, edit: "item 1 1, style: bold", words: "x", addsLines: true},
		{figure: item, edit: "cell 1 1, style: hidden"},
		{figure: item, edit: "cell 2 2, style: hidden", words: "x"},
		{figure: "kind: cake, points: 3", edit: "chord 1 2, style: small"},
		{figure: "kind: cake, points: 3", edit: "chord 1 2, style: bold", warns: true},
		{figure: "kind: cake, points: 3", edit: "chord 1 2, style: hatched", warns: true},
		{figure: "kind: graph, edges: 1-2:7 2-3", edit: "[edge 1 2, edge 2 3], style: bold", words: "1 2 3 7"},
	} {
		plain := drawSpec(t, "{"+c.figure+"}")
		d := drawSpec(t, "{"+c.figure+", annotate: [{edit: "+c.edit+"}]}")
		addsLines := strokesIn(d.Picture) > strokesIn(plain.Picture)
		if d.words() != c.words || addsLines != c.addsLines || len(d.Warnings) > 0 != c.warns {
			t.Errorf("%s: %s gives %q, more lines %v, warnings %v", c.figure, c.edit, d.words(), addsLines, d.Warnings)
		}
	}
	if d := drawSpec(t, "{"+item+", annotate: [{edit: board, style: hidden}]}"); strokesIn(d.Picture) > 0 || d.words() != "x" {
		t.Errorf("a hidden board leaves %d steps of line and the text %q", strokesIn(d.Picture), d.words())
	}
}

func TestAnEditThatShowsInOnePanelIsNotIdle(t *testing.T) {
	const panels = "kind: cake, edition: 2, points: 3, each: {number: [false, true]}"
	drawSpec(t, "{"+panels+", annotate: [{edit: region 1, style: bold}]}").wantNoWarnings()
}

func TestALighterOutlineClearsTheLinesUnderIt(t *testing.T) {
	for _, source := range []string{
		"{kind: triomino, size: 4, annotate: [{edit: piece 2, style: thin}]}",
		"{kind: triomino, size: 4, annotate: [{edit: board, style: thin}]}",
		"{kind: cake, points: 4, annotate: [{edit: region 5, style: dashed}]}",
		"{kind: plane, lines: 3, annotate: [{edit: region 1, style: dashed}]}",
		"{kind: venn, sets: 2, annotate: [{edit: region A and B, style: dashed}]}",
	} {
		d := drawSpec(t, source)
		if d.count(func(i output.Item) bool { return i.Stroke != nil && i.Stroke.Paint == d.Drawing.Paper }) != 1 {
			t.Errorf("%s does not clear them", source)
		}
	}
}
