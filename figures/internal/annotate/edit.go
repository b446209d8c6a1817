package annotate

import (
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
)

// edits are the styles laid over one part's shapes.
type edits struct {
	choices []*theme.Choice
	isLine  bool
}

// Restyled returns the style of one of the scene's shapes, or nil if no edit has changed it.
func (o *Overlay) Restyled(index int) *theme.Style {
	shape := &o.Scene.Shapes[index]
	if o.removed[index] {
		return &theme.Style{Hidden: true}
	}
	e, edited := o.restyled[shape.Part]
	if !edited {
		return nil
	}
	style := o.Theme.Style(string(shape.Role), e.choices...)
	if e.isLine && !shape.Path.Closed() {
		return o.pen(style, e.choices...)
	}
	return style
}

func (o *Overlay) edit(m *Mark) error {
	parts, err := o.parts(m, 1, maxParts)
	for _, part := range parts {
		if part.Name == "" {
			return m.on.Pos.Errorf("a position is not something that the figure drew").
				Hintf("name a part; `bookfig build --anchors` shows them")
		}
		if len(o.labelsOf[part.Name]) == 0 && o.isCell(part) {
			// A cell may have several names, and the kind labelled it under one.
			o.labelsOf[part.Name] = slices.Clone(o.labelsAt(part.At))
		}
		if m.style.Given {
			o.restyle(part, m.style.Value)
		}
		if err := o.relabel(m, part); err != nil {
			return err
		}
	}
	return err
}

func (o *Overlay) relabel(m *Mark, part scene.Part) error {
	labels := o.labelsOf[part.Name]
	if len(labels) == 0 && m.text.Given {
		labels = []int{len(o.Labels)}
		o.labelsOf[part.Name] = labels
		label := scene.Label{Part: part.Name, Role: scene.Text, Places: o.places(m, part)}
		o.Labels = append(o.Labels, Label{Label: label})
	}
	if len(labels) == 0 && m.labelled() {
		return m.on.Pos.Errorf("%s has no label to move", part.Name).Hintf("give it one with `label:`")
	}
	for _, i := range labels {
		label := &o.Labels[i]
		choice := m.style.Value
		if part.Outline.Closed() || part.Radius > 0 {
			choice = choice.OverArea()
		}
		label.Styles = append(label.Styles, choice)
		label.Shift = label.Shift.Add(m.offset())
		if m.text.Given {
			label.Text = m.text.Value
		}
		if m.side.Given || m.pointer.Value {
			label.Places = o.places(m, part)
			label.OnLine = m.centred() && isLine(part)
		}
	}
	return nil
}

// labelsAt lists the kind's labels that are centred on a point.
func (o *Overlay) labelsAt(p scene.Point) []int {
	if o.centred == nil {
		o.centred = map[scene.Point][]int{}
		for i, l := range o.Scene.Labels {
			if len(l.Places) > 0 && l.Places[0] == (scene.Place{At: l.Places[0].At}) {
				o.centred[l.Places[0].At] = append(o.centred[l.Places[0].At], i)
			}
		}
	}
	return o.centred[p]
}

func (o *Overlay) restyle(part scene.Part, choice *theme.Choice) {
	style := o.Theme.Style(string(scene.Mark), choice)
	if style.Hidden {
		for _, i := range o.owned[part.Name] {
			o.Labels[i].Styles = append(o.Labels[i].Styles, choice)
		}
	}
	switch {
	case part.Board != nil:
		o.Pieces = append(o.Pieces, RestyledPiece{part, choice})
	case o.shapesOf[part.Name]:
		o.restyled[part.Name] = edits{append(o.restyled[part.Name].choices, choice), isLine(part)}
	case part.Outline.Closed() && !o.onGround(part):
		// The part is a group of things, such as a row of type, and is highlighted from behind.
		switch {
		case style.Hidden:
			o.hideGroup(part, choice)
		case len(style.Fills) > 0 || len(o.labelsOf[part.Name]) == 0:
			o.Shapes = append(o.Shapes, Shape{Path: part.Outline, Style: style, Level: Behind})
		}
	case len(part.Outline.Ops) > 0:
		// The kind drew no shape for this part alone, so it is painted over.
		if part.Outline.Closed() && (style.Hidden || len(style.Fills) > 0) {
			o.Shapes = append(o.Shapes, Shape{Path: part.Outline, Style: o.Theme.Style(string(scene.Paper))})
		}
		o.Shapes = append(o.Shapes, Shape{Path: part.Outline, Style: style, OnBoard: len(o.Scene.Boards) > 0})
	case len(o.labelsOf[part.Name]) == 0:
		dot := scene.Circle(part.At, scene.Radius{Points: dotRadius})
		ink := o.Theme.Style(string(scene.Dot), choice)
		o.Shapes = append(o.Shapes, Shape{Path: dot, Style: ink, Level: OnTop, Free: true})
	}
}

// hideGroup removes what lies wholly within a rectangular part.
// If nothing goes, the part is a piece of something, and is painted out.
func (o *Overlay) hideGroup(part scene.Part, hidden *theme.Choice) {
	const slack = 1
	low, high := o.corners([]scene.Part{part}, slack)
	inLow, inHigh := o.corners([]scene.Part{part}, -slack)
	rectangular := !slices.ContainsFunc(scene.Rectangle(inLow, inHigh).Points, func(corner scene.Point) bool {
		return !part.Outline.Contains(corner.Scaled(o.Scale), o.Scale)
	})
	outside := func(p scene.Point) bool {
		above := o.towards(low, p)
		below := o.towards(p, high)
		return !rectangular || min(above.X, above.Y, below.X, below.Y) < 0
	}
	found := len(o.labelsOf[part.Name]) > 0
	for i, shape := range o.Scene.Shapes {
		if !slices.ContainsFunc(shape.Path.Points, outside) {
			o.removed[i] = true
			found = true
		}
	}
	for i, label := range o.Scene.Labels {
		if len(label.Places) > 0 && !outside(label.Places[0].At) {
			o.Labels[i].Styles = append(o.Labels[i].Styles, hidden)
			found = true
		}
	}
	if !found {
		o.Shapes = append(o.Shapes, Shape{Path: part.Outline, Style: o.Theme.Style(string(scene.Paper)), Level: OnTop})
	}
}

// onGround reports whether an area is a piece of a board, or of some larger fill.
func (o *Overlay) onGround(part scene.Part) bool {
	// The part is tried at its middle, and so far from there towards a corner.
	const nearCorner = 0.9
	inside := func(shape scene.Shape) bool {
		if !shape.Path.Closed() || !o.encloses(shape.Path, part.At) {
			return false
		}
		filled := len(o.Theme.Style(string(shape.Role)).Fills) > 0
		return filled && o.encloses(shape.Path, part.At.Lerp(part.Outline.Points[0], nearCorner))
	}
	return len(o.Scene.Boards) > 0 || slices.ContainsFunc(o.Scene.Shapes, inside)
}
