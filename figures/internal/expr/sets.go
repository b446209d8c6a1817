package expr

import (
	"slices"
	"strings"

	"bookfig/figures/internal/diag"
)

var setOperations = []operator{
	{form: constant, op: True, spelt: []string{
		"universe", "everything", "U", "ξ", "Ω", "𝒰", `\xi`, `\Omega`,
		`\mathcal{U}`, `\mathscr{U}`, `\mathbb{U}`, `\mathcal{E}`,
	}},
	{form: constant, op: False, spelt: []string{
		"empty", "empty set", "nothing", "none", "∅", "Ø", "{}", `\{\}`, `\emptyset`, `\varnothing`,
	}},
	{form: infix, op: Or, grouping: unmixed, spelt: []string{"union", "or", "cup", "∪", "⋃", "∨", "|", `\cup`, `\lor`, `\vee`}},
	{form: infix, op: And, grouping: unmixed, spelt: []string{
		"intersection", "intersect", "and", "but", "cap", "∩", "⋂", "∧", "&", `\cap`, `\land`, `\wedge`,
	}},
	{form: infix, op: Without, grouping: unmixed, spelt: []string{
		"minus", "without", "difference", "-", "−", "–", "∖", `\`, `\\`, `\setminus`, `\smallsetminus`, `\backslash`,
	}},
	{form: infix, op: Xor, grouping: unmixed, spelt: []string{
		"xor", "symmetric difference", "symmetric-difference", "△", "▵", "Δ", "∆", "⊕", "⊖",
		`\triangle`, `\mathbin{\triangle}`, `\bigtriangleup`, `\vartriangle`, `\Delta`, `\oplus`, `\ominus`,
	}},
	{form: prefix, op: Not, level: notLevel, spelt: []string{
		"not", "¬", "~", "!", "∁", `\neg`, `\lnot`, `\complement`, `\overline`, `\bar`,
	}},
	{form: prefix, op: Not, level: notLevel, vague: true, spelt: []string{"complement", "complement of"}},
	{form: postfix, op: Not, spelt: []string{
		"'", "’", "′", "ᶜ", "^c", "^{c}", "^C", "^{C}", `^\prime`, `^{\prime}`, `^\complement`, `^{\complement}`,
		`^\mathsf{c}`, `^{\mathsf{c}}`, `^\mathrm{c}`, `^{\mathrm{c}}`, "\u0304", "\u0305",
	}},
}

// Sets reads an expression in two or more named sets and their universe, whose name may be empty.
// It has no order of operations, since books disagree on one.
func Sets(sets []string, universe string) *Grammar {
	named := []operator{{form: constant, op: True, spelt: []string{universe}, cased: true}}
	return &Grammar{
		noun:        "set expression",
		hint:        "join sets with or, and, minus or xor",
		tables:      [][]operator{named, setOperations, roundBrackets, squareBrackets, texSpaces},
		names:       sets,
		wholeWords:  true,
		bracedInfix: true,
		// Here the innermost set counts as a level too.
		deepest: maxDepth - 1,
		explain: explainSets,
	}
}

func explainSets(g *Grammar, f fault) *diag.Error {
	switch {
	case f.trouble == tooLong:
		return f.errorf("the set expression is too long: the limit is %d characters", maxLength).
			Hintf("three sets make only eight regions, so a shorter one will do")
	case f.trouble == tooDeep:
		return f.errorf("the set expression is nested too deeply: the limit is %d", maxDepth).
			Hintf("remove some brackets or complements")
	case f.token.form == unknown:
		return unknownSet(g, f)
	case f.trouble == noOperand && f.token.form == end:
		return f.errorf("the set expression ends where a set is needed").
			Hintf("write it like `%s and not %s`", g.names[0], g.names[1])
	case f.trouble == noOperand:
		return f.errorf("a set is missing before %s", f.token.quoted()).Hintf("the sets are %s", g.listNames())
	case f.trouble != noOperator:
		return nil
	case f.token.form != end && f.token.form != closing:
		return f.errorf("an operation is missing before %s", f.token.quoted()).Hintf("%s", g.hint)
	case f.earlier.form == opening:
		return f.source.At(f.earlier.offset).Errorf("this bracket is never closed").Hintf("close it with %s", f.earlier.closer)
	}
	return f.errorf("this bracket closes nothing").Hintf("remove it, or open one before it")
}

func unknownSet(g *Grammar, f fault) *diag.Error {
	err := f.errorf("%s is neither a set nor an operation", f.token.quoted())
	common := strings.Fields(`union intersection minus complement universe empty \cup \cap \setminus \triangle \overline`)
	if nearest := nearestWord(f.token.text, slices.Concat(common, g.names)); nearest != "" {
		return err.Hintf("did you mean %s?", nearest)
	}
	return err.Hintf("the key sets names %s; combine them with or, and, not, minus and xor, or with ∪ ∩ ' \\ △", g.listNames())
}
