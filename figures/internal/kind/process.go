package kind

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
)

// Process is how a figure comes about. A kind gives only its states: choosing among them, the author's
// marks, one box and scale, labels that stay put, alt text and frames are done once for all kinds.
type Process struct {
	// Steps is how many there are after the start, which is step 0.
	Steps int
	// Draw returns the state after a step, which it has had checked. It is nil if the spec poses no process.
	//
	// The scene's Caption is a short label, its Change says what the step did, and its Alt stands alone. Every step has
	// the same Frame and Step. What stays put keeps its coordinates, and a label that stays keeps its Part and Places.
	Draw func(step int, room scene.Room) (*scene.Scene, error)
	// Widest lists steps whose ink holds that of all the others. Without it they are all drawn, to be measured.
	Widest []int
	// Across, if set, says how many of so many panels suit a row of the room.
	Across func(panels int, room scene.Room) int
}

// The facts that every kind has.
const (
	StepsFact = "steps"
	StepFact  = "step"
)

// declaredProcess is what AddSteps was given.
type declaredProcess struct {
	help  string
	pose  func() (Process, error)
	views []string
}

// AddSteps declares that some views come about by a process. Help says what one step is: "a move".
func (f *Figure) AddSteps(help string, pose func() (Process, error), views ...string) {
	f.process = declaredProcess{help: help, pose: pose, views: views}
}

// Process returns the process of the view that was asked for. It has no Draw if there is none.
func (f *Figure) Process() (Process, error) {
	if !slices.Contains(f.process.views, f.View.Value) {
		return Process{}, nil
	}
	return f.process.pose()
}

// SteppedViews lists the views that come about by a process.
func (f *Figure) SteppedViews() []string { return f.process.views }

// addStepFacts comes after the kind's own, some of which have a `step` for their view of that name.
func (f *Figure) addStepFacts() {
	help := "The highest step that a mark names."
	if f.process.pose != nil {
		help = "How many steps there are after the start. One step is " + f.process.help + "."
	}
	f.AddFact(StepsFact, Costly, help, func() (Value, error) {
		if f.process.pose == nil {
			return Int(0), nil
		}
		process, err := f.process.pose()
		return Int(process.Steps), err
	})
	if !slices.ContainsFunc(f.Facts, func(fact Fact) bool { return fact.Name == StepFact }) {
		f.AddFact(StepFact, Costly, "Under the key steps, the one that is shown.", func() (Value, error) {
			return Value{}, diag.Errorf("this figure is not drawn by steps").Hintf("add `steps: all`, or choose one, like `steps: 2`")
		})
	}
}
