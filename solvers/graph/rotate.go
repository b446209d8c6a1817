package graph

import (
	"math/rand/v2"
	"slices"

	"bookfig/solvers"
)

// rotateToTour is Pósa's method: when a path is stuck, join its end to an earlier vertex and
// reverse what follows that. It finds circuits in large graphs, but nil proves nothing.
func rotateToTour(neighbours [][]int, start int, budget *solvers.Budget) ([]int, error) {
	n := len(neighbours)
	random := rand.NewPCG(1, 1)
	place := slices.Repeat([]int{-1}, n)
	path := []int{start}
	place[start] = 0
	waysOut := func(v int) (count int) {
		for _, w := range neighbours[v] {
			if place[w] < 0 {
				count++
			}
		}
		return count
	}
	// It gives up after movesPerVertex, and pays a step for every few vertices that it reverses.
	const movesPerVertex, reversedPerStep = 200, 5
	for range movesPerVertex * n {
		around := neighbours[path[len(path)-1]]
		best := -1
		if len(path) == n && slices.Contains(around, start) {
			return path, nil
		}
		for _, w := range around {
			if place[w] < 0 && (best < 0 || waysOut(w) < waysOut(best)) {
				best = w
			}
		}
		if best >= 0 {
			place[best] = len(path)
			path = append(path, best)
			continue
		}
		from := place[around[random.Uint64()%uint64(len(around))]] + 1
		slices.Reverse(path[from:])
		for i := from; i < len(path); i++ {
			place[path[i]] = i
		}
		if err := budget.Spend(int64(2 + len(around) + (len(path)-from)/reversedPerStep)); err != nil {
			return nil, err
		}
	}
	return nil, nil
}
