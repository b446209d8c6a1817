package addressed

import (
	"math"
	"slices"
	"strings"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/spec"
)

func namesAPanel(mark *spec.Node) bool {
	_, found := anchorsOf(mark)
	return found || mark.Get(word) != nil
}

// anchorsOf returns the entry of a mark that has an anchor with a panel.
func anchorsOf(mark *spec.Node) (spec.Entry, bool) {
	for _, e := range mark.Entries {
		if slices.ContainsFunc(e.Value.AsList(), startsWithAPanel) && holdsAnchors(e.Key()) {
			return e, true
		}
	}
	return spec.Entry{}, false
}

func holdsAnchors(key string) bool {
	isSort := slices.ContainsFunc(annotate.Sorts(), func(s annotate.Sort) bool { return s.Name == key })
	return key == "at" || isSort && key != "label"
}

// startsWithAPanel leaves the word alone, which may be the name of a point.
func startsWithAPanel(anchor *spec.Node) bool {
	words := strings.Fields(anchor.Text)
	return len(words) > 1 && spec.Keyword(words[0]) == word
}

// numbers reads a list of panels. Any whole number passes, so that Check can say which there are.
func numbers(n *spec.Node) ([]spec.Field[int], error) {
	number := spec.Int(math.MinInt32, math.MaxInt32)
	anyNumber := number
	anyNumber.Parse = func(item *spec.Node) (int, error) {
		value, err := number.Parse(item)
		if err != nil {
			return 0, item.Expected("a panel's number").Hintf("write it like `panel: 2`, or in an anchor like `panel 2 vertex a`")
		}
		return value, nil
	}
	panels, err := spec.ListOf(anyNumber, maxListed).Parse(n)
	if err == nil && len(panels) == 0 {
		return nil, n.Pos.Errorf("this mark is in no panel, and would never be drawn").
			Hintf("name a panel, or remove `panel` for all of them")
	}
	return panels, n.Pos.Place(err)
}

// homeOf returns the panels of a mark's key `panel`, if it has one.
func homeOf(mark *spec.Node) ([]spec.Field[int], error) {
	if home := mark.Get(word); home != nil {
		return numbers(home)
	}
	return nil, nil
}

// addressOf reads an anchor. One that names no panel is in the mark's home.
func addressOf(anchor *spec.Node, home []spec.Field[int]) (Address, error) {
	if !startsWithAPanel(anchor) {
		if home == nil {
			return Address{}, anchor.Pos.Errorf("this anchor does not say its panel, as another of the mark does").
				Hintf("start it with one, like `panel 2 vertex a`, or give the mark `panel: 2`")
		}
		return Address{Panels: home, Within: anchor}, nil
	}
	words := strings.Fields(anchor.Text)
	panels, err := numbers(anchor.Word(words[1]))
	if rest := words[2:]; len(rest) > 0 {
		return Address{Panels: panels, Within: anchor.Word(strings.Join(rest, " "))}, err
	}
	return Address{Panels: panels, Within: anchor.Word("figure"), Whole: true}, err
}

// with returns a map with another value for one of its keys.
func with(n *spec.Node, key string, value *spec.Node) *spec.Node {
	changed := *n
	changed.Entries = slices.Clone(n.Entries)
	for i, e := range n.Entries {
		if e.Key() == key {
			changed.Entries[i].Value = value
		}
	}
	return &changed
}
