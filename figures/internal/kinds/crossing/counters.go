package crossing

import (
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/scene"
)

// mostApart is the most of one sort that have a counter each. With more, they are tallied.
const mostApart = 6

// counter stands for a traveller, or for a number who are alike.
type counter struct {
	sort int
	// slot is its place on either bank.
	slot int
	text diag.Text
	// name follows the word traveller in its anchor.
	name  string
	moved bool
}

// letters returns what stands for each sort: a word's shortest start that no other name has, with a capital; or the whole name.
func (c *figure) letters() []string {
	names := c.names()
	letters := slices.Clone(names)
	for sort, name := range names {
		if naming.LongestWord(name) < 3 || strings.ContainsAny(name, `$\`) {
			continue
		}
		for end := range name {
			start := strings.ToUpper(name[:end])
			shares := func(other string) bool { return other != name && strings.HasPrefix(strings.ToUpper(other), start) }
			if end > 0 && !slices.ContainsFunc(names, shares) {
				_, initial := utf8.DecodeRuneInString(name)
				letters[sort] = strings.ToUpper(name[:initial]) + name[initial:end]
				break
			}
		}
	}
	return letters
}

// symbols returns the letters as they are set. The start of a word stays upright, as the word is.
func (c *figure) symbols() []string {
	symbols := c.letters()
	if slices.Equal(symbols, c.names()) {
		for sort, name := range symbols {
			symbols[sort] = naming.Typeset(name)
		}
	}
	return symbols
}

// counters returns those of a group. Behind says how many of each sort have not come so far, and so hold the first
// slots: that way each traveller keeps one slot.
func (s *sheet) counters(group, behind ferry.Group) (all []counter) {
	slot := 0
	for sort, symbol := range s.symbols() {
		t := s.travellers.Value[sort]
		one := counter{sort: sort, slot: sort, text: diag.Text{Value: symbol, Pos: t.name.Pos}, name: t.name.Value}
		if s.tallied {
			one.text.Value = s.tally(int(group[sort]), sort, symbol)
			if group[sort] > 0 {
				all = append(all, one)
			}
			continue
		}
		for i := range int(group[sort]) {
			index := int(behind[sort]) + i
			one.slot = slot + index
			if t.count > 1 {
				one.name = scene.Name(t.name.Value, index+1)
			}
			all = append(all, one)
		}
		slot += t.count
	}
	return all
}

// tally writes how many there are of a sort, unless it has only one.
func (c *figure) tally(count, sort int, name string) string {
	if c.puzzle.All[sort] == 1 {
		return name
	}
	return c.declared.Language.Say(several, strconv.Itoa(count), name)
}

// roleOf tells sorts apart at a glance: by who rows, or by sort if they are counted, or by capitals as couples are.
func (c *figure) roleOf(sort int) scene.Role {
	names := c.names()
	isCapital := func(name string) bool { return unicode.IsUpper([]rune(name + " ")[0]) }
	var dark bool
	switch {
	case slices.Contains(c.puzzle.Rows[:len(names)], false):
		dark = c.puzzle.Rows[sort]
	case slices.Max(c.puzzle.All[:]) > 1:
		return [...]scene.Role{scene.Node, scene.Dot, scene.Solid}[sort%3]
	default:
		dark = isCapital(names[sort]) && slices.Contains(names, strings.ToLower(names[sort]))
	}
	if dark {
		return scene.Dot
	}
	return scene.Node
}
