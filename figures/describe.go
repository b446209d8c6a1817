package figures

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
)

// longestAlt is the most words that publishers accept in alt text.
const longestAlt = 100

// account is a panel in words: the kind's own, short and long, and what the author added.
type account struct {
	alt, detail, marks string
	// label is the author's, as a sentence.
	label string
	// heading names a step. It is empty for any other panel.
	heading string
	// change says how a step differs from the panel before, its label apart, if that shows the step before.
	change string
}

// plainText returns a panel's text without its TeX. One that cannot be read is reported when it is drawn.
func plainText(p layout.Panel, text diag.Text) string {
	words, _ := p.Theme.Setter.Plain(text.Value, p.Facts)
	return strings.Join(strings.Fields(words), " ")
}

func describeMarks(p layout.Panel, marks []*annotate.Mark) string {
	return annotate.Describe(marks, p.Scene, func(text diag.Text) string { return plainText(p, text) })
}

func labelSentence(p layout.Panel) string {
	if p.Label.Value == "" {
		return ""
	}
	return strings.TrimSuffix(plainText(p, p.Label), ".") + "."
}

func accountOf(p layout.Panel) account {
	return account{alt: p.Scene.Alt, detail: p.Scene.Description, marks: describeMarks(p, p.Marks), label: labelSentence(p)}
}

// accountOfPart describes one of the panels that a view is made of, which need have no words of its own.
func accountOfPart(p layout.Panel, index, count int) account {
	alt := cmp.Or(p.Scene.Alt, fmt.Sprintf("Panel %d of %d.", index+1, count))
	return account{alt: alt, label: labelSentence(p)}
}

// accountOfStep describes a step. Before is the panel of the step before, if that is shown.
// A label is repeated only if it is the author's, since the kind's says less than its sentence does.
func accountOfStep(p layout.Panel, before *layout.Panel, step int, ownLabel bool) account {
	if !ownLabel {
		p.Label = diag.Text{}
	}
	a := accountOf(p)
	a.heading = fmt.Sprintf("Step %d:", step)
	if before != nil {
		fresh := slices.DeleteFunc(slices.Clone(p.Marks), func(m *annotate.Mark) bool { return slices.Contains(before.Marks, m) })
		a.change = sentences(p.Scene.Change, describeMarks(p, fresh))
	}
	return a
}

// beneath describes the label to someone who cannot see it.
func (a account) beneath() string {
	if a.label == "" {
		return ""
	}
	return "Beneath it: " + a.label
}

// added describes what the author added.
func (a account) added() string { return sentences(a.marks, a.beneath()) }

// news is what to tell someone who has seen the panel before.
func (a account) news() string { return cmp.Or(a.change, sentences(a.alt, a.marks)) }

// frameWords are seen as well as heard, so the label heads them and is not described.
func (a account) frameWords() string { return sentences(a.label, a.news()) }

// describe returns a figure's alt text, and a longer description if there is more to say.
func describe(panels []account) (alt, description string) {
	if len(panels) == 1 {
		p := panels[0]
		alt = sentences(p.alt, p.added())
		if wordCount(alt) <= longestAlt {
			return alt, p.detail
		}
		return shortened(p.alt, longestAlt), sentences(p.detail, p.added())
	}
	const mostDescribed = 24
	opening := fmt.Sprintf("%d panels.", len(panels))
	alt, description = opening, opening
	for i, p := range panels[:min(len(panels), mostDescribed)] {
		heading := cmp.Or(p.heading, fmt.Sprintf("Panel %d:", i+1))
		alt = sentences(alt, heading, p.news(), p.beneath())
		description = sentences(description, heading, cmp.Or(p.change, sentences(p.alt, p.detail, p.marks)), p.beneath())
	}
	if wordCount(alt) > longestAlt {
		// The opening and the two headings take two words each.
		const fixedWords = 6
		const each = (longestAlt - fixedWords) / 2
		first := shortened(panels[0].alt, each)
		last := shortened(panels[len(panels)-1].alt, each)
		alt = sentences(opening, "The first:", first, "The last:", last)
	}
	if description == alt {
		description = ""
	}
	return alt, description
}

func sentences(parts ...string) string {
	return strings.Join(slices.DeleteFunc(parts, func(s string) bool { return s == "" }), " ")
}

func wordCount(text string) int { return len(strings.Fields(text)) }

// shortened cuts text to so many words, at the end of a sentence if it can.
func shortened(text string, most int) string {
	words := strings.Fields(text)
	if len(words) <= most {
		return text
	}
	for n := most; n > 0; n-- {
		if strings.HasSuffix(words[n-1], ".") {
			return strings.Join(words[:n], " ")
		}
	}
	return strings.Join(words[:most], " ") + "…"
}
