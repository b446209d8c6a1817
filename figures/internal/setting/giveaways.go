package setting

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
	"bookfig/internal/prose"
)

var quotedFact = lazy.Regexp(`\\fact\s*\{[^{}]*\}`)

// Giveaways notes each key that still quotes a fact after a setting has turned a spec into its problem.
// They are no warnings, since a fact such as a board's size gives nothing away.
func Giveaways(root *spec.Node) []*diag.Error {
	const mostNamed = 8
	view := root.Get("view")
	if !Gave(view) || spec.Keyword(view.Text) != "problem" {
		return nil
	}
	var notes []*diag.Error
	for _, e := range root.Entries {
		text := firstQuoting(e.Value)
		if text == nil || e.Key() == "theme" {
			continue
		}
		facts := quotedFact().FindAllString(text.Text, mostNamed)
		note := text.Pos.Errorf("the problem still quotes %s", prose.List(facts, "and")).
			Hintf("if that gives the answer away, %s", remedy(e.Key()))
		notes = append(notes, note)
	}
	return notes
}

func remedy(key string) string {
	switch key {
	case "caption", "alt", "label":
		return "add --set " + key + "=null"
	case "annotate":
		return "add `view: solution` to the mark"
	}
	return "move it to a mark with `view: solution`"
}

// firstQuoting returns the first text that quotes a fact, or nil. It passes over settings, and over marks and panels that name their view.
func firstQuoting(n *spec.Node) *spec.Node {
	if Gave(n) || n.Get("view") != nil {
		return nil
	}
	if quotedFact().MatchString(n.Text) {
		return n
	}
	for _, item := range n.Items {
		if text := firstQuoting(item); text != nil {
			return text
		}
	}
	for _, e := range n.Entries {
		if text := firstQuoting(e.Value); text != nil {
			return text
		}
	}
	return nil
}
