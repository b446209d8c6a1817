// Package coins finds the one fake among some coins, with a balance, in the fewest weighings.
//
// Coins are numbered from 1.
package coins

import (
	"fmt"
	"slices"

	"bookfig/solvers"
)

// MaxCoins is the most coins.
const MaxCoins = 1000

// Fake is how the fake differs from a true coin.
type Fake uint8

// With Either, the answer must also tell which of the other two it is.
const (
	Lighter Fake = iota
	Heavier
	Either
)

// Puzzle is some coins, of which just one is fake.
type Puzzle struct {
	Coins int
	Fake  Fake
}

// Outcome is what a weighing shows.
type Outcome uint8

// The outcomes.
const (
	LeftLighter Outcome = iota
	Balanced
	LeftHeavier
)

// Node is a decision tree: a weighing, or else a verdict.
type Node struct {
	// Light and Heavy are the coins that may still be a light fake and a heavy one, in
	// ascending order. At a verdict they hold one coin between them.
	Light, Heavy []int
	// Left and Right are the coins in each pan, in ascending order; a verdict has none.
	Left, Right []int
	// Next is what follows each Outcome, or nil where that cannot happen.
	Next [3]*Node
}

// Weighings returns the most that any fake needs.
func (n *Node) Weighings() int {
	most := 0
	for _, next := range n.Next {
		if next != nil {
			most = max(most, 1+next.Weighings())
		}
	}
	return most
}

// Solve returns a shortest tree, or a *solvers.NoSolutionError. Each weighing depends
// only on how many coins are under each suspicion, so equal cases are solved alike.
func (p Puzzle) Solve() (*Node, error) {
	if p.Coins < 1 || p.Coins > MaxCoins || p.Fake > Either {
		return nil, fmt.Errorf("a puzzle needs from 1 to %d coins, and a fake that is lighter, heavier or either", MaxCoins)
	}
	if p.Fake == Either && p.Coins < 3 {
		return nil, solvers.Impossible("with fewer than 3 coins none can be shown to be true, " +
			"so a light fake cannot be told from a heavy one")
	}
	all := make([]int, p.Coins)
	for i := range all {
		all[i] = i + 1
	}
	switch p.Fake {
	case Lighter:
		return grow(all, nil), nil
	case Heavier:
		return grow(nil, all), nil
	}
	root := &Node{Light: all, Heavy: slices.Clone(all)}
	third := (p.Coins + 1) / 3
	return root.weigh(all[:third], all[third:2*third]), nil
}

// grow returns the tree for some suspects. If the fake may be either, some coin is known to be true by now.
func grow(light, heavy []int) *Node {
	n := &Node{Light: light, Heavy: heavy}
	suspicions := len(light) + len(heavy)
	switch {
	case suspicions == 0:
		return nil
	case suspicions == 1:
		return n
	case slices.Equal(light, heavy):
		// None has been weighed yet. Try as many against true coins as the later weighings can tell apart.
		tried := 1
		for 3*tried < suspicions {
			tried *= 3
		}
		tried = min(tried, len(light))
		return n.weigh(light[:tried], n.trueCoins(tried))
	case len(light) == 1 && len(heavy) == 1:
		return n.weigh(light, n.trueCoins(1))
	}
	// Pans with the same mixture share the suspects on them equally between the two ways of tipping.
	third := (suspicions + 1) / 3
	lights := min(len(light)/2, max((third+1)/2, third-len(heavy)/2))
	heavies := third - lights
	left := slices.Concat(light[:lights], heavy[:heavies])
	right := slices.Concat(light[lights:2*lights], heavy[heavies:2*heavies])
	return n.weigh(left, right)
}

// trueCoins returns the lowest-numbered coins that are not suspects.
func (n *Node) trueCoins(count int) []int {
	var found []int
	for coin := 1; len(found) < count; coin++ {
		if !holds(n.Light, coin) && !holds(n.Heavy, coin) {
			found = append(found, coin)
		}
	}
	return found
}

// weigh sets n's pans, grows what follows and returns n.
func (n *Node) weigh(left, right []int) *Node {
	n.Left = slices.Sorted(slices.Values(left))
	n.Right = slices.Sorted(slices.Values(right))
	// A light fake gives the outcome of the same index, and a heavy one the opposite.
	byPan := func(suspects []int) (in [3][]int) {
		for _, coin := range suspects {
			pan := Balanced
			if holds(n.Left, coin) {
				pan = LeftLighter
			} else if holds(n.Right, coin) {
				pan = LeftHeavier
			}
			in[pan] = append(in[pan], coin)
		}
		return in
	}
	light := byPan(n.Light)
	heavy := byPan(n.Heavy)
	for outcome := range n.Next {
		n.Next[outcome] = grow(light[outcome], heavy[2-outcome])
	}
	return n
}

func holds(sorted []int, coin int) bool {
	_, found := slices.BinarySearch(sorted, coin)
	return found
}
