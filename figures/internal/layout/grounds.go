package layout

import (
	"slices"

	"bookfig/figures/internal/theme"
	"bookfig/output"
)

// Ground is the colour of some labels in print, and that of what they stand on.
type Ground struct {
	Style        *theme.Style
	Type, Behind output.Colour
}

// mostGrounds bounds the search for one that is listed already.
const mostGrounds = 256

func (s *sheet) addGrounds(all []Ground) []Ground {
	for i := range s.labels {
		l := &s.labels[i]
		if l.ground == nil {
			continue
		}
		g := Ground{Style: l.style, Type: l.paint.Light, Behind: l.ground.Light}
		if len(all) < mostGrounds && !slices.Contains(all, g) {
			all = append(all, g)
		}
	}
	return all
}
