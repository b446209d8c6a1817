package annotate

import (
	"strings"

	"bookfig/figures/internal/annotate/anchors"
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/spec"
)

// forEachEntry returns the marks that one with the key `each` stands for.
func (m *Mark) forEachEntry() ([]*Mark, error) {
	if m.on.Form != spec.List || len(m.on.Items) == 0 || anchors.IsPosition(m.on) {
		return nil, m.each.Pos.Errorf("each needs a list, with an entry for every %s", m.sort.Name).
			Hintf("write it like [vertex a, vertex b] or [[A, B], [C, D]], or remove `each`")
	}
	marks := make([]*Mark, len(m.on.Items))
	for i, entry := range m.on.Items {
		if words := strings.Fields(entry.Text); len(words) > 1 && spec.Keyword(words[0]) == "panel" {
			return nil, entry.Pos.Errorf("a mark with each cannot join panels").Hintf("name its panels with the key `panel`")
		}
		one := *m
		one.on = entry
		one.text.Value = m.textFor(i)
		one.labels = spec.Field[[]spec.Field[diag.Text]]{}
		marks[i] = &one
	}
	return marks, m.checkLabels(len(marks))
}
