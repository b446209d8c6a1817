package array

import "bookfig/figures/internal/phrase"

// What a step did. #1 is a value, unless a comment says otherwise.
var (
	insertPhrase = phrase.Define("array-insert", "Insert #1")
	selectPhrase = phrase.Define("array-select", "Select #1")
	pivotPhrase  = phrase.Define("array-pivot", "Pivot #1")
	// passPhrase counts swaps, and #2 numbers the pass.
	passPhrase = phrase.DefinePlural("array-pass", "Pass #2: #1 swap", "Pass #2: #1 swaps")
	// mergeRangePhrase has two indices.
	mergeRangePhrase = phrase.Define("array-merge-range", "Merge cells #1 to #2")
	// In these, #1 is a comparison such as 3 < 6.
	goLeftPhrase  = phrase.Define("array-go-left", "#1: go left")
	goRightPhrase = phrase.Define("array-go-right", "#1: go right")
	foundPhrase   = phrase.Define("array-found", "#1: found")
	absentPhrase  = phrase.Define("array-absent", "#1: not there")
)

// The two halves of a merge sort's tree, and the pointers of a search.
var (
	dividePhrase = phrase.Define("array-divide", "Divide")
	mergePhrase  = phrase.Define("array-merge", "Merge")
	lowPhrase    = phrase.Define("array-low", "low")
	midPhrase    = phrase.Define("array-mid", "mid")
	highPhrase   = phrase.Define("array-high", "high")
)
