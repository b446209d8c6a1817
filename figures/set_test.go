package figures_test

import (
	"reflect"
	"strings"
	"testing"

	"bookfig/figures"
)

func drawWithSettings(t *testing.T, source string, settings ...string) (*figures.Picture, error) {
	t.Helper()
	path, _ := typedFiles(t, source)
	figure, _, err := figures.Load(t.Context(), path, figures.Options{Set: settings})
	if err != nil {
		return nil, err
	}
	return figure.Draw(figures.DrawOptions{})
}

func TestASettingDrawsWhatTheEditedSpecWould(t *testing.T) {
	const (
		board = "kind: triomino\nsize: 4\n"
		cakes = "kind: cake\neach: {points: "
		base  = "-- base.yaml --\n" + board + "unit: 9mm\n"
		press = "-- press.yaml --\nunit: 7mm\n"
	)
	cases := []struct {
		spec     string
		settings []string
		edited   string
	}{
		{board + "caption: '\\fact{pieces} pieces'", []string{"size=8"}, "kind: triomino\nsize: 8\ncaption: '21 pieces'"},
		{board, []string{"view=problem", "Covered = [2, 3]"}, board + "view: problem\ncovered: [2, 3]"},
		{board, []string{"size=8", "size=2"}, "kind: triomino\nsize: 2"},
		{board + "label: a", []string{"label='$x=1$, y: z'"}, board + "label: '$x=1$, y: z'"},
		{board + "label: a", []string{"label=null", "steps=~"}, board},
		{board + "annotate: [{dot: cell 2 2}]", []string{"annotate=[{dot: cell 3 3}]"}, board + "annotate: [{dot: cell 3 3}]"},
		{board + "unit: 9mm", []string{"width=50mm"}, board + "width: 50mm"},
		{board + "width: 50mm", []string{"unit=9mm"}, board + "unit: 9mm"},
		{"-- f.yaml --\nextends: base.yaml\n" + base, []string{"unit=null"}, board},
		{board + "theme: {unit: 7mm}", []string{"theme.edition=2"}, board + "theme: {unit: 7mm, edition: 2}"},
		{board + "theme: {unit: 7mm}", []string{"theme={edition: 2}"}, board + "theme: {edition: 2}"},
		{"-- f.yaml --\n" + board + "theme: press.yaml\n" + press, []string{"theme.edition=2"}, board + "theme: {unit: 7mm, edition: 2}"},
		{"-- f.yaml --\n" + board + press, []string{"theme=press.yaml"}, board + "theme: {unit: 7mm}"},
		{cakes + "1..3}\ncolumns: 3", []string{"each.points=2..5", "across=2"}, cakes + "2..5}\nacross: 2"},
		{board + "panels: [{view: step}, {}]", []string{"view=problem"}, board + "panels: [{view: step}, {view: problem}]"},
		{"kind: tiling\nboard: 2x2\npieces: domino", []string{"board=|\nooo\nooo"}, "kind: tiling\nboard: ooo ooo\npieces: domino"},
	}
	for _, c := range cases {
		got, err := drawWithSettings(t, c.spec, c.settings...)
		want, wantErr := drawWithSettings(t, c.edited)
		if err != nil || wantErr != nil {
			t.Errorf("%q: %v; the edited spec: %v", c.settings, err, wantErr)
			continue
		}
		if !reflect.DeepEqual(got.Drawing, want.Drawing) || !reflect.DeepEqual(got.Caption, want.Caption) {
			t.Errorf("%q draws another figure than\n%s", c.settings, c.edited)
		}
	}
}

func TestAFaultySettingIsBlamed(t *testing.T) {
	for setting, words := range map[string]string{
		"seed":           "expected KEY=VALUE",
		"=3":             "expected KEY=VALUE",
		"theme..unit=3":  "expected KEY=VALUE",
		"seed=":          "seed is given no value",
		"seed=x":         `found "x"`,
		"sede=3":         `did you mean "seed"`,
		"covered=[1, 2":  "[",
		"#seed=3":        "is not a key",
		"kind.x=1":       "kind holds no keys",
		"extends=a.yaml": "extends cannot be set",
		"size=8":         "every panel has its own size",
	} {
		_, err := drawWithSettings(t, "kind: triomino\neach: {size: [2, 4]}", setting)
		faults := figures.Errors(err)
		if len(faults) != 1 || !strings.HasSuffix(faults[0].File, "f.yaml (--set)") || !strings.Contains(faults[0].Report(), words) {
			t.Errorf("%s: got %v, want %q at the setting", setting, err, words)
		}
	}
}

func TestFactsThatAProblemStillQuotesAreNoted(t *testing.T) {
	const board = "kind: triomino\nsize: 4\n"
	problem := []string{"view=problem"}
	cases := []struct {
		keys     string
		settings []string
		hint     string
	}{
		{`caption: 'It takes \fact{pieces}.'`, problem, "--set caption=null"},
		{`alt: 'It takes \fact{pieces}.'`, problem, "--set alt=null"},
		{`panels: [{label: '\fact{pieces}'}]`, problem, "move it to a mark"},
		{`annotate: [{label: '\fact{pieces}', at: cell 2 2}]`, problem, "`view: solution`"},
		{`annotate: [{label: '\fact{pieces}', at: cell 2 2, view: solution}]`, problem, ""},
		{`caption: 'It takes \fact{pieces}.'`, []string{"view=solution"}, ""},
		{`caption: 'It takes \fact{pieces}.'`, []string{"view=problem", `caption='Side \fact{size}'`}, ""},
		{"view: problem\ncaption: 'Side \\fact{size}'", []string{"seed=1"}, ""},
	}
	for _, c := range cases {
		picture, err := drawWithSettings(t, board+c.keys, c.settings...)
		if err != nil {
			t.Fatalf("%s: %v", c.keys, err)
		}
		var hints string
		for _, note := range picture.Notes {
			hints += note.Hint
		}
		if !strings.Contains(hints, c.hint) || c.hint == "" && hints != "" {
			t.Errorf("%s with %v: got %q, want %q", c.keys, c.settings, hints, c.hint)
		}
	}
}

func TestASettingOfAThemesKeyIsShownItsPath(t *testing.T) {
	_, err := drawWithSettings(t, "kind: cake\npoints: 3", "language=de")
	if faults := figures.Errors(err); len(faults) != 1 || !strings.Contains(faults[0].Hint, "--set theme.language=") {
		t.Errorf("got %v", err)
	}
}
