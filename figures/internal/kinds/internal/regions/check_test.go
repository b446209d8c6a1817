package regions

import (
	"testing"

	"bookfig/geometry"
	"bookfig/solvers/chords"
)

func TestCheckCountsRefusesWrongAnswers(t *testing.T) {
	for name, spoil := range map[string]func(*geometry.Dissection){
		"nothing":          func(*geometry.Dissection) {},
		"a lost cut":       func(d *geometry.Dissection) { d.Cuts = d.Cuts[1:] },
		"a lost region":    func(d *geometry.Dissection) { d.Starts = d.Starts[:len(d.Starts)-1] },
		"a spare crossing": func(d *geometry.Dissection) { d.Points = append(d.Points, geometry.Vec{}) },
		"a moved cut":      func(d *geometry.Dissection) { d.Cuts[0] = [2]int32{0, 1} },
	} {
		d := &fanOfLines(t).Dissection
		cuts := len(d.Cuts)
		spoil(d)
		if err := CheckCounts(d, cuts); (err == nil) != (name == "nothing") {
			t.Errorf("%s: got %v", name, err)
		}
	}
}

func TestCheckTwoColoursRefusesAnyOneChange(t *testing.T) {
	a := fanOfLines(t)
	colours, err := a.Colouring(0)
	if err != nil {
		t.Fatal(err)
	}
	for changed := -1; changed < a.Regions(); changed++ {
		err := CheckTwoColours(&a.Dissection, func(r int) bool { return colours.Black[r] != (r == changed) })
		if (err == nil) != (changed < 0) {
			t.Errorf("with region %d changed: got %v", changed, err)
		}
	}
}

func TestCheckSymmetryRefusesCountsThatAreOneOut(t *testing.T) {
	for n := 3; n <= 60; n++ {
		c, err := chords.CountEqual(n)
		if err != nil || CheckSymmetry(n, c.Crossings, c.Regions) != nil {
			t.Errorf("the true counts for %d points fail (%v)", n, err)
		}
		if CheckSymmetry(n, c.Crossings+1, c.Regions) == nil || CheckSymmetry(n, c.Crossings, c.Regions-1) == nil {
			t.Errorf("wrong counts for %d points pass", n)
		}
	}
}
