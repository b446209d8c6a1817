package automaton

import (
	"errors"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/kindtest"
)

func parse(source string) (finite.Expr, error) {
	read, err := parseRegex(diag.Text{Value: source, Pos: diag.Pos{Line: 1, Column: 1}}, dialect{})
	return read.Expr, err
}

var signs = map[finite.Op]string{finite.Nothing: "∅", finite.EmptyWord: "ε", finite.Star: "*", finite.Plus: "+", finite.Optional: "?"}

// written returns an expression with every bracket.
func written(e finite.Expr) string {
	var parts []string
	for _, part := range e.Parts {
		parts = append(parts, written(part))
	}
	const special = `()\-` + repeatSigns + doubtfulSigns + choiceSigns + emptySigns + noWordSigns + joiningSigns + foreignSigns
	if e.Op == finite.Symbol && strings.Contains(special, e.Symbol) {
		return `\` + e.Symbol
	}
	switch e.Op {
	case finite.Sequence:
		// The spaces keep symbols from spelling the name of a sign.
		apart := strings.NewReplacer("eps", "ep s", "mbda", "mb da", "tyset", "ty set", "Sigma", "Sig ma")
		return "(" + apart.Replace(strings.Join(parts, "")) + ")"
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
		"(a|lambda)b": "((a|ε)b)", "a eps*": "(aε*)", `(a \cup b)^{*} \cdot c`: "((a|b)*c)", `-?1\,0`: `(\-?1\,0)`,
	} {
		if e, err := parse(source); err != nil || written(e) != want {
			t.Errorf("%s is read as %s, %v; want %s", source, written(e), err, want)
		}
	}
}

func TestAPlusThatCouldBeAChoiceIsNeverSilent(t *testing.T) {
	for source, want := range map[string]int{
		"1(0+1)*": 1, "(a+b+c)*": 1, "ab+ba": 1, "0*+1*": 1, "(a+ε)b": 1, "a+b+": 1, "(0+1)^+": 1, "(0+1)?": 1, "a+ b": 1,
		"(ab+)*": 0, "ab+": 0, "a+b|c": 0, "a^+b": 0, "a⁺b": 0, "a+∘b": 0, `a\+b`: 0, "a+b\nplus: repeat": 0, "a + b\nplus: choice": 0,
	} {
		if f, _ := kindtest.Draw(t, new(figure), "regex: "+source); len(f.Warnings) != want {
			t.Errorf("%s has the warnings %v, want %d", source, f.Warnings, want)
		}
	}
}

func TestTheProblemIsWrittenInTheAuthorsSigns(t *testing.T) {
	for keys, want := range map[string]string{
		"(0+λ)1^+\nplus: choice":   `$({0}+\lambda ){1}^+$`,
		"Σ*(0∪eps)\nalphabet: 0 1": `$\Sigma ^*({0}\cup \varepsilon )$`,
	} {
		if _, s := kindtest.Draw(t, new(figure), "view: problem\nregex: "+keys); s.Labels[0].Text.Value != want {
			t.Errorf("%s is written %s, want %s", keys, s.Labels[0].Text.Value, want)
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
