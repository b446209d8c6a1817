package regions

import (
	"math/big"
	"math/rand/v2"
	"testing"

	"bookfig/geometry"
	"bookfig/solvers/arrangement"
	"bookfig/solvers/chords"
)

// fanOfLines has parallels, lines through corners and many through one point.
func fanOfLines(t *testing.T) *arrangement.Arrangement {
	at := func(x, y int64) geometry.Point { return geometry.Point{X: big.NewRat(x, 1), Y: big.NewRat(y, 1)} }
	var lines []geometry.Line
	for i := range int64(7) {
		lines = append(lines, geometry.LineThrough(at(2*i, 0), at(12-2*i, 8)), geometry.LineThrough(at(0, i+1), at(12, i+1)))
	}
	a, err := arrangement.Solve(arrangement.Sheet{Width: big.NewRat(12, 1), Height: big.NewRat(8, 1)}, lines)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestABoundaryHoldsJustTheChosenRegions(t *testing.T) {
	cake, err := chords.Solve(chords.EqualAngles(8))
	if err != nil {
		t.Fatal(err)
	}
	random := rand.New(rand.NewPCG(1, 2))
	for _, c := range []*Map{{Dissection: &fanOfLines(t).Dissection}, {Dissection: &cake.Dissection, Round: true}} {
		for tenths := range 11 {
			chosen := make([]bool, c.Regions())
			for r := range chosen {
				chosen[r] = random.IntN(10) < tenths
			}
			path := c.boundary(func(r int) bool { return chosen[r] })
			for r, want := range chosen {
				if middle, _ := c.Disc(r); (path.Winding(middle, 1)%2 != 0) != want {
					t.Fatalf("round %v, %d tenths chosen: region %d should be filled: %v", c.Round, tenths, r, want)
				}
			}
		}
	}
}

func TestTheBoundaryOfAColouringGrowsWithTheLines(t *testing.T) {
	a := fanOfLines(t)
	colours, err := a.Colouring(0)
	if err != nil {
		t.Fatal(err)
	}
	path := (&Map{Dissection: &a.Dissection}).boundary(func(r int) bool { return colours.Black[r] })
	if most := len(a.Cuts) + a.Rim; len(path.Points) > most {
		t.Errorf("the boundary has %d points, not at most %d", len(path.Points), most)
	}
}
