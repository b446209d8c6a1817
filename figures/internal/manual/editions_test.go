package manual_test

import (
	"slices"
	"strings"

	"bookfig/figures/internal/edition"
)

const editionOfExamples = "The pictures are of [edition 2](themes.md#editions): " +
	"to get the same, have `edition: 2` in your `bookfig.yaml` or in the spec."

func (m *manual) writeEditions() {
	p := m.page("reference/editions.md", "Editions")
	p.add("An edition fixes the defaults: which layout, solution or tint a spec gets unasked. " +
		"Every kind and key works in every edition.")
	p.add("A spec's `edition` overrides its theme's. With neither, the edition is 1. " +
		"[Themes and print](../themes.md#editions) shows how to move a book.")
	changes := edition.Changes()
	slices.SortStableFunc(changes, func(a, b edition.Change) int { return strings.Compare(a.Subject, b.Subject) })
	for e := edition.Second; e <= edition.Latest; e++ {
		p.add("## Edition %d", e)
		rows := [][]string{{"in", "what changes"}}
		for _, change := range changes {
			if change.Since == e {
				rows = append(rows, []string{change.Subject, sentence(change.Help)})
			}
		}
		if len(rows) == 1 {
			p.add("It draws every figure as edition %d does.", e-1)
		} else {
			p.table(rows)
		}
	}
}
