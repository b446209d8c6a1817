package planar

import (
	"slices"

	"bookfig/internal/adjacency"
)

// open brings outside every part that can come without hiding another, and sets the outline.
// An outerplanar graph ends with all its vertices outside.
func (e *Embedding) open() {
	// work bounds the vertices visited in all rounds.
	const work = 200_000
	n := len(e.around)
	for round := 0; ; round++ {
		face := walk(e.around, e.outer)
		outside := make([]bool, n)
		e.outline = nil
		for _, s := range face {
			outside[s.to] = true
			e.outline = append(e.outline, s.to)
		}
		slices.Sort(e.outline)
		e.outline = slices.Compact(e.outline)
		if round*n > work || !e.bringOut(face, outside) {
			return
		}
	}
}

// bringOut moves to the outer face the hidden parts that hang from one of its vertices, or from the two ends of one of its sides.
// It reports whether there were any.
func (e *Embedding) bringOut(face []side, outside []bool) bool {
	moved := false
	for _, part := range adjacency.Components(e.around, outside) {
		feet := e.feet(part, outside)
		if len(feet) > 2 {
			continue
		}
		i := slices.IndexFunc(face, func(s side) bool {
			return slices.Contains(feet, s.to) && (len(feet) == 1 || slices.Contains(feet, s.from))
		})
		if i < 0 {
			continue
		}
		s := face[i]
		inPart := func(v int) bool {
			_, found := slices.BinarySearch(part, v)
			return found
		}
		own, others := split(e.around[s.to], s.from, inPart)
		e.around[s.to] = slices.Concat([]int{s.from}, own, others)
		if len(feet) == 2 {
			own, others = split(e.around[s.from], s.to, inPart)
			e.around[s.from] = slices.Concat([]int{s.to}, others, own)
			// The part now covers this side, and the rest must wait for the new face.
			e.outer = side{s.from, own[0]}
			return true
		}
		moved = true
	}
	return moved
}

// feet lists the outside vertices that a part is joined to, stopping at three.
func (e *Embedding) feet(part []int, outside []bool) []int {
	var feet []int
	for _, v := range part {
		for _, w := range e.around[v] {
			if outside[w] && len(feet) < 3 && !slices.Contains(feet, w) {
				feet = append(feet, w)
			}
		}
	}
	return feet
}

// split sorts the neighbours that follow first round a vertex, keeping their order.
func split(list []int, first int, chosen func(int) bool) (own, others []int) {
	start := slices.Index(list, first)
	for i := 1; i < len(list); i++ {
		w := list[(start+i)%len(list)]
		if chosen(w) {
			own = append(own, w)
		} else {
			others = append(others, w)
		}
	}
	return own, others
}

// houseTrees moves each tree that hangs from an inner vertex to the largest face there.
func (e Embedding) houseTrees() {
	hanging := Hanging(e.around)
	core := make([][]int, len(e.around))
	for v, list := range e.around {
		if !hanging[v] {
			core[v] = slices.DeleteFunc(slices.Clone(list), func(w int) bool { return hanging[w] })
		}
	}
	all, reaching := faces(core)
	for v, list := range core {
		if len(list) == 0 || len(list) == len(e.around[v]) || slices.Contains(e.outline, v) {
			continue
		}
		largest := slices.MaxFunc(reaching[v], func(a, b int) int { return len(all[a]) - len(all[b]) })
		first := list[slices.Index(reaching[v], largest)]
		trees, others := split(e.around[v], first, func(w int) bool { return hanging[w] })
		e.around[v] = slices.Concat([]int{first}, trees, others)
	}
}

// Hanging reports which vertices go when leaves are plucked until there are none.
func Hanging(neighbours [][]int) []bool {
	hanging := make([]bool, len(neighbours))
	degree := make([]int, len(neighbours))
	var leaves []int
	for v, list := range neighbours {
		degree[v] = len(list)
		if degree[v] == 1 {
			leaves = append(leaves, v)
		}
	}
	for ; len(leaves) > 0; leaves = leaves[1:] {
		hanging[leaves[0]] = true
		for _, w := range neighbours[leaves[0]] {
			degree[w]--
			if degree[w] == 1 {
				leaves = append(leaves, w)
			}
		}
	}
	return hanging
}
