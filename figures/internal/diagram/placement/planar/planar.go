// Package planar chooses how a planar graph lies in the plane, and makes first drawings of it without crossings.
package planar

import (
	"slices"

	"bookfig/internal/planarity"
)

// Embedding is a way to lay a graph in the plane.
type Embedding struct {
	// around has the neighbours in order round each vertex.
	around [][]int
	// outer is a side of the outer face.
	outer side
	// outline has the vertices on the outer face, in increasing order.
	outline []int
}

// side is an edge as it is passed in walking round a face.
type side struct{ from, to int }

// Embeddings returns up to most embeddings of a connected graph of three vertices or more, or none if it is not planar.
// Those with the most vertices outside come first.
func Embeddings(neighbours [][]int, most int) []Embedding {
	around, ok := planarity.Embed(neighbours)
	if !ok {
		return nil
	}
	all, _ := faces(around)
	slices.SortStableFunc(all, func(a, b []side) int { return len(b) - len(a) })
	var found []Embedding
	for _, face := range all[:min(len(all), 3*most)] {
		e := Embedding{outer: face[0]}
		for _, list := range around {
			e.around = append(e.around, slices.Clone(list))
		}
		e.open()
		if !slices.ContainsFunc(found, func(other Embedding) bool { return slices.Equal(e.outline, other.outline) }) {
			found = append(found, e)
		}
	}
	slices.SortStableFunc(found, func(a, b Embedding) int {
		if len(a.outline) != len(b.outline) {
			return len(b.outline) - len(a.outline)
		}
		// A busy vertex has more room for its edges outside.
		return b.outlineDegree() - a.outlineDegree()
	})
	found = found[:min(len(found), most)]
	for _, e := range found {
		e.houseTrees()
	}
	return found
}

func (e Embedding) outlineDegree() int {
	sum := 0
	for _, v := range e.outline {
		sum += len(e.around[v])
	}
	return sum
}

// walk lists the sides of the face that has the given one.
func walk(around [][]int, first side) []side {
	var face []side
	for s := first; face == nil || s != first; {
		face = append(face, s)
		list := around[s.to]
		s = side{s.to, list[(slices.Index(list, s.from)+1)%len(list)]}
	}
	return face
}

// faces lists the faces. The side that reaches v from its ith neighbour is in face number reaching[v][i].
func faces(around [][]int) (all [][]side, reaching [][]int) {
	reaching = make([][]int, len(around))
	for v, list := range around {
		reaching[v] = slices.Repeat([]int{-1}, len(list))
	}
	for v, list := range around {
		for i, w := range list {
			if reaching[v][i] >= 0 {
				continue
			}
			face := walk(around, side{w, v})
			for _, s := range face {
				reaching[s.to][slices.Index(around[s.to], s.from)] = len(all)
			}
			all = append(all, face)
		}
	}
	return all, reaching
}
