package powersum

import "bookfig/figures/internal/phrase"

// itFollows stands beside an equation.
var itFollows = phrase.Define("powersum-so", "so #1", "what an equation gives")
