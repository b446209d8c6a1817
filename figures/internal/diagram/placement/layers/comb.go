package layers

import "cmp"

// comb settles what crossings leave open, which the search left to chance. Neighbours in a row change
// places if that adds no crossing and shortens their edges, or else restores the order written.
func (l *ladder) comb() {
	const mostPasses, mostWork = 16, 100_000
	for range min(mostPasses, 1+mostWork/len(l.rank)) {
		changed := false
		for _, row := range l.rows {
			for i := 1; i < len(row); i++ {
				if l.belongsAfter(row[i-1], row[i]) {
					l.swap(row, i-1, i)
					changed = true
				}
			}
		}
		if !changed {
			return
		}
	}
}

// belongsAfter reports whether u, which stands just before v, would be better just after.
func (l *ladder) belongsAfter(u, v int) bool {
	if len(l.beside[u])+len(l.beside[v]) > 0 {
		return false
	}
	between := l.offCentre(u) + 1
	saved, pull := 0, 0
	for _, side := range [...][][]int{l.above, l.below} {
		for _, a := range side[u] {
			pull += l.offCentre(a) - between
			for _, b := range side[v] {
				saved += cmp.Compare(l.place[a], l.place[b])
			}
		}
		for _, b := range side[v] {
			pull -= l.offCentre(b) - between
		}
	}
	if !l.isVertex(u) {
		return cmp.Or(saved, pull) > 0
	}
	return cmp.Or(saved, pull, u-v) > 0
}

// offCentre returns how many half places a node stands after the middle of its row.
func (l *ladder) offCentre(v int) int { return 2*l.place[v] + 1 - len(l.rows[l.rank[v]]) }
