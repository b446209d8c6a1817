package figures

import (
	"fmt"
	"slices"

	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/typeset"
	"bookfig/output"
)

// ProofItem is one figure of a proof. It has a picture, an error, or both.
type ProofItem struct {
	Name    string
	Picture *Picture
	Err     error
}

// The measures of a proof, in points. Pages are A4, unless a figure needs more.
const (
	proofWidth  = 210 * spec.Millimetre
	proofHeight = 297 * spec.Millimetre
	proofMargin = 15 * spec.Millimetre
	proofColumn = proofWidth - 2*proofMargin
	// proofFoot is the bottom margin, which holds the page's rule.
	proofFoot = 22 * spec.Millimetre
	// proofWideNotes is the least width of a figure's warnings and errors.
	proofWideNotes = 84 * spec.Millimetre
	proofGap       = 9 * spec.Millimetre
	proofCropMark  = 1.5 * spec.Millimetre
)

// Proof flows figures onto pages at their true size, each with its name, size,
// warnings and errors. Package pdf writes the pages as one file.
func Proof(items []ProofItem) ([]*output.Drawing, error) {
	setter, err := typeset.New(typeset.Config{Family: "liberation-sans"})
	if err != nil {
		return nil, err
	}
	var pages []*output.Drawing
	var page *output.Drawing
	var x, top, rowHeight float64
	for _, item := range items {
		c := proofCard(setter, item)
		if x+c.Width > proofWidth-proofMargin {
			x = proofMargin
			top = top + rowHeight + proofGap
			rowHeight = 0
		}
		if page == nil || top+c.Height > proofHeight-proofFoot || !c.mayJoin(page) {
			page = &output.Drawing{
				Width:  max(proofWidth, c.Width+2*proofMargin),
				Height: max(proofHeight, c.Height+proofMargin+proofFoot),
				Alt:    "Proof of figures",
				Paper:  proofPaint(0),
			}
			pages = append(pages, page)
			x = proofMargin
			top = proofMargin
			rowHeight = 0
		}
		layout.PlaceDrawing(page, c.Drawing, x, top)
		x = x + c.Width + proofGap
		rowHeight = max(rowHeight, c.Height)
	}
	for i, page := range pages {
		foot := proofRule(setter, i+1, len(pages))
		layout.PlaceDrawing(page, foot.Drawing, proofMargin, page.Height-proofMargin)
	}
	return pages, nil
}

// proofRule is the foot of a page, by which a reader can check that it was printed at true size.
func proofRule(setter *typeset.Setter, page, pages int) card {
	const length, tick, textGap = 50 * spec.Millimetre, 4, 2
	foot := card{&output.Drawing{}, setter}
	foot.rule(0, 0, 0, tick, length, tick, length, 0)
	foot.Height = tick + textGap
	note := fmt.Sprintf("This rule is 50 mm long when printed at true size. Page %d of %d.", page, pages)
	foot.write(note, proofColumn, false)
	return foot
}

// mayJoin keeps an outsize figure alone, so that the rest print on A4, and gives a page one colour space.
func (c card) mayJoin(page *output.Drawing) bool {
	isA4 := page.Width == proofWidth && page.Height == proofHeight
	sharesSpace := c.Space == page.Space || c.Space == output.Grey || page.Space == output.Grey
	return c.Width <= proofColumn && isA4 && sharesSpace
}

func proofCard(setter *typeset.Setter, item ProofItem) card {
	c := card{&output.Drawing{}, setter}
	c.write(item.Name, proofColumn, true)
	var notes []string
	if item.Picture != nil {
		d := item.Picture.Drawing
		c.write(fmt.Sprintf("%.1f × %.1f mm", d.Width/spec.Millimetre, d.Height/spec.Millimetre), proofColumn, false)
		c.frame(d)
		notes = slices.Concat(proofNotes("Warning", item.Picture.Warnings), proofNotes("Note", item.Picture.Notes))
	}
	for _, note := range slices.Concat(notes, proofNotes("Error", Errors(item.Err))) {
		c.Height += 2
		c.write(note, max(c.Width, proofWideNotes), false)
	}
	return c
}

func proofNotes(heading string, faults []*Error) []string {
	const most = 8
	var notes []string
	for _, e := range faults[:min(len(faults), most)] {
		note := heading + ": " + e.Error()
		if e.Hint != "" {
			note += "\nHint: " + e.Hint
		}
		notes = append(notes, note)
	}
	if len(faults) > most {
		notes = append(notes, fmt.Sprintf("And %d more.", len(faults)-most))
	}
	return notes
}
