package typeset

import (
	"bytes"
	"path/filepath"
	"reflect"
	"strings"
	"sync"
	"testing"

	"bookfig/internal/testing/testtool"
	"bookfig/output"
	"bookfig/output/pdf"
)

var ten = Options{Size: 10, Fact: facts}

func TestTextReadsBack(t *testing.T) {
	for _, c := range [][2]string{
		{`<a & b> 50% x_1^2 "q" 'r' (s) {t} # ~ -- </svg>`, ""},
		{"office fluff", ""},
		{`C:\dir\ and \`, `C:\dir and \`},
		{`\$5 \% \textbf{a {b} \emph{c}}\ldots`, "$5 % a {b} c…"},
		{`Erd\H{o}s, G\"odel, caf\'e`, "Erdős, Gödel, café"},
		{"cafe\u0301\u200b 1\u00a02\t3\u20094", "café 1 2 3 4"},
		{"Δέλτα Привет ♔♟♠♡", ""},
		{`$2^n \le \alpha_1 - h$`, "2n≤α1−h"},
		{`$\sqrt[3]{x} \in \mathbb{R}$`, "3√x∈ℝ"},
		{`$\left(\begin{matrix}1\\2\\3\\4\\5\end{matrix}\middle|x\right]$`, "(12345|x]"},
		{`$a\phantom{b}\text{ if }c$`, "a if c"},
		{`\fact{regions}, \fact{odd} and $\fact{odd}$`, `31, 50% of $5 \o/ { and 50% of $5 \o/ {`},
	} {
		if c[1] == "" {
			c[1] = c[0]
		}
		for _, family := range Families() {
			if got := reading(set(t, Config{Family: family}, c[0], ten)); got != c[1] {
				t.Errorf("%s in %s reads %q, want %q", c[0], family, got, c[1])
			}
		}
	}
}

func TestPdftotextGivesLabelsBack(t *testing.T) {
	box := set(t, Config{}, `The first office, $n = 31$`, ten)
	for i := range box.Glyphs {
		box.Glyphs[i].Y += 20
	}
	var file bytes.Buffer
	items := []output.Item{{Glyphs: box.Glyphs, Fill: &output.Paint{}}}
	if err := pdf.Write(&file, &output.Drawing{Width: 200, Height: 40, Items: items}); err != nil {
		t.Fatal(err)
	}
	dir := t.TempDir()
	testtool.Write(t, filepath.Join(dir, "label.pdf"), file.Bytes())
	if got := strings.TrimSpace(string(testtool.Run(t, dir, "pdftotext", "label.pdf", "-"))); got != "The first office, n = 31" {
		t.Errorf("pdftotext gives %q", got)
	}
}

func TestSpellingsThatSetAlike(t *testing.T) {
	c := Config{Macros: map[string]string{
		"N": `\mathbb{N}`, "pair": `\langle #1, #2 \rangle`, "book": `\textit{Induction}`, "top": "12",
	}}
	for _, pair := range [][2]string{
		{"Việt", "Vie\u0323\u0302t"},
		{"AVoffice", `\text{AV}office`},
		{"a\nb", `a \\ b`},
		{"a\r\nb\n", "a\nb"},
		{`$α ≤ 2 × x − 1 ≠ y²$`, `$\alpha \le 2 \times x - 1 \not= y^2$`},
		{`$∑_i a₁ … √2$`, `$\sum_i a_1 \ldots \sqrt{2}$`},
		{"$x\u0304 + f''$", `$\bar{x} + f^{\prime\prime}$`},
		{`$$\frac12$$`, `$\displaystyle\frac{1}{2}$`},
		{`\(x\) \[\frac12\]`, `$x$ $\dfrac12$`},
		{`$\pair{x}{\pair ab} \in \N$`, `$\langle x, \langle a, b \rangle \rangle \in \mathbb{N}$`},
		{`\book{} one`, `\textit{Induction} one`},
		{`$2^\fact{regions} \sqrt\fact{regions} x_\top$`, `$2^{31} \sqrt{31} x_{12}$`},
		{`is \fact{formula}`, `is $\frac{n(n+1)}{2}$`},
		{`\emph{a \emph{b}}`, `\textit{a }b`},
	} {
		if a, b := set(t, c, pair[0], ten), set(t, c, pair[1], ten); !reflect.DeepEqual(a, b) {
			t.Errorf("%s and %s differ: %q, %g wide, and %q, %g wide", pair[0], pair[1], reading(a), a.Width, reading(b), b.Width)
		}
	}
}

func TestKerningAndLigatures(t *testing.T) {
	for _, family := range Families() {
		width := func(text string) float64 { return set(t, Config{Family: family}, text, ten).Width }
		if kern := width("AV") - width("A") - width("V"); kern > -0.5 {
			t.Errorf("%s kerns AV by %g", family, kern)
		}
	}
	// These are pdflatex's widths.
	for text, want := range map[string]float64{"AVATAR": 40.69, "office": 22.22} {
		if got := set(t, Config{}, text, ten).Width; got < want-0.02 || got > want+0.02 {
			t.Errorf("%s is %g wide, want %g", text, got, want)
		}
	}
	for _, family := range []string{"latin-modern", "stix"} {
		if box := set(t, Config{Family: family}, "office", ten); len(box.Glyphs) != 4 || box.Glyphs[1].Outline.Text != "ffi" {
			t.Errorf("%s has no ffi ligature", family)
		}
	}
}

func TestLooseAccentSitsOverItsLetter(t *testing.T) {
	for _, family := range Families() {
		letter := set(t, Config{Family: family}, "X", ten)
		both := set(t, Config{Family: family}, "X\u0304", ten)
		asWide := both.Width == letter.Width && both.Ink.Left == letter.Ink.Left && both.Ink.Right == letter.Ink.Right
		if !asWide || both.Height < letter.Height+0.7 {
			t.Errorf("%s: X has ink %v, and with a macron %v", family, letter.Ink, both.Ink)
		}
	}
}

func TestLines(t *testing.T) {
	short := set(t, Config{}, "x", ten).Width
	long := set(t, Config{}, "xxxxx", ten).Width
	for align, want := range map[Align]float64{Left: 0, Centre: (long - short) / 2, Right: long - short} {
		box := set(t, Config{}, "x\n\nxxxxx", Options{Size: 10, Align: align})
		placed := near(box.Glyphs[0].X, want) && box.Glyphs[0].Y == 0 && near(box.Glyphs[1].Y, 24)
		if !placed || box.Width != long || !near(box.Depth, 24) {
			t.Errorf("alignment %d gives %+v", align, box)
		}
	}
	var got []string
	box := set(t, Config{}, "one two \\textbf{three}, $a+b$ four\u00a0five unbreakablylong", Options{Size: 10, MaxWidth: 45})
	for _, line := range lines(box, 10) {
		got = append(got, reading(line))
	}
	if want := "one two|three,|a+b|four five|unbreakablylong"; strings.Join(got, "|") != want {
		t.Errorf("lines are %q, want %s", got, want)
	}
}

func TestBlankText(t *testing.T) {
	for _, text := range []string{"", " ", "\n", `$\,$`, `$\phantom{x}$`, `\textbf{}`} {
		if box := set(t, Config{}, text, ten); box.Ink != (Rect{}) || len(box.Rules) > 0 {
			t.Errorf("%q has ink %v", text, box.Ink)
		}
	}
	if space := set(t, Config{}, "a b", ten).Glyphs[1].Outline; space.Text != " " || len(space.Ops) > 0 {
		t.Errorf("a space is %+v", space)
	}
}

func TestScriptsShrinkToMinSize(t *testing.T) {
	for least, want := range map[float64][2]float64{0: {7, 5}, 6: {7, 6}, 8: {8, 8}, 20: {10, 10}} {
		g := set(t, Config{}, "$n^{n^n}$", Options{Size: 10, MinSize: least}).Glyphs
		if !near(g[1].Size, want[0]) || !near(g[2].Size, want[1]) {
			t.Errorf("with MinSize %g scripts are %g and %g, want %v", least, g[1].Size, g[2].Size, want)
		}
		if g[0].Outline == g[1].Outline || g[1].Outline == g[2].Outline {
			t.Error("scripts do not have their own drawings")
		}
	}
}

func TestConcurrentSettersShareOutlines(t *testing.T) {
	var boxes [8]Box
	var wg sync.WaitGroup
	for i := range boxes {
		s := setter(t, Config{Family: "stix"})
		wg.Go(func() { boxes[i], _ = s.Set(`\textbf{Ωж} $\oint_\zeta \Biggl\lceil$`, ten) })
	}
	wg.Wait()
	for _, box := range boxes {
		for i, g := range box.Glyphs {
			if g != boxes[0].Glyphs[i] {
				t.Fatalf("glyph %d is %v and %v", i, g, boxes[0].Glyphs[i])
			}
		}
		if len(box.Glyphs) != 6 {
			t.Fatalf("set %q", reading(box))
		}
	}
}
