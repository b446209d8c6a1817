package figures

import (
	"errors"

	"bookfig/figures/internal/layout"
	"bookfig/output"
)

// Sequence is a figure's panels one after another, as for slides. They share one size, scale and origin.
type Sequence struct {
	Frames []Frame
	// Alt is the accessible name of the whole.
	Alt string
	// AltLanguage is a code such as "en" if Alt is not in the figure's language, and otherwise empty.
	AltLanguage string
	Controls    Controls
	// Caption, Warnings and Notes are as in a Picture.
	Caption         []Span
	Warnings, Notes []*Error
}

// Frame is one picture of a Sequence. Its Drawing has alt text that stands alone.
type Frame struct {
	Drawing *output.Drawing
	// Words says in plain text what is new since the frame before, or else what the frame shows.
	// It is in the language of the Drawing's Description.
	Words   string
	Anchors []Anchor
}

// DrawFrames is Draw with a frame for each panel, whether of `steps`, `each` or `panels`. A figure without panels is one frame.
func (f *Figure) DrawFrames(options DrawOptions) (*Sequence, error) {
	return guard(f.pos(), func() (*Sequence, error) {
		unmet := f.checkExpected()
		sequence, err := f.drawFrames(options)
		return sequence, errors.Join(unmet, err)
	})
}

func (f *Figure) drawFrames(options DrawOptions) (*Sequence, error) {
	c, err := f.compose(options, true)
	if err != nil {
		return nil, err
	}
	whole, pages, err := f.layOut(c, options)
	if err != nil {
		return nil, err
	}
	sequence := &Sequence{
		Alt: whole.alt, AltLanguage: whole.altLanguage, Controls: f.controls(),
		Caption: whole.caption, Warnings: whole.warnings, Notes: publish(f.notes()),
	}
	for i, page := range pages {
		if len(pages) > 1 {
			page.Drawing.Alt, page.Drawing.Description = describe(c.accounts[i : i+1])
			page.Drawing.AltLanguage = f.generatedLanguage()
		}
		sequence.Frames = append(sequence.Frames, Frame{Drawing: page.Drawing, Words: c.accounts[i].frameWords(), Anchors: anchorsOf(page)})
	}
	return sequence, nil
}

func anchorsOf(page *layout.Result) []Anchor {
	var anchors []Anchor
	for _, spot := range page.Spots {
		anchors = append(anchors, Anchor(spot))
	}
	return anchors
}
