package arrangement

import (
	"errors"
	"fmt"
	"math"
	"strings"
	"testing"

	"bookfig/geometry"
	"bookfig/solvers"
)

func place(t testing.TB, sheet Sheet, d Demand) []geometry.Line {
	t.Helper()
	ends, err := Place(sheet, d)
	if err != nil {
		t.Fatalf("%+v: %v", d, err)
	}
	var lines []geometry.Line
	for _, e := range ends {
		lines = append(lines, geometry.LineThrough(e[0], e[1]))
	}
	return lines
}

// thinnest is the least of the regions' areas over half their perimeters,
// which no inscribed radius is under half of, and a triangle's equals.
func thinnest(a *Arrangement) float64 {
	least := math.Inf(1)
	for r := range a.Regions() {
		sides := a.Region(r)
		area := 0.0
		length := 0.0
		for i, s := range sides {
			p := a.Points[s.From]
			q := a.Points[sides[(i+1)%len(sides)].From]
			area += p.Cross(q)
			length += q.Sub(p).Len()
		}
		least = min(least, area/length)
	}
	return least
}

func TestPlaceMakesEveryCountOfRegionsPlainlyVisible(t *testing.T) {
	for n := range 9 {
		for regions := n + 1; regions <= 1+n*(n+1)/2; regions++ {
			if n > 5 && (regions-n-1)%7 != 0 {
				continue
			}
			a := solve(t, page, place(t, page, Demand{Lines: n, Regions: regions}))
			// At 5 mm to the unit, 0.14 leaves a circle 1.4 mm across.
			if a.Regions() != regions || a.Crossings() != regions-n-1 || thinnest(a) < 0.14 {
				t.Errorf("%d lines, %d regions: got %d, the thinnest %.3f", n, regions, a.Regions(), thinnest(a))
			}
		}
	}
}

func TestPlaceMeetsEverySplitThatCanBeMet(t *testing.T) {
	const n = 4
	for step := 1; step <= n; step++ {
		for split := 1; split <= n+1; split++ {
			for _, regions := range []int{0, 5, 7, 9, 11} {
				d := Demand{Lines: n, Regions: regions, Split: split, Step: step}
				if split > step || regions != 0 && (regions < n+split || regions > 11-(step-split)) {
					var impossible *solvers.NoSolutionError
					if _, err := Place(page, d); !errors.As(err, &impossible) {
						t.Errorf("%+v: got %v", d, err)
					}
					continue
				}
				lines := place(t, page, d)
				all := solve(t, page, lines)
				before := solve(t, page, lines[:step-1])
				got := solve(t, page, lines[:step]).Regions() - before.Regions()
				if got != split || regions != 0 && all.Regions() != regions {
					t.Errorf("%+v: %d regions, %d split", d, all.Regions(), got)
				}
			}
		}
	}
}

func TestPlaceSaysWhatIsPossible(t *testing.T) {
	for want, d := range map[string]Demand{
		"from 6 regions (no two cross) to 16": {Lines: 5, Regions: 17},
		"1 line makes 2 regions":              {Lines: 1, Regions: 1},
		"at most 3":                           {Lines: 5, Step: 3, Split: 4},
		"from 10 to 20 regions":               {Lines: 6, Regions: 22, Split: 4},
	} {
		if _, err := Place(page, d); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%+v: got %v, want %q", d, err, want)
		}
	}
}

func TestPlaceOnOddSheetsAndWithManyLines(t *testing.T) {
	for _, sheet := range []Sheet{{rat("1"), rat("1")}, {rat("1/3"), rat("1e6")}, {rat("1e-50"), rat("7e-50")}} {
		if got := solve(t, sheet, place(t, sheet, Demand{Lines: 5})).Regions(); got != 16 {
			t.Errorf("%v: %d regions", sheet, got)
		}
	}
	for _, regions := range []int{41, 400, 821} {
		if got := solve(t, page, place(t, page, Demand{Lines: 40, Regions: regions})).Regions(); got != regions {
			t.Errorf("40 lines make %d regions, want %d", got, regions)
		}
	}
}

func TestSeedsDifferAndRepeat(t *testing.T) {
	with := func(seed uint64) string { return fmt.Sprint(place(t, page, Demand{Lines: 4, Seed: seed})) }
	if first := with(1); first != with(1) || first == with(2) {
		t.Error("a placement must depend on its seed, and on nothing else")
	}
}

func BenchmarkPlace(b *testing.B) {
	for _, d := range []Demand{
		{Lines: 3}, {Lines: 6, Regions: 16, Split: 4}, {Lines: 8, Regions: 37}, {Lines: 20}, {Lines: 100, Regions: 5051},
	} {
		b.Run(fmt.Sprint(d.Lines), func(b *testing.B) {
			for b.Loop() {
				place(b, page, d)
			}
		})
	}
}
