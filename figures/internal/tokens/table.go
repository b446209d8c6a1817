package tokens

import (
	"maps"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const (
	// dieScale is a die's usual side, in the theme's units: its pips need more room than a counter does.
	dieScale = 1.5
	// setGap, in pitches, is between sets that follow one another.
	setGap = 1.5
)

// Table is a scene with sets laid on it. Their parts are numbered on from one set to the next.
type Table struct {
	// Scene is a copy of the kind's.
	Scene *scene.Scene
	// Members has the tokens of each group, and Markings what is drawn on each die or domino, by the name of its part.
	Members, Markings map[string][]scene.Part
	// IsTiled holds the groups that their members fill, so that they have no ground of their own to take a style.
	IsTiled map[string]bool
	// NameSides has the side on which `--anchors` names each part that holds others, whose own names fill it.
	NameSides map[string]geometry.Vec
	Measure   func(text string, role scene.Role) geometry.Vec

	// unit is the theme's, in points, and kindsStep the step that the kind asked for.
	unit, kindsStep float64
	isBare          bool
	lowestLayer     int
	kindsAnchors    []scene.Family
	parts           map[string][]scene.Part
	// last is the set laid last, if any.
	last *Laid
}

// Laid is a set on a table.
type Laid struct {
	// Whole surrounds it. Bodies are its counters, dots, dice or tiles, and Rest its other parts that have ink.
	Whole        scene.Part
	Bodies, Rest []scene.Part
	// end is level with its origin, at its right edge or its label's.
	end      scene.Point
	isPipped bool
}

// Placing says how a set is laid.
type Placing struct {
	// At is where its origin stands. If Follows is set, it stands after the last set instead, if there is one.
	At      scene.Point
	Follows bool
	Shift   geometry.Vec
	// Label is the room, in points, that its label needs: the width across its middle, and to the left and right of it.
	Label   struct{ Across, Left, Right float64 }
	IsShown bool
}

// NewTable leaves the kind's scene as it is.
func NewTable(kinds *scene.Scene, unit float64, measure func(string, scene.Role) geometry.Vec) *Table {
	s := *kinds
	s.Shapes = slices.Clip(s.Shapes)
	s.Labels = slices.Clip(s.Labels)
	t := &Table{
		Scene: &s, Members: map[string][]scene.Part{}, Markings: map[string][]scene.Part{}, Measure: measure,
		NameSides: map[string]geometry.Vec{}, IsTiled: map[string]bool{},
		unit: unit, kindsStep: s.Step, isBare: len(s.Shapes)+len(s.Boards)+len(s.Labels) == 0,
		lowestLayer: 1, kindsAnchors: slices.Clip(s.Anchors), parts: map[string][]scene.Part{},
	}
	for _, shape := range s.Shapes {
		t.lowestLayer = max(t.lowestLayer, shape.Layer+1)
	}
	return t
}

// pitchOf returns a set's pitch in steps: one on a board or a drawing, and elsewhere, where a step may be any length, about a cell.
func (t *Table) pitchOf(set *Set) float64 {
	usual := max(t.unit, set.leastPitch(t.Measure))
	if set.isPipped() {
		usual *= dieScale
	}
	switch {
	case t.kindsStep == 0 && t.isBare:
		t.Scene.Step = max(t.Scene.Step, usual)
	case t.kindsStep > 0 && len(t.Scene.Boards) == 0:
		return usual / t.kindsStep
	}
	return 1
}

// Lay adds a set, with its anchors.
func (t *Table) Lay(set *Set, placing Placing) Laid {
	p := pen{Table: t, origin: placing.At, pitch: t.pitchOf(set), isShown: placing.IsShown}
	if set.inRowsOfType {
		p.rowHeight = set.rowHeight(t.Measure)
	}
	printedWidth := float64(set.box.Size().X * p.pitch * max(t.Scene.Step, t.unit))
	overhang := max(float64((placing.Label.Across-printedWidth)/2), 0)
	if placing.Follows && t.last != nil {
		p.origin = t.last.end.Add(scene.Fixed(overhang+placing.Label.Left, 0))
		p.origin = p.point(geometry.Vec{X: t.gapBefore(set) - set.box.Min.X})
	}
	end := p.point(geometry.Vec{X: set.box.Max.X}).Add(scene.Fixed(overhang+placing.Label.Right, 0))
	p.origin = p.origin.Nudge(placing.Shift)
	laid := Laid{Whole: p.area(set.box), end: end, isPipped: set.isPipped()}

	for _, l := range set.lines {
		family := "box"
		layer := bodyLayer
		if l.role == scene.Grid {
			family, layer = "guide", guideLayer
		}
		path := p.polyline(l.corners...)
		part := t.name(family, scene.Part{At: path.Along(0.5), Outline: path})
		p.ink(part.Name, l.role, layer, path)
		laid.Rest = append(laid.Rest, part)
	}
	drawn := make([]scene.Part, len(set.tokens))
	for i, token := range set.tokens {
		drawn[i] = p.draw(token)
		if token.form == bar || token.form == ellipsis {
			laid.Rest = append(laid.Rest, drawn[i])
		} else {
			laid.Bodies = append(laid.Bodies, drawn[i])
		}
	}
	p.nameGroups(set, drawn)
	t.makeRoom(p, set)
	t.offerAnchors()
	t.last = &laid
	return laid
}

// nameGroups gives each group of the drawn tokens its anchor, and writes its name if it has one.
func (p pen) nameGroups(set *Set, drawn []scene.Part) {
	for i, g := range set.groups {
		name := p.name(g.family, p.area(g.box)).Name
		p.Members[name] = drawn[g.from:g.to]
		p.IsTiled[name] = g.from < g.to && set.tokens[g.from].corners != nil
		p.NameSides[name] = g.nameSide()
		if set.rowNames != nil {
			p.writeRowName(name, set.rowNames[i], set, g.box)
		}
	}
}

func (g group) nameSide() geometry.Vec {
	if g.family == "row" {
		return scene.Left
	}
	return scene.Below
}

func (s *Set) isPipped() bool { return len(s.tokens) > 0 && s.tokens[0].form == pipped }

// gapBefore returns the pitches from the last set to the next. Dice and dominoes carry on a row of them.
func (t *Table) gapBefore(set *Set) float64 {
	if set.isPipped() && t.last.isPipped {
		return dieGap + 1 - 2*dieReach
	}
	return setGap
}

// makeRoom widens the scene's frame to hold a set.
func (t *Table) makeRoom(p pen, set *Set) {
	s := t.Scene
	low, high := p.point(set.box.Min).Steps, p.point(set.box.Max).Steps
	if s.Frame == (scene.Box{}) {
		s.Frame = scene.Box{Min: low, Max: high}
	}
	s.Frame = s.Frame.With(low).With(high)
	finest := float64(p.pitch * max(set.leastSide, 1))
	if !set.inRowsOfType && (s.Detail == 0 || finest < s.Detail) {
		s.Detail = finest
		s.DetailName = "the room for a counter, dot, die or tile"
	}
}

// name gives a part the next number of a family. Where the kind has a family of that name, ours starts with `marked`.
func (t *Table) name(family string, part scene.Part) scene.Part {
	if slices.ContainsFunc(t.kindsAnchors, func(f scene.Family) bool { return f.Name == family }) {
		family = "marked " + family
	}
	part.Name = scene.Name(family, len(t.parts[family])+1)
	t.parts[family] = append(t.parts[family], part)
	return part
}

func (t *Table) offerAnchors() {
	t.Scene.Anchors = t.kindsAnchors
	for _, name := range slices.Sorted(maps.Keys(t.parts)) {
		parts := t.parts[name]
		t.Scene.Anchors = append(t.Scene.Anchors, scene.Numbered(name, len(parts), func(i int) scene.Part { return parts[i] }))
	}
}
