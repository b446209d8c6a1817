package figures

import (
	"errors"
	"math"
	"slices"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/tokens"
	"bookfig/internal/prose"
)

// panelNodes returns a complete spec for each panel.
func (r *reader) panelNodes(w *whole, defaults *spec.Node, wholeKeys []spec.Declared) ([]*spec.Node, error) {
	var own []*spec.Node
	var err error
	switch {
	case w.list.Given && w.each.Given:
		return nil, w.each.Pos.Errorf("each and panels both make panels, and panels do not nest").
			Hintf("keep one or the other")
	case w.list.Given:
		own, err = r.listedPanels(w.list.Value, wholeKeys)
	case w.each.Given:
		own, err = eachPanel(w.each.Value, defaults, wholeKeys)
	default:
		return []*spec.Node{defaults}, nil
	}
	if err != nil {
		return nil, err
	}
	if err := checkValues(defaults, own, w.panelsPos()); err != nil {
		return nil, err
	}
	if n := len(w.between.Value); n > 1 && n != len(own)-1 {
		gaps := prose.Count(len(own)-1, "gap")
		return nil, w.between.Pos.Errorf("there are %s for %s between panels", prose.Count(n, "text"), gaps).
			Hintf("give one text for all gaps, or one for each")
	}
	nodes := make([]*spec.Node, len(own))
	for i, node := range own {
		nodes[i] = spec.OverDefaults(defaults, node)
	}
	if w.each.Given {
		tokens.IntoMarks(nodes, own)
	}
	dropOtherKindsDefaults(nodes, defaults)
	return nodes, nil
}

func (r *reader) listedPanels(list *spec.Node, wholeKeys []spec.Declared) ([]*spec.Node, error) {
	switch {
	case list.Form != spec.List || len(list.Items) == 0:
		return nil, list.Expected("a list of one or more specs").
			Hintf("start each panel with a dash, as in `- {view: problem}`")
	case len(list.Items) > maxPanels:
		return nil, list.Pos.Errorf("too many panels: the limit is %d", maxPanels).Hintf(fewerPanels)
	}
	var nodes []*spec.Node
	var faults []error
	for _, item := range list.Items {
		faults = slices.DeleteFunc(faults, func(err error) bool { return err == nil })
		if len(faults) >= maxFaults {
			break
		}
		if item.Form != spec.Map {
			faults = append(faults, item.Expected("a panel's keys").
				Hintf("write it like `- {view: problem}`, or `- extends: FILE` to take it from a file"))
			continue
		}
		faults = append(faults, refuseWholeKeys(item, wholeKeys))
		merged, err := r.files.Extend(item)
		faults = append(faults, err)
		if err != nil {
			continue
		}
		if merged.Get("panels") != item.Get("panels") || merged.Get("each") != item.Get("each") {
			faults = append(faults, item.Pos.Errorf("this panel extends a spec that has panels, and panels do not nest"))
		}
		_, rest := split(merged, wholeKeys)
		nodes = append(nodes, rest)
	}
	return nodes, errors.Join(faults...)
}

func refuseWholeKeys(node *spec.Node, wholeKeys []spec.Declared) error {
	misplaced, _ := split(node, wholeKeys)
	var faults []error
	for _, e := range misplaced.Entries {
		if key := e.Key(); key == "panels" || key == "each" {
			faults = append(faults, e.Pos.Errorf("panels do not nest").
				Hintf("list every panel at the top, and arrange them with `columns`"))
		} else {
			faults = append(faults, e.Pos.Errorf("%s belongs to the whole figure, not to one panel", key).
				Hintf("move it to the top of the spec"))
		}
	}
	return errors.Join(faults...)
}

// variedValues returns the values that `each` gives a key. Those of a key that takes whole numbers may be typed 2 4 8.
func variedValues(e spec.Entry, defaults *spec.Node) ([]*spec.Node, error) {
	if slices.Contains(tokens.Keys(), e.Key()) {
		return tokens.Variants(e.Key(), e.Value, maxPanels)
	}
	numerals := e.Value.Numerals()
	if numerals == nil {
		return spec.Items(e.Value, maxPanels)
	}
	keys := spec.NewKeys(nil)
	declareCommon(keys, spec.OneOf("view"))
	if of, err := kindOf(defaults); err == nil {
		of.Declare(keys)
	}
	if keys.Schema().Properties[e.Key()].TakesWholeNumbers() {
		return spec.Items(numerals, maxPanels)
	}
	return spec.Items(e.Value, maxPanels)
}

func eachPanel(each, defaults *spec.Node, wholeKeys []spec.Declared) ([]*spec.Node, error) {
	if each.Form != spec.Map || len(each.Entries) == 0 {
		return nil, each.Expected("keys with lists of values").Hintf("write it like `each: {size: [2, 4, 8]}`")
	}
	if err := refuseWholeKeys(each, wholeKeys); err != nil {
		return nil, err
	}
	if len(each.Entries) > maxVaried {
		return nil, each.Pos.Errorf("each varies too many keys: the limit is %d", maxVaried).
			Hintf("write it like `each: {size: [2, 4, 8]}`")
	}
	var nodes []*spec.Node
	for i, e := range each.Entries {
		values, err := variedValues(e, defaults)
		switch {
		case err != nil:
			return nil, err
		case e.Key() == "extends":
			return nil, e.Pos.Errorf("each cannot vary extends").Hintf("use `panels`, with `- extends: FILE` for each")
		case len(values) == 0:
			return nil, e.Value.Pos.Errorf("an empty list makes no panels").Hintf("give %s at least one value", e.Name)
		case i > 0 && len(values) != len(nodes):
			count := prose.Count(len(values), "value")
			return nil, e.Value.Pos.Errorf("%s has %s, but %s has %d", e.Name, count, each.Entries[0].Name, len(nodes)).
				Hintf("the keys of each advance together, so give them as many values")
		}
		for k, value := range values {
			if i == 0 {
				nodes = append(nodes, &spec.Node{Form: spec.Map, Pos: each.Pos})
			}
			nodes[k].Entries = append(nodes[k].Entries, spec.Entry{Name: e.Name, Pos: e.Pos, Value: value})
		}
	}
	return nodes, nil
}

// shareSpacing gives the panels one distance between rows, and one between columns:
// the closest that any would choose alone, unless another needs more.
func (f *Figure) shareSpacing() {
	for _, columns := range []bool{false, true} {
		var sharing []*panel
		least, closest := 0.0, math.Inf(1)
		for _, p := range f.panels {
			if p.Spacing == nil || !p.Edition.Has(edition.PanelSpacing) {
				continue
			}
			if own, has := p.Spacing(); has && own.Columns == columns {
				sharing = append(sharing, p)
				least = max(least, own.Least)
				closest = min(closest, own.Alone)
			}
		}
		for _, p := range sharing {
			p.Apart = max(least, closest)
		}
	}
}

// dropOtherKindsDefaults takes from each panel the defaults that only another panel's kind has a use for.
func dropOtherKindsDefaults(nodes []*spec.Node, defaults *spec.Node) {
	keysOf := map[string][]spec.Declared{}
	var all []spec.Declared
	for _, node := range nodes {
		if kind, err := kindOf(node); err == nil && keysOf[kind.Name] == nil {
			keys := spec.NewKeys(nil)
			kind.Declare(keys)
			keysOf[kind.Name] = keys.Declared
			all = append(all, keys.Declared...)
		}
	}
	if len(keysOf) < 2 {
		return
	}
	someKinds, _ := split(defaults, all)
	for _, node := range nodes {
		kind, _ := kindOf(node)
		_, others := split(someKinds, keysOf[kind.Name])
		node.Entries = slices.DeleteFunc(node.Entries, func(e spec.Entry) bool { return slices.Contains(others.Entries, e) })
	}
}
