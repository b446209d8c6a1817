// Package typist helps a kind to set rows of type, measured in ems, and to offer them as anchors.
package typist

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// Typist builds a scene that is mostly rows of type, which keep their printed size at any scale.
type Typist struct {
	*scene.Scene
	Room scene.Room
	// Parts holds what has been named, by family.
	Parts map[string][]scene.Part
}

// Align says which part of a text stands at its point.
type Align float64

// The alignments.
const (
	Start  Align = 1
	Middle Align = 0
	End    Align = -1
)

// StrokeRoom is the width, in points, to leave for the strokes at the edges of something that fills the room.
const StrokeRoom = 1

// New starts an empty scene.
func New(room scene.Room) *Typist {
	return &Typist{Scene: new(scene.Scene), Room: room, Parts: map[string][]scene.Part{}}
}

// Em returns so many ems in points.
func (t *Typist) Em(n float64) float64 { return float64(n * t.Room.Em) }

// Ems returns a displacement, right and up.
func (t *Typist) Ems(x, y float64) scene.Point { return scene.Fixed(t.Em(x), t.Em(y)) }

// Width returns that of the widest text.
func (t *Typist) Width(role scene.Role, texts ...string) float64 {
	widest := 0.0
	for _, text := range texts {
		widest = max(widest, t.Room.Measure(text, role).X)
	}
	return widest
}

// Set sets a text with the middle of its digits level with a point, so that texts in a row share a baseline.
func (t *Typist) Set(part string, role scene.Role, text string, at scene.Point, align Align) {
	t.Quote(part, role, diag.Text{Value: text}, at, align)
}

// Quote is Set for a text that begins with the author's words.
func (t *Typist) Quote(part string, role scene.Role, text diag.Text, at scene.Point, align Align) {
	digitHeight := t.Room.Measure("1", role).Y
	baseline := at.Nudge(geometry.Vec{Y: -float64(digitHeight / 2)})
	place := scene.Place{At: baseline, Side: geometry.Vec{X: float64(align)}, Baseline: true}
	t.Labels = append(t.Labels, scene.Label{Part: part, Role: role, Text: text, Places: []scene.Place{place}})
}

// Paragraph sets a text that may break, flush left, below and to the right of a point.
func (t *Typist) Paragraph(part string, role scene.Role, text diag.Text, topLeft scene.Point) {
	const ascent = 0.7 // ems from the top of a line to its baseline
	place := scene.Place{At: topLeft.Add(t.Ems(0, -ascent)), Side: scene.Right, Baseline: true}
	t.Labels = append(t.Labels, scene.Label{Part: part, Role: role, Text: text, Places: []scene.Place{place}, Wrap: true})
}

// Mark records a part of a family.
func (t *Typist) Mark(family string, part scene.Part) {
	t.Parts[family] = append(t.Parts[family], part)
}

// MarkBox records a rectangular part, from its bottom left corner to its top right.
func (t *Typist) MarkBox(family, name string, low, high scene.Point) {
	t.Mark(family, scene.Part{Name: name, At: low.Lerp(high, 0.5), Outline: scene.Rectangle(low, high), Loose: true, Snug: true})
}

// Finish offers the marked parts of some families as anchors, and returns the scene.
func (t *Typist) Finish(families ...string) *scene.Scene {
	for _, family := range families {
		if parts := t.Parts[family]; len(parts) > 0 {
			t.Anchors = append(t.Anchors, scene.Listed(family, parts...))
		}
	}
	return t.Scene
}
