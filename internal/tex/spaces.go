package tex

import (
	"strconv"
	"strings"

	"bookfig/internal/prose"
)

// MuPerEm is the number of maths units in an em.
const MuPerEm = 18

// TeX's spaces in maths, in mu.
const (
	ThinMu   = 3
	MediumMu = 4
	ThickMu  = 5
)

// wordSpace is the gap between words, in ems.
const wordSpace = 1.0 / 3

// gaps gives the mu between two classes of atom, from chapter 18 of The TeXbook.
// A negative one is left out in scripts.
var gaps = [8][8]int8{
	Ordinary:    {0, 3, -4, -5, 0, 0, 0, -3},
	Operator:    {3, 3, 0, -5, 0, 0, 0, -3},
	Binary:      {-4, -4, 0, 0, -4, 0, 0, -4},
	Relation:    {-5, -5, 0, 0, -5, 0, 0, -5},
	Opening:     {},
	Closing:     {0, 3, -4, -5, 0, 0, 0, -3},
	Punctuation: {-3, -3, 0, -3, -3, -3, -3, -3},
	Inner:       {-3, 3, -4, -5, -3, 0, -3, -3},
}

// Gap returns the mu between two neighbouring atoms, neither of which is Glue.
func Gap(left, right Class, s Style) int {
	mu := int(gaps[left][right])
	if mu < 0 && s > TextStyle {
		return 0
	}
	return max(mu, -mu)
}

func space(s Space) Atom { return Atom{Class: Glue, Nucleus: s} }

func (p *parser) hspace(list List, t token) List {
	p.accept('*')
	text := p.word(t, '{', '}', `\hspace{2mm}`)
	return append(list, space(length(t, text)))
}

// kern reads a length that needs no braces, as in \kern-2pt.
func (p *parser) kern(list List, t token) List {
	if p.peekPastSpace().is('{') {
		return p.hspace(list, t)
	}
	var text strings.Builder
	for next := p.peek(); next.kind == character && strings.ContainsRune("+-.0123456789", next.Rune); next = p.peekPastSpace() {
		text.WriteRune(p.next().Rune)
	}
	for range len("pt") {
		if next := p.peek(); next.kind == character && isLetter(next.Rune) {
			text.WriteRune(p.next().Rune)
		}
	}
	return append(list, space(length(t, text.String())))
}

// length reads a TeX length such as 1.5em.
func length(owner token, text string) Space {
	s, known := parseLength(text)
	if !known {
		hint := "write a number up to 1000 and one of em, ex, mu, pt, mm, cm or in"
		fail(owner.At, hint, "%s is not a length", prose.Quote(text))
	}
	return s
}

func parseLength(text string) (Space, bool) {
	const (
		longest       = 1000
		emsPerEx      = 0.43
		pointsPerInch = 72
		mmPerInch     = 25.4
		cmPerInch     = 2.54
	)
	split := max(len(text)-2, 0)
	n, err := strconv.ParseFloat(text[:split], 64)
	known := err == nil && n >= -longest && n <= longest
	s := Space{Stated: Length{n, text[split:]}}
	switch s.Stated.Unit {
	case "mu":
		s.Mu = n
	case "em":
		s.Ems = n
	case "ex":
		s.Ems = n * emsPerEx
	case "pt":
		s.Points = n
	case "mm":
		s.Points = n * pointsPerInch / mmPerInch
	case "cm":
		s.Points = n * pointsPerInch / cmPerInch
	case "in":
		s.Points = n * pointsPerInch
	default:
		known = false
	}
	return s, known
}
