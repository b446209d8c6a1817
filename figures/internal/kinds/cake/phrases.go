package cake

import "bookfig/figures/internal/phrase"

// stepCaption stands under a step.
var (
	stepCaption = phrase.Define("cake-step", "#1, #2", "cake-points", "cake-regions")
	pointCount  = phrase.DefinePlural("cake-points", "#1 point", "#1 points")
	regionCount = phrase.DefinePlural("cake-regions", "#1 region", "#1 regions")
)
