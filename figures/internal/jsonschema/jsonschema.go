// Package jsonschema builds the JSON Schema of keys and values from their declarations.
package jsonschema

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"bookfig/figures/internal/spec"
)

// Schema is the part of JSON Schema, draft 7, that specs need. Editors know that draft best.
type Schema struct {
	Draft       string   `json:"$schema,omitempty"`
	Ref         string   `json:"$ref,omitempty"`
	Title       string   `json:"title,omitempty"`
	Description string   `json:"description,omitempty"`
	Type        []string `json:"type,omitempty"`
	Enum        []string `json:"enum,omitempty"`
	Const       *int     `json:"const,omitempty"`
	Examples    []string `json:"examples,omitempty"`
	Pattern     string   `json:"pattern,omitempty"`
	Minimum     *int     `json:"minimum,omitempty"`
	Maximum     *int     `json:"maximum,omitempty"`
	// EnumHelp, Quiet and Complaint are read by editors, and ignored by validators.
	EnumHelp  []string `json:"enumDescriptions,omitempty"`
	Quiet     bool     `json:"doNotSuggest,omitempty"`
	Complaint string   `json:"errorMessage,omitempty"`

	Items       *Schema           `json:"items,omitempty"`
	Contains    *Schema           `json:"contains,omitempty"`
	Required    []string          `json:"required,omitempty"`
	Properties  map[string]Schema `json:"properties,omitempty"`
	Others      *otherKeys        `json:"additionalProperties,omitempty"`
	AnyOf       []Schema          `json:"anyOf,omitempty"`
	AllOf       []Schema          `json:"allOf,omitempty"`
	Not         *Schema           `json:"not,omitempty"`
	If          *Schema           `json:"if,omitempty"`
	Then        *Schema           `json:"then,omitempty"`
	Else        *Schema           `json:"else,omitempty"`
	Definitions map[string]Schema `json:"definitions,omitempty"`
}

// otherKeys describes the keys that a map does not list. A nil schema allows none.
type otherKeys struct{ schema *Schema }

func (o otherKeys) MarshalJSON() ([]byte, error) {
	if o.schema == nil {
		return []byte("false"), nil
	}
	return json.Marshal(o.schema)
}

var american = strings.NewReplacer("colour", "color", "grey", "gray", "centre", "center", "neighbour", "neighbor",
	"triomino", "tromino", "trapezium", "trapezoid", "discs", "disks", "maths", "math")

// BothSpellings returns keywords, followed by the American spellings that differ.
func BothSpellings(keywords ...string) []string {
	all := slices.Clone(keywords)
	for _, word := range keywords {
		if other := american.Replace(word); other != word {
			all = append(all, other)
		}
	}
	return all
}

// Ref stands for one of the definitions.
func Ref(name string) Schema { return Schema{Ref: "#/definitions/" + name} }

// AnyOf allows what any of its choices does.
func AnyOf(choices ...Schema) Schema { return Schema{AnyOf: choices} }

// OneOrList allows a value, or a list of such.
func OneOrList(one Schema) Schema {
	return AnyOf(one, Schema{Type: []string{"array"}, Items: &one})
}

// WithKey matches a map that has a key with such a value.
func WithKey(key string, value Schema) Schema {
	return Schema{Type: []string{"object"}, Required: []string{key}, Properties: map[string]Schema{key: value}}
}

// OnlyKeys allows a map of these keys, in either spelling, and no others.
func OnlyKeys(keys map[string]Schema) Schema {
	all := maps.Clone(keys)
	for name, value := range keys {
		if other := american.Replace(name); other != name {
			all[other] = Schema{AllOf: []Schema{value}, Quiet: true}
		}
	}
	return Schema{Type: []string{"object"}, Properties: all, Others: &otherKeys{}}
}

// Keywords offers keywords, each with its help if there is any, and accepts their other spellings.
func Keywords(keywords, help []string) Schema {
	offered := Schema{Enum: keywords, EnumHelp: help}
	if others := BothSpellings(keywords...)[len(keywords):]; len(others) > 0 {
		return AnyOf(offered, Schema{Enum: others, Quiet: true})
	}
	return offered
}

func valueSchema(s spec.Schema) Schema {
	out := Schema{Type: s.Type, Examples: s.Examples, Pattern: s.Pattern, Minimum: s.Minimum, Maximum: s.Maximum}
	switch {
	case len(s.Enum) > 0:
		out = Keywords(s.Enum, nil)
	case slices.Equal(s.Type, []string{"string"}) && s.Examples == nil:
		// It may be a length, and 0 needs no unit.
		out = AnyOf(out, Schema{Const: new(0), Quiet: true})
	case len(s.Properties) > 0:
		keys := map[string]Schema{}
		for name, value := range s.Properties {
			keys[name] = valueSchema(value)
		}
		out = OnlyKeys(keys)
	}
	if s.Items != nil {
		out.Items = new(valueSchema(*s.Items))
	}
	if s.Others != nil {
		out.Others = &otherKeys{new(valueSchema(*s.Others))}
	}
	for _, choice := range s.AnyOf {
		out.AnyOf = append(out.AnyOf, valueSchema(choice))
	}
	out.Description = s.Description
	return out
}

// keyHelp is what an editor shows beside a key.
func keyHelp(d spec.Declared) string {
	help := d.Help + "\n\nTakes " + d.Doc + "."
	if d.Default != "" && d.Default != spec.Required {
		help += " Default: " + d.Default + "."
	}
	return help
}

// OfKeys returns the schema of each declared key, with its help.
func OfKeys(declared []spec.Declared) map[string]Schema {
	keys := map[string]Schema{}
	for _, d := range declared {
		keys[d.Name] = valueSchema(d.Schema).Described(keyHelp(d))
	}
	return keys
}

// Described returns the schema with some help.
func (s Schema) Described(help string) Schema {
	if s.Ref != "" { // Draft 7 ignores whatever stands beside a reference.
		s = Schema{AllOf: []Schema{s}}
	}
	s.Description = help
	return s
}
