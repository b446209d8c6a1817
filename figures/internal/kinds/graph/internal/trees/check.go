package trees

import (
	"errors"
	"fmt"
	"math/big"
	"slices"
)

// levelOrder lists the vertices from the roots down, and fails unless it meets each of count exactly once.
func (f Forest) levelOrder(count int) ([]int, error) {
	order := slices.Clone(f.Roots)
	seen := make([]bool, count)
	for i := 0; i < len(order); i++ {
		v := order[i]
		if len(f.Children) != count || v < 0 || v >= count || seen[v] {
			return nil, errors.New("it is not a forest")
		}
		seen[v] = true
		for _, child := range f.Children[v] {
			if child != None {
				order = append(order, child)
			}
		}
	}
	if len(order) != count {
		return nil, errors.New("a vertex is missing")
	}
	return order, nil
}

// checkInsertions sees that state i is one tree of i vertices, and passes a test.
func checkInsertions(count int, states []Forest, test func(f Forest, levelOrder []int) error) error {
	if len(states) != count+1 {
		return errors.New("there is not a state for each insertion")
	}
	for i, f := range states {
		order, err := f.levelOrder(i)
		if err == nil && len(f.Roots) != min(i, 1) {
			err = errors.New("it is not one tree")
		}
		if err == nil && i > 0 {
			err = test(f, order)
		}
		if err != nil {
			return fmt.Errorf("after %d insertions: %w", i, err)
		}
	}
	return nil
}

// CheckSearch proves each state right: only one tree has its keys in order from left to right, and each parent older than its children.
func CheckSearch(keys []int, states []Forest) error {
	return checkInsertions(len(keys), states, func(f Forest, _ []int) error {
		var inOrder []int
		older := true
		var visit func(v, parent int)
		visit = func(v, parent int) {
			if v != None {
				older = older && parent < v
				visit(f.Children[v][0], v)
				inOrder = append(inOrder, keys[v])
				visit(f.Children[v][1], v)
			}
		}
		visit(f.Roots[0], None)
		if !older || !slices.IsSorted(inOrder) {
			return errors.New("a key is out of place")
		}
		return nil
	})
}

// CheckHeap sees that each state is a complete tree with no key under a greater one, and that
// an insertion has moved keys only on the way from the new place to the root.
func CheckHeap(keys []int, states []Forest) error {
	var before []int
	return checkInsertions(len(keys), states, func(f Forest, order []int) error {
		mayMove := map[int]bool{}
		for place := len(order); place > 0; place /= 2 {
			mayMove[place-1] = true
		}
		for i, v := range order {
			for side, child := range f.Children[v] {
				place := 2*i + 1 + side
				if place < len(order) && (child != order[place] || keys[child] < keys[v]) {
					return errors.New("it is not a heap")
				}
			}
			if !mayMove[i] && before[i] != v {
				return errors.New("a key has moved for no reason")
			}
		}
		before = order
		return nil
	})
}

// CheckHuffman sees that every merge is of two lightest trees, which proves the cost least, and that the words lead to their symbols.
func CheckHuffman(weights []*big.Rat, code Code) error {
	n := len(weights)
	if len(code.States) != n || len(code.Words) != n || len(code.Weights) != 2*n-1 {
		return errors.New("there is not a merge for each symbol but one")
	}
	final := code.States[n-1]
	for merges, f := range code.States {
		_, err := f.levelOrder(n + merges)
		if err != nil || len(f.Roots) != n-merges || !slices.Equal(f.Children, final.Children[:min(n+merges, len(final.Children))]) {
			return fmt.Errorf("the forest after %d merges is not a part of the tree", merges)
		}
		if merges > 0 && !code.mergesLightest(f.Children[n+merges-1], n+merges-1, f.Roots) {
			return fmt.Errorf("merge %d is not of the two lightest trees", merges)
		}
	}
	cost := new(big.Rat)
	for symbol, word := range code.Words {
		if final.follow(word) != symbol || final.Children[symbol] != leaf || code.Weights[symbol].Cmp(weights[symbol]) != 0 {
			return fmt.Errorf("the word %s does not lead to its symbol", word)
		}
		cost.Add(cost, new(big.Rat).Mul(weights[symbol], big.NewRat(int64(len(word)), 1)))
	}
	if cost.Cmp(code.Cost) != 0 {
		return errors.New("the cost is not that of the words")
	}
	return nil
}

func (c Code) mergesLightest(pair [2]int, parent int, roots []int) bool {
	if pair[0] == None || pair[1] == None {
		return false
	}
	left, right := c.Weights[pair[0]], c.Weights[pair[1]]
	isLighter := func(v int) bool { return c.Weights[v].Cmp(right) < 0 }
	return left.Cmp(right) <= 0 && new(big.Rat).Add(left, right).Cmp(c.Weights[parent]) == 0 && !slices.ContainsFunc(roots, isLighter)
}

func (f Forest) follow(word string) int {
	v := f.Roots[0]
	for _, digit := range word {
		if v == None || digit != '0' && digit != '1' {
			return None
		}
		v = f.Children[v][digit-'0']
	}
	return v
}
