package figures

import (
	"errors"
	"maps"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/setting"
	"bookfig/figures/internal/theme"
)

// advice says where a key that a panel does not know belongs, or returns "".
func (p *panel) advice(key string) string {
	switch {
	case p.KeyAdvice != nil && p.KeyAdvice(key) != "":
		return p.KeyAdvice(key)
	case slices.ContainsFunc(p.Facts, func(f kind.Fact) bool { return f.Name == key }):
		return "that is a fact, which is worked out; to check it, write `expect: {" + key + ": …}`"
	case declares(theme.Declared(), key) && setting.Gave(p.node.Get(key)):
		return "that is a key of a theme; write --set theme." + key + "=…"
	case declares(theme.Declared(), key):
		return "that is a key of a theme; write `theme: {" + key + ": …}`, or put it in bookfig.yaml"
	}
	return map[string]string{
		"title":   "use `label` for text under the figure, or `caption` for the including document",
		"scale":   "use `unit` for the size of a cell, or `width` for that of the whole",
		"columns": "to arrange panels, give columns one number",
	}[key]
}

// idleKeys warns of each key that only one view draws, where the author has not chosen a view:
// `step: 2` alone is likelier a slip than a wish for the solution.
func (f *Figure) idleKeys() []*diag.Error {
	var warnings []*diag.Error
	if slices.ContainsFunc(f.panels, func(p *panel) bool { return p.View.Given }) {
		return nil
	}
	for _, p := range f.panels {
		for _, key := range slices.Sorted(maps.Keys(p.ShownIn)) {
			value := p.node.Get(key)
			shownBySteps := p.steps.Given && slices.Contains(p.SteppedViews(), p.ShownIn[key])
			if value == nil || shownBySteps {
				continue
			}
			view := p.View.Value
			warning := value.Pos.Errorf("%s changes nothing in the view %s", key, view).
				Hintf("add `view: %s` to see it, or `view: %s` if this is the picture that you mean", p.ShownIn[key], view)
			warning.Panel = p.number
			warnings = append(warnings, warning)
		}
	}
	return unnameShared(warnings, len(f.panels))
}

// strayCommands warns of the unknown commands that the labels, alt text and caption show as they stand.
func (f *Figure) strayCommands(strays []error, facts layout.Facts) []*diag.Error {
	if !f.theme.Edition.Has(edition.UnknownCommands) {
		return nil
	}
	for _, text := range []diag.Text{f.alt.Value, f.caption.Value} {
		for _, stray := range f.theme.Setter.Strays(text.Value, facts) {
			strays = append(strays, layout.TextError(text, stray))
		}
	}
	var warnings []*diag.Error
	for _, w := range diag.Flatten(f.blameWords(errors.Join(strays...))) {
		w.Pos = w.Pos.Or(f.pos())
		repeats := slices.ContainsFunc(warnings, func(known *diag.Error) bool { return known.Message == w.Message })
		if !repeats && len(warnings) < maxFaults {
			warnings = append(warnings, w)
		}
	}
	return warnings
}

// notes lists those of the theme and the panels, each once.
func (f *Figure) notes() []*diag.Error {
	return slices.Concat(f.theme.Notes(), f.giveaways, f.onceEach(func(p *panel) []*diag.Error { return p.Notes }))
}

// doubts lists the warnings of the kinds, each once.
func (f *Figure) doubts() []*diag.Error {
	return f.onceEach(func(p *panel) []*diag.Error { return p.Warnings })
}

func (f *Figure) onceEach(of func(*panel) []*diag.Error) (all []*diag.Error) {
	said := map[string]bool{}
	for _, p := range f.panels {
		for _, remark := range of(p) {
			key := remark.Pos.Source.Name + "\n" + remark.Message
			if !said[key] {
				said[key] = true
				all = append(all, remark)
			}
		}
	}
	return all
}
