package coins

import "bookfig/figures/internal/phrase"

// The verdicts of a tree, when the fake may be either.
var (
	lightVerdict = phrase.Define("coins-light", "#1 light", "coin")
	heavyVerdict = phrase.Define("coins-heavy", "#1 heavy", "coin")
)

// The table of cases.
var (
	caseHeading     = phrase.Define("coins-heading-case", "Case")
	suspectsHeading = phrase.Define("coins-heading-suspects", "Suspects")
	leftHeading     = phrase.Define("coins-heading-left", "Left")
	rightHeading    = phrase.Define("coins-heading-right", "Right")
	fakeFound       = phrase.Define("coins-found", "found")

	// countsByLetter is in the order of tally.
	countsByLetter = [...]phrase.Phrase{
		phrase.Define("coins-count-unweighed", "#1U", "number of coins"),
		phrase.Define("coins-count-light", "#1L", "number of coins"),
		phrase.Define("coins-count-heavy", "#1H", "number of coins"),
		phrase.Define("coins-count-true", "#1T", "number of coins"),
	}
)

// The lines of the key.
var (
	boxesKey    = phrase.Define("coins-key-boxes", "Each box shows the left pan and the right.")
	signsKey    = phrase.Define("coins-key-signs", "Left pan: $<$ lighter, $=$ level, $>$ heavier.")
	verdictsKey = phrase.Define("coins-key-verdicts", "Each shaded end names the fake.")
	casesKey    = phrase.Define("coins-key-cases", "Each outcome leads to the case with its number.")
	lettersKey  = phrase.Define("coins-key-letters", "Coins: U unweighed, L perhaps light, H perhaps heavy, T true.")
)
