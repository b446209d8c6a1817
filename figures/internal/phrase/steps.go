package phrase

// The labels of steps, for a kind that has nothing better to say.
var (
	Start = Define("steps-start", "Start")
	Step  = Define("steps-step", "Step #1")
)
