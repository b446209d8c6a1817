package spec

import (
	"strings"

	"gopkg.in/yaml.v3"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec/lexical"
)

// walker turns yaml.v3's nodes into ours, within the limits.
type walker struct {
	lexical.Cursor
	faults  []error
	stopped bool
	// nodes counts every alias in full, and deepest is the greatest depth within the current anchor.
	nodes, deepest int
	anchors        map[*yaml.Node]anchored
}

// anchored is what an alias brings.
type anchored struct {
	node          *Node
	nodes, height int
}

func (w *walker) fail(err error) {
	if err != nil && !w.stopped {
		w.faults = append(w.faults, err)
		w.stopped = len(w.faults) == maxFaults
	}
}

// admit counts nodes that reach some depth, and reports whether to go on.
func (w *walker) admit(at diag.Pos, nodes, depth int) bool {
	w.nodes += nodes
	w.deepest = max(w.deepest, depth)
	switch {
	case w.nodes > MaxValues:
		w.fail(tooManyNodes(at))
	case depth > MaxDepth:
		w.fail(tooDeep(at))
	default:
		return !w.stopped
	}
	w.stopped = true
	return false
}

func isEmpty(y *yaml.Node) bool { return y.Kind == yaml.ScalarNode && y.Value == "" && y.Style == 0 }

func (w *walker) placeOf(y *yaml.Node) diag.Pos {
	return diag.Pos{Source: w.Source(), Line: y.Line, Column: y.Column}
}

func (w *walker) node(y *yaml.Node, depth int, inFlow bool) *Node {
	n := &Node{Pos: w.placeOf(y)}
	if y.Kind == yaml.AliasNode {
		a, complete := w.anchors[y.Alias]
		if !complete {
			w.fail(n.Pos.Errorf("the alias *%s is inside the value that it names, which makes a cycle", y.Value))
			return n
		}
		w.admit(n.Pos, a.nodes, depth+a.height)
		return a.node
	}
	nodes, deepest := w.nodes, w.deepest
	w.deepest = 0
	if !w.admit(n.Pos, 1, depth) {
		return n
	}
	start := w.Seek(n.Pos)
	w.checkTag(y, n, w.Text[start:])
	inFlow = inFlow || y.Style&yaml.FlowStyle != 0
	if inFlow {
		joinPairs(y)
	}
	switch y.Kind {
	case yaml.SequenceNode:
		w.list(y, n, depth, inFlow)
	case yaml.MappingNode:
		w.mapping(y, n, depth, inFlow)
	default:
		w.scalar(y, n, start, inFlow)
	}
	if y.Anchor != "" {
		if w.anchors == nil {
			w.anchors = map[*yaml.Node]anchored{}
		}
		w.anchors[y] = anchored{n, w.nodes - nodes, w.deepest - depth}
	}
	w.deepest = max(w.deepest, deepest)
	return n
}

func (w *walker) scalar(y *yaml.Node, n *Node, start int, inFlow bool) {
	if isEmpty(y) {
		n.Commented = swallowed(w.Text[start:])
		return
	}
	n.Form, n.Text = Scalar, y.Value
	start = lexical.AfterProperties(w.Text, start)
	n.source = w.Text[start:]
	n.startsLine = startsLine(w.Text, start)
	switch rest := w.Text[start:]; {
	case y.Style&yaml.DoubleQuotedStyle != 0:
		w.checkEscapes(start, rest[:max(lexical.QuotedLength(rest), 0)])
		n.Text = lexical.Normalise(n.Text)
	case y.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0:
		if y.Value == "" {
			w.fail(n.Pos.Errorf("| and > start a block of indented lines, but none follows").Hintf(quoteHint))
		}
	case y.Style&yaml.SingleQuotedStyle == 0:
		w.checkPlain(n, start, inFlow)
	}
}

func (w *walker) list(y *yaml.Node, n *Node, depth int, inFlow bool) {
	n.Form = List
	n.Items = make([]*Node, 0, len(y.Content))
	for _, item := range y.Content {
		if w.stopped {
			return
		}
		n.Items = append(n.Items, w.node(item, depth+1, inFlow))
	}
	if inFlow {
		markDecimalCommas(n.Items)
	}
}

func (w *walker) mapping(y *yaml.Node, n *Node, depth int, inFlow bool) {
	n.Form = Map
	n.Entries = make([]Entry, 0, len(y.Content)/2)
	var merged []*Node
	faults := len(w.faults)
	for i := 0; i+1 < len(y.Content) && !w.stopped; i += 2 {
		k, v := y.Content[i], y.Content[i+1]
		// One slip splits a value into many keys; say so once.
		if inFlow && isEmpty(v) && k.Style == 0 && k.Kind == yaml.ScalarNode && w.lacksColon(k) {
			if len(w.faults) == faults {
				w.fail(bareKey(w.placeOf(k), k.Value, n.Entries))
			}
			continue
		}
		key := w.node(k, depth+1, inFlow)
		value := w.node(v, depth+1, inFlow)
		switch {
		case key.Form != Scalar:
			w.fail(w.placeOf(k).Errorf("a key must be a name").Hintf(quoteHint))
		case k.Value == "<<" && k.Style == 0:
			merged = append(merged, value.AsList()...)
		default:
			n.Entries = append(n.Entries, Entry{key.Text, w.placeOf(k), value})
		}
	}
	w.checkRepeats(n)
	w.merge(n, merged)
}

func (w *walker) lacksColon(key *yaml.Node) bool {
	rest, found := strings.CutPrefix(w.Text[w.Seek(w.placeOf(key)):], key.Value)
	return found && !strings.HasPrefix(strings.TrimLeft(rest, " \t"), ":")
}

// checkRepeats refuses keys that are the same as typed. Other spellings may be
// different names of the author's, so they are for Keys to refuse.
func (w *walker) checkRepeats(n *Node) {
	first := map[string]int{}
	for i, e := range n.Entries {
		if earlier, found := first[e.Name]; found {
			w.fail(repeated(n.Entries[earlier], e))
		} else {
			first[e.Name] = i
		}
	}
}

// merge adds the keys that a map lacks from others, of which the first wins.
func (w *walker) merge(n *Node, others []*Node) {
	if len(others) == 0 || w.stopped {
		return
	}
	has := map[string]bool{}
	for _, e := range n.Entries {
		has[e.Name] = true
	}
	for _, other := range others {
		if other.Form != Map {
			w.fail(other.Expected("keys with values to merge with <<"))
		}
		for _, e := range other.Entries {
			if !has[e.Name] {
				has[e.Name] = true
				n.Entries = append(n.Entries, e)
			}
		}
	}
}
