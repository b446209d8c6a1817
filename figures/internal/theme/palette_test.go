package theme

import (
	"strings"
	"testing"

	"bookfig/output"
)

func TestWhichBooksAreColoured(t *testing.T) {
	for source, want := range map[string]bool{
		"{edition: 2, colour: rgb}":                true,
		"{edition: 2, colour: cmyk}":               true,
		"{colour: rgb, palette: Color}":            true,
		"{palette: colour}":                        true,
		"{palette: green}":                         true,
		"{edition: 2}":                             false,
		"{colour: rgb}":                            false,
		"{edition: 2, colour: rgb, palette: gray}": false,
		"[{palette: [red, blue]}, {colour: grey}]": false,
	} {
		theme := mustParse(t, source)
		for _, role := range []string{"piece", "shade", "solid", "new", "current"} {
			if got := !theme.Style(role).Fills[0].Paint.Light.IsGrey(); got != want {
				t.Errorf("%s: the fill of %s is coloured: %v", source, role, got)
			}
		}
		for _, role := range []string{"chosen", "new-line", "new-cut", "trail", "curve", "curve-2", "ring-5"} {
			if got := !theme.Style(role).Stroke.Light.IsGrey(); got != want {
				t.Errorf("%s: the line of %s is coloured: %v", source, role, got)
			}
		}
	}
}

func TestAColouredFillIsAsDarkAsItsGrey(t *testing.T) {
	const tolerance = 1
	for _, profile := range ProfileNames() {
		plain := mustParse(t, "profile: "+profile)
		coloured := mustParse(t, "palette: colour\nprofile: "+profile)
		for _, role := range []string{"piece", "shade", "solid", "new", "current", "chequer"} {
			for i, fill := range plain.Style(role).Fills {
				for _, scheme := range []output.Scheme{output.Light, output.Dark} {
					want := Lightness(fill.Paint.In(scheme))
					if got := Lightness(coloured.Style(role).Fills[i].Paint.In(scheme)); got > want || got < want-tolerance {
						t.Errorf("%s: fill %d of %s in scheme %d is %d%% dark, want %d%%", profile, i, role, scheme, got, want)
					}
				}
			}
		}
	}
}

func TestAnAuthorsPalette(t *testing.T) {
	theme := mustParse(t, "palette: ['#8c1d40', '#ffff80']\nstyles: {solid: {fill: 15%}}")
	pieces := theme.Style("piece").Fills
	if len(pieces) != len(pieceTints) || ColourName(pieces[0].Paint.Light) != "#ffff80" || ColourName(pieces[1].Paint.Light) != "#8c1d40" {
		t.Errorf("the %d fills of pieces do not start with the author's", len(pieces))
	}
	answer := theme.Style("chosen").Stroke
	if ColourName(answer.Light) != "#8c1d40" || Lightness(answer.Dark) > Lightness(output.Tint(50)) {
		t.Errorf("an answer is %s, and %s in the dark", ColourName(answer.Light), ColourName(answer.Dark))
	}
	if got := Lightness(theme.Style("curve-2").Stroke.Light); got < palestLine-1 {
		t.Errorf("a pale curve is only %d%% dark", got)
	}
	if got := theme.Style("solid").Fills[0].Paint.Light; got != output.Tint(15) {
		t.Errorf("the palette overrules a style: %v", got)
	}
}

func TestLinesShowOnPiecesInAnAuthorsColours(t *testing.T) {
	for _, colours := range []string{"['#002147', '#a79d96']", "['#002147']", "[black, yellow]", "['#8c1d40', '#ffc627']"} {
		fills := mustParse(t, "palette: "+colours).Style("piece").Fills
		if len(fills) < 4 {
			t.Errorf("%s gives pieces only %d fills", colours, len(fills))
		}
		if commonest := fills[0].Paint.Dark; Lightness(commonest) < palestLine-1 {
			t.Errorf("%s gives most pieces %s in the dark", colours, ColourName(commonest))
		}
		for _, fill := range fills {
			if Lightness(fill.Paint.Light) > darkestPiece {
				t.Errorf("%s gives pieces %s", colours, ColourName(fill.Paint.Light))
			}
		}
	}
}

func TestFaultsOfAPalette(t *testing.T) {
	for source, words := range map[string]string{
		"palette: rainbow":      "grey, colour, or a list of colours",
		"palette: []":           "this list is empty",
		"palette: [red, none]":  "1:16: none is not a colour",
		"palette: [red, bleu]":  `did you mean "blue"`,
		"palette: {piece: red}": "expected a colour",
	} {
		if _, err := parse(source); !strings.Contains(report(err), words) {
			t.Errorf("%s: got %q, want %q", source, report(err), words)
		}
	}
}
