package automaton

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/diagram/arrange"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// picture is an automaton laid out in some room: all that its steps share.
type picture struct {
	*machine
	arrange.Arrangement
	figure *figure
	room   scene.Room
	wishes wishes
	// shown has the text of each state, and places has where the label of each of edges may stand.
	shown  []diag.Text
	edges  []arrow
	places [][]scene.Place
}

// In ems: the gap between the rings of an accepting state, and how much every state grows to make room for it.
const ringGap, ringGrowth = 0.23, 0.2

// symbolRole is that of the labels of arrows, which matter as much as the names of states.
const symbolRole = scene.Text

func (a *figure) layOut(m *machine, room scene.Room) (*picture, error) {
	p, err := a.newPicture(m)
	if err != nil {
		return nil, err
	}
	arranged, err := p.arrangeIn(room)
	if err != nil {
		return nil, err
	}
	return p.settled(arranged, room), nil
}

// newPicture returns a picture that has no room or arrangement yet.
func (a *figure) newPicture(m *machine) (*picture, error) {
	p := &picture{machine: m, figure: a, shown: a.textsOf(m), edges: m.arrows()}
	const hint = "write view: table, or draw a smaller case"
	switch {
	case len(m.names) > maxDrawnStates:
		return nil, a.source().Errorf("%d states are too many to draw: the limit is %d", len(m.names), maxDrawnStates).Hintf(hint)
	case len(p.edges) > maxArrows:
		return nil, a.source().Errorf("%d arrows are too many to draw: the limit is %d", len(p.edges), maxArrows).Hintf(hint)
	}
	if err := a.checkLabels(); err != nil {
		return nil, err
	}
	return p, p.readWishes()
}

// in returns a copy of the picture for a room.
func (p *picture) in(room scene.Room) *picture {
	copied := *p
	copied.room = room
	return &copied
}

func (p *picture) arrangeIn(room scene.Room) (arrange.Arrangement, error) {
	arranged := p.in(room).arrange()
	return arranged, p.checkPlaces(arranged.Plan.At)
}

// followIn lays the same plan out in another room.
func (p *picture) followIn(arranged arrange.Arrangement, room scene.Room) arrange.Arrangement {
	arranged.Layout = arrange.Follow(p.in(room).dress(), arranged.Plan, room)
	return arranged
}

// settled returns the picture ready to draw, and keeps it for pin.
func (p *picture) settled(arranged arrange.Arrangement, room scene.Room) *picture {
	ready := p.in(room)
	ready.Arrangement = arranged
	for i := range p.edges {
		ready.places = append(ready.places, ready.ClaimSpots(i).Places)
	}
	p.figure.drawn = ready
	return ready
}

// dress returns the automaton as a diagram that has no places yet.
func (p *picture) dress() diagram.Diagram {
	// labelGap clears the heavy line of a step, in points.
	const labelGap = 0.8
	d := diagram.Diagram{Style: diagram.Style{Refined: true, Naming: diagram.NamedInside, LabelsAbove: true}}
	if p.figure.input.Given {
		d.Style.LabelGap = labelGap
	}
	shapes := slices.Repeat([]diagram.Shape{diagram.RingShape}, len(p.names))
	held := make([]diagram.Name, len(p.names))
	for state, text := range p.shown {
		held[state] = diagram.MeasureName(text.Value, p.room)
		held[state].Lines = max(1, held[state].Lines)
		if shape, wished := p.wishes.Shapes[state]; wished {
			shapes[state] = shape
		}
	}
	for state, body := range diagram.Bodies(shapes, held, p.room.Em) {
		body = body.Grown(float64(ringGrowth * p.room.Em))
		d.Nodes = append(d.Nodes, diagram.Node{Body: body, NameSize: held[state].Size, Entered: slices.Contains(p.Start, state)})
	}
	for i, e := range p.edges {
		size := p.room.Measure(p.figure.label(e.symbols), symbolRole)
		link := diagram.Link{From: e.from, To: e.to, Heads: scene.HeadAtEnd, Labelled: true, LabelSize: size, Bend: p.wishes.Bends[i]}
		d.Links = append(d.Links, link)
	}
	return d
}

// hasLens reports whether two states have an arrow each way, between which a label may have to stand.
func (p *picture) hasLens() bool {
	return slices.ContainsFunc(p.edges, func(e arrow) bool {
		return e.from < e.to && slices.ContainsFunc(p.edges, func(back arrow) bool { return back.from == e.to && back.to == e.from })
	})
}

// outposts returns points that between them reach as far each way as the diagram's ink.
func (p *picture) outposts() (points []scene.Point) {
	addBox := func(middle scene.Point, half geometry.Vec) {
		points = append(points, middle.Nudge(half), middle.Nudge(half.Mul(-1)))
	}
	for state, node := range p.Nodes {
		addBox(p.Centre(state), node.Body.Half())
		points = append(points, p.Entries[state].Points...)
	}
	for i, route := range p.Routes {
		for stretch := range route.Stretches() {
			points = append(points, stretch...)
		}
		place, size := p.places[i][0], p.Links[i].LabelSize
		addBox(place.At.Nudge(place.Reach(size)), size.Mul(0.5))
	}
	return points
}

// label lists an arrow's symbols. Dots stand for the middle of a long run of digits or letters.
func (a *figure) label(symbols []int) string {
	const leastRun = 5
	if a.writesAny && len(symbols) == len(a.symbols) && !slices.Contains(symbols, finite.Empty) {
		return `$\Sigma$`
	}
	follows := func(k int) bool {
		if symbols[k] != symbols[k-1]+1 {
			return false
		}
		before, after := a.symbols[symbols[k-1]], a.symbols[symbols[k]]
		return isAlphanumeric(before) && isAlphanumeric(after) && after[0] == before[0]+1
	}
	var texts []string
	for first := 0; first < len(symbols); first++ {
		last := first
		for last+1 < len(symbols) && follows(last+1) {
			last++
		}
		texts = append(texts, a.shownSymbol(symbols[first]))
		if last+1-first >= leastRun {
			texts = append(texts, `$\ldots$`, a.shownSymbol(symbols[last]))
			first = last
		}
	}
	return strings.Join(texts, `,\,`)
}

func isAlphanumeric(symbol string) bool {
	return len(symbol) == 1 && strings.Contains("0123456789abcdefghijklmnopqrstuvwxyz", strings.ToLower(symbol))
}

// textsOf returns what each state shows.
func (a *figure) textsOf(m *machine) []diag.Text {
	texts := make([]diag.Text, len(m.names))
	for state := range texts {
		texts[state] = a.textOf(m, state)
	}
	return texts
}

func (a *figure) textOf(m *machine, state int) diag.Text {
	if len(a.labelled) == 0 {
		return m.texts[state]
	}
	if label, given := a.labelled[look(m.names[state])]; given {
		return diag.Text{Value: typeset(label.Value), Pos: label.Pos}
	}
	return m.texts[state]
}

// checkLabels wants each label to be for a state of the problem or of the solution.
func (a *figure) checkLabels() error {
	for _, label := range a.labels.Value {
		if a.written != nil && a.written.has(label.Name.Text) {
			continue
		}
		m, err := a.answer()
		if err != nil {
			return err
		}
		if !m.has(label.Name.Text) {
			return label.Name.Pos().Unknown("state", label.Name.Text, m.names)
		}
	}
	return nil
}
