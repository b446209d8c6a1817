package snippet

import (
	"strings"
	"testing"

	"bookfig/figures"
)

func TestCaptionHasWhatItNeeds(t *testing.T) {
	got := texCaption("a", []figures.Span{{Text: "5% of ", Bold: true}, {Text: `\binom n2 ≲ 1`, Maths: true}})
	for _, want := range []string{
		`\providecommand\binom`,
		`\usepackage{amssymb}`,
		`\caption{\textbf{5\% of }\ensuremath{\binom{n}{2} \lesssim 1}}`,
	} {
		if !strings.Contains(got, want) {
			t.Errorf("%s is not in\n%s", want, got)
		}
	}
}

func TestAlignedRowsAreMathML(t *testing.T) {
	got := htmlMaths(`\begin{aligned}a&=1\\b&=2\end{aligned}`)
	if !strings.HasPrefix(got, "<math ") || strings.Count(got, "<mtd") != 4 {
		t.Errorf("got %s", got)
	}
}

func TestWhatIsNotMathsIsEscaped(t *testing.T) {
	caption := []figures.Span{{Text: `\input{<b>}`, Maths: true}}
	if got := texCaption("a", caption); strings.Contains(got, `\input`) {
		t.Errorf("a command got through: %s", got)
	}
	if got := htmlSpans(caption); got != `\input{&lt;b&gt;}` {
		t.Errorf("markup got through: %s", got)
	}
}

func TestReferencesAndLooks(t *testing.T) {
	for _, c := range []struct {
		span      figures.Span
		tex, html string
	}{
		{figures.Span{Text: "a b", Command: "ref", Keys: "fig:ch1/a b"}, `\ref{fig:ch1/a b}`, `<a href="#fig-a-b">ch1/a b</a>`},
		{figures.Span{Text: "(x)", Command: "eqref", Keys: "eq:x"}, `\eqref{eq:x}`, `(x)`},
		{figures.Span{Text: "[g, 5%]", Command: "cite", Keys: "g", Note: "5%"}, `\cite[5\%]{g}`, `[g, 5%]`},
		{figures.Span{Text: "x", Command: "input", Keys: "x"}, `\caption{x}`, `x`},
		{figures.Span{Text: "a", Family: "monospace"}, `\texttt{a}`, `<span style="font-family:monospace">a</span>`},
		{figures.Span{Text: "a", Colour: "gray:0.2"}, `\textcolor[gray]{0.2}{a}`, `<span style="color:rgb(51,51,51)">a</span>`},
		{figures.Span{Text: "a", Colour: `RGB:}\x"`}, `\caption{a}`, `a`},
	} {
		if got := texCaption("a", []figures.Span{c.span}); !strings.Contains(got, c.tex) {
			t.Errorf("%s is not in\n%s", c.tex, got)
		}
		if got := htmlSpans([]figures.Span{c.span}); got != c.html {
			t.Errorf("got %s, not %s", got, c.html)
		}
	}
}
