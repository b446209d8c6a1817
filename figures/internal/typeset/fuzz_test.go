package typeset

import (
	"errors"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"bookfig/figures/internal/typeset/tex"
)

func FuzzSet(f *testing.F) {
	for i, formula := range formulas(f) {
		f.Add("a $"+formula+"$.", uint8(i))
	}
	f.Add(`\textbf{é \emph{x}}\\ \fact{odd} \twice{\pair12} \'e $$x²₁'\fact{formula}$$`+"q\u0307\u2009", uint8(30))
	setters := everyFamily(f)
	f.Fuzz(func(t *testing.T, text string, width uint8) {
		checkText(t, setters[int(width)%len(setters)], text, width)
	})
}

// TestRandomFormulas strings commands together, which reaches deeper than changing bytes does.
func TestRandomFormulas(t *testing.T) {
	random := rand.New(rand.NewPCG(3, 4))
	setters := everyFamily(t)
	commands := tex.MathsCommands()
	forms := []string{
		"", "x", "12", "+", "=", ",", "(", ")", "'", "é", "⟺", "\u0304", "@@", "@@@", "{@}", "{@}^{@}", "{@}_{@}", `\?{@}{@}`, `\?{@}{@}`, `\?{@}`,
		`\left(@\middle|@\right.`, `\sqrt[@]{@}`, `\frac{@}{@}`, `\hat{@}`, `\overrightarrow{@}`, `\underbrace{@}_{@}`, `\overset{@}{@}`,
		`\text{ a\\$ @$}`, `\phantom{@}`, `\hspace{-3em}`, `\substack{@\\@}`, `\begin{aligned}@&@\\@\end{aligned}`, `\begin{array}{|cr|}@\\\hline@\end{array}`,
	}
	var grow func(depth int) string
	grow = func(depth int) string {
		if depth == 0 {
			return forms[random.IntN(11)]
		}
		form := strings.Replace(forms[random.IntN(len(forms))], "?", commands[random.IntN(len(commands))], 1)
		for range strings.Count(form, "@") {
			form = strings.Replace(form, "@", grow(depth-1), 1)
		}
		return form
	}
	for i := range 5000 {
		checkText(t, setters[i%len(setters)], "$ "+grow(4)+grow(2)+"$.", uint8(random.IntN(60)))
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
	if _, err := s.Spans(text, facts); (err == nil) != (plainErr == nil) {
		t.Fatalf("Spans gives %v, but Plain %v", err, plainErr)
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
