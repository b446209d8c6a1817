package placement

import "slices"

// faces lists the vertices round each face. One that is a cut vertex may come more than once.
func faces(around [][]int) [][]int {
	after := map[[2]int]int{}
	for v, list := range around {
		for i, w := range list {
			after[[2]int{w, v}] = list[(i+1)%len(list)]
		}
	}
	var all [][]int
	for v, list := range around {
		for _, w := range list {
			var face []int
			side := [2]int{v, w}
			for next, ok := after[side]; ok; next, ok = after[side] {
				delete(after, side)
				face = append(face, side[0])
				side = [2]int{side[1], next}
			}
			if face != nil {
				all = append(all, face)
			}
		}
	}
	return all
}

// facePairs pairs each vertex with the edges of its faces, the only ones that it can run into.
// It returns nil if they are too many to be of use.
func facePairs(all [][]int) []nearby {
	count := 0
	for _, face := range all {
		count += len(face) * len(face)
	}
	const mostPairs = 2_000_000
	if count > mostPairs {
		return nil
	}
	pairs := make([]nearby, 0, count)
	for _, face := range all {
		vertices := slices.Compact(slices.Sorted(slices.Values(face)))
		for i, from := range face {
			for _, v := range vertices {
				if to := face[(i+1)%len(face)]; v != from && v != to {
					pairs = append(pairs, nearby{v, from, to})
				}
			}
		}
	}
	return pairs
}

// biconnect adds edges until no vertex comes twice round a face. It cuts off each
// corner at a vertex that the face has already met, whose two neighbours there
// can only be connected through that vertex.
func biconnect(around [][]int) [][]int {
	wider := make([][]int, len(around))
	for v, list := range around {
		wider[v] = slices.Clone(list)
	}
	metIn := make([]int, len(around))
	for number, face := range faces(around) {
		previous := -1
		for i, v := range face {
			if metIn[v] != number+1 {
				metIn[v] = number + 1
				previous = v
				continue
			}
			next := face[(i+1)%len(face)]
			wider[previous] = slices.Insert(wider[previous], slices.Index(wider[previous], v), next)
			wider[next] = slices.Insert(wider[next], slices.Index(wider[next], v)+1, previous)
		}
	}
	return wider
}

// stellate puts vertex n + i in face i and joins it to all the corners, which makes
// every face a triangle. It returns the neighbours in order round each vertex.
func stellate(all [][]int, n int) [][]int {
	type corner struct{ face, next int }
	corners := map[[2]int]corner{}
	first := make([]int, n)
	mesh := make([][]int, n, n+len(all))
	for f, face := range all {
		for i, from := range face {
			v := face[(i+1)%len(face)]
			corners[[2]int{from, v}] = corner{n + f, face[(i+2)%len(face)]}
			first[v] = from
		}
		mesh = append(mesh, slices.Clone(face))
		slices.Reverse(mesh[n+f])
	}
	for v := range n {
		for w := first[v]; w != first[v] || mesh[v] == nil; {
			c := corners[[2]int{w, v}]
			mesh[v] = append(mesh[v], w, c.face)
			w = c.next
		}
	}
	return mesh
}
