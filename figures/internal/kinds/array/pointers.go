package array

import (
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/lanes"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// nameLeading is from one name to the next at a cell, in ems.
const nameLeading = 1.0

// byIndex groups the pointers that share an arrow.
func byIndex(pointers []pointer) (groups [][]pointer) {
	for _, p := range pointers {
		if i := slices.IndexFunc(groups, func(group []pointer) bool { return group[0].index == p.index }); i >= 0 {
			groups[i] = append(groups[i], p)
		} else {
			groups = append(groups, []pointer{p})
		}
	}
	return groups
}

// pointerDepth returns about how many points some pointers take, beside the cells.
func (s *sheet) pointerDepth(pointers []pointer) (depth float64) {
	for _, group := range byIndex(pointers) {
		depth = max(depth, lanes.PointerDepth+s.Em(nameLeading*float64(len(group))))
	}
	return depth
}

// along returns the middle of the cell at an index, and how far along the row its pointer stands, which may be past either end.
func (s *sheet) along(index, row int) (middle geometry.Vec, x float64) {
	column := min(max(index-s.first, 0), s.columns-1)
	for column >= len(s.cells[row]) {
		row++ // A lower row is longer.
	}
	box := s.cells[row][column]
	beyond := float64(index - s.first - column)
	return box.Centre(), box.Centre().X + float64(beyond*(box.Size().X+1)/2)
}

// point draws pointers at a row, on one side of its lines. Words are set small, so that those of neighbouring cells fit.
func (s *sheet) point(pointers []pointer, bands []scene.Band, side geometry.Vec, row int) {
	role := scene.Text
	if slices.ContainsFunc(pointers, func(p pointer) bool { return naming.WidthInLetters(strings.Trim(p.shown.Value, "$")) > 2 }) {
		role = scene.Small
	}
	for line, band := range bands {
		var groups [][]pointer
		var items []lanes.Item
		for _, group := range byIndex(pointers) {
			middle, x := s.along(group[0].index, row)
			if band.Cells.With(middle) != band.Cells {
				continue
			}
			size := geometry.Vec{Y: s.Em(nameLeading * float64(len(group)))}
			for _, p := range group {
				size.X = max(size.X, s.Width(role, table.Name(p.shown).Text.Value))
			}
			groups = append(groups, group)
			items = append(items, lanes.Item{Form: lanes.Pointer, From: x, To: x, Label: size})
		}
		for i, slot := range s.stack(shoreOn(&bands[line], side), items...) {
			s.drawPointers(groups[i], slot, side, role)
		}
	}
}

func shoreOn(band *scene.Band, side geometry.Vec) *scene.Shore {
	if side == scene.Above {
		return &band.Above
	}
	return &band.Below
}

// stack finds lanes for some items, and marks them as taken.
func (s *sheet) stack(shore *scene.Shore, items ...lanes.Item) []lanes.Slot {
	slots := lanes.Stack(*shore, items, s.scale(), nil)
	for _, slot := range slots {
		shore.Taken = append(shore.Taken, slot.Room)
	}
	return slots
}

// drawPointers draws an arrow, and the names that share it from the top down.
func (s *sheet) drawPointers(group []pointer, slot lanes.Slot, side geometry.Vec, role scene.Role) {
	// nearest is from the arrow's tail to the middle of the nearest name, in ems.
	const nearest = 0.68
	halfName := s.Ems(nameLeading/2, nameLeading/2)
	for i, p := range group {
		further := i
		if side == scene.Above {
			further = len(group) - 1 - i
		}
		at := slot.Start.Nudge(side.Mul(s.Em(nearest + float64(nameLeading*float64(further)))))
		name := "pointer " + p.name.Value
		if slices.ContainsFunc(s.Parts["pointer"], func(part scene.Part) bool { return part.Name == name }) {
			name = ""
		} else {
			s.MarkBox("pointer", name, at.Sub(halfName), at.Add(halfName))
		}
		s.Quote(name, role, table.Name(p.shown).Text, at, typist.Middle)
		if i == 0 {
			s.arrow(name, slot.Path, scene.HeadAtEnd)
		}
	}
}

func (s *sheet) arrow(part string, path scene.Path, heads scene.Heads) {
	s.Shapes = append(s.Shapes, scene.Shape{Part: part, Role: scene.Line, Path: path, Heads: heads})
}
