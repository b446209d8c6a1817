package legibility

import (
	"fmt"
	"math/rand/v2"
	"strconv"
	"strings"
)

// generators has, for each kind, a function that writes the kind's own keys in YAML's flow style.
var generators = map[string]func(dice) string{
	"array":       array,
	"automaton":   automaton,
	"board":       board,
	"cake":        cake,
	"coins":       coins,
	"crossing":    crossing,
	"drawing":     drawing,
	"graph":       graph,
	"hanoi":       hanoi,
	"jugs":        jugs,
	"lear":        lear,
	"logic":       logic,
	"matchsticks": matchsticks,
	"pascal":      pascal,
	"plane":       plane,
	"plot":        plot,
	"powersum":    powersum,
	"tiling":      tiling,
	"trapezium":   trapezium,
	"triomino":    triomino,
	"venn":        venn,
}

type dice struct{ *rand.Rand }

func (d dice) between(least, most int) int { return least + d.IntN(most-least+1) }

func (d dice) pick(choices ...string) string { return choices[d.IntN(len(choices))] }

func (d dice) flag() string { return d.pick("true", "false") }

// several joins so many results of a function, which counts from 1.
func several(count int, separator string, one func(i int) string) string {
	all := make([]string, count)
	for i := range all {
		all[i] = one(i + 1)
	}
	return strings.Join(all, separator)
}

// randomSpec returns a spec of a kind, and whether it sets its own width.
func randomSpec(kind string, seed int) (spec string, sized bool) {
	d := dice{rand.New(rand.NewPCG(uint64(seed), 0))}
	spec = fmt.Sprintf("kind: %s, %s, edition: %d, theme: {font-size: %dpt}", kind, generators[kind](d), 1+seed%2, d.between(8, 12))
	sized = d.IntN(2) == 0
	if sized {
		spec += fmt.Sprintf(", width: %dmm", d.between(15, 90))
	}
	return "{" + spec + "}", sized
}

func automaton(d dice) string {
	more := d.pick("", "", ", complete: true", ", view: table")
	if d.IntN(3) == 0 {
		parts := several(d.between(1, 4), "", func(int) string { return d.pick("a", "b", "a*", "(a|b)", "(ab)+", "b?") })
		return fmt.Sprintf("regex: '%s', alphabet: a b%s%s", parts, d.pick("", ", input: abba"), more)
	}
	n := d.between(2, 5)
	edges := several(d.between(n, 2*n), " ", func(i int) string {
		return fmt.Sprintf("q%d->q%d:%s", 1+(i-1)%n, d.between(1, n), d.pick("a", "b", "a", "b", "ε"))
	})
	solve := d.pick("", "", ", solve: determinise", ", solve: minimise")
	return fmt.Sprintf("edges: '%s', final: q%d%s%s", edges, d.between(1, n), solve, more)
}

func array(d dice) string {
	n := d.between(2, 9)
	values := several(n, ", ", func(int) string { return strconv.Itoa(d.between(-9, 40)) })
	switch d.IntN(3) {
	case 0:
		return fmt.Sprintf("values: [%s], solve: %s%s", values,
			d.pick("insertion-sort", "selection-sort", "bubble-sort", "merge-sort", "quicksort"),
			d.pick("", ", indices: 0", ", steps: last"))
	case 1:
		return fmt.Sprintf("values: 1..%d, indices: 1, solve: binary-search %d", n, d.between(0, n))
	}
	marks := several(d.between(1, 4), ", ", func(int) string {
		from := d.between(1, n-1)
		return fmt.Sprintf("{%s: [cell %d, cell %d], label: %s}", d.pick("arrow", "brace", "bar"), from, d.between(from+1, n),
			d.pick("a", "sum"))
	})
	return fmt.Sprintf("values: [%s], pointers: {i: %d, last: %d}, annotate: [%s]", values, d.between(1, n), d.between(1, n), marks)
}

func crossing(d dice) string {
	view := d.pick("problem", "solution", "graph", "solution, steps: 0..1")
	switch d.IntN(3) {
	case 0:
		return fmt.Sprintf("travellers: {m: %[1]d, c: %[1]d}, boat: 4, unsafe: m > 0 and c > m, view: %s", d.between(1, 8), view)
	case 1:
		return fmt.Sprintf("travellers: A B C D, boat: %d, times: {A: 1, B: 2.5, C: %d, D: 10}, view: %s",
			d.between(2, 3), d.between(3, 99), view)
	}
	return fmt.Sprintf("travellers: farmer fox goose beans, boat: %d, rowers: farmer, view: %s", d.between(2, 4), view)
}

func jugs(d dice) string {
	small := d.between(2, 5)
	return fmt.Sprintf("jugs: [%d, %d%s], target: %d, view: %s", small, small+1, d.pick("", ", 4", ", 12"), d.between(1, small),
		d.pick("problem", "solution", "graph", "solution, steps: last"))
}

func board(d dice) string {
	size := d.between(5, 12)
	switch d.IntN(4) {
	case 0:
		return fmt.Sprintf("size: %d, solve: queens, coordinates: %s", size, d.flag())
	case 1:
		return fmt.Sprintf("size: %d, solve: knights-tour, view: %s", size, d.pick("solution", "numbers"))
	case 2:
		return fmt.Sprintf("size: %d, solve: lattice-paths, view: %s", size-3, d.pick("solution", "counts"))
	}
	item := func(i int) string {
		return fmt.Sprintf("%d %d: %s", 1+i/size, 1+i%size, d.pick("white", "black", "black rook", "7", "128", "word"))
	}
	return fmt.Sprintf("size: %d, items: {%s}", size, several(d.between(1, 20), ", ", item))
}

func cake(d dice) string {
	return fmt.Sprintf("points: %d, number: %s, shade: %s", d.between(1, 7), d.flag(), d.flag())
}

func coins(d dice) string {
	return fmt.Sprintf("coins: %d, fake: %s, view: %s",
		d.between(3, 30), d.pick("lighter", "either"), d.pick("problem", "solution", "solution", "cases"))
}

func drawing(d dice) string {
	switch d.IntN(4) {
	case 0:
		return shapes(d)
	case 1:
		return tokens(d)
	case 2:
		return fmt.Sprintf("axes: %s, annotate: [{dot: {x: 1..%d, y: 1..3}}]", d.flag(), d.between(2, 120))
	}
	point := func(i int) string { return fmt.Sprintf("P%d: [%d, %d]", i, i, d.between(0, 1)) }
	label := func(i int) string { return fmt.Sprintf("{dot: P%d, label: '%d', side: below}", i, d.between(1, 999)) }
	count := d.between(3, 25)
	return fmt.Sprintf("points: {%s}, annotate: [{arrow: [P1, P2]}, %s]", several(count, ", ", point), several(count, ", ", label))
}

func graph(d dice) string {
	prefix := d.pick("", "", "v_", "Town")
	link := d.pick("-", "->")
	count := d.between(2, 40)
	parent := func(v int) int { return d.between(1, v-1) }
	if d.IntN(3) == 0 {
		parent = func(v int) int { return v / 2 }
		count = d.between(15, 63)
	}
	edges := several(count-1, " ", func(i int) string { return fmt.Sprintf("%s%d%s%s%d", prefix, parent(i+1), link, prefix, i+1) })
	return fmt.Sprintf("edges: '%s', layout: %s, names: %s",
		edges, d.pick("tree", "tree", "circle", "spring"), d.pick("beside", "inside", "none"))
}

func plot(d dice) string {
	curves := several(d.between(1, 4), ", ", func(int) string {
		return d.pick("x^2", "sin x", "x log x", "tan x", "floor x", "1/(x - 1/3)", "2^x", "sqrt x", "3 - x", "x mod 3")
	})
	return fmt.Sprintf("x: %s, curves: [%s], grid: %s%s", d.pick("0..5", "-pi..2pi", "1..20"), curves, d.flag(),
		d.pick("", "", ", points: 1/n", ", bars: n", ", area: 1..3"))
}

func hanoi(d dice) string {
	if d.IntN(2) == 0 {
		return fmt.Sprintf("discs: %d, view: solution", d.between(1, 4))
	}
	return fmt.Sprintf("discs: %d, view: step, step: %d", d.between(3, 20), d.between(0, 7))
}

func lear(d dice) string {
	return fmt.Sprintf("view: %s, number: %s", d.pick("problem", "solution", "cases"), d.flag())
}

func logic(d dice) string {
	if d.IntN(2) == 0 {
		variables := d.between(2, 4)
		minterms := several(d.between(1, 1<<variables), ", ", func(int) string { return strconv.Itoa(d.IntN(1 << variables)) })
		return fmt.Sprintf("variables: x1..x%d, minterms: [%s], view: karnaugh", variables, minterms)
	}
	clause := func(int) string {
		return "(" + d.pick("p", "not q", "rain") + d.pick(" or ", " -> ", " xor ") + d.pick("q", "not p") + ")"
	}
	return fmt.Sprintf("formula: %s, shade: %s, view: %s",
		several(d.between(1, 3), d.pick(" and ", " <-> "), clause), d.pick("result", "models"), d.pick("problem", "solution"))
}

func matchsticks(d dice) string {
	if d.IntN(3) == 0 {
		return fmt.Sprintf("piles: [%d, %d, {pile: %d, take: 1..2}], take: %s, view: %s", d.between(0, 30), d.between(1, 9),
			d.between(1, 9),
			d.pick("any", "[1, 3, 4]"), d.pick("problem", "solution", "grundy", "play"))
	}
	return fmt.Sprintf("pile: %d, take: %s, view: %s",
		d.between(6, 120), d.pick("1..2", "1..4", "[1, 3, 4]"), d.pick("problem", "solution", "solution", "play"))
}

func pascal(d dice) string {
	return fmt.Sprintf("rows: %d, shade: %s, headings: %s, view: %s",
		d.between(1, 18), d.pick("odd", "mod 3"), d.flag(), d.pick("problem", "solution", "binomials", "remainders"))
}

func plane(d dice) string {
	return fmt.Sprintf("lines: %d, view: %s", d.between(1, 5), d.pick("problem", "solution", "step", "inverted"))
}

func powersum(d dice) string {
	switch d.IntN(3) {
	case 0:
		return fmt.Sprintf("power: %d, n: %d, view: dots", d.between(1, 3), d.between(1, 6))
	case 1:
		return fmt.Sprintf("power: 1, n: %d, view: pairing", d.between(2, 200))
	}
	return fmt.Sprintf("power: %d, view: %s", d.between(0, 8), d.pick("solution", "equations"))
}

func tiling(d dice) string {
	if d.IntN(2) == 0 {
		return fmt.Sprintf("pieces: %s, view: pieces", d.pick("tetrominoes", "pentominoes", "hexiamonds"))
	}
	return fmt.Sprintf("board: %dx%d, pieces: domino, sample: true, view: %s",
		2*d.between(1, 6), d.between(2, 9), d.pick("problem", "solution"))
}

func trapezium(d dice) string {
	return fmt.Sprintf("size: %d, view: %s", 3*d.between(2, 6), d.pick("problem", "solution", "step"))
}

func triomino(d dice) string {
	return fmt.Sprintf("size: %d, view: %s", 1<<d.between(1, 4), d.pick("problem", "solution", "step"))
}

func venn(d dice) string {
	set := func(i int) string {
		first := d.between(1, 12)
		return fmt.Sprintf("%c: [%s]", 'A'+i-1, several(d.between(1, 12), ", ", func(k int) string { return strconv.Itoa(first + k) }))
	}
	return fmt.Sprintf("sets: {%s}, shade: %s", several(d.between(2, 3), ", ", set), d.pick("A and B", "A or B", "not A"))
}
