package layout

import (
	"slices"

	"bookfig/output"
)

// PlaceDrawing copies a drawing onto a page, with its top left corner at x, y.
func PlaceDrawing(page, d *output.Drawing, x, y float64) {
	page.Space = max(page.Space, d.Space)
	page.OutlineText = page.OutlineText || d.OutlineText
	for _, item := range d.Items {
		if item.Path != nil {
			moved := *item.Path
			moved.X += x
			moved.Y += y
			item.Path = &moved
		}
		item.Glyphs = slices.Clone(item.Glyphs)
		for i := range item.Glyphs {
			item.Glyphs[i].X += x
			item.Glyphs[i].Y += y
		}
		page.Items = append(page.Items, item)
	}
}
