package logic

import "bookfig/figures/internal/phrase"

// The truth values, as a table writes them.
var (
	truePhrase  = phrase.Define("logic-true", "T")
	falsePhrase = phrase.Define("logic-false", "F")
)

// alwaysPhrase stands under the map of a function that has one value.
var alwaysPhrase = phrase.Define("logic-always", "always #1", "truth value")
