package venn

// This file reads the elements of a set as people list them.

import (
	"regexp"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

// readElements reads the value of one set.
func readElements(n *spec.Node) ([]diag.Text, error) {
	braced := bracedSymbols(n)
	switch {
	case braced != nil:
	case n.Form == spec.Scalar && strings.Contains(n.Text, ","), n.Form == spec.Map && len(n.Entries) > 0:
		return nil, n.Expected("a list of elements").Hintf("put them in square brackets, like [1, 2, 3]")
	case n.Form == spec.Null, n.Form == spec.Map, slices.Contains(emptySets, bareName(n.Text)):
		return nil, nil
	}
	if err := checkCommas(n.Items); err != nil {
		return nil, err
	}
	items := n.AsList()
	switch last := len(items) - 1; {
	case braced != nil:
		items = braced
	case last == 0 && isRunOfSymbols(items[0].Text):
		items = naming.SplitWords(items[0], symbolSeparators)
	case last > 0:
		items = slices.Concat(items[:last], endOfSentence(items[last-1], items[last]))
	}
	fields, err := spec.ListOf(spec.Text(), maxElements).Parse(&spec.Node{Form: spec.List, Pos: n.Pos, Items: items})
	if err != nil {
		return nil, err
	}
	return expand(spec.Values(fields))
}

// setNotation is {1, 2, 3} or $\{1, 2, 3\}$.
var setNotation = lazy.Regexp(`^\$?\\?\{(.*?)\\?\}\$?$`)

// bracedSymbols returns the numbers or letters of a set that is written in braces, or nil.
func bracedSymbols(n *spec.Node) []*spec.Node {
	found := setNotation().FindStringSubmatch(n.Text)
	if found == nil {
		return nil
	}
	// Where some elements are parted by more than a comma, a bare one may be a decimal one.
	mayBeDecimal := decimalComma().MatchString(found[1]) && strings.ContainsAny(strings.TrimSpace(found[1]), "; ")
	spaced := strings.ReplaceAll(found[1], ",", " ")
	if mayBeDecimal || !isRunOfSymbols(spaced) {
		return nil
	}
	return naming.SplitWords(n.Word(spaced), symbolSeparators)
}

var decimalComma = lazy.Regexp(`\d,\d`)

// endOfSentence returns the elements in the last item of 1, 2 and 3, or of 1, 2, 3 with a full stop.
func endOfSentence(before, last *spec.Node) []*spec.Node {
	text := strings.Replace(strings.TrimSuffix(last.Text, "."), " and ", " ", 1)
	if text == last.Text || strings.HasSuffix(text, ".") || last.Commented || !isRunOfSymbols(before.Text+" "+text) {
		return []*spec.Node{last}
	}
	return naming.SplitWords(last.Word(text), " ")
}

// lacksComma reports whether an element such as 2 3, or red green blue, runs together some that are listed apart.
func lacksComma(element string, listed map[string]int) bool {
	words := strings.Fields(bareName(element))
	known := 0
	for _, word := range words {
		if _, ok := listed[elementKey(word)]; ok {
			known++
		}
	}
	return isRunOfSymbols(element) && known == len(words) || runOfWords().MatchString(element) && known > 0
}

var emptySets = []string{"∅", `\emptyset`, `\varnothing`, "{}", `\{\}`, "none", "empty"}

const symbolSeparators = " \t\n;"

var (
	number = lazy.Regexp(`^-?(?:0|[1-9]\d*)(?:\.\d+|/\d+)?(?:\.\.-?\d+)?$`)
	symbol = lazy.Regexp(`^\$?\pL(?:_?\d+|_\{\d+\})?'*\$?$`)
	// runOfWords is too long for a name, and has no short word to make it a phrase.
	runOfWords = lazy.Regexp(`^\p{Ll}{3,}(?: \p{Ll}{3,}){2,}$`)
	// mixedNumber is one number, though it has a space.
	mixedNumber = lazy.Regexp(`^-?\d+ \d+/\d+$`)
)

// isRunOfSymbols tells 1 2 3 and a b c, which lack their commas, from Ann Lee and 1 000.
func isRunOfSymbols(text string) bool {
	text = spec.Tidy(text)
	words := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(symbolSeparators, r) })
	all := func(form *regexp.Regexp) bool {
		return !slices.ContainsFunc(words, func(word string) bool { return !form.MatchString(word) && !naming.IsEllipsis(word) })
	}
	return len(words) > 1 && (all(number()) || all(symbol())) && !mixedNumber().MatchString(text)
}

// checkCommas refuses [1,5, 2,5]. Its evidence that the commas are decimal ones is that
// every other comma has a space, and that a set would not list an element twice.
func checkCommas(items []*spec.Node) error {
	var splits []int
	seen := map[string]bool{}
	repeats := false
	for i, item := range items {
		if i > 0 && items[i-1].SplitsNumber(item) {
			if slices.Contains(splits, i-1) {
				return nil
			}
			splits = append(splits, i)
		}
		repeats = repeats || seen[item.Text]
		seen[item.Text] = true
		if i > maxElements {
			return nil
		}
	}
	if repeats && len(splits) > 0 && len(splits) < len(items)-1 {
		return items[splits[0]-1].DecimalComma(items[splits[0]])
	}
	return nil
}

// expand writes out a..e and 1, 2, ..., 5.
func expand(listed []diag.Text) ([]diag.Text, error) {
	list := naming.List{Most: maxElements, KeepDots: true, Place: func(i int) diag.Pos { return listed[i].Pos }}
	for _, text := range listed {
		list.Texts = append(list.Texts, spec.Tidy(text.Value))
	}
	items, err := list.Expand()
	elements := make([]diag.Text, len(items))
	for i, item := range items {
		elements[i] = listed[item.From]
		if item.Name != list.Texts[item.From] {
			elements[i].Value = item.Name
		}
	}
	return elements, err
}

// readDashes takes 1-5 for a range where each set that has such a thing has nothing else. It refuses one among plain
// numbers. Elsewhere, as among the ages 0-9 and 10-19 or the scores 1-2 and 2-1, a dash is part of a name.
func readDashes(lists []namedList) error {
	var dashed []diag.Text
	alone, long, plain := true, false, false
	for _, list := range lists {
		for _, element := range list.items {
			text := spec.Tidy(element.Value)
			switch run, isRun := naming.DashedRange(text); {
			case isRun && run.Len() <= maxElements:
				dashed = append(dashed, element)
				alone = alone && len(list.items) == 1
				long = long || run.Len() > 2
			case number().MatchString(text) || symbol().MatchString(text):
				plain = true
			default:
				return nil
			}
		}
	}
	switch {
	case !long || !alone && !plain:
		return nil
	case !alone:
		text := spec.Tidy(dashed[0].Value)
		return dashed[0].Pos.Errorf("%s may be a range or one element", diag.Quote(dashed[0].Value)).
			Hintf(`write a range as %s, and an element as '$\text{%s}$'`, strings.Replace(text, "-", "..", 1), text)
	}
	for i, list := range lists {
		if len(list.items) != 1 || !slices.Contains(dashed, list.items[0]) {
			continue
		}
		run, _ := naming.DashedRange(spec.Tidy(list.items[0].Value))
		lists[i].items = nil
		for _, name := range run.Names() {
			lists[i].items = append(lists[i].items, diag.Text{Value: name, Pos: list.items[0].Pos})
		}
	}
	return nil
}

// elementKey is the same for all spellings of an element.
func elementKey(element string) string {
	if naming.IsEllipsis(element) {
		return "..."
	}
	return naming.Look(bareName(element))
}

// checkMembers refuses what the lists cannot have meant. The universe may list everything, or only what
// lies outside every set; one that lists some of the sets' elements has forgotten the others.
func (v *figure) checkMembers(listed map[string]int, inUniverse map[string]bool) error {
	listsAll := slices.ContainsFunc(v.members, func(m member) bool {
		return m.region != outside && inUniverse[elementKey(m.text.Value)]
	})
	goesOn := inUniverse[elementKey("...")]
	for _, m := range v.members {
		isDots := naming.IsEllipsis(m.text.Value)
		switch {
		case lacksComma(m.text.Value, listed):
			return m.text.Pos.Errorf("%s would be one element, though a part of it is another", diag.Quote(m.text.Value)).
				Hintf(`put commas between elements, or write one element as '$\text{%s}$'`, m.text.Value)
		case listsAll && !goesOn && !isDots && !inUniverse[elementKey(m.text.Value)]:
			return m.text.Pos.Errorf("the element %s is not in the universe", diag.Quote(m.text.Value)).
				Hintf("add it there, or list for the universe only what lies outside every set")
		}
	}
	return nil
}
