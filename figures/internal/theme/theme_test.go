package theme

import (
	"fmt"
	"go/ast"
	"go/parser"
	"go/token"
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/files"
	"bookfig/figures/internal/spec"
	"bookfig/internal/testing/testtool"
	"bookfig/output"
)

func parse(source string) (*Theme, error) {
	n, err := spec.Parse("f.yaml", []byte(source))
	if err != nil {
		return nil, err
	}
	return Load(Request{Own: n})
}

func mustParse(t *testing.T, source string) *Theme {
	t.Helper()
	theme, err := parse(source)
	if err != nil {
		t.Fatalf("%s: %s", source, report(err))
	}
	return theme
}

func choose(t *testing.T, theme *Theme, source string) *Choice {
	t.Helper()
	if source == "" {
		return nil
	}
	n, _ := spec.Parse("f.yaml", []byte(source))
	choice, err := theme.ChoiceType().Parse(n)
	if err != nil {
		t.Fatalf("%s: %s", source, report(err))
	}
	return choice
}

func report(err error) string {
	var lines []string
	for _, e := range diag.Flatten(err) {
		lines = append(lines, fmt.Sprintf("%s:%d:%d: %s | %s", e.Pos.Source.Name, e.Pos.Line, e.Pos.Column, e.Message, e.Hint))
	}
	return strings.Join(lines, "\n")
}

func showPaint(p *output.Paint) string {
	one := func(c output.Colour) string {
		if c.IsGrey() {
			return fmt.Sprint(c.K)
		}
		return fmt.Sprintf("#%02x%02x%02x", c.R, c.G, c.B)
	}
	if p == nil {
		return "none"
	}
	return one(p.Light) + "/" + one(p.Dark)
}

// describe writes what a style sets, with each paint as light/dark.
func describe(s *Style) string {
	var parts []string
	for _, f := range s.Fills[:min(len(s.Fills), 2)] {
		parts = append(parts, "fill "+showPaint(f.Paint))
		if f.Hatch != nil {
			parts = append(parts, fmt.Sprint("hatch ", f.Hatch.Angles, " ", showPaint(&f.Hatch.Paint)))
		}
	}
	if s.Stroke != nil {
		parts = append(parts, fmt.Sprint("line ", showPaint(s.Stroke), " ", s.Width))
	}
	if s.Dash != nil {
		parts = append(parts, fmt.Sprint("dash ", s.Dash))
	}
	if s.Text != nil {
		parts = append(parts, "text "+showPaint(s.Text))
	}
	if s.FontSize != defaultFontSize {
		parts = append(parts, fmt.Sprintf("size %.3g", s.FontSize))
	}
	for i, is := range []bool{s.Bold, s.Italic, s.Hidden} {
		if is {
			parts = append(parts, []string{"bold", "italic", "hidden"}[i])
		}
	}
	return strings.Join(parts, ", ")
}

func TestStyles(t *testing.T) {
	for _, c := range []struct{ theme, role, choice, want string }{
		{"", "piece", "", "fill 10/77, fill 34/56"},
		{"", "black", "", "fill 100/100"},
		{"", "dot", "", "fill 100/0"},
		{"", "covered", "", "fill 100/100, line 100/0 0.75"},
		{"", "covered", "grey", "fill 50/50"},
		{"", "covered", "hatched", "fill 100/100, hatch [45] 0/0, line 100/0 0.75"},
		{"", "accent", "", "fill 60/34, line 100/0 2"},
		{"", "node", "black", "fill 100/100, line 100/0 0.75"},
		{"", "dashed", "", "line 100/0 0.75, dash [3 2.25]"},
		{"", "grid", "[dashed, thick]", "line 45/47 2, dash [8 6]"},
		{"", "mark", "crosshatched", "fill none, hatch [45 135] 100/0, line 100/0 0.75"},
		{"", "mark", "{stroke: none, fill: 20%}", "fill 20/68"},
		{"", "mark", "{dash: 2pt}", "line 100/0 0.75, dash [2 2]"},
		{"", "mark", "yellow", "line 100/0 0.75, text 100/0"},
		{"", "piece", "blue", "fill 72/24"},
		{"", "piece", "{fill: none}", ""},
		{"", "piece", "{fill: '#FF0000'}", "fill 54/54"},
		{"", "small", "[Bold, italic, hidden]", "size 7.2, bold, italic, hidden"},
		{"colour: rgb", "piece", "blue", "fill #0072b2/#0072b2"},
		{"colour: rgb", "piece", "{fill: [blue 50%, 'rgb(0, 0, 0)']}", "fill #80b9d9/#134c6c, fill 100/100"},
		{"colour: rgb", "mark", "red", "line #d55e00/#d55e00 0.75, text #d55e00/#d55e00"},
		{"color: CMYK", "piece", "{fill: [cmyk 60 40 40 100, '#808080']}", "fill 100/100, fill 50/50"},
		{"styles: {accent: {fill: '#0072b2', grey: hatched}}", "accent", "", "fill 0/85, hatch [45] 100/0, line 100/0 2"},
		{"styles: {accent: {fill: blue, grey: hatched}}", "accent", "{fill: 20%}", "fill 20/68, line 100/0 2"},
		{"styles: {piece: {fill: 15%, dark: {fill: 70%}}}", "piece", "", "fill 15/26"},
		{"styles: {My_Own: {width: 2pt}}", "grid", "my-own", "line 45/47 2"},

		// A profile adjusts what is built in, and nothing of the author's.
		{"profile: elsevier", "chosen", "", "line 100/0 1.5"},
		{"profile: elsevier\nstyles: {chosen: {width: 3pt}}", "chosen", "", "line 100/0 3"},
		{"profile: springer", "mark", "thin", "line 100/0 0.4"},
		{"profile: springer", "small", "", "size 8"},
		{"profile: springer", "small", "{font-size: 50%}", "size 4.5"},
		{"font-size: 6pt", "small", "", "size 6"},
		{"rules: {min-tinted-line: 1pt}", "grid", "", "line 45/47 1"},
		{"rules: {min-tint: 15%}", "piece", "", "fill 15/77, fill 35/56"},
		{"rules: {min-tint: 15%}", "piece", "{fill: 5%}", "fill 5/81"},
	} {
		theme := mustParse(t, "edition: 1\n"+c.theme)
		if got := describe(theme.Style(c.role, choose(t, theme, c.choice))); got != c.want {
			t.Errorf("%q: %s under %s is %q, want %q", c.theme, c.role, c.choice, got, c.want)
		}
	}
}

func TestALabelDoesNotTakeItsAreasColour(t *testing.T) {
	theme := mustParse(t, "colour: rgb")
	if got := describe(theme.Style("label", choose(t, theme, "[blue, bold]").OverArea(), (*Choice)(nil).OverArea())); got != "bold" {
		t.Errorf("got %s", got)
	}
}

func TestEveryRoleIsAStyle(t *testing.T) {
	file, err := parser.ParseFile(token.NewFileSet(), "../scene/role.go", nil, 0)
	if err != nil {
		t.Fatal(err)
	}
	roles := 0
	for n := range ast.Preorder(file) {
		if constant, ok := n.(*ast.ValueSpec); ok && fmt.Sprint(constant.Type) == "Role" {
			literal := constant.Values[0].(*ast.BasicLit)
			roles++
			if !slices.Contains(StyleNames(), strings.Trim(literal.Value, `"`)) {
				t.Errorf("no style for the role %s", literal.Value)
			}
		}
	}
	if roles == 0 {
		t.Error("no roles found")
	}
}

func TestAGreyBookHasNoColour(t *testing.T) {
	const own = "{fill: [cmyk 9 0 0 0, red 20%], stroke: red, text-colour: '#123456', dark: {fill: blue, stroke: sky}}"
	theme := mustParse(t, "styles: {own: "+own+"}")
	for _, name := range append(StyleNames(), "own") {
		s := theme.Style("node", choose(t, theme, name))
		paints := []*output.Paint{s.Stroke, s.Text}
		for _, f := range s.Fills {
			paints = append(paints, f.Paint)
		}
		if i := slices.IndexFunc(paints, func(p *output.Paint) bool { return strings.Contains(showPaint(p), "#") }); i >= 0 {
			t.Errorf("%s has %s", name, showPaint(paints[i]))
		}
	}
}

func TestTheSameQuestionGetsTheSamePointer(t *testing.T) {
	theme := mustParse(t, "{}")
	choices := [8]*Choice{}
	for i := range choices {
		choices[i] = choose(t, theme, "[thick, dashed]")
	}
	var styles [len(choices)]*Style
	var group sync.WaitGroup
	for i, choice := range choices {
		group.Go(func() { styles[i] = theme.Style("mark", nil, choice) })
	}
	group.Wait()
	if len(slices.Compact(styles[:])) != 1 || styles[0] == theme.Style("mark") || theme.Style("mark", nil) != theme.Style("mark") {
		t.Errorf("pointers differ or coincide wrongly: %v", styles)
	}
}

func TestLayers(t *testing.T) {
	testtool.InFolder(t, map[string]string{
		"bookfig.yaml":        "colour: rgb",
		"book/bookfig.yml":    "profile: press/own.yaml\ntext-height: 200pt\nunit: 2pt\nfont-size: 12pt\nstyles: {cut: {width: 2pt}}",
		"book/press/own.yaml": "profile: elsevier\ntext-width: 100pt\ntext-height: 100pt\nrules: {min-type: 8pt}",
		"book/one/more.yaml":  "extends: ../../slides.yaml\nstyles: {cut: {stroke: 50%}}",
		"slides.yaml":         "unit: 3pt\nfont-size: 13pt",
	})
	own, _ := spec.Parse("book/one/f.yaml", []byte("[more.yaml, {font-size: 14pt}]"))
	reader := files.NewReader(nil)
	theme, err := Load(Request{Files: reader, Folder: "book/one", Override: "slides.yaml", Own: own})
	if err != nil {
		t.Fatal(report(err))
	}
	got := fmt.Sprint(theme.TextWidth, theme.TextHeight, theme.Unit, theme.FontSize, theme.Space,
		theme.Profile.MinType, theme.Profile.MaxLine)
	if got != "100 200 3 14 0 8 1.5" {
		t.Errorf("got %s", got)
	}
	if got := describe(theme.Style("cut")); got != "line 50/43 2, size 14" {
		t.Errorf("cut is %s", got)
	}
	if paths := reader.Paths(); len(paths) != 4 {
		t.Errorf("paths %q", paths)
	}
	t.Chdir("book/one")
	theme, err = Load(Request{Folder: "."})
	if err != nil || theme.Unit != 2 {
		t.Errorf("the theme above the working folder was missed: %v", err)
	}
}

var badThemes = map[string]string{
	"fontsize: 9pt":                                 `f.yaml:1:1: .*"font-size"`,
	"unit: 5\ncolour: red":                          `1:7: .*unit.*\n.*2:9: .*grey, rgb or cmyk`,
	"edition: 3":                                    `does not know edition 3`,
	"profile: elsevir":                              `1:10: .*"elsevier"`,
	"font: stixx":                                   `"stix"`,
	"font: {bold: none.ttf}":                        `1:14: cannot read none.ttf`,
	"styles:\n  accent:\n    fill: #ff0000":         `3:10: .*comment.*quote`,
	"styles: {piece: {fill: 15}}":                   `per cent`,
	"styles: {piece: {fill: 150%}}":                 `0% to 100%`,
	"styles: {piece: {fill: bleu}}":                 `"blue"`,
	"styles: {piece: {fill: 0072b2}}":               `'#0072b2'`,
	"styles: {piece: {fill: '#0072b280'}}":          `opaque`,
	"styles: {piece: {fill: cmyk 1 2 3}}":           `4 numbers`,
	"styles: {piece: {fill: []}}":                   `empty`,
	"styles: {piece: 15%}":                          `piece: \{fill`,
	"styles: {peice: {fill: 15%}}":                  `1:10: .*"piece"`,
	"styles: {grey: {}, gray: {}}":                  `twice`,
	"styles: {cut: {dash: [0pt, 0pt]}}":             `gap`,
	"styles: {cut: {dark: {width: 1pt}}}":           `"width" for the dark scheme`,
	"styles: {cut: {font-size: 1%}}":                `font size`,
	"a.yaml":                                        `b.yaml:1:10: .*cycle`,
	"profile: p.yaml":                               `p.yaml:1:10: .*itself`,
	"wrong.yaml":                                    `^wrong.yaml:2:7: `,
	"0.yaml":                                        `limit is 1000[^\n]*$`,
	"rules: {min-tint: 60%, max-tint: 40%}":         `1:8: .*min-tint`,
	"rules: {min-line: 2pt}\nprofile: elsevier\n\n": `1:8: .*min-line`,
}

func TestBadThemes(t *testing.T) {
	files := map[string]string{
		"a.yaml": "extends: b.yaml", "b.yaml": "extends: a.yaml", "p.yaml": "profile: p.yaml",
		"wrong.yaml": "\nunit: 5", "20.yaml": "unit: 1mm",
	}
	for i := range 20 {
		files[fmt.Sprint(i, ".yaml")] = fmt.Sprintf("extends: [%d.yaml, %[1]d.yaml]", i+1)
	}
	testtool.InFolder(t, files)
	for source, want := range badThemes {
		if _, err := parse(source); !regexp.MustCompile(want).MatchString(report(err)) {
			t.Errorf("%s\n got: %s\nwant: %s", source, report(err), want)
		}
	}
}

func TestUnknownStyles(t *testing.T) {
	theme := mustParse(t, "styles: {proof: {width: 1pt}}")
	for source, want := range map[string]string{"dashd": `"dashed"`, "[thick, prof]": `"proof"`, "thick dashed": "[thick, dashed]"} {
		n, _ := spec.Parse("f.yaml", []byte(source))
		if _, err := theme.ChoiceType().Parse(n); !strings.Contains(report(err), want) {
			t.Errorf("%s: %s", source, report(err))
		}
	}
}

func TestDefaultsAreAsDeclared(t *testing.T) {
	var source strings.Builder
	for _, d := range Declared() {
		if d.Default != "" {
			fmt.Fprintf(&source, "%s: %s\n", d.Name, d.Default)
		}
	}
	settings := func(t *Theme) string {
		return fmt.Sprintf("%.6f %.6f %.6f %v %v %.6v", t.TextWidth, t.TextHeight, t.Unit, t.FontSize, t.Space, t.Profile)
	}
	if declared, built := settings(mustParse(t, source.String())), settings(mustParse(t, "{}")); declared != built {
		t.Errorf("declared %s\nbuilt in %s", declared, built)
	}
}

func TestManual(t *testing.T) {
	page, err := os.ReadFile("../../../docs/themes.md")
	if err != nil {
		t.Fatal(err)
	}
	for _, example := range strings.Split(string(page), "```yaml\n")[1:] {
		example, _, _ = strings.Cut(example, "```")
		if !strings.Contains(example, "kind:") {
			mustParse(t, example)
		}
	}
	names := slices.Concat(StyleNames(), ProfileNames())
	for _, d := range slices.Concat(Declared(), StyleDeclared(), RuleDeclared()) {
		names = append(names, d.Name)
	}
	for _, name := range names {
		if !strings.Contains(string(page), "`"+name+"`") {
			t.Errorf("the manual leaves out %s", name)
		}
	}
}

func FuzzStyle(f *testing.F) {
	for _, seed := range []string{
		"fill: [blue 30%, '#abc', hatched], grey: 9%",
		"dash: [1pt, 2mm], width: 1pt",
		"colour: cmyk 1 2 3 4, hatch: 30",
		"dark: {stroke: none}",
	} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, keys string) {
		n, err := spec.Parse("f.yaml", []byte("{"+keys+"}"))
		if err != nil {
			return
		}
		theme := mustParse(t, "{}")
		if choice, err := theme.ChoiceType().Parse(n); err == nil {
			s := theme.Style("class", choice)
			hasSizes := s.Width > 0 && s.FontSize > 0
			if !hasSizes || len(s.Dash)%2 != 0 || strings.Contains(describe(s), "#") {
				t.Fatal(describe(s))
			}
		}
	})
}

func BenchmarkLoadDefault(b *testing.B) {
	dir := b.TempDir()
	for b.Loop() {
		theme, err := Load(Request{Folder: dir})
		if err != nil {
			b.Fatal(err)
		}
		theme.Style("piece")
	}
}
