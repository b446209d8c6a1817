package automaton

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/diagram/placement/best"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// wishes is what the author asks of the geometry of states and arrows, by their numbers.
type wishes struct {
	pins   map[int]geometry.Vec
	rows   [][]int
	via    map[int][]geometry.Vec
	shapes map[int]diagram.Shape
	bends  map[int]*float64
}

// wishesFor reads the keys that place states. The problem and the solution may have different states,
// so keys that fit only the other automaton are left to it.
func (a *figure) wishesFor(m *machine) (wishes, error) {
	w, err := a.readPlaces(m)
	if err != nil && a.placesOther(m) {
		w, err = wishes{}, nil
	}
	if err != nil {
		return w, err
	}
	w.shapes, w.bends = map[int]diagram.Shape{}, map[int]*float64{}
	for _, edit := range a.reshapes {
		var i int
		if edit.Shape != "" {
			i, err = m.findWords(edit.Words)
			w.shapes[i] = diagram.Shape(edit.Shape)
		} else {
			i, err = m.findArrow(m.arrows(), edit.Words)
			w.bends[i] = edit.Bend
		}
		if err != nil {
			return w, edit.Pos.Place(err)
		}
	}
	return w, nil
}

func (a *figure) placesOther(m *machine) bool {
	other := a.written
	if m == a.written {
		other, _ = a.answer()
	}
	if other == nil || other == m {
		return false
	}
	_, err := a.readPlaces(other)
	return err == nil
}

func (a *figure) readPlaces(m *machine) (wishes, error) {
	w := wishes{pins: map[int]geometry.Vec{}, via: map[int][]geometry.Vec{}}
	for _, pin := range a.at.Value {
		state, err := m.find(pin.Name.Text, pin.Name.Pos())
		if err != nil {
			return w, err
		}
		w.pins[state] = pin.Value
	}
	arrows := m.arrows()
	for _, via := range a.via.Value {
		i, err := m.findArrow(arrows, strings.Fields(via.Edge.Text))
		if err != nil {
			return w, via.Edge.Pos().Place(err)
		}
		if arrows[i].from == arrows[i].to {
			return w, via.Edge.Pos().Errorf("a loop cannot pass points").
				Hintf("turn it under annotate: {edit: edge %s, bend: 90}", via.Edge.Text)
		}
		w.via[i] = via.Points
	}
	var err error
	if a.rows.Given {
		w.rows, err = a.readRows(m, w.pins)
	}
	return w, err
}

func (a *figure) readRows(m *machine, pins map[int]geometry.Vec) ([][]int, error) {
	rows := make([][]int, len(a.rows.Value))
	placed := make([]bool, len(m.names))
	for r, row := range a.rows.Value {
		for _, word := range row {
			if word.Text == edgelist.GapMark {
				rows[r] = append(rows[r], placement.Gap)
				continue
			}
			states, err := m.findAll([]edgelist.Word{word})
			if err != nil {
				return nil, err
			}
			for _, state := range states {
				if placed[state] {
					return nil, word.Pos().Errorf("the state %s is placed twice", diag.Quote(m.names[state])).Hintf("remove one")
				}
				placed[state] = true
			}
			rows[r] = append(rows[r], states...)
		}
	}
	for state, name := range m.names {
		if _, pinned := pins[state]; !pinned && !placed[state] {
			return nil, a.rows.Pos.Errorf("the state %s has no place", diag.Quote(name)).Hintf("add it to a row, or pin it with at")
		}
	}
	return rows, nil
}

// reshape takes an edit of a state's shape or an arrow's bend. What it names is looked for when the states are known.
func (a *figure) reshape(edit scene.Reshape) error {
	rings := []diagram.Shape{diagram.RingShape, diagram.CircleShape, diagram.BoxShape}
	switch {
	case edit.Shape != "" && edit.Family != "state":
		return diag.Errorf("only a state has a shape").Hintf("write {edit: state p, shape: box}")
	case edit.Shape != "" && !slices.Contains(rings, diagram.Shape(edit.Shape)):
		return diag.Errorf("a state needs an outline round its name").Hintf("write shape: ring, circle or box")
	case edit.Bend != nil && edit.Family != "edge":
		return diag.Errorf("only an edge has a bend").Hintf("write {edit: edge p q, bend: 30}")
	}
	a.reshapes = append(a.reshapes, edit)
	return nil
}

// checkPlaces refuses pins that put two states at one place, and crossings where the layout promises none.
func (p *picture) checkPlaces(places []geometry.Vec) error {
	// States closer than this many steps are at one place.
	const nearest = 1e-9
	a := p.figure
	for v, at := range places {
		if w := slices.IndexFunc(places[:v], func(other geometry.Vec) bool { return other.Sub(at).Len() < nearest }); w >= 0 {
			return a.at.Pos.Errorf("the states %s and %s are at the same place", diag.Quote(p.names[w]), diag.Quote(p.names[v])).
				Hintf("move one of them")
		}
	}
	if a.layout.Value.Method == best.Planar && len(p.names) > 2 && placement.Clearance(p.graph(), places) == 0 {
		return a.layout.Pos.Errorf("no drawing without crossings was found").Hintf("remove the layout")
	}
	return nil
}

// pin writes down the arrangement that was last drawn.
func (a *figure) pin() ([]kind.Pinned, error) {
	p := a.drawn
	if p == nil || len(p.wishes.pins) == len(p.names) {
		return nil, nil
	}
	via := placing.WriteVia(p.Plan.Via, func(i int) []string { return []string{p.names[p.edges[i].from], p.names[p.edges[i].to]} })
	return []kind.Pinned{{Key: "at", Value: placing.WriteAt(p.names, p.Plan.At)}, {Key: "via", Value: via}}, nil
}
