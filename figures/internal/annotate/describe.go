package annotate

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

// Describe says in a sentence what the marks show, or returns "". Plain reads a label aloud.
func Describe(marks []*Mark, anchors []scene.Family, plain func(diag.Text) string) string {
	const most = 12
	marks = slices.DeleteFunc(slices.Clone(marks), func(m *Mark) bool { return m.ofKind })
	var phrases []string
	for _, m := range marks[:min(len(marks), most)] {
		phrase := m.phrase(anchors)
		switch {
		case m.sort.Name == "label":
			phrase = "“" + plain(m.text.Value) + "”" + phrase
		case m.text.Given:
			phrase += " labelled “" + plain(m.text.Value) + "”"
		case m.sort.Name == "edit" && !m.style.Given:
			continue
		}
		phrases = append(phrases, phrase)
	}
	if len(marks) > most {
		phrases = append(phrases, prose.Count(len(marks)-most, "more mark"))
	}
	if len(phrases) == 0 {
		return ""
	}
	return "Marks: " + strings.Join(phrases, "; ") + "."
}

// spoken returns an anchor in one spelling, however it was typed. The author's own names are kept.
func spoken(anchor string, families []scene.Family) string {
	words := strings.Fields(spec.Tidy(anchor))
	builtIn := []scene.Family{{Name: "figure"}, {Name: "polar"}}
	for _, family := range append(builtIn, families...) {
		if beginsWith(words, family.Name) {
			copy(words, strings.Fields(family.Name))
		}
	}
	return strings.ReplaceAll(strings.Join(words, " "), "..", " to ")
}

func (m *Mark) phrase(anchors []scene.Family) string {
	const mostNamed = 4
	nodes := m.anchorNodes()
	var names []string
	for _, n := range nodes[:min(len(nodes), mostNamed)] {
		switch {
		case n.Form == spec.Map:
			return "an array of " + m.sort.Name + "s"
		case len(n.Items) == 2:
			names = append(names, spec.Tidy("("+n.Items[0].Text+", "+n.Items[1].Text+")"))
		default:
			names = append(names, spoken(n.Text, anchors))
		}
	}
	if len(nodes) > mostNamed {
		names = append(names, "others")
	}
	all := prose.List(names, "and")
	switch name := m.sort.Name; name {
	case "label":
		return " at " + all
	case "edit":
		if m.style.Given {
			return all + " restyled"
		}
		return all
	case "dot":
		return "a dot at " + all
	case "line":
		return "a line joining " + all
	case "arrow":
		return "an arrow from " + strings.Join(names, " to ")
	case "arc", "angle":
		return "an " + name + " on " + all
	default:
		return "a " + name + " on " + all
	}
}
