package trapezium

import "bookfig/figures/internal/phrase"

// sideCaption stands under a step.
var sideCaption = phrase.Define("trapezium-side", "Side #1", "side tiled so far")
