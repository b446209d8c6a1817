package powersum

import (
	"errors"
	"fmt"
	"math/big"

	"bookfig/geometry"
)

// maxDots is the largest n that is drawn for each power.
var maxDots = [...]int64{1: 100, 2: 15, 3: 15}

// patch is some dots with a line round them. Its rectangles are in dots, right and down from the top left.
type patch struct {
	// term is the k whose power these dots help to make, or 0 for those of another copy of the sum.
	term       int
	hollow     bool
	tint       int
	rectangles []rectangle
}

type rectangle struct{ left, top, width, height int }

const noTint = -1

// pictureProof is a rectangle of dots cut into patches, and for squares a copy of the sum that stands beside it.
type pictureProof struct {
	width, height, copies int
	patches, beside       []patch
}

// proofs holds the picture proof of each power.
var proofs = [...]func(n int) pictureProof{1: staircases, 2: threeSquares, 3: gnomons}

// staircases makes an n by n + 1 rectangle of two staircases.
func staircases(n int) pictureProof {
	proof := pictureProof{width: n + 1, height: n, copies: 2}
	other := patch{hollow: true, tint: noTint}
	for k := 1; k <= n; k++ {
		proof.patches = append(proof.patches, patch{term: k, rectangles: []rectangle{{0, k - 1, k, 1}}})
		other.rectangles = append(other.rectangles, rectangle{k, k - 1, n + 1 - k, 1})
	}
	proof.patches = append(proof.patches, other)
	return proof
}

// threeSquares stacks the squares down both sides of a rectangle. A third
// stack is peeled into gnomons, which straighten into the rows between them.
func threeSquares(n int) pictureProof {
	proof := pictureProof{width: 2*n + 1, height: upTo(n), copies: 3}
	for k := 1; k <= n; k++ {
		top := upTo(k - 1)
		proof.patches = append(proof.patches,
			patch{term: k, hollow: true, tint: noTint, rectangles: []rectangle{{0, top, k, k}}},
			patch{hollow: true, tint: noTint, rectangles: []rectangle{{proof.width - k, top, k, k}}})
		// Beside the squares of side k are k rows: gnomon j of each square that has one.
		j := n + 1 - k
		for row := range k {
			straightened := rectangle{k, top + row, 2*j - 1, 1}
			proof.patches = append(proof.patches, patch{tint: gnomonTint(j), rectangles: []rectangle{straightened}})
		}
		for j := 1; j <= k; j++ {
			left := proof.width + besideGap
			across := rectangle{left, top + k - j, j, 1}
			down := rectangle{left + j - 1, top + k - j + 1, 1, j - 1}
			proof.beside = append(proof.beside, patch{tint: gnomonTint(j), rectangles: []rectangle{across, down}})
		}
	}
	return proof
}

// besideGap is how many dots' room the arrow to the third stack has.
const besideGap = 3

// gnomonTint runs through four variants of Shade, light and dark in turn.
func gnomonTint(j int) int { return [...]int{0, 3, 1, 2}[j%4] }

// gnomons cuts a square of side 1 + … + n into gnomons, and gnomon k into k
// squares of side k. When k is even, one of those is in two halves at the ends.
func gnomons(n int) pictureProof {
	proof := pictureProof{width: upTo(n), height: upTo(n), copies: 1}
	for k := 1; k <= n; k++ {
		inner := upTo(k - 1)
		add := func(tint int, r rectangle) {
			proof.patches = append(proof.patches, patch{term: k, hollow: k%2 == 0, tint: tint, rectangles: []rectangle{r}})
		}
		tint := noTint
		if k%2 == 1 {
			tint = 0
		}
		add(tint, rectangle{inner, inner, k, k})
		for end := inner; end > 0; end -= k {
			length := min(k, end)
			add(tint, rectangle{inner, end - length, k, length})
			add(tint, rectangle{end - length, inner, length, k})
		}
	}
	return proof
}

// check makes sure that the patches cover the rectangle once, that each term has
// its dots, and that the whole is so many copies of the sum.
func (proof pictureProof) check(power, n int, sum *big.Rat) error {
	covered := make([]int, proof.width*proof.height)
	terms := make([]int64, n+1)
	for _, piece := range proof.patches {
		for _, c := range piece.cells() {
			if c.Row < 0 || c.Row >= proof.height || c.Col < 0 || c.Col >= proof.width {
				return errors.New("the picture proof has a dot outside its rectangle")
			}
			covered[c.Row*proof.width+c.Col]++
			terms[piece.term]++
		}
	}
	for _, count := range covered {
		if count != 1 {
			return errors.New("the picture proof does not cover its rectangle exactly once")
		}
	}
	for k := 1; k <= n; k++ {
		want := new(big.Int).Exp(big.NewInt(int64(k)), big.NewInt(int64(power)), nil)
		if want.Int64() != terms[k] {
			return fmt.Errorf("the picture proof has %d dots for term %d", terms[k], k)
		}
	}
	if sum.Cmp(big.NewRat(int64(len(covered)), int64(proof.copies))) != 0 {
		return fmt.Errorf("the picture proof is not %d copies of the sum", proof.copies)
	}
	return nil
}

func (piece patch) cells() []geometry.Cell {
	var cells []geometry.Cell
	for _, r := range piece.rectangles {
		for i := range r.width * r.height {
			cells = append(cells, geometry.Cell{Row: r.top + i/r.width, Col: r.left + i%r.width})
		}
	}
	return cells
}

// upTo returns 1 + 2 + … + n.
func upTo(n int) int { return n * (n + 1) / 2 }
