package board

import "bookfig/figures/internal/phrase"

// What stands under a step.
var (
	moveCaption = phrase.Define("board-move", "Move #1", "step")
	queenCount  = phrase.DefinePlural("board-queens", "#1 queen", "#1 queens")
)
