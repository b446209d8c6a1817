package kinds

import (
	"strings"

	"bookfig/figures/internal/spec"
)

// splitWords splits a scalar at separators outside maths. It stops just past the most that any board could use.
func splitWords(n *spec.Node, separators string) (words []*spec.Node) {
	// Finding a word's own place takes a pass over the source, so those of a long text share the first's.
	const mostPlaced = 1000
	start, inMaths := 0, false
	for i, r := range n.Text + separators[:1] {
		if r == '$' && (i == 0 || n.Text[i-1] != '\\') {
			inMaths = !inMaths
		}
		if i < len(n.Text) && (inMaths && r != '\n' || !strings.ContainsRune(separators, r)) {
			continue
		}
		if word := n.Word(strings.TrimSpace(n.Text[start:i])); word.Text != "" {
			if len(n.Text) <= mostPlaced && n.Pos.Line <= mostPlaced {
				word.Pos = n.Placed().At(start + strings.Index(n.Text[start:], word.Text))
			}
			words = append(words, word)
		}
		start = i + 1
		inMaths = false
		if len(words) > maxBoardCells+1 {
			break
		}
	}
	return words
}

// singleSpaced trims a text, and makes each run of spaces in it one.
func singleSpaced(text string) string { return strings.Join(strings.Fields(text), " ") }
