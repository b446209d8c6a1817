package preflight

import (
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/theme"
	"bookfig/output"
)

// emptied warns of edits that leave nothing to see. A sheet that was never drawn on may be meant to be blank.
func emptied(r *layout.Result, t *theme.Theme) []*diag.Error {
	shows := func(item output.Item) bool { return item.Stroke != nil || item.Fill != nil && *item.Fill != t.Paper }
	if len(r.Edits) == 0 || slices.ContainsFunc(r.Drawing.Items, shows) {
		return nil
	}
	return []*diag.Error{r.Edits[len(r.Edits)-1].Edit.Errorf("everything is hidden, so the picture is empty").
		Hintf("hide only some parts, or remove this edit")}
}

// vanishedType warns of labels in the colour of what they stand on. Edition 1 lets white on white pass, as a way to keep room.
func vanishedType(r *layout.Result, t *theme.Theme) (warnings []*diag.Error) {
	for _, g := range r.Grounds {
		keepsRoom := g.Type == output.Tint(0) && g.Behind == g.Type && !t.Edition.Has(edition.WhiteOnWhite)
		if keepsRoom || !nearlySame(g.Type, g.Behind) {
			continue
		}
		w := g.Style.Pos.Errorf("type in the style %s has the colour of what it stands on, and cannot be seen", diag.Quote(g.Style.Name)).
			Hintf(`remove its text-colour to get black or white, whichever shows; to keep room, write $\phantom{…}$`)
		warnings = append(warnings, w)
	}
	return warnings
}

func nearlySame(a, b output.Colour) bool {
	// A tenth of the way from black to white.
	const levels = 26
	apart := func(x, y uint8) uint8 { return max(x, y) - min(x, y) }
	return max(apart(a.R, b.R), apart(a.G, b.G), apart(a.B, b.B)) <= levels
}
