package spec

import (
	"encoding/json"
	"errors"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bookfig/figures/internal/diag"
)

// jsonReader reads valid JSON, some of which yaml.v3 refuses.
type jsonReader struct {
	walker
	next int
}

func readJSON(source *diag.Source) (*Node, error) {
	r := jsonReader{walker: walker{cursor: newCursor(source, source.Text)}}
	root := r.value(0)
	return root, errors.Join(r.faults...)
}

// peek passes spaces and separators, and returns the byte that follows them.
func (r *jsonReader) peek() byte {
	r.next = len(r.text) - len(strings.TrimLeft(r.text[r.next:], " \t\n,:"))
	return r.text[r.next]
}

func (r *jsonReader) value(depth int) *Node {
	first := r.peek()
	n := &Node{Form: Scalar, Pos: r.place(r.next)}
	if !r.admit(n.Pos, 1, depth) {
		return n
	}
	switch rest := r.text[r.next:]; first {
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
		length := quotedLength(rest)
		r.checkEscapes(r.next, rest[:length])
		r.fail(n.Pos.Place(json.Unmarshal([]byte(rest[:length]), &n.Text)))
		n.Text = norm.NFC.String(strings.Map(plain, n.Text))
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
