package hanoi

import "bookfig/figures/internal/phrase"

// The captions of the solution's panels.
var (
	startCaption = phrase.Define("hanoi-start", "Start")
	// #1 is the move's number; #2 and #3 are pegs.
	moveCaption = phrase.Define("hanoi-move", "#1. #2 to #3")
)
