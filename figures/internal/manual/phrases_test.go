package manual_test

import (
	"fmt"
	"strings"

	"bookfig/figures/internal/phrase"
)

func (m *manual) writePhrases() {
	p := m.page("reference/phrases.md", "Phrases")
	p.add("Every word that bookfig draws is in one of these, which a theme's `words` can replace. " +
		"[Languages](../languages.md) shows how. A phrase with a `count` takes plural forms.")
	group := ""
	var rows [][]string
	flush := func() {
		if rows != nil {
			p.add("## %s", group)
			p.table(append([][]string{{"phrase", "English", "placeholders"}}, rows...))
		}
		rows = nil
	}
	for _, entry := range phrase.All() {
		if first, _, _ := strings.Cut(entry.Name, "-"); first != group {
			flush()
			group = first
		}
		rows = append(rows, phraseRow(entry))
	}
	flush()
}

func phraseRow(entry phrase.Phrase) []string {
	shown := func(form string) string { return code(strings.ReplaceAll(form, "\n", ` \\ `)) }
	english := shown(entry.English.Other)
	if entry.IsCounted() {
		english = "one: " + shown(entry.English.One) + "; other: " + english
	}
	var placeholders []string
	for i, argument := range entry.Arguments {
		placeholders = append(placeholders, fmt.Sprintf("`#%d` %s", i+1, argument))
	}
	return []string{code(entry.Name), english, strings.Join(placeholders, "; ")}
}
