package graph

import (
	"fmt"
	"math"
	"slices"
	"testing"

	"bookfig/solvers"
)

func (g *Graph) link(v, w int) { g.Edges = append(g.Edges, Edge{From: v, To: w}) }

func knights(rows, columns int) Graph {
	g := numbered(rows * columns)
	for v := range g.Names {
		for w := range v {
			if area := (v/columns - w/columns) * (v%columns - w%columns); area == 2 || area == -2 {
				g.link(w, v)
			}
		}
	}
	return g
}

func generalisedPetersen(n, skip int) Graph {
	g := numbered(2 * n)
	for i := range n {
		g.link(i, (i+1)%n)
		g.link(i, n+i)
		g.link(n+i, n+(i+skip)%n)
	}
	return g
}

func flowerSnark(n int) Graph {
	g := numbered(4 * n)
	for i := range n {
		for arm := 1; arm <= 3; arm++ {
			g.link(i, arm*n+i)
		}
		g.link(n+i, n+(i+1)%n)
	}
	for i := range 2 * n {
		g.link(2*n+i, 2*n+(i+1)%(2*n))
	}
	return g
}

func coxeter() Graph {
	g := numbered(28)
	for i := range 7 {
		for ring := 1; ring <= 3; ring++ {
			g.link(i, 7*ring+i)
			g.link(7*ring+i, 7*ring+(i+ring)%7)
		}
	}
	return g
}

// tutte is three copies of Tutte's fragment round vertex 45.
func tutte() Graph {
	g := numbered(46)
	fragment := [][2]int{
		{0, 1}, {0, 2}, {1, 3}, {1, 4}, {2, 4}, {2, 5}, {3, 6}, {3, 13}, {4, 7}, {5, 8}, {5, 9},
		{6, 7}, {6, 10}, {7, 8}, {8, 11}, {9, 11}, {9, 14}, {10, 11}, {10, 12}, {12, 13}, {12, 14},
	}
	for first := 0; first < 45; first += 15 {
		for _, e := range fragment {
			g.link(first+e[0], first+e[1])
		}
		g.link(first, 45)
		g.link(first+13, (first+15)%45+14)
	}
	return g
}

// meredith is the Petersen graph with its spokes doubled and each vertex replaced by K4,3.
func meredith() Graph {
	g := numbered(70)
	var used [10]int
	port := func(v int) int {
		used[v]++
		return 7*v + used[v] - 1
	}
	for _, e := range generalisedPetersen(5, 2).Edges {
		g.link(port(e.From), port(e.To))
		if e.To == e.From+5 {
			g.link(port(e.From), port(e.To))
		}
	}
	for v := range 10 {
		for pair := range 12 {
			g.link(7*v+pair%4, 7*v+4+pair/4)
		}
	}
	return g
}

func TestHamiltonOnClassicHardGraphs(t *testing.T) {
	check := func(name string, g Graph, want string) {
		t.Run(name, func(t *testing.T) {
			walk, err := g.HamiltonWalk(solvers.NewBudget(t.Context(), 0.1))
			if got := verdict(walk, err); got != want {
				t.Errorf("got %s (%v), want %s", got, err, want)
			}
		})
	}
	// Schwenk's theorem says which boards have a closed tour.
	for board, want := range map[[2]int]string{
		{4, 4}: "none", {4, 5}: "path", {4, 12}: "path", {12, 4}: "path", {4, 13}: "path", {4, 20}: "path", {4, 40}: "path",
		{3, 6}: "none", {3, 8}: "path", {3, 10}: "circuit", {3, 40}: "circuit", {3, 41}: "path",
		{5, 5}: "path", {5, 20}: "circuit", {5, 21}: "path", {8, 8}: "circuit",
	} {
		check(fmt.Sprint("knight", board), knights(board[0], board[1]), want)
	}
	// By Alspach's, only those with n = 5 mod 6 and a skip of 2, or their like, have no circuit.
	for shape, want := range map[[2]int]string{
		{5, 2}: "path", {47, 2}: "path", {47, 23}: "path", {101, 2}: "path", {99, 2}: "circuit", {100, 3}: "circuit",
	} {
		check(fmt.Sprint("petersen", shape), generalisedPetersen(shape[0], shape[1]), want)
	}
	check("flower snark", flowerSnark(31), "path")
	check("coxeter", coxeter(), "path")
	check("tutte", tutte(), "path")
	check("meredith", meredith(), "path")
}

func TestFrontierMethodFindsTheSearchsOwnCircuit(t *testing.T) {
	found := 0
	forRandomGraphs(t, 3000, 12, 40, func(g Graph) bool {
		next := g.Neighbours()
		if len(next) < 3 {
			return true
		}
		search := newTour(next, ordinaryBudget(t))
		want, _ := search.attempt(0, math.MaxInt64)
		all, _ := allCircuits(next, 0, ordinaryBudget(t))
		if all == nil || len(g.Components()) > 1 || !all.exist() {
			return want == nil
		}
		found++
		got, _ := search.follow(0, all)
		return slices.Equal(got, want)
	})
	if found < 500 {
		t.Errorf("only %d graphs had a circuit", found)
	}
}
