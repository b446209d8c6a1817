package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/testing/testtool"
)

const deck = `\documentclass%s
\usepackage{graphicx}
\begin{document}
%s
\end{document}
`

// slidesOf typesets a document, and returns the frames' labels and the marker words on each page, with their places.
func slidesOf(t *testing.T, class, body string) (pages []string, places map[string][]string) {
	t.Helper()
	testtool.Write(t, "deck.tex", fmt.Appendf(nil, deck, class, body))
	log := testtool.Run(t, ".", "pdflatex", "-interaction=nonstopmode", "-halt-on-error", "deck.tex")
	if strings.Contains(string(log), "Overfull") {
		t.Errorf("something does not fit:\n%s", log)
	}
	places = map[string][]string{}
	word := regexp.MustCompile(`<word (xMin="[0-9.]+" yMin="[0-9.]+")[^>]*>(F\d|Before|After)<`)
	for _, page := range strings.Split(string(testtool.Run(t, ".", "pdftotext", "-bbox", "deck.pdf", "-")), "<page ")[1:] {
		var words []string
		for _, found := range word.FindAllStringSubmatch(page, -1) {
			words = append(words, found[2])
			places[found[2]] = append(places[found[2]], found[1])
		}
		slices.Sort(words)
		pages = append(pages, strings.Join(words, " "))
	}
	return pages, places
}

func TestOverlays(t *testing.T) {
	testtool.Need(t, "pdflatex", "pdftotext")
	testtool.InFolder(t, map[string]string{
		"a.yaml":    "{kind: hanoi, discs: 2, steps: 0..2, label: 'F\\fact{step}', caption: A tower.}",
		"tall.yaml": "{kind: cake, each: {points: [3, 4]}, label: 'F\\fact{points}', width: 110mm, caption: A cake.}",
		"wide.yaml": "{kind: hanoi, discs: 2, steps: 0, label: F0, width: 120mm}",
	})
	testtool.Run(t, ".", "bookfig", "build", ".", "--frames", "-f", "tex", "-o", "slides")
	const figure = `\input{slides/a.tex}`
	slide := func(text string) string { return `\begin{frame}{Title}` + text + `\end{frame}` }
	paused := slide(`Before\pause` + figure + `\pause After`)
	for _, c := range []struct{ name, class, body, want string }{
		{"alone", "{beamer}", slide("Before" + figure + "After"), "After Before F0|After Before F1|After Before F2"},
		{"between pauses", "{beamer}", paused, "Before|Before F0|Before F1|Before F2|After Before F2"},
		{"handout", "[handout]{beamer}", paused, "After Before F2"},
		{"too large", "{beamer}", slide(`\input{slides/tall.tex}`) + slide(`\input{slides/wide.tex}`), "F3|F4|F0"},
		{"picture alone", "{beamer}" + figure, slide(`\bookfigpicture[width=3cm]{a}`), "F0|F1|F2"},
		{"article", "{article}", figure, "F2"},
	} {
		pages, places := slidesOf(t, c.class, c.body)
		if got := strings.Join(pages, "|"); got != c.want {
			t.Errorf("%s: the pages show %s, not %s", c.name, got, c.want)
		}
		for word, at := range places {
			if len(slices.Compact(at)) > 1 {
				t.Errorf("%s: %s moves between slides: %v", c.name, word, at)
			}
		}
	}
}
