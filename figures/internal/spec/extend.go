package spec

import (
	"os"
	"slices"
	"strings"
)

// MaxDepth limits nesting, and chains of files that extend each other.
const MaxDepth = 32

// Extend returns a spec laid over the specs that it extends. The result has no
// extends key, and each value keeps its place in its own file. Themes are
// joined as a list of layers, the lowest first.
func (f *Files) Extend(root *Node) (*Node, error) {
	var chain []string
	if root.Pos.Source != nil {
		chain = []string{root.Pos.Source.Name}
	}
	return f.extend(root, chain)
}

func (f *Files) extend(root *Node, chain []string) (*Node, error) {
	link := root.Get("extends")
	if link == nil {
		return root, nil
	}
	base, chain, err := f.Follow(link, chain)
	if err != nil {
		return nil, err
	}
	if base.Form != Map {
		return nil, link.Pos.Errorf("%s is empty", chain[len(chain)-1]).Hintf("name a spec to start from")
	}
	base, err = f.extend(base, chain)
	if err != nil {
		return nil, err
	}
	return overlay(without(base, "caption", "alt"), without(root, "extends"), inherit), nil
}

// Follow loads the file that a node names. Chain lists the files that led to
// it, so that a cycle is refused; it is returned with the new file added.
func (f *Files) Follow(link *Node, chain []string) (*Node, []string, error) {
	if link.Form != Scalar || strings.TrimSpace(link.Text) == "" {
		return nil, nil, link.Expected("the name of a file")
	}
	path := Beside(link.Pos, link.Text)
	chain = append(slices.Clip(chain), path)
	if info, err := os.Stat(onDisk(path)); err == nil {
		for i, earlier := range chain[:len(chain)-1] {
			if other, err := os.Stat(onDisk(earlier)); err == nil && os.SameFile(info, other) {
				return nil, nil, link.Pos.Errorf("%s extends itself, in the cycle %s", earlier, strings.Join(chain[i:], " → ")).
					Hintf("move what the files share into one that extends nothing")
			}
		}
	}
	if len(chain) > MaxDepth+1 {
		return nil, nil, link.Pos.Errorf("too many files extend each other: the limit is %d", MaxDepth)
	}
	node, err := f.Load(path, link.Pos)
	return node, chain, err
}

func without(n *Node, keys ...string) *Node {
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
	case (key == "theme" || key == "annotate") && base.Form != Null && own.Form != Null:
		return &Node{Form: List, Pos: own.Pos, Items: slices.Concat(base.AsList(), own.AsList())}
	}
	return own
}
