package jugs

import "bookfig/figures/internal/phrase"

var (
	// The labels of a move. #1 is its number; #2 and #3 are jugs, named by letters.
	fillCaption  = phrase.Define("jugs-fill", "#1. Fill #2")
	emptyCaption = phrase.Define("jugs-empty", "#1. Empty #2")
	pourCaption  = phrase.Define("jugs-pour", "#1. Pour #2 into #3")
	// lettered stands under a jug: its letter, and then its size.
	lettered = phrase.Define("jugs-lettered", "#1 (#2)")
	// wanted gives the target, which may be a list.
	wanted = phrase.Define("jugs-wanted", "Wanted: #1")
	// graphLegend lists the jugs' sizes.
	graphLegend = phrase.Define("jugs-states", "A state lists the water in jugs of #1.")
)
