package figures_test

import (
	"strings"
	"testing"
)

func TestWhatCannotBeSeenIsWarnedOf(t *testing.T) {
	const (
		onBlack = "kind: drawing, annotate: [{box: [[0, 0], [4, 2]], style: black}, {label: a, at: [1, 1], style: "
		white   = "kind: drawing, annotate: [{dot: [2, 2]}, {label: a, at: [0, 0], style: {text-colour: white}}]"
		line    = "kind: drawing, annotate: [{line: [[0, 0], [3, 0]]}, "
	)
	for source, want := range map[string]string{
		"kind: board, size: 3, annotate: [{edit: board, style: hidden}]":                 "the picture is empty",
		"kind: cake, points: 4, annotate: [{edit: figure, style: hidden}]":               "the picture is empty",
		"kind: board, size: 3, items: {a1: x}, annotate: [{edit: board, style: hidden}]": "",
		"kind: drawing":                       "",
		onBlack + "{text-colour: black}}]":    "cannot be seen",
		onBlack + "{text-colour: white}}]":    "",
		onBlack + "bold}]":                    "",
		white:                                 "",
		white + ", edition: 2":                "cannot be seen",
		line + "{arrow: [[3, 0], [3.3, 0]]}]": "",
		line + "{arrow: [[3, 0], [3, 0.3]]}]": "shows no shaft",
		line + "{arrow: [[4, 0], [4.3, 0]]}]": "shows no shaft",
	} {
		picture, err := pictureOf(t, "{"+source+"}")
		if err != nil {
			t.Fatalf("%s: %v", source, err)
		}
		got := ""
		for _, w := range picture.Warnings {
			got += w.Message
		}
		if !strings.Contains(got, want) || want == "" && got != "" {
			t.Errorf("%s: got %q, want %q", source, got, want)
		}
	}
}
