package tiled

import "bookfig/figures/internal/phrase"

// These stand under the steps of a tiling.
var (
	pieceCaption = phrase.Define("tiling-piece", "Piece #1", "step")
	levelCaption = phrase.Define("tiling-level", "Level #1", "step")
)
