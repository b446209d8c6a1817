package typeset

import (
	"errors"
	"math"
	"math/rand/v2"
	"testing"

	"bookfig/internal/tex"
	"bookfig/internal/tex/textest"
)

func FuzzSet(f *testing.F) {
	for i, formula := range textest.Formulas() {
		f.Add("a $"+formula+"$.", uint8(i))
	}
	f.Add(`\textbf{é \emph{x}}\\ \fact{odd} \twice{\pair12} \'e $$x²₁'\fact{formula}$$`+"q\u0307\u2009", uint8(30))
	f.Add(`{\color{red} \AA a} G{\"o}\c c\\[2pt]~\cite[p.~3]{a} \fbox{b}$\text{\textsuperscript{c}{\tt\textcolor[gray]{1}{d}}}$`, uint8(9))
	setters := everyFamily(f)
	f.Fuzz(func(t *testing.T, text string, width uint8) {
		checkText(t, setters[int(width)%len(setters)], text, width)
	})
}

func TestRandomFormulas(t *testing.T) {
	const widest = 60
	random := rand.New(rand.NewPCG(3, 4))
	setters := everyFamily(t)
	for i, formula := range textest.Random(5000) {
		checkText(t, setters[i%len(setters)], "$ "+formula+"$.", uint8(random.IntN(widest)))
	}
}

func everyFamily(t testing.TB) []*Setter {
	var setters []*Setter
	for _, family := range Families() {
		setters = append(setters, setter(t, Config{Family: family, Macros: unrulyMacros}))
	}
	return setters
}

// checkText checks what must hold of any text at all.
func checkText(t *testing.T, s *Setter, text string, width uint8) {
	defer func() {
		if t.Failed() {
			t.Logf("the text was %q, at width %d", text, width)
		}
	}()
	_, plainErr := s.Plain(text, facts)
	spans, err := s.Spans(text, facts, nil)
	if (err == nil) != (plainErr == nil) {
		t.Fatalf("Spans gives %v, but Plain %v", err, plainErr)
	}
	for _, span := range spans {
		if _, fault := tex.ParseFormula(span.Text); span.Maths && fault != nil {
			t.Fatalf("a snippet cannot read the span %q: %s", span.Text, fault.Message)
		}
	}
	box, err := s.Set(text, Options{Size: 9, MaxWidth: float64(width), Fact: facts})
	if err != nil {
		var fault *Error
		if !errors.As(err, &fault) || fault.Offset < 0 || fault.Offset > len(text) || fault.Message == "" {
			t.Fatalf("bad error %#v", err)
		}
		return
	}
	if plainErr != nil {
		t.Fatalf("it can be set, but Plain gives %v", plainErr)
	}
	sum := box.Width + box.Height + box.Depth + box.Ink.Left + box.Ink.Top + box.Ink.Right + box.Ink.Bottom
	if math.IsNaN(sum) || math.IsInf(sum, 0) || box.Width < 0 {
		t.Fatalf("bad box %+v", box)
	}
	if whole, _ := s.Set(text, Options{Size: 9, Fact: facts}); inked(whole) != inked(box) {
		t.Fatalf("folding turned %q into %q", reading(whole), reading(box))
	}
}

// inked counts the glyphs that both show and say something.
func inked(b Box) int {
	n := 0
	for _, g := range b.Glyphs {
		if len(g.Outline.Ops) > 0 && g.Outline.Text != "" {
			n++
		}
	}
	return n
}
