package kind

import "bookfig/figures/internal/spec"

// PartStyle is the value of a key that styles one part.
type PartStyle struct {
	Part  string
	Style *spec.Node
}

// Restyle styles a part as the mark `edit` would, in the views and steps that have it. Call it in Validate.
// A nil style changes nothing.
func (f *Figure) Restyle(part string, style *spec.Node) {
	if style != nil {
		f.Styles = append(f.Styles, PartStyle{part, style})
	}
}
