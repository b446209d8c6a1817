package cells

import (
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// rounding is a difference in steps that only floating point makes, far below any between two cells' centres.
const rounding = 1e-9

// Part returns some cells as a part whose middle is well inside them.
func Part(b *scene.Board, name string, cells ...geometry.Cell) scene.Part {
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
		if centre := b.Centre(c); away(centre) < away(part.At)-rounding {
			part.At = centre
		}
	}
	return part
}

func isConvex(area scene.Path) bool {
	p := area.Points
	for i := range p {
		next, after := p[(i+1)%len(p)], p[(i+2)%len(p)]
		if next.Sub(p[i]).Steps.Cross(after.Sub(next).Steps) < -rounding {
			return false
		}
	}
	return len(area.Ops) == len(p)+1
}

// Area returns the family of one part: the cells whose owners keep accepts.
func Area(b *scene.Board, name string, keep func(owner int32) bool) scene.Family {
	return kind.LazyPart(name, func() (scene.Part, error) {
		kept := Where(b.Board, keep)
		if len(kept) == 0 {
			return scene.Part{}, diag.Errorf("this figure has no %s cell", name).Hintf("remove the mark, or point at `figure`")
		}
		return Part(b, name, kept...), nil
	})
}

// Anchor returns the family `cell` of a board in a scene.
func (n Numbering) Anchor(b *scene.Board) scene.Family {
	part := func(c geometry.Cell) scene.Part {
		row, along := n.NumbersOf(c)
		return Part(b, scene.Name("cell", row, along), c)
	}
	find := func(words []string) (scene.Part, error) {
		c, err := n.ReadAnchor("cell", words)
		if err != nil {
			return scene.Part{}, err
		}
		return part(c), nil
	}
	all := func(yield func(scene.Part) bool) {
		for i, owner := range b.Owner {
			if IsOnBoard(owner) && !yield(part(b.Cell(i))) {
				return
			}
		}
	}
	return scene.Family{Name: "cell", Find: find, All: all}
}

// ReadAnchor returns the cell that the words after a family's name stand for: two numbers, or a chess name.
func (n Numbering) ReadAnchor(family string, words []string) (geometry.Cell, error) {
	switch len(words) {
	case 1:
		if ref, ok := ChessRef(words[0]); ok {
			return n.Resolve(ref)
		}
	case 2:
		row, rowErr := strconv.Atoi(words[0])
		along, alongErr := strconv.Atoi(words[1])
		if rowErr == nil && alongErr == nil {
			return n.cell(row, along)
		}
	}
	return geometry.Cell{}, scene.Missing(family, words).
		Hintf("write %s, a row and a %s, like `%s 1 1`", family, n.along(), family)
}
