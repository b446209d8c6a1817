package pascal

import (
	"slices"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/scene"
)

func (t *triangle) anchors() []scene.Family {
	return []scene.Family{
		{Name: "entry", Find: t.findEntry, All: t.allEntries},
		t.lines("row"),
		t.lines("diagonal"),
		t.lines("antidiagonal"),
	}
}

func (t *triangle) holds(e entry) bool { return e.n < t.rows && e.k <= e.n }

func (t *triangle) entryPart(n, k int) scene.Part {
	return scene.Part{Name: scene.Name("entry", n, k), At: t.centre(n, k), Outline: t.area(entry{n, k}), Loose: true}
}

func (t *triangle) findEntry(words []string) (scene.Part, error) {
	numbers, ok := kind.AnchorNumbers(words, 2)
	if !ok || !t.holds(entry{numbers[0], numbers[1]}) {
		return scene.Part{}, scene.Missing("entry", words).Hintf("write entry N K, with N from 0 to %d and K from 0 to N", t.rows-1)
	}
	if !t.shows(entry{numbers[0], numbers[1]}) {
		return scene.Part{}, notShown("entry", words)
	}
	return t.entryPart(numbers[0], numbers[1]), nil
}

func notShown(family string, words []string) error {
	return scene.Missing(family, words).Hintf("it is outside the excerpt; add it to show")
}

func (t *triangle) allEntries(yield func(scene.Part) bool) {
	for n := range t.rows {
		for k := range n + 1 {
			if t.shows(entry{n, k}) && !yield(t.entryPart(n, k)) {
				return
			}
		}
	}
}

// lines is a family of straight runs.
func (t *triangle) lines(name string) scene.Family {
	find := func(words []string) (scene.Part, error) {
		numbers, ok := kind.AnchorNumbers(words, 1)
		if !ok || numbers[0] >= t.rows {
			return scene.Part{}, scene.Missing(name, words).Hintf("write %s and a number from 0 to %d", name, t.rows-1)
		}
		number := numbers[0]
		entries := slices.DeleteFunc(lineOf(name, number, t.rows), func(e entry) bool { return !t.shows(e) })
		if len(entries) == 0 {
			return scene.Part{}, notShown(name, words)
		}
		first := entries[0]
		last := entries[len(entries)-1]
		middle := t.centre(first.n, first.k).Lerp(t.centre(last.n, last.k), 0.5)
		tinted := slices.ContainsFunc(t.Shapes, func(s scene.Shape) bool { return s.Role == scene.Shade || s.Role == scene.Dot })
		return scene.Part{Name: scene.Name(name, number), At: middle, Outline: t.area(entries...), Loose: true, OnTint: tinted}, nil
	}
	return kind.Offering(scene.Family{Name: name, Find: find}, kind.Span{Last: t.rows - 1})
}
