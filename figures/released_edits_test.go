package figures_test

import (
	"fmt"
	"reflect"
	"testing"
	"testing/fstest"

	"bookfig/figures"
	"bookfig/output"
)

// editedInEditionOne draws a figure with one edit, which must get no warning.
func editedInEditionOne(t *testing.T, keys, anchor, style string) *output.Drawing {
	t.Helper()
	source := fmt.Appendf(nil, "{%s, alt: x, theme: {colour: rgb}, annotate: [{edit: %s, style: %s}]}", keys, anchor, style)
	figure, _, err := figures.Load(t.Context(), "f.yaml", figures.Options{FS: fstest.MapFS{"f.yaml": {Data: source}}})
	if err != nil {
		t.Fatal(err)
	}
	picture, err := figure.Draw(figures.DrawOptions{})
	if err != nil {
		t.Fatal(err)
	}
	if len(picture.Warnings) > 0 {
		t.Errorf("%s: %v", source, picture.Warnings)
	}
	return picture.Drawing
}

// The release drew each pair alike, since only a part of the first style reached the anchor.
func TestEditionOneAddsNothingToAnEditThatShowed(t *testing.T) {
	const numberLine = "kind: drawing, unit: 8mm, axes: {x: 0..4, y: 0}"
	for _, c := range []struct{ keys, anchor, style, showed string }{
		{numberLine, "tick x 2", "[red, thick]", "red"},
		{numberLine, "tick x 2", "[bold, shade]", "bold"},
		{"kind: powersum, power: 2", "formula", "[{text-colour: red}, thick]", "{text-colour: red}"},
		{"kind: powersum, power: 2", "formula", "thick", "{bold: false}"},
		{"kind: coins, coins: 3", "key", "[bold, dashed]", "bold"},
		{"kind: pascal, rows: 4", "entry 2 1", "[bold, dashed]", "bold"},
		{"kind: cake, points: 4, number: true", "rim", "[bold, dashed]", "dashed"},
		{"kind: lear", "cordelia", "{fill: 20%, text-colour: blue}", "{fill: 20%}"},
	} {
		got := editedInEditionOne(t, c.keys, c.anchor, c.style)
		if !reflect.DeepEqual(got, editedInEditionOne(t, c.keys, c.anchor, c.showed)) {
			t.Errorf("%s: %s in the style %s is not drawn as in %s", c.keys, c.anchor, c.style, c.showed)
		}
	}
}

func TestEditionOneDoesNotOutlineARowForItsHeadingsType(t *testing.T) {
	const triangle = "kind: pascal, rows: 4, shade: odd, headings: true"
	const noChange = "{bold: false}"
	if !reflect.DeepEqual(editedInEditionOne(t, triangle, "row 2", noChange), editedInEditionOne(t, triangle, "entry 2 1", noChange)) {
		t.Error("a style for type drew something on row 2")
	}
}
