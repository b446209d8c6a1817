package trees

import (
	"math/big"
	"math/rand/v2"
	"slices"
	"testing"
)

func rationals(numbers []int) []*big.Rat {
	weights := make([]*big.Rat, len(numbers))
	for i, n := range numbers {
		weights[i] = big.NewRat(int64(n), 1)
	}
	return weights
}

func TestEveryStatePassesItsCheck(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for n := 2; n < 30; n++ {
		keys := random.Perm(n)
		if err := CheckSearch(keys, Search(keys)); err != nil {
			t.Errorf("search tree of %v: %v", keys, err)
		}
		for i := range keys {
			keys[i] /= 3
		}
		if err := CheckHeap(keys, Heap(keys)); err != nil {
			t.Errorf("heap of %v: %v", keys, err)
		}
		if err := CheckHuffman(rationals(keys), Huffman(rationals(keys))); err != nil {
			t.Errorf("code for %v: %v", keys, err)
		}
	}
}

func TestAHeapAsWorkedOnPaper(t *testing.T) {
	order, err := Heap([]int{8, 3, 10, 1, 6})[5].levelOrder(5)
	if err != nil || !slices.Equal(order, []int{3, 1, 2, 0, 4}) {
		t.Errorf("got %v, %v", order, err)
	}
}

func TestTheChecksRefuseAnotherInputsAnswer(t *testing.T) {
	keys, others := []int{1, 2, 4, 8}, []int{8, 2, 4, 1}
	if CheckSearch(keys, Search(others)) == nil || CheckHeap(keys, Heap(others)) == nil {
		t.Error("a wrong tree has passed")
	}
	// The sums and words are true of this tree, but it is not the best.
	balanced := Huffman(rationals([]int{1, 1, 1, 1}))
	balanced.Weights, balanced.Cost = rationals([]int{1, 2, 4, 8, 3, 12, 15}), big.NewRat(30, 1)
	if CheckHuffman(rationals(keys), balanced) == nil {
		t.Error("a wasteful code has passed")
	}
}
