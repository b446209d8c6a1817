package typeset

import (
	"encoding/json"
	"fmt"
	"math"
	"path/filepath"
	"regexp"
	"strconv"
	"testing"

	"bookfig/internal/testing/testtool"
)

// shaped is a glyph as hb-shape prints it, in font units.
type shaped struct {
	Index   int     `json:"g"`
	Advance float64 `json:"ax"`
	Left    float64 `json:"xb"`
	Top     float64 `json:"yb"`
	Width   float64 `json:"w"`
	Height  float64 `json:"h"`
}

// TestAgreesWithHarfBuzz compares the glyphs chosen, their places and the bounds of their ink.
func TestAgreesWithHarfBuzz(t *testing.T) {
	const text = "AVATAR,office.Waffle,Type,fjord,café,B8"
	for _, c := range []struct {
		path, variations string
		options          Options
	}{
		{path: pagella}, {path: asana}, {path: libertine}, {path: dejaVuSans}, {path: dejaVuSerif}, {path: inter},
		{inter, "wght=700", Options{Bold: true}},
		{inter, "wght=700,slnt=-10", Options{Bold: true, Italic: true}},
	} {
		file := installed(t, c.path)
		var want []shaped
		printed := testtool.Run(t, t.TempDir(), "hb-shape", "--output-format=json", "--no-glyph-names", "--show-extents",
			"--variations="+c.variations, c.path, text)
		if err := json.Unmarshal(printed, &want); err != nil {
			t.Fatal(err)
		}
		config := Config{Regular: file, Bold: file, BoldItalic: file, Faithful: true}
		c.options.Size = float64(set(t, config, "A", ten).Glyphs[0].Outline.UnitsPerEm)
		got := set(t, config, text, c.options)
		if len(got.Glyphs) != len(want) {
			t.Errorf("%s: %d glyphs, want %d", c.path, len(got.Glyphs), len(want))
			continue
		}
		for i, w := range want[:len(want)-1] {
			g := got.Glyphs[i]
			advance := got.Glyphs[i+1].X - g.X
			ink := glyphInk(got, i)
			// A slanted curve's control points, which bound our ink, lie a little outside it.
			inkError := max(math.Abs(ink.Left-g.X-w.Left), math.Abs(ink.Top+w.Top),
				math.Abs(ink.Right-ink.Left-w.Width), math.Abs(ink.Bottom-ink.Top+w.Height))
			if g.Outline.Index != w.Index || math.Abs(advance-w.Advance) > 1.01 || inkError > 0.005*c.options.Size {
				t.Errorf("%s %s: %s is glyph %d, advancing %g, with its ink out by %g; want %+v",
					c.path, c.variations, g.Outline.Text, g.Outline.Index, advance, inkError, w)
			}
		}
	}
}

// TestOwnMathsAgreesWithLualatex compares widths and heights in a font that is not built in.
func TestOwnMathsAgreesWithLualatex(t *testing.T) {
	testtool.Need(t, "lualatex")
	const tolerance = 0.1
	formulas := []string{
		`a+b=c`, `f'(x)`, `x_i^2+y^{2^k}`, `\sqrt{x^2+1}`, `\displaystyle\frac{n(n+1)}{2}`, `\displaystyle\sum_{i=1}^n i^2`,
		`\displaystyle\lim_{n\to\infty}a_n`, `\alpha\le\beta`,
	}
	c := Config{Maths: installed(t, asana), Regular: installed(t, asana), Faithful: true}
	source := fmt.Sprintf(`\documentclass{article}\usepackage{unicode-math}
\setmainfont{%[1]s}[Path=%[2]s/]\setmathfont{%[1]s}[Path=%[2]s/]\begin{document}`, filepath.Base(asana), filepath.Dir(asana))
	for _, formula := range formulas {
		source += fmt.Sprintf("\\setbox0\\hbox{$%s$}\\typeout{size=\\the\\wd0,\\the\\dimexpr\\ht0+\\dp0}\n", formula)
	}
	dir := t.TempDir()
	testtool.Write(t, filepath.Join(dir, "all.tex"), []byte(source+`\end{document}`))
	log := testtool.Run(t, dir, "lualatex", "-interaction=nonstopmode", "-halt-on-error", "all.tex")
	sizes := regexp.MustCompile(`size=([0-9.]+)pt,([0-9.]+)pt`).FindAllStringSubmatch(string(log), -1)
	if len(sizes) != len(formulas) {
		t.Fatalf("lualatex measured %d of %d formulas", len(sizes), len(formulas))
	}
	for i, formula := range formulas {
		width, _ := strconv.ParseFloat(sizes[i][1], 64)
		height, _ := strconv.ParseFloat(sizes[i][2], 64)
		b := set(t, c, "$"+formula+"$", ten)
		if math.Abs(b.Width/width-1) > tolerance || math.Abs(inkHeight(b)/height-1) > tolerance {
			t.Errorf("%s is %.2f × %.2f pt; lualatex makes it %.2f × %.2f", formula, b.Width, inkHeight(b), width, height)
		}
	}
}
