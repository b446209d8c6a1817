package crossing

import "bookfig/figures/internal/phrase"

var (
	// The labels of a step.
	goesOver = phrase.Define("crossing-across", "#1. Across: #2", "step", "who crosses")
	goesBack = phrase.Define("crossing-back", "#1. Back: #2", "step", "who crosses")
	several  = phrase.Define("crossing-several", "#1 #2", "how many", "traveller")
	withTime = phrase.Define("crossing-with-time", "#1; time #2", "the step's label", "time so far")
	// takes gives a traveller's name and time in the legend.
	takes = phrase.Define("crossing-key-time", "#1: #2", "traveller", "time")

	timeHeading  = phrase.Define("crossing-heading-time", "time")
	totalHeading = phrase.Define("crossing-heading-total", "total")

	boatLegend  = phrase.Define("crossing-key-boat", "A state lists the near bank, and is shaded if the boat is across.")
	torchLegend = phrase.Define("crossing-key-torch", "A state lists the near bank, and is shaded if the torch is across.")
)
