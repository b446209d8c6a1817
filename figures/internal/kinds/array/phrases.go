package array

import "bookfig/figures/internal/phrase"

// What a step did.
var (
	insertPhrase     = phrase.Define("array-insert", "Insert #1", "value")
	selectPhrase     = phrase.Define("array-select", "Select #1", "value")
	pivotPhrase      = phrase.Define("array-pivot", "Pivot #1", "value")
	passPhrase       = phrase.DefinePlural("array-pass", "Pass #2: #1 swap", "Pass #2: #1 swaps", "pass")
	mergeRangePhrase = phrase.Define("array-merge", "Merge cells #1 to #2", "first index", "last index")
	goLeftPhrase     = phrase.Define("array-go-left", "#1: go left", "comparison")
	goRightPhrase    = phrase.Define("array-go-right", "#1: go right", "comparison")
	foundPhrase      = phrase.Define("array-found", "#1: found", "comparison")
	absentPhrase     = phrase.Define("array-not-found", "#1: not there", "comparison")
)

// The two halves of a merge sort's tree, and the pointers of a search.
var (
	dividePhrase = phrase.Define("array-divide-heading", "Divide")
	mergePhrase  = phrase.Define("array-merge-heading", "Merge")
	lowPhrase    = phrase.Define("array-pointer-low", "low")
	midPhrase    = phrase.Define("array-pointer-mid", "mid")
	highPhrase   = phrase.Define("array-pointer-high", "high")
)
