package edgelist

import (
	"errors"
	"strings"

	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

// readNames reads up to most names. A string is split at its spaces; the items of a longer list are taken whole.
func readNames(n *spec.Node, most int) ([]Word, error) {
	var names []Word
	add := func(w Word) error {
		items, err := spec.Items(&spec.Node{Form: spec.Scalar, Text: w.Text}, most-len(names))
		switch {
		case err != nil && !isTooLong(w.Text, len(names) == most):
			return w.Pos().Place(err)
		case err != nil:
			return TooManyVertices(w.Pos())
		}
		for _, item := range items {
			w.Text = item.Text
			names = append(names, w)
		}
		return nil
	}
	items := n.AsList()
	for _, item := range items {
		if item.Form != spec.Scalar || strings.TrimSpace(item.Text) == "" {
			return nil, item.Expected("names of vertices").
				Hintf("write them like a b c, in single quotes if they hold braces")
		}
		if len(items) > 1 {
			if err := add(Whole(TidyName(item.Text), item.Pos)); err != nil {
				return nil, err
			}
			continue
		}
		for s := NewScanner(item.Text, item.Pos); s.More(); {
			w, err := s.listedName()
			if err == nil {
				err = add(w)
			}
			if err != nil {
				return nil, err
			}
		}
	}
	return names, nil
}

// isTooLong tells a range that passes the limit from one that is malformed.
func isTooLong(text string, full bool) bool {
	_, rises := naming.Range(text)
	return rises || full
}

// TidyName returns a name that was typed alone as the edge scanner would have read it.
func TidyName(text string) string { return naming.SingleSpaced(spec.Tidy(text)) }

// NamesType is the type of a list of vertices.
func NamesType() spec.Type[[]Word] {
	return spec.Type[[]Word]{
		Doc:    "names such as a b c, a..e or 1..6, in one string or a list",
		Schema: spec.Schema{Type: []string{"string", "number", "array"}},
		Parse:  func(n *spec.Node) ([]Word, error) { return readNames(n, MaxVertices) },
	}
}

// LinesType is the type of rows or columns of vertices.
func LinesType() spec.Type[[][]Word] {
	const doc = "a list such as [a b c, x y]"
	schema := spec.Schema{Type: []string{"array", "string"}}
	return spec.Type[[][]Word]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([][]Word, error) {
		items := n.Items
		for line := range strings.Lines(n.Text) {
			if strings.TrimSpace(line) != "" && len(items) <= MaxVertices {
				items = append(items, n.Word(line))
			}
		}
		if len(items) == 0 {
			return nil, n.Expected(doc).Hintf("list the vertices of each line, with commas between the lines")
		}
		lines := make([][]Word, 0, min(len(items), MaxVertices))
		room := MaxVertices
		for _, item := range items {
			line, err := readNames(item, room)
			if err != nil {
				return nil, err
			}
			if len(line) == 0 {
				return nil, item.Expected("names of vertices").Hintf("write a full stop for an empty line")
			}
			lines = append(lines, line)
			room -= len(line)
		}
		return lines, nil
	}}
}

// Entry is something said of one vertex.
type Entry[T any] struct {
	Name  Word
	Value T
}

// MapType is the type of a value for each of some vertices.
func MapType[T any](t spec.Type[T], example string) spec.Type[[]Entry[T]] {
	doc := "vertices with values, such as " + example
	schema := spec.Schema{Type: []string{"object"}, Others: &t.Schema}
	return spec.Type[[]Entry[T]]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([]Entry[T], error) {
		if n.Form != spec.Map {
			return nil, n.Expected(doc).Hintf("put a colon and a space after each name")
		}
		if len(n.Entries) > MaxVertices {
			return nil, TooManyVertices(n.Pos)
		}
		entries := make([]Entry[T], len(n.Entries))
		faults := make([]error, len(n.Entries))
		for i, e := range n.Entries {
			value, err := t.Parse(e.Value)
			entries[i] = Entry[T]{Whole(TidyName(e.Name), e.Pos), value}
			faults[i] = e.Value.Pos.Place(err)
		}
		return entries, errors.Join(faults...)
	}}
}

// NamesIn lists the vertices that some entries speak of.
func NamesIn[T any](entries []Entry[T]) []string {
	names := make([]string, len(entries))
	for i, e := range entries {
		names[i] = e.Name.Text
	}
	return names
}
