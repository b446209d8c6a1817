package preview

import (
	"strconv"

	"bookfig/figures"
)

// steps is what the page needs to make a stepper.
type steps struct {
	Width  float64 `json:"width"`
	Height float64 `json:"height"`
	Frames []frame `json:"frames"`
}

type frame struct {
	Alt   string `json:"alt"`
	Words string `json:"words"`

	schemes
}

// drawSteps returns nil for a figure that does not show several steps.
func drawSteps(figure *figures.Figure) (*steps, error) {
	if !hasSteps(figure) {
		return nil, nil
	}
	sequence, err := figure.DrawFrames(figures.DrawOptions{})
	if err != nil || len(sequence.Frames) == 1 {
		return nil, err
	}
	first := sequence.Frames[0].Drawing
	s := &steps{Width: first.Width, Height: first.Height}
	for _, f := range sequence.Frames {
		drawn, err := inSchemes(f.Drawing)
		if err != nil {
			return nil, err
		}
		s.Frames = append(s.Frames, frame{f.Drawing.Alt, f.Words, drawn})
	}
	return s, nil
}

// hasSteps rests on the fact `step`, which a figure has when it shows some.
func hasSteps(figure *figures.Figure) bool {
	_, err := figure.Fact("step")
	return err == nil
}

// frame returns the frame of some number as a picture, or p itself for no number, or nil if there is none.
func (p *picture) frame(number string) *picture {
	if p == nil || number == "" {
		return p
	}
	i, err := strconv.Atoi(number)
	if err != nil || p.Steps == nil || i < 0 || i >= len(p.Steps.Frames) {
		return nil
	}
	return &picture{schemes: p.Steps.Frames[i].schemes}
}
