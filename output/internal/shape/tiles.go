package shape

import (
	"iter"

	"bookfig/internal/integer"
	"bookfig/output"
)

const (
	// A tile is 1<<tileShift grid steps square.
	tileShift = 4
	// tileWorthy is the fewest steps worth tiling, and stepsPerTile the fewest in an average tile.
	tileWorthy   = 512
	stepsPerTile = 16
)

// Tile is part of a path, with its coordinates measured from the grid point X, Y.
type Tile struct {
	Path output.Path
	X, Y int32
}

// Tiles sorts the subpaths of a dense path, such as a board's, into squares.
// Coordinates within a square are short and recur, so a format that has no
// relative steps compresses far better and faster. Each tile is valid until the next.
//
// It returns nil for a path that is small or sparse, or whose fill would show seams if painted in parts.
func Tiles(p *output.Path, filled bool) iter.Seq[*Tile] {
	if len(p.Ops) < tileWorthy || filled && p.EvenOdd {
		return nil
	}
	box := bounds(p.Coords)
	left, top := box.left>>tileShift, box.top>>tileShift
	columns := int64(box.right>>tileShift-left) + 1
	rows := int64(box.bottom>>tileShift-top) + 1
	if columns*rows > int64(len(p.Ops)/stepsPerTile) || filled && mayShareEdges(p, box) {
		return nil
	}
	tileOf := func(u unit) int32 {
		return (p.Coords[u.coords+1]>>tileShift-top)*int32(columns) + p.Coords[u.coords]>>tileShift - left
	}
	// Each tile's runs of units are a linked list, with 0 for its end. A run ends where the next link begins.
	type link struct{ ops, coords, next int32 }
	links := make([]link, 1, 2+len(p.Ops)/8)
	lists := make([]struct{ first, last int32 }, columns*rows)
	for u := range units(p, filled) {
		list := &lists[tileOf(u)]
		number := int32(len(links))
		switch list.last {
		case 0:
			list.first = number
		case number - 1:
			continue
		default:
			links[list.last].next = number
		}
		list.last = number
		links = append(links, link{ops: u.ops, coords: u.coords})
	}
	links = append(links, link{ops: int32(len(p.Ops)), coords: int32(len(p.Coords))})

	return func(yield func(*Tile) bool) {
		tile := Tile{Path: output.Path{Scale: p.Scale}}
		for i, list := range lists {
			x := (left + int32(int64(i)%columns)) << tileShift
			y := (top + int32(int64(i)/columns)) << tileShift
			ops := tile.Path.Ops[:0]
			coords := tile.Path.Coords[:0]
			for n := list.first; n != 0; n = links[n].next {
				ops = append(ops, p.Ops[links[n].ops:links[n+1].ops]...)
				coords = append(coords, p.Coords[links[n].coords:links[n+1].coords]...)
			}
			for k := 1; k < len(coords); k += 2 {
				coords[k-1], coords[k] = coords[k-1]-x, coords[k]-y
			}
			tile.X = x
			tile.Y = y
			tile.Path.Ops = ops
			tile.Path.Coords = coords
			if len(ops) > 0 && !yield(&tile) {
				return
			}
		}
	}
}

func bounds(c []int32) ring {
	left, right, top, bottom := c[0], c[0], c[1], c[1]
	for ; len(c) >= 2; c = c[2:] {
		left = min(left, c[0])
		right = max(right, c[0])
		top = min(top, c[1])
		bottom = max(bottom, c[1])
	}
	return ring{left: left, top: top, right: right, bottom: bottom}
}

// mayShareEdges cuts each edge at the grid points on it, and looks for two cuts with one midpoint.
func mayShareEdges(p *output.Path, box ring) bool {
	stride := 2*int(box.right-box.left) + 1
	seen := make([]uint64, stride*(2*int(box.bottom-box.top)+1)/64+1)
	var x, y, startX, startY int
	// lineTo reports whether the edge is new.
	lineTo := func(toX, toY int) bool {
		dx, dy := toX-x, toY-y
		cuts := max(dx, -dx) + max(dy, -dy)
		step := min(max(dy, -1), 1)*stride + min(max(dx, -1), 1)
		if dx != 0 && dy != 0 {
			cuts = integer.GCD(dx, dy)
			step = (dy*stride + dx) / cuts
		}
		for at := 2*(y*stride+x) + step; cuts > 0; cuts, at = cuts-1, at+2*step {
			word := &seen[at>>6]
			bit := uint64(1) << (at & 63)
			if *word&bit != 0 {
				return false
			}
			*word |= bit
		}
		x, y = toX, toY
		return true
	}
	c := p.Coords
	for i, op := range p.Ops {
		switch op {
		case output.Move, output.Line:
			toX, toY := int(c[0]-box.left), int(c[1]-box.top)
			c = c[2:]
			if op == output.Move {
				x, y = toX, toY
				startX, startY = toX, toY
			} else if !lineTo(toX, toY) {
				return true
			}
		case output.Quad, output.Cubic:
			return true
		}
		if ends := op == output.Close || i+1 == len(p.Ops) || p.Ops[i+1] == output.Move; ends && !lineTo(startX, startY) {
			return true
		}
	}
	return false
}
