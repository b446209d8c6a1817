package lear

import (
	"bookfig/figures/internal/phrase"
	solver "bookfig/solvers/lear"
)

// caseCaptions stand under the panels of the view `cases`: where the king's square is, and how many share the rest.
var caseCaptions = map[solver.Class]phrase.Phrase{
	solver.Corner: phrase.DefinePlural("lear-corner", "corner\n#1 daughter", "corner\n#1 daughters"),
	solver.Edge:   phrase.DefinePlural("lear-edge", "edge\n#1 daughter", "edge\n#1 daughters"),
	solver.Middle: phrase.DefinePlural("lear-middle", "middle\n#1 daughter", "middle\n#1 daughters"),
}

// These stand under the steps.
var (
	daughterCaption = phrase.Define("lear-daughter", "Daughter #1", "step")
	cordeliaCaption = phrase.Define("lear-cordelia", "Cordelia")
)
