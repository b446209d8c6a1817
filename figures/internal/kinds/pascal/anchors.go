package pascal

import (
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/scene"
)

func (s *sheet) anchors() []scene.Family {
	last := s.rows - 1
	entry := func(n, k int) scene.Part {
		return scene.Part{Name: scene.Name("entry", n, k), At: s.centre(n, k), Outline: s.area([2]int{n, k})}
	}
	// line is a family of straight runs: at gives the ith entry of one, which ends at the triangle's edge.
	line := func(name string, at func(number, i int) (n, k int)) scene.Family {
		return scene.Family{Name: name, Find: func(words []string) (scene.Part, error) {
			number, ok := kind.AnchorNumbers(words, 1)
			if !ok || number[0] > last {
				return scene.Part{}, scene.Missing(name, words).Hintf("write %s and a number from 0 to %d", name, last)
			}
			var entries [][2]int
			for n, k := at(number[0], 0); n <= last && k <= n; n, k = at(number[0], len(entries)) {
				entries = append(entries, [2]int{n, k})
			}
			first, end := entries[0], entries[len(entries)-1]
			return scene.Part{Name: scene.Name(name, number[0]), At: s.centre(first[0], first[1]).Lerp(s.centre(end[0], end[1]), 0.5), Outline: s.area(entries...)}, nil
		}}
	}
	return []scene.Family{
		{
			Name: "entry",
			Find: func(words []string) (scene.Part, error) {
				nk, ok := kind.AnchorNumbers(words, 2)
				if !ok || nk[0] > last || nk[1] > nk[0] {
					return scene.Part{}, scene.Missing("entry", words).Hintf("write entry N K, with N from 0 to %d and K from 0 to N", last)
				}
				return entry(nk[0], nk[1]), nil
			},
			All: func(yield func(scene.Part) bool) {
				for n := range s.rows {
					for k := range n + 1 {
						if !yield(entry(n, k)) {
							return
						}
					}
				}
			},
		},
		line("row", func(n, i int) (int, int) { return n, i }),
		line("diagonal", func(k, i int) (int, int) { return k + i, k }),
		line("antidiagonal", func(k, i int) (int, int) { return k + i, i }),
	}
}
