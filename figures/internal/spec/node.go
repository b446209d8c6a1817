// Package spec reads YAML into typed fields. It is the only user of yaml.v3.
package spec

import (
	"errors"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
)

// Form is what a node holds.
type Form uint8

// The forms.
const (
	Null Form = iota
	Scalar
	List
	Map
)

// Node is a YAML value with its aliases and merge keys resolved. Nodes are shared, and never changed.
type Node struct {
	Form Form
	Pos  diag.Pos
	// Text is a scalar's source, without its quotes. Its type is for the key to say.
	Text    string
	Items   []*Node
	Entries []Entry
	// Commented says that a # swallowed what may have been meant as all or part of this value.
	Commented bool

	// afterComma is the next item of the list, if the comma between them may be a decimal one.
	afterComma string
	// source is the file from a scalar's start, since YAML drops the line breaks and indentation that shape a picture.
	source     string
	startsLine bool
}

// Entry is a key of a map, with its value.
type Entry struct {
	// Name is as the author typed it.
	Name  string
	Pos   diag.Pos
	Value *Node
}

// Key returns the entry's name as a keyword.
func (e Entry) Key() string { return Keyword(e.Name) }

// Get returns the value of a keyword, or nil. The node may be nil.
func (n *Node) Get(key string) *Node {
	if n == nil {
		return nil
	}
	for _, e := range n.Entries {
		if e.Key() == key {
			return e.Value
		}
	}
	return nil
}

// AsList returns a list's items as written, or a lone value as a list of one.
func (n *Node) AsList() []*Node {
	if n.Form == List {
		return n.Items
	}
	return []*Node{n}
}

// Word returns a scalar with the given text, standing at n's place.
func (n *Node) Word(text string) *Node { return &Node{Form: Scalar, Pos: n.Pos, Text: text} }

// Placed returns a scalar's text with its place.
func (n *Node) Placed() diag.Text { return diag.Text{Value: n.Text, Pos: n.Pos} }

// Expected returns the error for a node that is not what its key needs.
func (n *Node) Expected(what string) *diag.Error {
	switch {
	case n.Commented && n.Form == Null:
		return n.Pos.Errorf("expected %s, but # starts a comment unless it is in quotes", what).
			Hintf("write a colour like '#0072b2', and a picture with o, x and .")
	case n.Commented:
		return n.Pos.Errorf("expected %s, but a comment cuts it short at %s", what, diag.Quote(n.Text)).
			Hintf("put text that holds # in single quotes, or a space after the # of a real comment")
	}
	found := [...]string{Null: "nothing", Scalar: diag.Quote(n.Text), List: "a list", Map: "keys with values"}[n.Form]
	err := n.Pos.Errorf("expected %s, found %s", what, found)
	err.Hint = strayHint(n.Text)
	if n.Form == Null {
		err.Hint = "give it a value, or remove the key"
	}
	return err
}

var hyphens = strings.NewReplacer("_", "-", "‐", "-", "‑", "-", "–", "-", "−", "-")

// spellings holds the stems that are respelt. They count only at the start of a word: a tetromino is no tromino.
var spellings = [...][2]string{
	{"color", "colour"}, {"gray", "grey"}, {"center", "centre"}, {"neighbor", "neighbour"},
	{"tromino", "triomino"}, {"trapezoid", "trapezium"}, {"disk", "disc"}, {"math", "maths"},
}

// endings may follow a stem.
var endings = []string{"", "s", "es", "ed", "ing", "ings"}

// Keyword returns a key or keyword in its one spelling: lower case, hyphens, British.
func Keyword(word string) string {
	word = strings.ToLower(strings.TrimSpace(word))
	// Every spelling has one of these, and many words have none.
	if !strings.ContainsFunc(word, func(r rune) bool { return r == '_' || r == 'r' || r == 'k' || r == 'm' || r > '~' }) {
		return word
	}
	word = hyphens.Replace(word)
	for _, pair := range spellings {
		if strings.Contains(word, pair[0]) {
			word = respell(word, pair[0], pair[1])
		}
	}
	return word
}

// respell replaces a stem in each word that is the stem, with or without an ending.
func respell(text, stem, british string) string {
	var b strings.Builder
	for text != "" {
		word := text[:max(len(leadingLetters(text)), 1)]
		text = text[len(word):]
		if ending, found := strings.CutPrefix(word, stem); found && word != british && slices.Contains(endings, ending) {
			word = british + ending
		}
		b.WriteString(word)
	}
	return b.String()
}

// Tidy replaces the signs and spaces that come with text pasted from a PDF by those of a keyboard.
func Tidy(text string) string {
	return strings.TrimSpace(strings.Map(func(r rune) rune {
		switch r {
		case '−', '–', '‐', '‑', '‒', '－':
			return '-'
		case '⁄', '∕':
			return '/'
		case '\u00a0', '\u2009', '\u202f':
			return ' '
		}
		return r
	}, text))
}

// Repeats returns an error for each key of a map that is an earlier one in another spelling.
func (n *Node) Repeats() error {
	var faults []error
	first := map[string]int{}
	for i, e := range n.Entries {
		key := e.Key()
		if earlier, found := first[key]; !found {
			first[key] = i
		} else if len(faults) < maxFaults {
			faults = append(faults, repeated(n.Entries[earlier], e))
		}
	}
	return errors.Join(faults...)
}

func repeated(earlier, e Entry) *diag.Error {
	err := e.Pos.Errorf("the key %s is given twice", diag.Quote(e.Name))
	if earlier.Name != e.Name {
		return err.Hintf("it is the same key as %s on line %d; keep one of them", diag.Quote(earlier.Name), earlier.Pos.Line)
	}
	return err.Hintf("it is already on line %d; keep one of them", earlier.Pos.Line)
}
