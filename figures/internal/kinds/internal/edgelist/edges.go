package edgelist

import (
	"errors"
	"strings"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

// Edge is an edge as it was written.
type Edge struct {
	From, To, Label Word
	Heads           scene.Heads
	form            form
}

const (
	dashes       = "-−–—‐‑"
	joiningSigns = dashes + "<>→←↔"
)

// mapsTo returns the arrow of a function that a text starts with, or "".
func mapsTo(text string) string {
	for _, sign := range [...]string{"|->", "↦", "⟶", "⟼"} {
		if strings.HasPrefix(text, sign) {
			return sign
		}
	}
	return ""
}

// connector reads what joins two names, if that comes next.
func (s *Scanner) connector() (heads scene.Heads, found bool, err error) {
	start := s.at
	s.skipSpace()
	if s.at > start && s.minus() > 0 {
		return 0, false, nil
	}
	if sign := mapsTo(s.rest()); sign != "" {
		s.at += len(sign)
		s.skipSpace()
		return scene.HeadAtEnd, true, nil
	}
	signs := s.rest()[:len(s.rest())-len(strings.TrimLeft(s.rest(), joiningSigns))]
	// In a->-1 the last dash is a minus sign.
	_, size := utf8.DecodeLastRuneInString(signs)
	lastSign := Scanner{source: s.source, at: s.at + len(signs) - size}
	if strings.ContainsAny(signs, ">→←↔") && lastSign.minus() > 0 {
		signs = signs[:len(signs)-size]
	}
	switch spec.Tidy(strings.ReplaceAll(signs, "—", "-")) {
	case "":
		return 0, false, nil
	case "-", "--":
	case "->", "-->", "→":
		heads = scene.HeadAtEnd
	case "<-", "<--", "←":
		heads = scene.HeadAtStart
	case "<->", "<-->", "↔":
		heads = scene.HeadAtStart | scene.HeadAtEnd
	default:
		return 0, false, s.Errorf("%s does not join two vertices", diag.Quote(signs)).Hintf("write a-b, a->b or a<->b")
	}
	s.at += len(signs)
	s.skipSpace()
	return heads, true, nil
}

// chain reads one edge, or several such as a-b-c, and adds them to edges.
func (s *Scanner) chain(edges []Edge, l labelling) ([]Edge, error) {
	from, err := s.Name()
	if err != nil {
		return edges, err
	}
	first, end := len(edges), s.at
	for {
		heads, found, err := s.connector()
		if err != nil {
			return edges, err
		}
		if !found {
			break
		}
		if len(edges) == MaxEdges {
			return edges, TooManyEdges(s.pos())
		}
		to, err := s.Name()
		if err != nil {
			return edges, err
		}
		edge := Edge{From: from, To: to, Heads: heads}
		if heads == scene.HeadAtStart {
			edge = Edge{From: to, To: from, Heads: scene.HeadAtEnd}
		}
		edges = append(edges, edge)
		from = to
	}
	if len(edges) == first {
		s.at = end
		pair, ok := s.bracketedPair(from.offset)
		switch {
		case !ok:
			return edges, l.notAnEdge(from, edges)
		case first == MaxEdges:
			return edges, TooManyEdges(from.Pos())
		}
		edges = append(edges, pair)
	}
	switch {
	case !strings.HasPrefix(s.rest(), ":") || edges[first].Label.Text != "":
		return edges, nil
	case len(edges) > first+1:
		return edges, s.Errorf("a chain of edges cannot have a weight").Hintf("write each edge with its own: a-b:3 b-c:3")
	}
	read := s.label
	if l == labelList {
		read = s.labels
	}
	edges[first].Label, err = read()
	return edges, err
}

// notAnEdge is the error for a name that stands alone after some edges.
func (l labelling) notAnEdge(name Word, before []Edge) error {
	err := name.Pos().Errorf("%s is not an edge", diag.Quote(name.Text))
	afterLabel := len(before) > 0 && before[len(before)-1].Label.Text != ""
	switch {
	case l == labelList:
		return err.Hintf(`write a move like p->q:a,b; in a list in brackets, put it in single quotes`)
	case afterLabel && strings.Trim(name.Text, "0123456789") == "":
		return err.Hintf(`write a decimal with a point, like a-b:1.5, and a label with a comma like a-b:"0,1"`)
	case afterLabel && name.followsComma():
		return err.Hintf(`write a label with a comma in double quotes, like a->b:"x,y", and a lone vertex under vertices`)
	case afterLabel:
		return err.Hintf(`write a unit like a-b:3km or a-b:"3 km", a label with spaces in double quotes, and a lone vertex under vertices`)
	}
	return err.Hintf(`write an edge like a-b, a name with spaces like "New York", and a lone vertex under vertices`)
}

// twoPrices is what a-b:$3 b-c:$4 and a-b:3$ b-c:4$ give as the first label.
var twoPrices = lazy.Regexp(`^(?:\$[\d.]+[ ,;].*:\$[\d.]+|[\d.]+\$[ ,;].*:[\d.]+\$)$`)

// label reads a colon and the weight or label after it.
func (s *Scanner) label() (Word, error) {
	colon := *s
	s.at++
	s.skipSpace()
	label, err := s.Word(joiningSigns + `:“”`)
	next, _ := utf8.DecodeRuneInString(s.rest())
	if err == nil && !label.quoted() && strings.Contains(label.Text, "$") && twoPrices().MatchString(label.Text) {
		return label, label.Pos().Errorf("a $ starts maths, which here runs on into the next edge").
			Hintf(`write a price like a-b:\$3`)
	}
	if err == nil && (label.Text == "" || s.rest() != "" && !separator(next)) {
		return label, colon.Errorf("expected one weight or label after the colon").
			Hintf(`write a-b:3 and then a space, and a label that holds signs like a-b:"n-1" or a-b:$n-1$`)
	}
	return label, err
}

// readEdges adds the edges in a string, a list or a map.
func (l labelling) readEdges(n *spec.Node, edges []Edge) ([]Edge, error) {
	var faults []error
	note := func(more []Edge, err error) {
		edges = more
		if err != nil {
			faults = append(faults, err)
		}
	}
	goOn := func() bool { return len(faults) == 0 || len(faults) < MaxFaults && len(edges) < MaxEdges }
	if n.Form == spec.Null {
		return edges, n.Expected("edges").Hintf("write them like a-b b-c")
	}
	for s := scanEdges(n); len(faults) == 0 && s.More(); {
		note(s.chain(edges, l))
	}
	for _, item := range n.Items {
		if !goOn() {
			break
		}
		if pair, ok := listedPair(item); ok {
			note(addPair(edges, pair))
		} else {
			note(l.readEdges(item, edges))
		}
	}
	for _, entry := range n.Entries {
		if goOn() {
			note(l.readEntry(entry, edges))
		}
	}
	return edges, errors.Join(faults...)
}

func addPair(edges []Edge, pair Edge) ([]Edge, error) {
	if len(edges) == MaxEdges {
		return edges, TooManyEdges(pair.From.Pos())
	}
	return append(edges, pair), nil
}

// readEntry adds a vertex's neighbours, or what YAML makes of "a-b: 3".
func (l labelling) readEntry(entry spec.Entry, edges []Edge) ([]Edge, error) {
	if listsNeighbours(entry) {
		return readAdjacent(entry, edges)
	}
	before := len(edges)
	edges, err := l.readEdges(&spec.Node{Form: spec.Scalar, Text: entry.Name, Pos: entry.Pos}, edges)
	if err != nil || isBarePair(entry) {
		return edges, err
	}
	if len(edges) != before+1 || entry.Value.Form != spec.Scalar || edges[before].Label.Text != "" {
		return edges, entry.Pos.Errorf("expected one edge and its weight").Hintf("write a-b:3, with no space after the colon")
	}
	edges[before].Label = Whole(spec.Tidy(entry.Value.Text), entry.Value.Pos)
	return edges, nil
}

// EdgesType is the type of the key edges. Pass its value through Direct, and mind IsLone.
func EdgesType() spec.Type[[]Edge] {
	return oneLabel.edgesType("edges such as a-b b->c:3, in one string or a list; pairs; or each vertex's neighbours")
}

// MovesType is as EdgesType, but a label may be a list, with commas and dashes.
func MovesType() spec.Type[[]Edge] {
	return labelList.edgesType("arrows such as p->q:0 q->p:0,1, in one string or a list")
}

func (l labelling) edgesType(doc string) spec.Type[[]Edge] {
	return spec.Type[[]Edge]{
		Doc:    doc,
		Schema: spec.Schema{Type: []string{"string", "array", "object"}},
		Parse: func(n *spec.Node) ([]Edge, error) {
			if err := checkNotFile(n); err != nil {
				return nil, err
			}
			edges, err := l.readEdges(n, nil)
			if err != nil {
				return nil, err
			}
			return edges, checkBrackets(edges)
		},
	}
}
