package stress

import (
	"cmp"
	"slices"
	"sort"

	"bookfig/internal/integer"
)

// cross reports whether two segments cross. Those that share an end do not.
func cross(p, q, a, b vec) bool {
	along := q.Sub(p)
	if along.Cross(a.Sub(p))*along.Cross(b.Sub(p)) >= 0 {
		return false
	}
	along = b.Sub(a)
	return along.Cross(p.Sub(a))*along.Cross(q.Sub(a)) < 0
}

// offset returns the way to p from the nearest point between a and b, and how far along that point is.
func offset(p, a, b vec) (away vec, part float64) {
	along := b.Sub(a)
	away = p.Sub(a)
	shadow := away.Dot(along)
	if shadow <= 0 {
		return away, 0
	}
	square := along.Dot(along)
	if shadow >= square {
		return p.Sub(b), 1
	}
	part = shadow / square
	return away.Sub(along.Mul(part)), part
}

// sweep finds what is near what, from the vertices in order of X.
type sweep struct {
	at    []vec
	order []int
}

func newSweep(at []vec) sweep {
	s := sweep{at, integer.Indexes(len(at))}
	s.sort()
	return s
}

func (s sweep) sort() {
	slices.SortFunc(s.order, func(a, b int) int {
		if s.at[a].X == s.at[b].X {
			return a - b
		}
		return cmp.Compare(s.at[a].X, s.at[b].X)
	})
}

// vertexPairs visits the pairs of vertices that are within some distance both across and up.
func (s sweep) vertexPairs(within vec, visit func(v, w int)) {
	for i, v := range s.order {
		for _, w := range s.order[i+1:] {
			apart := s.at[w].Sub(s.at[v])
			if apart.X > within.X {
				break
			}
			if apart.Y <= within.Y && apart.Y >= -within.Y {
				visit(v, w)
			}
		}
	}
}

// beside visits the vertices, other than its ends, that are within some distance of an edge.
func (s sweep) beside(e edge, within float64, visit func(v int, away vec)) {
	a, b := s.at[e.a], s.at[e.b]
	left, right := min(a.X, b.X)-within, max(a.X, b.X)+within
	bottom, top := min(a.Y, b.Y)-within, max(a.Y, b.Y)+within
	first := sort.Search(len(s.order), func(i int) bool { return s.at[s.order[i]].X >= left })
	for _, v := range s.order[first:] {
		p := s.at[v]
		if p.X > right {
			return
		}
		if p.Y < bottom || p.Y > top || v == e.a || v == e.b {
			continue
		}
		if away, _ := offset(p, a, b); away.Dot(away) < within*within {
			visit(v, away)
		}
	}
}
