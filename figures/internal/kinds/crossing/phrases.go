package crossing

import "bookfig/figures/internal/phrase"

var (
	// The labels of a step. #1 is its number and #2 lists who crosses.
	goesOver = phrase.Define("crossing-over", "#1. #2 across")
	goesBack = phrase.Define("crossing-back", "#1. #2 back")
	// several is so many (#1) of a sort (#2).
	several = phrase.Define("crossing-several", "#1 #2")
	// withTime follows the label of a step (#1) with the time so far.
	withTime = phrase.Define("crossing-with-time", "#1; time #2")
	// takes gives a traveller's name and time in the legend.
	takes = phrase.Define("crossing-takes", "#1: #2")

	timeHeading  = phrase.Define("crossing-time", "time")
	totalHeading = phrase.Define("crossing-total", "total")

	boatLegend  = phrase.Define("crossing-states-boat", "A state lists the near bank, and is shaded if the boat is across.")
	torchLegend = phrase.Define("crossing-states-torch", "A state lists the near bank, and is shaded if the torch is across.")
)
