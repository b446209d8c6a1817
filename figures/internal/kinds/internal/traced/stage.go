package traced

import (
	"math"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Stage is a graph that has been laid out and drawn plainly.
type Stage struct {
	Scene *scene.Scene
	Laid  *diagram.Layout
	Room  scene.Room
	// Vertices and Edges have the names of the parts.
	Vertices, Edges []string
	// Summary is a sentence that says what graph it is.
	Summary string
	// Memory is shared by the stages of one layout.
	Memory *Memory
}

// Memory keeps what is slow to find, and the same at every step.
type Memory struct{ foot *float64 }

// Layers, about those of the plain graph, which start at 0.
const (
	trailLayer = -1
	faintLayer = 0
	edgeLayer  = 1
)

// valueRole is that of notes and labels.
const valueRole = scene.Small

// Show dresses the scene in a look, and returns it.
func (s Stage) Show(look Look) *scene.Scene {
	standings := map[string]Standing{}
	for v, part := range s.Vertices {
		standings[part] = look.Vertices[v]
	}
	numbers := map[string]int{}
	for i, part := range s.Edges {
		standings[part] = look.Edges[i]
		numbers[part] = i
	}
	drawn := s.Scene.Shapes
	s.Scene.Shapes = nil
	for _, shape := range drawn {
		i, isEdge := numbers[shape.Part]
		switch standing := standings[shape.Part]; {
		case standing == Absent:
		case standing == AsDrawn:
			s.add(shape)
		case isEdge:
			shape.Heads |= look.Heads[i]
			s.showEdge(shape, standing)
		default:
			s.showVertex(shape, standing, s.Laid.Nodes[slices.Index(s.Vertices, shape.Part)])
		}
	}
	s.addTrails(look)
	s.Scene.Labels = slices.DeleteFunc(s.Scene.Labels, func(l scene.Label) bool {
		_, isEdge := numbers[l.Part]
		vacant := !isEdge && standings[l.Part] == Dashed
		return vacant || isEdge && look.Labels != nil || standings[l.Part] == Absent || standings[l.Owner] == Absent
	})
	s.hideAnchors(standings)
	s.addNotes(look.Notes)
	s.addLabels(look)
	s.addTally(look.Tally)
	s.word(look)
	return s.Scene
}

func (s Stage) add(shape scene.Shape) { s.Scene.Shapes = append(s.Scene.Shapes, shape) }

func (s Stage) showEdge(shape scene.Shape, standing Standing) {
	shape.Layer = edgeLayer
	switch standing {
	case Idle:
		shape.Role, shape.Layer = scene.Faint, faintLayer
	case Current:
		shape.Role = scene.NewLine
	case Dashed:
		shape.Role = scene.Dashed
	case Answer:
		shape.Role = scene.Chosen
	default:
		shape.Role = scene.Edge
	}
	s.add(shape)
}

func (s Stage) addTrails(look Look) {
	for i, standing := range look.Edges {
		if standing == Done || standing == Current {
			s.add(scene.Shape{Role: scene.Trail, Layer: trailLayer, Path: s.Laid.Routes[i]})
		}
	}
}

func (s Stage) showVertex(shape scene.Shape, standing Standing, node diagram.Node) {
	// halo is how many points a current dot's ring stands off it.
	const halo = 1.6
	switch {
	case shape.Role != scene.Node && standing == Current:
		ring := node.Body.Grown(halo).Outline(scene.Point{Steps: node.At})
		s.add(scene.Shape{Part: shape.Part, Role: scene.Current, Layer: shape.Layer, Path: ring})
		shape.Layer++
	case shape.Role != scene.Node:
	case standing == Idle:
		s.add(scene.Shape{Role: scene.Paper, Layer: shape.Layer, Path: shape.Path})
		shape.Role = scene.Faint
	case standing == Done:
		shape.Role = scene.Solid
	case standing == Current:
		shape.Role = scene.Current
	case standing == Dashed:
		shape.Role = scene.Dashed
	}
	s.add(shape)
}

// hideAnchors takes away those of the parts that are not there yet, so that marks on them wait.
func (s Stage) hideAnchors(standings map[string]Standing) {
	for k, family := range s.Scene.Anchors {
		s.Scene.Anchors[k].Find = func(words []string) (scene.Part, error) {
			part, err := family.Find(words)
			if err == nil && standings[part.Name] == Absent {
				return part, scene.Missing(family.Name, words).Hintf("it comes at a later step")
			}
			return part, err
		}
		s.Scene.Anchors[k].All = func(yield func(scene.Part) bool) {
			for part := range family.All {
				if standings[part.Name] != Absent && !yield(part) {
					return
				}
			}
		}
	}
}

// set returns the note's text, which is bold if it is fresh.
func (n Note) set() diag.Text {
	if n.Fresh {
		return diag.Text{Value: `\textbf{` + n.Text + `}`}
	}
	return diag.Text{Value: n.Text}
}

func (s Stage) addNotes(notes []Note) {
	var parts []scene.Part
	for v, note := range notes {
		if note.Text == "" {
			continue
		}
		name := "note" + strings.TrimPrefix(s.Vertices[v], "vertex")
		parts = append(parts, scene.Part{Name: name, At: s.Laid.Centre(v), Radius: s.Laid.Nodes[v].Body.Half().Y})
		label := scene.Label{Part: name, Owner: s.Vertices[v], Role: valueRole, Text: note.set(), Places: s.Laid.NotePlaces(v)}
		s.Scene.Labels = append(s.Scene.Labels, label)
	}
	if parts != nil {
		s.Scene.Anchors = append(s.Scene.Anchors, scene.Listed("note", parts...))
	}
}

func (s Stage) addLabels(look Look) {
	for i, note := range look.Labels {
		label := scene.Label{Part: s.Edges[i], Role: valueRole, Text: note.set(), Places: s.Laid.ClaimSpots(i).Places}
		s.Scene.Labels = append(s.Scene.Labels, label)
	}
	for _, i := range look.Cut {
		s.strike(i)
	}
}

// strike draws two strokes across an edge. They are too short to reach its label.
func (s Stage) strike(i int) {
	const (
		fraction, nearby    = 0.4, 0.01  // of the edge
		halfLength, halfGap = 0.33, 0.13 // ems
	)
	route := s.Laid.Routes[i]
	along := route.Along(fraction + nearby).Sub(route.Along(fraction - nearby)).Scaled(s.Laid.Scale).Unit().Mul(s.Room.Em)
	for _, side := range [...]float64{-halfGap, halfGap} {
		middle, arm := route.Along(fraction).Nudge(along.Mul(side)), along.Left().Mul(halfLength)
		s.add(scene.Shape{Role: scene.Cut, Layer: edgeLayer + 1, Path: scene.Polyline(middle.Nudge(arm), middle.Nudge(arm.Mul(-1)))})
	}
}

func (s Stage) word(look Look) {
	join := func(sentences ...string) string {
		return strings.Join(strings.Fields(strings.Join(sentences, " ")), " ")
	}
	out := s.Scene
	whole := join(s.Summary, look.Change, look.State)
	plain := out.Description
	if plain == "" {
		plain = out.Alt
	}
	out.Caption, out.Change = look.Caption, look.Change
	out.Alt = spoken.FirstThatFits(whole, join(s.Summary, look.Change, look.Brief), join(s.Summary, look.Brief))
	out.Description = ""
	if !slices.Contains(look.Vertices, Absent) {
		out.Description = join(plain, look.Change, look.State)
	}
}

// foot returns how many points the ink may reach below the frame, at any step.
func (s Stage) foot() float64 {
	if s.Memory.foot == nil {
		s.Memory.foot = new(s.measureFoot())
	}
	return *s.Memory.foot
}

func (s Stage) measureFoot() float64 {
	laid := s.Laid
	lowest := math.Inf(1)
	reach := func(places []scene.Place, size geometry.Vec) {
		if size != (geometry.Vec{}) {
			lowest = min(lowest, places[0].At.Scaled(laid.Scale).Add(places[0].Reach(size)).Y-float64(size.Y/2))
		}
	}
	for v, node := range laid.Nodes {
		lowest = min(lowest, float64(node.At.Y*laid.Scale)-node.Body.Half().Y)
		reach(laid.NamePlaces(v), node.NameSize)
		reach(laid.NotePlaces(v), node.NoteSize)
	}
	// Spots are claimed on a copy, so that the labels keep theirs.
	spare := *laid
	for i, link := range laid.Links {
		const samples = 8
		for k := range samples {
			lowest = min(lowest, laid.Routes[i].Along(float64(k)/samples).Scaled(laid.Scale).Y)
		}
		if link.Labelled {
			reach(spare.ClaimSpots(i).Places, link.LabelSize)
		}
	}
	return float64(laid.Frame.Min.Y*laid.Scale) - lowest
}
