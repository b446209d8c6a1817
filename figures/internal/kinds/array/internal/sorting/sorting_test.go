package sorting

import (
	"math/rand/v2"
	"slices"
	"testing"
)

// naive sorts plain numbers as a textbook's pseudocode does, and notes the array after each step.
type naive struct {
	a           []int
	comparisons int
	rows        [][]int
}

func (n *naive) greater(x, y int) bool {
	n.comparisons++
	return x > y
}

func (n *naive) note() { n.rows = append(n.rows, slices.Clone(n.a)) }

func (n *naive) insertion() {
	for j := 1; j < len(n.a); j++ {
		key, i := n.a[j], j-1
		for ; i >= 0 && n.greater(n.a[i], key); i-- {
			n.a[i+1] = n.a[i]
		}
		n.a[i+1] = key
		n.note()
	}
}

func (n *naive) selection() {
	for rest := n.a; len(rest) > 1; rest = rest[1:] {
		least := slices.Index(rest, slices.Min(rest))
		n.comparisons += len(rest) - 1
		rest[0], rest[least] = rest[least], rest[0]
		n.note()
	}
}

func (n *naive) bubble() {
	for pass, swapped := 1, true; swapped && pass < len(n.a); pass++ {
		swapped = false
		for i := range len(n.a) - pass {
			if n.greater(n.a[i], n.a[i+1]) {
				n.a[i], n.a[i+1], swapped = n.a[i+1], n.a[i], true
			}
		}
		n.note()
	}
}

func (n *naive) merge(a []int) {
	if len(a) < 2 {
		return
	}
	left, right := a[:len(a)/2], a[len(a)/2:]
	n.merge(left)
	n.merge(right)
	var out []int
	for len(left) > 0 && len(right) > 0 {
		if n.greater(left[0], right[0]) {
			out, right = append(out, right[0]), right[1:]
		} else {
			out, left = append(out, left[0]), left[1:]
		}
	}
	copy(a, slices.Concat(out, left, right))
	n.note()
}

func (n *naive) quick(a []int) {
	if len(a) < 2 {
		return
	}
	i, r := -1, len(a)-1
	for j := range r {
		if !n.greater(a[j], a[r]) {
			i++
			a[i], a[j] = a[j], a[i]
		}
	}
	a[i+1], a[r] = a[r], a[i+1]
	n.note()
	n.quick(a[:i+1])
	n.quick(a[i+2:])
}

func randomKeys(random *rand.Rand) []int {
	keys := make([]int, 1+random.IntN(14))
	spread := 1 + random.IntN(20)
	for i := range keys {
		keys[i] = random.IntN(spread)
	}
	return keys
}

func TestSortsAgreeWithNaiveOnes(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for range 1000 {
		keys := randomKeys(random)
		for method := range Quick + 1 {
			n := &naive{a: slices.Clone(keys)}
			n.note()
			[]func(){n.insertion, n.selection, n.bubble, func() { n.merge(n.a) }, func() { n.quick(n.a) }}[method]()
			states := Sort(method, keys)
			if err := CheckSort(method, keys, states); err != nil {
				t.Fatalf("method %d on %v: %v", method, keys, err)
			}
			comparisons := 0
			same := slices.EqualFunc(states, n.rows, func(s State, row []int) bool {
				comparisons += s.Comparisons
				return slices.EqualFunc(s.Order, row, func(element, key int) bool { return keys[element] == key })
			})
			if !same || comparisons != n.comparisons {
				t.Fatalf("method %d on %v: %v, want %v in %d comparisons", method, keys, states, n.rows, n.comparisons)
			}
		}
	}
}

func TestTheCheckerRefusesEachWrongState(t *testing.T) {
	keys := []int{5, 2, 4, 6, 1, 3, 2}
	faults := map[string]func(*State){
		"a lost element":   func(s *State) { s.Order[0] = s.Order[1] },
		"a swap":           func(s *State) { s.Order[s.Low], s.Order[s.Low+1] = s.Order[s.Low+1], s.Order[s.Low] },
		"a miscount":       func(s *State) { s.Comparisons++ },
		"a false move":     func(s *State) { s.Moves = append(s.Moves, Move{0, 0}) },
		"a short range":    func(s *State) { s.High-- },
		"no part in order": func(s *State) { clear(s.Sorted) },
	}
	for method := range Quick + 1 {
		whole := Sort(method, keys)
		for step := 1; step < len(whole); step++ {
			if CheckSort(method, keys, whole[:step]) == nil {
				t.Errorf("method %d may stop before step %d", method, step)
			}
			for name, spoil := range faults {
				states := Sort(method, keys)
				spoil(&states[step])
				if CheckSort(method, keys, states) == nil {
					t.Errorf("method %d, step %d: %s passes", method, step, name)
				}
			}
		}
		if CheckSort((method+1)%(Quick+1), keys, whole) == nil {
			t.Errorf("method %d passes for another", method)
		}
	}
}

func naiveProbes(keys []int, offset, wanted int) []int {
	if len(keys) == 0 {
		return nil
	}
	mid := (len(keys) - 1) / 2
	switch probed := []int{offset + mid}; {
	case keys[mid] < wanted:
		return append(probed, naiveProbes(keys[mid+1:], offset+mid+1, wanted)...)
	case keys[mid] > wanted:
		return append(probed, naiveProbes(keys[:mid], offset, wanted)...)
	default:
		return probed
	}
}

func TestSearchesAgreeWithANaiveOneAndWrongOnesAreRefused(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	for range 1000 {
		keys := slices.Sorted(slices.Values(randomKeys(random)))
		wanted := random.IntN(22) - 1
		probes := Search(keys, wanted)
		same := slices.EqualFunc(probes, naiveProbes(keys, 0, wanted), func(p Probe, mid int) bool { return p.Mid == mid })
		if err := CheckSearch(keys, wanted, probes); err != nil || !same {
			t.Fatalf("%d in %v: %v, %v", wanted, keys, probes, err)
		}
		last := len(probes) - 1
		moved := slices.Clone(probes)
		moved[last].Mid++
		for _, wrong := range [][]Probe{probes[:last], append(slices.Clone(probes), probes[last]), moved} {
			if CheckSearch(keys, wanted, wrong) == nil {
				t.Fatalf("%d in %v: %v passes", wanted, keys, wrong)
			}
		}
	}
}
