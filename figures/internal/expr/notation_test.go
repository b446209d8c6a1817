package expr

import (
	"math/rand/v2"
	"testing"

	"bookfig/figures/internal/diag"
)

func rewritten(t *testing.T, text string, bracketed bool) (*Node, string) {
	t.Helper()
	n, err := Logic().Parse(diag.Text{Value: text})
	if err != nil {
		t.Fatalf("%s: %v", text, err)
	}
	plain := func(name string) string { return name }
	return n, Notation{Signs: LogicInTeX(), AsTyped: ChoicesInTeX(), Name: plain, Bracketed: bracketed}.Write(n)
}

func TestFormulasKeepTheBracketsThatAReaderNeeds(t *testing.T) {
	for text, want := range map[string]string{
		"((p))":                  `p`,
		"not (not (p))":          `\neg \neg p`,
		"not (p and q)":          `\neg (p \land q)`,
		"(p or q) -> (p xor q)":  `p \lor q \to p \oplus q`,
		"p and q or r":           `(p \land q) \lor r`,
		"(p and q) and r":        `p \land q \land r`,
		"p and (q and r)":        `p \land (q \land r)`,
		"A ≡ B or C":             `A \equiv B \lor C`,
		"A = B or C":             `A = (B \lor C)`,
		"(p and q) nand r nor s": `((p \land q) \uparrow r) \downarrow s`,
		"p -> q -> r":            `p \to (q \to r)`,
		"p -> q <-> true":        `(p \to q) \leftrightarrow \top`,
	} {
		if _, got := rewritten(t, text, false); got != want {
			t.Errorf("%s is written %s, not %s", text, got, want)
		}
	}
	if _, got := rewritten(t, "p or q or r -> not p", true); got != `(p \lor q \lor r) \to \neg p` {
		t.Errorf("with all brackets: %s", got)
	}
}

func randomProposition(random *rand.Rand, depth int) string {
	pick := func(choices ...string) string { return choices[random.IntN(len(choices))] }
	if depth == 0 {
		return pick("p", "q", "r", "not p", "false")
	}
	text := randomProposition(random, depth-1) + pick(" and ", " or ", " xor ", " -> ", " <-> ", " ≡ ")
	text += randomProposition(random, random.IntN(depth))
	if random.IntN(4) == 0 {
		return "((" + text + ")" + pick(" nand ", " nor ", " = ") + "(" + randomProposition(random, depth-1) + "))"
	}
	return pick(text, "("+text+")", "not ("+text+")")
}

func TestAWrittenFormulaMeansTheSame(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for i := range 300 {
		before, tex := rewritten(t, randomProposition(random, 4), i%2 == 0)
		after, _ := rewritten(t, tex, false)
		for row := range 8 {
			value := func(name string) int { return row >> (name[0] - 'p') & 1 }
			want, _ := before.Truth(value)
			if got, _ := after.Truth(value); got != want {
				t.Fatalf("%s has changed in row %d", tex, row)
			}
		}
	}
}

func TestAlgebraIsPutIntoWords(t *testing.T) {
	for text, want := range map[string]string{
		"AB + A'C":                    "(A and B) or (not A and C)",
		"A(B+C)'":                     "A and not (B or C)",
		`\overline{xy}z + \bar x_1x2`: "(not (x and y) and z) or (not x_1 and x2)",
		"xyz' xor 1":                  "(x and y and not z) xor true",
		"A·B OR ~CD":                  "(A and B) or (not C and D)",
		"rain * wet'":                 "rain and not wet",
		"p q":                         "",
		"F = A + B":                   "",
	} {
		if got, _ := FromAlgebra(text); got != want {
			t.Errorf("%s is put as %q, not %q", text, got, want)
		}
	}
}
