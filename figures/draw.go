package figures

import (
	"errors"
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/preflight"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/output"
)

// DrawOptions says how to draw a figure.
type DrawOptions struct {
	Scheme output.Scheme
	// PrintAnchors writes the anchors' names onto the figure, enlarged to make room for them.
	PrintAnchors bool
	// ListAnchors fills Picture.Anchors.
	ListAnchors bool
}

// Picture is a solved, checked and drawn figure.
type Picture struct {
	Drawing *output.Drawing
	// Caption is for the including document. It is empty if the spec has none.
	Caption []Span
	// Warnings say what would print badly.
	Warnings []*Error
	// Notes say what was done in an unusual way, and are no fault.
	Notes   []*Error
	Anchors []Anchor
}

// Span is a stretch of a caption: TeX source without its dollars if Maths is set, and otherwise plain text.
type Span struct {
	Text                string
	Maths, Bold, Italic bool
	// Family is "sans-serif" or "monospace", or empty for the document's own.
	Family string
	// Colour is a model of xcolor's and its values: "RGB:0,114,178", "cmyk:1,0.5,0,0" or "gray:0.5". It may be empty.
	Colour string
	// Command, if not empty, is ref, cite or one of their kin, with its Keys parted by commas and a citation's Note.
	// Text then holds words to show where the reference cannot be resolved.
	Command, Keys, Note string
}

// Anchor is where a named part lies, in its Drawing's coordinates.
type Anchor struct {
	Name string
	At   geometry.Vec
	// Outline is empty for a point. Area says that it is closed.
	Outline []geometry.Vec
	Area    bool
}

// Draw solves the figure, checks the answer and whatever the spec expects, and lays it out.
func (f *Figure) Draw(options DrawOptions) (*Picture, error) {
	return guard(f.pos(), func() (*Picture, error) {
		unmet := f.checkExpected()
		picture, err := f.draw(options)
		return picture, errors.Join(unmet, err)
	})
}

func (f *Figure) draw(options DrawOptions) (*Picture, error) {
	request := layout.Request{
		Theme:   f.theme,
		Facts:   forText(f.value),
		Unit:    f.points(f.unit).Value,
		Width:   f.points(f.width).Value,
		Height:  f.points(f.height).Value,
		Columns: f.columns.Value,
		Gap:     f.points(f.gap),
		Between: spec.Values(f.between.Value),
		Anchors: options.PrintAnchors,
		Spots:   options.ListAnchors,
		Stopped: f.ctx.Err,
		Dark:    options.Scheme != output.Light,
	}
	alt, description, err := f.addPanels(&request)
	if err != nil {
		return nil, err
	}
	picture := &Picture{}
	result, err := layout.Draw(request)
	faults := []error{f.sizePos().Place(err)}
	if f.alt.Given {
		alt, err = f.theme.Setter.Plain(f.alt.Value.Value, request.Facts)
		faults = append(faults, layout.TextError(f.alt.Value, err))
	}
	if f.caption.Given {
		colour := func(name string) (string, error) { return f.theme.CaptionColour(name, options.Scheme) }
		spans, err := f.theme.Setter.Spans(f.caption.Value.Value, request.Facts, colour)
		for _, span := range spans {
			picture.Caption = append(picture.Caption, Span(span))
		}
		faults = append(faults, layout.TextError(f.caption.Value, err))
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	picture.Notes = publish(f.notes())
	picture.Drawing = result.Drawing
	picture.Drawing.Scheme = options.Scheme
	picture.Drawing.Alt = alt
	picture.Drawing.Description = description
	for _, spot := range result.Spots {
		picture.Anchors = append(picture.Anchors, Anchor(spot))
	}
	if !options.PrintAnchors {
		ofSize := f.sizeWarnings(request, result.Drawing)
		ofPrint := preflight.Check(result, f.theme, f.sizePos())
		if f.alt.Given {
			ofPrint = append(ofPrint, preflight.Alt(alt, f.alt.Pos, f.theme)...)
		}
		ofText := f.strayCommands(result, request.Facts)
		picture.Warnings = publish(slices.Concat(f.idleKeys(), ofText, annotate.IdleEdits(result.Edits), ofSize, ofPrint))
	}
	return picture, nil
}

// addPanels draws each panel's scene into the request, and describes them.
func (f *Figure) addPanels(request *layout.Request) (alt, description string, err error) {
	var accounts []account
	points := 0
	f.shared = nil
	for _, p := range f.panels {
		if err := f.ctx.Err(); err != nil {
			return "", "", err
		}
		panel := layout.Panel{Kind: p.kind, Marks: p.marks, Label: p.label, Theme: p.theme, Facts: forText(p.value)}
		panel.Scene, err = p.Scene(request.Room(p.theme, panel.Facts, len(f.panels)))
		if err != nil {
			return "", "", p.explain(err)
		}
		points += pointsIn(panel.Scene)
		if points > maxPoints && p.number > 1 {
			return "", "", tooBulky(f.panelsPos(), p.number)
		}
		accounts = append(accounts, accountOf(panel))
		drawn := panel.Scene
		if len(drawn.Panels) == 0 {
			if err := f.refuseArrangement(); err != nil {
				return "", "", err
			}
			if p.label.Pos.Source == nil {
				panel.Label.Value = drawn.Caption
			}
			request.Panels = append(request.Panels, panel)
			continue
		}
		if f.panelled {
			return "", "", p.View.Pos.Errorf("the view %s is made of panels, and panels do not nest", p.View.Value).
				Hintf("give it a spec of its own")
		}
		request.Label = p.label
		if request.Columns == 0 {
			request.Columns = drawn.Columns
		}
		for _, part := range drawn.Panels {
			panel.Scene = part
			panel.Label = diag.Text{Value: part.Caption}
			request.Panels = append(request.Panels, panel)
		}
	}
	alt, description = describe(accounts)
	return alt, description, nil
}

// notes lists those of the theme and the panels, each once.
func (f *Figure) notes() []*diag.Error {
	notes := slices.Clone(f.theme.Notes())
	said := map[string]bool{}
	for _, p := range f.panels {
		for _, note := range p.Notes {
			key := note.Pos.Source.Name + "\n" + note.Message
			if !said[key] {
				said[key] = true
				notes = append(notes, note)
			}
		}
	}
	return notes
}

// refuseArrangement reports a key of the spec itself that arranges panels, in a figure without any.
func (f *Figure) refuseArrangement() error {
	arranges := []spec.Declared{{Name: "columns"}, {Name: "across"}, {Name: "gap"}, {Name: "between"}}
	if unused, _ := split(f.root, arranges); !f.panelled && len(unused.Entries) > 0 {
		e := unused.Entries[0]
		return e.Pos.Errorf("%s arranges panels, and this figure has none", e.Key()).
			Hintf("make panels with `panels` or `each`, or remove the key")
	}
	return nil
}

// points measures a key's extent against the theme's text block.
func (f *Figure) points(key spec.Field[spec.Extent]) spec.Field[float64] {
	return spec.Field[float64]{Value: key.Value.In(f.theme.TextWidth, f.theme.TextHeight), Given: key.Given, Pos: key.Pos}
}

// sizePos is where a fault of size is reported.
func (f *Figure) sizePos() diag.Pos {
	switch {
	case f.unit.Given:
		return f.unit.Pos
	case f.width.Given:
		return f.width.Pos
	case f.height.Given:
		return f.height.Pos
	}
	return f.pos()
}

// sizeWarnings reports a width or height that could not be met, since type keeps its size.
func (f *Figure) sizeWarnings(request layout.Request, d *output.Drawing) []*diag.Error {
	// A miss of half a point does not show.
	const slack = 0.5
	var warnings []*diag.Error
	check := func(at diag.Pos, asked, got float64, word string) {
		if asked > 0 && got > asked+slack {
			const format = "the figure is %.1f mm %s, not %.1f mm, because type and lines keep their size"
			warning := at.Errorf(format, got/spec.Millimetre, word, asked/spec.Millimetre).
				Hintf("allow it more room, or shorten its labels")
			warnings = append(warnings, warning)
		}
	}
	check(f.width.Pos, request.Width, d.Width, "wide")
	check(f.height.Pos, request.Height, d.Height, "high")
	return warnings
}
