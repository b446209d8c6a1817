package tokens

import (
	"fmt"
	"slices"
	"strings"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// longestSide keeps a pattern small enough to make before its dots are counted.
const longestSide = 200

// figurate is a pattern that has a name, and a size n.
type figurate struct {
	name, adjective string
	make            func(n int) pattern
}

func figurates() []figurate {
	rising := func(row int) int { return row + 1 }
	// swelling rows grow by so much from a first length to the middle row, and shrink again.
	swelling := func(n, first, by int) func(int) int {
		return func(row int) int { return first + by*min(row, 2*n-2-row) }
	}
	return []figurate{
		{"triangle", "triangular", func(n int) pattern { return centredRows(n, rising, staggeredDrop) }},
		{"staircase", "", func(n int) pattern { return flushRows(n, rising) }},
		{"square", "", func(n int) pattern { return rectangle(n, n) }},
		{"oblong", "pronic", func(n int) pattern { return rectangle(n, n+1) }},
		{"pentagon", "pentagonal", func(n int) pattern { return nestedPolygons(5, n) }},
		{"hexagon", "hexagonal", func(n int) pattern { return nestedPolygons(6, n) }},
		{"centred-square", "diamond", func(n int) pattern { return centredRows(2*n-1, swelling(n, 1, 2), 1) }},
		{"centred-hexagon", "centred-hexagonal", func(n int) pattern { return centredRows(2*n-1, swelling(n, n, 1), staggeredDrop) }},
	}
}

// cutName parts `centred square 3` at its first digit.
func cutName(n *spec.Node) (name string, size *spec.Node) {
	digit := strings.IndexAny(n.Text, "0123456789")
	if digit < 0 {
		return n.Text, n.Word("")
	}
	return n.Text[:digit], n.Word(n.Text[digit:])
}

func readFigurate(n *spec.Node) (p pattern, err error) {
	typed, size := cutName(n)
	name := spec.Keyword(strings.Join(strings.Fields(strings.Replace(strings.TrimSuffix(typed, "-"), "centered", "centred", 1)), "-"))
	all := figurates()
	i := slices.IndexFunc(all, func(f figurate) bool { return name == f.name || name != "" && name == f.adjective })
	switch {
	case name == "rectangle":
		sides, ok, err := spec.Dimensions(size, 1, longestSide)
		if !ok {
			return p, n.Pos.Errorf("a rectangle needs its rows and columns").Hintf("write it like rectangle 3x5")
		}
		p = rectangle(sides[0], sides[1])
		p.words = fmt.Sprintf("a rectangle of %d by %d dots", sides[0], sides[1])
		return p, err
	case i < 0:
		names := []string{"rectangle"}
		for _, f := range all {
			names = append(names, f.name)
		}
		return p, n.Pos.Unknown("pattern", strings.TrimSpace(typed), names)
	case size.Text == "" || strings.HasSuffix(typed, "-"):
		return p, n.Pos.Errorf("this pattern needs a size from 1 to %d", longestSide).Hintf("write it like %s 4", all[i].name)
	}
	side, err := spec.Int(1, longestSide).Parse(size)
	if err != nil {
		return p, err
	}
	p = all[i].make(side)
	article := "a "
	if all[i].name == "oblong" {
		article = "an "
	}
	p.words = article + strings.ReplaceAll(all[i].name, "-", " ") + " of " + prose.Count(len(slices.Concat(p.rows...)), "dot")
	return p, nil
}

func rectangle(rows, columns int) pattern { return flushRows(rows, func(int) int { return columns }) }

func flushRows(count int, length func(row int) int) (p pattern) {
	for row := range count {
		p.rows = append(p.rows, dotsFrom(geometry.Vec{Y: -float64(row)}, scene.Right, length(row)))
	}
	return p
}

func centredRows(count int, length func(row int) int, drop float64) (p pattern) {
	for row := range count {
		start := geometry.Vec{X: -float64(float64(length(row)) / 2), Y: -float64(float64(row) * drop)}
		p.rows = append(p.rows, dotsFrom(start, scene.Right, length(row)))
	}
	return p
}

func dotsFrom(start, heading geometry.Vec, count int) []token {
	dots := make([]token, count)
	for i := range dots {
		dots[i] = token{form: solidDot, at: start.Add(heading.Mul(float64(i)))}
	}
	return dots
}

// nestedPolygons share their top corner and the two sides that meet there. Dots alone would not show them, so each has a guide.
func nestedPolygons(sides, n int) (p pattern) {
	const halfTurn = 180
	turn := float64(2 * halfTurn / sides)
	p.rows = [][]token{{{form: solidDot}}}
	for size := 1; size < n; size++ {
		corners := []geometry.Vec{{}}
		var layer []token
		for side := range sides - 1 {
			heading := geometry.Direction(halfTurn + float64(turn*(float64(side)+0.5)))
			if side > 0 {
				layer = append(layer, dotsFrom(corners[side], heading, size)...)
			}
			corners = append(corners, corners[side].Add(heading.Mul(float64(size))))
		}
		p.rows = append(p.rows, append(layer, token{form: solidDot, at: corners[sides-1]}))
		if size == n-1 {
			corners = append(corners, geometry.Vec{})
		} else {
			corners = corners[1:]
		}
		p.guides = append(p.guides, line{scene.Grid, corners})
	}
	return p
}
