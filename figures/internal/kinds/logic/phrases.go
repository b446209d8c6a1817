package logic

import "bookfig/figures/internal/phrase"

// The truth values, as a table writes them.
var (
	truePhrase  = phrase.Define("logic-true", "T")
	falsePhrase = phrase.Define("logic-false", "F")
)
