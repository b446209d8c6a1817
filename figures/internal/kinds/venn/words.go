package venn

import (
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/internal/prose"
)

// spokenRegion returns "A and B only".
func (v *figure) spokenRegion(region int) string {
	var within []string
	for set, name := range v.names.sets {
		if liesIn(region, set) {
			within = append(within, spoken.Text(name))
		}
	}
	switch len(within) {
	case 0:
		return "outside every set"
	case len(v.names.sets):
		return "in " + [...]string{2: "both", 3: "all three"}[len(within)]
	}
	return "in " + prose.List(within, "and") + " only"
}

func (v *figure) describe(shaded bool) (alt, description string) {
	opening := "A Venn diagram of overlapping circles for the sets " + spoken.Text(prose.List(v.names.sets, "and"))
	if v.boxed() {
		opening += ", in a box"
	}
	var parts, contents []string
	for i := range v.names.regions() {
		// The outside comes last.
		region := (i + 1) % v.names.regions()
		if shaded && v.shading.regions.has(region) {
			parts = append(parts, v.spokenRegion(region))
		}
		var texts []string
		for _, m := range slices.Concat(v.notes, v.members) {
			if m.region == region {
				texts = append(texts, spoken.Text(m.text.Value))
			}
		}
		if texts != nil {
			contents = append(contents, "Written "+v.spokenRegion(region)+": "+strings.Join(texts, ", ")+".")
		}
	}
	opening += "."
	switch {
	case len(parts) == v.names.regions():
		opening += " Everything is shaded."
	case parts != nil:
		opening += " Shaded is what lies " + strings.Join(parts, "; ") + "."
	case shaded:
		opening += " Nothing is shaded."
	}
	entries := prose.Count(len(v.members)+len(v.notes), "entry", "entries")
	return spoken.AltAndDescription(opening+" "+strings.Join(contents, " "), opening+" Its regions hold "+entries+".")
}
