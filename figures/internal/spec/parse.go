package spec

import (
	"encoding/json"
	"errors"
	"io"
	"sort"
	"strings"

	"gopkg.in/yaml.v3"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec/lexical"
)

const (
	// MaxSize limits a file of text, in bytes.
	MaxSize = 16 << 20
	// MaxDepth limits nesting, and chains of files that extend each other.
	MaxDepth = 32
	// MaxValues limits the values of a spec, wherever they come from.
	MaxValues = 1_000_000
	// maxFaults keeps a wholly wrong file from filling the screen.
	maxFaults = 20
)

// Parse reads the bytes of a spec, theme or profile, written in YAML or JSON.
func Parse(name string, data []byte) (*Node, error) {
	if len(data) > MaxSize {
		return nil, diag.InFile(name).Errorf("this file is too large: the limit is %d MB", MaxSize>>20)
	}
	source, err := lexical.Decode(name, data)
	if err != nil {
		return nil, err
	}
	text := source.Text
	if len(text) > MaxValues && roughValues(text) > MaxValues {
		return nil, tooManyNodes(diag.Pos{Source: source})
	}
	read := readYAML
	if strings.HasPrefix(strings.TrimSpace(text), "{") && json.Valid([]byte(text)) {
		read = readJSON
	}
	root, err := read(source)
	if err == nil {
		err = root.Repeats()
	}
	if err != nil {
		return nil, err
	}
	return root, nil
}

// roughValues counts the signs that each bring a value, so that most files with too many are refused unread.
func roughValues(text string) int {
	count := 0
	for _, sign := range [...]string{",", "- ", "-\n", ": ", ":\n", "["} {
		count += strings.Count(text, sign)
	}
	return count
}

func readYAML(source *diag.Source) (*Node, error) {
	text, err := prepare(source)
	if err != nil {
		return nil, err
	}
	y, err := unmarshal(text)
	if err != nil {
		return nil, explain(source, text, err)
	}
	if y == nil {
		return &Node{Pos: diag.Pos{Source: source}}, nil
	}
	if y.Kind == yaml.ScalarNode && y.Style == 0 && missingSpace(y.Value) > 0 {
		if fault := diagnose(source, text); fault != nil {
			return nil, fault
		}
	}
	w := walker{Cursor: lexical.NewCursor(source, text)}
	root := w.node(y, 0, false)
	return root, errors.Join(w.faults...)
}

var errUnreadable = errors.New("unreadable")

// unmarshal returns the one document in a text, or nil. Unlike yaml.Unmarshal, it reads to the end.
func unmarshal(text string) (root *yaml.Node, err error) {
	defer func() {
		if recover() != nil { // yaml.v3 panics on some malformed input
			root, err = nil, errUnreadable
		}
	}()
	for decoder := yaml.NewDecoder(strings.NewReader(text)); ; {
		var document yaml.Node
		switch err := decoder.Decode(&document); {
		case errors.Is(err, io.EOF):
			return root, nil
		case err != nil:
			return nil, err
		case len(document.Content) == 0 || isEmpty(document.Content[0]):
		case root != nil:
			return nil, errUnreadable
		default:
			root = document.Content[0]
		}
	}
}

// explain puts yaml.v3's refusal into our own words, at the right place.
func explain(source *diag.Source, text string, refusal error) error {
	if fault := diagnose(source, text); fault != nil {
		return fault
	}
	at := diag.Pos{Source: source}
	// Failing that, blame the first line with which the text is refused in the same words.
	const longest = 256 << 10
	if len(text) < longest {
		lines := strings.SplitAfter(text, "\n")
		line := sort.Search(len(lines)-1, func(i int) bool {
			_, err := unmarshal(strings.Join(lines[:i+1], ""))
			return err != nil && err.Error() == refusal.Error()
		})
		at.Line, at.Column = line+1, lexical.IndentOf(lines[line])+1
	}
	return at.Errorf("this cannot be read as YAML").
		Hintf("check its indentation and brackets, and put text in single quotes")
}

func tooManyNodes(at diag.Pos) *diag.Error {
	return at.Errorf("too many values: the limit is %d, counting each alias in full", MaxValues)
}

func tooDeep(at diag.Pos) *diag.Error {
	return at.Errorf("values are nested too deeply: the limit is %d levels", MaxDepth)
}
