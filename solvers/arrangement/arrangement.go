// Package arrangement finds the regions that straight lines make on a
// rectangular sheet, colours them black and white, and places lines handsomely.
//
// Every decision is exact, whatever the lines: parallel, many through one
// point, through corners, or apart by less than a float can tell.
package arrangement

import (
	"errors"
	"fmt"
	"math/big"

	"bookfig/geometry"
	"bookfig/solvers/internal/dissect"
)

// Sheet is a rectangle with its bottom left corner at the origin.
type Sheet struct{ Width, Height *big.Rat }

func (s Sheet) validate() error {
	if s.Width == nil || s.Height == nil || s.Width.Sign() <= 0 || s.Height.Sign() <= 0 {
		return errors.New("the sheet's width and height must be more than 0")
	}
	return nil
}

// Arrangement is a sheet dissected by lines. Cut i is line i, and point 0 is
// the origin. Region 0 lies just inside the bottom edge, at the origin.
type Arrangement struct {
	geometry.Dissection

	sheet   Sheet
	lines   []line
	corners [4]int32 // their indices in Points, anticlockwise from the origin
}

// LineError says that a line cannot be part of an arrangement. Lines count from 0.
type LineError struct {
	Line int
	// Repeats is the earlier line that it coincides with, or -1 if its fault is to miss the inside of the sheet.
	Repeats int
}

// Error names the lines as an author counts them, from 1.
func (e *LineError) Error() string {
	if e.Repeats < 0 {
		return fmt.Sprintf("line %d misses the inside of the sheet", e.Line+1)
	}
	return fmt.Sprintf("line %d is the same as line %d", e.Line+1, e.Repeats+1)
}

// Solve returns the checked arrangement, in time linear in its regions up to a
// logarithm. Its error joins a *LineError for each line at fault.
func Solve(sheet Sheet, lines []geometry.Line) (*Arrangement, error) {
	if err := sheet.validate(); err != nil {
		return nil, err
	}
	a := &Arrangement{sheet: sheet, lines: make([]line, len(lines))}
	for i, l := range lines {
		a.lines[i].set(l, sheet)
	}
	rim, cuts, err := a.findRim()
	if err != nil {
		return nil, err
	}
	a.Dissection = dissect.Build(rim, cuts, &crosser{lines: a.lines, size: sheet.size()})
	if err := a.check(); err != nil {
		return nil, fmt.Errorf("the arrangement failed its check: %w", err)
	}
	return a, nil
}

func (s Sheet) size() geometry.Vec { return geometry.Point{X: s.Width, Y: s.Height}.Vec() }

// Split counts the regions that the last line divides, of those that the others make. It is 0 with no lines.
func (a *Arrangement) Split() int {
	split := 0
	for _, s := range a.Sides {
		if s.Forward && int(s.Cut) == len(a.lines)-1 {
			split++
		}
	}
	return split
}

// Locate returns the region that holds p. It is an error for p to lie on a
// line or off the sheet; the sheet's edge belongs to the sheet.
func (a *Arrangement) Locate(p geometry.Point) (int, error) {
	u := new(big.Rat).Quo(p.X, a.sheet.Width)
	v := new(big.Rat).Quo(p.Y, a.sheet.Height)
	one := big.NewRat(1, 1)
	if u.Sign() < 0 || v.Sign() < 0 || u.Cmp(one) > 0 || v.Cmp(one) > 0 {
		return 0, errors.New("the point lies off the sheet")
	}
	at := wholeMultiples([3]*big.Rat{u, v, one})
	left := make([]bool, len(a.lines))
	var sum, term big.Int
	for i := range a.lines {
		sum.SetInt64(0)
		for k := range at {
			sum.Add(&sum, term.Mul(&at[k], &a.lines[i].exact[k]))
		}
		if sum.Sign() == 0 {
			return 0, fmt.Errorf("the point lies on line %d", i+1)
		}
		left[i] = sum.Sign() > 0
	}
	// Each step crosses a line that parts the region from p, and no line is crossed twice.
	region := 0
	for moved := true; moved; {
		moved = false
		for _, s := range a.Region(region) {
			if s.Cut >= 0 && s.Forward != left[s.Cut] {
				region = int(s.Across)
				moved = true
				break
			}
		}
	}
	return region, nil
}

// Colouring is the last step of the induction: the regions on one side of the last line have just been inverted.
type Colouring struct {
	// Black and Inverted hold a value for each region.
	Black, Inverted []bool
}

// Colouring starts from a white sheet and, for each line in turn, inverts the side
// that does not hold region keep. So a region ends black if an odd number of
// lines part it from that one, and one walk over the regions finds every count.
func (a *Arrangement) Colouring(keep int) (Colouring, error) {
	n := a.Regions()
	if keep < 0 || keep >= n {
		return Colouring{}, fmt.Errorf("there is no region %d", keep)
	}
	c := Colouring{Black: make([]bool, n), Inverted: make([]bool, n)}
	seen := make([]bool, n)
	queue := append(make([]int32, 0, n), int32(keep))
	seen[keep] = true
	for i := 0; i < len(queue); i++ {
		r := queue[i]
		for _, s := range a.Region(int(r)) {
			if s.Across >= 0 && !seen[s.Across] {
				seen[s.Across] = true
				queue = append(queue, s.Across)
				c.Black[s.Across] = !c.Black[r]
				c.Inverted[s.Across] = c.Inverted[r] != (int(s.Cut) == len(a.lines)-1)
			}
		}
	}
	if err := a.checkColouring(c, keep); err != nil {
		return Colouring{}, fmt.Errorf("the colouring failed its check: %w", err)
	}
	return c, nil
}
