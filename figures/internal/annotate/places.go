package annotate

import (
	"cmp"

	"bookfig/figures/internal/edition"
	"bookfig/figures/internal/scene"
)

// places lists where a mark's label may stand for a part, best first.
func (o *Overlay) places(m *Mark, part scene.Part) []scene.Place {
	side := m.side.Value
	radius := o.site().Radius(part)
	switch {
	case !m.labelled():
		return nil
	case m.centred():
		return []scene.Place{{At: part.At}}
	case m.pointer.Value:
		return o.site().Pointing(part, side)
	case part.Name == "figure" && o.Theme.Edition.Has(edition.TitleGap):
		return o.site().Beyond(part, cmp.Or(side, scene.Above))[1:]
	case part.Name == "figure":
		return o.site().Beyond(part, cmp.Or(side, scene.Above))
	case o.isBorder[part.Name] && part.Outline.Closed() && !m.side.Given:
		return o.site().Outside(part)
	case part.Outline.Closed() && m.side.Given:
		return []scene.Place{o.site().Beside(part, side)}
	case part.Outline.Closed() && part.Radius == 0:
		return append(o.site().Within(part), o.site().Pointing(part, side)...)
	case isLine(part):
		return o.frame().AlongLine(part.Outline, side, true)
	case m.side.Given:
		return []scene.Place{{At: part.At, Side: side, Gap: radius}}
	}
	around := scene.Around(part.At, radius, o.frame().Outwards(part.At))
	if part.Name == "" && radius == 0 {
		// Nothing is drawn at a bare position, so the label may take it.
		return append([]scene.Place{{At: part.At}}, around...)
	}
	return around
}
