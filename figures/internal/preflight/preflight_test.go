package preflight

import (
	"fmt"
	"regexp"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/layout/canvas"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
	"bookfig/output"
)

var figure = diag.Pos{Source: &diag.Source{}, Line: 99}

// using returns a theme, and a small drawing that uses some of its styles in every way.
func using(t *testing.T, source string, styles ...string) (*layout.Result, *theme.Theme) {
	t.Helper()
	n, err := spec.Parse("f.yaml", []byte(source))
	if err != nil {
		t.Fatal(err)
	}
	th, err := theme.Load(theme.Request{Own: n})
	if err != nil {
		t.Fatal(err)
	}
	r := &layout.Result{Drawing: &output.Drawing{Width: 100, Height: 100}}
	for _, name := range styles {
		s := th.Style(name)
		r.Uses = append(r.Uses, canvas.Use{Style: s, Stroked: true, Written: true})
		for _, fill := range s.Fills {
			r.Uses = append(r.Uses, canvas.Use{Style: s, Fill: fill})
		}
	}
	return r, th
}

func wantWarnings(t *testing.T, r *layout.Result, th *theme.Theme, pattern string) {
	t.Helper()
	var lines []string
	for _, w := range Check([]*layout.Result{r}, th, figure) {
		if w.Hint == "" {
			t.Errorf("no hint for %s", w.Message)
		}
		lines = append(lines, fmt.Sprintf("%d: %s | %s", w.Pos.Line, w.Message, w.Hint))
	}
	if got := strings.Join(lines, "\n"); !regexp.MustCompile("^" + pattern + "$").MatchString(got) {
		t.Errorf("got:\n%s\nwant:\n%s", got, pattern)
	}
}

func TestBuiltInStylesMeetEveryProfileTogether(t *testing.T) {
	const strict = "default, rules: {min-tint: 15%, max-tint: 70%, min-tinted-line: 1pt}"
	for _, profile := range append(theme.ProfileNames(), strict) {
		for _, space := range []string{"grey", "rgb", "cmyk"} {
			r, th := using(t, fmt.Sprintf("{profile: %s, colour: %s}", profile, space), theme.StyleNames()...)
			wantWarnings(t, r, th, "")
		}
	}
}

func TestClassesDifferForEveryReader(t *testing.T) {
	for _, space := range []string{"grey", "rgb"} {
		r, th := using(t, "colour: "+space, "class")
		all := areas(r)
		if len(all) < 8 || len(all) != len(th.Style("class").Fills) {
			t.Errorf("%s: %d distinct classes", space, len(all))
		}
		for i, a := range all {
			for _, b := range all[:i] {
				a.pos = figure
				if w := confusion(a, b, th.Profile); w != nil && fmt.Sprint(a.hatch) == fmt.Sprint(b.hatch) {
					t.Error(w)
				}
			}
		}
	}
}

func TestStyleWarnings(t *testing.T) {
	for source, want := range map[string]string{
		"styles:\n  cut: {width: 0.2pt}":                                            `2: a line of 0.2 pt .*"cut" is too thin.*0.75pt`,
		"styles:\n  cut: {width: 0.265mm}":                                          ``,
		"profile: springer\nstyles: {cut: {width: 0.3pt}}":                          ``,
		"profile: elsevier\nstyles: {cut: {width: 2pt}}":                            `2: .*too thick.*elsevier.*1.5pt`,
		"rules: {min-tinted-line: 1pt}\nstyles: {cut: {stroke: 50%, width: 0.8pt}}": `2: a grey or coloured line.*1pt`,
		"styles:\n  small: {font-size: 5pt}":                                        `2: type of 5 pt .*7pt`,
		"\n\nfont-size: 6pt":                                                        `3: type of 6 pt is too small.*`,
		"styles:\n  piece:\n    fill:\n    - 4%\n    - 96%":                         `4: .*4%.*too light.*\n5: .*96%.*too dark.*`,
		"styles:\n  cut: {stroke: 3%}":                                              `2: .*too light.*`,
		"styles:\n  piece: {fill: [20%, 25%]}":                                      `2: .*25% and 20%.*too close.*`,
		"styles:\n  piece: {fill: [20%, 30%, 20%]}":                                 ``,
		"styles:\n  piece: {fill: 45%}":                                             `2: .*"piece" and "grey" are too close.*`,
		"styles:\n  piece: {fill: 45%, hatch: 45}":                                  ``,
		"styles:\n  piece: {fill: ['#4080ff', '#e06000']}":                          `2: .*too close.*`,
		"colour: rgb\nstyles: {piece: {fill: [sky, orange]}}":                       `2: .*colours orange and sky .*`,
		"colour: rgb\nstyles: {piece: {fill: ['#0050ff', '#b02000']}}":              `2: .*printed in grey.*`,
		"colour: rgb\nstyles: {piece: {fill: ['#ff5050', '#70a040']}}":              `2: .*colour-blind.*(\n.*)*`,
		"colour: rgb\nstyles: {piece: {fill: [blue, orange]}}":                      ``,
		"styles:\n  piece: {fill: [1%, 2%, 3%, 4%, 5%]}\nrules: {tint-step: 0%}":    `.*1%.*\n.*2%.*\n.*3%.*2 more.*`,
	} {
		t.Run(source, func(t *testing.T) {
			r, th := using(t, source, "cut", "small", "piece", "grey")
			if !strings.Contains(source, "piece") {
				r, th = using(t, source, "cut", "small")
			}
			wantWarnings(t, r, th, want)
		})
	}
}

func TestLayoutWarnings(t *testing.T) {
	r, th := using(t, "{}")
	r.Drawing.Width = th.TextWidth
	r.Detail = th.Profile.MinDetail
	r.DetailName = "a cell"
	wantWarnings(t, r, th, "")
	r.Drawing.Width = 360
	r.Detail = 0.1
	r.Clashes = []layout.Clash{
		{Label: diag.Text{Value: "A", Pos: diag.Pos{Source: figure.Source, Line: 4}}, Other: "B"},
		{Label: diag.Text{Value: "7"}, Part: "region 7"},
	}
	wantWarnings(t, r, th, `99: the figure is 127 × 35.3 mm.*120 × 190 mm.*\n99: .*a cell is 0.035 mm.*\n`+
		`4: the label "A" collides with the label "B".*side.*\n99: .*a line.*edit: region 7.*`)
}
