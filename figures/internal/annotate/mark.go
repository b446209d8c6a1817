// Package annotate reads an author's marks and draws them over a scene.
package annotate

import (
	"errors"
	"slices"

	"bookfig/figures/internal/annotate/values"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/steps"
	"bookfig/figures/internal/theme"
	"bookfig/figures/internal/tokens"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// Mark is one annotation.
type Mark struct {
	sort Sort
	pos  diag.Pos
	// on holds the anchors that the mark is about.
	on *spec.Node
	// ofKind says that a kind's own key asked for this edit: it is not described, and does nothing without its part.
	ofKind bool
	// set is what counters, dots and the like draw, and follows says that they have no place of their own.
	set     *tokens.Set
	follows bool

	text    spec.Field[diag.Text]
	labels  spec.Field[[]spec.Field[diag.Text]]
	style   spec.Field[*theme.Choice]
	side    spec.Field[geometry.Vec]
	shift   spec.Field[[2]float64]
	views   spec.Field[[]spec.Field[string]]
	steps   spec.Field[steps.Set]
	pointer spec.Field[bool]
	each    spec.Field[bool]
	both    spec.Field[bool]
	bend    spec.Field[float64]
	shape   spec.Field[string]
	radius  spec.Field[scene.Radius]
	angles  spec.Field[[2]float64]

	shaping
}

// Declare names the keys of a mark, and reads them. Views are those of the figure's kind.
func Declare(keys *spec.Keys, style spec.Type[*theme.Choice], views spec.Type[string]) *Mark {
	m := &Mark{}
	for _, sort := range Sorts() {
		if sort.Name == "label" {
			m.text = spec.Key(keys, sort.Name, spec.Text(), "", sort.Help)
		} else {
			spec.Key(keys, sort.Name, spec.Raw(sort.Doc, spec.Schema{}), "", sort.Help)
		}
	}
	const mostBend, mostViews = 120, 16
	shift := spec.Pair(spec.Points(-spec.MaxPage, spec.MaxPage), "two lengths, [right, up]")
	bend := spec.Float(-mostBend, mostBend)
	spec.Key(keys, "at", spec.Raw("an anchor", spec.Schema{}), "", "where a label stands, or a set such as counters, dots or tiles")
	m.labels = spec.Key(keys, "labels", spec.ListOf(spec.Text(), maxLabels), "", "a label for each anchor, hop or side in turn")
	m.each = spec.Key(keys, "each", spec.Bool(), "false", "draws the mark once for each entry of its list; labels then has a text for each")
	m.style = spec.Key(keys, "style", style, "", "how it is inked")
	m.side = spec.Key(keys, "side", values.Side(), "", "where its label, brace, bar or lane stands; without it, the free side")
	m.shift = spec.Key(keys, "shift", shift, "", "moves the mark; for a label or an edit, the label")
	m.views = spec.Key(keys, "view", spec.ListOf(views, mostViews), "", "draw it only in these views")
	m.steps = spec.Key(keys, "steps", steps.Type(), "", "draw it only at these steps")
	// Package addressed takes this key away before the mark is read.
	spec.Key(keys, "panel", spec.Raw("a number, a range or a list", spec.Schema{}), "", "draw it only in these panels, counting from 1")
	m.pointer = spec.Key(keys, "pointer", spec.Bool(), "false", "stand the label clear, with a line to its anchor")
	m.both = spec.Key(keys, "both", spec.Bool(), "false", "an arrowhead at each end")
	m.bend = spec.Key(keys, "bend", bend, "0", "degrees that a line, an arrow or an edited edge sets off to the left of straight")
	m.shape = spec.Key(keys, "shape", spec.OneOf("shape", scene.Shapes()...), "", "the shape of an edited vertex")
	m.radius = spec.Key(keys, "radius", values.Radius(), "", "the size of a dot, circle, arc, sector, angle or regular polygon")
	m.angles = spec.Key(keys, "angles", values.Angles(), "", "where an arc or a sector starts and ends")
	m.shaping = declareShaping(keys)
	return m
}

// Parse reads the value of `annotate`, and keeps the marks that belong in a view.
func Parse(node *spec.Node, t *theme.Theme, views []string, view string) ([]*Mark, error) {
	items := node.AsList()
	var marks []*Mark
	var faults []error
	for _, item := range items {
		if item.Form != spec.Map {
			faults = append(faults, item.Expected("a mark").Hintf("write it like {label: '$A$', at: region 3}"))
			continue
		}
		keys := spec.NewKeys(item)
		m := Declare(keys, t.ChoiceType(), spec.OneOf("view", views...))
		m.sort = SortOf(item)
		keys.Advice = func(key string) string { return m.adviseOn(item, key) }
		err := m.refuseUnusedKeys(item, keys.Declared)
		if err == nil {
			err = keys.Finish("a mark")
		}
		if err == nil {
			err = m.classify(item)
		}
		drawn := []*Mark{m}
		if err == nil && m.each.Value {
			drawn, err = m.forEachEntry()
		}
		faults = append(faults, err)
		if !m.views.Given || slices.Contains(spec.Values(m.views.Value), view) {
			marks = append(marks, drawn...)
		}
	}
	return marks, errors.Join(faults...)
}

// classify finds a mark's anchors, and refuses keys that make no sense together.
func (m *Mark) classify(node *spec.Node) error {
	m.pos = node.Pos
	m.on = node.Get(m.sort.Name)
	if err := m.readLabels(); err != nil {
		return err
	}
	switch m.sort.Name {
	case "":
		return node.Pos.Errorf("this mark does not say what to draw").
			Hintf("give it one of the keys %s", prose.List(sortNames(), "or"))
	case "label":
		m.on = node.Get("at")
		if m.on == nil {
			return node.Pos.Errorf("this label does not say where it stands").
				Hintf("add `at:` with an anchor; `bookfig build --anchors` shows them")
		}
	case "edit":
		if !m.style.Given && !m.labelled() && !m.reshapes() {
			return node.Pos.Errorf("this edit changes nothing").Hintf("add style, label, side or shift")
		}
	}
	if slices.Contains(tokens.Keys(), m.sort.Name) {
		if err := m.readTokens(node); err != nil {
			return err
		}
	}
	if m.views.Given && len(m.views.Value) == 0 {
		return m.views.Pos.Errorf("this mark is in no view, and would never be drawn").
			Hintf("name a view, or remove `view` for all of them")
	}
	switch name := m.sort.Name; {
	case m.side.Given && !m.text.Given && !m.joins() && name != "brace" && name != "bar" && name != "edit":
		return m.sideWithoutLabel()
	case m.reshapes() && m.views.Given:
		return m.views.Pos.Errorf("shape and bend change the geometry, which all views share").
			Hintf("remove `view`, or move it to a second edit with the style or label")
	case m.pointer.Value && m.centred():
		return m.pointer.Pos.Errorf("a label in the centre has nothing to point across").Hintf("give another side, or none")
	}
	return nil
}

func (m *Mark) sideWithoutLabel() error {
	return m.side.Pos.Errorf("side places a label, and this %s has none", m.sort.Name).
		Hintf("add `label:`, or use shift to move the %s itself", m.sort.Name)
}

func (m *Mark) labelled() bool {
	return m.text.Given || m.side.Given || m.shift.Given || m.pointer.Value
}

func (m *Mark) centred() bool { return m.side.Given && m.side.Value == (geometry.Vec{}) }

func (m *Mark) offset() geometry.Vec { return geometry.Vec{X: m.shift.Value[0], Y: m.shift.Value[1]} }

// Label returns the mark's text, which is empty if it has none.
func (m *Mark) Label() diag.Text { return m.text.Value }
