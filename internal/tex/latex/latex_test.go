package latex

import (
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"bookfig/internal/testing/testtool"
	"bookfig/internal/tex"
	"bookfig/internal/tex/textest"
)

func TestText(t *testing.T) {
	for text, want := range map[string]string{
		`50% & a_b`:    `50\% \& a\_b`,
		`\end{x}`:      `\textbackslash{}end\{x\}`,
		`a--b "c"`:     "a-\\mbox{}-b ``c''",
		"x²³ ≤ π":      `x\ensuremath{{^{23}}} \ensuremath{{\le}} \ensuremath{{\pi}}`,
		"Δέλτα – café": "Δέλτα – café",
	} {
		if got := new(Writer).Text(text); got != want {
			t.Errorf("%s became %s, not %s", text, got, want)
		}
	}
}

func TestMathsIsWrittenAsAPersonWould(t *testing.T) {
	for source, want := range map[string]string{
		`αx≤\frac12 − a₁²`:              `\alpha x \le \frac{1}{2}-a_1^2`,
		`a\equiv b\pmod3`:               `a \equiv b\pmod{3}`,
		`f''(x)\not\in\mathbb R^{n-1}`:  `f''(x) \not\in \mathbb{R}^{n-1}`,
		`\sum\limits_i{n\choose i}`:     `\sum\limits_i{\binom{n}{i}}`,
		`\begin{align*}a≲b\end{align*}`: `\protect\begin{aligned}a \lesssim b\protect\end{aligned}`,
		`5% \%`:                         `5\%\%`,
		`é ℝ`:                           `\acute{e}\mathbb{R}`,
		`\hspace{3mu}\hspace{2 mm}`:     `\mkern3mu \hspace{2mm}`,
		`\text{if a < b}`:               `\text{if a \textless{} b}`,
		`\text{^^5cx \relax}`:           `\text{\textasciicircum{}\textasciicircum{}5cx \textbackslash{}relax}`,
	} {
		if got := new(Writer).Maths(parse(t, source)); got != `\ensuremath{`+want+"}" {
			t.Errorf("%s became %s, not %s", source, got, want)
		}
	}
}

// figure returns a caption in the setting that a snippet gives it.
func figure(w *Writer, caption string) string {
	lines := slices.Concat(w.StandIns(), w.PackageChecks())
	return "\\begin{figure}[h]\\centering\n" + strings.Join(lines, "\n") + "\n\\caption{" + caption + "}\\end{figure}\\clearpage\n"
}

// pdflatex sets some figures and then their list, and returns the errors.
func pdflatex(t *testing.T, preamble, figures string) string {
	t.Helper()
	// This is what the next run would do with the captions that were saved.
	const list = `\makeatletter\immediate\closeout\@mainaux \newwrite\tf@lof \immediate\openout\tf@lof=a.lof
\input{a.aux}\immediate\closeout\tf@lof \input{a.lof}\@@end`
	folder := t.TempDir()
	document := `\documentclass{article}` + preamble + "\\begin{document}\n" + figures + list
	testtool.Write(t, filepath.Join(folder, "a.tex"), []byte(document))
	run := exec.CommandContext(t.Context(), "pdflatex", "-interaction=nonstopmode", "-draftmode", "a.tex")
	run.Dir = folder
	log, err := run.Output()
	if err == nil {
		return ""
	}
	faults := strings.Join(regexp.MustCompile(`(?m)^(!|l\.\d).*`).FindAllString(string(log), -1), "\n")
	return err.Error() + faults[:min(len(faults), 3000)]
}

// everyPackage does without cancel where that is missing, since Debian has it only in a very large package.
const everyPackage = `\usepackage[T1]{fontenc}\usepackage{lmodern,amsmath,amssymb,mathtools,xcolor}
\IfFileExists{cancel.sty}{\usepackage{cancel}}{\let\cancel\underline\let\bcancel\cancel\let\xcancel\cancel}`

// Every caption needs only the packages that it asks for, in the figure and in the list of figures.
func TestEveryFormulaCompilesAsACaption(t *testing.T) {
	testtool.Need(t, "pdflatex")
	var plain, all strings.Builder
	add := func(w *Writer, caption string) {
		all.WriteString(figure(w, caption))
		if len(w.PackageChecks()) == 0 {
			plain.WriteString(figure(w, caption))
		}
	}
	sources := slices.Concat(textest.Formulas(), textest.Awkward(), textest.Respelt(), textest.Commands(), textest.Characters())
	for _, source := range sources {
		w := new(Writer)
		add(w, w.Maths(parse(t, source)))
	}
	for _, r := range tex.Characters() {
		// In text this is a letter, which needs the T1 encoding. The text symbols try it.
		if r == 'ð' {
			continue
		}
		w := new(Writer)
		add(w, w.Text("a"+string(r)+"b"))
	}
	for _, name := range tex.TextSymbols() {
		w := new(Writer)
		all.WriteString(figure(w, w.Maths(parse(t, `\text{a \`+name+` b}`))))
	}
	for _, command := range []string{"ref", "eqref", "pageref", "cite"} {
		w := new(Writer)
		add(w, w.Reference(tex.Reference{Command: command, Keys: "fig:a_b"}))
	}
	if faults := pdflatex(t, "", plain.String()); faults != "" {
		t.Errorf("with no package: %s", faults)
	}
	if faults := pdflatex(t, everyPackage, all.String()); faults != "" {
		t.Errorf("with every package: %s", faults)
	}
}

func TestMissingPackagesAreNamed(t *testing.T) {
	testtool.Need(t, "pdflatex")
	w := new(Writer)
	w.Maths(parse(t, `\begin{cases}\square\end{cases}`))
	faults := pdflatex(t, "", figure(w, "a"))
	for _, name := range []string{"amsmath", "amssymb"} {
		if !strings.Contains(faults, `needs \usepackage{`+name+"}") {
			t.Errorf("%s is not named: %s", name, faults)
		}
	}
}

func TestEveryCommandIsTried(t *testing.T) {
	tried := strings.Join(slices.Concat(textest.Formulas(), textest.Commands()), " ")
	for _, name := range tex.MathsCommands() {
		if name != "fact" && name != "plural" && !strings.Contains(tried, `\`+name) {
			t.Errorf(`no formula has \%s: give textest.Commands a form for it`, name)
		}
	}
}
