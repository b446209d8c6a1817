// Package edit changes keys in a spec's source, for `bookfig pin` and for dragging.
package edit

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/spec/lexical"
	"bookfig/internal/lazy"
)

// Editor changes keys in a spec's source, and leaves every other byte as it is.
type Editor struct {
	data []byte
	// Cursor runs over the decoded text, which the splices' offsets refer to.
	lexical.Cursor
	isJSON  bool
	splices []splice
}

type splice struct {
	from, to int
	text     string
}

// Change sets a key. Value is YAML source as it follows "key:" in a block at the
// left margin; empty removes the key.
type Change struct{ Key, Value string }

// New starts to edit data, which spec.Parse has read as root.
func New(data []byte, root *spec.Node) *Editor {
	source := root.Pos.Source
	return &Editor{data: data, Cursor: lexical.NewCursor(source, source.Text), isJSON: json.Valid([]byte(source.Text))}
}

// Set makes changes to one map of the source, once. At least one must have a value.
// New keys take the place of the first that goes, or else come as late as they can. Comments all stay.
func (e *Editor) Set(node *spec.Node, changes []Change) error {
	return e.set(node, changes, spec.Entry.Key)
}

// SetNamed is Set for a map whose keys are the author's own names, in which case and spelling count.
func (e *Editor) SetNamed(node *spec.Node, changes []Change) error {
	return e.set(node, changes, func(entry spec.Entry) string { return entry.Name })
}

func (e *Editor) set(node *spec.Node, changes []Change, keyOf func(spec.Entry) string) error {
	start := lexical.AfterProperties(e.Text, e.Offset(node.Pos))
	flow := e.Text[start] == '{'
	spans := blockEntries
	if flow {
		spans = flowEntries
	}
	entries := spans(e.Text, start)
	goes := map[int]bool{}
	for _, entry := range node.Entries {
		if slices.ContainsFunc(changes, func(c Change) bool { return c.Key == keyOf(entry) }) {
			goes[e.Offset(entry.Pos)] = true
		}
	}
	changes = slices.DeleteFunc(slices.Clone(changes), func(c Change) bool { return c.Value == "" })
	if flow {
		return e.setInFlow(start, entries, goes, changes)
	}
	e.setInBlock(entries, goes, changes)
	return nil
}

// margin is the line break and spaces that lead to the column of an offset.
func (e *Editor) margin(offset int) string {
	return "\n" + strings.Repeat(" ", columnOf(e.Text, offset))
}

func (e *Editor) setInBlock(entries []span, goes map[int]bool, changes []Change) {
	margin := e.margin(entries[0].from)
	var keys []string
	for _, c := range changes {
		keys = append(keys, Scalar(c.Key)+":"+c.Value)
	}
	added := strings.ReplaceAll(strings.Join(keys, "\n"), "\n", margin)
	afterBlock := false
	for _, entry := range entries {
		if !goes[entry.from] {
			afterBlock = holdsBlock(e.Text[entry.from:entry.to])
			continue
		}
		comments := commentsIn(e.Text[entry.from:entry.to])
		if added == "" {
			e.remove(entry, ownLines(margin, comments), afterBlock)
			continue
		}
		firstLine, _, _ := strings.Cut(e.Text[entry.from:entry.to], "\n")
		if len(commentsIn(firstLine)) > 0 {
			end := strings.IndexByte(added+"\n", '\n')
			added = added[:end] + "  " + comments[0] + added[end:]
			comments = comments[1:]
		}
		e.splices = append(e.splices, splice{entry.from, entry.to, added + ownLines(margin, comments)})
		added = ""
		afterBlock = false
	}
	if added != "" {
		e.add(entries, added, margin)
	}
}

// remove leaves only an entry's comments. The line ends that follow a block
// of text are part of it, so after one the entry takes its own, and not the one before.
func (e *Editor) remove(entry span, comments string, afterBlock bool) {
	lineEnd := strings.LastIndexByte(e.Text[:entry.from], '\n')
	if !afterBlock {
		e.splices = append(e.splices, splice{lineEnd, entry.to, comments})
		return
	}
	if comments != "" {
		comments = comments[1:] + "\n"
	}
	e.splices = append(e.splices, splice{lineEnd + 1, afterBlankLines(e.Text, entry.to), comments})
}

// add puts keys after the last entry that they can follow without changing its value.
func (e *Editor) add(entries []span, keys, margin string) {
	for _, entry := range slices.Backward(entries) {
		if canBeFollowed(e.Text, entry) {
			e.splices = append(e.splices, splice{entry.to, entry.to, margin + keys})
			return
		}
	}
	first := entries[0].from
	e.splices = append(e.splices, splice{first, first, keys + margin})
}

func ownLines(margin string, lines []string) string {
	if len(lines) == 0 {
		return ""
	}
	return margin + strings.Join(lines, margin)
}

// separator returns what goes before a new entry in braces or brackets: a new line, if the last has its own.
func (e *Editor) separator(entries []span) string {
	if len(entries) > 0 {
		last := entries[len(entries)-1].from
		if margin := e.margin(last); strings.HasSuffix(e.Text[:last], margin) {
			return "," + margin
		}
	}
	return ", "
}

func (e *Editor) setInFlow(start int, entries []span, goes map[int]bool, changes []Change) error {
	separator := e.separator(entries)
	var keys []string
	for _, c := range changes {
		value, err := c.Node()
		if err != nil {
			return err
		}
		keys = append(keys, e.flowScalar(c.Key)+": "+e.flowValue(value))
	}
	added := strings.Join(keys, separator)
	previous := start + 1
	for _, entry := range entries {
		if goes[entry.from] {
			from := previous
			if added != "" {
				from = entry.from
			}
			if comments := commentsIn(e.Text[from:entry.to]); len(comments) > 0 {
				margin := e.margin(entry.from)
				added += " " + strings.Join(comments, margin) + margin
			}
			e.splices = append(e.splices, splice{from, entry.to, added})
			added = ""
		}
		previous = entry.to
	}
	if added != "" {
		if len(entries) > 0 {
			added = separator + added
		}
		e.splices = append(e.splices, splice{previous, previous, added})
	}
	return nil
}

// Node returns the value that a change sets.
func (c Change) Node() (*spec.Node, error) {
	root, err := spec.Parse("", []byte("key:"+c.Value+"\n"))
	return root.Get("key"), err
}

func (e *Editor) flowValue(n *spec.Node) string {
	var parts []string
	switch n.Form {
	case spec.List:
		for _, item := range n.Items {
			parts = append(parts, e.flowValue(item))
		}
		return "[" + strings.Join(parts, ", ") + "]"
	case spec.Map:
		for _, entry := range n.Entries {
			parts = append(parts, e.flowScalar(entry.Name)+": "+e.flowValue(entry.Value))
		}
		return "{" + strings.Join(parts, ", ") + "}"
	}
	if _, err := spec.ParseNumber(n.Text); err == nil && (!e.isJSON || json.Valid([]byte(n.Text))) {
		return n.Text
	}
	// The rows of a picture may stand on one line.
	return e.flowScalar(strings.Join(strings.Fields(n.Text), " "))
}

func (e *Editor) flowScalar(text string) string {
	if e.isJSON {
		encoded, _ := json.Marshal(text)
		return string(encoded)
	}
	if strings.Contains(text, " ") {
		return quoted(text)
	}
	return Scalar(text)
}

// plainText matches words, or a length, that YAML reads as they stand, within braces or without.
var plainText = lazy.Regexp(`^([\pL\pN]+( [\pL\pN]+)*|-?[0-9.]+mm)$`)

// Scalar returns a line of text as YAML, in quotes if it may need them.
func Scalar(text string) string {
	if plainText().MatchString(text) && !strings.EqualFold(text, "null") {
		return text
	}
	return quoted(text)
}

func quoted(text string) string { return "'" + strings.ReplaceAll(text, "'", "''") + "'" }

// Bytes returns the edited source, with its own encoding and line ends.
func (e *Editor) Bytes() []byte {
	slices.SortStableFunc(e.splices, func(a, b splice) int { return cmp.Compare(a.from, b.from) })
	raw := newRawText(e.data)
	var out strings.Builder
	kept := 0
	for _, s := range e.splices {
		out.WriteString(raw.text[kept:max(kept, raw.offsetOf(e.Place(s.from)))])
		out.WriteString(strings.ReplaceAll(s.text, "\n", raw.lineEnd))
		kept = raw.offsetOf(e.Place(s.to))
	}
	return raw.encode(out.String() + raw.text[kept:])
}
