package arrangement

import (
	"errors"
	"fmt"
	"math/big"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"bookfig/geometry"
)

var page = Sheet{rat("12"), rat("8")}

func rat(text string) *big.Rat {
	r, ok := new(big.Rat).SetString(text)
	if !ok {
		panic(text)
	}
	return r
}

func point(x, y string) geometry.Point { return geometry.Point{X: rat(x), Y: rat(y)} }

// equations reads lines written "a b c", for a·x + b·y = c.
func equations(texts ...string) []geometry.Line {
	var lines []geometry.Line
	for _, text := range texts {
		f := strings.Fields(text)
		lines = append(lines, geometry.Line{A: rat(f[0]), B: rat(f[1]), C: rat(f[2])})
	}
	return lines
}

func solve(t testing.TB, sheet Sheet, lines []geometry.Line) *Arrangement {
	t.Helper()
	a, err := Solve(sheet, lines)
	if err != nil {
		t.Fatal(err)
	}
	return a
}

func TestKnownArrangements(t *testing.T) {
	hair := strings.Repeat("0", 97) + "1"
	for name, c := range map[string]struct {
		lines                     []string
		regions, crossings, split int
	}{
		"none":             {nil, 1, 0, 0},
		"parallel":         {[]string{"0 1 2", "0 1 4", "0 1 6"}, 4, 0, 1},
		"concurrent":       {[]string{"1 0 6", "0 1 4", "1 -1 2", "1 1 10"}, 8, 1, 2},
		"diagonals":        {[]string{"2 -3 0", "2 3 24"}, 4, 1, 2},
		"on the border":    {[]string{"1 0 6", "1 -1 6", "1 1 6"}, 4, 0, 1},
		"tenths":           {[]string{"1 0 0.1", "0 1 0.2", "1 1 0.3"}, 6, 1, 2},
		"a hair apart":     {[]string{"1 0 0.1", "0 1 0.2", "1 1 0.3" + hair}, 7, 3, 3},
		"a hair inside":    {[]string{"1 0 6", "1 -1 5." + strings.Repeat("9", 99)}, 4, 1, 2},
		"nearly one line":  {[]string{"0 1 4", "0." + hair + " 1 4." + hair, "0 1 4." + hair}, 5, 1, 1},
		"a corner clipped": {[]string{"1 1 0." + hair}, 2, 0, 1},
	} {
		a := solve(t, page, equations(c.lines...))
		if got := [3]int{a.Regions(), a.Crossings(), a.Split()}; got != [3]int{c.regions, c.crossings, c.split} {
			t.Errorf("%s: regions, crossings and split are %v, want %+v", name, got, c)
		}
	}
}

func TestFaultyLinesAreAllNamed(t *testing.T) {
	_, err := Solve(page, equations("1 1 4", "1 1 0", "-2 -2 -8", "0 1 8", "1 0 13", "0 0 0", "0 0 1"))
	want := "line 2 misses the inside of the sheet\nline 3 is the same as line 1\n"
	for line := 4; line <= 7; line++ {
		want += fmt.Sprintf("line %d misses the inside of the sheet\n", line)
	}
	var fault *LineError
	if !errors.As(err, &fault) || err.Error()+"\n" != want {
		t.Errorf("got %v", err)
	}
	if _, err := Solve(Sheet{rat("0"), rat("1")}, nil); err == nil {
		t.Error("a sheet of no width was accepted")
	}
}

func value(l geometry.Line, p geometry.Point) *big.Rat {
	v := new(big.Rat).Mul(l.A, p.X)
	return v.Sub(v.Add(v, new(big.Rat).Mul(l.B, p.Y)), l.C)
}

// clipAll is the naive oracle: it cuts exact polygons by one line after another.
func clipAll(sheet Sheet, lines []geometry.Line) [][]geometry.Point {
	zero := new(big.Rat)
	w, h := sheet.Width, sheet.Height
	polygons := [][]geometry.Point{{{X: zero, Y: zero}, {X: w, Y: zero}, {X: w, Y: h}, {X: zero, Y: h}}}
	for _, l := range lines {
		var next [][]geometry.Point
		for _, polygon := range polygons {
			for _, side := range []int{-1, 1} {
				var part []geometry.Point
				for i, p := range polygon {
					q := polygon[(i+1)%len(polygon)]
					here, there := value(l, p), value(l, q)
					if here.Sign() != -side {
						part = append(part, p)
					}
					if here.Sign()*there.Sign() < 0 {
						f := new(big.Rat).Quo(here, there.Sub(here, there))
						x := new(big.Rat).Sub(q.X, p.X)
						y := new(big.Rat).Sub(q.Y, p.Y)
						part = append(part, geometry.Point{X: x.Add(p.X, x.Mul(x, f)), Y: y.Add(p.Y, y.Mul(y, f))})
					}
				}
				if len(part) >= 3 {
					next = append(next, part)
				}
			}
		}
		polygons = next
	}
	return polygons
}

func middle(polygon []geometry.Point) geometry.Point {
	x := new(big.Rat)
	y := new(big.Rat)
	n := big.NewRat(int64(len(polygon)), 1)
	for _, p := range polygon {
		x.Add(x, p.X)
		y.Add(y, p.Y)
	}
	return geometry.Point{X: x.Quo(x, n), Y: y.Quo(y, n)}
}

// degenerate joins points of a coarse lattice, some nudged by less than a float can tell.
func degenerate(random *rand.Rand, sheet Sheet, count int, nudge *big.Rat) []geometry.Line {
	coordinate := func(length *big.Rat) *big.Rat {
		c := big.NewRat(random.Int64N(5), 4)
		if random.IntN(5) == 0 {
			c.Add(c, nudge)
		}
		return c.Mul(c, length)
	}
	var lines []geometry.Line
	for range count {
		p := geometry.Point{X: coordinate(sheet.Width), Y: coordinate(sheet.Height)}
		q := geometry.Point{X: coordinate(sheet.Width), Y: coordinate(sheet.Height)}
		lines = append(lines, geometry.LineThrough(p, q))
		var fault *LineError
		if _, err := Solve(sheet, lines); errors.As(err, &fault) {
			lines = lines[:len(lines)-1]
		}
	}
	return lines
}

func TestDegenerateArrangementsAgreeWithClipping(t *testing.T) {
	for seed := range uint64(160) {
		random := rand.New(rand.NewPCG(seed, 1))
		sheet := []Sheet{page, {rat("1/3"), rat("0.7")}}[seed/4%2]
		lines := degenerate(random, sheet, random.IntN(13), rat([]string{"0", "1e-14", "1e-17", "-1e-40"}[seed%4]))
		a := solve(t, sheet, lines)
		polygons := clipAll(sheet, lines)
		if a.Regions() != len(polygons) {
			t.Fatalf("seed %d: %d regions, want %d", seed, a.Regions(), len(polygons))
		}
		if edges := (len(a.Sides) + a.Rim) / 2; len(a.Points)-edges+a.Regions() != 1 {
			t.Fatalf("seed %d: V − E + F is not 1", seed)
		}
		keep := middle(polygons[random.IntN(len(polygons))])
		kept, _ := a.Locate(keep)
		colours, err := a.Colouring(kept)
		if err != nil {
			t.Fatal(err)
		}
		for _, polygon := range polygons {
			inside := middle(polygon)
			black := false
			inverted := false
			for _, l := range lines {
				inverted = value(l, inside).Sign() != value(l, keep).Sign()
				black = black != inverted
			}
			r, err := a.Locate(inside)
			if err != nil || len(a.Region(r)) != len(polygon) || colours.Black[r] != black || colours.Inverted[r] != inverted {
				t.Fatalf("seed %d: the region at %v is wrong (%v)", seed, inside.Vec(), err)
			}
			for _, corner := range polygon {
				startsThere := func(s geometry.Side) bool { return a.Points[s.From].Sub(corner.Vec()).Len() < 1e-8 }
				if !slices.ContainsFunc(a.Region(r), startsThere) {
					t.Fatalf("seed %d: region %d lacks the corner %v", seed, r, corner.Vec())
				}
			}
		}
	}
}

// pencil passes n lines through one point, or with a spread makes them touch a tiny parabola there.
func pencil(n int, spread *big.Rat) []geometry.Line {
	centre := point("6."+strings.Repeat("123", 33), "4."+strings.Repeat("789", 33))
	lines := make([]geometry.Line, n)
	for i := range lines {
		l := geometry.Line{A: big.NewRat(int64(2*i-n), 100), B: rat("1"), C: big.NewRat(int64(-i*i), 1)}
		l.C.Mul(l.C, spread)
		l.C = value(l, centre)
		lines[i] = l
	}
	return lines
}

func TestPencils(t *testing.T) {
	const n = 120
	for spread, want := range map[string]int{"0": 2 * n, "1e-99": 1 + n*(n+1)/2, "1e-400": 1 + n*(n+1)/2} {
		if got := solve(t, page, pencil(n, rat(spread))).Regions(); got != want {
			t.Errorf("spread %s: %d regions, want %d", spread, got, want)
		}
	}
}

func TestLocateRefusesLinesAndTheOutside(t *testing.T) {
	a := solve(t, page, equations("1 0 6", "1 1 0.3"))
	for want, p := range map[string]geometry.Point{"on line 2": point("0.1", "0.2"), "off the sheet": point("12.01", "1")} {
		if _, err := a.Locate(p); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want %q", err, want)
		}
	}
	if r, err := a.Locate(point("0", "0")); r != 0 || err != nil {
		t.Errorf("the origin is in region %d (%v)", r, err)
	}
}

func TestCheckRejectsWrongAnswers(t *testing.T) {
	hair := strings.Repeat("0", 40) + "1"
	met := "1 1 10"
	above := "1 1 10." + hair
	below := "1 1 9." + strings.Repeat("9", 40)
	with := func(third string) *Arrangement { return solve(t, page, equations("1 0 6", "0 1 4", third)) }
	for _, solved := range []string{met, above, below} {
		for _, asked := range []string{met, above, below} {
			a := with(solved)
			a.lines = with(asked).lines
			if (a.check() == nil) != (solved == asked) {
				t.Errorf("the answer for %s, checked against %s: %v", solved, asked, a.check())
			}
		}
	}
	// So many regions are checked on two cores.
	var grid []string
	for i := 1; i < 70; i++ {
		grid = append(grid, fmt.Sprint("10 0 ", i), fmt.Sprint("0 10 ", i))
	}
	for name, spoil := range map[string]func(*Arrangement){
		"a moved point":  func(a *Arrangement) { a.Points[a.Rim].X += 0.001 },
		"a lost region":  func(a *Arrangement) { a.Starts = a.Starts[:len(a.Starts)-1] },
		"a lost line":    func(a *Arrangement) { a.Cuts = a.Cuts[1:] },
		"a spare point":  func(a *Arrangement) { a.Points = append(a.Points, geometry.Vec{}) },
		"a wrong end":    func(a *Arrangement) { a.Cuts[0][1] = a.Cuts[1][1] },
		"wrong adjacent": func(a *Arrangement) { a.Sides[1].Across = 0 },
	} {
		for _, a := range []*Arrangement{with("1 1 7"), solve(t, page, equations(grid...))} {
			spoil(a)
			if a.check() == nil {
				t.Errorf("%s passed among %d regions", name, a.Regions())
			}
		}
	}
	a := with("1 1 7")
	for r := range a.Regions() {
		for which := range 2 {
			c, _ := a.Colouring(0)
			flags := [2][]bool{c.Black, c.Inverted}[which]
			flags[r] = !flags[r]
			if a.checkColouring(c, 0) == nil {
				t.Errorf("a wrong colour of region %d passed", r)
			}
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	across := func(n int) []geometry.Line {
		random := rand.New(rand.NewPCG(1, 2))
		lines := make([]geometry.Line, n)
		for i := range lines {
			at := func(most int64) *big.Rat { return big.NewRat(1+random.Int64N(most*10000-1), 10000) }
			p := geometry.Point{X: rat("0"), Y: at(8)}
			q := geometry.Point{X: rat("12"), Y: at(8)}
			if i%2 == 0 {
				p, q = geometry.Point{X: at(12), Y: rat("0")}, geometry.Point{X: at(12), Y: rat("8")}
			}
			lines[i] = geometry.LineThrough(p, q)
		}
		return lines
	}
	for _, c := range []struct {
		name  string
		lines []geometry.Line
	}{
		{"6", across(6)}, {"200", across(200)}, {"1000", across(1000)},
		{"1000 concurrent", pencil(1000, rat("0"))}, {"1000 nearly concurrent", pencil(1000, rat("1e-99"))},
	} {
		b.Run(c.name, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, err := solve(b, page, c.lines).Colouring(0); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
