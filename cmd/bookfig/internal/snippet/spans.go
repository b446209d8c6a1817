package snippet

import (
	"html"
	"path"
	"strings"

	"bookfig/figures"
	"bookfig/internal/tex"
)

func lookOf(s figures.Span) tex.Look {
	return tex.Look{Bold: s.Bold, Italic: s.Italic, Family: tex.Family(s.Family), Colour: tex.Colour{Name: s.Colour}}
}

func referenceOf(s figures.Span) tex.Reference {
	return tex.Reference{Command: s.Command, Keys: s.Keys, Note: s.Note}
}

// htmlReference links each label of a figure to the id that HTML gives that figure. Anything else is plain text.
func htmlReference(s figures.Span) string {
	whole := referenceOf(s)
	if whole.IsCitation() {
		return html.EscapeString(s.Text)
	}
	var parts []string
	for key := range strings.SplitSeq(whole.Keys, ",") {
		part := html.EscapeString(tex.Reference{Command: whole.Command, Keys: key}.Plain())
		if name, found := strings.CutPrefix(strings.TrimSpace(key), "fig:"); found && name != "" {
			part = `<a href="#fig-` + identifier(path.Base(name)) + `">` + part + "</a>"
		}
		parts = append(parts, part)
	}
	return strings.Join(parts, ", ")
}
