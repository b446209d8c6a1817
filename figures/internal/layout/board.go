package layout

import (
	"slices"

	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/internal/parallel"
	"bookfig/output"
)

// board is a scene's board, traced once whatever the scale.
type board struct {
	*scene.Board
	theme *theme.Theme
	tracing
	border  scene.Path
	covered output.Path
	pieces  *pieces
	// restyled holds the pieces that the author edited.
	restyled map[int32]*theme.Style
}

func newBoard(b *scene.Board, t *theme.Theme) *board {
	laid := &board{Board: b, theme: t}
	both(len(b.Owner), func() { laid.pieces = findPieces(b) }, func() {
		laid.tracing = trace(b)
		laid.border = b.Enclose(laid.rim)
		for _, loop := range scene.Loops(laid.coveredRim) {
			addLoop(&laid.covered, b, loop)
		}
	})
	return laid
}

// both runs two jobs, side by side if their size repays it.
func both(size int, first, second func()) {
	const worthwhile = 1 << 14
	if size < worthwhile {
		first()
		second()
		return
	}
	jobs := [...]func(){first, second}
	// Neither job can fail.
	_ = parallel.Run(len(jobs), len(jobs), func(i int) error {
		jobs[i]()
		return nil
	})
}

// look returns the role that fills a piece, or none, and its variant.
func (b *board) look(piece int32) (scene.Role, int) {
	switch {
	case b.Look != nil:
		return b.Look(int(piece))
	case b.Shade != nil:
		return scene.Mark, 0
	}
	return scene.Piece, int(b.pieces.variant[piece])
}

func (b *board) styleOf(piece int32) (*theme.Style, int) {
	role, variant := b.look(piece)
	if style := b.restyled[piece]; style != nil {
		return style, variant
	}
	return b.theme.Style(string(role)), variant
}

// restyle applies the edits of this board's pieces, and returns the outlines that they add.
func (b *board) restyle(edits []annotate.RestyledPiece) []shape {
	choices := map[int][]*theme.Choice{}
	hidden := false
	var outlines []shape
	for _, edit := range edits {
		if edit.Part.Board != b.Board {
			continue
		}
		if b.restyled == nil {
			b.restyled = map[int32]*theme.Style{}
		}
		piece := edit.Part.Piece
		choices[piece] = append(choices[piece], edit.Style)
		role, _ := b.look(int32(piece))
		style := b.theme.Style(string(role), choices[piece]...)
		b.restyled[int32(piece)] = style
		hidden = hidden || style.Hidden
		if style.Stroke != nil && !style.Hidden {
			pen := *style
			pen.Fills = nil
			outlines = append(outlines, shape{path: edit.Part.Outline, shaft: edit.Part.Outline, style: &pen, replaces: true})
		}
	}
	if hidden {
		cells := *b.Board.Board
		cells.Owner = slices.Clone(cells.Owner)
		for i, owner := range cells.Owner {
			if style := b.restyled[owner]; style != nil && style.Hidden {
				cells.Owner[i] = geometry.Free
			}
		}
		b.tracing = trace(&scene.Board{Board: &cells})
	}
	return outlines
}

// fillAt returns the fill of a cell, if the board has that cell.
func (b *board) fillAt(c geometry.Cell) (theme.Fill, bool) {
	owner := b.At(c)
	var fill theme.Fill
	switch {
	case owner == geometry.Outside:
		return fill, false
	case owner == geometry.Covered:
		return variantOf(b.theme.Style(string(scene.Covered)), 0), true
	case owner >= 0:
		fill = variantOf(b.styleOf(owner))
	}
	if fill == (theme.Fill{}) && b.Shade != nil && (b.Chequered || b.Shade(c) >= 0) {
		fill = variantOf(b.shading(b.Shade(c)))
	}
	return fill, true
}

// shading returns the style and variant for a value of Shade.
func (b *board) shading(shade int) (*theme.Style, int) {
	if b.Chequered {
		return b.theme.Style(string(scene.Chequer)), shade + 1
	}
	return b.theme.Style(string(scene.Shade)), shade
}

// survey counts the board's lines that cross a box in steps.
func (b *board) survey(box scene.Box, f *finding) {
	const most = 16
	across := min(int(2*box.Size().X)+1, most)
	down := min(int(2*box.Size().Y)+1, most)
	first := b.CellAt(box.Min)
	heavy, light := false, false
	for i := range (across + 1) * (down + 1) {
		x := float64(i%(across+1)) / float64(across)
		y := float64(i/(across+1)) / float64(down)
		c := b.CellAt(geometry.Vec{X: box.Min.Lerp(box.Max, x).X, Y: box.Min.Lerp(box.Max, y).Y})
		heavy = heavy || b.At(c) != b.At(first)
		light = light || c != first && b.At(c) != geometry.Outside && b.At(c) != geometry.Covered
	}
	if heavy {
		f.lines++
	} else if light {
		f.lightLines++
	}
}

// thinned returns the style of the board's grid or outlines. On cells so small that the
// usual lines would blot them out, it is finer, though printable for as long as the cells are.
func (b *board) thinned(role scene.Role, scale float64) *theme.Style {
	style := b.theme.Style(string(role))
	if width := max(0.16*scale, min(b.theme.Profile.MinLine, 0.27*scale)); width < style.Width {
		finer := *style
		finer.Width = width
		return &finer
	}
	return style
}

// fill paints the shading, pieces and covered cells.
func (b *board) fill(c *canvas) {
	if b.Shade != nil {
		var shades []*output.Path
		for i, owner := range b.Owner {
			if owner == geometry.Outside || owner == geometry.Covered {
				continue
			}
			if variant := b.Shade(b.Cell(i)); variant >= 0 {
				for len(shades) <= variant {
					shades = append(shades, &output.Path{})
				}
				corners, n := b.Corners(b.Cell(i))
				addLoop(shades[variant], b.Board, corners[:n])
			}
		}
		if b.Chequered {
			style, variant := b.shading(-1)
			c.fill(c.path(b.border), style, variant)
		}
		for shade, path := range shades {
			style, variant := b.shading(shade)
			c.fill(b.placed(path, c), style, variant)
		}
	}
	b.fillPieces(c)
	c.fill(b.placed(&b.covered, c), b.theme.Style(string(scene.Covered)), 0)
}

// stroke paints the grid, the pieces' outlines and the border.
func (b *board) stroke(c *canvas) {
	const finestGrid = 6
	ends := output.RoundCap
	if b.Lattice == geometry.Squares {
		ends = output.SquareCap
	}
	// Lozenges read as the faces of cubes, which a diagonal across each would spoil.
	lozenges := b.Lattice == geometry.Triangles && b.pieces.whole && b.pieces.largest == 2 && b.restyled == nil
	if b.Pieces == 0 || c.scale >= finestGrid && !lozenges {
		c.stroke(b.placed(b.grid(), c), b.thinned(scene.Grid, c.scale), output.ButtCap, output.MitreJoin)
	}
	c.stroke(b.placed(&b.outlines, c), b.thinned(scene.Outline, c.scale), ends, output.MitreJoin)
	c.stroke(b.placed(&b.covered, c), b.theme.Style(string(scene.Covered)), ends, output.MitreJoin)
	c.stroke(c.path(b.border), b.theme.Style(string(scene.Border)), ends, output.MitreJoin)
}

func addLoop(path *output.Path, b *scene.Board, corners []scene.Corner) {
	column, row, _ := b.Pitch()
	op := output.Move
	for _, corner := range corners {
		path.Ops = append(path.Ops, op)
		op = output.Line
		path.Coords = append(path.Coords, corner.X*int32(column), corner.Y*int32(row))
	}
	path.Ops = append(path.Ops, output.Close)
}

// placed puts a path of the board's own grid on the page.
func (b *board) placed(path *output.Path, c *canvas) *output.Path {
	_, _, step := b.Pitch()
	at := c.onPage(b.TopLeft.Mul(c.scale))
	path.Scale = c.scale / float64(step)
	path.X = at.X
	path.Y = at.Y
	return path
}
