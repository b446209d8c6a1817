package figures

import (
	"encoding/json"
	"maps"
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
	"bookfig/figures/internal/tokens"
)

// Schema returns a JSON Schema of specs and theme files, with which an editor
// can complete keys, explain them and underline slips. It knows keys in lower
// case only, and cannot see faults that lie between keys.
func Schema() []byte {
	w := schemaWriter{definitions: map[string]jsonSchema{}}
	w.defineShared()
	var byKind []jsonSchema
	for _, kind := range kinds.Registry {
		w.defineKind(kind)
		isKind := withKey("kind", jsonSchema{Enum: bothSpellings(kind.Name)})
		byKind = append(byKind, jsonSchema{If: &isKind, Then: new(schemaRef("kind-" + kind.Name))})
	}
	w.definitions["by-kind"] = jsonSchema{AllOf: byKind}
	w.defineAnyKind()

	hasKind := withKey("kind", jsonSchema{})
	hasBase := withKey("extends", jsonSchema{})
	mixesKinds := anySchemaOf(
		withKey("panels", jsonSchema{Contains: new(anySchemaOf(hasKind, hasBase))}),
		withKey("each", hasKind),
	)
	// A file of comments alone is a theme that changes nothing.
	themeFile := anySchemaOf(schemaRef("theme"), jsonSchema{Type: []string{"null"}})
	kindless := jsonSchema{If: &hasBase, Then: new(anySchemaOf(schemaRef("any-kind"), schemaRef("theme"))), Else: &themeFile}
	root := jsonSchema{
		Draft: "http://json-schema.org/draft-07/schema#", Title: "bookfig",
		Description: "A figure, which has a kind or extends another, or a book's theme.",
		Properties:  map[string]jsonSchema{"kind": schemaRef("key-kind")},
		If:          &mixesKinds,
		Then:        new(schemaRef("any-kind")),
		Else:        &jsonSchema{If: &hasKind, Then: new(schemaRef("by-kind")), Else: &kindless},
		Definitions: w.definitions,
	}
	text, err := json.MarshalIndent(root, "", " ")
	if err != nil {
		panic(err) // It holds only strings and numbers.
	}
	return append(text, '\n')
}

// schemaWriter gathers the definitions of a schema.
type schemaWriter struct {
	definitions map[string]jsonSchema
	// shared refers to the keys of every figure, and wholeOnly refuses those that a panel cannot have.
	shared, wholeOnly map[string]jsonSchema
	// own holds what each key of some kind's own may be.
	own map[string][]jsonSchema
}

func (w *schemaWriter) defineShared() {
	markKeys := spec.NewKeys(nil)
	annotate.Declare(markKeys, new(theme.Theme).ChoiceType(), spec.OneOf("view", everyView()...))
	w.definitions["mark"] = onlyKeys(keySchemas(markKeys.Declared))
	w.definitions["theme"] = onlyKeys(keySchemas(theme.Declared()))

	var names, summaries []string
	for _, kind := range kinds.Registry {
		names = append(names, kind.Name)
		summaries = append(summaries, kind.Summary)
	}
	keys := keySchemas(slices.Concat(commonDeclared(), wholeDeclared()))
	refine(keys, "kind", keywordSchema(names, summaries))
	refine(keys, "annotate", oneOrList(schemaRef("mark")))
	refine(keys, "theme", oneOrList(anySchemaOf(jsonSchema{Type: []string{"string"}}, schemaRef("theme"))))
	w.shared = map[string]jsonSchema{}
	w.wholeOnly = map[string]jsonSchema{}
	w.own = map[string][]jsonSchema{}
	for name, value := range keys {
		w.definitions["key-"+name] = value
		w.shared[name] = schemaRef("key-" + name)
	}
	for _, d := range wholeDeclared() {
		complaint := d.Name + " belongs to the whole figure, not to one panel"
		w.wholeOnly[d.Name] = jsonSchema{Not: &jsonSchema{}, Quiet: true, Complaint: complaint}
	}
	// A list of columns is a kind's own key, not the number of panels in a row.
	w.wholeOnly["columns"] = jsonSchema{Type: []string{"array"}, Quiet: true}
	w.definitions["no-keys-of-the-whole"] = jsonSchema{Properties: w.wholeOnly}
}

// refine replaces what a key may be, and keeps its help.
func refine(keys map[string]jsonSchema, name string, value jsonSchema) {
	keys[name] = value.described(keys[name].Description)
}

func (w *schemaWriter) defineKind(kind kind.Kind) {
	declared := spec.NewKeys(nil)
	figure := kind.Declare(declared)
	own := keySchemas(declared.Declared)
	for name, value := range own {
		w.own[name] = append(w.own[name], value.described(kind.Name+": "+value.Description))
	}
	var viewHelp []string
	for _, view := range figure.Views {
		viewHelp = append(viewHelp, view.Help)
	}
	facts := map[string]jsonSchema{}
	for _, fact := range figure.Facts {
		facts[fact.Name] = jsonSchema{Description: fact.Help}
	}
	for _, name := range tokens.Keys() {
		if _, isKinds := facts[name]; !isKinds {
			facts[name] = jsonSchema{Description: "how many the marks draw"}
		}
	}
	keys := w.figureKeys(own, schemaRef("kind-"+kind.Name))
	keys["view"] = keywordSchema(figure.ViewNames(), viewHelp).described(w.help("view"))
	expect := onlyKeys(facts)
	if figure.NamesFacts {
		expect.Others = nil
	}
	keys["expect"] = expect.described(w.help("expect"))
	w.definitions["kind-"+kind.Name] = onlyKeys(keys).described(kind.Summary)
}

// defineAnyKind describes a spec whose kind is in another file, or differs from panel to panel.
func (w *schemaWriter) defineAnyKind() {
	own := map[string]jsonSchema{}
	for name, choices := range w.own {
		own[name] = anySchemaOf(choices...).described(choices[0].Description)
	}
	panel := jsonSchema{
		If:         new(withKey("kind", jsonSchema{})),
		Then:       new(schemaRef("by-kind")),
		Else:       new(schemaRef("any-kind")),
		Properties: map[string]jsonSchema{"kind": schemaRef("key-kind")},
	}
	w.definitions["any-kind"] = onlyKeys(w.figureKeys(own, panel))
}

// figureKeys returns a kind's own keys with those of every figure.
func (w *schemaWriter) figureKeys(own map[string]jsonSchema, panel jsonSchema) map[string]jsonSchema {
	keys := maps.Clone(w.shared)
	varied := map[string]jsonSchema{}
	for name := range w.shared {
		if _, whole := w.wholeOnly[name]; !whole && name != "extends" {
			varied[name] = jsonSchema{Description: "one value for each panel"}
		}
	}
	for _, name := range tokens.Keys() {
		varied[name] = jsonSchema{Description: "that mark's value in each panel"}
	}
	for name, value := range own {
		if shared, clash := keys[name]; clash {
			value = anySchemaOf(value, shared).described(value.Description)
		}
		keys[name] = value
		varied[name] = jsonSchema{Description: "one value for each panel"}
	}
	panel = jsonSchema{AllOf: []jsonSchema{panel, schemaRef("no-keys-of-the-whole")}}
	keys["panels"] = jsonSchema{Type: []string{"array"}, Items: &panel, Description: w.help("panels")}
	keys["each"] = onlyKeys(varied).described(w.help("each"))
	return keys
}

func (w *schemaWriter) help(sharedKey string) string {
	return w.definitions["key-"+sharedKey].Description
}
