package phrase

import (
	"strings"

	"bookfig/internal/lazy"
)

// The phrases that join a list.
var (
	Comma = Define("list-comma", "#1, #2", "list so far", "next item")
	And   = Define("list-and", "#1 and #2", "list so far", "last item")
	Or    = Define("list-or", "#1 or #2", "list so far", "last item")
	// UpTo leaves out all that lies before the last item.
	UpTo = Define("list-up-to", "#1, …, #2", "list so far", "last item")
)

// List joins items with commas, and the last with a phrase such as And: "a, b and c".
func (l Language) List(items []string, beforeLast Phrase) string {
	if len(items) == 0 {
		return ""
	}
	list := items[0]
	for i := 1; i < len(items); i++ {
		joint := Comma
		if i == len(items)-1 {
			joint = beforeLast
		}
		form := l.wording(joint).Other
		if l.Code == "es" {
			form = spanishJoint(form, items[i])
		}
		list = fill(form, []string{list, items[i]})
	}
	return list
}

// The Spanish words and numbers (ocho, once) that start with the sound of i or of o.
var (
	soundsI = lazy.Regexp(`(?i)^h?[ií]([^aeoáéó]|$)`)
	soundsO = lazy.Regexp(`(?i)^(h?[oó]|8|11(\d{3})*\b)`)
)

// spanishJoint turns y into e, and o into u, before their own sounds: "7 u 8".
func spanishJoint(form, next string) string {
	switch {
	case soundsI().MatchString(next):
		return strings.Replace(form, " y #2", " e #2", 1)
	case soundsO().MatchString(next):
		return strings.Replace(form, " o #2", " u #2", 1)
	}
	return form
}
