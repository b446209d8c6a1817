package plane

import (
	"fmt"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/regions"
	"bookfig/figures/internal/kinds/internal/strip"
	"bookfig/figures/internal/scene"
	"bookfig/solvers/arrangement"
)

// In points.
const (
	// narrowestStep is the least width of a panel, with its share of the gaps.
	narrowestStep = 100
	// plainRegion is how wide the smallest region should stay, beside a new line, when panels share a row.
	plainRegion = 6
)

// induction is the colouring of a plane, a line at a time.
type induction struct {
	*figure
	all *arrangement.Arrangement
	// halves holds the side that each line inverts.
	halves []half
}

// process has a step for each line.
func (p *figure) process() (kind.Process, error) {
	all, err := p.whole()
	if err != nil {
		return kind.Process{}, err
	}
	kept, err := p.keptRegion(all)
	if err != nil {
		return kind.Process{}, err
	}
	in := &induction{figure: p, all: all, halves: invertedHalves(all, kept, p.size())}
	return kind.Process{Steps: len(all.Cuts), Draw: in.draw, Widest: in.widest(), Across: in.across}, nil
}

func (in *induction) across(panels int, room scene.Room) int {
	finest := (&regions.Map{Dissection: &in.all.Dissection}).Finest()
	size := in.size()
	aspect := size.X / size.Y
	narrowest := max(narrowestStep*min(aspect, 1), plainRegion*size.X/finest)
	return strip.Across(panels, narrowest, aspect, room)
}

// widest returns the steps that reach furthest into each margin.
func (in *induction) widest() []int {
	steps := []int{}
	for _, edge := range edgesOf(in.size()) {
		step := 0
		furthest := 0.0
		for i, h := range in.halves {
			if reach := h.reachBeyond(edge); reach > furthest {
				step = i + 1
				furthest = reach
			}
		}
		steps = append(steps, step)
	}
	return steps
}

func (in *induction) draw(step int, room scene.Room) (*scene.Scene, error) {
	a, err := in.solve(step)
	if err != nil {
		return nil, err
	}
	solved := func() (*arrangement.Arrangement, error) { return a, nil }
	pic, err := in.coloured(room, solved, solved, false)
	if err != nil {
		return nil, err
	}
	language := in.declared.Language
	pic.Caption = language.Say(stepCaption, language.Count(lineCount, step), language.Count(regionCount, a.Regions()))
	pic.Alt = pic.solutionAlt()
	pic.Description = in.describeLines(a)
	if step == 0 {
		return pic.Scene, nil
	}
	inverted, err := kind.Checked(func() (half, error) { return in.halves[step-1], nil }, pic.checkInverted)
	if err != nil {
		return nil, err
	}
	pic.Shapes = append(pic.Shapes,
		scene.Shape{Part: "inverted", Role: scene.Shade, Layer: sheetLayer, Path: inverted.band()},
		scene.Shape{Part: scene.Name("line", step), Role: scene.NewCut, Layer: newLineLayer, Path: inverted.line()})
	pic.Anchors = append(pic.Anchors, scene.Listed("inverted", inverted.part("inverted")))
	pic.Alt += fmt.Sprintf(" The newest line is heavy, and a band round the sheet marks the side that was inverted, %s it.",
		inverted.inWords())
	pic.Change = pic.changeInWords(inverted)
	return pic.Scene, nil
}

// checkInverted proves that the half which is marked is the one whose colours the last line changed.
func (pic *picture) checkInverted(marked half) error {
	a := pic.solved
	last := len(a.Cuts) - 1
	forward := a.Points[a.Cuts[last][1]].Sub(a.Points[a.Cuts[last][0]])
	onLeft := forward.Dot(marked.along()) > 0
	for r := range a.Regions() {
		for _, s := range a.Region(r) {
			if int(s.Cut) == last && pic.colours.Inverted[r] != (s.Forward == onLeft) {
				return fmt.Errorf("the side of line %d that is marked is not the one inverted", last+1)
			}
		}
	}
	return nil
}
