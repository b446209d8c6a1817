package automaton

import "bookfig/figures/internal/phrase"

// The captions of steps.
var (
	readCaption   = phrase.Define("automaton-read", "#1. Read #2", "step", "symbol")
	acceptCaption = phrase.Define("automaton-step-accepts", "#1: accept", "the last step's label")
	rejectCaption = phrase.Define("automaton-step-rejects", "#1: reject", "the last step's label")
)

// What stands under the word of a whole run.
var (
	acceptedWord = phrase.Define("automaton-accepted", "Accepted")
	rejectedWord = phrase.Define("automaton-rejected", "Rejected")
)
