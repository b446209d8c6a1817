package automaton

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

// progress is how much of a run a picture shows.
type progress struct {
	// states are those that the automaton is in. It has just come by the moves of taken, and at some time by those of trail.
	states, taken, trail []int
	// read is how many symbols have been read, and isStep says that the last of them is the news.
	read   int
	isStep bool
	// verdict, if not empty, stands under the word.
	verdict string
}

// The layers, from the bottom.
const (
	trailLayer = iota - 1
	edgeLayer
	stateLayer
	innerRingLayer
)

func (p *picture) draw(shown progress) *scene.Scene {
	t := typist.New(p.room)
	t.Frame, t.Step = p.Frame, p.Step
	// States that touch are still said to have a gap, of this many parts of the distance between them.
	const parts = 100
	if len(p.Nodes) > 1 {
		t.Detail = max(p.Closest/parts, p.Closest-2*p.Nodes[0].Body.Radius/p.Scale)
		t.DetailName = "the gap between two states"
	}
	t.Anchors = []scene.Family{p.drawStates(t.Scene, shown), p.drawArrows(t.Scene, shown), p.drawStarts(t.Scene, shown)}
	if !p.figure.input.Given {
		return t.Finish()
	}
	p.drawWord(t, shown)
	return t.Finish(symbolFamily)
}

func (p *picture) drawStates(out *scene.Scene, shown progress) scene.Family {
	parts := make([]scene.Part, len(p.Nodes))
	for state, node := range p.Nodes {
		part := placing.NodePart("state "+p.names[state], p.Layout, state)
		ring := scene.Shape{Part: part.Name, Role: scene.Node, Layer: stateLayer, Path: node.Body.Outline(part.At)}
		parts[state] = part
		if p.Final[state] {
			// Only the inner ring is ever filled, so that the two stay plain to see.
			out.Shapes = append(out.Shapes, ring)
			ring.Layer = innerRingLayer
			ring.Path = node.Body.Grown(-float64(ringGap * p.room.Em)).Outline(part.At)
		}
		if slices.Contains(shown.states, state) {
			ring.Role = scene.Current
		}
		out.Shapes = append(out.Shapes, ring)
		if text := p.shown[state]; text.Value != "" {
			out.Labels = append(out.Labels, scene.Label{Part: part.Name, Role: scene.Text, Text: text, Places: p.NamePlaces(state)})
		}
	}
	return placing.Family("state", parts, p.findState)
}

func (p *picture) drawArrows(out *scene.Scene, shown progress) scene.Family {
	taken, trail := p.arrowsOf(shown.taken), p.arrowsOf(shown.trail)
	parts := make([]scene.Part, len(p.edges))
	for i, e := range p.edges {
		route := p.Routes[i]
		parts[i] = scene.Part{Name: "edge " + p.names[e.from] + " " + p.names[e.to], At: p.Middle(i), Outline: route}
		line := scene.Shape{Part: parts[i].Name, Role: scene.Edge, Layer: edgeLayer, Path: route, Heads: scene.HeadAtEnd}
		if taken[i] {
			line.Role = scene.NewLine
		}
		if trail[i] {
			out.Shapes = append(out.Shapes, scene.Shape{Role: scene.Trail, Layer: trailLayer, Path: route})
		}
		out.Shapes = append(out.Shapes, line)
		text := diag.Text{Value: p.figure.label(e.symbols), Pos: p.figure.source()}
		out.Labels = append(out.Labels, scene.Label{Part: line.Part, Role: symbolRole, Text: text, Places: p.places[i]})
	}
	return placing.EdgeFamily(parts, p.findArrow)
}

// arrowsOf says of each arrow whether it has any of some moves.
func (p *picture) arrowsOf(moves []int) []bool {
	listed := make([]bool, len(p.Moves))
	for _, move := range moves {
		listed[move] = true
	}
	has := make([]bool, len(p.edges))
	for i, e := range p.edges {
		has[i] = slices.ContainsFunc(e.moves, func(move int) bool { return listed[move] })
	}
	return has
}

func (p *picture) drawStarts(out *scene.Scene, shown progress) scene.Family {
	role := scene.Edge
	if shown.isStep && shown.read == 0 {
		role = scene.NewLine
	}
	parts := make([]scene.Part, len(p.Start))
	for k, state := range p.Start {
		route := p.Entries[state]
		parts[k] = scene.Part{Name: "start " + p.names[state], At: route.Along(0.5), Outline: route}
		out.Shapes = append(out.Shapes, scene.Shape{Part: parts[k].Name, Role: role, Layer: edgeLayer, Path: route, Heads: scene.HeadAtEnd})
	}
	return placing.Family("start", parts, func(words []string) (int, error) {
		if len(words) == 0 && len(parts) == 1 {
			return 0, nil
		}
		state, err := p.findState(words)
		if k := slices.Index(p.Start, state); err != nil || k >= 0 {
			return k, err
		}
		return 0, diag.Errorf("%s is not a start state", p.names[state]).Hintf("write %s", parts[0].Name)
	})
}
