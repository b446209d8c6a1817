package integer

import "testing"

func TestAnEvenRowIsTheShortestThatNeedsNoMoreRows(t *testing.T) {
	for n := 1; n <= 40; n++ {
		for most := 1; most <= 12; most++ {
			rows, row := Rows(n, most), EvenRow(n, most)
			if rows*most < n || (rows-1)*most >= n {
				t.Errorf("%d things, %d to a row, need %d rows", n, most, rows)
			}
			if row > most || rows*row < n || rows*(row-1) >= n {
				t.Errorf("%d things in %d rows stand %d to a row", n, rows, row)
			}
		}
	}
}
