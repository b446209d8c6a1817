package phrase

import (
	"slices"
	"strings"
	"testing"
)

var (
	move  = Define("test-move", "#1 to #2")
	discs = DefinePlural("test-discs", "#1 disc on #2", "#1 discs on #2")
)

func TestWording(t *testing.T) {
	var english Language
	other := Language{Wordings: map[string]Wording{"test-move": {Other: `nach #2 von #1 # #3 \#1 \\#1`}, And.Name: {Other: "#1 und #2"}}}
	for _, c := range [][2]string{
		{english.Say(move, "A", "C"), "A to C"},
		{english.Say(move, "#2", "C"), "#2 to C"},
		{english.Count(discs, 1, "B"), "1 disc on B"},
		{english.Count(discs, 0, "B"), "0 discs on B"},
		{other.Say(move, "A", "C"), `nach C von A # #3 \#1 \\A`},
		{other.Count(discs, 2, "B"), "2 discs on B"},
		{english.List(nil, And), ""},
		{english.List([]string{"a"}, And), "a"},
		{english.List([]string{"a", "b", "c"}, Or), "a, b or c"},
		{english.List([]string{"1", "2", "9"}, UpTo), "1, 2, …, 9"},
		{other.List([]string{"a", "b", "c"}, And), "a, b und c"},
	} {
		if c[0] != c[1] {
			t.Errorf("got %q, want %q", c[0], c[1])
		}
	}
}

func TestTheTableIsListedByName(t *testing.T) {
	all := All()
	if !slices.IsSortedFunc(all, func(a, b Phrase) int { return strings.Compare(a.Name, b.Name) }) || len(all) != len(table) {
		t.Errorf("got %v", all)
	}
}

func TestSpanishJointsSuitTheNextSound(t *testing.T) {
	spanish := Language{Code: "es", Wordings: map[string]Wording{And.Name: {Other: "#1 y #2"}, Or.Name: {Other: "#1 o #2"}}}
	for next, want := range map[string]string{
		"8": "yu", "83": "yu", "11": "yu", "11000": "yu", "110": "yo", "18": "yo", "oveja": "yu", "hombre": "yu",
		"Inés": "eo", "hija": "eo", "hielo": "yo", "lobo": "yo",
	} {
		items := []string{"1", next}
		if got := spanish.List(items, And)[2:3] + spanish.List(items, Or)[2:3]; got != want {
			t.Errorf("before %s the joints are %s, not %s", next, got, want)
		}
	}
}

func TestSingularNumbers(t *testing.T) {
	for number, want := range map[string][2]bool{
		"1": {true, true}, "-1": {true, true}, "0": {false, true}, "3/2": {false, true}, "1.5": {false, true},
		"2": {}, "11": {}, "1, 1": {}, "": {}, `\sqrt{2}`: {},
	} {
		if got := [2]bool{Language{}.IsSingular(number), Language{Code: "fr"}.IsSingular(number)}; got != want {
			t.Errorf("%q in English and French: %v, not %v", number, got, want)
		}
	}
}
