package typeset

import (
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/tex"
)

func TestTextCommandsReadAsTheirCharacters(t *testing.T) {
	s := setter(t, Config{})
	for text, want := range map[string]string{
		`90\textdegree angle`:               "90° angle",
		`\AA ngstr\"om, 5 \AA{} wide`:       "Ångström, 5 Å wide",
		`1\textendash 5\textemdash{}\S 2`:   "1–5—§ 2",
		`G{\"o}del {\c c} {\v{s}} {\AA}`:    "Gödel ç š Å",
		`na\"\i ve \'{\i} Fran\c cois \~{}`: "naïve í François ~",
		`{a, b} {\'a, b} U\P A\B \c 1`:      `{a, b} {á, b} U\P A\B \c 1`,
		`{\bf a} {\color{red} b}`:           "a b",
		`a\\[2pt]b\\[c]`:                    "a\nb\n[c]",
		`$\smash[b]{y}\cfrac[l]12$`:         "y(1/2)",
		`$\begin{aligned}[t]a\end{aligned}\begin{pmatrix*}[r]1\end{pmatrix*}$`: "a(1)",
		`${n\brace k}+{n\brack k}$`:                       "{n; k} + [n; k]",
		`$a\boldsymbol{+}b\textcolor{red}{=}c$`:           "a + b = c",
		`Fig.~\ref{fig:a} \eqref{eq:b} \cite[p.~3]{c, d}`: "Fig.\u00a0a (b) [c, d, p.\u00a03]",
	} {
		if got, err := s.Plain(text, nil); got != want || err != nil {
			t.Errorf("%s reads %q (%v), not %q", text, got, err, want)
		}
	}
}

func TestEveryTextSymbolHasAGlyph(t *testing.T) {
	for _, s := range everyFamily(t) {
		for _, name := range tex.TextSymbols() {
			if box, err := s.Set(`a \`+name+` b`, ten); err != nil || box.Strays != nil {
				t.Errorf(`\%s in %s: %v %v`, name, s.name, err, box.Strays)
			}
		}
	}
}

func TestMacrosComeBeforeCommands(t *testing.T) {
	for _, name := range []string{"color", "textcolor", "texttt", "cancel", "fbox", "kern", "brace", "ref", "cite", "AA", "lhd", "bf"} {
		own := Config{Macros: map[string]string{name: "(#1)"}}
		got := set(t, own, `{\`+name+`{a}} $\`+name+`{b}$`, ten)
		if want := set(t, Config{}, `{(a)} $(b)$`, ten); !reflect.DeepEqual(got, want) {
			t.Errorf(`the macro \%s gave %q`, name, reading(got))
		}
	}
}

func TestRoomThatCommandsTake(t *testing.T) {
	maths := func(source string) Box { return set(t, Config{}, "$"+source+"$", ten) }
	y := maths("y")
	// Two medium spaces at 10 pt.
	const roundBinary = 80.0 / 18
	for name, pair := range map[string][2]float64{
		"depth of smash[b]":  {maths(`\smash[b]{y}`).Depth, 0},
		"height of smash[b]": {maths(`\smash[b]{y}`).Height, y.Height},
		"depth of smash[t]":  {maths(`\smash[t]{y}`).Depth, y.Depth},
		"height of smash[t]": {maths(`\smash[t]{y}`).Height, 0},
		"mathclap":           {maths(`\mathclap{y}`).Ink.Left, y.Ink.Left - y.Width/2},
		"kern":               {maths(`y\kern 2pt\mkern18mu`).Width, y.Width + 12},
		"cancel":             {maths(`\cancel{y}`).Width, y.Width},
		"bold plus":          {maths(`y\boldsymbol{+}y`).Width - maths(`y{\boldsymbol{+}}y`).Width, roundBinary},
		"coloured plus":      {maths(`y\textcolor{red}{+}y`).Width, maths(`y+y`).Width},
		"gap between lines":  {set(t, Config{}, `y\\[3pt]y`, ten).Depth, set(t, Config{}, `y\\y`, ten).Depth + 3},
	} {
		if math.Abs(pair[0]-pair[1]) > 1e-6 {
			t.Errorf("%s: %g, not %g", name, pair[0], pair[1])
		}
	}
}

func TestFacesOfCommands(t *testing.T) {
	for text, want := range map[string]string{
		`$\boldsymbol{+}$`: "Bold", `\texttt{a}`: "Mono", `$\textsf{a}$`: "Sans10-Regular", `\textsf{\textbf{a}}`: "Sans10-Bold",
	} {
		if got := set(t, Config{}, text, ten).Glyphs[0].Outline.Font; !strings.Contains(got, want) {
			t.Errorf("%s is set in %s", text, got)
		}
	}
	if got := set(t, Config{}, `$\boldsymbol{\le}$`, ten); len(got.Glyphs) < 2 || reading(got) != "≤" {
		t.Errorf("a bold ≤ has %d glyphs and reads %q", len(got.Glyphs), reading(got))
	}
}

func TestColourEndsWithItsGroup(t *testing.T) {
	c := set(t, Config{}, `a\textcolor{red}{b$c{\color{blue}\cancel{d}}\overline{e}$}f`, ten).Colouring
	if !slices.Equal(c.Rules, c.Glyphs[1:2]) || !slices.Equal(c.Slashes, c.Glyphs[3:4]) {
		t.Errorf("lines differ from their letters: %+v", c)
	}
	var got []string
	for _, place := range c.Glyphs {
		name := "none"
		if place > 0 {
			name = c.Colours[place-1].Name
		}
		got = append(got, name)
	}
	if want := "none red red blue red none"; strings.Join(got, " ") != want {
		t.Errorf("the colours are %v, not %s", got, want)
	}
}

func TestTypedSignsKeepTheirFirstSpacing(t *testing.T) {
	few := ten
	few.FewSigns = true
	if set(t, Config{}, `$a⊩b$`, few).Width != set(t, Config{}, `$a{\Vdash}b$`, ten).Width {
		t.Error("the first edition's sign has space")
	}
	if set(t, Config{}, `$a⊩b$`, ten).Width != set(t, Config{}, `$a\Vdash b$`, few).Width {
		t.Error("a typed sign is not spaced as its command")
	}
}
