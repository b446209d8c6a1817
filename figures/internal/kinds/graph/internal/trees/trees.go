// Package trees grows binary search trees, heaps and Huffman trees, and keeps the state after each step.
package trees

import (
	"math/big"
	"slices"
)

// None stands for a missing child.
const None = -1

// Forest is the state after a step. Its vertices are the items so far, by their place in the input, and then the
// vertices that merges have made. So a vertex has one number in every state.
type Forest struct {
	Roots []int
	// Children has each vertex's left and right child.
	Children [][2]int
}

var leaf = [2]int{None, None}

// Search inserts keys, which must differ, into a binary search tree. State i has the first i of them.
func Search(keys []int) []Forest {
	states := []Forest{{}}
	for v, key := range keys {
		children := append(slices.Clone(states[v].Children), leaf)
		for at := 0; at != v; {
			side := 0
			if key > keys[at] {
				side = 1
			}
			if children[at][side] == None {
				children[at][side] = v
			}
			at = children[at][side]
		}
		states = append(states, Forest{Roots: []int{0}, Children: children})
	}
	return states
}

// Heap inserts keys into a heap with the least on top: each starts in the next free place, and rises past
// every greater parent. State i has the first i of them.
func Heap(keys []int) []Forest {
	states := []Forest{{}}
	var places []int
	for v, key := range keys {
		places = append(places, v)
		for at := v; at > 0 && key < keys[places[(at-1)/2]]; at = (at - 1) / 2 {
			places[at], places[(at-1)/2] = places[(at-1)/2], v
		}
		children := slices.Repeat([][2]int{leaf}, len(places))
		for at := 1; at < len(places); at++ {
			children[places[(at-1)/2]][(at-1)%2] = places[at]
		}
		states = append(states, Forest{Roots: []int{places[0]}, Children: children})
	}
	return states
}

// Code is a Huffman code, and how it came about.
type Code struct {
	// States has the forest after each number of merges, with its roots from the lightest.
	States []Forest
	// Weights goes with the vertices, and Words with the symbols.
	Weights []*big.Rat
	Words   []string
	// Cost is the sum of each symbol's weight times the length of its word.
	Cost *big.Rat
}

// Huffman merges the two lightest trees until one is left. The lighter goes left, and of equals the older is the lighter.
func Huffman(weights []*big.Rat) Code {
	code := Code{Weights: slices.Clone(weights), Cost: new(big.Rat)}
	state := Forest{Children: slices.Repeat([][2]int{leaf}, len(weights))}
	for v := range weights {
		state.Roots = append(state.Roots, v)
	}
	for {
		slices.SortStableFunc(state.Roots, func(v, w int) int { return code.Weights[v].Cmp(code.Weights[w]) })
		code.States = append(code.States, state)
		if len(state.Roots) == 1 {
			break
		}
		left, right := state.Roots[0], state.Roots[1]
		sum := new(big.Rat).Add(code.Weights[left], code.Weights[right])
		code.Cost.Add(code.Cost, sum)
		code.Weights = append(code.Weights, sum)
		state = Forest{
			Roots:    append(slices.Clone(state.Roots[2:]), len(state.Children)),
			Children: append(slices.Clone(state.Children), [2]int{left, right}),
		}
	}
	words := make([]string, len(state.Children))
	for v := len(words) - 1; v >= len(weights); v-- {
		words[state.Children[v][0]] = words[v] + "0"
		words[state.Children[v][1]] = words[v] + "1"
	}
	code.Words = words[:len(weights)]
	return code
}
