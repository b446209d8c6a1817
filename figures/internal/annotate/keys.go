package annotate

// This file settles which sort a mark is, and which keys that sort can use.

import (
	"fmt"
	"slices"

	"bookfig/figures/internal/annotate/values"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
	"bookfig/figures/internal/tokens"
	"bookfig/internal/prose"
)

// shaping holds the keys that say what form a line or an area takes.
type shaping struct {
	closed, front, hops, upright spec.Field[bool]

	sides, room spec.Field[int]
	size, radii spec.Field[[2]scene.Radius]
	turn        spec.Field[float64]
	ends        spec.Field[[2]end]
	ticks       spec.Field[[]spec.Field[int]]
}

func declareShaping(keys *spec.Keys) (s shaping) {
	const mostSides, mostTicks, mostRoom = 100, 5, 100
	lengths := func(doc string) spec.Type[[2]scene.Radius] {
		return spec.Pair(values.Radius(), doc+", each a number of steps or a length")
	}
	ticks := spec.ListOf(spec.Int(0, mostTicks), mostSides)
	s.closed = spec.Key(keys, "closed", spec.Bool(), "false", "a curve returns to its start, and is an area")
	s.sides = spec.Key(keys, "sides", spec.Int(3, mostSides), "", "makes a polygon regular, standing on a side; 6 makes tiles hexagons")
	s.room = spec.Key(keys, tokens.RoomKey, spec.Int(1, mostRoom), "", "how many counters each box has room for; a fuller one grows")
	s.size = spec.Key(keys, "size", lengths("[width, height]"), "", "the size of a rectangle about each anchor")
	s.radii = spec.Key(keys, "radii", lengths("[across, up]"), "", "the size of an ellipse about each anchor")
	s.turn = spec.Key(keys, "turn", spec.Float(-360, 360), "0", "degrees that a shape is turned about its centre, anticlockwise")
	s.ends = spec.Key(keys, "ends", endsType(), "", "how a line, curve, arc or bar starts and ends")
	s.ticks = spec.Key(keys, "ticks", ticks, "", "strokes that show lengths or angles to be equal: one number, or one for each side")
	s.upright = spec.Key(keys, "upright", spec.Bool(), "false", "keeps a brace or bar square to the page, or stands a domino on end")
	s.hops = spec.Key(keys, "hops", spec.Bool(), "", "an arrow for each hop between anchors; from edition 2 the default")
	s.front = spec.Key(keys, "front", spec.Bool(), "false", "covers what was drawn before it")
	return s
}

func sortNames() []string { return namesOf(Sorts()) }

func namesOf(sorts []Sort) (names []string) {
	for _, sort := range sorts {
		names = append(names, sort.Name)
	}
	return names
}

// SortOf returns the sort of a mark, or none. Of several, it passes over one that was meant as a setting, like `angle: 30`.
func SortOf(node *spec.Node) Sort {
	named := slices.DeleteFunc(Sorts(), func(sort Sort) bool { return node.Get(sort.Name) == nil })
	for _, sort := range named {
		if sort.isMeantIn(node) {
			return sort
		}
	}
	if len(named) == 0 {
		return Sort{}
	}
	return named[0]
}

// isMeantIn reports whether a mark gives the sort something to stand on.
func (s Sort) isMeantIn(node *spec.Node) bool {
	if s.Name == "label" {
		return node.Get("at") != nil
	}
	return slices.Contains(s.Extra, "at") || !isSetting(node.Get(s.Name))
}

func isSetting(value *spec.Node) bool {
	_, notNumber := spec.Number().Parse(value)
	_, notSwitch := spec.Bool().Parse(value)
	return notNumber == nil || notSwitch == nil
}

// takes lists the keys that a sort can use, besides its own name.
func (s Sort) takes() []string {
	keys := append([]string{"style", "label", "side", "shift", "view", "steps", "front"}, s.Extra...)
	return slices.DeleteFunc(keys, func(key string) bool { return key == s.Name || key == "front" && s.Name == "edit" })
}

// refuseUnusedKeys names a key that belongs to other sorts, whatever its value.
func (m *Mark) refuseUnusedKeys(node *spec.Node, declared []spec.Declared) error {
	takes := m.sort.takes()
	if each := node.Get("each"); each != nil && slices.Contains(takes, "each") && !slices.Contains(takes, "labels") {
		takes = append(takes, "labels")
	}
	if label := node.Get("label"); label != nil && label.Form == spec.List && slices.Contains(takes, "labels") {
		return label.Expected("text").Hintf("for a label on each anchor or side write `labels:`; put a single one in single quotes")
	}
	for _, e := range node.Entries {
		known := slices.ContainsFunc(declared, func(d spec.Declared) bool { return d.Name == e.Key() })
		if !known || m.sort.Name == "" || e.Key() == m.sort.Name || slices.Contains(takes, e.Key()) {
			continue
		}
		hint := "it takes " + prose.List(takes, "and")
		if slices.Contains(sortNames(), e.Key()) && !isSetting(e.Value) {
			return e.Pos.Errorf("one mark cannot be both %s and %s", m.sort.Name, e.Key()).Hintf("start a second mark with its own dash")
		}
		others := slices.DeleteFunc(Sorts(), func(other Sort) bool { return !slices.Contains(other.Extra, e.Key()) })
		if len(others) > 0 {
			hint += fmt.Sprintf("; %s is for %s", e.Key(), prose.List(namesOf(others), "and"))
		}
		return noUse("the mark "+m.sort.Name, e.Name, e.Pos).Hintf("%s", hint)
	}
	return nil
}

func noUse(mark, key string, at diag.Pos) *diag.Error {
	return at.Errorf("%s has no use for %s", mark, diag.Quote(key))
}

// adviseOn returns the hint for a key that no mark has, or "" for the usual one.
func (m *Mark) adviseOn(node *spec.Node, key string) string {
	takes := m.sort.takes()
	switch {
	case slices.ContainsFunc(theme.StyleDeclared(), func(d spec.Declared) bool { return d.Name == key }):
		return fmt.Sprintf("it is a style's key: write style: {%s: …}", key)
	case slices.Contains(theme.StyleNames(), key):
		return "it is a style: write style: " + key
	case values.OtherNames()[key] != "":
		return "write " + values.OtherNames()[key]
	case m.sort.Name == "" || !m.sort.isMeantIn(node):
		// It may be a misspelling of what the mark is.
		return ""
	case diag.Nearest(key, takes) != "":
		return "did you mean " + diag.Quote(diag.Nearest(key, takes)) + "?"
	}
	return fmt.Sprintf("the mark %s takes %s", m.sort.Name, prose.List(takes, "and"))
}
