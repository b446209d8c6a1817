package figures

import (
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
type account struct{ alt, detail, added string }

func accountOf(p layout.Panel) account {
	// A text that cannot be read is reported when it is drawn.
	plain := func(text diag.Text) string {
		words, _ := p.Theme.Setter.Plain(text.Value, p.Facts)
		return strings.Join(strings.Fields(words), " ")
	}
	added := annotate.Describe(p.Marks, p.Scene.Anchors, plain)
	if p.Label.Value != "" {
		added = sentences(added, "Beneath it: "+strings.TrimSuffix(plain(p.Label), ".")+".")
	}
	return account{p.Scene.Alt, p.Scene.Description, added}
}

// describe returns a figure's alt text, and a longer description if there is more to say.
func describe(panels []account) (alt, description string) {
	if len(panels) == 1 {
		p := panels[0]
		alt = sentences(p.alt, p.added)
		if wordCount(alt) <= longestAlt {
			return alt, p.detail
		}
		return shortened(p.alt, longestAlt), sentences(p.detail, p.added)
	}
	const mostDescribed = 24
	opening := fmt.Sprintf("%d panels.", len(panels))
	alt, description = opening, opening
	for i, p := range panels[:min(len(panels), mostDescribed)] {
		heading := fmt.Sprintf("Panel %d:", i+1)
		alt = sentences(alt, heading, p.alt, p.added)
		description = sentences(description, heading, p.alt, p.detail, p.added)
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
