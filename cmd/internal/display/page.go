package display

import "embed"

// Page holds the folder page. Its view.js and view.css are where a page starts.
//
//go:embed page
var Page embed.FS

// StepperModule exports the function startStepper, and StepperStyle is the CSS that goes with it.
var (
	//go:embed page/stepper.js
	StepperModule string
	//go:embed page/stepper.css
	StepperStyle string
)
