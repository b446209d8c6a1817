package spec

import (
	"slices"
)

// Inherit lays a spec over the one that it extends. The result has no extends key, and each value keeps
// its place in its own file. The words about a figure are not inherited, and expected facts merge.
func Inherit(base, own *Node) *Node {
	return overlay(base.Without("caption", "alt"), own.Without("extends"), inherit)
}

// OverDefaults lays a panel's keys over the figure's. Its own come last.
func OverDefaults(defaults, own *Node) *Node {
	ownKeys := make(map[string]bool, len(own.Entries))
	for _, e := range own.Entries {
		ownKeys[e.Key()] = true
	}
	merged := &Node{Form: Map, Pos: own.Pos}
	for _, e := range defaults.Entries {
		if !ownKeys[e.Key()] {
			merged.Entries = append(merged.Entries, e)
		}
	}
	for _, e := range own.Entries {
		if key := e.Key(); AddsUp(key) && defaults.Get(key) != nil {
			e.Value = addUp(defaults.Get(key), e.Value)
		}
		merged.Entries = append(merged.Entries, e)
	}
	return merged
}

// AddsUp reports whether a key's value is added to the one below it. Other keys replace theirs.
func AddsUp(key string) bool { return key == "annotate" || key == "theme" }

// addUp joins two values as one list, the lower first.
func addUp(lower, upper *Node) *Node {
	return &Node{Form: List, Pos: upper.Pos, Items: slices.Concat(lower.AsList(), upper.AsList())}
}

// With returns a copy of a map that has an entry, in the place of any with its key.
func (n *Node) With(entry Entry) *Node {
	changed := *n
	changed.Entries = slices.Clone(n.Entries)
	if i := slices.IndexFunc(n.Entries, func(e Entry) bool { return e.Key() == entry.Key() }); i >= 0 {
		changed.Entries[i] = entry
	} else {
		changed.Entries = append(changed.Entries, entry)
	}
	return &changed
}

// Without returns a copy of a map that lacks some keys.
func (n *Node) Without(keys ...string) *Node {
	rest := *n
	rest.Entries = slices.DeleteFunc(slices.Clone(n.Entries), func(e Entry) bool { return slices.Contains(keys, e.Key()) })
	return &rest
}

// overlay returns the keys of both maps, with join deciding those that they share.
func overlay(base, own *Node, join func(key string, base, own *Node) *Node) *Node {
	merged := &Node{Form: Map, Pos: own.Pos, Entries: slices.Clone(base.Entries)}
	index := make(map[string]int, len(base.Entries))
	for i, e := range base.Entries {
		index[e.Key()] = i
	}
	for _, e := range own.Entries {
		if i, shared := index[e.Key()]; shared {
			e.Value = join(e.Key(), base.Entries[i].Value, e.Value)
			merged.Entries[i] = e
			delete(index, e.Key())
		} else {
			merged.Entries = append(merged.Entries, e)
		}
	}
	return merged
}

func inherit(key string, base, own *Node) *Node {
	switch {
	case key == "expect" && base.Form == Map && own.Form == Map:
		return overlay(base, own, func(_ string, _, own *Node) *Node { return own })
	case AddsUp(key) && base.Form != Null && own.Form != Null:
		return addUp(base, own)
	}
	return own
}
