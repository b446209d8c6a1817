package stategraph

import (
	"fmt"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

const (
	// goalRing is the gap between a goal's two outlines, in points.
	goalRing = 1.6
	// noteRoom is kept below the graph for the notes, and noteLeading is from one to the next. Both are in ems.
	noteRoom, noteLeading = 5, 1.25
)

func (p Picture) paint(shown part, laid *diagram.Layout, room scene.Room) *scene.Scene {
	t := typist.New(room)
	t.Frame, t.Step = laid.Frame, laid.Step
	for i, l := range shown.links {
		name := drawLink(t, l, laid.Routes[i], laid.Links[i].Heads)
		if laid.Links[i].Labelled {
			text := diag.Text{Value: p.MoveLabel(l.move)}
			t.Labels = append(t.Labels, scene.Label{Owner: name, Role: scene.Small, Text: text, Places: laid.ClaimSpots(i).Places})
		}
	}
	for i, v := range shown.states {
		look, body, centre := p.Look(v), laid.Nodes[i].Body, laid.Centre(i)
		name := "state " + look.Key
		role := scene.Node
		if look.Shaded {
			role = scene.Solid
		}
		t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: role, Layer: 1, Path: body.Outline(centre)})
		if look.Goal {
			t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.Line, Layer: 1, Path: body.Grown(-goalRing).Outline(centre)})
		}
		t.Set(name, scene.Small, look.Text, centre, typist.Middle)
		t.Mark("state", scene.Part{Name: name, At: centre, Outline: body.Outline(centre)})
	}
	return p.finish(t, shown)
}

// paintDots draws states too many to name. Only the route's ends are named, and the other corners of the drawing.
func (p Picture) paintDots(shown part, at []geometry.Vec, room scene.Room) *scene.Scene {
	const (
		longestStep, nameRoom = 2, 6 // ems
		// A dot's radius is a share of a step, within bounds in points.
		dotShare, smallestDot, largestDot = 0.14, 1, 1.8
	)
	t := typist.New(room)
	t.Frame = scene.BoxOf(at...)
	t.Step = min(t.Em(longestStep), (room.Width-t.Em(nameRoom))/max(1, t.Frame.Size().X))
	t.Detail, t.DetailName = 1, "a move"
	radius := min(largestDot, float64(dotShare*t.Step))
	for _, l := range shown.links {
		drawLink(t, l, scene.Polyline(scene.Point{Steps: at[l.from]}, scene.Point{Steps: at[l.to]}), 0)
	}
	for v, place := range at {
		look, centre := p.Look(v), scene.Point{Steps: place}
		name := "state " + look.Key
		if radius >= smallestDot {
			dot := scene.Circle(centre, scene.Radius{Points: radius})
			t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.Dot, Layer: 1, Path: dot})
		}
		t.Mark("state", scene.Part{Name: name, At: centre, Radius: radius})
		switch {
		case place.Y == t.Frame.Max.Y:
			t.Write(name, scene.Small, look.Text, scene.Place{At: centre, Side: scene.Above, Gap: radius})
		case place.X == t.Frame.Min.X || place.X == t.Frame.Max.X:
			t.Write(name, scene.Small, look.Text, scene.Place{At: centre, Side: scene.Below, Gap: radius})
		}
	}
	return p.finish(t, shown)
}

// drawLink returns the name of the link's anchor, which is empty off the route.
func drawLink(t *typist.Typist, l link, path scene.Path, heads scene.Heads) (name string) {
	role := scene.Edge
	if l.move > 0 {
		role = scene.Chosen
		name = scene.Name("move", l.move)
		t.Mark("move", scene.Part{Name: name, At: path.Along(0.5), Outline: path})
	}
	t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: role, Path: path, Heads: heads})
	return name
}

// finish adds the notes, the anchors and the alt text.
func (p Picture) finish(t *typist.Typist, shown part) *scene.Scene {
	setNotes(t, p.notes(shown))
	t.Alt, t.Description = p.describe(shown)
	return t.Finish("state", "move", "note")
}

// setNotes centres a line for each under the frame, or runs them into a paragraph if one is too wide.
func setNotes(t *typist.Typist, notes []string) {
	const drop = 1.9 // ems below the lowest centre
	top := scene.At(t.Frame.Centre().X, t.Frame.Min.Y).Add(t.Ems(0, -drop))
	width := t.Width(scene.Small, notes...)
	half := scene.Fixed(min(width, t.Room.Width), 0).Mul(0.5)
	t.MarkBox("note", "note", top.Sub(half).Sub(t.Ems(0, noteLeading).Mul(float64(len(notes)))), top.Add(half))
	if width > t.Room.Width {
		t.Paragraph("note", scene.Small, diag.Text{Value: strings.Join(notes, " ")}, top.Sub(half))
		return
	}
	for i, note := range notes {
		t.Set("note", scene.Small, note, top.Sub(t.Ems(0, noteLeading).Mul(float64(i)+0.5)), typist.Middle)
	}
}

func (p Picture) notes(shown part) []string {
	notes := []string{p.Legend}
	if p.Letters != "" {
		notes = append(notes, p.Letters+".")
	}
	some, all := strconv.Itoa(len(shown.states)), strconv.Itoa(len(p.Moves))
	switch {
	case some == all:
	case p.Route == nil:
		notes = append(notes, p.Language.Say(nearStart, some, all))
	default:
		notes = append(notes, p.Language.Say(nearRoute, some, all))
	}
	switch {
	case !shown.omitsMoves:
	case len(shown.states) == len(p.Route):
		notes = append(notes, p.Language.Say(routeOnly))
	default:
		notes = append(notes, p.Language.Say(onwardsOnly))
	}
	if shown.inRows {
		notes = append(notes, p.Language.Say(inRows))
	}
	if p.Route == nil {
		notes = append(notes, p.Language.Count(noRoute, len(p.Moves)))
	}
	return notes
}

func (p Picture) describe(shown part) (alt, description string) {
	alt = fmt.Sprintf("%s, as a graph: %s can be reached from the start.", p.Subject, prose.Count(len(p.Moves), "state"))
	if len(shown.states) < len(p.Moves) {
		alt += fmt.Sprintf(" Only %d are shown.", len(shown.states))
	}
	if p.Route == nil {
		return alt + " None of them is the goal.", ""
	}
	alt += fmt.Sprintf(" A best route, of %s, is drawn heavy.", prose.Count(len(p.Route)-1, "move"))
	if len(p.Route) > mostOnRoute {
		return alt, ""
	}
	var names []string
	for _, v := range p.Route {
		names = append(names, spoken.Text(p.Look(v).Text))
	}
	return alt, "The route's states are " + strings.Join(names, "; ") + "."
}
