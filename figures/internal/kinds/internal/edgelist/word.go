package edgelist

import (
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
)

// GapMark stands in place of a name to leave room.
const GapMark = "."

// Word is a name or label. Its place is worked out only for an error, since that is slow.
type Word struct {
	Text   string
	source *diag.Text
	offset int
}

// Whole returns a word that is all of the text at a place.
func Whole(text string, at diag.Pos) Word {
	return Word{Text: text, source: &diag.Text{Pos: at}}
}

func (w Word) followsComma() bool {
	return strings.HasSuffix(strings.TrimRight(w.source.Value[:w.offset], " "), ",")
}

// Pos returns where a word was written.
func (w Word) Pos() diag.Pos {
	if w.source.Value == "" {
		return w.source.Pos
	}
	return w.source.At(w.offset)
}

// quoted reports whether a word was scanned from between double quotes.
func (w Word) quoted() bool { return strings.HasPrefix(w.source.Value[w.offset:], `"`) }

// after returns what follows a word in the string that it was scanned from.
func (w Word) after() string {
	return w.source.Value[min(w.offset+len(w.Text), len(w.source.Value)):]
}

// Shown returns a word as it is set. Finding a word's own place is slow, so in a long string it gets the string's.
func (w Word) Shown() diag.Text {
	const longString = 2000
	switch {
	case w.Text == "":
		return diag.Text{}
	case len(w.source.Value) > longString || w.source.Pos.Line > longString:
		return diag.Text{Value: naming.Typeset(w.Text), Pos: w.source.Pos}
	}
	return diag.Text{Value: naming.Typeset(w.Text), Pos: w.Pos()}
}

// FollowsTwoDashes reports whether a word was written after --, where the second dash could be its sign.
func (w Word) FollowsTwoDashes() bool { return strings.HasSuffix(w.source.Value[:w.offset], "--") }
