package theme

import "bookfig/figures/internal/diag"

// Notes say where the theme is not followed in the usual way, though nothing is wrong.
func (t *Theme) Notes() []*diag.Error {
	if t.Profile.OutlineText {
		return nil
	}
	var notes []*diag.Error
	for _, file := range t.Setter.RestrictedFiles() {
		note := t.fontPos.Errorf("the font %s forbids embedding, so its text is drawn as outlines", file).
			Hintf("that text cannot be searched or copied in a PDF; `rules: {outline-text: true}` accepts this for every font")
		notes = append(notes, note)
	}
	return notes
}
