package table

import (
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// The families of the headings' anchors.
const (
	HeadingAbove = "heading above"
	HeadingLeft  = "heading left"
)

// Declare documents the anchors that Draw gives. Where says which views have them: "In the view table: ", or nothing.
func Declare(f *kind.Figure, where string) {
	declare := func(usage, noun string) {
		article := "A "
		if where != "" {
			article = where + "a "
		}
		f.AddAnchor(usage, article+noun)
	}
	declare("cell ROW COLUMN", "cell, counted from 1 at the top left without the headings.")
	declare("row N", "row of cells.")
	declare("column N", "column of cells.")
	declare(HeadingAbove+" N", "column's heading.")
	declare(HeadingLeft+" N", "row's heading.")
}

// Area returns a box, in steps, as a part.
func Area(name string, box scene.Box) scene.Part {
	return scene.Part{Name: name, At: scene.Point{Steps: box.Centre()}, Outline: box.Path(), OnTint: true}
}

// Group returns a box that only surrounds its contents as a part.
func Group(name string, box scene.Box) scene.Part {
	part := Area(name, box)
	part.Loose = true
	return part
}

// Anchors returns the families that Declare documents.
func (g Grid) Anchors(table Table) []scene.Family {
	rows, columns := len(table.Rows), table.columns()
	return append([]scene.Family{
		g.cells(table),
		scene.Numbered("row", rows, func(row int) scene.Part { return Group("", g.Block(row, 0, row, len(table.Rows[row])-1)) }),
		scene.Numbered("column", columns, func(column int) scene.Part { return Group("", g.Block(0, column, rows-1, column)) }),
	}, g.HeadingAnchors(table)...)
}

// HeadingAnchors returns the families of the headings alone.
func (g Grid) HeadingAnchors(table Table) []scene.Family {
	return []scene.Family{
		scene.Numbered(HeadingAbove, len(table.Above), func(column int) scene.Part { return g.Heading("", scene.Above, column) }),
		scene.Numbered(HeadingLeft, len(table.Left), func(row int) scene.Part { return g.Heading("", scene.Left, row) }),
	}
}

// Heading returns the part of a heading that stands above a column or to the left of a row.
func (g Grid) Heading(name string, side geometry.Vec, i int) scene.Part {
	if side == scene.Above {
		return Group(name, g.above(i))
	}
	return Group(name, g.left(i))
}

func (g Grid) cells(table Table) scene.Family {
	name := UsualNames().Cell
	cell := func(row, column int) scene.Part {
		part := Area(name(row, column), g.Cell(row, column))
		// A ruled table has no ground but its cells' own.
		part.OnTint = table.Style != Ruled
		return part
	}
	find := func(words []string) (scene.Part, error) {
		at, ok := kind.AnchorIndices(words, 2, max(len(table.Rows), table.columns()))
		if !ok || at[0] >= len(table.Rows) || at[1] >= len(table.Rows[at[0]]) {
			return scene.Part{}, scene.Missing("cell", words).
				Hintf("write cell, a row from 1 to %d and a column from 1 to %d", len(table.Rows), table.columns())
		}
		return cell(at[0], at[1]), nil
	}
	all := func(yield func(scene.Part) bool) {
		for row, cells := range table.Rows {
			for column := range cells {
				if !yield(cell(row, column)) {
					return
				}
			}
		}
	}
	return scene.Family{Name: "cell", Find: find, All: all}
}
