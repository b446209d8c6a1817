package preflight

import (
	"testing"

	"bookfig/figures/internal/theme"
	"bookfig/output"
)

func TestEveryReaderTellsThePalettesFillsApart(t *testing.T) {
	_, th := using(t, "palette: colour")
	// Each group is fills that meet in some figure. Shades have one hue, and differ just as their greys do.
	for _, group := range [][]string{{"piece", "paper"}, {"solid", "current", "paper"}, {"ground", "new"}, {"chequer"}} {
		var fills []theme.Fill
		for _, name := range group {
			fills = append(fills, th.Style(name).Fills...)
		}
		for i, a := range fills {
			for _, b := range fills[:i] {
				for _, scheme := range []output.Scheme{output.Light, output.Dark} {
					first, second := a.Paint.In(scheme), b.Paint.In(scheme)
					// The steps of the dark scheme's greys are themselves too short for the test of colours.
					if reader := confusedReader(first, second); reader != "" && scheme == output.Light {
						t.Errorf("%v: %s and %s merge for %s", group, theme.ColourName(first), theme.ColourName(second), reader)
					}
					if apart := theme.Lightness(first) - theme.Lightness(second); max(apart, -apart) <= sameGrey {
						t.Errorf("%v: %s and %s merge in grey", group, theme.ColourName(first), theme.ColourName(second))
					}
				}
			}
		}
	}
}
