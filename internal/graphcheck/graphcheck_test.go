package graphcheck

import (
	"math/big"
	"testing"
)

func joining(n int, pairs ...[2]int) Graph {
	g := Graph{Names: make([]string, n)}
	for _, pair := range pairs {
		g.Edges = append(g.Edges, Edge{From: pair[0], To: pair[1]})
	}
	return g
}

func complete(n int) Graph {
	g := joining(n)
	for v := range n {
		for w := v + 1; w < n; w++ {
			g.Edges = append(g.Edges, Edge{From: v, To: w})
		}
	}
	return g
}

func whole(numbers ...int64) []*big.Int {
	var list []*big.Int
	for _, n := range numbers {
		list = append(list, big.NewInt(n))
	}
	return list
}

func TestRightAnswersPassAndWrongOnesFail(t *testing.T) {
	square := joining(4, [2]int{0, 1}, [2]int{1, 2}, [2]int{2, 3}, [2]int{3, 0})
	square.Edges[0].Directed = true
	k4, k5 := complete(4), complete(5)
	nearlyK5 := Graph{Names: k5.Names, Edges: k5.Edges[1:]}
	five := []int{0, 1, 2, 3, 4}
	weights, all, none := whole(1, 1, 1, 5), []bool{true, true, true, true}, make([]bool, 4)
	round := Walk{[]int{0, 1, 2, 3, 0}, []int{0, 1, 2, 3}, true}
	open := Walk{[]int{0, 1, 2, 3}, []int{0, 1, 2}, false}
	three := big.NewRat(3, 1)
	for name, err := range map[string]error{
		"colouring": square.CheckColouring([]int{0, 1, 0, 1}, 2),
		"Euler":     square.CheckEuler(round),
		"no edges":  joining(2).CheckEuler(Walk{Circuit: true}),
		"Hamilton":  square.CheckHamilton(open),
		"matching":  square.CheckLargestMatching([]int{0, 2}, none),
		"tree":      square.CheckSpanningTree(open.Edges, three),
		"lightest":  square.CheckLightestTree(open.Edges, weights),
		"path":      square.CheckPath(open, 0, 3, three),
		"shortest":  square.CheckShortest(open, weights, whole(0, 1, 2, 3), all),
		"embedding": square.CheckEmbedding(square.neighbours()),
		"K5":        k5.CheckKuratowski(k5.neighbours(), five, nil),
	} {
		if err != nil {
			t.Errorf("%s: %v", name, err)
		}
	}
	for name, err := range map[string]error{
		"neighbours alike":    square.CheckColouring([]int{0, 0, 1, 1}, 2),
		"colours miscount":    square.CheckColouring([]int{0, 1, 0, 2}, 2),
		"against an arrow":    square.CheckEuler(Walk{[]int{0, 3, 2, 1, 0}, []int{3, 2, 1, 0}, true}),
		"an edge left out":    square.CheckEuler(open),
		"an edge twice":       square.CheckEuler(Walk{[]int{0, 1, 2, 1, 0}, []int{0, 1, 1, 0}, true}),
		"a circuit as a path": square.CheckEuler(Walk{round.Vertices, round.Edges, false}),
		"a vertex twice":      k4.CheckHamilton(Walk{[]int{0, 1, 2, 0}, []int{0, 3, 1}, false}),
		"edges that touch":    square.CheckLargestMatching([]int{0, 1}, none),
		"a small matching":    square.CheckLargestMatching([]int{0}, none),
		"a cycle as a tree":   k4.CheckSpanningTree([]int{0, 1, 3}, three),
		"a tree misweighed":   square.CheckSpanningTree(open.Edges, big.NewRat(2, 1)),
		"a heavy tree":        square.CheckLightestTree([]int{0, 1, 3}, weights),
		"the wrong end":       square.CheckPath(open, 0, 2, three),
		"a path misweighed":   square.CheckPath(open, 0, 3, big.NewRat(2, 1)),
		"a long way round":    square.CheckShortest(Walk{[]int{0, 3}, []int{3}, false}, weights, whole(0, 1, 2, 5), all),
		"K4 on the torus":     k4.CheckEmbedding(k4.neighbours()),
		"an edge missing":     k4.CheckEmbedding(square.neighbours()),
		"an edge invented":    nearlyK5.CheckKuratowski(k5.neighbours(), five, nil),
		"K5 less an edge":     nearlyK5.CheckKuratowski(nearlyK5.neighbours(), five, nil),
		"sides that overlap":  k5.CheckKuratowski(k5.neighbours(), five[:3], five[2:]),
	} {
		if err == nil {
			t.Errorf("%s passes", name)
		}
	}
}
