package graph

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
)

// maxClasses is how many colours a theme tells apart. More are numbered instead.
const maxClasses = 12

func (g *figure) draw(room scene.Room, solved bool) (*scene.Scene, error) {
	spots, err := g.positions()
	if err != nil {
		return nil, err
	}
	var answer *graphAnswer
	if solved && g.solve.Given {
		found, err := g.solution()
		if err != nil {
			return nil, err
		}
		answer = &found
	}
	s := newSheet(g, room, spots)
	out := &scene.Scene{Frame: s.frame, Step: s.step}
	if len(spots) > 1 {
		out.Detail = max(s.closest/100, s.closest-2*s.bodies[0].radius/s.scale)
		out.DetailName = "the gap between two vertices"
	}
	if g.layout.Value == "planar" && s.clearance > 0 && s.clearance < out.Detail {
		out.Detail = s.clearance
		out.DetailName = "the narrowest face"
	}
	edges := s.edgeParts()
	out.Anchors = []scene.Family{s.vertexAnchors(), s.edgeAnchors(edges), s.drawSets(out)}
	s.drawVertices(out, answer)
	s.drawEdges(out, edges, answer)
	out.Alt, out.Description = s.describe(answer)
	return out, nil
}

func (s *sheet) drawVertices(out *scene.Scene, answer *graphAnswer) {
	colouring := s.solve.Value.name == "colouring"
	for v, body := range s.bodies {
		shape := scene.Shape{Part: "vertex " + s.Names[v], Role: scene.Dot, Layer: 2, Path: body.outline(s.centre(v))}
		switch {
		case colouring && answer != nil && slices.Max(answer.colours) < maxClasses:
			shape.Role = scene.Class
			shape.Variant = answer.colours[v]
		case colouring || s.inside && !s.ovals:
			shape.Role = scene.Node
		case s.inside:
			shape.Role = ""
		}
		if shape.Role != "" {
			out.Shapes = append(out.Shapes, shape)
		}
		if shape.Role == scene.Class && s.inside {
			// Type is hard to read on a dark or hatched fill, so the colour is a band round it.
			body.radius -= float64(graphBand*s.room.Em) + 0.5
			out.Shapes = append(out.Shapes, scene.Shape{Role: scene.Paper, Layer: 3, Path: body.outline(s.centre(v))})
		}
		if s.texts[v].Value != "" {
			out.Labels = append(out.Labels, scene.Label{Part: shape.Part, Role: scene.Text, Text: s.texts[v], Places: s.namePlaces(v)})
		}
	}
	if colouring && answer != nil && slices.Max(answer.colours) >= maxClasses {
		for v, colour := range answer.colours {
			out.Labels = append(out.Labels, scene.Label{Role: scene.Bold, Text: diag.Text{Value: strconv.Itoa(colour + 1)}, Places: s.placesBeside(v)})
		}
	}
}

func (s *sheet) drawEdges(out *scene.Scene, parts []scene.Part, answer *graphAnswer) {
	roles := slices.Repeat([]scene.Role{scene.Edge}, len(parts))
	// Euler's route takes every edge, so weight would tell the reader nothing.
	if name := s.solve.Value.name; answer != nil && name != "colouring" && name != "euler" {
		roles = slices.Repeat([]scene.Role{scene.Faint}, len(parts))
		for _, i := range answer.Edges {
			roles[i] = scene.Chosen
		}
	}
	// Weights stand off far enough for a heavy line or an arrowhead, in the problem too.
	gap := 0.0
	if s.numbered() {
		gap = 1.8
	} else if s.solve.Given {
		gap = 0.6
	}
	layer := func(i int) int {
		if roles[i] == scene.Faint {
			return 0
		}
		return 1
	}
	weights := make([][]graphSpot, len(parts))
	for i, part := range parts {
		out.Shapes = append(out.Shapes, scene.Shape{Part: part.Name, Role: roles[i], Layer: layer(i), Path: s.routes[i], Heads: s.written[i].heads})
		if label := s.written[i].label; label.text != "" {
			weights[i] = s.spotsAlong(i, gap)
			out.Labels = append(out.Labels, scene.Label{Part: part.Name, Role: scene.Small, Text: label.shown(), Places: graphPlaces(weights[i])})
		}
	}
	if name := s.solve.Value.name; answer != nil && (name == "euler" || name == "hamilton") {
		s.drawSteps(out, parts, answer, roles, weights, gap)
	}
}

// drawSteps shows the direction and order of a route, given where the edges' weights may stand.
func (s *sheet) drawSteps(out *scene.Scene, parts []scene.Part, answer *graphAnswer, roles []scene.Role, weights [][]graphSpot, gap float64) {
	weighted := s.labelled()
	for step, i := range answer.Edges {
		// A step's number faces the weight across the edge.
		spots := weights[i]
		for k := range spots {
			spots[k].Side = spots[k].Side.Mul(-1)
		}
		if spots == nil {
			spots = s.spotsAlong(i, gap)
		}
		if !s.Edges[i].Directed {
			half := s.upToHead(i, spots[0].fraction, answer.Vertices[step] != s.Edges[i].From)
			out.Shapes = append(out.Shapes, scene.Shape{Part: parts[i].Name, Role: roles[i], Layer: 1, Path: half, Heads: scene.HeadAtEnd})
		}
		if s.numbered() {
			number := strconv.Itoa(step + 1)
			if weighted {
				number = "(" + number + ")"
			}
			out.Labels = append(out.Labels, scene.Label{Role: scene.Small, Text: diag.Text{Value: number}, Places: graphPlaces(spots)})
		}
	}
}

// upToHead returns an edge as far as the tip of an arrowhead that sits a fraction of the way along it.
func (s *sheet) upToHead(i int, fraction float64, backwards bool) scene.Path {
	route := s.routes[i]
	p := slices.Clone(route.Points)
	if backwards {
		slices.Reverse(p)
		fraction = 1 - fraction
	}
	if len(route.Ops) > 2 {
		return scene.Path{Ops: route.Ops[:2], Points: p[:4]}
	}
	t := min(0.88, fraction+0.35*s.room.Em/p[len(p)-1].Sub(p[0]).Scaled(s.scale).Len())
	if len(p) == 2 {
		return scene.Polyline(p[0], p[0].Lerp(p[1], t))
	}
	first := p[0].Lerp(p[1], t)
	return scene.Path{Ops: route.Ops, Points: []scene.Point{p[0], first, first.Lerp(p[1].Lerp(p[2], t), t), scene.Path{Ops: route.Ops, Points: p}.Along(t)}}
}
