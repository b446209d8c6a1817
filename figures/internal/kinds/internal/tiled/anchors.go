package tiled

import (
	"strconv"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// DeclareAnchors documents what tiledAnchors returns. Along is COLUMN or POSITION.
func DeclareAnchors(f *kind.Figure, along string) {
	f.AddAnchor("cell ROW "+along, "a cell, counted from 1 at the top left")
	f.AddAnchor("piece N", "a piece; they are numbered in the reading order of their first cells")
	f.AddAnchor("piece at ROW "+along, "the piece on a cell")
	f.AddAnchor("board", "the whole board")
}

// CellsPart returns some cells as a part whose middle is well inside them.
func CellsPart(b *scene.Board, name string, cells ...geometry.Cell) scene.Part {
	var sum scene.Point
	for _, c := range cells {
		sum = sum.Add(b.Centre(c))
	}
	middle := sum.Mul(1 / float64(len(cells)))
	part := scene.Part{Name: name, At: middle, Outline: b.Outline(cells...)}
	if isConvex(part.Outline) {
		return part
	}
	away := func(p scene.Point) float64 { return p.Sub(middle).Steps.Len() }
	part.At = b.Centre(cells[0])
	for _, c := range cells {
		if centre := b.Centre(c); away(centre) < away(part.At)-1e-9 {
			part.At = centre
		}
	}
	return part
}

// AreaOf returns the family of one part: the cells whose owners keep accepts.
func AreaOf(b *scene.Board, name string, keep func(owner int32) bool) scene.Family {
	return kind.LazyPart(name, func() (scene.Part, error) {
		cells := cells.Where(b.Board, keep)
		if len(cells) == 0 {
			return scene.Part{}, diag.Errorf("this figure has no %s cell", name).Hintf("remove the mark, or point at `figure`")
		}
		return CellsPart(b, name, cells...), nil
	})
}

func coveredAnchor(b *scene.Board) scene.Family {
	family := AreaOf(b, "covered", func(owner int32) bool { return owner == geometry.Covered })
	family.All = func(yield func(scene.Part) bool) {
		if part, err := family.Find(nil); err == nil {
			yield(part)
		}
	}
	return family
}

// PieceParts returns a function that gives each piece of a board as a part.
func PieceParts(b *scene.Board) func(piece int) scene.Part {
	all := sync.OnceValue(func() [][]geometry.Cell {
		cells := make([][]geometry.Cell, b.Pieces)
		for i, piece := range b.Owner {
			if piece >= 0 {
				cells[piece] = append(cells[piece], b.Cell(i))
			}
		}
		return cells
	})
	return func(piece int) scene.Part {
		part := CellsPart(b, scene.Name("piece", piece+1), all()[piece]...)
		part.Board, part.Piece = b, piece
		return part
	}
}

// Anchors names a board's cells and pieces.
func Anchors(b *scene.Board, numbers cells.Numbering) []scene.Family {
	piece := PieceParts(b)
	cell := func(c geometry.Cell) scene.Part {
		row, along := numbers.NumbersOf(c)
		return CellsPart(b, scene.Name("cell", row, along), c)
	}
	read := func(family string, words []string) (geometry.Cell, error) {
		if len(words) == 2 {
			row, rowErr := strconv.Atoi(words[0])
			if along, err := strconv.Atoi(words[1]); err == nil && rowErr == nil {
				return numbers.Cell(row, along)
			}
		}
		if len(words) == 1 {
			if ref, ok := cells.ChessRef(words[0]); ok {
				return numbers.Resolve(ref)
			}
		}
		return geometry.Cell{}, scene.Missing(family, words).
			Hintf("write %s, a row and a %s, like `%s 1 1`", family, numbers.Along(), family)
	}
	return []scene.Family{
		{
			Name: "cell",
			Find: func(words []string) (scene.Part, error) {
				c, err := read("cell", words)
				if err != nil {
					return scene.Part{}, err
				}
				return cell(c), nil
			},
			All: func(yield func(scene.Part) bool) {
				for i, owner := range b.Owner {
					if cells.IsOnBoard(owner) && !yield(cell(b.Cell(i))) {
						return
					}
				}
			},
		},
		scene.Numbered("piece", b.Pieces, piece),
		{Name: "piece at", Find: func(words []string) (scene.Part, error) {
			c, err := read("piece at", words)
			if err != nil {
				return scene.Part{}, err
			}
			if b.At(c) < 0 {
				return scene.Part{}, diag.Errorf("no piece lies at %s in this view", numbers.Describe(c)).
					Hintf("point at the cell, or give the mark a `view` that has the piece")
			}
			return piece(int(b.At(c))), nil
		}},
		coveredAnchor(b),
		AreaOf(b, "board", cells.IsOnBoard),
	}
}

func isConvex(area scene.Path) bool {
	p := area.Points
	for i := range p {
		next, after := p[(i+1)%len(p)], p[(i+2)%len(p)]
		if next.Sub(p[i]).Steps.Cross(after.Sub(next).Steps) < -1e-9 {
			return false
		}
	}
	return len(area.Ops) == len(p)+1
}
