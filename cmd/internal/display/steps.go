package display

import (
	"slices"

	"bookfig/figures"
	"bookfig/output"
)

// Steps is what a page needs to make a stepper.
type Steps struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Frames []Frame `json:"frames"`
}

// Frame is one step.
type Frame struct {
	Alt   string `json:"alt"`
	Words string `json:"words"`
	SVG   string `json:"svg,omitempty"`
}

// drawSteps returns nil for a figure that does not show several steps.
func drawSteps(figure *figures.Figure, scheme output.Scheme) (*Steps, error) {
	if !hasSteps(figure) {
		return nil, nil
	}
	sequence, err := figure.DrawFrames(figures.DrawOptions{Scheme: scheme})
	if err != nil || len(sequence.Frames) == 1 {
		return nil, err
	}
	first := sequence.Frames[0].Drawing
	s := &Steps{Width: first.Width, Height: first.Height}
	for _, f := range sequence.Frames {
		image, err := asSVG(f.Drawing)
		if err != nil {
			return nil, err
		}
		s.Frames = append(s.Frames, Frame{Alt: f.Drawing.Alt, Words: f.Words, SVG: image})
	}
	return s, nil
}

// hasSteps rests on the fact `step`, which a figure has when it shows some.
func hasSteps(figure *figures.Figure) bool {
	_, err := figure.Fact("step")
	return err == nil
}

func (s *Steps) summary() *Steps {
	frames := slices.Clone(s.Frames)
	for i := range frames {
		frames[i].SVG = ""
	}
	return &Steps{Width: s.Width, Height: s.Height, Frames: frames}
}
