// Package setting changes a spec's keys from outside its file, as the flag --set does.
package setting

import (
	"errors"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
)

const (
	example = "write it like --set view=problem"
	// sourceEnding follows the spec's name in that of a setting's source.
	sourceEnding = " (--set)"
)

// Setting is one KEY=VALUE. A KEY with dots names a key within a key.
type Setting struct {
	// path holds the parts of KEY as they were typed.
	path []string
	pos  diag.Pos
	// value is nil if the key is to be removed.
	value *spec.Node
}

// Parse reads settings for the spec of some name, from whose folder their paths start.
func Parse(specName string, texts []string) ([]Setting, error) {
	settings := make([]Setting, len(texts))
	faults := make([]error, len(texts))
	for i, text := range texts {
		settings[i], faults[i] = parseOne(specName+sourceEnding, text)
	}
	return settings, errors.Join(faults...)
}

func parseOne(name, text string) (Setting, error) {
	at := diag.Pos{Source: &diag.Source{Name: name, Text: text}, Line: 1, Column: 1}
	key, value, hasValue := strings.Cut(text, "=")
	key = strings.TrimSpace(key)
	value = strings.Trim(value, " \t")
	path := strings.Split(key, ".")
	switch {
	case !hasValue || slices.Contains(path, "") || strings.ContainsAny(key, ":\n"):
		return Setting{}, at.Errorf("expected KEY=VALUE, found %s", diag.Quote(text)).Hintf(example)
	case len(path) > spec.MaxDepth:
		return Setting{}, at.Errorf("keys are nested too deeply: the limit is %d levels", spec.MaxDepth).Hintf(example)
	case value == "":
		// A Makefile's unset variable must not pass for a choice.
		return Setting{}, at.Errorf("%s is given no value", key).Hintf("give it one, or remove the key with --set %s=null", key)
	case spec.Keyword(path[0]) == "extends":
		return Setting{}, at.Errorf("extends cannot be set").Hintf("build the other spec, and set the keys that differ")
	}
	// Further lines are indented, so that they belong to the value and cannot be keys of their own.
	root, err := spec.Parse(name, []byte(key+": "+strings.ReplaceAll(value, "\n", "\n  ")))
	if err != nil {
		return Setting{}, err
	}
	if len(root.Entries) != 1 || root.Entries[0].Name != key {
		return Setting{}, at.Errorf("%s is not a key", diag.Quote(key)).Hintf(example)
	}
	s := Setting{path: path, pos: root.Entries[0].Pos, value: root.Entries[0].Value}
	if value == "null" || value == "~" {
		s.value = nil
	}
	return s, nil
}

// Gave reports whether a value, which may be nil, comes from a setting.
func Gave(value *spec.Node) bool {
	return value != nil && value.Pos.Source != nil && strings.HasSuffix(value.Pos.Source.Name, sourceEnding)
}

// Apply returns a spec with each setting made in turn.
func Apply(root *spec.Node, settings []Setting) (*spec.Node, error) {
	for _, s := range settings {
		var err error
		root, err = s.within(s.withoutRivals(root), s.path)
		if err != nil {
			return nil, err
		}
	}
	return root, nil
}

// withoutRivals removes the keys that say what this one does in another way.
func (s Setting) withoutRivals(root *spec.Node) *spec.Node {
	if s.value == nil {
		return root
	}
	switch key := spec.Keyword(s.path[0]); {
	case key == "unit":
		return root.Without("width", "height")
	case key == "width", key == "height":
		return root.Without("unit")
	case key == "columns" && s.value.Form != spec.List:
		return root.Without("across")
	case key == "across" && root.Get("columns") != nil && root.Get("columns").Form != spec.List:
		return root.Without("columns")
	}
	return root
}

// within returns a map in which the key at the end of a path has the setting's value.
func (s Setting) within(keys *spec.Node, path []string) (*spec.Node, error) {
	key := spec.Keyword(path[0])
	value := s.value
	var err error
	switch old := keys.Get(key); {
	case old == nil && s.value == nil:
		// One command may serve specs that have the key and specs that lack it.
		return keys, nil
	case len(path) == 1:
	case old == nil || old.Form == spec.Null:
		value, err = s.within(&spec.Node{Form: spec.Map, Pos: s.pos}, path[1:])
	case old.Form == spec.Map:
		value, err = s.within(old, path[1:])
	case key == "theme" && s.value != nil:
		// The spec names a file or a list of themes, and the setting is one more layer.
		value, err = s.within(&spec.Node{Form: spec.Map, Pos: s.pos}, path[1:])
		value = &spec.Node{Form: spec.List, Pos: old.Pos, Items: append(slices.Clone(old.AsList()), value)}
	default:
		return nil, s.pos.Errorf("%s holds no keys of its own", path[0]).Hintf("set the whole of it: --set %s=…", path[0])
	}
	if err != nil {
		return nil, err
	}
	if value == nil {
		return keys.Without(key), nil
	}
	return keys.With(spec.Entry{Name: path[0], Pos: s.pos, Value: value}), nil
}

// Unused returns an error for each setting that no panel has, because they all give that key themselves.
func Unused(settings []Setting, defaults *spec.Node, panels []*spec.Node) error {
	var faults []error
	for _, s := range settings {
		key := spec.Keyword(s.path[0])
		value := defaults.Get(key)
		inherits := func(panel *spec.Node) bool { return panel.Get(key) == value }
		if value == nil || spec.AddsUp(key) || len(panels) == 0 || slices.ContainsFunc(panels, inherits) {
			continue
		}
		faults = append(faults, s.pos.Errorf("every panel has its own %s, so this would change nothing", key).
			Hintf("give the key at the top of the spec, for the panels to share; what `each` varies is set by --set each.%s=…", key))
	}
	return errors.Join(faults...)
}
