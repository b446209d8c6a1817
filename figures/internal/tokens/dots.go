package tokens

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/prose"
)

// Lengths in pitches.
const (
	// staggeredDrop is between rows whose dots make equilateral triangles: √3/2.
	staggeredDrop = 0.8660254
	// patternGap is from the last dot of one pattern to the first of the next.
	patternGap = 2
	// dotMargin is round a row or pattern, so that a tint behind it does not stop at the dots.
	dotMargin = 0.15
)

// pattern is one figure of dots, anywhere in the plane.
type pattern struct {
	// rows run from the top. The rows of a polygon are its layers, from the first dot outwards.
	rows   [][]token
	guides []line
	words  string
}

func readDots(n *spec.Node) (*Set, error) {
	set := new(Set)
	if isBlock(n) {
		n = n.Word("rectangle " + n.Text)
	}
	if !isNamed(n) {
		p, err := readPicture(n)
		if err == nil {
			set.addPattern(p)
		}
		return set, err
	}
	names, err := Variants(Dots, n, Most)
	if err != nil {
		return nil, err
	}
	var words []string
	for _, name := range names {
		p, err := readFigurate(name)
		if err != nil {
			return nil, name.Pos.Place(err)
		}
		set.addPattern(p)
		if set.Count > Most {
			return nil, tooMany(name)
		}
		words = append(words, p.words)
	}
	set.Words = listed(words, "patterns of dots")
	return set, nil
}

// listed names a few things, or counts many.
func listed(words []string, plural string) string {
	const mostListed = 12
	if len(words) > mostListed {
		return fmt.Sprintf("%d %s, from %s to %s", len(words), plural, words[0], words[len(words)-1])
	}
	return prose.List(words, "and")
}

// isNamed tells `triangle 4` from a picture, whose only letters are its dots.
func isNamed(n *spec.Node) bool {
	isOtherLetter := func(r rune) bool { return 'a' <= r && r <= 'z' && r != 'o' && r != 'x' }
	return slices.ContainsFunc(n.AsList(), func(item *spec.Node) bool {
		return strings.ContainsFunc(strings.ToLower(item.Text), isOtherLetter)
	})
}

// addPattern stands a pattern to the right of the others, with its lowest dots level with the origin.
func (s *Set) addPattern(p pattern) {
	all := slices.Concat(p.rows...)
	if len(all) == 0 {
		return
	}
	centres := scene.Box{Min: all[0].at, Max: all[0].at}
	for _, t := range all {
		centres = centres.With(t.at)
	}
	shift := centres.Min.Mul(-1)
	first := len(s.tokens)
	if first > 0 {
		shift.X += s.box.Max.X - dotRadius + patternGap
	}
	for _, row := range p.rows {
		start := len(s.tokens)
		for _, t := range row {
			t.at = t.at.Add(shift)
			s.add(t)
		}
		s.gather("row", start, dotMargin)
	}
	s.gather("pattern", first, dotMargin)
	for _, guide := range p.guides {
		for i := range guide.corners {
			guide.corners[i] = guide.corners[i].Add(shift)
		}
		s.lines = append(s.lines, guide)
	}
	s.Count += len(all)
	s.Words = p.words
}

const (
	solidSymbols  = "x*#●•X"
	hollowSymbols = "O○"
	blankSymbols  = ". ·_-\t"
)

// readPicture reads a symbol for each dot. If spaces part all the symbols, a column is half a pitch, so rows can be staggered.
func readPicture(n *spec.Node) (p pattern, err error) {
	rows, err := rowsOf(n)
	if err != nil {
		return p, err
	}
	if len(rows) == 1 && !isSpaced(rows[0]) {
		// On one line, spaces part the rows.
		rows, err = rowsOf(n.Word(strings.Join(strings.Fields(rows[0].Text), "/")))
	}
	across, drop := pitchOf(rows)
	hollow := hollowSymbols
	if slices.ContainsFunc(rows, func(row *spec.Node) bool { return strings.ContainsAny(row.Text, solidSymbols) }) {
		hollow += "o"
	}
	count := 0
	for r, row := range rows {
		var dots []token
		for c, symbol := range []rune(row.Text) {
			t := token{form: solidDot, at: geometry.Vec{X: float64(float64(c) * across), Y: -float64(float64(r) * drop)}}
			switch {
			case strings.ContainsRune(blankSymbols, symbol):
				continue
			case strings.ContainsRune(hollow, symbol):
				t.form = hollowDot
			case !strings.ContainsRune(solidSymbols+"o", symbol):
				return p, row.Pos.Errorf("%q is not a dot", symbol).
					Hintf("write x for a dot, O for a hollow one and . for none, or name a pattern, like triangle 4")
			}
			dots = append(dots, t)
			count++
			if count > Most {
				return p, tooMany(row)
			}
		}
		p.rows = append(p.rows, dots)
	}
	p.words = p.pictureInWords(count)
	return p, err
}

func isSpaced(row *spec.Node) bool {
	return !slices.ContainsFunc(strings.Fields(row.Text), func(word string) bool { return len([]rune(word)) > 1 })
}

// pitchOf returns the distances between a picture's columns and between its rows.
func pitchOf(rows []*spec.Node) (across, drop float64) {
	hasSpaces, isStaggered := false, false
	indent := func(row *spec.Node) int { return len(row.Text) - len(strings.TrimLeft(row.Text, " ")) }
	for _, row := range rows {
		if !isSpaced(row) {
			return 1, 1
		}
		hasSpaces = hasSpaces || len(strings.Fields(row.Text)) > 1
		isStaggered = isStaggered || indent(row)%2 != indent(rows[0])%2
	}
	switch {
	case !hasSpaces:
		return 1, 1
	case isStaggered:
		return 0.5, staggeredDrop
	}
	return 0.5, 1
}

func (p pattern) pictureInWords(count int) string {
	const mostListed = 12
	words := "a pattern of " + prose.Count(count, "dot")
	var lengths []string
	hollow := 0
	for _, row := range p.rows {
		lengths = append(lengths, strconv.Itoa(len(row)))
		for _, t := range row {
			if t.form == hollowDot {
				hollow++
			}
		}
	}
	if len(lengths) > 1 && len(lengths) <= mostListed {
		words += " in rows of " + prose.List(lengths, "and")
	}
	if hollow > 0 {
		words += fmt.Sprintf(", %d of them hollow", hollow)
	}
	return words
}
