// Package display is what the preview and the playground share: it turns a figure into a page's data,
// and its folder page holds the modules and styles that show that data. Browsers load them as they are, or bundled.
package display

import (
	"strings"

	"bookfig/figures"
	"bookfig/output"
	"bookfig/output/svg"
)

// Picture is a figure drawn in one scheme, with all that is said of it.
type Picture struct {
	// Width and Height are in points.
	Width       float64  `json:"width"`
	Height      float64  `json:"height"`
	Alt         string   `json:"alt"`
	Description string   `json:"description"`
	Kinds       []string `json:"kinds"`
	Caption     []Span   `json:"caption,omitempty"`
	Facts       []Fact   `json:"facts,omitempty"`
	Warnings    []Fault  `json:"warnings,omitempty"`
	Notes       []Fault  `json:"notes,omitempty"`
	// Steps is nil unless the figure shows several.
	Steps *Steps `json:"steps,omitempty"`

	SVG     string   `json:"svg,omitempty"`
	Parts   []Part   `json:"parts,omitempty"`
	Handles []Handle `json:"handles,omitempty"`
}

// Draw solves and draws a figure, as `bookfig build --scheme` does.
func Draw(figure *figures.Figure, scheme output.Scheme) (*Picture, error) {
	drawn, err := figure.Draw(figures.DrawOptions{Scheme: scheme, ListAnchors: true})
	if err != nil {
		return nil, err
	}
	d := drawn.Drawing
	p := &Picture{
		Width: d.Width, Height: d.Height, Alt: d.Alt, Description: d.Description,
		Kinds: figure.Kinds(), Caption: spans(drawn.Caption),
		Warnings: Faults(drawn.Warnings), Notes: Faults(drawn.Notes), Parts: parts(drawn.Anchors), Handles: handles(drawn.Handles),
	}
	p.Facts, err = facts(figure)
	if err != nil {
		return nil, err
	}
	p.SVG, err = asSVG(d)
	if err != nil {
		return nil, err
	}
	p.Steps, err = drawSteps(figure, scheme)
	if err != nil {
		return nil, err
	}
	return p, nil
}

// Summary is a copy without the images and parts, for a page that fetches those when it wants them.
func (p *Picture) Summary() *Picture {
	summary := *p
	summary.SVG = ""
	summary.Parts = nil
	summary.Handles = nil
	if p.Steps != nil {
		summary.Steps = p.Steps.summary()
	}
	return &summary
}

func asSVG(d *output.Drawing) (string, error) {
	var image strings.Builder
	err := svg.Write(&image, d)
	return image.String(), err
}
