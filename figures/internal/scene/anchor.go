package scene

import (
	"iter"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
)

// Part is something that an author can point at.
type Part struct {
	// Name is the one that its shapes and labels carry: "piece 2", even when found by "piece at 2 5".
	Name string
	// At is its middle: well inside an area, or on a line.
	At Point
	// Outline is closed for an area, open for a line and empty for a point.
	Outline Path
	// Loose says that Outline only surrounds the part, which is the text or things inside: no line of the kind's is its edge.
	Loose bool
	// Snug says that Outline leaves no margin round the text, which a line along it would touch.
	Snug bool
	// Ringed says that in edition 1 a style without a fill draws a ring on the part, and leaves its own shape alone.
	Ringed bool
	// OnTint says that some of it may lie on a fill, even if its middle does not.
	OnTint bool
	// Radius, in points, is the size of the dot or ring at a point.
	Radius float64
	// Margin is the least that a box keeps from it, in points, so as to pass behind the arrowheads that point at it.
	Margin float64
	// Bare says that nothing is drawn at the point: labels and arrows keep Radius from it, but a line runs right up to it.
	Bare bool
	// Solid says that a line stops at the outline, as an arrow does.
	Solid bool
	// Board is set if the part is one of its pieces, which Piece then counts from 0.
	Board *Board
	Piece int
}

// Family is the anchors that begin with the same words, such as "cell" or "piece at".
type Family struct {
	Name string
	// Find takes the words after the name, as typed. Its errors need no place.
	Find func(words []string) (Part, error)
	// All yields the parts for `--anchors` and the preview; it is nil if another family lists them.
	All iter.Seq[Part]
	// Unprinted leaves them out of `--anchors`, where their names would crowd or repeat the others.
	Unprinted bool
}

// Purpose is what a list of parts is for.
type Purpose int

// The purposes.
const (
	ForPointing Purpose = iota
	ForPrinting
)

// Parts yields at most so many parts of each family.
func (s *Scene) Parts(most int, purpose Purpose) iter.Seq[Part] {
	return func(yield func(Part) bool) {
		for _, family := range s.Anchors {
			if family.All == nil || family.Unprinted && purpose == ForPrinting {
				continue
			}
			n := 0
			for part := range family.All {
				n++
				if n > most {
					break
				}
				if !yield(part) {
					return
				}
			}
		}
	}
}

// Numbered returns the family "name 1" to "name count". It names the parts itself; part counts from 0.
func Numbered(name string, count int, part func(i int) Part) Family {
	named := func(i int) Part {
		p := part(i)
		p.Name = Name(name, i+1)
		return p
	}
	return Family{
		Name: name,
		Find: func(words []string) (Part, error) {
			n, err := strconv.Atoi(strings.Join(words, " "))
			if err == nil && n >= 1 && n <= count {
				return named(n - 1), nil
			}
			missing := Missing(name, words)
			if count == 0 {
				return Part{}, missing.Hintf("this view has no %s to point at", name)
			}
			return Part{}, missing.Hintf("write %s and a number from 1 to %d", name, count)
		},
		All: func(yield func(Part) bool) {
			for i := 0; i < count && yield(named(i)); i++ {
			}
		},
	}
}

// Listed returns the family of the given parts, whose names all begin with name.
func Listed(name string, parts ...Part) Family {
	return Family{
		Name: name,
		Find: func(words []string) (Part, error) {
			wanted := strings.Join(append([]string{name}, words...), " ")
			names := make([]string, len(parts))
			for i, p := range parts {
				if p.Name == wanted {
					return p, nil
				}
				names[i] = p.Name
			}
			return Part{}, diag.Pos{}.Unknown("anchor", wanted, names)
		},
		All: slices.Values(parts),
	}
}

// Name returns the name of a numbered part: "cell 3 6".
func Name(family string, numbers ...int) string {
	name := append(make([]byte, 0, 32), family...)
	for _, n := range numbers {
		name = strconv.AppendInt(append(name, ' '), int64(n), 10)
	}
	return string(name)
}

// Missing is the error for words that name no part of a family.
func Missing(family string, words []string) *diag.Error {
	return diag.Errorf("there is no %s", strings.Join(append([]string{family}, words...), " "))
}
