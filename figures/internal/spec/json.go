package spec

import (
	"encoding/json"
	"errors"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec/lexical"
)

// jsonReader reads valid JSON, some of which yaml.v3 refuses.
type jsonReader struct {
	walker
	next int
}

func readJSON(source *diag.Source) (*Node, error) {
	r := jsonReader{walker: walker{Cursor: lexical.NewCursor(source, source.Text)}}
	root := r.value(0)
	return root, errors.Join(r.faults...)
}

// peek passes spaces and separators, and returns the byte that follows them.
func (r *jsonReader) peek() byte {
	r.next = len(r.Text) - len(strings.TrimLeft(r.Text[r.next:], " \t\n,:"))
	return r.Text[r.next]
}

func (r *jsonReader) value(depth int) *Node {
	first := r.peek()
	n := &Node{Form: Scalar, Pos: r.Place(r.next)}
	if !r.admit(n.Pos, 1, depth) {
		return n
	}
	switch rest := r.Text[r.next:]; first {
	case '[':
		n.Form = List
		for r.next++; !r.stopped && r.peek() != ']'; {
			n.Items = append(n.Items, r.value(depth+1))
		}
		r.next++
	case '{':
		n.Form = Map
		for r.next++; !r.stopped && r.peek() != '}'; {
			key := r.value(depth + 1)
			if !r.stopped {
				n.Entries = append(n.Entries, Entry{key.Text, key.Pos, r.value(depth + 1)})
			}
		}
		r.next++
		r.checkRepeats(n)
	case '"':
		length := lexical.QuotedLength(rest)
		r.checkEscapes(r.next, rest[:length])
		r.fail(n.Pos.Place(json.Unmarshal([]byte(rest[:length]), &n.Text)))
		n.Text = lexical.Normalise(n.Text)
		r.next += length
	default:
		n.Text = rest[:strings.IndexAny(rest, " \t\n,]}")]
		r.next += len(n.Text)
		if n.Text == "null" {
			n.Form, n.Text = Null, ""
		}
	}
	return n
}
