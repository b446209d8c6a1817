package typeset

import (
	"errors"
	"strings"
	"testing"
)

var unrulyMacros = map[string]string{
	"ping": `\pong`, "pong": `\ping`, "twice": "#1#1", "pair": "(#1,#2)", "slip": `\fraq`,
	"a": `\b\b\b\b\b\b\b\b`, "b": `\c\c\c\c\c\c\c\c`, "c": `\d\d\d\d\d\d\d\d`,
	"d": `\e\e\e\e\e\e\e\e`, "e": `\f\f\f\f\f\f\f\f`, "f": "",
}

func TestErrors(t *testing.T) {
	s := setter(t, Config{Macros: unrulyMacros})
	// The ‸ in each text marks where the error must point.
	for _, c := range []struct{ text, message, hint string }{
		{`é $1 + ‸\fraq{1}{2}$`, `unknown command \fraq`, `\frac?`},
		{`$‸\sinxy$`, `unknown command \sinxy`, `\sin xy?`},
		{`$‸\piar{1}{2}$`, `unknown command \piar`, `\pair?`},
		{`$‸\qwertyuiop$`, `unknown command`, "macros"},
		{`‸\textbff{x}`, `unknown command \textbff`, `\textbf?`},
		{`the ‸\alpha`, "only in maths", "dollar"},
		{`costs ‸$5`, "never closed", `\$`},
		{`$$x‸$`, "must close with $$", ""},
		{`$\frac‸{1$`, "never closed", "}"},
		{`\textbf‸{a`, "never closed", "}"},
		{`$x‸}$`, "closes nothing", ""},
		{`$‸\frac{1}$`, "missing an argument", ""},
		{`$x‸^$`, "missing an argument", ""},
		{`$x^1‸^2$`, "second superscript", ""},
		{`$a ‸& b$`, "outside any rows", "aligned"},
		{`$a ‸\\ b$`, "outside any rows", "aligned"},
		{`$‸\left( x$`, `no \right`, ""},
		{`$x ‸\right)$`, `no \left`, ""},
		{`$‸\left x \right)$`, "needs a bracket", ""},
		{`$x‸\limits$`, "must follow an operator", ""},
		{`$\sqrt‸[3{x}$`, "never closed", "]"},
		{`$‸\begin{pmatirx}$`, "unknown environment", "pmatrix?"},
		{`$‸\begin{cases} x$`, `no \end`, ""},
		{`$\begin{cases} x ‸\end{matrix}$`, "is ended by", ""},
		{`$\begin{array}{c} a ‸& b \end{array}$`, "more than its 1 column", ""},
		{`$‸\begin{array}{p} a \end{array}$`, "columns", ""},
		{`$‸\hspace{NaNem}$`, "not a length", ""},
		{"ab ‸中", "no font has a glyph for “中” (U+4E2D)", "font"},
		{"$x + ‸😀$", "no font has a glyph for “😀”", "font"},
		{"a‸\x0cb", "no font has a glyph for U+000C", "remove"},
		{"a‸\xffb", "no font has a glyph for U+FFFD", "remove"},
		{"‸שלום", "no font has a glyph for", "right to left"},
		{`a ‸\fact{nothing}`, "no such fact", ""},
		{`a ‸\fact regions`, "needs a name", ""},
		{`a ‸\fact{broken}`, `unknown command \fraq`, ""},
		{`$x ‸\slip$`, `unknown command \fraq`, ""},
		{`$\pair{x}{‸\fraq}$`, `unknown command \fraq`, ""},
		{`$‸\pair{x}$`, "needs 2 arguments", ""},
		{`$‸\ping$`, "never finishes", ""},
		{`‸\fact{itself}`, "never finishes", ""},
		{`$‸\a$`, "expands to too much", ""},
		{`$\twice‸\twice$`, "expands to too much", ""},
		{"$" + strings.Repeat("{", 32) + "‸" + strings.Repeat("{", 1e5), "more than 32 deep", ""},
		{"$" + strings.Repeat(`\sqrt`, 33) + "‸" + strings.Repeat(`\sqrt`, 1e4), "more than 32 deep", ""},
		{strings.Repeat(`\emph{`, 32) + `\emph‸{`, "more than 32 deep", ""},
		{"$" + strings.Repeat(`\left(`, 32) + `‸\left(`, "more than 32 deep", ""},
	} {
		_, err := s.Set(strings.Replace(c.text, "‸", "", 1), ten)
		var got *Error
		placed := errors.As(err, &got) && got.Offset == strings.Index(c.text, "‸")
		if !placed || !strings.Contains(got.Message, c.message) || !strings.Contains(got.Hint, c.hint) {
			t.Errorf("%.60s: got %#v, want %q with the hint %q", c.text, err, c.message, c.hint)
		}
	}
}

func TestFactErrorIsKept(t *testing.T) {
	if _, err := setter(t, Config{}).Set(`$\fact{nothing}$`, ten); !errors.Is(err, errNoSuchFact) {
		t.Errorf("got %v", err)
	}
}

func TestHugeBracketsAreRefused(t *testing.T) {
	text := `$\left.\begin{matrix}1\\[1000in]2\end{matrix}` + strings.Repeat(`\middle|`, 1000) + `\right.$`
	if _, err := setter(t, Config{}).Set(text, ten); err == nil || !strings.Contains(err.Error(), "too large") {
		t.Errorf("got %v", err)
	}
}

func TestCheckMacro(t *testing.T) {
	for _, c := range [][3]string{
		{"N", `\mathbb{N} \# \{`, ""}, {"le", `\leqslant`, ""},
		{"", "x", "cannot name"}, {"x2", "x", "cannot name"}, {`\N`, "x", "cannot name"}, {"fact", "x", "cannot be redefined"},
		{"f", "{x", "never closed"}, {"f", "}{", "closes nothing"}, {"f", "#0", "#1 to #9"}, {"f", "x#", "#1 to #9"},
	} {
		if err := CheckMacro(c[0], c[1]); (err == nil) != (c[2] == "") || err != nil && !strings.Contains(err.Error(), c[2]) {
			t.Errorf("%s = %s: got %v, want %q", c[0], c[1], err, c[2])
		}
	}
}
