package edgelist

import (
	"errors"
	"regexp"
	"strings"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
)

// Edge is an edge as it was written.
type Edge struct {
	From, To, Label Word
	Heads           scene.Heads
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
func (s *Scanner) chain(edges []Edge) ([]Edge, error) {
	from, err := s.Name()
	if err != nil {
		return edges, err
	}
	first := len(edges)
	for {
		heads, found, err := s.connector()
		if err != nil {
			return edges, err
		}
		if !found {
			break
		}
		if len(edges) == MaxEdges {
			return edges, s.Errorf("too many edges: the limit is %d", MaxEdges).Hintf("draw a part of the graph")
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
	switch {
	case len(edges) == first && first > 0 && edges[first-1].Label.Text != "" && strings.Trim(from.Text, "0123456789") == "":
		return edges, from.Pos().Errorf("%s is not an edge", diag.Quote(from.Text)).
			Hintf(`write a decimal with a point, like a-b:1.5, and a label with a comma like a-b:"0,1"`)
	case len(edges) == first && first > 0 && edges[first-1].Label.Text != "":
		return edges, from.Pos().Errorf("%s is not an edge", diag.Quote(from.Text)).
			Hintf(`write a unit like a-b:3km or a-b:"3 km", a label with spaces in double quotes, and a lone vertex under vertices`)
	case len(edges) == first:
		return edges, from.Pos().Errorf("%s is not an edge", diag.Quote(from.Text)).
			Hintf(`write an edge like a-b, a name with spaces like "New York", and a lone vertex under vertices`)
	case !strings.HasPrefix(s.rest(), ":"):
		return edges, nil
	case len(edges) > first+1:
		return edges, s.Errorf("a chain of edges cannot have a weight").Hintf("write each edge with its own: a-b:3 b-c:3")
	}
	edges[first].Label, err = s.label()
	return edges, err
}

// twoPrices is what a-b:$3 b-c:$4 and a-b:3$ b-c:4$ give as the first label.
var twoPrices = regexp.MustCompile(`^(?:\$[\d.]+[ ,;].*:\$[\d.]+|[\d.]+\$[ ,;].*:[\d.]+\$)$`)

// label reads a colon and the weight or label after it.
func (s *Scanner) label() (Word, error) {
	colon := *s
	s.at++
	s.skipSpace()
	label, err := s.Word(joiningSigns + `:“”`)
	next, _ := utf8.DecodeRuneInString(s.rest())
	if err == nil && !label.quoted() && strings.Contains(label.Text, "$") && twoPrices.MatchString(label.Text) {
		return label, label.Pos().Errorf("a $ starts maths, which here runs on into the next edge").
			Hintf(`write a price like a-b:\$3`)
	}
	if err == nil && (label.Text == "" || s.rest() != "" && !separator(next)) {
		return label, colon.Errorf("expected one weight or label after the colon").
			Hintf(`write a-b:3 and then a space, and a label that holds signs like a-b:"n-1" or a-b:$n-1$`)
	}
	return label, err
}

// readEdges adds the edges in a string, a list, or what YAML makes of "a-b: 3".
func readEdges(n *spec.Node, edges []Edge) ([]Edge, error) {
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
	for s := NewScanner(n.Text, n.Pos); goOn() && s.More(); {
		before := len(faults)
		note(s.chain(edges))
		if len(faults) > before {
			break
		}
	}
	for _, item := range n.Items {
		if goOn() {
			note(readEdges(item, edges))
		}
	}
	for _, pair := range n.Entries {
		if !goOn() {
			break
		}
		before := len(edges)
		more, err := readEdges(&spec.Node{Form: spec.Scalar, Text: pair.Name, Pos: pair.Pos}, edges)
		if err == nil && (len(more) != before+1 || pair.Value.Form != spec.Scalar || more[before].Label.Text != "") {
			err = pair.Pos.Errorf("expected one edge and its weight").Hintf("write a-b:3, with no space after the colon")
		} else if err == nil {
			more[before].Label = Whole(spec.Tidy(pair.Value.Text), pair.Value.Pos)
		}
		note(more, err)
	}
	return edges, errors.Join(faults...)
}

// EdgesType is the type of the key edges.
func EdgesType() spec.Type[[]Edge] {
	return spec.Type[[]Edge]{
		Doc:    "edges such as a-b b->c:3, in one string or a list",
		Schema: spec.Schema{Type: []string{"string", "array", "object"}},
		Parse: func(n *spec.Node) ([]Edge, error) {
			if err := checkNotFile(n); err != nil {
				return nil, err
			}
			return readEdges(n, nil)
		},
	}
}
