package edgelist

// This file reads the forms of edges that have no sign between their ends: pairs, and adjacency maps.

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

// form is how an edge was written.
type form uint8

const (
	signed    form = iota // a-b
	paired                // [a, b], or a row of a table
	bracketed             // {a,b} or (a,b)
	adjacent              // a: [b]
)

// A pair has two ends, and perhaps a weight.
const ends, endsAndWeight = 2, 3

// Pair returns an edge that is an arrow only if Direct makes it one.
func Pair(from, to, label Word) Edge { return Edge{From: from, To: to, Label: label, form: paired} }

// IsLone reports whether an entry has only From: it is no edge, but a vertex that may have none.
func (e Edge) IsLone() bool { return e.To.Text == "" }

func pairOf(words []Word) Edge {
	if len(words) == endsAndWeight {
		return Pair(words[0], words[1], words[2])
	}
	return Pair(words[0], words[1], Word{})
}

// inside returns a scanner of what stands in the brackets that end where s is, and start at an offset.
func (s *Scanner) inside(start int) (*Scanner, bool) {
	text := s.source.Value[start:s.at]
	if len(text) < len("()") || !slices.Contains([]string{"()", "{}"}, text[:1]+text[len(text)-1:]) {
		return nil, false
	}
	return &Scanner{source: &diag.Text{Value: s.source.Value[:s.at-1], Pos: s.source.Pos}, at: start + 1}, true
}

var singleQuoted = lazy.Regexp(`^'([^']+)'$`)

// bracketedPair reads {a,b}, (a,b) or (a,b,3), if that is what has just been scanned from an offset.
func (s *Scanner) bracketedPair(start int) (Edge, bool) {
	inner, ok := s.inside(start)
	if !ok {
		return Edge{}, false
	}
	var words []Word
	for len(words) <= endsAndWeight && inner.More() {
		w, err := inner.Name()
		if err != nil || strings.Count(w.Text, "'") == 1 && w.Text[0] == '\'' {
			return Edge{}, false
		}
		if quoted := singleQuoted().FindStringSubmatch(w.Text); quoted != nil {
			w.Text = quoted[1]
		}
		words = append(words, w)
	}
	// A set of three is no edge, unless the third is plainly a weight.
	isWeighted := len(words) == endsAndWeight &&
		(s.source.Value[start] == '(' || spec.IsNumber(words[2].Text) && !spec.IsNumber(words[0].Text))
	if len(words) != ends && !isWeighted || !strings.Contains(inner.source.Value[start:], ",") {
		return Edge{}, false
	}
	edge := pairOf(words)
	edge.form = bracketed
	return edge, true
}

// setOfPairs is the start of {(1,2), (2,3)} or E = {{a,b}, {b,c}}.
var setOfPairs = lazy.Regexp(`^\s*(?:\pL\w*\s*=\s*)?\{\s*[({]`)

// listOfPairs is [(0, 1), (1, 2)], as a program prints it.
var listOfPairs = lazy.Regexp(`^\s*\[\s*(?:\([^()]*\)[,\s]*)+\]\s*$`)

// scanEdges starts on the edges in a string, within the brackets that may be round them all.
func scanEdges(n *spec.Node) *Scanner {
	s := NewScanner(n.Text, n.Pos)
	if listOfPairs().MatchString(n.Text) {
		return &Scanner{source: &diag.Text{Value: n.Text[:strings.LastIndex(n.Text, "]")], Pos: n.Pos}, at: strings.Index(n.Text, "(")}
	}
	if !setOfPairs().MatchString(n.Text) {
		return s
	}
	start := strings.Index(n.Text, "{")
	set := &Scanner{source: s.source, at: start}
	if _, err := set.Word(joiningSigns); err != nil {
		return s
	}
	if inner, ok := set.inside(start); ok && !set.More() {
		return inner
	}
	return s
}

// checkBrackets refuses a pair among edges whose ends are such pairs themselves, where it is likelier a lone vertex.
func checkBrackets(edges []Edge) error {
	hasBrackets := func(w Word) bool { return strings.IndexAny(w.Text, "({") == 0 }
	pair := slices.IndexFunc(edges, func(e Edge) bool { return e.form == bracketed && !hasBrackets(e.From) })
	joinsPairs := func(e Edge) bool { return e.form == signed && (hasBrackets(e.From) || hasBrackets(e.To)) }
	if pair < 0 || !slices.ContainsFunc(edges, joinsPairs) {
		return nil
	}
	e := edges[pair]
	return e.From.Pos().Errorf("this pair could be an edge, or a vertex like the others in brackets").
		Hintf("write an edge like %s-%s, and a lone vertex under vertices", e.From.Text, e.To.Text)
}

// spellsEdges reports whether a text is edges with signs, such as a-b, or nothing at all.
func spellsEdges(text string) bool {
	s := NewScanner(text, diag.Pos{})
	if !s.More() {
		return true
	}
	if _, err := s.Name(); err != nil {
		return false
	}
	_, found, _ := s.connector()
	return found
}

func isName(n *spec.Node) bool { return n.Form == spec.Scalar && strings.TrimSpace(n.Text) != "" }

func wholeName(n *spec.Node) Word { return Whole(TidyName(n.Text), n.Pos) }

// listedPair reads [a, b] or [a, b, 3]. A list of edges, such as [a-b, b-c], is no pair.
func listedPair(n *spec.Node) (Edge, bool) {
	if len(n.Items) != ends && len(n.Items) != endsAndWeight {
		return Edge{}, false
	}
	var words []Word
	for _, item := range n.Items {
		if !isName(item) {
			return Edge{}, false
		}
		words = append(words, wholeName(item))
	}
	first, second := words[0].Text, words[1].Text
	isEdges := spellsEdges(first) && (spellsEdges(second) || spec.IsNumber(second)) || strings.ContainsAny(first+second, "<>→←↔")
	return pairOf(words), !isEdges
}

// listsNeighbours tells a: [b, c] from an edge with its weight, a-b: 3 or (a,b): 3.
func listsNeighbours(e spec.Entry) bool {
	if e.Value.Form == spec.List || e.Value.Form == spec.Map {
		return strings.TrimSpace(e.Name) != "" && !strings.ContainsAny(e.Name, "<>→←↔")
	}
	isPair := strings.IndexAny(e.Name, "({") == 0 && strings.Contains(e.Name, ",") && (spec.IsNumber(e.Value.Text) || isBarePair(e))
	return !isPair && !spellsEdges(e.Name)
}

// isBarePair reports whether an entry is what YAML makes of a pair in {(1,2), (2,3)}.
func isBarePair(e spec.Entry) bool {
	return e.Value.Form == spec.Null && strings.HasPrefix(e.Name, "(")
}

// readAdjacent adds the edges of one entry of an adjacency map.
func readAdjacent(entry spec.Entry, edges []Edge) ([]Edge, error) {
	from := Whole(TidyName(entry.Name), entry.Pos)
	found, err := readNeighbours(entry.Value, true)
	if err != nil {
		return edges, err
	}
	if len(found) == 0 {
		found = []Edge{{}}
	}
	if len(edges)+len(found) > MaxEdges {
		return edges, TooManyEdges(entry.Pos)
	}
	for _, e := range found {
		edges = append(edges, Edge{From: from, To: e.To, Label: e.Label, form: adjacent})
	}
	return edges, nil
}

// readNeighbours reads b c:3, [b, c:3], [[b, 2], [c, 3]] or {b: 2, c: 3}, as edges without From.
func readNeighbours(n *spec.Node, outermost bool) ([]Edge, error) {
	switch {
	case n.Form == spec.Scalar && (outermost || strings.Contains(n.Text, ":")):
		return scanNeighbours(NewScanner(n.Text, n.Pos))
	case isName(n):
		return []Edge{{To: wholeName(n)}}, nil
	case n.Form == spec.Map:
		return weightedNeighbours(n)
	case outermost:
		var found []Edge
		for _, item := range n.Items {
			more, err := readNeighbours(item, false)
			if err != nil {
				return nil, err
			}
			found = append(found, more...)
			if len(found) > MaxEdges {
				return nil, TooManyEdges(item.Pos)
			}
		}
		return found, nil
	case len(n.Items) == ends && isName(n.Items[0]) && isName(n.Items[1]):
		return []Edge{{To: wholeName(n.Items[0]), Label: wholeName(n.Items[1])}}, nil
	}
	return nil, notNeighbour(n)
}

func notNeighbour(n *spec.Node) error {
	return n.Expected("a neighbour, or its weight").Hintf("write a: [b, c], or with weights a: {b: 3, c: 4}")
}

func weightedNeighbours(n *spec.Node) ([]Edge, error) {
	var found []Edge
	for _, e := range n.Entries {
		if e.Value.Form == spec.List || e.Value.Form == spec.Map || TidyName(e.Name) == "" {
			return nil, notNeighbour(e.Value)
		}
		found = append(found, Edge{To: Whole(TidyName(e.Name), e.Pos), Label: wholeName(e.Value)})
	}
	return found, nil
}

func scanNeighbours(s *Scanner) ([]Edge, error) {
	var found []Edge
	for len(found) <= MaxEdges && s.More() {
		to, label, err := s.Labelled()
		if err != nil {
			return nil, err
		}
		found = append(found, Edge{To: to, Label: label})
	}
	return found, nil
}

// Labelled reads a name, and the label that may follow it after a colon.
func (s *Scanner) Labelled() (name, label Word, err error) {
	name, err = s.Name()
	if err == nil && strings.HasPrefix(s.rest(), ":") {
		label, err = s.label()
	}
	return name, label, err
}

// Direct settles which way pairs, rows and neighbours lead. If they are directed they become arrows, and so does
// a-b where no edge has an arrow of its own. Otherwise an edge that a map names from both its ends becomes one.
func Direct(edges []Edge, directed bool) ([]Edge, error) {
	if !directed {
		return mergeMutual(edges)
	}
	mixed := slices.ContainsFunc(edges, func(e Edge) bool { return e.Heads != 0 })
	edges = slices.Clone(edges)
	for i, e := range edges {
		if !mixed || e.form != signed {
			edges[i].Heads = scene.HeadAtEnd
		}
	}
	return edges, nil
}

func mergeMutual(edges []Edge) ([]Edge, error) {
	merged := make([]Edge, 0, len(edges))
	// unanswered lists the edges between two names that have been named from the first alone.
	unanswered := map[[2]string][]int{}
	for _, e := range edges {
		there, back := [2]string{e.From.Text, e.To.Text}, [2]string{e.To.Text, e.From.Text}
		waiting := unanswered[back]
		if e.form != adjacent || len(waiting) == 0 {
			if e.form == adjacent && there != back {
				unanswered[there] = append(unanswered[there], len(merged))
			}
			merged = append(merged, e)
			continue
		}
		twin := max(0, slices.IndexFunc(waiting, func(i int) bool { return merged[i].Label.Text == e.Label.Text }))
		first := &merged[waiting[twin]]
		switch {
		case first.Label.Text == "":
			first.Label = e.Label
		case e.Label.Text != "" && e.Label.Text != first.Label.Text:
			return nil, e.Label.Pos().Errorf("the edge between %s and %s has %s here, but %s from its other end",
				e.From.Text, e.To.Text, diag.Quote(e.Label.Text), diag.Quote(first.Label.Text)).
				Hintf("make the two agree, or add directed: true if they are two arrows")
		}
		waiting[twin] = waiting[0]
		unanswered[back] = waiting[1:]
	}
	return merged, nil
}
