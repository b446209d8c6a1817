package automaton

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

// This file reads the words that an automaton is given.

// spell returns the symbols of a word. What stands between spaces is one symbol, or else a symbol for each character.
func (s alphabet) spell(text diag.Text) ([]int, error) {
	word := []int{}
	parts := func(r rune) bool { return unicode.IsSpace(r) || r == ',' && !slices.Contains(s, ",") }
	offset := 0
	for field := range strings.FieldsSeq(text.Value) {
		pieces := []string{field}
		if !slices.Contains(s, bare(field)) {
			pieces = strings.FieldsFunc(field, parts)
		}
		for _, piece := range pieces {
			offset += strings.Index(text.Value[offset:], piece)
			symbols, fault := s.spellPiece(piece)
			if fault >= 0 {
				return nil, s.foreign(s.unknownIn(piece[fault:]), text.At(offset+fault))
			}
			word = append(word, symbols...)
			offset += len(piece)
		}
	}
	if len(word) > maxWord {
		return nil, tooLong(text.Pos)
	}
	return word, nil
}

func tooLong(at diag.Pos) *diag.Error {
	return at.Errorf("this word is too long: the limit is %d symbols", maxWord).Hintf("shorten it")
}

// spellPiece also returns the offset of the first character that is no symbol, or -1.
func (s alphabet) spellPiece(piece string) (symbols []int, fault int) {
	if symbol := slices.Index(s, bare(piece)); symbol >= 0 {
		return []int{symbol}, -1
	}
	if isEmptyWord(piece) {
		return nil, -1
	}
	for offset, r := range piece {
		symbol := slices.Index(s, string(r))
		if symbol < 0 {
			return nil, offset
		}
		symbols = append(symbols, symbol)
	}
	return symbols, -1
}

// unknownIn returns as much of a text as was meant for one symbol.
func (s alphabet) unknownIn(text string) string {
	if s.areLetters() {
		_, size := utf8.DecodeRuneInString(text)
		return text[:size]
	}
	return text
}

// wordType is a word as it was typed, so that 010 keeps its noughts. A list is its symbols.
func wordType() spec.Type[diag.Text] {
	schema := spec.Schema{Type: []string{"string", "number", "array"}}
	return spec.Type[diag.Text]{Doc: "a word, such as '0110'", Schema: schema, Parse: parseWord}
}

func parseWord(n *spec.Node) (diag.Text, error) {
	if n.Form != spec.List {
		return spec.Text().Parse(n)
	}
	if len(n.Items) > maxWord {
		return diag.Text{}, tooLong(n.Pos)
	}
	symbols := make([]string, len(n.Items))
	for i, item := range n.Items {
		symbol, err := spec.Text().Parse(item)
		if err != nil {
			return symbol, err
		}
		symbols[i] = symbol.Value
	}
	return diag.Text{Value: strings.Join(symbols, " "), Pos: n.Pos}, nil
}

// textsType is a list of words, or one string of them with spaces or commas between.
func textsType(doc string, most int) spec.Type[[]diag.Text] {
	schema := spec.Schema{Type: []string{"string", "number", "array"}}
	return spec.Type[[]diag.Text]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([]diag.Text, error) {
		items := n.Items
		if n.Form != spec.List {
			items = []*spec.Node{n}
		}
		if n.Form == spec.Scalar && n.Text != "" {
			items = naming.SplitWords(n, ", \t\n")
		}
		if len(items) > most {
			return nil, n.Pos.Errorf("this list is too long: the limit is %d", most).Hintf("shorten it")
		}
		texts := make([]diag.Text, len(items))
		for i, item := range items {
			var err error
			texts[i], err = parseWord(item)
			if err != nil {
				return nil, err
			}
		}
		return texts, nil
	}}
}
