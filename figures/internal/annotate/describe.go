package annotate

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/annotate/anchors"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

// Describe says in a sentence what the marks show, or returns "". Plain reads a label aloud.
func Describe(marks []*Mark, s *scene.Scene, plain func(diag.Text) string) string {
	const most = 12
	marks = slices.DeleteFunc(slices.Clone(marks), func(m *Mark) bool { return m.ofKind })
	var phrases []string
	for _, m := range marks[:min(len(marks), most)] {
		phrase := m.phrase(s) + m.details()
		if m.set != nil && len(m.set.Texts()) > 0 {
			phrase += " that hold " + quoted(m.set.Texts(), plain)
		}
		if m.set != nil && len(m.set.RowNames()) > 0 {
			phrase += " in rows named " + quoted(m.set.RowNames(), plain)
		}
		switch {
		case m.sort.Name == "label":
			phrase = "“" + plain(m.text.Value) + "”" + phrase
		case m.labels.Given:
			phrase += " labelled in turn " + quoted(spec.Values(m.labels.Value), plain)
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

// quoted lists the first of some texts.
func quoted(texts []diag.Text, plain func(diag.Text) string) string {
	const most = 20
	var words []string
	for _, text := range texts[:min(len(texts), most)] {
		words = append(words, "“"+plain(text)+"”")
	}
	if len(texts) > most {
		words = append(words, "others")
	}
	return prose.List(words, "and")
}

func (m *Mark) phrase(s *scene.Scene) string {
	const mostNamed = 4
	if m.set != nil {
		return m.set.Words
	}
	nodes := m.anchorNodes(s)
	var names []string
	for _, n := range nodes[:min(len(nodes), mostNamed)] {
		switch {
		case n.Form == spec.Map:
			return "an array of " + m.sort.Name + "s"
		case len(n.Items) == 2:
			names = append(names, spec.Tidy("("+n.Items[0].Text+", "+n.Items[1].Text+")"))
		default:
			names = append(names, anchors.Spoken(n.Text, s.Anchors))
		}
	}
	if len(nodes) > mostNamed {
		names = append(names, "others")
	}
	if m.sort.Name == "curve" {
		names = slices.Compact(names)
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
	case "curve":
		if m.closed.Value {
			return "a closed curve through " + all
		}
		return "a curve through " + all
	}
	return m.shapePhrase(names, len(nodes))
}

// shapePhrase describes a shape, given the names of the first of its anchors and how many it has.
func (m *Mark) shapePhrase(names []string, count int) string {
	all := prose.List(names, "and")
	noun := m.sort.Name
	if m.sides.Given {
		noun = "regular polygon of " + prose.Count(m.sides.Value, "side")
	}
	article := "a "
	if strings.ContainsAny(noun[:1], "aeiou") {
		article = "an "
	}
	switch {
	case m.sort.Name == "sector" && m.angles.Given:
		return fmt.Sprintf("a sector about %s from %.4g° to %.4g°", all, m.angles.Value[0], m.angles.Value[1])
	case m.atEachCentre() && count > 1:
		return article + noun + " about each of " + all
	case m.atEachCentre():
		return article + noun + " about " + all
	case m.sort.Name == "rectangle" && len(names) == 2:
		return "a rectangle from " + strings.Join(names, " to ")
	case m.sort.Name == "ellipse":
		return "an ellipse round " + all
	}
	return article + noun + " on " + all
}

// details says what a line's ends and ticks tell the eye.
func (m *Mark) details() string {
	var details []string
	for i, where := range [...]string{"start", "end"} {
		if e := m.ends.Value[i]; e.isMarked() || e == arrowEnd {
			details = append(details, string(e)+" at its "+where)
		}
	}
	if ticks := spec.Values(m.ticks.Value); len(ticks) == 1 {
		details = append(details, prose.Count(ticks[0], "tick"))
	} else if len(ticks) > 1 {
		details = append(details, "ticks "+strings.Trim(fmt.Sprint(ticks), "[]")+" in turn")
	}
	if len(details) == 0 {
		return ""
	}
	return " (" + strings.Join(details, ", ") + ")"
}
