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
	// ListAnchors fills Picture.Anchors and Picture.Handles, or each Frame.Anchors.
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
	Handles []Handle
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
	// Name is the part's anchor within its panel. Address is the same with the panel before it, if there are several,
	// as in "panel 2 vertex a": in a mark at the top of the spec, it names this one part.
	Name, Address string
	At            geometry.Vec
	// Outline is empty for a point. Area says that it is closed.
	Outline []geometry.Vec
	Area    bool
	// Radius is that of the dot or ring at a point.
	Radius float64
	// OtherOutlines are those of a part that has several. An area is what lies within an odd number of them all.
	OtherOutlines [][]geometry.Vec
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
	c, err := f.compose(options, false)
	if err != nil {
		return nil, err
	}
	whole, pages, err := f.layOut(c, options)
	if err != nil {
		return nil, err
	}
	page := pages[0]
	picture := &Picture{
		Drawing:  page.Drawing,
		Caption:  whole.caption,
		Warnings: whole.warnings,
		Notes:    publish(f.notes()),
		Anchors:  anchorsOf(page),
	}
	if options.ListAnchors {
		for _, handle := range c.draggable(page).Handles() {
			picture.Handles = append(picture.Handles, Handle(handle))
		}
	}
	return picture, nil
}

// remarks is what is said of a whole figure, however many pages it has.
type remarks struct {
	alt, altLanguage string
	caption          []Span
	warnings         []*Error
}

// layOut returns one page, or one for each frame.
func (f *Figure) layOut(c *composer, options DrawOptions) (*remarks, []*layout.Result, error) {
	whole := new(remarks)
	var description string
	whole.alt, description = c.describe()
	whole.altLanguage = f.generatedLanguage()
	facts := c.request.Facts
	pages, err := layout.Draw(c.request)
	faults := []error{f.blameWords(f.sizePos().Place(err))}
	if f.alt.Given {
		whole.altLanguage = ""
		whole.alt, err = f.theme.Setter.Plain(f.alt.Value.Value, facts)
		faults = append(faults, layout.TextError(f.alt.Value, err))
	}
	if f.caption.Given {
		colour := func(name string) (string, error) { return f.theme.CaptionColour(name, options.Scheme) }
		spans, err := f.theme.Setter.Spans(f.caption.Value.Value, facts, colour)
		for _, span := range spans {
			whole.caption = append(whole.caption, Span(span))
		}
		faults = append(faults, layout.TextError(f.caption.Value, err))
	}
	if err := errors.Join(faults...); err != nil {
		return nil, nil, err
	}
	for _, page := range pages {
		d := page.Drawing
		d.Scheme = options.Scheme
		d.Alt, d.AltLanguage = whole.alt, whole.altLanguage
		d.Description, d.DescriptionLanguage = description, f.generatedLanguage()
	}
	if !options.PrintAnchors {
		whole.warnings = publish(f.warnings(c.request, pages, whole.alt))
	}
	return whole, pages, nil
}

// warnings says what would print badly, or is likely to be a slip.
func (f *Figure) warnings(request layout.Request, pages []*layout.Result, alt string) []*diag.Error {
	var strays []error
	var edits []annotate.Outcome
	for _, page := range pages {
		strays = append(strays, page.Strays...)
		edits = append(edits, page.Edits...)
	}
	ofSize := f.sizeWarnings(request, pages[0].Drawing)
	ofPrint := preflight.Check(pages, f.theme, f.sizePos())
	if f.alt.Given {
		ofPrint = append(ofPrint, preflight.Alt(alt, f.alt.Pos, f.theme)...)
	}
	ofWords := slices.Concat(f.strayCommands(strays, request.Facts), f.untranslated(pages))
	return slices.Concat(f.doubts(), f.idleKeys(), ofWords, annotate.IdleEdits(edits), ofSize, ofPrint)
}

// refuseArrangement reports a key of the spec itself that arranges panels, in a figure without any.
func (f *Figure) refuseArrangement() error {
	arranges := []spec.Declared{{Name: "columns"}, {Name: "across"}, {Name: "gap"}, {Name: "between"}, {Name: "align"}}
	if unused, _ := split(f.root, arranges); !f.panelled && len(unused.Entries) > 0 {
		e := unused.Entries[0]
		return e.Pos.Errorf("%s arranges panels, and this figure has none", e.Key()).
			Hintf("make panels with `panels`, `each` or `steps`, or remove the key")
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
