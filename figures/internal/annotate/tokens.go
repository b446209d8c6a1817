package annotate

// This file has the marks counters, dots, pips, tiles, rectangles and intervals, which the package tokens reads and draws.

import (
	"cmp"
	"errors"
	"slices"

	"bookfig/figures/internal/annotate/anchors"
	"bookfig/figures/internal/annotate/inks"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
	"bookfig/figures/internal/tokens"
	"bookfig/geometry"
)

func tokenSort(key, help string, extra ...string) Sort {
	return Sort{Name: key, Doc: tokens.Doc(key), Help: help, Extra: append([]string{"at"}, extra...), draw: (*Overlay).dressTokens}
}

// readTokens reads a mark's set, after which the mark is about the place where that stands.
func (m *Mark) readTokens(node *spec.Node) (err error) {
	const square, hexagon = 4, 6
	if m.sides.Given && m.sides.Value != square && m.sides.Value != hexagon {
		return m.sides.Pos.Errorf("tiles have 4 or 6 sides").Hintf("for triangles, the kind tiling has `lattice: triangle`")
	}
	options := tokens.Options{Upright: m.upright.Value, Hexagons: m.sides.Value == hexagon, Room: m.room.Value}
	m.set, err = tokens.Read(m.sort.Name, m.on, options)
	m.on = node.Get("at")
	m.follows = m.on == nil
	if m.follows {
		m.on = &spec.Node{Form: spec.List, Pos: node.Pos, Items: []*spec.Node{node.Word("0"), node.Word("0")}}
	}
	return err
}

// LayTokens returns the subject with the marks' counters, dots and dice in its scene.
// Those of other steps keep their room and their numbers.
func LayTokens(marks []*Mark, subject Subject) (Subject, error) {
	var faults []error
	for _, m := range subject.AllMarks {
		if m.set == nil {
			continue
		}
		if subject.table == nil {
			subject.table = tokens.NewTable(subject.Scene, subject.Theme.Unit, subject.Measure)
			subject.laid = map[*Mark]tokens.Laid{}
			subject.Scene = subject.table.Scene
		}
		o := &Overlay{Subject: subject}
		o.Low.Steps, o.High.Steps = o.Scene.Frame.Min, o.Scene.Frame.Max
		places, err := o.find(m.on)
		if m.on.Form == spec.List && !anchors.IsPosition(m.on) || err == nil && len(places) != 1 {
			err = m.on.Pos.Errorf("%s stand at one place", m.sort.Name).
				Hintf("give one anchor or position; a mark without `at` stands after the one before")
		}
		if err != nil {
			faults = append(faults, m.on.Pos.Place(err))
			continue
		}
		placing := tokens.Placing{At: places[0].At, Follows: m.follows, Shift: m.offset(), IsShown: slices.Contains(marks, m)}
		if m.text.Given {
			width := subject.Measure(m.text.Value.Value, scene.Text).X
			switch side := m.side.Value; {
			case side.X < -negligible:
				placing.Label.Left = width
			case side.X > negligible:
				placing.Label.Right = width
			default:
				placing.Label.Across = width
			}
		}
		subject.laid[m] = subject.table.Lay(m.set, placing)
	}
	return subject, errors.Join(faults...)
}

// NamePlaces lists the places for the name of a row or group of tokens, outside it. Any other part has none.
func (o *Overlay) NamePlaces(part scene.Part) []scene.Place {
	if o.table == nil || o.table.NameSides[part.Name] == (geometry.Vec{}) {
		return nil
	}
	return o.site().Beyond(part, o.table.NameSides[part.Name])
}

// dressTokens gives a set that is in the scene its mark's style and label.
func (o *Overlay) dressTokens(m *Mark) error {
	laid, isLaid := o.laid[m]
	if !isLaid {
		return nil
	}
	if m.style.Given {
		o.restyleEach(laid.Bodies, m.style.Value)
		if o.hides(m.style.Value) {
			o.restyleEach(laid.Rest, m.style.Value)
		}
	}
	if m.text.Given {
		places := o.site().Beyond(laid.Whole, cmp.Or(m.side.Value, scene.Below))
		if m.centred() {
			places = []scene.Place{{At: laid.Whole.At}}
		}
		o.write(m, "", places)
		// The set has been shifted already, and its style is not meant for words.
		label := &o.Labels[len(o.Labels)-1]
		label.Shift = geometry.Vec{}
		label.Styles = []*theme.Choice{m.style.Value.OverArea()}
	}
	return nil
}

func (o *Overlay) restyleEach(parts []scene.Part, choice *theme.Choice) {
	for _, part := range parts {
		o.restyle(part, choice)
		o.styleLabels(o.labelsOf[part.Name], choice.OverArea())
	}
}

// restyleTokens does what restyle cannot know to do, and reports whether that is all:
// a group passes a colour on to its members, and the pips of a die go with it, or stand out against it.
func (o *Overlay) restyleTokens(part scene.Part, choice *theme.Choice) bool {
	if o.table == nil {
		return false
	}
	wishes := choice.Wishes()
	isPassedOn := o.hides(choice) || o.table.IsTiled[part.Name] || wishes.Colour && !wishes.Fill && !wishes.Line
	if members := o.table.Members[part.Name]; len(members) > 0 && isPassedOn {
		o.restyleEach(members, choice)
		return true
	}
	markings := o.table.Markings[part.Name]
	if markings == nil {
		return false
	}
	body := o.Theme.Style(string(scene.Node), append(slices.Clone(o.restyled[part.Name].choices), choice)...)
	ink, err := o.Theme.ChoiceType().Parse(&spec.Node{Form: spec.Scalar, Text: inks.On(body)})
	if err == nil {
		o.restyleEach(markings, ink)
	}
	return false
}
