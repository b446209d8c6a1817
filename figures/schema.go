package figures

import (
	"encoding/json"
	"maps"
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/jsonschema"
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
	w := schemaWriter{definitions: map[string]jsonschema.Schema{}}
	w.defineShared()
	var byKind []jsonschema.Schema
	for _, kind := range kinds.Registry {
		w.defineKind(kind)
		isKind := jsonschema.WithKey("kind", jsonschema.Schema{Enum: jsonschema.BothSpellings(kind.Name)})
		byKind = append(byKind, jsonschema.Schema{If: &isKind, Then: new(jsonschema.Ref("kind-" + kind.Name))})
	}
	w.definitions["by-kind"] = jsonschema.Schema{AllOf: byKind}
	w.defineAnyKind()

	hasKind := jsonschema.WithKey("kind", jsonschema.Schema{})
	hasBase := jsonschema.WithKey("extends", jsonschema.Schema{})
	mixesKinds := jsonschema.AnyOf(
		jsonschema.WithKey("panels", jsonschema.Schema{Contains: new(jsonschema.AnyOf(hasKind, hasBase))}),
		jsonschema.WithKey("each", hasKind),
	)
	// A file of comments alone is a theme that changes nothing.
	themeFile := jsonschema.AnyOf(jsonschema.Ref("theme"), jsonschema.Schema{Type: []string{"null"}})
	extending := jsonschema.AnyOf(jsonschema.Ref("any-kind"), jsonschema.Ref("theme"))
	kindless := jsonschema.Schema{If: &hasBase, Then: &extending, Else: &themeFile}
	root := jsonschema.Schema{
		Draft: "http://json-schema.org/draft-07/schema#", Title: "bookfig",
		Description: "A figure, which has a kind or extends another, or a book's theme.",
		Properties:  map[string]jsonschema.Schema{"kind": jsonschema.Ref("key-kind")},
		If:          &mixesKinds,
		Then:        new(jsonschema.Ref("any-kind")),
		Else:        &jsonschema.Schema{If: &hasKind, Then: new(jsonschema.Ref("by-kind")), Else: &kindless},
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
	definitions map[string]jsonschema.Schema
	// shared refers to the keys of every figure, and wholeOnly refuses those that a panel cannot have.
	shared, wholeOnly map[string]jsonschema.Schema
	// own holds what each key of some kind's own may be.
	own map[string][]jsonschema.Schema
}

func (w *schemaWriter) defineShared() {
	markKeys := spec.NewKeys(nil)
	annotate.Declare(markKeys, new(theme.Theme).ChoiceType(), spec.OneOf("view", everyView()...))
	w.definitions["mark"] = jsonschema.OnlyKeys(jsonschema.OfKeys(markKeys.Declared))
	w.definitions["theme"] = jsonschema.OnlyKeys(jsonschema.OfKeys(theme.Declared()))

	var names, summaries []string
	for _, kind := range kinds.Registry {
		names = append(names, kind.Name)
		summaries = append(summaries, kind.Summary)
	}
	keys := jsonschema.OfKeys(slices.Concat(commonDeclared(), wholeDeclared()))
	refine(keys, "kind", jsonschema.Keywords(names, summaries))
	refine(keys, "annotate", jsonschema.OneOrList(jsonschema.Ref("mark")))
	refine(keys, "theme", jsonschema.OneOrList(jsonschema.AnyOf(jsonschema.Schema{Type: []string{"string"}}, jsonschema.Ref("theme"))))
	w.shared = map[string]jsonschema.Schema{}
	w.wholeOnly = map[string]jsonschema.Schema{}
	w.own = map[string][]jsonschema.Schema{}
	for name, value := range keys {
		w.definitions["key-"+name] = value
		w.shared[name] = jsonschema.Ref("key-" + name)
	}
	for _, d := range wholeDeclared() {
		complaint := d.Name + " belongs to the whole figure, not to one panel"
		w.wholeOnly[d.Name] = jsonschema.Schema{Not: &jsonschema.Schema{}, Quiet: true, Complaint: complaint}
	}
	// A list of columns is a kind's own key, not the number of panels in a row.
	w.wholeOnly["columns"] = jsonschema.Schema{Type: []string{"array"}, Quiet: true}
	w.definitions["no-keys-of-the-whole"] = jsonschema.Schema{Properties: w.wholeOnly}
}

// refine replaces what a key may be, and keeps its help.
func refine(keys map[string]jsonschema.Schema, name string, value jsonschema.Schema) {
	keys[name] = value.Described(keys[name].Description)
}

func (w *schemaWriter) defineKind(kind kind.Kind) {
	declared := spec.NewKeys(nil)
	figure := kind.Declare(declared)
	own := jsonschema.OfKeys(declared.Declared)
	for name, value := range own {
		w.own[name] = append(w.own[name], value.Described(kind.Name+": "+value.Description))
	}
	var viewHelp []string
	for _, view := range figure.Views {
		viewHelp = append(viewHelp, view.Help)
	}
	facts := map[string]jsonschema.Schema{}
	for _, fact := range figure.Facts {
		facts[fact.Name] = jsonschema.Schema{Description: fact.Help}
	}
	for _, name := range tokens.Keys() {
		if _, isKinds := facts[name]; !isKinds {
			facts[name] = jsonschema.Schema{Description: "how many the marks draw"}
		}
	}
	keys := w.figureKeys(own, jsonschema.Ref("kind-"+kind.Name))
	keys["view"] = jsonschema.Keywords(figure.ViewNames(), viewHelp).Described(w.help("view"))
	expect := jsonschema.OnlyKeys(facts)
	if figure.NamesFacts {
		expect.Others = nil
	}
	keys["expect"] = expect.Described(w.help("expect"))
	w.definitions["kind-"+kind.Name] = jsonschema.OnlyKeys(keys).Described(kind.Summary)
}

// defineAnyKind describes a spec whose kind is in another file, or differs from panel to panel.
func (w *schemaWriter) defineAnyKind() {
	own := map[string]jsonschema.Schema{}
	for name, choices := range w.own {
		own[name] = jsonschema.AnyOf(choices...).Described(choices[0].Description)
	}
	panel := jsonschema.Schema{
		If:         new(jsonschema.WithKey("kind", jsonschema.Schema{})),
		Then:       new(jsonschema.Ref("by-kind")),
		Else:       new(jsonschema.Ref("any-kind")),
		Properties: map[string]jsonschema.Schema{"kind": jsonschema.Ref("key-kind")},
	}
	w.definitions["any-kind"] = jsonschema.OnlyKeys(w.figureKeys(own, panel))
}

// figureKeys returns a kind's own keys with those of every figure.
func (w *schemaWriter) figureKeys(own map[string]jsonschema.Schema, panel jsonschema.Schema) map[string]jsonschema.Schema {
	keys := maps.Clone(w.shared)
	varied := map[string]jsonschema.Schema{}
	for name := range w.shared {
		if _, whole := w.wholeOnly[name]; !whole && name != "extends" {
			varied[name] = jsonschema.Schema{Description: "one value for each panel"}
		}
	}
	for _, name := range tokens.Keys() {
		varied[name] = jsonschema.Schema{Description: "that mark's value in each panel"}
	}
	for name, value := range own {
		if shared, clash := keys[name]; clash {
			value = jsonschema.AnyOf(value, shared).Described(value.Description)
		}
		keys[name] = value
		varied[name] = jsonschema.Schema{Description: "one value for each panel"}
	}
	panel = jsonschema.Schema{AllOf: []jsonschema.Schema{panel, jsonschema.Ref("no-keys-of-the-whole")}}
	keys["panels"] = jsonschema.Schema{Type: []string{"array"}, Items: &panel, Description: w.help("panels")}
	keys["each"] = jsonschema.OnlyKeys(varied).Described(w.help("each"))
	return keys
}

func (w *schemaWriter) help(sharedKey string) string {
	return w.definitions["key-"+sharedKey].Description
}
