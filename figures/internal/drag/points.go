package drag

import (
	"math"
	"slices"
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/spec/edit"
	"bookfig/geometry"
)

// pointReach is how far a point may land from where it was dropped, along each axis, in points.
// It is under half a millimetre, so that a nudge of one always tells.
const pointReach = 1.4

// plan is the movable points of one panel, and where in the source they are or can be written.
type plan struct {
	kind.Places
	figure *Figure
	panel  int
	// pins keep the rest of the picture as it is once the points are written down.
	pins []kind.Pinned
	// home is the map that takes new keys for this panel, or nil.
	home *spec.Node
	// entries is the value of the key, if it can be changed where it stands.
	entries *spec.Node
}

func (f *Figure) pointGrips() []grip {
	plans := f.plans()
	if len(plans) == 0 {
		return nil
	}
	boxes := f.boxes()
	var grips []grip
	for _, p := range plans {
		for i, point := range p.Points {
			if handle, isDrawn := boxes[f.address(p.panel, point.Part)]; isDrawn {
				grips = append(grips, grip{handle, p.mover(i)})
			}
		}
	}
	return grips
}

// boxes returns a handle for each anchor, by its address: round its body, or else its name, or else at its middle.
func (f *Figure) boxes() map[string]Handle {
	boxes := map[string]Handle{}
	for _, spot := range f.Page.Spots {
		boxes[spot.Address] = Handle{spot.Address, spot.At, spot.At}
	}
	grow := func(round Handle) {
		if known, found := boxes[round.Name]; found && round.Max.X-round.Min.X > known.Max.X-known.Min.X {
			middle := known.Min.Lerp(known.Max, 0.5)
			half := round.Max.Sub(round.Min).Mul(0.5)
			boxes[round.Name] = Handle{round.Name, middle.Sub(half), middle.Add(half)}
		}
	}
	for _, body := range f.Page.Placed.Bodies {
		grow(handleRound(f.address(indexOf(body.Origin), body.Part), body.Bounds))
	}
	for _, words := range f.Page.Placed.Words {
		if words.Centred {
			grow(handleRound(f.address(indexOf(words.Origin), words.Part), words.Bounds))
		}
	}
	return boxes
}

// plans returns one for each panel whose points can be moved.
func (f *Figure) plans() []plan {
	plans := make([]plan, len(f.Panels))
	for i, panel := range f.Panels {
		if i > 0 && panel.Figure == f.Panels[i-1].Figure {
			plans[i] = plans[i-1]
		} else {
			plans[i] = f.planOf(panel)
		}
		plans[i].panel = i
	}
	shared := f.canShare(plans)
	for i, panel := range f.Panels {
		p := &plans[i]
		if listed := f.listedPanels(); shared {
			p.home = f.Root
		} else if listed != nil {
			p.home = listed[max(panel.Number-1, 0)]
		}
		p.entries = p.entriesIn(panel.Keys)
	}
	return slices.DeleteFunc(plans, func(p plan) bool {
		return len(p.Points) == 0 || p.entries == nil && (p.home == nil || !p.Complete)
	})
}

func (f *Figure) planOf(panel Panel) plan {
	p := plan{figure: f}
	if panel.Places == nil {
		return p
	}
	if panel.Pin != nil {
		pins, err := panel.Pin()
		if err != nil {
			return p
		}
		p.pins = pins
	}
	p.Places = panel.Places()
	return p
}

// canShare reports whether the panels all have one arrangement, and would take it from the top of the spec.
func (f *Figure) canShare(plans []plan) bool {
	first := plans[0]
	differs := func(p plan) bool { return !slices.Equal(p.Points, first.Points) || !slices.Equal(p.pins, first.pins) }
	overrides := func(own *spec.Node) bool {
		isOwn := func(pin kind.Pinned) bool { return own.Get(pin.Key) != nil }
		return own.Get("extends") != nil || own.Get(first.Key) != nil || slices.ContainsFunc(first.pins, isOwn)
	}
	return !slices.ContainsFunc(plans, differs) && !slices.ContainsFunc(f.listedPanels(), overrides) && !overrides(f.Root.Get("each"))
}

// entriesIn returns the map of a panel's points, unless it must be written afresh or cannot be written.
func (p *plan) entriesIn(keys *spec.Node) *spec.Node {
	entries := p.figure.written(keys, p.Key)
	if entries == nil || entries.Form != spec.Map {
		return nil
	}
	if !p.Complete {
		return entries
	}
	// A name may have been typed in another way, and other panels may have no use for the points that would be added.
	missing := len(p.missingFrom(entries))
	if len(entries.Entries)+missing != len(p.Points) || missing > 0 && p.home.Get(p.Key) != entries {
		return nil
	}
	return entries
}

func (p *plan) missingFrom(entries *spec.Node) []kind.Place {
	has := map[string]bool{}
	for _, e := range entries.Entries {
		has[e.Name] = true
	}
	return slices.DeleteFunc(slices.Clone(p.Points), func(point kind.Place) bool { return has[point.Name] })
}

func (p *plan) mover(point int) mover {
	return func(source []byte, by geometry.Vec, draw Drawer) ([]byte, error) {
		moved := p.dropped(point, by)
		if moved == p.Points[point] {
			return source, nil
		}
		source, err := p.write(source, moved)
		if err != nil {
			return nil, err
		}
		return p.keepScale(source, draw)
	}
}

// dropped returns where a point lands: in line with one of the points if it nearly is, and otherwise on round numbers.
func (p *plan) dropped(point int, by geometry.Vec) kind.Place {
	scale := p.figure.Page.Scales[p.panel]
	moved := p.Points[point]
	xs, ys := []float64{moved.At.X}, []float64{moved.At.Y}
	for _, other := range p.Points {
		xs = append(xs, other.At.X)
		ys = append(ys, other.At.Y)
	}
	moved.At.X = tidy(moved.At.X+by.X/scale, pointReach/scale, xs...)
	moved.At.Y = tidy(moved.At.Y+by.Y/scale, pointReach/scale, ys...)
	return moved
}

// write puts down a point's new place, and the present ones of those that the kind chose.
func (p *plan) write(source []byte, moved kind.Place) ([]byte, error) {
	editor := edit.New(source, p.figure.Root)
	var keys []edit.Change
	if p.entries == nil {
		var lines strings.Builder
		for _, c := range changesFor(p.Points, moved) {
			lines.WriteString("\n  " + edit.Scalar(c.Key) + ":" + c.Value)
		}
		keys = append(keys, edit.Change{Key: p.Key, Value: lines.String()})
	} else {
		points := p.missingFrom(p.entries)
		if !slices.ContainsFunc(points, func(point kind.Place) bool { return point.Name == moved.Name }) {
			points = slices.Insert(points, 0, moved)
		}
		if err := editor.SetNamed(p.entries, changesFor(points, moved)); err != nil {
			return nil, err
		}
	}
	for _, pin := range p.pins {
		if pin.Key != p.Key && pin.Value != "" {
			keys = append(keys, edit.Change(pin))
		}
	}
	if len(keys) == 0 {
		return editor.Bytes(), nil
	}
	err := editor.Set(p.home, keys)
	return editor.Bytes(), err
}

func changesFor(points []kind.Place, moved kind.Place) []edit.Change {
	changes := make([]edit.Change, len(points))
	for i, point := range points {
		if point.Name == moved.Name {
			point = moved
		}
		changes[i] = edit.Change{Key: point.Name, Value: pair(point.At, "")}
	}
	return changes
}

// keepScale adds a unit to an edited source if the points that were not moved would otherwise spread or close up.
// The scale does give way where the figure would no longer fit the text block.
func (p *plan) keepScale(source []byte, draw Drawer) ([]byte, error) {
	// A scale may be out by this share of itself.
	const slack = 0.002
	free, err := draw(source)
	if err != nil {
		return nil, err
	}
	scale := p.figure.Page.Scales[p.panel]
	if !free.MayFixUnit || math.Abs(free.Page.Scales[p.panel]-scale) <= slack*scale {
		return source, nil
	}
	unit := scale / spec.Millimetre
	editor := edit.New(source, free.Root)
	err = editor.Set(free.Root, []edit.Change{{Key: "unit", Value: " " + decimal(tidy(unit, slack*unit)) + "mm"}})
	if err != nil {
		return nil, err
	}
	withUnit := editor.Bytes()
	if fixed, err := draw(withUnit); err == nil && fixed.Fits {
		return withUnit, nil
	}
	return source, nil
}
