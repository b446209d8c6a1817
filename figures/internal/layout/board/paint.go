package board

import (
	"bookfig/figures/internal/layout/canvas"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

// pen is a role and the part of its width that a board uses.
type pen struct {
	role scene.Role
	// weight scales the role's width, and share is the most that the line takes of a cell's side.
	weight, share float64
}

var (
	gridPen    = pen{role: scene.Grid, weight: 1, share: 0.16}
	outlinePen = pen{role: scene.Outline, weight: 1, share: 0.16}
	// On a quiet board a built-in divider is as heavy as the border, and twice an outline.
	quietPen   = pen{role: scene.Outline, weight: 0.5, share: 0.07}
	dividerPen = pen{role: scene.Divider, weight: 0.6, share: 0.2}
)

// thinned returns the style of one of the board's lines. On cells so small that the
// usual lines would blot them out, it is finer, though printable for as long as the cells are.
func (b *Board) thinned(p pen, scale float64) *theme.Style {
	// A line takes at most its share of a cell's side, or the utmost if it must to be printable.
	const utmostShare = 0.27
	style := b.theme.Style(string(p.role))
	printable := min(b.theme.Profile.MinLine, utmostShare*scale)
	width := max(min(p.share*scale, p.weight*style.Width), printable)
	if width < style.Width {
		finer := *style
		finer.Width = width
		return &finer
	}
	return style
}

// Fill paints the shading, pieces and covered cells.
func (b *Board) Fill(c *canvas.Canvas) {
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
			c.Fill(c.Path(b.Border), style, variant)
		}
		for shade, path := range shades {
			style, variant := b.shading(shade)
			c.Fill(b.placed(path, c), style, variant)
		}
	}
	b.fillPieces(c)
	c.Fill(b.placed(&b.covered, c), b.theme.Style(string(scene.Covered)), 0)
}

// Stroke paints the grid, the pieces' outlines and the border.
func (b *Board) Stroke(c *canvas.Canvas) {
	// finestGrid is the side, in points, of the smallest cell whose grid shows under pieces.
	const finestGrid = 6
	ends := output.RoundCap
	if b.Lattice == geometry.Squares {
		ends = output.SquareCap
	}
	// Lozenges read as the faces of cubes, which a diagonal across each would spoil.
	lozenges := b.Lattice == geometry.Triangles && b.pieces.largest == 2 && b.restyled == nil
	onlyBare := lozenges || b.Quiet
	hasBare := !b.pieces.whole || b.restyled != nil
	if b.Pieces == 0 || c.Scale >= finestGrid && (hasBare || !onlyBare) {
		c.Stroke(b.placed(b.grid(onlyBare), c), b.thinned(gridPen, c.Scale), output.ButtCap, output.MitreJoin)
	}
	outline := outlinePen
	if b.Quiet {
		outline = quietPen
	}
	c.Stroke(b.placed(&b.outlines, c), b.thinned(outline, c.Scale), ends, output.MitreJoin)
	if b.Quiet {
		// A quiet outline is no wider than the grid, whose edge would show as a pale line within a covered cell.
		c.Stroke(b.placed(&b.covered, c), b.thinned(outlinePen, c.Scale), ends, output.MitreJoin)
	}
	if b.Blocks != nil {
		c.Stroke(b.placed(dividers(b.Board), c), b.thinned(dividerPen, c.Scale), ends, output.MitreJoin)
	}
	c.Stroke(b.placed(&b.covered, c), b.theme.Style(string(scene.Covered)), ends, output.MitreJoin)
	c.Stroke(c.Path(b.Border), b.theme.Style(string(scene.Border)), ends, output.MitreJoin)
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
func (b *Board) placed(path *output.Path, c *canvas.Canvas) *output.Path {
	_, _, step := b.Pitch()
	at := c.OnPage(b.TopLeft.Mul(c.Scale))
	path.Scale = c.Scale / float64(step)
	path.X = at.X
	path.Y = at.Y
	return path
}
