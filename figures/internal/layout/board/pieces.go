package board

import (
	"math/bits"
	"slices"

	"bookfig/figures/internal/layout/canvas"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

// pieces is the shape and tint of each piece on a board.
type pieces struct {
	// variant differs between pieces that share a side, as far as 32 allow.
	variant []uint8
	placed  []placedForm
	// forms holds each distinct outline once, about the window position of its first cell.
	forms []output.Path
	// whole says that no cell is left bare.
	whole bool
	// largest is the most cells in one piece.
	largest int
}

type placedForm struct{ index, form int32 }

// findPieces floods each piece from its first cell. The order of the flood's hits and
// misses is the same for pieces of one shape, so it serves as the key to their outline.
func findPieces(b *scene.Board) *pieces {
	const unpainted = 255
	p := &pieces{
		variant: slices.Repeat([]uint8{unpainted}, b.Pieces),
		placed:  make([]placedForm, 0, b.Pieces),
		whole:   true,
	}
	if b.Pieces == 0 {
		return p
	}
	// A cell adds up to four bits to a key, so only so many fit in one.
	const mostInKey = 15
	f := flood{Board: b.Board, seen: make([]bool, len(b.Owner)), variant: p.variant}
	known := map[uint64]int32{}
	// recent is much quicker to ask than the map.
	const slotBits = 6
	var recent [1 << slotBits]struct {
		key  uint64
		form int32
	}
	for row := range b.Rows {
		for col, owner := range b.Owner[row*b.Cols:][:b.Cols] {
			if owner < 0 || f.seen[row*b.Cols+col] {
				p.whole = p.whole && owner != geometry.Free
				continue
			}
			key, taken := f.from(row, col)
			if p.variant[owner] == unpainted {
				p.variant[owner] = uint8(bits.TrailingZeros32(^taken))
			}
			// scatter is 2⁶⁴ over the golden ratio, which spreads keys evenly among the slots.
			const scatter = 0x9e3779b97f4a7c15
			slot := &recent[key*scatter>>(64-slotBits)]
			if keyed := len(f.cells) <= mostInKey; !keyed || slot.key != key {
				form, ok := known[key]
				if !ok || !keyed {
					p.largest = max(p.largest, len(f.cells))
					form = int32(len(p.forms))
					p.forms = append(p.forms, outlineAboutFirst(b, f.cells))
				}
				slot.key = 0
				slot.form = form
				if keyed {
					slot.key = key
					known[key] = form
				}
			}
			p.placed = append(p.placed, placedForm{int32(row*b.Cols + col), slot.form})
		}
	}
	return p
}

// flood finds the cells of one piece after another.
type flood struct {
	*geometry.Board
	seen    []bool
	variant []uint8
	cells   []geometry.Cell
}

// from gathers the piece whose first cell is at a place in the window. It returns the
// hits and misses after a leading 1, and a bit for each variant that a neighbour has.
func (f *flood) from(row, col int) (key uint64, taken uint32) {
	owners := f.Owner
	seen := f.seen
	variant := f.variant
	cols := f.Cols
	cells := append(f.cells[:0], geometry.Cell{Row: row, Col: col + f.Left})
	triangles := f.Lattice == geometry.Triangles
	owner := owners[row*cols+col]
	seen[row*cols+col] = true
	key = 0b10
	if triangles && cells[0].PointsUp() {
		key++
	}
	for i := 0; i < len(cells); i++ {
		c := cells[i]
		try := func(inWindow bool, index, down, across int) {
			key <<= 1
			if !inWindow {
				return
			}
			if other := owners[index]; other == owner && !seen[index] {
				cells = append(cells, geometry.Cell{Row: c.Row + down, Col: c.Col + across})
				seen[index] = true
				key |= 1
			} else if other != owner && other >= 0 {
				taken |= 1 << variant[other]
			}
		}
		at := c.Row*cols + c.Col - f.Left
		try(c.Col > f.Left, at-1, 0, -1)
		try(c.Col+1 < f.Left+cols, at+1, 0, 1)
		if !triangles || !c.PointsUp() {
			try(c.Row > 0, at-cols, -1, 0)
		}
		if !triangles || c.PointsUp() {
			try(c.Row+1 < f.Rows, at+cols, 1, 0)
		}
	}
	f.cells = cells
	return key, taken
}

func outlineAboutFirst(b *scene.Board, cells []geometry.Cell) output.Path {
	var path output.Path
	for _, loop := range scene.Loops(b.Rim(cells)) {
		for i := range loop {
			loop[i].X -= int32(cells[0].Col - b.Left)
			loop[i].Y -= int32(cells[0].Row)
		}
		addLoop(&path, b, loop)
	}
	return path
}

// fillPieces paints all pieces of one look as one path.
func (b *Board) fillPieces(c *canvas.Canvas) {
	type look struct {
		style   *theme.Style
		variant int
	}
	plain := b.theme.Style(string(scene.Piece))
	var looks []look
	lookOf := make([]uint16, len(b.pieces.placed))
	uniform := b.Look == nil && b.Shade == nil && b.restyled == nil
	if uniform {
		for variant := range plain.Fills {
			looks = append(looks, look{plain, variant})
		}
	}
	if uniform && len(looks) == 0 {
		return
	}
	numbers := map[look]uint16{}
	for i, piece := range b.pieces.placed {
		owner := b.Owner[piece.index]
		if uniform {
			lookOf[i] = uint16(b.pieces.variant[owner])
			if int(lookOf[i]) >= len(looks) {
				lookOf[i] %= uint16(len(looks))
			}
			continue
		}
		style, variant := b.styleOf(owner)
		l := look{style, variant % max(len(style.Fills), 1)}
		number, ok := numbers[l]
		if !ok {
			number = uint16(len(looks))
			looks = append(looks, l)
			numbers[l] = number
		}
		lookOf[i] = number
	}
	// The commonest tint can be laid once, under the whole board, if every other covers it.
	seeThrough := func(f theme.Fill) bool { return f.Paint == nil || f.Hatch != nil }
	underlay := uniform && b.Pieces > 0 && b.pieces.whole && !slices.ContainsFunc(plain.Fills, seeThrough) &&
		!seeThrough(canvas.FillOf(b.theme.Style(string(scene.Covered)), 0))
	for number, path := range b.gather(lookOf, len(looks), underlay) {
		if number == 0 && underlay {
			c.Fill(c.Path(b.Border), plain, 0)
		} else {
			c.Fill(b.placed(path, c), looks[number].style, looks[number].variant)
		}
	}
}

// gather returns the pieces of each look as a path, sized before it is written.
func (b *Board) gather(lookOf []uint16, looks int, skipFirst bool) []*output.Path {
	ops := make([]int, looks)
	for i, piece := range b.pieces.placed {
		ops[lookOf[i]] += len(b.pieces.forms[piece.form].Ops)
	}
	paths := make([]*output.Path, looks)
	for look, n := range ops {
		paths[look] = &output.Path{}
		if look > 0 || !skipFirst {
			paths[look].Ops = make([]output.Op, 0, n)
			paths[look].Coords = make([]int32, 0, 2*n)
		}
	}
	column, row, _ := b.Pitch()
	for i, piece := range b.pieces.placed {
		if lookOf[i] == 0 && skipFirst {
			continue
		}
		path := paths[lookOf[i]]
		form := &b.pieces.forms[piece.form]
		x := piece.index % int32(b.Cols) * int32(column)
		y := piece.index / int32(b.Cols) * int32(row)
		path.Ops = append(path.Ops, form.Ops...)
		coords := path.Coords
		for rest := form.Coords; len(rest) >= 2; rest = rest[2:] {
			coords = append(coords, x+rest[0], y+rest[1])
		}
		path.Coords = coords
	}
	return paths
}
