package tokens

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// widestPacking bounds a side of a rectangle, and the width of them all.
const widestPacking = 2000

// piece is a rectangle as it is written.
type piece struct {
	height, width int
	typed, text   *spec.Node
}

// readRectangles packs rectangles by their sizes, as Bouwkamp's code does squares: the first row sets the width,
// and each later one goes to the left of the highest gap. The top left corner is the origin.
func readRectangles(n *spec.Node) (*Set, error) {
	rows, err := readPieces(n)
	if err != nil || len(rows) == 0 {
		return new(Set), err
	}
	width := 0
	for _, p := range rows[0] {
		width += p.width
	}
	if width > widestPacking {
		return nil, n.Pos.Errorf("the first row is %d wide: the limit is %d", width, widestPacking).Hintf("give smaller sizes")
	}
	// depths has how far down each column is filled.
	depths := make([]int, width)
	set := &Set{leastSide: widestPacking}
	var sizes []string
	for _, p := range slices.Concat(rows...) {
		top := slices.Min(depths)
		left := slices.Index(depths, top)
		gap := 0
		for left+gap < width && depths[left+gap] == top {
			gap++
		}
		if p.width > gap {
			return nil, p.typed.Pos.Errorf("rectangle %d is %d wide, and the highest gap only %d", len(sizes)+1, p.width, gap).
				Hintf("list them by their top left corners, the highest first, with / after the first row; 2x3 is 2 high and 3 wide")
		}
		for i := range p.width {
			depths[left+i] += p.height
		}
		size := geometry.Vec{X: float64(p.width), Y: float64(p.height)}
		at := geometry.Vec{X: float64(left), Y: -float64(top + p.height)}.Add(size.Mul(0.5))
		set.add(token{form: packed, at: at, corners: boxCorners(size), text: p.text.Placed()})
		set.leastSide = min(set.leastSide, size.X, size.Y)
		sizes = append(sizes, fmt.Sprintf("%d by %d", p.height, p.width))
	}
	set.Count = len(sizes)
	set.Words = prose.Count(set.Count, "rectangle") + " packed from the top left"
	if len(sizes) <= mostSpoken {
		set.Words += " (" + strings.Join(sizes, ", ") + ")"
	}
	return set, nil
}

func readPieces(n *spec.Node) ([][]piece, error) {
	lines, err := rowsOf(n)
	if err != nil {
		return nil, err
	}
	rows := make([][]piece, len(lines))
	count := 0
	for i, line := range lines {
		for _, word := range wordsOf(line.Text) {
			count++
			if count > Most {
				return nil, tooMany(line)
			}
			p, err := readPiece(line.Word(word))
			if err != nil {
				return nil, line.Pos.Place(err)
			}
			rows[i] = append(rows[i], p)
		}
	}
	return rows, nil
}

// readPiece reads 3, 2x3 or 2x3:text.
func readPiece(n *spec.Node) (piece, error) {
	size, text, _ := strings.Cut(n.Text, ":")
	sides, isOblong, err := spec.Dimensions(n.Word(size), 1, widestPacking)
	if !isOblong {
		sides[0], err = spec.Int(1, widestPacking).Parse(n.Word(size))
		sides[1] = sides[0]
	}
	return piece{height: sides[0], width: sides[1], typed: n, text: n.Word(text)}, err
}
