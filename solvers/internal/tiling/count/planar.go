package count

// planar is a graph drawn in the plane. Each vertex has four slots for edges,
// in clockwise order. A dart is 4*vertex + slot, and the graph holds for each
// the dart at the other end of its edge, or noDart.
type planar []int32

const noDart = -1

func (g *planar) addVertex() (firstDart int32) {
	*g = append(*g, noDart, noDart, noDart, noDart)
	return int32(len(*g) - 4)
}

func (g planar) join(a, b int32) { g[a], g[b] = b, a }

// next returns the dart that follows d round a face.
func (g planar) next(d int32) int32 {
	for d = g[d]; ; {
		d = d&^3 | (d+1)&3
		if g[d] != noDart {
			return d
		}
	}
}

// orient reports which darts point forwards in a Pfaffian orientation: an odd
// number round every face but one of each connected part.
func (g planar) orient() []bool {
	forwards := make([]bool, len(g))
	seen := make([]bool, len(g))
	var entries []int32 // the dart by which each face was reached from an earlier one
	var queue []int32
	enter := func(entry int32) {
		for d := entry; !seen[d]; d = g.next(d) {
			seen[d] = true
			forwards[d] = d < g[d]
			queue = append(queue, g[d])
		}
	}
	for root := range int32(len(g)) {
		if g[root] == noDart {
			continue
		}
		for enter(root); len(queue) > 0; queue = queue[1:] {
			if d := queue[0]; !seen[d] {
				entries = append(entries, d)
				enter(d)
			}
		}
	}
	// Turning a face's entry round mends it, and disturbs only a face still to come.
	for i := len(entries) - 1; i >= 0; i-- {
		entry, odd := entries[i], false
		for d := g.next(entry); d != entry; d = g.next(d) {
			odd = odd != forwards[d]
		}
		forwards[entry], forwards[g[entry]] = !odd, odd
	}
	return forwards
}

// skewMatrix returns a matrix whose determinant is the square of the number of perfect matchings.
func (g planar) skewMatrix() *band {
	rows := make([]sparseRow, len(g)/4)
	for d, forwards := range g.orient() {
		if g[d] != noDart {
			rows[d/4].add(g[d]/4, forwards)
		}
	}
	return newBand(rows)
}
