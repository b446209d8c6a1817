package automaton

import "bookfig/figures/internal/phrase"

// The captions of steps. #1 is the step's number, and #2 a symbol.
var (
	readCaption = phrase.Define("automaton-read", "#1. Read #2")
	// In these, #1 is the caption of the last step.
	acceptCaption = phrase.Define("automaton-and-accept", "#1: accept")
	rejectCaption = phrase.Define("automaton-and-reject", "#1: reject")
)

// What stands under the word of a whole run.
var (
	acceptedWord = phrase.Define("automaton-accepted", "Accepted")
	rejectedWord = phrase.Define("automaton-rejected", "Rejected")
)
