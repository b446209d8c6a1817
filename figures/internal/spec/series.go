package spec

// This file reads several values that are typed as one: 1 2 3, or (6, 3).

import (
	"slices"
	"strings"
	"unicode"

	"gopkg.in/yaml.v3"
)

// Series returns the values of a scalar such as `1 2 3`, `a1, b2` or `(0, 0) (1, 2)`. Commas part them if there are any,
// and otherwise spaces do; brackets round them all are dropped. It returns nil unless there are from two to MaxValues.
func (n *Node) Series() []*Node {
	text := WithoutDollars(strings.TrimSpace(n.Text))
	words := splitOutsideBrackets(text, unicode.IsSpace)
	parted := splitOutsideBrackets(text, func(r rune) bool { return r == ',' })
	if len(parted) == 1 && len(words) == 1 && isBracketed(text) {
		text = text[1 : len(text)-1]
		words = splitOutsideBrackets(text, unicode.IsSpace)
		parted = splitOutsideBrackets(text, func(r rune) bool { return r == ',' })
	}
	if len(parted) > 1 {
		words = parted
	} else {
		words = slices.DeleteFunc(words, func(word string) bool { return word == "" })
	}
	if len(words) < 2 || len(words) > MaxValues || slices.Contains(words, "") {
		return nil
	}
	values := make([]*Node, len(words))
	for i, word := range words {
		values[i] = n.Word(word)
	}
	return values
}

// isBracketed reports whether the bracket that opens a text closes at its end.
func isBracketed(text string) bool {
	for _, pair := range [...]string{"()", "[]", "{}"} {
		if len(text) > 1 && text[0] == pair[0] && strings.IndexByte(text, pair[1]) == len(text)-1 {
			return true
		}
	}
	return false
}

// splitOutsideBrackets stops just past MaxValues.
func splitOutsideBrackets(text string, separates func(rune) bool) (parts []string) {
	start, depth := 0, 0
	for i, r := range text {
		switch {
		case strings.ContainsRune("([{", r):
			depth++
		case strings.ContainsRune(")]}", r):
			depth--
		case depth == 0 && separates(r) && len(parts) < MaxValues:
			parts = append(parts, strings.TrimSpace(text[start:i]))
			start = i + len(string(r))
		}
	}
	return append(parts, strings.TrimSpace(text[start:]))
}

func startsAsNumber(text string) bool {
	return strings.IndexAny(strings.TrimPrefix(unsigned(Tidy(text)), "."), digits) == 0
}

// Numerals returns the values of `1 2 3`, `1, 2, 3` or `[1 2 3]` as a list.
// It returns nil for anything else, and for what may be one number: 1,5 or 1 000 or 1 1/2.
func (n *Node) Numerals() *Node {
	if len(n.Items) == 1 {
		n = n.Items[0]
	}
	values := n.Series()
	isOther := func(value *Node) bool { return !startsAsNumber(value.Text) }
	if values == nil || slices.ContainsFunc(values, isOther) || couldBeOneValue(n.Text, values) {
		return nil
	}
	return &Node{Form: List, Pos: n.Pos, Items: values}
}

func couldBeOneValue(text string, values []*Node) bool {
	first, second := values[0].Text, values[1].Text
	if _, grouped := ungrouped(Tidy(text)); grouped {
		// Plain spaces part 30 150 270, but nobody lists 000.
		isPadded := func(value *Node) bool { return value.Text[0] == '0' }
		return !strings.Contains(text, " ") || slices.ContainsFunc(values, isPadded)
	}
	isDecimal := text == first+","+second && couldBeOneNumber(first, second)
	isMixedNumber := text == first+" "+second && isDigits(unsigned(first)) && strings.Contains(second, "/")
	hasSignBetween := !strings.Contains(text, ",") && strings.HasPrefix(second, "+")
	return isDecimal || isMixedNumber || hasSignBetween
}

// AsPair returns `(6, 3)` or `6 3` as a list, and any other node as it is.
func (n *Node) AsPair() *Node {
	lone := n
	if len(n.Items) == 1 {
		lone = n.Items[0]
	}
	values := lone.Series()
	if len(values) != 2 {
		return n
	}
	// A space alone may be within a name, or between a length and its unit.
	if !strings.Contains(lone.Text, ",") && lone.Numerals() == nil {
		return n
	}
	return &Node{Form: List, Pos: n.Pos, Items: values}
}

// joinPairs mends a list or map between brackets, in which YAML takes the comma of (6, 3) for its own.
func joinPairs(y *yaml.Node) {
	isMap := y.Kind == yaml.MappingNode
	joined := y.Content[:0]
	for i := 0; i < len(y.Content); i++ {
		first := y.Content[i]
		joined = append(joined, first)
		// In a map, the half that is not followed by a colon has become a key with no value.
		isKey := isMap && i%2 == 0
		second, last := i+1, i+1
		switch {
		case isKey:
			second, last = i+2, i+2
		case isMap:
			last = i + 2
		}
		if last >= len(y.Content) || !areHalvesOfPair(first, y.Content[second]) {
			continue
		}
		if isKey && !isEmpty(y.Content[i+1]) || isMap && !isKey && !isEmpty(y.Content[last]) {
			continue
		}
		first.Value += ", " + y.Content[second].Value
		i = last
	}
	y.Content = joined
}

func areHalvesOfPair(first, second *yaml.Node) bool {
	if first.Kind != yaml.ScalarNode || second.Kind != yaml.ScalarNode || first.Style != 0 || second.Style != 0 {
		return false
	}
	open := strings.LastIndexByte(first.Value, '(')
	inside := first.Value[open+1:]
	isOpen := open >= 0 && startsAsNumber(inside) && !strings.Contains(inside, ")")
	closes := startsAsNumber(second.Value) && strings.HasSuffix(second.Value, ")") && !strings.Contains(second.Value, "(")
	return isOpen && closes && !strings.Contains(first.Value, "$")
}
