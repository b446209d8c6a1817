package figures

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
)

// Kind describes one of the things that a spec can ask for.
type Kind struct {
	Name, Summary string
	// Keys are the kind's own; CommonKeys lists the rest.
	Keys []Key
	// An anchor's Name has its arguments in capitals: "cell ROW COLUMN".
	Views, Facts, Anchors []Term
}

// Key describes a key of a spec.
type Key struct {
	// Takes says what its value must be: "a whole number from 0 to 60".
	Name, Takes, Help string
	// Default is YAML source, or empty if the key has none or Help explains it.
	Default  string
	Required bool
}

// Term is a name with a line of help.
type Term struct{ Name, Help string }

// Kinds describes every kind, in the manual's order.
func Kinds() []Kind {
	all := make([]Kind, len(kinds.Registry))
	for i, kind := range kinds.Registry {
		all[i] = describeKind(kind)
	}
	return all
}

// FindKind describes one kind, named in any spelling that a spec may use. The error suggests the nearest name.
func FindKind(name string) (Kind, error) {
	return guard(diag.Pos{}, func() (Kind, error) {
		entry := spec.Entry{Name: "kind", Value: &spec.Node{Form: spec.Scalar, Text: name}}
		kind, err := kindOf(&spec.Node{Entries: []spec.Entry{entry}})
		if err != nil {
			return Kind{}, err
		}
		return describeKind(kind), nil
	})
}

// CommonKeys describes the keys that every kind has.
func CommonKeys() []Key { return describeKeys(slices.Concat(commonDeclared(), wholeDeclared())) }

// ThemeKeys describes the keys of a theme.
func ThemeKeys() []Key { return describeKeys(theme.Declared()) }

func commonDeclared() []spec.Declared {
	keys := spec.NewKeys(nil)
	declareCommon(keys, spec.Type[string]{Doc: "one of the kind's views", Schema: spec.Schema{Enum: everyView()}})
	return keys.Declared
}

func wholeDeclared() []spec.Declared {
	keys := spec.NewKeys(nil)
	declareWhole(keys)
	return keys.Declared
}

func everyView() []string {
	var views []string
	for _, kind := range kinds.Registry {
		views = append(views, kind.Declare(spec.NewKeys(nil)).ViewNames()...)
	}
	slices.Sort(views)
	return slices.Compact(views)
}

func describeKind(kind kind.Kind) Kind {
	keys := spec.NewKeys(nil)
	figure := kind.Declare(keys)
	k := Kind{Name: kind.Name, Summary: kind.Summary, Keys: describeKeys(keys.Declared)}
	for _, view := range figure.Views {
		k.Views = append(k.Views, Term{view.Name, view.Help})
	}
	for _, fact := range figure.Facts {
		k.Facts = append(k.Facts, Term{fact.Name, fact.Help})
	}
	for _, anchor := range figure.Anchors {
		k.Anchors = append(k.Anchors, Term{anchor.Usage, anchor.Help})
	}
	return k
}

func describeKeys(declared []spec.Declared) []Key {
	keys := make([]Key, len(declared))
	for i, d := range declared {
		keys[i] = Key{Name: d.Name, Takes: d.Doc, Help: d.Help, Default: d.Default}
		if d.Default == spec.Required {
			keys[i].Default = ""
			keys[i].Required = true
		}
	}
	return keys
}
