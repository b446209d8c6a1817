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
