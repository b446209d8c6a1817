package phrase

// The labels of steps, for a kind that has nothing better to say.
var (
	Start = Define("steps-start", "Start")
	Step  = Define("steps-step", "Step #1", "step")
)

// The names of the controls that turn frames on a web page.
var (
	Play     = Define("stepper-play", "Play")
	Pause    = Define("stepper-pause", "Pause")
	Previous = Define("stepper-previous", "Previous")
	Next     = Define("stepper-next", "Next")
	Slider   = Define("stepper-slider", "Frame")
	Position = Define("stepper-position", "#1 of #2", "frame", "number of frames")
)
