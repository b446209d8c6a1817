package tokens

import (
	"slices"
	"strconv"

	"bookfig/figures/internal/spec"
)

// Variants returns the items of a list of values for one of the Keys, with ranges spliced in: also those of `triangle 1..4`.
func Variants(key string, n *spec.Node, most int) (values []*spec.Node, err error) {
	if key == Pips {
		return spec.Items(n, most)
	}
	for _, item := range n.AsList() {
		name, size := cutName(item)
		if key != Dots || !isNamed(item) || size.Text == "" {
			values = append(values, item)
			continue
		}
		if numerals := size.Numerals(); numerals != nil {
			size = numerals
		}
		sizes, err := spec.Items(size, most)
		if err != nil {
			return nil, err
		}
		for _, size := range sizes {
			values = append(values, item.Word(name+size.Text))
		}
		if len(values) > most {
			break
		}
	}
	if len(values) > most {
		return nil, n.Pos.Errorf("too many values: the limit is %d", most).Hintf("give fewer")
	}
	return values, nil
}

// IntoMarks moves any of the Keys that `each` has given the panels into their `annotate`. Varied holds what it gave to each.
// The boxes of their counters are made alike.
func IntoMarks(panels, varied []*spec.Node) {
	room := 1
	for _, each := range varied {
		if counters := each.Get(Counters); counters != nil {
			// A faulty row is left to the reader of marks.
			rows, _ := rowsOf(counters)
			room = max(room, roomInBoxes(rows))
		}
	}
	for i, each := range varied {
		panels[i] = intoMarks(panels[i], each, room)
	}
}

// intoMarks does that for one panel.
// The value goes to the first mark of that sort, or else to a new mark that comes before the others.
func intoMarks(panel, each *spec.Node, room int) *spec.Node {
	for _, key := range Keys() {
		if each.Get(key) == nil {
			continue
		}
		var marks []*spec.Node
		if given := panel.Get("annotate"); given != nil {
			marks = slices.Clone(given.AsList())
		}
		value := panel.Get(key)
		i := slices.IndexFunc(marks, func(mark *spec.Node) bool { return mark.Get(key) != nil })
		if i < 0 {
			marks = slices.Insert(marks, 0, &spec.Node{Form: spec.Map, Pos: value.Pos})
			i = 0
		}
		marks[i] = with(marks[i], key, value)
		if key == Counters && marks[i].Get(RoomKey) == nil {
			marks[i] = with(marks[i], RoomKey, value.Word(strconv.Itoa(room)))
		}
		panel = with(panel.Without(key), "annotate", &spec.Node{Form: spec.List, Pos: value.Pos, Items: marks})
	}
	return panel
}

func with(n *spec.Node, key string, value *spec.Node) *spec.Node {
	n = n.Without(key)
	n.Entries = append(n.Entries, spec.Entry{Name: key, Pos: value.Pos, Value: value})
	return n
}
