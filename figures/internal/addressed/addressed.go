// Package addressed reads the marks that name panels, by the key `panel` or by anchors such as "panel 2 vertex a".
// It hands each panel its share of them as plain marks, and keeps apart those that join panels.
package addressed

import (
	"errors"
	"maps"
	"slices"

	"bookfig/figures/internal/spec"
)

// word is both the key and the first word of an anchor.
const word = "panel"

// Limits: the panels that one anchor or key lists, those that all list or pass over, and the marks that join panels.
const (
	maxListed   = 5000
	maxNamed    = 20_000
	maxJoins    = 500
	fewerPanels = "name fewer; a mark that names no panel is drawn in all of them"
)

// Address is an anchor within some panels, which count from 1.
type Address struct {
	Panels []spec.Field[int]
	// Within is the anchor without its panel. Whole says that it was only the panel, which Within calls `figure`.
	Within *spec.Node
	Whole  bool
}

// Marks is the marks of a figure that name panels.
type Marks struct {
	// Joins are those that lie in no one panel.
	Joins []Join
	// within has each panel's share of the others.
	within map[int][]*spec.Node
	named  []spec.Field[int]
	// passed counts the panels between those that are joined, each of which must look out for the line.
	passed int
}

// Join is a mark whose anchors are in several panels.
type Join struct {
	// Node is the mark without its key `panel`.
	Node *spec.Node
	// Panels lists those that it names, in order.
	Panels    []int
	addresses map[*spec.Node]Address
}

// Address returns where one of the mark's anchors lies.
func (j Join) Address(anchor *spec.Node) Address { return j.addresses[anchor] }

// Lift takes the marks that name panels out of a spec's `annotate`, and returns the spec without them.
func Lift(figure *spec.Node) (*Marks, *spec.Node, error) {
	marks := &Marks{within: map[int][]*spec.Node{}}
	all := figure.Get("annotate")
	if all == nil || !slices.ContainsFunc(all.AsList(), namesAPanel) {
		return marks, figure, nil
	}
	plain := &spec.Node{Form: spec.List, Pos: all.Pos}
	var faults []error
	for _, mark := range all.AsList() {
		if !namesAPanel(mark) {
			plain.Items = append(plain.Items, mark)
			continue
		}
		faults = append(faults, marks.add(mark))
		if len(marks.named)+marks.passed > maxNamed {
			return marks, figure.Without("annotate"), mark.Pos.Errorf("the marks name or pass too many panels: the limit is %d", maxNamed).
				Hintf(fewerPanels)
		}
		if len(marks.Joins) > maxJoins {
			return marks, figure.Without("annotate"), mark.Pos.Errorf("too many marks join panels: the limit is %d", maxJoins).
				Hintf("draw fewer, or split the figure")
		}
	}
	if len(plain.Items) == 0 {
		return marks, figure.Without("annotate"), errors.Join(faults...)
	}
	return marks, with(figure, "annotate", plain), errors.Join(faults...)
}

// Refuse reports the first of a panel's own marks that names a panel.
func Refuse(panel *spec.Node) error {
	if marks := panel.Get("annotate"); marks != nil {
		if i := slices.IndexFunc(marks.AsList(), namesAPanel); i >= 0 {
			return marks.AsList()[i].Pos.Errorf("a mark inside a panel cannot name a panel").
				Hintf("move it to `annotate` at the top of the spec, or leave out the panel")
		}
	}
	return nil
}

// In returns a panel's share of the marks, as a value for `annotate`, or nil if it has none.
func (m *Marks) In(panel int) *spec.Node {
	items := m.within[panel]
	if len(items) == 0 {
		return nil
	}
	return &spec.Node{Form: spec.List, Pos: items[0].Pos, Items: items}
}

// Check reports the first panel named that a figure of so many does not have.
func (m *Marks) Check(count int) error {
	i := slices.IndexFunc(m.named, func(n spec.Field[int]) bool { return n.Value < 1 || n.Value > count })
	if i < 0 {
		return nil
	}
	missing := m.named[i]
	switch count {
	case 1:
		return missing.Pos.Errorf("there is no panel %d: this figure has only panel 1", missing.Value).
			Hintf("make panels with `panels`, `each` or `steps`, or leave out the panel")
	case 2:
		return missing.Pos.Errorf("there is no panel %d: this figure has panels 1 and 2", missing.Value).Hintf(counting)
	}
	return missing.Pos.Errorf("there is no panel %d: this figure has panels 1 to %d", missing.Value, count).Hintf(counting)
}

const counting = "panels count from 1 in the order that they are drawn, whichever steps they show"

// add shares a mark out among its panels, or keeps it as a join.
func (m *Marks) add(mark *spec.Node) error {
	if steps := mark.Get("steps"); steps != nil {
		return steps.Pos.Errorf("a mark that names a panel has no use for steps").
			Hintf("each step that is shown is a panel, so keep one or the other")
	}
	home, err := homeOf(mark)
	if err != nil {
		return err
	}
	m.named = append(m.named, home...)
	mark = mark.Without(word)
	holder, found := anchorsOf(mark)
	if !found {
		for _, panel := range distinct(home) {
			m.within[panel] = append(m.within[panel], mark)
		}
		return nil
	}
	join := Join{Node: mark, addresses: map[*spec.Node]Address{}}
	anchors := map[int][]*spec.Node{}
	for _, anchor := range holder.Value.AsList() {
		address, err := addressOf(anchor, home)
		if err != nil {
			return err
		}
		m.named = append(m.named, address.Panels...)
		if len(m.named) > maxNamed {
			return nil
		}
		join.addresses[anchor] = address
		for _, panel := range distinct(address.Panels) {
			anchors[panel] = append(anchors[panel], address.Within)
		}
	}
	join.Panels = slices.Sorted(maps.Keys(anchors))
	if len(join.Panels) > 1 && !standsAtEach(holder.Key()) {
		m.Joins = append(m.Joins, join)
		m.passed += slices.Max(join.Panels) - join.Panels[0] + 1 - len(join.Panels)
		return nil
	}
	for _, panel := range join.Panels {
		own := &spec.Node{Form: spec.List, Pos: holder.Value.Pos, Items: anchors[panel]}
		if len(own.Items) == 1 {
			own = own.Items[0]
		}
		m.within[panel] = append(m.within[panel], with(mark, holder.Key(), own))
	}
	return nil
}

// standsAtEach reports whether the mark whose anchors are under a key is drawn once for each, and so joins nothing.
func standsAtEach(key string) bool { return key == "at" || key == "dot" || key == "edit" }

func distinct(panels []spec.Field[int]) []int {
	numbers := spec.Values(panels)
	slices.Sort(numbers)
	return slices.Compact(numbers)
}
