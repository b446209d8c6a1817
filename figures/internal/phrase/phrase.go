// Package phrase is the table of the words that kinds draw, so that they can be put into another language.
// Alt text and messages are not drawn, and are not here.
package phrase

import (
	"slices"
	"strconv"
	"strings"
)

// Phrase is an entry of the table. In its wording, #1 to #9 stand for arguments, as in a TeX macro.
// A phrase is a whole label or sentence, since languages order their words differently.
type Phrase struct {
	// Name is the kind's name and then the phrase's own: "hanoi-move". Themes use it, so once released it stays.
	Name    string
	English Wording
	// Arguments says what each is, for the manual. Once released, their order stays.
	Arguments []string
}

// IsCounted reports whether #1 is a count that chooses among plural forms.
func (p Phrase) IsCounted() bool { return p.English.One != "" }

var table []Phrase

// Define adds a phrase to the table. A kind calls it once for each phrase, in its phrases.go.
func Define(name, english string, arguments ...string) Phrase {
	return add(Phrase{Name: name, English: Wording{Other: english}, Arguments: arguments})
}

// DefinePlural adds a phrase whose #1 is a count. Others describes the arguments after that.
func DefinePlural(name, one, other string, others ...string) Phrase {
	return add(Phrase{Name: name, English: Wording{One: one, Other: other}, Arguments: append([]string{"count"}, others...)})
}

func add(p Phrase) Phrase {
	table = append(table, p)
	return p
}

// All lists the table by name.
func All() []Phrase {
	byName := func(a, b Phrase) int { return strings.Compare(a.Name, b.Name) }
	return slices.SortedFunc(slices.Values(table), byName)
}

// Find returns the phrase of a name.
func Find(name string) (Phrase, bool) {
	at := slices.IndexFunc(table, func(p Phrase) bool { return p.Name == name })
	if at < 0 {
		return Phrase{}, false
	}
	return table[at], true
}

// Language words phrases. The zero Language is English.
type Language struct {
	// Code is of ISO 639-1, such as "de". It is empty for English.
	Code string
	// Wordings are by the phrase's name. A phrase without one is English.
	Wordings map[string]Wording
	// Heard, if not nil, is told of each phrase that is worded.
	Heard func(Phrase)
}

// Say words a phrase.
func (l Language) Say(p Phrase, arguments ...string) string {
	return fill(l.wording(p).Other, arguments)
}

// Count words a phrase in the form that suits n, which is its first argument.
func (l Language) Count(p Phrase, n int, others ...string) string {
	count := strconv.Itoa(n)
	return fill(l.wording(p).form(n, l.IsSingular(count)), append([]string{count}, others...))
}

func (l Language) wording(p Phrase) Wording {
	if l.Heard != nil {
		l.Heard(p)
	}
	if own, ok := l.Wordings[p.Name]; ok {
		return own
	}
	return p.English
}

// fill replaces each #N, but not \#. What an argument holds is not read again.
func fill(form string, arguments []string) string {
	var text strings.Builder
	for {
		before, after, found := strings.Cut(form, "#")
		text.WriteString(before)
		if !found {
			return text.String()
		}
		if IsEscaped(before) || after == "" || after[0] < '1' || int(after[0]-'1') >= len(arguments) {
			text.WriteByte('#')
			form = after
			continue
		}
		text.WriteString(arguments[after[0]-'1'])
		form = after[1:]
	}
}

// IsEscaped reports whether what comes after a text is escaped by a backslash, which \\ is not.
func IsEscaped(before string) bool {
	backslashes := len(before) - len(strings.TrimRight(before, `\`))
	return backslashes%2 == 1
}
