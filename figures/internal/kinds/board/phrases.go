package board

import "bookfig/figures/internal/phrase"

// What stands under a step. #1 is its number.
var (
	moveCaption = phrase.Define("board-move", "Move #1")
	queenCount  = phrase.DefinePlural("board-queens", "#1 queen", "#1 queens")
)
