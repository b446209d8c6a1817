package venn

import (
	"errors"
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

// namedList is a name with what was listed under it.
type namedList struct {
	name  diag.Text
	items []diag.Text
}

// listsType reads names with a list of texts for each, or with just one.
func listsType(doc string, single bool) spec.Type[[]namedList] {
	list := spec.ListOf(spec.Text(), maxElements)
	schema := spec.Schema{Type: []string{"object"}, Others: &list.Schema}
	return spec.Type[[]namedList]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (lists []namedList, err error) {
		if n.Form != spec.Map || len(n.Entries) > maxRegions {
			return nil, n.Expected(doc).Hintf("give each name once, with a colon after it")
		}
		for _, e := range n.Entries {
			named := namedList{name: diag.Text{Value: e.Name, Pos: e.Pos}}
			switch value := e.Value; {
			case single:
				text, fault := spec.Text().Parse(value)
				named.items = []diag.Text{text}
				err = errors.Join(err, fault)
			default:
				items, fault := readElements(value)
				named.items = items
				err = errors.Join(err, fault)
			}
			lists = append(lists, named)
		}
		return lists, err
	}}
}

func setsType() spec.Type[[]namedList] {
	const doc = "two or three names, like [A, B]"
	withElements := listsType(doc, false)
	schema := spec.Schema{Type: []string{"array", "object", "string", "integer"}}
	return spec.Type[[]namedList]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (sets []namedList, err error) {
		names := n.Items
		count, notCount := strconv.Atoi(n.Text)
		switch {
		case n.Form == spec.Map:
			sets, err = withElements.Parse(n)
		case notCount == nil && (count == 2 || count == 3):
			names = []*spec.Node{n.Word("A"), n.Word("B"), n.Word("C")}[:count]
		case len(n.AsList()) == 1:
			names = splitNames(n.AsList()[0])
		}
		for _, name := range names[:min(len(names), maxSets+1)] {
			text, fault := spec.Text().Parse(name)
			sets = append(sets, namedList{name: text})
			err = errors.Join(err, fault)
		}
		if err == nil && len(sets) != 2 && len(sets) != 3 {
			err = n.Pos.Errorf("a Venn diagram of circles has two or three sets").
				Hintf("write it like [A, B] or [A, B, C]")
		}
		return sets, err
	}}
}

// splitNames reads the sets' names from one text: A B C, A and B, or A..C.
func splitNames(n *spec.Node) (names []*spec.Node) {
	if run, ok := naming.Range(n.Text); ok && run.Len() <= maxSets {
		for _, name := range run.Names() {
			names = append(names, n.Word(name))
		}
		return names
	}
	names = naming.SplitWords(n, " ,")
	if last := len(names) - 1; last > 1 && names[last-1].Text == "and" {
		names = slices.Delete(names, last-1, last)
	}
	return names
}
