package figures

import (
	"encoding/json"
	"maps"
	"slices"
	"strings"

	"bookfig/figures/internal/spec"
)

// jsonSchema is the part of JSON Schema, draft 7, that Schema uses. Editors know that draft best.
type jsonSchema struct {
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

	Items       *jsonSchema           `json:"items,omitempty"`
	Contains    *jsonSchema           `json:"contains,omitempty"`
	Required    []string              `json:"required,omitempty"`
	Properties  map[string]jsonSchema `json:"properties,omitempty"`
	Others      *otherKeys            `json:"additionalProperties,omitempty"`
	AnyOf       []jsonSchema          `json:"anyOf,omitempty"`
	AllOf       []jsonSchema          `json:"allOf,omitempty"`
	Not         *jsonSchema           `json:"not,omitempty"`
	If          *jsonSchema           `json:"if,omitempty"`
	Then        *jsonSchema           `json:"then,omitempty"`
	Else        *jsonSchema           `json:"else,omitempty"`
	Definitions map[string]jsonSchema `json:"definitions,omitempty"`
}

// otherKeys describes the keys that a map does not list. A nil schema allows none.
type otherKeys struct{ schema *jsonSchema }

func (o otherKeys) MarshalJSON() ([]byte, error) {
	if o.schema == nil {
		return []byte("false"), nil
	}
	return json.Marshal(o.schema)
}

var american = strings.NewReplacer("colour", "color", "grey", "gray", "centre", "center", "neighbour", "neighbor",
	"triomino", "tromino", "trapezium", "trapezoid", "discs", "disks", "maths", "math")

// bothSpellings returns keywords, followed by the American spellings that differ.
func bothSpellings(keywords ...string) []string {
	all := slices.Clone(keywords)
	for _, word := range keywords {
		if other := american.Replace(word); other != word {
			all = append(all, other)
		}
	}
	return all
}

func schemaRef(name string) jsonSchema { return jsonSchema{Ref: "#/definitions/" + name} }

func anySchemaOf(choices ...jsonSchema) jsonSchema { return jsonSchema{AnyOf: choices} }

// oneOrList allows a value, or a list of such.
func oneOrList(one jsonSchema) jsonSchema {
	return anySchemaOf(one, jsonSchema{Type: []string{"array"}, Items: &one})
}

// withKey matches a map that has a key with such a value.
func withKey(key string, value jsonSchema) jsonSchema {
	return jsonSchema{Type: []string{"object"}, Required: []string{key}, Properties: map[string]jsonSchema{key: value}}
}

// onlyKeys allows a map of these keys, in either spelling, and no others.
func onlyKeys(keys map[string]jsonSchema) jsonSchema {
	all := maps.Clone(keys)
	for name, value := range keys {
		if other := american.Replace(name); other != name {
			all[other] = jsonSchema{AllOf: []jsonSchema{value}, Quiet: true}
		}
	}
	return jsonSchema{Type: []string{"object"}, Properties: all, Others: &otherKeys{}}
}

// keywordSchema offers keywords, each with its help if there is any, and accepts their other spellings.
func keywordSchema(keywords, help []string) jsonSchema {
	offered := jsonSchema{Enum: keywords, EnumHelp: help}
	if others := bothSpellings(keywords...)[len(keywords):]; len(others) > 0 {
		return anySchemaOf(offered, jsonSchema{Enum: others, Quiet: true})
	}
	return offered
}

func valueSchema(s spec.Schema) jsonSchema {
	out := jsonSchema{Type: s.Type, Examples: s.Examples, Pattern: s.Pattern, Minimum: s.Minimum, Maximum: s.Maximum}
	switch {
	case len(s.Enum) > 0:
		out = keywordSchema(s.Enum, nil)
	case slices.Equal(s.Type, []string{"string"}) && s.Examples == nil:
		// It may be a length, and 0 needs no unit.
		out = anySchemaOf(out, jsonSchema{Const: new(0), Quiet: true})
	case len(s.Properties) > 0:
		keys := map[string]jsonSchema{}
		for name, value := range s.Properties {
			keys[name] = valueSchema(value)
		}
		out = onlyKeys(keys)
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

func keySchemas(declared []spec.Declared) map[string]jsonSchema {
	keys := map[string]jsonSchema{}
	for _, d := range declared {
		keys[d.Name] = valueSchema(d.Schema).described(keyHelp(d))
	}
	return keys
}

func (s jsonSchema) described(help string) jsonSchema {
	if s.Ref != "" { // Draft 7 ignores whatever stands beside a reference.
		s = jsonSchema{AllOf: []jsonSchema{s}}
	}
	s.Description = help
	return s
}
