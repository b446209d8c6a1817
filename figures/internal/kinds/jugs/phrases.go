package jugs

import "bookfig/figures/internal/phrase"

var (
	// The labels of a move.
	fillCaption  = phrase.Define("jugs-fill", "#1. Fill #2", "step", "jug")
	emptyCaption = phrase.Define("jugs-empty", "#1. Empty #2", "step", "jug")
	pourCaption  = phrase.Define("jugs-pour", "#1. Pour #2 into #3", "step", "jug poured from", "jug poured into")
	// lettered stands under a jug: its letter, and then its size.
	lettered = phrase.Define("jugs-letter-and-size", "#1 (#2)", "letter", "size")
	// wanted gives the target, which may be a list.
	wanted = phrase.Define("jugs-wanted", "Wanted: #1", "amounts")
	// graphLegend lists the jugs' sizes.
	graphLegend = phrase.Define("jugs-key-states", "A state lists the water in jugs of #1.", "sizes")
)
