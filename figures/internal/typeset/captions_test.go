package typeset

import (
	"slices"
	"testing"
)

func TestPlain(t *testing.T) {
	s := setter(t, Config{Macros: map[string]string{"N": `\mathbb{N}`}})
	for _, c := range [][2]string{
		{`$2^n \le \alpha_1$`, "2ⁿ ≤ α₁"},
		{`$\frac{a+1}{2}$`, "(a + 1)/2"},
		{`$\frac{n(n+1)(2n+1)}{6}$`, "n(n + 1)(2n + 1)/6"},
		{`$\frac{1}{2n} - \frac{1}{30}n^2 + \frac{3}{n!} + \frac{\frac12}{(a+b)}$`, "1/(2n) − (1/30)n² + 3/n! + (1/2)/(a + b)"},
		{`$-x^{n-1} + y_{i,j}^q + f'(90^\circ)$`, "−xⁿ⁻¹ + y_(i,j)^q + f′(90°)"},
		{`$\binom{n}{2} \ne \sqrt{x+1} \sqrt[3]{8}$`, "C(n, 2) ≠ √(x + 1) ³√8"},
		{`$\sum_{i=1}^n i = 2\sin x + \gcd(a,b)$`, "∑ᵢ₌₁ⁿ i = 2 sin x + gcd(a, b)"},
		{`$a \equiv b \pmod{3}, n \in \N$`, "a ≡ b (mod 3), n ∈ ℕ"},
		{`$f\colon A \to B \text{ if } 1,\dots,n$`, "f: A → B if 1, …, n"},
		{`$A \setminus B$`, "A ∖ B"},
		{`$1{,}000 \times 2.5$`, "1,000 × 2.5"},
		{`$\begin{pmatrix}1&2\\3&4\end{pmatrix}$`, "(1, 2; 3, 4)"},
		{`$\begin{aligned}a&=1\\b&=2\end{aligned}$`, "a = 1; b = 2"},
		{`$\underbrace{1+1}_{n} \phantom{x}$`, "1 + 1 (n)"},
		{`圆被分成 \textbf{\fact{regions}} 块: \fact{formula}, \$5`, "圆被分成 31 块: n(n + 1)/2, $5"},
	} {
		if got, err := s.Plain(c[0], facts); got != c[1] || err != nil {
			t.Errorf("%s is %q (%v), want %q", c[0], got, err, c[1])
		}
	}
	if _, err := s.Plain(`$\fraq$`, nil); err == nil {
		t.Error("an unknown command passed")
	}
}

// Snippets parse a span's source again, so it must read as the caption did.
func TestSourceKeepsSpacesInText(t *testing.T) {
	const source = `\text{Stra\ss{}e\ldots{} x}`
	got, err := setter(t, Config{}).Spans("$"+source+"$", nil, nil)
	if want := []Span{{Text: source, Maths: true}}; !slices.Equal(got, want) || err != nil {
		t.Errorf("got %+v (%v)", got, err)
	}
}

func TestSpans(t *testing.T) {
	s := setter(t, Config{Macros: map[string]string{"below": `\le#1`}})
	got, err := s.Spans(`a & \textbf{b \emph{中}}$2^\fact{regions} \below{n} 5% \fact{odd}$\\\fact{formula}$$x$$`, facts, nil)
	want := []Span{
		{Text: "a & "}, {Text: "b ", Bold: true}, {Text: "中", Bold: true, Italic: true},
		{Text: `2^{31} \le n 5\% \text{50\% of \$5 \textbackslash{}o/ \{}`, Maths: true}, {Text: "\n"},
		{Text: `\frac{n(n+1)}{2}`, Maths: true}, {Text: `\displaystyle x`, Maths: true},
	}
	if !slices.Equal(got, want) || err != nil {
		t.Errorf("got %+v (%v)\nwant %+v", got, err, want)
	}
}
