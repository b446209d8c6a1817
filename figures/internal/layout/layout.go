package layout

import (
	"cmp"
	"errors"
	"math"
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/layout/grid"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

// Facts gives the value of \fact{name}, as TeX maths or else as plain text.
type Facts func(name string) (value string, maths bool, err error)

// Panel is one scene with what the author added to it.
type Panel struct {
	Scene *scene.Scene
	// Kind names what drew it. Panels of one kind have the same scale.
	Kind string
	// Series, unless it is 0, is shared by the steps of one process.
	Series int
	// Marks are drawn. AllMarks has those of the other steps too.
	Marks, AllMarks []*annotate.Mark
	// Label is set beneath it.
	Label diag.Text
	Theme *theme.Theme
	Facts Facts
}

// Alignments lists the ways to line panels up.
func Alignments() []string {
	return []string{grid.Top, grid.Middle, grid.Bottom, grid.Left, grid.Right}
}

// Request is a figure to lay out. Lengths are in points, and 0 where the author gave none.
type Request struct {
	Panels []Panel
	// Unseen are steps that are not drawn, but share in the box of those that are.
	Unseen []Panel
	// Joins are drawn over the panels, which are then not frames.
	Joins []Join
	// Frames asks for a page for each panel, all of one size.
	Frames bool
	Theme  *theme.Theme
	Facts  Facts
	// Label is set beneath all the panels.
	Label diag.Text

	Unit, Width, Height float64
	Columns             int
	Gap                 spec.Field[float64]
	Between             []diag.Text
	// Align is one of Alignments, or empty for the default.
	Align string
	// CentreDrawing pads one side, so that the drawing without its labels is in the middle.
	CentreDrawing bool

	// Dark says that the figure may be shown in the dark scheme.
	Dark bool
	// Anchors prints the anchors' names onto the figure, and Spots lists them in the Result.
	Anchors, Spots bool
	// Stopped, if set, returns an error once the result is no longer wanted.
	Stopped func() error
}

// Draw lays a figure out, as one page or else as one for each frame.
func Draw(r Request) ([]*Result, error) {
	p := &page{Request: r}
	if p.stacked() {
		p.Columns = 1
		p.Between = nil
	}
	spent := &allowance{stopped: r.Stopped}
	if err := errors.Join(p.addSheets(spent), p.setText(spent)); err != nil {
		return nil, err
	}
	p.shareScale()
	p.chooseColumns()
	p.rewrapCaptions()
	p.addBridges()
	scale, err := p.settle(spent)
	if err != nil {
		return nil, err
	}
	arranged := p.arrange(scale, noFrame)
	const rounding, pointsPerInch = 0.01, 72
	if side := max(arranged.Size.X, arranged.Size.Y); !(side <= spec.MaxPage+rounding) {
		return nil, diag.Errorf("the figure would be %.0f in long, and the limit is 200 in", side/pointsPerInch).
			Hintf("give it a smaller unit, width or height, or fewer panels")
	}
	return p.paint(arranged, scale)
}

// stacked reports whether the sheets lie one upon another, and not side by side.
func (r *Request) stacked() bool { return r.Frames || len(r.Panels) == 1 }

// addSheets makes the sheets, and stops at the first that is faulty.
func (p *page) addSheets(spent *allowance) error {
	var all []*sheet
	numbered := map[int]*series{}
	ofKind := map[string]int{}
	for i, panel := range slices.Concat(p.Panels, p.Unseen) {
		if p.Frames {
			// Frames of one kind keep still, whether or not they are steps.
			ofKind[panel.Kind] = cmp.Or(ofKind[panel.Kind], i+1)
			panel.Series = ofKind[panel.Kind]
		}
		s, err := newSheet(panel, &p.Request, spent)
		if i < len(p.Panels) && len(p.Panels) > 1 {
			s.number = i + 1
		}
		if err != nil {
			return diag.InPanel(s.number, err)
		}
		p.enlist(s, numbered)
		all = append(all, s)
	}
	p.sheets = all[:len(p.Panels)]
	if p.stacked() {
		p.sheets = all
	}
	// Marks are placed by the bounds of what the kind drew, so they wait for the whole series.
	for _, s := range all {
		if err := s.addAuthors(&p.Request); err != nil {
			return diag.InPanel(s.number, err)
		}
	}
	for _, se := range p.series {
		se.measure(func(s *sheet) float64 { return s.step })
	}
	return nil
}

// settle places the labels and returns the scale. Each depends on the other, so they are found by turns.
func (p *page) settle(spent *allowance) (scale float64, err error) {
	// The scale has settled once a pass changes it by no more than this share.
	const passes, settled = 3, 0.002
	scale = p.fit()
	for pass := range passes {
		if err := p.drawJoins(scale); err != nil {
			return 0, err
		}
		p.makeRoomForJoins(scale)
		for _, se := range p.series {
			for _, s := range se.sheets {
				if err := s.redrawMarks(scale * s.share); err != nil {
					return 0, diag.InPanel(s.number, err)
				}
			}
			se.settle(scale, p.Dark)
			if err := spent.interrupted(); err != nil {
				return 0, err
			}
		}
		before := scale
		scale = p.fit()
		// Labels move the panels, and so the joins that they must shun.
		joinsSettled := len(p.Joins) == 0 || pass > 0
		if math.Abs(scale-before) <= settled*before && joinsSettled {
			break
		}
	}
	if err := p.drawJoins(scale); err != nil {
		return 0, err
	}
	p.makeRoomForJoins(scale)
	return scale, p.drawJoins(scale)
}

// Room returns what a kind may know of the page that it shares with so many panels.
func (r *Request) Room(t *theme.Theme, facts Facts, panels int) scene.Room {
	if r.Frames {
		panels = 1
	}
	room := scene.Room{Width: t.TextWidth, Height: t.TextHeight, Unit: t.Unit, Em: t.FontSize}
	room.UnitChosen = t.UnitGiven && t.Edition.Has(edition.ThemeUnit)
	if r.Width > 0 {
		room.Width = r.Width
		room.WidthFixed = panels == 1
	}
	if r.Height > 0 {
		room.Height = r.Height
		room.HeightFixed = true
	}
	if r.Unit > 0 {
		room.Unit = r.Unit
		room.UnitFixed = true
	}
	room.Width -= 2 * grid.Margin
	room.Height -= 2 * grid.Margin
	room.BlockWidth = room.Width
	if r.Columns > 0 {
		room.Rows = integer.Rows(panels, r.Columns)
	}
	if columns := cmp.Or(r.Columns, panels); panels > 1 && columns <= alwaysOneRow {
		gap := float64(usualGap * t.FontSize)
		room.Width = (room.Width+gap)/float64(min(columns, panels)) - gap
	}
	room.Measure = func(text string, role scene.Role) geometry.Vec {
		// A text that cannot be set is reported when it is drawn.
		box, _ := setText(t, facts, diag.Text{Value: text}, t.Style(string(role)), textOptions{})
		return geometry.Vec{X: box.Width, Y: box.Height + box.Depth}
	}
	return room
}
