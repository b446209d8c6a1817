package graph

import (
	"errors"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// readNames reads up to most names. A string is split at its spaces; the items of a longer list are taken whole.
func readNames(n *spec.Node, most int) ([]word, error) {
	var names []word
	add := func(w word) error {
		items, err := spec.Items(&spec.Node{Form: spec.Scalar, Text: w.text}, most-len(names))
		switch {
		case err != nil && !isTooLong(w.text, len(names) == most):
			return w.pos().Place(err)
		case err != nil:
			return tooManyVertices(w.pos())
		}
		for _, item := range items {
			w.text = item.Text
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
			if err := add(whole(tidyName(item.Text), item.Pos)); err != nil {
				return nil, err
			}
			continue
		}
		for s := newScanner(item.Text, item.Pos); s.more(); {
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

// tidyName returns a name that was typed alone as the edge scanner would have read it.
func tidyName(text string) string { return naming.SingleSpaced(spec.Tidy(text)) }

func namesType() spec.Type[[]word] {
	return spec.Type[[]word]{
		Doc:    "names such as a b c, a..e or 1..6, in one string or a list",
		Schema: spec.Schema{Type: []string{"string", "number", "array"}},
		Parse:  func(n *spec.Node) ([]word, error) { return readNames(n, maxVertices) },
	}
}

func linesType() spec.Type[[][]word] {
	const doc = "a list such as [a b c, x y]"
	schema := spec.Schema{Type: []string{"array", "string"}}
	return spec.Type[[][]word]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([][]word, error) {
		items := n.Items
		for line := range strings.Lines(n.Text) {
			if strings.TrimSpace(line) != "" && len(items) <= maxVertices {
				items = append(items, n.Word(line))
			}
		}
		if len(items) == 0 {
			return nil, n.Expected(doc).Hintf("list the vertices of each line, with commas between the lines")
		}
		lines := make([][]word, 0, min(len(items), maxVertices))
		room := maxVertices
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

// entry is something said of one vertex.
type entry[T any] struct {
	name  word
	value T
}

func mapType[T any](t spec.Type[T], example string) spec.Type[[]entry[T]] {
	doc := "vertices with values, such as " + example
	schema := spec.Schema{Type: []string{"object"}, Others: &t.Schema}
	return spec.Type[[]entry[T]]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) ([]entry[T], error) {
		if n.Form != spec.Map {
			return nil, n.Expected(doc).Hintf("put a colon and a space after each name")
		}
		if len(n.Entries) > maxVertices {
			return nil, tooManyVertices(n.Pos)
		}
		entries := make([]entry[T], len(n.Entries))
		faults := make([]error, len(n.Entries))
		for i, e := range n.Entries {
			value, err := t.Parse(e.Value)
			entries[i] = entry[T]{whole(tidyName(e.Name), e.Pos), value}
			faults[i] = e.Value.Pos.Place(err)
		}
		return entries, errors.Join(faults...)
	}}
}

func positionType() spec.Type[geometry.Vec] {
	const doc, farthest = "[x, y] or polar RADIUS DEGREES", 1e12
	coordinate := spec.Float(-farthest, farthest)
	schema := spec.Schema{Type: []string{"array", "string"}}
	return spec.Type[geometry.Vec]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (geometry.Vec, error) {
		if words := strings.Fields(n.Text); spec.IsPolar(words) {
			return spec.Polar(n, words, coordinate)
		}
		xy, err := spec.Pair(coordinate, doc).Parse(n)
		return geometry.Vec{X: xy[0], Y: xy[1]}, err
	}}
}

func layoutType() spec.Type[string] {
	t := spec.OneOf("layout", "circle", "tree", "tree right", "tree up", "tree left", "planar", "spring")
	oneOf := t.Parse
	t.Parse = func(n *spec.Node) (string, error) {
		switch layout := naming.SingleSpaced(strings.ReplaceAll(spec.Keyword(n.Text), "-", " ")); {
		case layout == "tree down":
			return "tree", nil
		case layout == "rows" || layout == "columns":
			return "", n.Pos.Errorf("%s is a key of its own", layout).
				Hintf("in place of the layout, write %s: [a b c, x y]", layout)
		case slices.Contains(t.Schema.Enum, layout):
			return layout, nil
		}
		return oneOf(n)
	}
	return t
}

// sets says whether columns are drawn as sets.
type sets struct {
	drawn  bool
	titles []diag.Text
}

func setsType() spec.Type[sets] {
	const doc = "true, false or a list of titles"
	schema := spec.Schema{Type: []string{"boolean", "array"}}
	return spec.Type[sets]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (sets, error) {
		if n.Form == spec.List {
			titles, err := spec.ListOf(spec.Text(), maxVertices).Parse(n)
			return sets{true, spec.Values(titles)}, err
		}
		drawn, err := spec.Bool().Parse(n)
		if err != nil {
			return sets{}, n.Expected(doc).Hintf("write titles like [A, B]")
		}
		return sets{drawn: drawn}, nil
	}}
}

// The questions that solve may ask.
const (
	colouring    = "colouring"
	euler        = "euler"
	hamilton     = "hamilton"
	matching     = "matching"
	spanningTree = "spanning-tree"
	shortestPath = "shortest-path"
)

var questions = []string{colouring, euler, hamilton, matching, spanningTree, shortestPath}

// question is what to solve. Only a shortest path has ends.
type question struct {
	name string
	ends []word
}

func questionType() spec.Type[question] {
	const doc = "colouring, euler, hamilton, matching, spanning-tree or shortest-path FROM TO"
	examples := []string{colouring, euler, hamilton, matching, spanningTree, "shortest-path a b"}
	schema := spec.Schema{Type: []string{"string"}, Examples: examples}
	return spec.Type[question]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (question, error) {
		s := newScanner(n.Text, n.Pos)
		if !s.more() {
			return question{}, n.Expected(doc).Hintf("name one thing to solve")
		}
		first, err := s.word("")
		q := question{name: spec.Keyword(first.text)}
		if (q.name == "spanning" || q.name == "shortest") && s.more() {
			second, _ := s.word("")
			q.name += "-" + spec.Keyword(second.text)
		}
		if !slices.Contains(questions, q.name) {
			return q, n.Pos.Unknown("problem to solve", first.text, questions)
		}
		if q.name != shortestPath && s.more() {
			return q, s.errorf("nothing may follow %s", q.name).Hintf("write solve: %s", q.name)
		}
		for err == nil && len(q.ends) < 3 && s.more() {
			first, err = s.name()
			q.ends = append(q.ends, first)
		}
		if q.name == shortestPath && (err != nil || len(q.ends) != 2) {
			return q, n.Pos.Errorf("a shortest path needs the names of its two ends").Hintf("write solve: shortest-path a f")
		}
		return q, err
	}}
}
