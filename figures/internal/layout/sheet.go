package layout

import (
	"cmp"
	"errors"
	"iter"
	"math"
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/layout/board"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
)

// sheet is a panel with its styles resolved and its text set.
type sheet struct {
	Panel
	spent  *allowance
	boards []*board.Board
	// shapes are the kind's, by layer; marks are the author's, by tier and then as written.
	shapes, marks []shape
	// crossing are the marks that join panels, where they come near this one. Labels shun them, but it does not paint them.
	crossing []shape
	labels   []label
	caption  lettering
	// step is the scale that the kind asks for.
	step float64
	// share is its scale over the page's: 1 unless the panels are of kinds whose steps differ.
	share float64

	// number is what messages call it: it counts from 1, and is 0 for a lone or unseen panel.
	number int
	series *series
	// ink covers what is drawn on this sheet alone.
	ink extent

	// subject is what the marks were last drawn over.
	subject annotate.Subject
	// outcomes says what came of the edits among them.
	outcomes []annotate.Outcome
	// room is the width for wrapped labels.
	room float64
	// named asks for the anchors' names.
	named bool
	// blank says that the kind drew only a backdrop for the marks.
	blank bool
}

// newSheet takes what the kind drew.
func newSheet(panel Panel, r *Request, spent *allowance) (*sheet, error) {
	t := panel.Theme
	room := r.Room(panel.Theme, panel.Facts, len(r.Panels))
	s := &sheet{Panel: panel, spent: spent, step: cmp.Or(r.Unit, panel.Scene.Step, t.Unit)}
	subject := annotate.Subject{Scene: panel.Scene, Scale: s.step, Theme: t, Measure: room.Measure, Stopped: spent.interrupted}
	subject.AllMarks = panel.AllMarks
	if panel.Scene.Backdrop != nil {
		s.blank = true
		var err error
		panel.Scene, err = panel.Scene.Backdrop(annotate.Reach(panel.AllMarks, subject))
		if err != nil {
			return s, err
		}
		s.Scene = panel.Scene
		subject.Scene = panel.Scene
		for _, shape := range panel.Scene.Shapes {
			if err := spent.mark(len(shape.Path.Points)); err != nil {
				return s, err
			}
		}
	}
	subject, err := annotate.LayTokens(panel.Marks, subject)
	if err != nil {
		return s, err
	}
	s.Scene = subject.Scene
	s.step = cmp.Or(r.Unit, s.Scene.Step, t.Unit)
	for _, b := range panel.Scene.Boards {
		s.boards = append(s.boards, board.New(b, t))
	}
	s.subject = subject
	s.room = room.Width
	s.named = r.Anchors
	overlay, _ := annotate.Apply(nil, subject)
	return s, s.take(overlay, room.Width)
}

// addAuthors adds the marks and the caption.
func (s *sheet) addAuthors(r *Request) error {
	var faults []error
	if len(s.Marks) > 0 || s.named {
		overlay, err := s.annotate(s.step)
		faults = append(faults, err, s.take(overlay, s.room))
	}
	var err error
	s.caption, err = setCentred(s.Theme, s.Facts, s.Label, r.firstCaptionWidth(s.Theme, s.room))
	faults = append(faults, err, s.spent.write(s.Label, len(s.caption.box.Glyphs)))
	return errors.Join(faults...)
}

// subjectAt returns what the marks are drawn over at a scale.
func (s *sheet) subjectAt(scale float64) annotate.Subject {
	subject := s.subject
	subject.Scale = scale
	subject.Low, subject.High = s.series.core.corners(scale)
	if len(s.series.core) == 0 {
		subject.Low.Steps = s.Scene.Frame.Min
		subject.High.Steps = s.Scene.Frame.Max
	}
	return subject
}

// annotate draws the marks for a scale.
func (s *sheet) annotate(scale float64) (*annotate.Overlay, error) {
	s.subject = s.subjectAt(scale)
	overlay, err := annotate.Apply(s.Marks, s.subject)
	if s.named {
		overlay.Labels = append(overlay.Labels, anchorLabels(overlay)...)
	}
	if s.named && s.number > 0 && s.Theme.Edition.Has(edition.PanelHeadings) {
		overlay.Labels = append(overlay.Labels, s.panelHeading())
	}
	return overlay, err
}

// redrawMarks keeps the marks true when fitting has changed the scale: an arrow
// stops a printed distance from a dot, whatever share of its length that is.
func (s *sheet) redrawMarks(scale float64) error {
	const nearEnough = 0.005
	if len(s.Marks) == 0 || math.Abs(scale-s.subject.Scale) <= nearEnough*scale {
		return nil
	}
	overlay, err := s.annotate(scale)
	// The same marks have been charged for once.
	s.spent = &allowance{stopped: s.spent.stopped}
	return errors.Join(err, s.take(overlay, s.room))
}

// take resolves the styles of the scene's shapes and an overlay's, and sets the labels.
func (s *sheet) take(o *annotate.Overlay, width float64) error {
	s.shapes = slices.Grow(s.shapes[:0], len(s.Scene.Shapes))
	s.marks = nil
	var role scene.Role
	var plain *theme.Style
	for i, drawn := range s.Scene.Shapes {
		if drawn.Role != role || plain == nil {
			role = drawn.Role
			plain = s.Theme.Style(string(drawn.Role))
		}
		if style := cmp.Or(o.Restyled(i), plain); !style.Hidden && len(drawn.Path.Points) > 0 {
			s.shapes = append(s.shapes, shape{
				path: drawn.Path, shaft: drawn.Path, heads: drawn.Heads, style: style, variant: drawn.Variant, layer: drawn.Layer,
				light: role == scene.Grid, evenOdd: drawn.EvenOdd, part: drawn.Part, role: role,
			})
		}
	}
	byLayer := func(a, b shape) int { return a.layer - b.layer }
	if !slices.IsSortedFunc(s.shapes, byLayer) {
		slices.SortStableFunc(s.shapes, byLayer)
	}
	s.outcomes = o.Outcomes
	s.boards = slices.DeleteFunc(s.boards, func(b *board.Board) bool { return slices.Contains(o.HiddenBoards, b.Board) })
	for _, b := range s.boards {
		for _, outline := range b.Restyle(o.Pieces) {
			s.marks = append(s.marks, shape{path: outline.Path, shaft: outline.Path, style: outline.Style, replaces: outline.Lighter})
		}
	}
	for _, mark := range o.Shapes {
		if err := s.spent.mark(len(mark.Path.Points)); err != nil {
			return err
		}
		if !mark.Style.Hidden {
			s.marks = append(s.marks, shape{
				path: mark.Path, shaft: mark.Path, heads: mark.Heads, style: mark.Style, layer: int(mark.Level),
				free: mark.Free, replaces: mark.Replaces, pos: mark.Pos, tier: mark.Tier, cuts: mark.Cuts,
			})
		}
	}
	slices.SortStableFunc(s.marks, func(a, b shape) int { return a.tier - b.tier })
	return s.setLabels(o.Labels, width)
}

// measureDrawing returns the extent of the kind's lines and areas, and of some marks.
func (s *sheet) measureDrawing(scale float64, marks []shape) extent {
	var e extent
	for _, b := range s.boards {
		e.addPath(s, b.Border, s.Theme.Style(string(scene.Border)), scale)
	}
	for _, shapes := range [...][]shape{s.shapes, marks} {
		for i := range shapes {
			e.addPath(s, shapes[i].shaft, shapes[i].style, scale)
			e.addPath(s, shapes[i].barbs, &theme.Style{}, scale)
		}
	}
	return e
}

// measureBody returns the extent of the drawing proper: without text, and without marks unless they are what is drawn.
func (s *sheet) measureBody(scale float64) extent {
	if body := s.measureDrawing(scale, nil); len(body) > 0 && !s.blank {
		return body
	}
	return s.measureDrawing(scale, s.marks)
}

// measure returns the extent of the ink. Labels that have yet to choose a side are left out unless all is set.
func (s *sheet) measure(scale float64, all bool) extent {
	e := s.measureDrawing(scale, s.marks)
	for i := range s.labels {
		if l := &s.labels[i]; all || len(l.Places) == 1 {
			e.add(l.origin, l.footprint())
		}
	}
	return e
}

// stretches flattens one of the sheet's paths.
func (s *sheet) stretches(path scene.Path, scale float64) iter.Seq[[]scene.Point] {
	const manyShapes = 400
	if len(s.shapes) > manyShapes && s.Theme.Edition.Has(edition.ManyShapes) {
		return path.RoughStretches(scale)
	}
	return path.Stretches()
}

// sharpen fits the arrowheads to a scale.
func (s *sheet) sharpen(scale float64) {
	for _, shapes := range [...][]shape{s.shapes, s.marks} {
		for i := range shapes {
			shapes[i].sharpen(scale)
		}
	}
}

// ground returns how many of the shapes lie in the lowest layer that has lines, or below
// it. The marks' fills go between the fills and the lines of that layer.
func (s *sheet) ground() (below, within int) {
	first := slices.IndexFunc(s.shapes, func(s shape) bool { return s.style.Stroke != nil })
	layer := 0
	if first >= 0 && len(s.boards) == 0 {
		layer = s.shapes[first].layer
	}
	compare := func(s shape, layer int) int { return s.layer - layer }
	below, _ = slices.BinarySearchFunc(s.shapes, layer, compare)
	within, _ = slices.BinarySearchFunc(s.shapes, layer+1, compare)
	return below, within
}

// tiers cuts the marks where one is in front. The first tier, which may be empty, mingles with what the kind drew.
func (s *sheet) tiers() [][]shape {
	var tiers [][]shape
	start, tier := 0, 0
	for i := range s.marks {
		if s.marks[i].tier != tier {
			tiers = append(tiers, s.marks[start:i])
			start, tier = i, s.marks[i].tier
		}
	}
	return append(tiers, s.marks[start:])
}

// marksAt returns the marks of one level.
func marksAt(marks []shape, level annotate.Level) []shape {
	return slices.DeleteFunc(slices.Clone(marks), func(m shape) bool { return m.layer != int(level) })
}
