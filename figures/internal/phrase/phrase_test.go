package phrase

import (
	"slices"
	"testing"
)

var (
	move  = Define("test-move", "#1 to #2")
	discs = DefinePlural("test-discs", "#1 disc on #2", "#1 discs on #2")
)

func TestWording(t *testing.T) {
	var english Language
	other := Language{"test-move": {Other: "nach #2 von #1 # #3"}}
	for _, c := range [][2]string{
		{english.Say(move, "A", "C"), "A to C"},
		{english.Say(move, "#2", "C"), "#2 to C"},
		{english.Count(discs, 1, "B"), "1 disc on B"},
		{english.Count(discs, 0, "B"), "0 discs on B"},
		{other.Say(move, "A", "C"), "nach C von A # #3"},
		{other.Count(discs, 2, "B"), "2 discs on B"},
		{english.List(nil, And), ""},
		{english.List([]string{"a"}, And), "a"},
		{english.List([]string{"a", "b", "c"}, Or), "a, b or c"},
		{english.List([]string{"1", "2", "9"}, UpTo), "1, 2, …, 9"},
		{Language{And.Name: {Other: "#1 und #2"}}.List([]string{"a", "b", "c"}, And), "a, b und c"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestTheTableIsListedByName(t *testing.T) {
	all := All()
	if at := slices.Index(all, discs); at < 0 || slices.Index(all, move) != at+1 {
		t.Errorf("got %v", all)
	}
}
