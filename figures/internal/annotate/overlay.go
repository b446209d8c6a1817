package annotate

import (
	"cmp"
	"errors"
	"slices"

	"bookfig/figures/internal/annotate/covers"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
	"bookfig/figures/internal/tokens"
	"bookfig/geometry"
)

// Subject is what the marks are drawn over.
type Subject struct {
	Scene *scene.Scene
	// Low and High are the corners of all that the kind drew.
	Low, High scene.Point
	// Scale is the printed length of a step. Marks are drawn again when fitting changes it.
	Scale   float64
	Theme   *theme.Theme
	Measure func(text string, role scene.Role) geometry.Vec
	// AllMarks, if set, adds the marks of other steps, whose lanes are kept free.
	AllMarks []*Mark
	// Elsewhere, if set, finds the anchors in place of Scene.
	Elsewhere func(m *Mark, anchor *spec.Node) ([]scene.Part, error)
	// Stopped returns an error once the figure is no longer wanted.
	Stopped func() error

	// LayTokens sets these.
	table *tokens.Table
	laid  map[*Mark]tokens.Laid
}

// Overlay is what the marks add to a scene, and change in it.
type Overlay struct {
	Subject
	// Shapes are the marks' own, in the order written.
	Shapes []Shape
	// Labels are the kind's, as edited, and then the marks'.
	Labels []Label
	// Pieces are the edits of the boards' pieces.
	Pieces []RestyledPiece
	// HiddenBoards are left out, though what stands on them stays.
	HiddenBoards []*scene.Board
	// Outcomes has an entry for each edit.
	Outcomes []Outcome

	// restyled holds the edits of the kind's shapes, by part, and removed the shapes that went with a hidden group.
	restyled map[string]edits
	removed  map[int]bool
	// pens holds each style that only fills, turned into a line of that colour, and fills each style without its line.
	pens, fills               map[*theme.Style]*theme.Style
	partsNamed, partsLabelled int
	// hidingEdits counts the edits that hide something.
	hidingEdits int

	lanes map[*Mark][]lane
	// covers are the areas that are in front, and areas the marks' areas that have labels, by the label's index.
	covers covers.Stack
	areas  map[int]scene.Part
	// dashed holds the outlines of dashed rectangles, and finePens the style of each mark's ticks.
	dashed   []scene.Path
	finePens map[*Mark]*theme.Style

	borders  []scene.Path
	shapesOf map[string]bool
	isBorder map[string]bool
	// isPatch holds the parts that are a flat fill with no line of their own, and hasArea those with any closed shape.
	isPatch, hasArea map[string]bool
	// leftToRight orders the kind's labels that are set on a point, not beside it.
	leftToRight []int
	// These list labels by their Part, their Owner and the point that they are centred on.
	labelsOf, owned map[string][]int
	centred         map[scene.Point][]int
	dots            map[scene.Point]scene.Radius
}

// Shape is a line or area of a mark.
type Shape struct {
	Path  scene.Path
	Heads scene.Heads
	Style *theme.Style
	Level Level
	// Tier counts the marks in front that were written up to this one. Each tier is painted over all of the last.
	Tier int
	// Cuts says that it clears a gap in the lines that it crosses.
	Cuts bool
	// Free says that it goes where the author says, not along something that the kind drew.
	Free bool
	// Replaces says that it runs along the kind's lines, which are cleared under it.
	Replaces bool
	// Pos is the place of the mark that drew it.
	Pos diag.Pos
}

// Level says where a mark's fill is painted. Its line goes over all that the kind drew.
type Level int

// The levels.
const (
	Behind Level = iota - 1
	UnderLines
	OnTop
)

// Label is a label with the author's changes.
type Label struct {
	scene.Label
	Styles []*theme.Choice
	// Shift is applied once the place is chosen, so that a nudge never changes the side.
	Shift geometry.Vec
	// Frame, if set, inks a box round the text, and Pointer its pointer.
	Frame, Pointer *theme.Style

	tier int
}

// FramePad is the room, in points, between a label and its frame.
const FramePad = 2.5

// RestyledPiece is an edit of a piece on a board.
type RestyledPiece struct {
	Part  scene.Part
	Style *theme.Choice
}

// Apply draws the marks.
func Apply(marks []*Mark, subject Subject) (*Overlay, error) {
	o := &Overlay{Subject: subject, Labels: make([]Label, len(subject.Scene.Labels))}
	for i, label := range subject.Scene.Labels {
		o.Labels[i].Label = label
	}
	if len(marks) == 0 {
		return o, nil
	}
	o.restyled = map[string]edits{}
	o.removed = map[int]bool{}
	o.pens = map[*theme.Style]*theme.Style{}
	o.fills = map[*theme.Style]*theme.Style{}
	o.isPatch = map[string]bool{}
	o.hasArea = map[string]bool{}
	o.isBorder = map[string]bool{}
	o.dots = map[scene.Point]scene.Radius{}
	o.shapesOf = map[string]bool{}
	o.labelsOf = map[string][]int{}
	o.owned = map[string][]int{}
	o.finePens = map[*Mark]*theme.Style{}
	o.areas = map[int]scene.Part{}
	for _, shape := range subject.Scene.Shapes {
		o.isPatch[shape.Part] = shape.Role.IsFlat() && (o.isPatch[shape.Part] || !o.shapesOf[shape.Part])
		o.shapesOf[shape.Part] = true
		o.hasArea[shape.Part] = o.hasArea[shape.Part] || shape.Path.Closed()
		if shape.Role == scene.Border && shape.Path.Closed() {
			o.borders = append(o.borders, shape.Path)
			o.isBorder[shape.Part] = true
		}
	}
	for i, label := range o.Labels {
		o.labelsOf[label.Part] = append(o.labelsOf[label.Part], i)
		if label.Owner != "" {
			o.owned[label.Owner] = append(o.owned[label.Owner], i)
		}
	}
	for _, m := range marks {
		if m.sort.Name == "edit" && o.hides(m.style.Value) {
			o.hidingEdits++
		}
	}
	if len(subject.Scene.Bands) > 0 {
		if err := o.planLanes(marks); err != nil {
			return o, err
		}
	}
	return o, o.addAll(marks)
}

func (o *Overlay) addAll(marks []*Mark) error {
	// Dots and labels go first, so that an arrow stops at one that is written after it.
	var faults []error
	for _, early := range []bool{true, false} {
		tier := 0
		for _, m := range marks {
			if m.front.Value {
				tier++
			}
			if name := m.sort.Name; early == (name == "dot" || name == "label") {
				faults = append(faults, m.pos.Place(o.add(m, tier)))
			}
			if o.partsNamed > maxParts || o.partsLabelled > maxLabels || o.covers.CheckSize() != nil || o.Stopped() != nil {
				return cmp.Or(o.Stopped(), errors.Join(faults...))
			}
		}
	}
	o.uncoverLabels()
	return errors.Join(faults...)
}

// add draws a mark, and signs its shapes with its place and its tier. What an edit draws belongs with the kind's.
func (o *Overlay) add(m *Mark, tier int) error {
	firstShape, firstLabel := len(o.Shapes), len(o.Labels)
	var err error
	if len(o.lanes[m]) == 0 || m.sort.Name == "label" {
		err = m.sort.draw(o, m)
	} else {
		for _, l := range o.lanes[m] {
			o.drawInLane(m, l)
		}
	}
	if err == nil {
		err = o.dealLabels(m, firstLabel)
	}
	if m.front.Value && err == nil {
		err = o.bringToFront(firstShape, tier)
	}
	if m.sort.Name == "edit" {
		tier = 0
	}
	for i := firstShape; i < len(o.Shapes); i++ {
		o.Shapes[i].Pos = m.pos
		o.Shapes[i].Tier = tier
	}
	for i := firstLabel; i < len(o.Labels); i++ {
		o.Labels[i].tier = tier
	}
	return err
}

// draw adds a mark's path, and its label at the first of the places that is clear.
func (o *Overlay) draw(m *Mark, path scene.Path, heads scene.Heads, places []scene.Place) {
	style := o.Theme.Style(string(scene.Mark), m.style.Value)
	if !path.Closed() {
		style = o.pen(style, m.style.Value)
	}
	o.Shapes = append(o.Shapes, Shape{Path: nudged(path, m.offset()), Heads: heads, Free: true, Style: style})
	o.write(m, "", places)
}

func (o *Overlay) write(m *Mark, part string, places []scene.Place) {
	if m.text.Given {
		label := scene.Label{Part: part, Role: scene.Text, Text: m.text.Value, Places: places}
		o.Labels = append(o.Labels, Label{Label: label, Styles: []*theme.Choice{m.style.Value}, Shift: m.offset()})
	}
}

func nudged(path scene.Path, offset geometry.Vec) scene.Path {
	moved := scene.Path{Ops: path.Ops, Points: make([]scene.Point, len(path.Points))}
	for i, p := range path.Points {
		moved.Points[i] = p.Nudge(offset)
	}
	return moved
}

// towards returns the printed displacement from one point to another.
func (o *Overlay) towards(from, to scene.Point) geometry.Vec { return to.Sub(from).Scaled(o.Scale) }

func (o *Overlay) label(m *Mark) error {
	parts, err := o.parts(m, 1, maxParts)
	for i, part := range parts {
		if err := o.Stopped(); err != nil {
			return err
		}
		places := o.places(m, part)
		if given := o.lanes[m]; len(given) == len(parts) {
			places = given[i].Places
		}
		o.write(m, part.Name, places)
		o.standOnLine(m, m.centred() && isLine(part) || m.front.Value)
		o.dress(&o.Labels[len(o.Labels)-1], m)
	}
	return err
}

// Reach returns the box, in steps, that holds the scene's frame and the marks.
// Faulty marks are passed over: Apply reports them.
func Reach(marks []*Mark, subject Subject) scene.Marked {
	subject, _ = LayTokens(marks, subject)
	box := subject.Scene.Frame
	empty := subject.Scene.Frame == scene.Box{}
	subject.Low.Steps = box.Min
	subject.High.Steps = box.Max
	take := func(p scene.Point) {
		if empty {
			box = scene.Box{Min: p.Steps, Max: p.Steps}
			empty = false
		}
		box = box.With(p.Steps)
	}
	o, _ := Apply(marks, subject)
	for _, shape := range o.Shapes {
		for line := range shape.Path.Stretches() {
			for _, p := range line {
				take(p)
			}
		}
	}
	for _, label := range o.Labels {
		if len(label.Places) > 0 {
			take(label.Places[0].At)
		}
	}
	isIntervals := func(m *Mark) bool { return m.sort.Name == tokens.Intervals }
	return scene.Marked{Box: box, Intervals: slices.ContainsFunc(marks, isIntervals)}
}
