package theme

import (
	"testing"

	"bookfig/figures/internal/edition"
	"bookfig/output"
)

func TestColoursOfText(t *testing.T) {
	for _, c := range []struct {
		name  string
		space output.Space
		want  string
	}{
		{"blue", output.RGB, "RGB:0,114,178"},
		{"blue", output.CMYK, "cmyk:1,0.5,0,0"},
		{"blue", output.Grey, "ink"},
		{"black", output.RGB, "ink"},
		{"gray", output.Grey, "gray:0.5"},
		{"black!30", output.CMYK, "gray:0.7"},
		{"cyan!50!magenta", output.CMYK, "cmyk:0.5,0.5,0,0"},
		{"rgb:1,0,0.2", output.RGB, "RGB:255,0,51"},
		{"HTML:0A0B0C", output.RGB, "RGB:10,11,12"},
		{"none", output.RGB, ""},
		{"red!x", output.RGB, ""},
		{"rgb:2,0,0", output.RGB, ""},
		{"", output.RGB, ""},
	} {
		book := defaults(edition.First)
		book.Space = c.space
		if got, err := book.CaptionColour(c.name, output.Light); got != c.want || (err != nil) != (c.want == "") {
			t.Errorf("%q gives %q (%v), not %q", c.name, got, err, c.want)
		}
	}
}

func TestColouredTextShowsInTheDark(t *testing.T) {
	book := defaults(edition.First)
	book.Space = output.RGB
	for _, name := range []string{"black", "darkgray", "violet", "blue", "#000080", "red!20!black"} {
		paint, err := book.TextColour(name)
		if err != nil || Lightness(paint.Dark) > darkPaper/2 {
			t.Errorf("%s is %v in the dark (%v)", name, paint.Dark, err)
		}
	}
}
