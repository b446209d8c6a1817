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
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// wishes is what the author asks of the geometry of states and arrows, by their numbers.
type wishes struct {
	placing.Wishes
	pins map[int]geometry.Vec
	rows [][]int
}

// readWishes reads the keys that place states. The problem and the solution may have different states,
// so keys that fit only the other automaton are left to it.
func (p *picture) readWishes() error {
	var err error
	p.wishes, err = p.readPlaces()
	if err != nil && !p.placesOther() {
		return err
	}
	if err != nil {
		p.wishes = wishes{Wishes: placing.NewWishes()}
	}
	for _, edit := range p.figure.reshapes {
		if err := p.wishes.Reshape(edit, p.findState, p.findArrow); err != nil {
			return edit.Pos.Place(err)
		}
	}
	return nil
}

func (p *picture) placesOther() bool {
	other := p.figure.written
	if p.machine == other {
		other, _ = p.figure.answer()
	}
	if other == nil || other == p.machine {
		return false
	}
	_, err := (&picture{machine: other, figure: p.figure, edges: other.arrows()}).readPlaces()
	return err == nil
}

func (p *picture) readPlaces() (wishes, error) {
	a := p.figure
	w := wishes{Wishes: placing.NewWishes(), pins: map[int]geometry.Vec{}}
	for _, pin := range a.at.Value {
		state, err := p.find(pin.Name.Text, pin.Name.Pos())
		if err != nil {
			return w, err
		}
		w.pins[state] = pin.Value
	}
	err := w.ReadVia(a.via.Value, p.graph().Edges, p.findArrow)
	if err == nil && a.rows.Given {
		w.rows, err = a.readRows(p.machine, w.pins)
	}
	return w, err
}

// spacing is that of the author's rows, if they hold the states of the automaton as it is written.
func (a *figure) spacing() (kind.Spacing, bool) {
	if a.written == nil || len(a.rows.Value) < 2 || a.at.Given {
		return kind.Spacing{}, false
	}
	p := &picture{machine: a.written, figure: a, edges: a.written.arrows()}
	rows, err := a.readRows(a.written, nil)
	if err != nil {
		return kind.Spacing{}, false
	}
	least, alone := placement.LineSpacing(p.graph(), rows, placement.LineStyle{})
	return kind.Spacing{Least: least, Alone: alone}, true
}

// findArrow is a placing.EdgeFinder. An arrow is never named backwards.
func (p *picture) findArrow(words []string) (i int, backwards bool, err error) {
	from, to, ok := placing.FindEnds(words, p.lookUp)
	if !ok {
		return 0, false, diag.Errorf("%s does not name two states", diag.Quote(strings.Join(words, " "))).
			Hintf("name the edge's ends; the states are %s", spoken.FirstFew(p.names))
	}
	i = slices.IndexFunc(p.edges, func(e arrow) bool { return e.from == from && e.to == to })
	if i < 0 {
		return 0, false, diag.Errorf("there is no edge from %s to %s", p.names[from], p.names[to]).
			Hintf("bookfig build --anchors shows the edges' names")
	}
	return i, false, nil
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
	if err := placing.CheckEdit(edit, "state"); err != nil {
		return err
	}
	rings := []diagram.Shape{diagram.RingShape, diagram.CircleShape, diagram.BoxShape}
	if edit.Shape != "" && !slices.Contains(rings, diagram.Shape(edit.Shape)) {
		return diag.Errorf("a state needs an outline round its name").Hintf("write shape: ring, circle or box")
	}
	a.reshapes = append(a.reshapes, edit)
	return nil
}

// checkPlaces refuses pins that put two states at one place, and crossings where the layout promises none.
func (p *picture) checkPlaces(places []geometry.Vec) error {
	a := p.figure
	if err := placing.CheckApart(places, "states", p.names, a.at.Pos); err != nil {
		return err
	}
	if a.layout.Value.Method == best.Planar && len(p.names) > 2 && placement.Clearance(p.graph(), places) == 0 {
		return a.layout.Pos.Errorf("no drawing without crossings was found").Hintf("remove the layout")
	}
	return nil
}

func (a *figure) places() kind.Places {
	if a.drawn == nil {
		return kind.Places{}
	}
	return placing.Places("state", a.drawn.names, a.drawn.Plan.At)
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
