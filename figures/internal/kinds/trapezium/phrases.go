package trapezium

import "bookfig/figures/internal/phrase"

// sideCaption stands under a step. #1 is the side of the pyramid that is tiled so far.
var sideCaption = phrase.Define("trapezium-side", "Side #1")
