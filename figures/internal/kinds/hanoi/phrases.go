package hanoi

import "bookfig/figures/internal/phrase"

// moveCaption stands under a move.
var moveCaption = phrase.Define("hanoi-move", "#1. #2 to #3", "step", "peg left", "peg reached")

// graphLegend stands under the view graph.
var graphLegend = phrase.Define("hanoi-key-states", "A state lists the peg of each disc, from the smallest.")

// emptyLegend takes its place if there are no discs.
var emptyLegend = phrase.Define("hanoi-key-no-discs", "With no discs there is one state, and no move.")
