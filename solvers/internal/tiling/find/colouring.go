package find

import (
	"fmt"
	"slices"

	"bookfig/geometry"
	"bookfig/internal/integer"
	"bookfig/solvers"
	"bookfig/solvers/internal/tiling/puzzle"
)

// colouring gives each cell one of some colours, and repeats after period rows and columns.
type colouring struct {
	period, colours int
	of              func(row, col int) int
	// census words how many cells have each colour, and among says "of" one of them.
	census func(counts []int) string
	among  func(colour int) string
}

const longestPeriod = 64

// colourings lists those to try, the most familiar first.
func colourings(p puzzle.Puzzle) []colouring {
	chess := colouring{
		period: 2, colours: 2,
		of: func(row, col int) int { return (row + col + 1) % 2 },
		census: func(n []int) string {
			return fmt.Sprintf("coloured like a chessboard, the board has %d black squares and %d white", n[0], n[1])
		},
		among: func(colour int) string { return [2]string{"of the black", "of the white"}[colour] },
	}
	if p.Board.Lattice == geometry.Triangles {
		chess.census = func(n []int) string {
			return fmt.Sprintf("the board has %d triangles that point up and %d that point down", n[1], n[0])
		}
		chess.among = func(colour int) string { return [2]string{"of the latter", "of the former"}[colour] }
		return []colouring{chess}
	}
	all := []colouring{chess}
	add := func(period, colours int, how string, of func(row, col int) int) {
		all = append(all, colouring{
			period: period, colours: colours, of: of,
			census: func(n []int) string {
				return fmt.Sprintf("with %s, the colours have %s squares", fmt.Sprintf(how, colours), list(n, "and"))
			},
			among: func(colour int) string { return fmt.Sprint("of colour ", colour+1) },
		})
	}
	for k := 2; k <= longestPeriod; k++ {
		if k > 2 && !slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Size()%k == 0 }) {
			continue
		}
		if k > 2 {
			add(k, k, "its rising diagonals in %d colours by turns", func(row, col int) int { return (row + col) % k })
			add(k, k, "its falling diagonals in %d colours by turns", func(row, col int) int { return (col + row*(k-1)) % k })
		}
		add(k, k, "its rows in %d colours by turns", func(row, _ int) int { return row % k })
		add(k, k, "its columns in %d colours by turns", func(_, col int) int { return col % k })
	}
	add(2, 4, "each 2×2 block in the same %d colours", func(row, col int) int { return row%2*2 + col%2 })
	return all
}

func byColouring(p puzzle.Puzzle, cells int) error {
	residues := map[int][]int{}
	for _, c := range colourings(p) {
		if residues[c.period] == nil {
			residues[c.period] = countResidues(p.Board, c.period)
		}
		counts := make([]int, c.colours)
		for i, n := range residues[c.period] {
			counts[c.of(i/c.period, i%c.period)] += n
		}
		shares := make([][][]int, len(p.Pieces))
		for i, piece := range p.Pieces {
			shares[i] = c.shares(p.Board.Lattice, piece)
		}
		for colour, n := range counts {
			if covered := demand(p, cells, c.colours, shares, colour).objection(n); covered != "" {
				return solvers.Impossible("%s, but %s", c.census(counts), fmt.Sprintf(covered, c.among(colour)))
			}
		}
	}
	return nil
}

// countResidues counts the Free cells by their row and column modulo period.
func countResidues(b *geometry.Board, period int) []int {
	counts := make([]int, period*period)
	for row := range b.Rows {
		line := counts[row%period*period:]
		col := b.Left
		for _, owner := range b.Owner[row*b.Cols:][:b.Cols] {
			if owner == geometry.Free {
				line[col]++
			}
			col++
			if col == period {
				col = 0
			}
		}
	}
	return counts
}

// shares lists, for each colour, how many cells of it a piece can cover, in ascending order.
func (c colouring) shares(lattice geometry.Lattice, piece puzzle.Piece) [][]int {
	shares := make([][]int, c.colours)
	for _, form := range piece.Forms {
		counts := make([]int, c.colours)
		for _, cell := range form {
			counts[c.of(cell.Row, cell.Col%c.period+c.period)]++
		}
		for colour := range shares {
			if lattice == geometry.Triangles {
				shares[colour] = append(shares[colour], counts[colour])
			} else { // Sliding a piece takes any colour to any other.
				shares[colour] = append(shares[colour], counts...)
			}
			slices.Sort(shares[colour])
			shares[colour] = slices.Compact(shares[colour])
		}
	}
	return shares
}

// coverage bounds how many cells of one colour a tiling covers: from least to most, in steps.
type coverage struct {
	least, most, step int
	// pieces is their number, and each lists what one can cover, where all are of one size.
	pieces int
	each   []int
}

func (v *coverage) add(pieces int, shares []int) {
	v.least += pieces * shares[0]
	v.most += pieces * shares[len(shares)-1]
	for _, share := range shares {
		v.step = integer.GCD(v.step, share-shares[0])
	}
}

func demand(p puzzle.Puzzle, cells, colours int, shares [][][]int, colour int) coverage {
	var v coverage
	var each []int
	oneSize := true
	fair := true
	unlimitedSize := 0
	for i, piece := range p.Pieces {
		own := shares[i][colour]
		if piece.Count > 0 {
			v.add(piece.Count, own)
			cells -= piece.Count * piece.Size()
			continue
		}
		each = append(each, own...)
		fair = fair && len(own) == 1 && own[0]*colours == piece.Size()
		oneSize = oneSize && (unlimitedSize == 0 || unlimitedSize == piece.Size())
		unlimitedSize = piece.Size()
	}
	slices.Sort(each)
	each = slices.Compact(each)
	switch {
	case cells == 0:
	case oneSize:
		if !slices.ContainsFunc(p.Pieces, func(piece puzzle.Piece) bool { return piece.Count > 0 }) {
			v.pieces = cells / unlimitedSize
			v.each = each
		}
		v.add(cells/unlimitedSize, each)
	case fair:
		v.add(cells/colours, []int{1})
	default:
		v.add(cells, []int{0, 1})
	}
	return v
}

// objection says why n cells of the colour cannot be covered, with %s for the colour, or returns "".
func (v coverage) objection(n int) string {
	var total string
	switch {
	case v.least == v.most && n != v.least:
		total = fmt.Sprint(v.least)
	case n < v.least:
		total = fmt.Sprint("at least ", v.least)
	case n > v.most:
		total = fmt.Sprint("at most ", v.most)
	case v.step < 2 || (n-v.least)%v.step == 0:
		return ""
	case v.step == 2:
		total = [2]string{"an even number", "an odd number"}[v.least%2]
	default:
		total = fmt.Sprintf("%d modulo %d", v.least%v.step, v.step)
	}
	if v.pieces < 2 {
		return "the pieces cover " + total + " %s"
	}
	return fmt.Sprintf("each piece covers %s %%s, so %d pieces cover %s", list(v.each, "or"), v.pieces, total)
}
