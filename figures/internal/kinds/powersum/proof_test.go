package powersum

import (
	"math/big"
	"testing"
)

func TestPictureProofsAreDissections(t *testing.T) {
	for i, build := range []func(int) pictureProof{staircases, threeSquares, gnomons} {
		power := i + 1
		sum := 0
		for n := 1; n <= 15; n++ {
			sum += [...]int{n, n * n, n * n * n}[i]
			proof := build(n)
			if err := proof.check(power, n, big.NewRat(int64(sum), 1)); err != nil {
				t.Errorf("power %d, n = %d: %v", power, n, err)
			}
			if proof.check(power, n, big.NewRat(int64(sum+1), 1)) == nil {
				t.Errorf("power %d, n = %d: a wrong sum passed", power, n)
			}
			proof.patches[0].rectangles[0].left++
			if proof.check(power, n, big.NewRat(int64(sum), 1)) == nil {
				t.Errorf("power %d, n = %d: a shifted patch passed", power, n)
			}
		}
	}
}

func TestGnomonsOfTheThirdStackAreTheMiddleRows(t *testing.T) {
	for n := 1; n <= 15; n++ {
		proof := threeSquares(n)
		balance := map[[2]int]int{}
		for _, gnomon := range proof.beside {
			balance[[2]int{len(gnomon.cells()), gnomon.tint}]++
		}
		for _, row := range proof.patches {
			if !row.hollow {
				balance[[2]int{len(row.cells()), row.tint}]--
			}
		}
		for dotsAndTint, spare := range balance {
			if spare != 0 {
				t.Errorf("n = %d: %d spare gnomons of %d dots", n, spare, dotsAndTint[0])
			}
		}
	}
}
