package board

import (
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
)

func TestASudokuIsReadHoweverItIsTyped(t *testing.T) {
	const want = "1234341221434321"
	for _, items := range []string{
		"1234 3412 2143 4321",
		want,
		"[1234, 3412, 2143, 4321]",
		"|\n  1234\n  3412\n  2143\n  4321",
		"|\n  12 34\n  34 12\n\n  21 43\n  43 21",
		"|\n  1 2 | 3 4\n  3 4 | 1 2\n  ----+----\n  2 1 | 4 3\n  4 3 | 2 1",
		"[[1, 2, 3, 4], [3, 4, 1, 2], [2, 1, 4, 3], [4, 3, 2, 1]]",
	} {
		b := new(figure)
		kindtest.Draw(t, b, "blocks: 2\nitems: "+items)
		got := ""
		for _, item := range b.items {
			got += item.text.Value
		}
		if got != want || b.rows != 4 || b.cols != 4 {
			t.Errorf("%q is read as %s on %dx%d", items, got, b.rows, b.cols)
		}
	}
	kindtest.CheckFacts(t, new(figure), "blocks: 2\nitems: |\n  16 . . .\n  . . . .\n  . . 1 .\n  . . . .", "size=4; items=2")
}

func TestOblongBlocksAreCountedInReadingOrder(t *testing.T) {
	_, s := kindtest.Draw(t, new(figure), "{size: 6, blocks: 2x3}")
	if got := s.Boards[0].Blocks[2*6+3]; got != 3 {
		t.Errorf("row 3, column 4 is in block %d, counted from 0", got)
	}
	part, err := kindtest.FindAnchor(s, "block 4")
	if at := part.At.Steps; err != nil || at.X < 4.49 || at.X > 4.51 || at.Y < 2.99 || at.Y > 3.01 {
		t.Errorf("block 4 is at %v: %v", at, err)
	}
}

func TestFaultsOfBlocks(t *testing.T) {
	for source, want := range map[string]string{
		"size: 8\nblocks: 3":                                 "2:9: blocks of 3x3 do not fill a board of 8x8",
		"size: 4\nblocks: 2\npath: RU":                       "2:9: the heavy lines of blocks would pass",
		"blocks: 2\nitems: |\n  1...\n  .2.\n  ...3\n  ..4.": "4:3: this row has 3 cells, but the others have 4",
	} {
		kindtest.CheckFault(t, new(figure), source, want)
	}
}
