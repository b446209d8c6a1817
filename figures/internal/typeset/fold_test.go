package typeset

import (
	"strings"
	"testing"
)

const textWidth = 120 * 72 / 25.4

func TestLongFormulasFitAndLoseNothing(t *testing.T) {
	terms := strings.Repeat("123456 n^{12} - 78 a_3 + ", 12) + "1"
	for _, text := range []string{
		"$$" + powerSum(27) + "$$",
		"$$" + powerSum(200) + "$$.",
		`$S = n^2 \bigl(` + terms + `\bigr)$`,
		`$S = \left(` + terms + `\right)^2$`,
		`$$S = \frac{` + terms + `}{6}$$,`,
		`$\{` + strings.Repeat("100, ", 60) + `1\}$`,
		"$" + strings.Repeat("(n+1)", 40) + "$",
		`$\begin{aligned}` + terms + `&= 1 \\ a &= ` + terms + `\end{aligned}.$`,
		"$" + strings.Repeat(`\begin{gathered}`, 30) + "x" + strings.Repeat(`\end{gathered}`, 30) + terms + "$",
	} {
		for _, family := range Families() {
			whole := set(t, Config{Family: family}, text, Options{Size: 9})
			folded := set(t, Config{Family: family}, text, Options{Size: 9, MaxWidth: textWidth})
			if whole.Width <= textWidth || folded.Width > textWidth || folded.Ink.Right > folded.Width+1 || folded.Ink.Left < -1 {
				t.Errorf("%.40s in %s: %g wide, and %g folded, with ink %v", text, family, whole.Width, folded.Width, folded.Ink)
			}
			if reading(folded) != reading(whole) || len(folded.Rules) != len(whole.Rules) {
				t.Errorf("%.40s in %s changed when folded", text, family)
			}
			if folded.Ink.Bottom > folded.Depth+1e-6 || -folded.Ink.Top > folded.Height+1e-6 {
				t.Errorf("%.40s in %s: ink %v is outside height %g and depth %g", text, family, folded.Ink, folded.Height, folded.Depth)
			}
		}
	}
}

func TestWhereFormulasFold(t *testing.T) {
	for _, c := range []struct {
		text  string
		width float64
		want  string
		// under is the glyph of the first line that later lines start beneath.
		under int
	}{
		{"$S = aaa + bbb + ccc - ddd + eee + fff$", 105, "S=aaa+bbb+ccc|−ddd+eee+fff", 2},
		{"$S = aaa + bbb = ccc + ddd = eee + fff$", 75, "S=aaa+bbb|=ccc+ddd|=eee+fff", 1},
		{`$\begin{aligned} S &= aaa + bbb + ccc - ddd + eee + fff \end{aligned}$`, 105, "S=aaa+bbb+ccc|−ddd+eee+fff", 2},
		{"$S = aaa + {bbb + ccc - ddd} + eee$", 105, "S=aaa|+bbb+ccc−ddd|+eee", 2},
		{"$aaaaaaaaaa = bbbbbbbbbb$", 70, "aaaaaaaaaa=|bbbbbbbbbb", -1},
	} {
		all := lines(set(t, Config{}, c.text, Options{Size: 10, MaxWidth: c.width}), 10)
		var got []string
		for i, line := range all {
			got = append(got, reading(line))
			if i > 0 && c.under >= 0 && !near(line.Glyphs[0].X, all[0].Glyphs[c.under].X) {
				t.Errorf("%s: line %d starts at %g, want %g", c.text, i+1, line.Glyphs[0].X, all[0].Glyphs[c.under].X)
			}
		}
		if strings.Join(got, "|") != c.want {
			t.Errorf("%s folds as %q, want %s", c.text, got, c.want)
		}
	}
}

// Laying a nested part out twice at each level would never finish.
func TestDeepNestingFolds(t *testing.T) {
	wraps := [][2]string{
		{`\begin{gathered}`, `\end{gathered}`}, {`\frac{`, `}{2}`}, {`\text{$`, `$}`}, {`\left(`, `\right)`},
	}
	for _, wrap := range wraps {
		text := "$" + strings.Repeat(wrap[0], 31) + strings.Repeat("x", 50) + strings.Repeat(wrap[1], 31) + "$"
		if got := reading(set(t, Config{}, text, Options{Size: 10, MaxWidth: 20})); strings.Count(got, "x") != 50 {
			t.Errorf("%s… reads %s", wrap[0], got)
		}
	}
}
