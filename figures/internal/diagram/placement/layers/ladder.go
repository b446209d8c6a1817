package layers

import "slices"

// ladder is a ranked part. Its nodes are the vertices and, numbered after them,
// a waypoint wherever a link passes a rank, so that every segment joins neighbouring ranks.
type ladder struct {
	*part
	rank []int
	// above, below and beside list each node's neighbours in the rank before, the rank after and its own.
	above, below, beside [][]int
	// chains lists each link's nodes with the flow. It is nil for a link that was left without waypoints.
	chains [][]int
	// passing has the link of each waypoint.
	passing []int
	rows    [][]int
	// place is each node's index in its row.
	place []int
}

func newLadder(p *part, rank []int) ladder {
	l := ladder{part: p, rank: slices.Clone(rank), chains: make([][]int, len(p.links)), rows: make([][]int, slices.Max(rank)+1)}
	longest := p.longestAfforded(rank)
	for i, link := range p.links {
		tail, head := link.ends[0], link.ends[1]
		if rank[tail] > rank[head] {
			tail, head = head, tail
		}
		if rank[head]-rank[tail] > longest {
			continue
		}
		chain := []int{tail}
		for r := rank[tail] + 1; r < rank[head]; r++ {
			chain = append(chain, len(l.rank))
			l.rank = append(l.rank, r)
			l.passing = append(l.passing, i)
		}
		l.chains[i] = append(chain, head)
	}
	n := len(l.rank)
	l.above, l.below, l.beside, l.place = make([][]int, n), make([][]int, n), make([][]int, n), make([]int, n)
	for _, chain := range l.chains {
		for k := 1; k < len(chain); k++ {
			u, v := chain[k-1], chain[k]
			if l.rank[u] == l.rank[v] {
				l.beside[u], l.beside[v] = append(l.beside[u], v), append(l.beside[v], u)
			} else {
				l.below[u], l.above[v] = append(l.below[u], v), append(l.above[v], u)
			}
		}
	}
	return l
}

// longestAfforded returns the most ranks that a link with waypoints may span.
// Memory is bounded by leaving the longest links of a huge graph straight.
func (p *part) longestAfforded(rank []int) int {
	const mostWaypoints = 60_000
	count := make([]int, slices.Max(rank)+1)
	for _, link := range p.links {
		count[abs(rank[link.ends[0]]-rank[link.ends[1]])]++
	}
	waypoints := 0
	for span := 2; span < len(count); span++ {
		waypoints += count[span] * (span - 1)
		if waypoints > mostWaypoints {
			return span - 1
		}
	}
	return len(count)
}

func abs(n int) int { return max(n, -n) }

func (l *ladder) isVertex(node int) bool { return node < l.order() }

// isReversed reports whether a link's arrows all point against the flow.
func (l *ladder) isReversed(i int) bool {
	chain := l.chains[i]
	return !l.links[i].leadsFrom(chain[0]) && l.rank[chain[0]] < l.rank[chain[len(chain)-1]]
}

// copied returns a ladder whose order is its own.
func (l *ladder) copied() ladder {
	other := *l
	other.place = slices.Clone(l.place)
	other.rows = make([][]int, len(l.rows))
	for r, row := range l.rows {
		other.rows[r] = slices.Clone(row)
	}
	return other
}

func (l *ladder) renumber(row []int) {
	for i, v := range row {
		l.place[v] = i
	}
}

func (l *ladder) swap(row []int, i, j int) {
	row[i], row[j] = row[j], row[i]
	l.place[row[i]], l.place[row[j]] = i, j
}

func (l *ladder) emptyRows() {
	for r := range l.rows {
		l.rows[r] = l.rows[r][:0]
	}
}

// append puts a node at the end of its row.
func (l *ladder) append(v int) {
	r := l.rank[v]
	l.place[v] = len(l.rows[r])
	l.rows[r] = append(l.rows[r], v)
}

func (l *ladder) before(v int) int { return l.rows[l.rank[v]][l.place[v]-1] }

// opposite returns the node as far from the other end of the row.
func (l *ladder) opposite(v int) int {
	row := l.rows[l.rank[v]]
	return row[len(row)-1-l.place[v]]
}

// isSymmetric reports whether reversing every row leaves the same picture.
func (l *ladder) isSymmetric() bool {
	for v, below := range l.below {
		twin := l.opposite(v)
		if l.isVertex(v) != l.isVertex(twin) || len(below) != len(l.below[twin]) {
			return false
		}
		for _, w := range below {
			if !slices.Contains(l.above[l.opposite(w)], twin) {
				return false
			}
		}
	}
	return true
}

// apart counts the nodes that stand between the ends of links within a rank.
func (l *ladder) apart() int {
	count := 0
	for v := range l.order() {
		for _, w := range l.beside[v] {
			count += max(0, l.place[w]-l.place[v]-1)
		}
	}
	return count
}

// crossings counts the pairs of segments that cross, with a Fenwick tree for each gap.
func (l *ladder) crossings() int {
	count := 0
	var tree []int
	for r := 1; r < len(l.rows); r++ {
		size := len(l.rows[r])
		tree = append(tree[:0], make([]int, size+1)...)
		for _, v := range l.rows[r-1] {
			for _, w := range l.below[v] {
				for i := size - 1 - l.place[w]; i > 0; i -= i & -i {
					count += tree[i]
				}
			}
			for _, w := range l.below[v] {
				for i := size - l.place[w]; i <= size; i += i & -i {
					tree[i]++
				}
			}
		}
	}
	return count
}

// disorder counts the vertices that stand before one of the next few that was written earlier.
func (l *ladder) disorder() int {
	const window = 8
	count := 0
	for _, row := range l.rows {
		for i, v := range row {
			for _, w := range row[i+1 : min(len(row), i+window)] {
				if l.isVertex(v) && w < v {
					count++
				}
			}
		}
	}
	return count
}
