package venn

import (
	"cmp"
	"math/bits"
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/expr"
	"bookfig/figures/internal/kinds/internal/naming"
)

const (
	maxSets    = 3
	maxRegions = 1 << maxSets
	// outside is the region that lies within no set.
	outside = 0
)

// regionSet is some of the regions. Bit r stands for region r, which lies within just the sets whose bits r has.
type regionSet uint8

func (s regionSet) has(region int) bool { return s>>region&1 == 1 }

func (s regionSet) count() int { return bits.OnesCount8(uint8(s)) }

// first returns the lowest region of a set that has one.
func (s regionSet) first() int { return bits.TrailingZeros8(uint8(s)) }

// liesIn reports whether a region is part of a set.
func liesIn(region, set int) bool { return region>>set&1 == 1 }

// vocabulary is what the author calls the sets and the universe, without dollars.
type vocabulary struct {
	sets     []string
	universe string
}

func (v vocabulary) regions() int { return 1 << len(v.sets) }

func (v vocabulary) grammar() *expr.Grammar { return expr.Sets(v.sets, v.universe) }

// expression is what a set expression comes to, and how it is set as maths.
type expression struct {
	regions regionSet
	tex     string
}

func (v vocabulary) parse(text diag.Text) (expression, error) {
	tree, err := v.grammar().Parse(text)
	if err != nil {
		return expression{}, err
	}
	result := expression{tex: v.typeset(tree).tex}
	for region := range v.regions() {
		holds, err := tree.Truth(func(set string) int { return region >> slices.Index(v.sets, set) & 1 })
		if err != nil {
			return expression{}, err
		}
		if holds {
			result.regions |= 1 << region
		}
	}
	return result, nil
}

// formula is a part of an expression as TeX.
type formula struct {
	tex string
	// bare is tex without its outer brackets, or empty if it has none.
	bare string
}

func (v vocabulary) typeset(n *expr.Node) formula {
	switch n.Op {
	case expr.Name:
		return formula{tex: nameInMaths(n.Text)}
	case expr.True:
		return formula{tex: nameInMaths(cmp.Or(v.universe, "U"))}
	case expr.False:
		return formula{tex: `\emptyset`}
	case expr.Group:
		return bracketed(v.typeset(n.Operands[0]), n.Text)
	case expr.Not:
		return formula{tex: complement(v.typeset(n.Operands[0]), n)}
	}
	left := v.typeset(n.Operands[0])
	right := v.typeset(n.Operands[1])
	return formula{tex: left.tex + " " + operationSign(n.Op) + " " + right.tex}
}

func operationSign(op expr.Op) string {
	switch op {
	case expr.Or:
		return `\cup`
	case expr.And:
		return `\cap`
	case expr.Without:
		return `\setminus`
	}
	return `\mathbin{\triangle}`
}

// bracketed leaves out a second pair of brackets, and TeX's braces round a single thing.
func bracketed(inner formula, opener string) formula {
	if inner.bare != "" || opener == "{" && !strings.Contains(inner.tex, " ") {
		return inner
	}
	return formula{tex: "(" + inner.tex + ")", bare: inner.tex}
}

// complement writes a complement in the notation of the author's sign.
func complement(of formula, sign *expr.Node) string {
	const macron, overline = "\u0304", "\u0305"
	if !sign.Postfix || sign.Text == macron || sign.Text == overline {
		return `\overline{` + cmp.Or(of.bare, of.tex) + "}"
	}
	tex := of.tex
	if strings.HasSuffix(tex, "'") || strings.HasSuffix(tex, "^c") {
		tex = "(" + tex + ")"
	}
	if strings.ContainsAny(sign.Text, "cCᶜ") {
		return tex + "^c"
	}
	return tex + "'"
}

// nameInMaths sets a name within a formula.
func nameInMaths(name string) string {
	if maths := naming.Typeset(name); maths != name {
		return strings.Trim(maths, "$")
	}
	if strings.ContainsAny(name, `\_^`) {
		return name
	}
	return `\text{` + name + "}"
}
