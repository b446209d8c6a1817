package preflight

import (
	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/theme"
	"bookfig/output"
)

// typeOnTints holds labels to a profile that has a rule for white type. Layout clears a patch
// for most of them, which leaves those with a frame or a colour that the author chose.
func typeOnTints(r *layout.Result, t *theme.Theme) (warnings []*diag.Error) {
	p := t.Profile
	if p.MinTintUnderWhiteType == 0 {
		return nil
	}
	for _, g := range r.Grounds {
		tint := theme.Lightness(g.Behind)
		style := diag.Quote(g.Style.Name)
		isWhite := g.Type == output.Tint(0)
		if isWhite && tint < p.MinTintUnderWhiteType {
			w := g.Style.Pos.Errorf("white type in the style %s stands on a tint of %d%%, and will not print cleanly", style, tint).
				Hintf("the %s profile needs at least %d%% under it; change the fill or text-colour", p.Name, p.MinTintUnderWhiteType)
			warnings = append(warnings, w)
		} else if !isWhite && tint > p.MaxTintUnderType {
			w := g.Style.Pos.Errorf("type in the style %s stands on a tint of %d%%, too dark to read it on", style, tint).
				Hintf("the %s profile allows at most %d%% under type that is not white; lighten the fill", p.Name, p.MaxTintUnderType)
			warnings = append(warnings, w)
		}
	}
	return warnings
}
