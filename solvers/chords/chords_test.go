package chords

import (
	"errors"
	"fmt"
	"math"
	"math/big"
	"math/cmplx"
	"math/rand/v2"
	"strings"
	"testing"

	"bookfig/geometry"
)

func degrees(text string) []*big.Rat {
	var angles []*big.Rat
	for _, field := range strings.Fields(text) {
		angle, _ := new(big.Rat).SetString(field)
		angles = append(angles, angle)
	}
	return angles
}

func solve(t testing.TB, angles []*big.Rat) *Cake {
	t.Helper()
	cake, err := Solve(angles)
	if err != nil {
		t.Fatal(err)
	}
	return cake
}

func mostRegions(n int) int { return 1 + n*(n-1)/2 + n*(n-1)*(n-2)*(n-3)/24 }

func TestEqualSpacingAgreesWithPoonenAndRubinstein(t *testing.T) {
	for n := range 211 {
		if n > 60 && n != 84 && n != 90 && n != 120 && n != 210 {
			continue
		}
		// CountEqual has checked itself against their formulas.
		counts, err := CountEqual(n)
		if err != nil {
			t.Errorf("%d points: %v", n, err)
		}
		if n > 30 && n != 42 && n != 60 {
			continue
		}
		cake := solve(t, EqualAngles(n))
		radius := smallestRadius(cake)
		if cake.Crossings() != counts.Crossings || cake.Regions() != counts.Regions || math.Abs(radius-counts.Smallest) > 1e-9 {
			t.Errorf("%d points: %d crossings, %d regions and a radius of %v, want %+v",
				n, cake.Crossings(), cake.Regions(), radius, counts)
		}
	}
	for _, wrong := range []Counts{{Crossings: 15, Regions: 30}, {Crossings: 13, Regions: 31}} {
		if wrong.check(6) == nil {
			t.Errorf("%+v passed for six points", wrong)
		}
	}
}

func TestGeneralSpacingAgreesWithTheClosedFormula(t *testing.T) {
	for _, n := range []int{0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14, 16, 18, 21, 30} {
		angles, cake, err := Place(n, 0)
		if err != nil || len(angles) != n || cake.Regions() != mostRegions(n) {
			t.Fatalf("%d points: %v", n, err)
		}
		if equal := fmt.Sprint(angles) == fmt.Sprint(EqualAngles(n)); equal != (n <= 5 || n%2 == 1) {
			t.Errorf("%d points are at %v", n, angles)
		}
	}
}

// smallestRadius is the least inscribed radius of the segments and triangles; the other regions are larger.
func smallestRadius(c *Cake) float64 {
	least := 1.0
	for r := range c.Regions() {
		switch s := c.Region(r); len(s) {
		case 2:
			least = min(least, (1-c.Points[s[0].From].Lerp(c.Points[s[1].From], 0.5).Len())/2)
		case 3:
			p := c.Points[s[0].From]
			q := c.Points[s[1].From]
			r := c.Points[s[2].From]
			least = min(least, q.Sub(p).Cross(r.Sub(p))/(p.Sub(q).Len()+q.Sub(r).Len()+r.Sub(p).Len()))
		}
	}
	return least
}

func TestGeneralSpacingLeavesRoom(t *testing.T) {
	for n, want := range map[int]float64{6: 0.052, 8: 0.012, 10: 0.005} {
		for seed := range uint64(12) {
			_, cake, err := Place(n, seed)
			if err != nil {
				t.Fatal(err)
			}
			if got := smallestRadius(cake); got < want {
				t.Errorf("%d points, seed %d: the smallest portion has radius %.4f, want %v", n, seed, got, want)
			}
		}
	}
}

func TestKnownCakes(t *testing.T) {
	hair := strings.Repeat("0", 95) + "1"
	for angles, want := range map[string]int{
		"0 30 90 180 210 270":                            30,
		"0 50 120 180 250 310":                           31,
		"-360 750 90 180 210 -90":                        30,
		"0 30 90 180 210 270." + hair:                    31,
		"0 30 90." + hair + " 180 210 270." + hair:       30,
		"0 1e-90 2e-90 3e-90 4e-90 5e-90":                31,
		"0 1e-90 2e-90 3e-90 4e-90 180." + hair:          31,
		"1e-400 2e-400 3e-400 4e-400 5e-400 6e-400 7 99": 99,
		// A diameter, and two chords that mirror each other in it.
		"0 180 1/7 -1/7 100." + hair + " -100." + hair: 30,
	} {
		if got := solve(t, degrees(angles)).Regions(); got != want {
			t.Errorf("%s: %d regions, want %d", angles, got, want)
		}
	}
}

// nudged turns an equal spacing by a long fraction, and moves each point by up to spread.
func nudged(n int, spread string) []*big.Rat {
	random := rand.New(rand.NewPCG(1, 1))
	angles := EqualAngles(n)
	for _, angle := range angles {
		shift := big.NewRat(random.Int64N(1e9), 1e9)
		angle.Add(angle, shift.Mul(shift, degrees(spread)[0]))
		angle.Add(angle, degrees("0." + strings.Repeat("142", 33))[0])
	}
	return angles
}

func TestLongAnglesAreDecidedExactly(t *testing.T) {
	for _, n := range []int{12, 18, 30} {
		if want, _ := CountEqual(n); solve(t, nudged(n, "0")).Regions() != want.Regions {
			t.Errorf("turning %d points changed their regions", n)
		}
	}
	// Shifts too small for floats must give the very arrangement that larger ones do.
	coarse := solve(t, nudged(12, "1e-5"))
	for _, spread := range []string{"1e-11", "1e-14", "1e-90"} {
		fine := solve(t, nudged(12, spread))
		if fine.Regions() != mostRegions(12) || fmt.Sprint(fine.Sides) != fmt.Sprint(coarse.Sides) {
			t.Errorf("shifts of %s give another arrangement, of %d regions", spread, fine.Regions())
		}
	}
}

func TestRandomCakesAgreeWithMergingNearPoints(t *testing.T) {
	for seed := range uint64(120) {
		random := rand.New(rand.NewPCG(seed, 0))
		parts := []int{24, 30, 42, 60, 84, 90, 120, 210}[seed%8]
		var angles []*big.Rat
		for _, k := range random.Perm(parts)[:6+random.IntN(9)] {
			angles = append(angles, big.NewRat(int64(360*k), int64(parts)))
		}
		cake := solve(t, angles)
		// So few parts keep distinct crossings far more than a rounding apart.
		points := map[[2]int64]bool{}
		for _, s := range cake.Cuts {
			for _, u := range cake.Cuts {
				if s[0] < u[0] && u[0] < s[1] && s[1] < u[1] {
					a := cake.Points[s[0]]
					b := cake.Points[s[1]]
					c := cake.Points[u[0]]
					d := cake.Points[u[1]]
					p := a.Lerp(b, c.Sub(a).Cross(d.Sub(c))/b.Sub(a).Cross(d.Sub(c)))
					points[[2]int64{int64(math.Floor(p.X*1e8 + 0.3)), int64(math.Floor(p.Y*1e8 + 0.3))}] = true
				}
			}
		}
		if cake.Crossings() != len(points) {
			t.Fatalf("seed %d: %d crossings, want %d", seed, cake.Crossings(), len(points))
		}
	}
}

func TestVanishesAgreesWithComplexSums(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	zeros := 0
	for range 20000 {
		// Whole polygons of roots, which often cancel in part, and sometimes one root astray.
		var powers []uint16
		grain := []int{77, 55, 35, 1}[random.IntN(4)]
		for range 3 {
			p := []int{2, 3, 3, 5, 7, 11}[random.IntN(6)]
			start := grain * random.IntN(sectors)
			grown := append([]uint16(nil), powers...)
			for k := range p {
				grown = append(grown, uint16((start+k*sectors/p)%sectors))
			}
			grown = withoutOpposites(grown)
			if len(grown) <= 12 {
				powers = grown
			}
		}
		if len(powers) > 0 && random.IntN(2) == 0 {
			powers[0] = uint16(grain * random.IntN(sectors) % sectors)
		}
		var sum complex128
		for _, power := range powers {
			sum += cmplx.Rect(1, 2*math.Pi*float64(power)/sectors)
		}
		want := cmplx.Abs(sum) < 1e-9
		if vanishes(powers, 0) != want {
			t.Fatalf("%v adds up to %v", powers, sum)
		}
		if want {
			zeros++
		}
	}
	if zeros < 5000 || zeros > 15000 {
		t.Errorf("%d sums vanished, which tests one answer too little", zeros)
	}
}

func TestRepeatedPoints(t *testing.T) {
	_, err := Solve(degrees("10 20 -350"))
	var repeat *RepeatError
	if !errors.As(err, &repeat) || *repeat != (RepeatError{Angle: 2, Repeats: 0}) {
		t.Errorf("got %v", err)
	}
}

func TestCheckRejectsWrongAnswers(t *testing.T) {
	angles := degrees("0 60 120 180 240 301")
	for name, spoil := range map[string]func(*Cake){
		"a moved crossing": func(c *Cake) { c.Points[c.Rim].X += 1e-6 },
		"a lost crossing":  func(c *Cake) { c.Points[c.Rim] = geometry.Vec{X: math.NaN()} },
		"a lost region":    func(c *Cake) { c.Starts = c.Starts[:len(c.Starts)-1] },
		"a lost chord":     func(c *Cake) { c.Cuts = c.Cuts[1:] },
		"another cake":     func(c *Cake) { *c = *solve(t, degrees("0 60 120 180 240 302")) },
		"a false meeting": func(c *Cake) {
			last := c.Points[5]
			*c = *solve(t, degrees("0 60 120 180 240 300"))
			c.Points[5] = last
		},
		"a triangle inside out": func(c *Cake) { c.Sides = solve(t, degrees("0 60 120 180 240 299")).Sides },
	} {
		cake := solve(t, angles)
		spoil(cake)
		if cake.check(angles) == nil {
			t.Errorf("%s passed", name)
		}
	}
}

func BenchmarkPlace(b *testing.B) {
	for _, n := range []int{6, 8, 12, 20, 30, 59, 60} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			for b.Loop() {
				if _, _, err := Place(n, 0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func BenchmarkCountEqual(b *testing.B) {
	for b.Loop() {
		if _, err := CountEqual(30); err != nil {
			b.Fatal(err)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, c := range []struct {
		name   string
		angles []*big.Rat
	}{
		{"30 equal", EqualAngles(30)}, {"60 equal", EqualAngles(60)},
		{"60 turned", nudged(60, "0")}, {"60 nearly equal", nudged(60, "1e-90")},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				solve(b, c.angles)
			}
		})
	}
}
