package plane

import "bookfig/figures/internal/phrase"

// stepCaption stands under a step.
var (
	stepCaption = phrase.Define("plane-step", "#1, #2", "plane-lines", "plane-regions")
	lineCount   = phrase.DefinePlural("plane-lines", "#1 line", "#1 lines")
	regionCount = phrase.DefinePlural("plane-regions", "#1 region", "#1 regions")
)
