package layers

import (
	"cmp"
	"slices"

	"bookfig/internal/integer"
)

// starts returns the vertices to search from: the first ones, then those that only arrows leave, then all.
// The leading count of them share the first rank.
func (p *part) starts() (list []int, count int) {
	list = slices.Clone(p.first)
	for v, links := range p.linksAt {
		if !slices.ContainsFunc(links, func(i int) bool { return p.links[i].leadsFrom(p.links[i].other(v)) }) {
			list = append(list, v)
		}
	}
	return append(list, integer.Indexes(p.order())...), max(1, len(list))
}

// breadthFirst returns the vertices in the order that a search along the edges meets them, and their depths.
func (p *part) breadthFirst() (met, depth []int) {
	depth = slices.Repeat([]int{-1}, p.order())
	starts, together := p.starts()
	next := 0
	for k, start := range starts {
		if depth[start] < 0 {
			depth[start] = 0
			met = append(met, start)
		}
		for ; k+1 >= together && next < len(met); next++ {
			v := met[next]
			for _, i := range p.linksAt[v] {
				if w := p.links[i].other(v); depth[w] < 0 && p.links[i].leadsFrom(v) {
					depth[w] = depth[v] + 1
					met = append(met, w)
				}
			}
		}
	}
	return met, depth
}

// forwardArrows lists for each vertex where its arrows lead, without those that close a cycle in a
// depth-first search or enter a first vertex. It also says whether it kept them all.
func (p *part) forwardArrows() (heads [][]int, all bool) {
	heads, all = make([][]int, p.order()), true
	seen, open := make([]bool, p.order()), make([]bool, p.order())
	var visit func(v int)
	visit = func(v int) {
		seen[v], open[v] = true, true
		for _, i := range p.linksAt[v] {
			w := p.links[i].other(v)
			if !p.links[i].pointsFrom(v) {
				continue
			}
			if open[w] || slices.Contains(p.first, w) && !slices.Contains(p.first, v) {
				all = false
				continue
			}
			heads[v] = append(heads[v], w)
			if !seen[w] {
				visit(w)
			}
		}
		open[v] = false
	}
	starts, _ := p.starts()
	for _, v := range starts {
		if !seen[v] {
			visit(v)
		}
	}
	return heads, all
}

// sequence orders the vertices so that each comes before its heads, and otherwise as they were met.
// Links that run from earlier to later vertices have no cycle.
func sequence(heads [][]int, met []int) []int {
	when := inverse(met)
	waiting := make([]int, len(met))
	for _, list := range heads {
		for _, w := range list {
			waiting[w]++
		}
	}
	ready := slices.DeleteFunc(slices.Clone(met), func(v int) bool { return waiting[v] > 0 })
	var order []int
	for len(ready) > 0 {
		v := ready[0]
		ready = ready[1:]
		order = append(order, v)
		for _, w := range heads[v] {
			waiting[w]--
			if waiting[w] == 0 {
				at, _ := slices.BinarySearchFunc(ready, w, func(a, b int) int { return cmp.Compare(when[a], when[b]) })
				ready = slices.Insert(ready, at, w)
			}
		}
	}
	return order
}

// rankings returns the rankings worth drawing. In the first, no link lies within a rank.
func (p *part) rankings() [][]int {
	met, depth := p.breadthFirst()
	heads, acyclic := p.forwardArrows()
	rankings := [][]int{p.shortestRanks(sequence(heads, met))}
	if p.order() > smallOrder {
		return rankings
	}
	for _, rank := range [][]int{p.shortestRanks(met), depth} {
		known := slices.ContainsFunc(rankings, func(other []int) bool { return slices.Equal(rank, other) })
		if !known && (!acyclic || followed(heads, rank)) {
			rankings = append(rankings, rank)
		}
	}
	return rankings
}

// followed reports whether every vertex is ranked before its heads.
func followed(heads [][]int, rank []int) bool {
	for v, list := range heads {
		if slices.ContainsFunc(list, func(w int) bool { return rank[w] <= rank[v] }) {
			return false
		}
	}
	return true
}
