package expr

import (
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
)

// trouble is a way for a text not to be an expression, which each grammar may put in its own words.
type trouble uint8

const (
	noOperand trouble = iota
	// noOperator is met after an operand, when what follows neither continues nor ends the expression.
	noOperator
	tooLong
	tooDeep
)

// fault is a trouble met at a token.
type fault struct {
	trouble trouble
	source  *diag.Text
	token   token
	// earlier is the bracket that is still open, or else the end.
	earlier token
	wanted  string
}

func (f fault) errorf(format string, args ...any) *diag.Error {
	return f.source.At(f.token.offset).Errorf(format, args...)
}

func (g *Grammar) report(f fault) error {
	if f.token.form == mistake {
		return f.errorf("%s", f.token.message).Hintf("%s", f.token.hint)
	}
	if g.explain != nil {
		if err := g.explain(g, f); err != nil {
			return err
		}
	}
	switch {
	case f.trouble == tooLong:
		return f.errorf("the %s may have at most %d characters", g.noun, maxLength).Hintf("%s", g.hint)
	case f.trouble == tooDeep:
		return f.errorf("brackets may nest at most %d deep", g.deepest).Hintf("%s", g.hint)
	case f.token.form == end:
		return f.errorf("expected %s, but the %s ends here", f.wanted, g.noun).Hintf("%s", g.hint)
	case f.token.form == unknown && unicode.IsLetter(firstRune(f.token.text)):
		return g.unknownName(f)
	}
	return f.errorf("expected %s, found %s", f.wanted, f.token.quoted()).Hintf("%s", g.hint)
}

func (g *Grammar) unknownName(f fault) error {
	err := f.errorf("unknown name %s in the %s", f.token.quoted(), g.noun)
	known := append([]string(nil), g.names...)
	for _, table := range g.tables {
		for _, row := range table {
			if row.form != mistake {
				known = append(known, row.spelt...)
			}
		}
	}
	if nearest := nearestWord(f.token.text, known); nearest != "" {
		return err.Hintf("did you mean %s?", nearest)
	}
	if len(g.names) == 0 {
		return err.Hintf("%s", g.hint)
	}
	return err.Hintf("it may use %s", g.listNames())
}

// nearestWord suggests nothing for a letter or two, which are near to everything.
func nearestWord(word string, known []string) string {
	if len(word) <= 2 {
		return ""
	}
	return diag.Nearest(word, known)
}

// listNames returns "A, B and C".
func (g *Grammar) listNames() string {
	last := len(g.names) - 1
	if last < 1 {
		return strings.Join(g.names, "")
	}
	return strings.Join(g.names[:last], ", ") + " and " + g.names[last]
}
