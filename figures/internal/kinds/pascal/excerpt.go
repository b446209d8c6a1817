package pascal

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"bookfig/figures/internal/spec"
)

// maxExcerpt is the most entries that `show` may name.
const maxExcerpt = 5000

const showDoc = "rows such as 4..6, or anchors such as [entry 4 1..2, entry 5 2] or diagonal 0..2"

var showType = spec.Raw(showDoc, spec.Schema{Type: []string{"array", "string", "integer"}})

// readExcerpt returns the entries that the key `show` names, in reading order.
func readExcerpt(n *spec.Node, rows int) ([]entry, error) {
	if numerals := n.Numerals(); numerals != nil {
		n = numerals
	}
	shown := map[entry]bool{}
	named := 0
	for _, item := range n.AsList() {
		entries, err := readRun(item, rows)
		if err != nil {
			return nil, item.Pos.Place(err)
		}
		named += len(entries)
		if named > maxExcerpt {
			return nil, tooManyShown(item)
		}
		for _, e := range entries {
			shown[e] = true
		}
	}
	if len(shown) == 0 {
		return nil, n.Pos.Errorf("this shows no entry").Hintf("give %s", showDoc)
	}
	return slices.SortedFunc(maps.Keys(shown), inReadingOrder), nil
}

func inReadingOrder(a, b entry) int { return cmp.Or(a.n-b.n, a.k-b.k) }

func tooManyShown(at *spec.Node) error {
	return at.Pos.Errorf("too many entries to show: the limit is %d", maxExcerpt).Hintf("name fewer, or remove show for the whole triangle")
}

// readRun reads an anchor whose numbers may be ranges. Numbers alone are rows.
func readRun(item *spec.Node, rows int) ([]entry, error) {
	words := strings.Fields(spec.Tidy(item.Text))
	if len(words) == 0 {
		return nil, item.Expected(showDoc)
	}
	if strings.ContainsAny(words[0], "0123456789") {
		words = append([]string{"row"}, words...)
	}
	singular := strings.TrimSuffix(strings.Replace(spec.Keyword(words[0]), "entries", "entry", 1), "s")
	family, err := spec.OneOf("part", "entry", "row", "diagonal", "antidiagonal").Parse(item.Word(singular))
	if err != nil {
		return nil, err
	}
	wanted := 1
	if family == "entry" {
		wanted = 2
	}
	if len(words)-1 != wanted {
		return nil, item.Expected(showDoc).Hintf("an entry takes two numbers or ranges, and a row or diagonal one")
	}
	var numbers [][]int
	for _, word := range words[1:] {
		listed, err := spec.ListOf(spec.Int(0, rows-1), rows).Parse(item.Word(word))
		if err != nil {
			return nil, err
		}
		numbers = append(numbers, spec.Values(listed))
	}
	if family == "entry" {
		return entriesAmong(item, numbers[0], numbers[1])
	}
	var entries []entry
	for _, number := range numbers[0] {
		entries = append(entries, lineOf(family, number, rows)...)
		if len(entries) > maxExcerpt {
			return nil, tooManyShown(item)
		}
	}
	return entries, nil
}

// entriesAmong returns the given places of some rows, as far as each row has them.
func entriesAmong(item *spec.Node, rows, places []int) (entries []entry, err error) {
	for _, n := range rows {
		for _, k := range places {
			if k <= n {
				entries = append(entries, entry{n, k})
			}
		}
		if len(entries) > maxExcerpt {
			return nil, tooManyShown(item)
		}
	}
	if entries == nil {
		return nil, item.Pos.Errorf("there is no %s", item.Text).Hintf("row N has the entries 0 to N")
	}
	return entries, nil
}

// lineOf returns the entries of a row, diagonal or antidiagonal, in reading order.
func lineOf(family string, number, rows int) (entries []entry) {
	for i := 0; ; i++ {
		e := entry{number, i}
		switch family {
		case "diagonal":
			e = entry{number + i, number}
		case "antidiagonal":
			e = entry{number + i, i}
		}
		if e.n >= rows || e.k > e.n {
			return entries
		}
		entries = append(entries, e)
	}
}

// window is the part of the triangle that is drawn.
type window struct {
	// excerpt is nil for the whole triangle.
	excerpt []entry
	// top and bottom are rows. Left and right are the middles of the outermost entries, in half steps from the axis.
	top, bottom, left, right int
}

func windowOn(rows int, excerpt []entry) window {
	if excerpt == nil {
		return window{bottom: rows - 1, left: 1 - rows, right: rows - 1}
	}
	w := window{excerpt: excerpt, top: excerpt[0].n, bottom: excerpt[len(excerpt)-1].n, left: rows, right: -rows}
	for _, e := range excerpt {
		w.left = min(w.left, 2*e.k-e.n)
		w.right = max(w.right, 2*e.k-e.n)
	}
	return w
}

func (w window) shows(e entry) bool {
	_, found := slices.BinarySearchFunc(w.excerpt, e, inReadingOrder)
	return found || w.excerpt == nil
}

// across is its width in steps.
func (w window) across() float64 { return float64(float64(w.right-w.left)/2) + 1 }

// down is how many rows it spans.
func (w window) down() int { return w.bottom - w.top + 1 }

// byCell reports whether it is small enough to be drawn cell by cell.
func (w window) byCell() bool { return w.excerpt != nil || w.down() <= maxHexagons }

// places returns those of a row that it shows.
func (w window) places(n int) (places []int) {
	for k := range n + 1 {
		if w.shows(entry{n, k}) {
			places = append(places, k)
		}
	}
	return places
}

func (w window) inWords() string {
	switch {
	case w.excerpt == nil:
		return fmt.Sprintf("Pascal's triangle from row 0 at the apex down to row %d", w.bottom)
	case w.top == w.bottom:
		return fmt.Sprintf("An excerpt of Pascal's triangle, with %s of row %d", entriesInWords(len(w.excerpt)), w.top)
	}
	return fmt.Sprintf("An excerpt of Pascal's triangle, with %s of rows %d to %d", entriesInWords(len(w.excerpt)), w.top, w.bottom)
}

func entriesInWords(count int) string {
	if count == 1 {
		return "one entry"
	}
	return fmt.Sprint(count, " entries")
}
