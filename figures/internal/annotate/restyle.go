package annotate

import (
	"slices"
	"strings"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
)

// restyle lays a choice over all of a part but its own labels, and reports whether anything took it.
func (o *Overlay) restyle(part scene.Part, choice *theme.Choice) bool {
	if o.restyleTokens(part, choice) {
		return true
	}
	hidden := o.hides(choice)
	wishes := choice.Wishes()
	ringLeftAlone := part.Ringed && !o.exact() && !hidden && !wishes.Fill
	drawn := (part.Board != nil || o.shapesOf[part.Name]) && !ringLeftAlone
	shown := false
	switch {
	case hidden:
		shown = o.styleLabels(o.owned[part.Name], choice)
	case wishes.Type && (o.exact() || drawn && wishes.OnlyType()) && (!drawn || len(o.labelsOf[part.Name]) == 0):
		shown = o.styleLabels(o.labelsWithin(part), choice.OverArea())
	}
	if o.coloursContents(part, wishes) {
		o.styleLabels(o.labelsWithin(part), choice)
	}
	switch {
	case part.Board != nil && hidden && o.isLonePiece(part):
		o.HiddenBoards = append(o.HiddenBoards, part.Board)
		return true
	case part.Board != nil:
		o.Pieces = append(o.Pieces, RestyledPiece{part, choice})
		return shown || hidden || !wishes.OnlyType()
	case drawn:
		return o.restyleShapes(part, choice) || shown || hidden
	case hidden:
		return o.hide(part, choice) || shown
	case part.Outline.Closed():
		return o.highlight(part, choice) || shown
	}
	return o.restyleUndrawn(part, choice)
}

func (o *Overlay) styleLabels(labels []int, choice *theme.Choice) (found bool) {
	for _, i := range labels {
		o.Labels[i].Styles = append(o.Labels[i].Styles, choice)
	}
	return len(labels) > 0
}

// restyleShapes edits the shapes that the kind drew for a part.
func (o *Overlay) restyleShapes(part scene.Part, choice *theme.Choice) bool {
	choices := append(o.restyled[part.Name].choices, choice)
	onlyLines := isLine(part) || !o.hasArea[part.Name]
	o.restyled[part.Name] = edits{choices, onlyLines, part.Radius > 0}
	wishes := choice.Wishes()
	if o.isPatch[part.Name] && part.Outline.Closed() && !part.Loose {
		// The lines round the area belong to other parts, and would show through its own.
		pen := *o.Theme.Style(string(scene.Mark), choices...)
		pen.Fills = nil
		if o.isLighter(&pen, wishes, scene.Line) {
			o.Shapes = append(o.Shapes, Shape{Path: part.Outline, Style: &pen, Replaces: true})
		}
	}
	if !o.hasArea[part.Name] && wishes.Fill && !wishes.Line && !wishes.Colour {
		// A line takes a fill's colour, and hatching has none.
		fills := o.Theme.Style(string(scene.Mark), choice).Fills
		return len(fills) == 0 || fills[0].Paint != nil
	}
	return !wishes.OnlyType()
}

// isLighter reports whether a line was asked to be dashed or so thin that one of some role, lying under it, would hide the change.
func (o *Overlay) isLighter(style *theme.Style, wishes theme.Wishes, under scene.Role) bool {
	thinner := wishes.Width && style.Width < o.Theme.Style(string(under)).Width
	return style.Stroke != nil && (len(style.Dash) > 0 || thinner)
}

// coloursType reports whether a colour goes to a part's label, for want of anything else.
func (o *Overlay) coloursType(part scene.Part, choice *theme.Choice) bool {
	if !o.isType(part) || choice.Wishes().Fill {
		return false
	}
	return o.exact() || !part.Outline.Closed() || !o.onGround(part)
}

// coloursContents reports whether a colour goes to the labels in a group that is made of type.
func (o *Overlay) coloursContents(part scene.Part, wishes theme.Wishes) bool {
	if !o.exact() || !wishes.Colour || wishes.Fill || !part.Loose || o.shapesOf[part.Name] {
		return false
	}
	return len(o.labelsWithin(part)) > 0 && (part.OnTint || !o.holdsInk(part))
}

// highlight fills or outlines an area that the kind drew no shape for. It is painted over its ground,
// and a group of things, such as a row of type, is highlighted from behind.
func (o *Overlay) highlight(part scene.Part, choice *theme.Choice) bool {
	wishes := choice.Wishes()
	style := o.Theme.Style(string(scene.Mark), choice)
	onFill := o.onFill(part)
	onGround := onFill || part.OnTint
	framed := wishes.Line || wishes.Colour && !wishes.Fill && !o.coloursType(part, choice) && !o.coloursContents(part, wishes)
	if framed && !wishes.Line && o.takesColourAsFill(part) {
		style = o.Theme.Style(string(scene.Paper), choice)
		framed = false
	}
	filled := len(style.Fills) > 0
	if !o.exact() {
		framed = framed && !wishes.Type && !part.Snug || onFill || filled || len(o.labelsOf[part.Name]) == 0
	}
	if !framed && !filled {
		return !wishes.OnlyType()
	}
	if !framed {
		style = o.unframed(style)
	} else if o.exact() && part.Snug && o.isType(part) && !onGround {
		o.frameType(part, choice)
		return true
	}
	shape := Shape{Path: part.Outline, Style: style, Level: Behind}
	switch {
	case part.Name == wholeBoard && len(o.Scene.Boards) > 0:
		shape.Replaces = o.isLighter(style, wishes, scene.Border)
	case len(o.Scene.Boards) > 0:
		shape.Replaces = len(style.Dash) > 0 && (!part.Loose || !o.exact())
	default:
		shape.Replaces = o.isLighter(style, wishes, scene.Line) && o.runsAlongALine(part)
	}
	if onGround {
		shape.Level = UnderLines
	}
	if onGround && filled {
		o.Shapes = append(o.Shapes, Shape{Path: part.Outline, Style: o.Theme.Style(string(scene.Paper))})
	}
	o.Shapes = append(o.Shapes, shape)
	return true
}

// frameType draws a line round a part that is all text, clear of its letters.
func (o *Overlay) frameType(part scene.Part, choice *theme.Choice) {
	if labels := o.labelsOf[part.Name]; len(labels) == 1 {
		label := &o.Labels[labels[0]]
		label.Frame = o.Theme.Style(string(label.Role), choice)
		return
	}
	style := o.Theme.Style(string(scene.Mark), choice)
	// Lines of text have room above and below them already. At the sides it takes half of a wide space.
	const halfSpace = 1.4
	margin := scene.Fixed(halfSpace, 0)
	low, high := o.site().Corners([]scene.Part{part}, 0)
	o.Shapes = append(o.Shapes, Shape{Path: scene.Rectangle(low.Sub(margin), high.Add(margin)), Style: style, Level: Behind})
}

// takesColourAsFill reports whether an area is made of cells, whose lines belong to their neighbours as well.
func (o *Overlay) takesColourAsFill(part scene.Part) bool {
	family, _, _ := strings.Cut(part.Name, " ")
	return o.Theme.Edition.Has(edition.ColouredCells) && slices.Contains([]string{"cell", "row", "column", "block"}, family)
}

// unframed returns a style without its line. Areas share it, and so merge into one path.
func (o *Overlay) unframed(style *theme.Style) *theme.Style {
	if o.fills[style] == nil {
		fill := *style
		fill.Stroke = nil
		o.fills[style] = &fill
	}
	return o.fills[style]
}

// restyleUndrawn gives ink to a line or point that had none. A point's label gets it as a frame.
func (o *Overlay) restyleUndrawn(part scene.Part, choice *theme.Choice) bool {
	wishes := choice.Wishes()
	labels := o.labelsOf[part.Name]
	switch {
	case wishes.OnlyType() && o.exact():
		return false
	case len(part.Outline.Ops) > 0:
		style := o.Theme.Style(string(scene.Mark), choice)
		if o.exact() {
			style = o.pen(style, choice)
		}
		o.Shapes = append(o.Shapes, Shape{Path: part.Outline, Style: style, Replaces: len(o.Scene.Boards) > 0 && len(style.Dash) > 0})
	case len(labels) == 0:
		dot := scene.Circle(part.At, scene.Radius{Points: dotRadius})
		o.Shapes = append(o.Shapes, Shape{Path: dot, Style: o.Theme.Style(string(scene.Dot), choice), Level: OnTop, Free: true})
	case (wishes.Fill || wishes.Line) && (o.exact() || !wishes.Type && !wishes.Colour):
		for _, i := range labels {
			o.Labels[i].Frame = o.Theme.Style(string(o.Labels[i].Role), choice)
		}
	}
	return true
}
