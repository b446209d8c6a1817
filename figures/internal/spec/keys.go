package spec

import (
	"cmp"
	"errors"
	"slices"

	"bookfig/figures/internal/diag"
)

// Type reads one sort of value, and describes it for the manual and for editors.
type Type[T any] struct {
	// Doc names what is wanted: "a whole number from 0 to 60".
	Doc    string
	Schema Schema
	// Parse never sees a nil node. Errors without a place get the node's.
	Parse func(*Node) (T, error)
}

// Schema is the part of JSON Schema that describes a value. The zero Schema allows anything.
type Schema struct {
	Description string            `json:"description,omitempty"`
	Type        []string          `json:"type,omitempty"`
	Enum        []string          `json:"enum,omitempty"`
	Examples    []string          `json:"examples,omitempty"`
	Pattern     string            `json:"pattern,omitempty"`
	Minimum     *int              `json:"minimum,omitempty"`
	Maximum     *int              `json:"maximum,omitempty"`
	Items       *Schema           `json:"items,omitempty"`
	Properties  map[string]Schema `json:"properties,omitempty"`
	Others      *Schema           `json:"additionalProperties,omitempty"`
	AnyOf       []Schema          `json:"anyOf,omitempty"`
}

// TakesWholeNumbers reports whether a value may be a whole number, and is not just any text.
func (s Schema) TakesWholeNumbers() bool {
	return slices.Contains(s.Type, "integer") || slices.ContainsFunc(s.AnyOf, Schema.TakesWholeNumbers)
}

// Field is a key's value, or its default.
type Field[T any] struct {
	Value T
	// Given says that the author wrote the key. Pos is then its value's place, and otherwise the map's.
	Given bool
	Pos   diag.Pos
}

// Declared describes a key.
type Declared struct {
	Name, Doc, Default, Help string
	Schema                   Schema
	// Telltale says that the key marks a file as a spec or theme.
	Telltale bool
}

// Required stands for the default of a key that has none and must be given.
const Required = "(required)"

// Keys reads the keys of one map as they are declared, and gathers their errors.
type Keys struct {
	Declared []Declared
	// Advice, if set, may say where an unknown key belongs, or return "".
	Advice func(key string) string
	// Sound is set by Finish if the declared keys hold what the author meant: none is faulty, missing or misspelt.
	Sound bool

	node   *Node
	faults []error
}

// NewKeys starts to read a map. With a nil node it only gathers the declarations.
func NewKeys(node *Node) *Keys {
	k := &Keys{node: node}
	if node != nil && node.Form != Map {
		k.node = nil
		k.faults = []error{node.Expected("keys with values")}
	}
	return k
}

// Key declares a key and reads it. The default is YAML source, Required, or empty for the zero value.
func Key[T any](k *Keys, name string, t Type[T], fallback, help string) Field[T] {
	k.Declared = append(k.Declared, Declared{Name: name, Doc: t.Doc, Default: fallback, Help: help, Schema: t.Schema})
	var field Field[T]
	if k.node == nil {
		return field
	}
	field.Pos = k.node.Pos
	node := k.node.Get(name)
	switch {
	case node != nil:
		field.Given, field.Pos = true, node.Pos
	case fallback == Required:
		k.faults = append(k.faults, field.Pos.Errorf("the key %q is missing", name).Hintf("add %s: %s", name, t.Doc))
		return field
	case fallback == "":
		return field
	default:
		node = defaultNode(fallback)
	}
	var err error
	field.Value, err = t.Parse(node)
	if err != nil {
		if node.Commented && node.Form == Null {
			err = node.Expected(t.Doc)
		}
		k.faults = append(k.faults, node.Pos.Place(err))
	}
	return field
}

func defaultNode(source string) *Node {
	if source[0] != '[' {
		return &Node{Form: Scalar, Text: source}
	}
	node, err := Parse("", []byte(source))
	if err != nil {
		panic(err)
	}
	return node
}

// Finish returns every error so far, and one for each key that was never declared.
// The owner is what the keys belong to: "a cake", "a style".
func (k *Keys) Finish(owner string) error {
	if k.node == nil {
		return errors.Join(k.faults...)
	}
	names := make([]string, len(k.Declared))
	for i, d := range k.Declared {
		names[i] = d.Name
	}
	k.Sound = len(k.faults) == 0
	for _, e := range k.node.Entries {
		if slices.Contains(names, e.Key()) || len(k.faults) >= maxFaults {
			continue
		}
		err := e.Pos.Unknown("key", e.Name, names)
		err.Message += " for " + owner
		nearest := diag.Nearest(e.Key(), names)
		if nearest != "" {
			err.Hint = "did you mean " + diag.Quote(nearest) + "?"
			k.Sound = false
		}
		if k.Advice != nil {
			err.Hint = cmp.Or(k.Advice(e.Key()), err.Hint)
		}
		k.faults = append(k.faults, err)
	}
	return errors.Join(errors.Join(k.faults...), k.node.Repeats())
}

// Schema describes a map with the declared keys.
func (k *Keys) Schema() Schema {
	s := Schema{Type: []string{"object"}, Properties: map[string]Schema{}}
	for _, d := range k.Declared {
		d.Schema.Description = d.Help
		s.Properties[d.Name] = d.Schema
	}
	return s
}

// Nested is a map whose keys read declares. Owner names it in errors: "a piece".
func Nested[T any](doc, owner string, read func(*Keys) T) Type[T] {
	described := NewKeys(nil)
	read(described)
	return Type[T]{Doc: doc, Schema: described.Schema(), Parse: func(n *Node) (T, error) {
		keys := NewKeys(n)
		value := read(keys)
		return value, keys.Finish(owner)
	}}
}

// ShortOrNested is a nested map, or else a value that is short for one.
func ShortOrNested[S, T any](short Type[S], expand func(S) T, nested Type[T]) Type[T] {
	schema := Schema{AnyOf: []Schema{short.Schema, nested.Schema}}
	return Type[T]{Doc: nested.Doc, Schema: schema, Parse: func(n *Node) (T, error) {
		if n.Form == Map {
			return nested.Parse(n)
		}
		value, err := short.Parse(n)
		return expand(value), err
	}}
}
