package drawing_test

import (
	"strings"
	"testing"

	"bookfig/internal/testing/figuretest"
)

func TestNumbersFitTheirAxis(t *testing.T) {
	for keys, want := range map[string]string{
		"axes: {x: 0..12, y: 0}, unit: 1.5mm":             "0 4 8 12",
		"axes: {x: -4..0, y: 0}, unit: 2.5mm":             "−4 −3 −2 −1 0",
		"axes: {x: -4..0, y: 0}, unit: 2.5mm, edition: 2": "−4 −2 0",
		"axes: {x: 0..1, y: 0}, unit: 50mm":               "0 1",
		"axes: {x: 0..1, y: 0}, width: 60mm, edition: 2":  "0 0.2 0.4 0.6 0.8 1",
	} {
		var texts []string
		for _, item := range figuretest.Draw(t, "{kind: drawing, "+keys+"}").Drawing.Items {
			text := ""
			for _, glyph := range item.Glyphs {
				text += glyph.Outline.Text
			}
			if strings.ContainsAny(text, "0123456789") {
				texts = append(texts, text)
			}
		}
		if got := strings.Join(texts, " "); got != want {
			t.Errorf("%s is numbered %s, not %s", keys, got, want)
		}
	}
}

func TestATickWithoutItsNumberIsStillAnAnchor(t *testing.T) {
	figuretest.CheckAnchors(t, "{kind: drawing, axes: {x: 0..12, y: 0}, unit: 1.5mm}", "tick x 3, tick x 11")
}
