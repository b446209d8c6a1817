// Package phrase is the table of the words that kinds draw, so that they can be put into another language.
// Alt text and messages are not drawn, and are not here.
package phrase

import (
	"maps"
	"slices"
	"strconv"
	"strings"
)

// Phrase is an entry of the table. In its wording, #1 to #9 stand for arguments, as in a TeX macro.
// A phrase is a whole label or sentence, since languages order their words differently.
type Phrase struct {
	// Name is the kind's name and then the phrase's own: "hanoi-start".
	Name    string
	English Wording
}

// Wording is a phrase in one language. One is for a count of 1, and is empty if the phrase has no plural.
type Wording struct{ One, Other string }

var table = map[string]Phrase{}

// Define adds a phrase to the table. A kind calls it once for each phrase, in its phrases.go.
func Define(name, english string) Phrase { return DefinePlural(name, "", english) }

// DefinePlural adds a phrase whose #1 is a count.
func DefinePlural(name, one, other string) Phrase {
	if _, taken := table[name]; taken {
		panic("the phrase " + name + " is defined twice")
	}
	table[name] = Phrase{Name: name, English: Wording{One: one, Other: other}}
	return table[name]
}

// All lists the table by name.
func All() []Phrase {
	byName := func(a, b Phrase) int { return strings.Compare(a.Name, b.Name) }
	return slices.SortedFunc(maps.Values(table), byName)
}

// Language holds wordings by the phrase's name. Those that it lacks are English, so nil is English.
type Language map[string]Wording

// Say words a phrase.
func (l Language) Say(p Phrase, arguments ...string) string {
	return fill(l.wording(p).Other, arguments)
}

// Count words a phrase in the form that suits n, which is its first argument.
func (l Language) Count(p Phrase, n int, others ...string) string {
	wording := l.wording(p)
	form := wording.Other
	if n == 1 && wording.One != "" {
		form = wording.One
	}
	return fill(form, append([]string{strconv.Itoa(n)}, others...))
}

func (l Language) wording(p Phrase) Wording {
	if own, ok := l[p.Name]; ok {
		return own
	}
	return p.English
}

// fill replaces each #N. What an argument holds is not read again.
func fill(form string, arguments []string) string {
	var text strings.Builder
	for {
		before, after, found := strings.Cut(form, "#")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		if after == "" || after[0] < '1' || int(after[0]-'1') >= len(arguments) {
			text.WriteByte('#')
			form = after
			continue
		}
		text.WriteString(arguments[after[0]-'1'])
		form = after[1:]
	}
}
