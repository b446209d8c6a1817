package edgelist

// This file reads the labels of an automaton's moves, which are lists.

import (
	"strings"
	"unicode/utf8"
)

// labelling says what may follow an edge's colon without quotes.
type labelling uint8

const (
	oneLabel  labelling = iota // a-b:3
	labelList                  // p->q:a,b,0-9
)

// labels reads a colon and the list after it, which ends at a space with no comma before it, or at the next edge.
func (s *Scanner) labels() (Word, error) {
	const stops = `:“”<>→←↔`
	start := *s
	s.at++
	s.skipSpace()
	list, err := s.Word(stops)
	for err == nil && !list.quoted() && strings.HasPrefix(s.rest(), ",") {
		next := *s
		next.at++
		next.skipSpace()
		if next.startsMove() {
			break
		}
		item, itemErr := next.Word(stops)
		if itemErr != nil || item.Text == "" || item.quoted() {
			break
		}
		list.Text += "," + item.Text
		*s = next
	}
	if after, _ := utf8.DecodeRuneInString(s.rest()); err == nil && (list.Text == "" || s.rest() != "" && !separator(after)) {
		return list, start.Errorf("expected symbols after the colon").
			Hintf(`write p->q:a,b and then a space, and symbols that hold signs like p->q:"<,>"`)
	}
	return list, err
}

// startsMove reports whether an arrow, or any edge with a label, comes next. 0-9 is neither.
func (s *Scanner) startsMove() bool {
	ahead := *s
	edges, _ := ahead.chain(nil, oneLabel)
	return len(edges) > 0 && edges[0].form == signed && (edges[0].Heads != 0 || edges[0].Label.Text != "")
}
