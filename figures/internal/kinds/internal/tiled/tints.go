package tiled

import (
	"slices"
	"sync"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/solvers/tiling"
)

// Look gives a piece's role and variant.
type Look = func(piece int) (scene.Role, int)

// The variants of the role Piece, by the weight of their built-in tints.
const (
	Pale   = 0
	Light  = 2
	Middle = 1
	Deep   = 3
	Darker = 5
)

// AllPale is the look of the pieces beside those that are scene.LightNew, which stands out from Pale but not from Light.
func AllPale(int) (scene.Role, int) { return scene.Piece, Pale }

// tintCount is how many tints are light enough for a marked piece to stand out from them.
const tintCount = 2

// Tints are those that the pieces round a marked one share.
type Tints [tintCount]struct {
	role    scene.Role
	variant int
}

var (
	// BesideBare leaves white to the cells that are not yet tiled.
	BesideBare = Tints{{scene.Piece, Pale}, {scene.Piece, Light}}
	// BesideMiddle lets a piece stand out that is itself light enough for type.
	BesideMiddle = Tints{{scene.Piece, Pale}, {scene.Paper, 0}}
)

// NoPiece is the number of none.
const NoPiece = -1

// LightTints tells neighbours apart as well as the light tints can. The piece apart has a look of its own, so is ignored.
func LightTints(t *tiling.Tiling, light Tints, apart int) Look {
	tints := sync.OnceValue(func() []uint8 { return newTinter(t, apart).choose() })
	return func(piece int) (scene.Role, int) {
		tint := light[tints()[piece]]
		return tint.role, tint.variant
	}
}

// Outlined returns the blocks that put a heavy line round one piece.
func Outlined(b *scene.Board, piece int) []int32 {
	blocks := slices.Clone(b.Owner)
	for i, owner := range blocks {
		if owner != geometry.Outside && int(owner) != piece {
			blocks[i] = geometry.Free
		}
	}
	return blocks
}

// tinter looks for tints that leave the fewest sides of cells between pieces of one tint.
type tinter struct {
	// earlier lists a piece's neighbours of lower number, once for each side that they share.
	earlier     [][]int32
	tints, best []uint8
	fewest      int
	triesLeft   int
}

func newTinter(t *tiling.Tiling, apart int) *tinter {
	const mostTries = 20_000
	earlier := make([][]int32, t.Pieces)
	for i, piece := range t.Owner {
		if piece < 0 || int(piece) == apart {
			continue
		}
		around, n := t.Lattice.Neighbours(t.Cell(i))
		for _, c := range around[:n] {
			if other := t.At(c); other >= 0 && other < piece && int(other) != apart {
				earlier[piece] = append(earlier[piece], other)
			}
		}
	}
	return &tinter{earlier: earlier, tints: make([]uint8, t.Pieces), triesLeft: mostTries}
}

// clashes counts, for each tint, the sides that a piece shares with earlier pieces of that tint.
func (t *tinter) clashes(piece int) (sides [tintCount]int) {
	for _, other := range t.earlier[piece] {
		sides[t.tints[other]]++
	}
	return sides
}

// choose tints each piece in turn as suits it best, and then searches for better if they are few.
func (t *tinter) choose() []uint8 {
	const mostSearched = 64
	for piece := range t.tints {
		sides := t.clashes(piece)
		least := slices.Min(sides[:])
		t.tints[piece] = uint8(slices.Index(sides[:], least))
		t.fewest += least
	}
	t.best = slices.Clone(t.tints)
	if len(t.tints) <= mostSearched {
		t.improve(0, 0)
	}
	return t.best
}

func (t *tinter) improve(piece, clashed int) {
	if clashed >= t.fewest || t.triesLeft == 0 {
		return
	}
	t.triesLeft--
	if piece == len(t.tints) {
		t.fewest = clashed
		copy(t.best, t.tints)
		return
	}
	clashes := t.clashes(piece)
	for tint, sides := range clashes[:tintCount] {
		t.tints[piece] = uint8(tint)
		t.improve(piece+1, clashed+sides)
	}
}
