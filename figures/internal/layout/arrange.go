package layout

import (
	"bookfig/figures/internal/layout/grid"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// arrangement says where everything stands on the page, whose Y runs downwards.
type arrangement struct {
	grid.Page
	origins []geometry.Vec
}

// offset returns where one sheet's origin lies from another's, with Y upwards.
func (a arrangement) offset(from, to int) geometry.Vec {
	return upright(a.origins[to].Sub(a.origins[from]))
}

// upright turns a vector of the page into one whose Y runs upwards.
func upright(v geometry.Vec) geometry.Vec { return geometry.Vec{X: v.X, Y: -v.Y} }

// hanging is a sheet's bounds about its pivot: the middle of what the kind drew, or of one of its sides.
type hanging struct {
	pivot  geometry.Vec
	bounds scene.Box
	// core is the part of it that is lined up with other sheets.
	core scene.Box
}

// trimmedTo keeps only the height that one step of a series takes, so that a row of early steps has no empty headroom.
func (h hanging) trimmedTo(s *sheet, scale float64) hanging {
	if len(s.series.sheets) > 1 && len(s.ink) > 0 {
		own := s.ink.at(scale)
		h.bounds.Min.Y = own.Min.Y - h.pivot.Y
		h.bounds.Max.Y = own.Max.Y - h.pivot.Y
	}
	return h
}

// noFrame asks arrange for the ink alone.
const noFrame = -1

// arrange sets the sheets in a grid. A lone sheet's frame counts as ink if framePad, a width to add to it, is not noFrame.
func (p *page) arrange(scale, framePad float64) arrangement {
	n := len(p.sheets)
	hung := make([]hanging, n)
	for i, s := range p.sheets {
		if i > 0 && s.series == p.sheets[i-1].series {
			hung[i] = hung[i-1]
		} else {
			hung[i] = p.hang(s, scale*s.share, framePad)
		}
	}
	em := p.Theme.FontSize
	g := grid.Grid{
		Cells: make([]grid.Cell, n), Columns: p.Columns, Stacked: p.stacked(), Gap: p.gap, RowGap: p.rowGap,
		CentreCores: p.CentreDrawing, Caption: p.caption.ink(), Em: em, CapHeight: p.Theme.Setter.CapHeight(em),
	}
	for i, s := range p.sheets {
		h := hung[i]
		if !p.stacked() {
			h = h.trimmedTo(s, scale*s.share)
		}
		g.Cells[i] = grid.Cell{Bounds: h.bounds, Core: h.core, Caption: s.caption.ink(), After: p.after(i).ink()}
	}
	for _, b := range p.bridges {
		g.Overhangs = append(g.Overhangs, b.Overhang)
	}
	a := arrangement{Page: g.Arrange(), origins: make([]geometry.Vec, n)}
	for i, place := range a.Places {
		a.origins[i] = place.Pivot.Sub(upright(hung[i].pivot))
	}
	return a
}

func (p *page) hang(s *sheet, scale, framePad float64) hanging {
	box := s.series.ink.at(scale)
	core := box
	if len(s.series.core) > 0 {
		core = s.series.core.at(scale)
	}
	if len(s.series.body) > 0 {
		core = s.series.body.at(scale)
	}
	if cells := s.Scene.Body; cells != (scene.Box{}) && len(s.series.sheets) == 1 {
		core = scene.Box{Min: cells.Min.Mul(scale), Max: cells.Max.Mul(scale)}
	}
	if frame := s.Scene.Frame; p.stacked() && framePad != noFrame && frame != (scene.Box{}) {
		printed := scene.Box{Min: frame.Min.Mul(scale), Max: frame.Max.Mul(scale)}
		box = box.Union(printed.Grown(framePad))
	}
	pivot := grid.Pivot(core, p.Align, len(p.between) > 0 || len(p.Joins) > 0)
	return hanging{pivot, box.Moved(pivot.Mul(-1)), core.Moved(pivot.Mul(-1))}
}
