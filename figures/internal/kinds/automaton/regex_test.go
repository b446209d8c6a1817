package automaton

import (
	"errors"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
)

func parse(source string) (finite.Expr, error) {
	return parseRegex(diag.Text{Value: source, Pos: diag.Pos{Line: 1, Column: 1}})
}

var signs = map[finite.Op]string{finite.Nothing: "∅", finite.EmptyWord: "ε", finite.Star: "*", finite.Plus: "+", finite.Optional: "?"}

// written returns an expression with every bracket.
func written(e finite.Expr) string {
	var parts []string
	for _, part := range e.Parts {
		parts = append(parts, written(part))
	}
	if e.Op == finite.Symbol && strings.Contains(`()\*∗+⁺?`+choiceSigns+emptySigns+noWordSigns+joiningSigns+foreignSigns, e.Symbol) {
		return `\` + e.Symbol
	}
	switch e.Op {
	case finite.Sequence:
		// The space keeps three symbols from spelling the empty word.
		return "(" + strings.ReplaceAll(strings.Join(parts, ""), "eps", "ep s") + ")"
	case finite.Choice:
		return "(" + strings.Join(parts, "|") + ")"
	default:
		return strings.Join(parts, "") + e.Symbol + signs[e.Op]
	}
}

func TestRegexesAreRead(t *testing.T) {
	for source, want := range map[string]string{
		"ab|c*": "((ab)|c*)", " ( a ∪ b )∗ a ": "((a|b)*a)", "a+b?": "(a+b?)", `\*\varepsilon|∅`: `((\*ε)|∅)`, "((a))**": "a**",
		"a∘b* · c": "(ab*c)", "(a ∪ b)^* a^+": "((a|b)*a+)", "a|Ø": "(a|∅)",
		"(a | eps)b": "((a|ε)b)", "epsilon|a": "(ε|a)", "steps": "(step s)",
	} {
		if e, err := parse(source); err != nil || written(e) != want {
			t.Errorf("%s is read as %s, %v; want %s", source, written(e), err, want)
		}
	}
}

func TestOnlyHopcroftsPlusIsDoubted(t *testing.T) {
	for source, want := range map[string]bool{
		"1(0+1)*": true, "(a+b+c)*": true, "ab+ba": true, "(0+1)(0+1)": true, "0*+1*": true, "(a+ε)b": true,
		"a+b+": false, "(ab+)*": false, "(0|1)*": false, "a+b|c": false, "a^+b": false, "a+ b": false, `a\+b`: false,
	} {
		if plusMayMeanChoice(source) != want {
			t.Errorf("%s: want %v", source, want)
		}
	}
}

func FuzzRegex(f *testing.F) {
	for _, seed := range []string{"(a|b)*abb", "", "(", "a)", "a||b", "*", `\`, `\(ε∅?`, "[a-z]", "a + b", "\xff"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, source string) {
		e, err := parse(source)
		if err != nil {
			if _, ok := errors.AsType[*diag.Error](err); !ok {
				t.Fatalf("%q: %v has no place", source, err)
			}
			return
		}
		text := written(e)
		if again, err := parse(text); len(text) <= maxRegex && (err != nil || written(again) != text) {
			t.Fatalf("%q is written %q, which is read as %q, %v", source, text, written(again), err)
		}
	})
}
