package naming

import (
	"strings"
	"unicode/utf8"

	"bookfig/figures/internal/spec"
)

// maxWords is as many as the cells of the largest board.
const maxWords = 200 * 200

// SplitWords splits a scalar at separators outside maths. It stops just past maxWords.
func SplitWords(n *spec.Node, separators string) (words []*spec.Node) {
	// Finding a word's own place takes a pass over the source, so those of a long text share the first's.
	const mostPlaced = 1000
	start := 0
	inMaths := false
	for i, r := range n.Text + separators[:1] {
		if r == '$' && (i == 0 || n.Text[i-1] != '\\') {
			inMaths = !inMaths
		}
		if i < len(n.Text) && (inMaths && r != '\n' || !strings.ContainsRune(separators, r)) {
			continue
		}
		if word := n.Word(strings.TrimSpace(n.Text[start:i])); word.Text != "" {
			if len(n.Text) <= mostPlaced && n.Pos.Line <= mostPlaced && n.Pos.Column <= mostPlaced {
				word.Pos = n.Placed().At(start + strings.Index(n.Text[start:], word.Text))
			}
			words = append(words, word)
		}
		start = i + utf8.RuneLen(r)
		inMaths = false
		if len(words) > maxWords+1 {
			break
		}
	}
	return words
}

// SingleSpaced trims a text, and makes each run of spaces in it one.
func SingleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
