package board

// This file has the key `blocks`: the heavy lines of a Sudoku, and the short rows that it is typed in.

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// checkBlocks refuses blocks that do not fill the board, or whose lines would pass for a path.
func (b *figure) checkBlocks() error {
	block := b.blocks.Value
	switch {
	case !b.blocks.Given:
		return nil
	case b.rows%block[0] != 0 || b.cols%block[1] != 0:
		return b.blocks.Pos.Errorf("blocks of %dx%d do not fill a board of %dx%d", block[0], block[1], b.rows, b.cols).
			Hintf("give the rows and columns of one block, which must divide those of the board")
	case b.isLattice():
		return b.blocks.Pos.Errorf("the heavy lines of blocks would pass for a path along the lines").
			Hintf("remove blocks, or tint some cells with shade")
	}
	return nil
}

// blockOwners numbers each cell's block, from 0 in reading order.
func (b *figure) blockOwners() []int32 {
	if !b.blocks.Given {
		return nil
	}
	height, width := b.blocks.Value[0], b.blocks.Value[1]
	owners := make([]int32, b.rows*b.cols)
	for i := range owners {
		c := b.numbers.Board.Cell(i)
		owners[i] = int32(c.Row/height*(b.cols/width) + c.Col/width)
	}
	return owners
}

func (b *figure) blockCount() int { return b.rows * b.cols / (b.blocks.Value[0] * b.blocks.Value[1]) }

// blockAnchors cuts the board into rectangles of one size, and numbers them in reading order.
func (s *builder) blockAnchors(name string, height, width int) scene.Family {
	across := s.cols / width
	return scene.Numbered(name, s.rows/height*across, func(block int) scene.Part {
		inside := make([]geometry.Cell, height*width)
		for i := range inside {
			inside[i] = geometry.Cell{Row: block/across*height + i/width, Col: block%across*width + i%width}
		}
		return cells.Part(s.drawn, "", inside...)
	})
}

func (b *figure) blocksInWords() string {
	count := prose.Count(b.blockCount(), "block")
	return fmt.Sprintf(" Heavy lines part it into %s of %d by %d.", count, b.blocks.Value[0], b.blocks.Value[1])
}

// sudokuTable reads rows that have a character for each cell, and may have spaces, bars and rules between their blocks.
// It returns nil for rows of any other form. The size is zero if none is given.
func sudokuTable(rows []*spec.Node, size [2]int) (table, error) {
	unspaced := strings.NewReplacer(" ", "", "\t", "", "|", "", "\n", "")
	var lines []*spec.Node
	for _, row := range rows {
		if row.Form != spec.Scalar || strings.ContainsAny(row.Text, `$\,;&`) {
			return nil, nil
		}
		if text := unspaced.Replace(row.Text); strings.Trim(text, "-+=") != "" {
			lines = append(lines, row.Word(text))
		}
	}
	if len(lines) == 1 {
		lines = squareRows(lines[0])
	}
	if size[0] == 0 {
		size = [2]int{len(lines), len(lines)}
	}
	found := tableOf(lines, characters)
	isOdd := func(row []*spec.Node) bool { return len(row) != size[1] }
	odd := slices.IndexFunc(found, isOdd)
	mostFit := 2*len(slices.DeleteFunc(slices.Clone(found), isOdd)) > len(found)
	// Spaces may part longer items, such as the 16 of a large Sudoku.
	spaced := tableOf(rows, spacedCells)
	isSpaced := spaced.size() == size && !spaced.isRagged()
	switch {
	case len(found) < 2 || !mostFit || isSpaced:
		return nil, nil
	case odd >= 0:
		return nil, lines[odd].Pos.Errorf("this row has %s, but the others have %d", prose.Count(len(found[odd]), "cell"), size[1]).
			Hintf("write a character for each cell, and . for an empty one")
	}
	return found, nil
}

// squareRows breaks a line of as many characters as a square board has cells into its rows.
func squareRows(line *spec.Node) []*spec.Node {
	symbols := []rune(line.Text)
	for side := 1; side <= maxSide; side++ {
		if side*side != len(symbols) {
			continue
		}
		var rows []*spec.Node
		for row := range slices.Chunk(symbols, side) {
			rows = append(rows, line.Word(string(row)))
		}
		return rows
	}
	return []*spec.Node{line}
}
