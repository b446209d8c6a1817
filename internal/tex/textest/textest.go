// Package textest has the formulas that the typesetter and the writers are all tested on.
package textest

import (
	_ "embed"
	"math/rand/v2"
	"strings"

	"bookfig/internal/tex"
)

//go:embed formulas.txt
var corpus string

// Formulas returns everyday maths, without dollar signs, which pdflatex also sets as it stands.
func Formulas() []string { return strings.Split(strings.TrimSpace(corpus), "\n") }

// Awkward returns maths that the parser takes, but that pdflatex would refuse or misread as it stands.
func Awkward() []string {
	return []string{
		`\text{if a < b | c > d}`, `\text{x^2 a_b 50% #1 & a--b}`, `\text{^^5cinput x \relax \endinput}`,
		`\text{\ss{}e\ldots{} a\\b}`, `\textbf{a \emph{b} $c$$d$}\text{$ $}`, `5% #`, `αx ≤ a₁² − √2 ⋯ ∑_i f″`,
		`\hspace{3mu}a\hspace*{1e1mm}b`, `\sqrt[\sqrt[3]{2}]{x}`, `\ensuremath{x^2}^3`, `\degree^2`, "a\\\nb",
		`\begin{array}{|c|}\hline a\\\hline\end{array}`, `\begin{pmatrix*}a&b\end{pmatrix*}`,
		`\begin{align*}a&≲b\\&+c\end{align*}`, `\begin{alignedat}{x}a&b&c&d&e\end{alignedat}`,
		`\begin{array}{c}a\\ [b]\\ *c\\[2pt]\\\end{array}`, `\begin{gathered}[a]\end{gathered}`,
		`\begin{bmatrix}1&2&3&4&5&6&7&8&9&10&11&12\end{bmatrix}`, `\substack{\hline a\\b\\\hline}`,
		`\operatorname*{arg-max}_x`, `{\rm d\bf x}y`, `\not{=}\not{ab}\not a`, `\left⟦a\middle\|b\right\rbrace`,
		`\smash[b]{y}\smash[t]{h}\cfrac[l]{1}{2+x}`, `\begin{aligned}[t]a\\b\end{aligned}\begin{array}[b]{c}a\end{array}`,
		`\begin{pmatrix*}[r]-1\\2\end{pmatrix*}`, `{n\brace k}{n\brack k}{n\atop k}\genfrac(.{1pt}0ab`, `a\kern-1pt b\mkern 3mu c`,
		`a\textcolor[gray]{0.5}{+}b\color[cmyk]{1,0.5,0,0}=\text{c \textcolor[RGB]{1,2,3}{d}}`, `a\boldsymbol{+}b\bm\le c`,
		`\fbox{a $b$ \texttt{c_d}}\textsf{\textbf{e}}\xmapsto[a]{b}`,
	}
}

// Respelt returns maths for which LaTeX has only something else that looks the same.
func Respelt() []string {
	return []string{
		`é + ø + ç + ő`, `ℝ 𝐯 𝑛 Α £`, "q\u0307 x\u0305 x\u030b x\u0309 ≢ \u2126", `\begin{matrix}a\\[9mu]b\end{matrix}`,
		`\text{"α" ≤ x²₁² √2 ℕ $$y$$ a~b}`, `\begin{aligned}a&+b\over c\end{aligned}`,
		`\text{90\textdegree, \AA ngstr\"om}`, `\text{2\textsuperscript{nd} {\bf a} G{\"o}del\\[2pt]\underline{b}}\color{ink}c`,
	}
}

// Commands returns a formula for every command and environment in the parser's tables.
func Commands() []string {
	var all []string
	// The first of these that parses is the command's.
	forms := []string{`a ?_i^2 b`, `?{a}_i^2`, `?{a}{b}^2`, `?{1em}`, `?( a`, `\sum?_i`, `?( a \right)`, `?[]{}{}{a}{b}`}
	for _, name := range tex.MathsCommands() {
		for _, form := range forms {
			formula := strings.Replace(form, "?", command(name), 1)
			if _, err := tex.ParseFormula(formula); err == nil {
				all = append(all, formula)
				break
			}
		}
	}
	for _, name := range tex.Environments() {
		columns := map[string]string{"array": "{c}", "alignedat": "{1}"}[name]
		all = append(all, `\begin{`+name+"}"+columns+`a\\\hline b\end{`+name+"}")
	}
	return all
}

// command returns one as it is typed, with a colour if it takes one.
func command(name string) string {
	if strings.HasSuffix(name, "color") {
		return `\` + name + "[RGB]{0,114,178}"
	}
	return `\` + name
}

// Characters returns a formula for every character that has a meaning in maths.
func Characters() []string {
	var all []string
	for _, r := range tex.Characters() {
		all = append(all, "a"+string(r)+"b")
	}
	return all
}

var leaves = []string{"", "x", "12", "+", "=", ",", "(", ")", "'", "é", "⟺"}

// In a form, @ stands for a smaller formula and ? for the name of any command.
var forms = append([]string{
	"\u0304", "@@", "@@@", "{@}", "{@}^{@}", "{@}_{@}", `\?{@}{@}`, `\?{@}{@}`, `\?{@}`,
	`\left(@\middle|@\right.`, `\sqrt[@]{@}`, `\frac{@}{@}`, `\hat{@}`, `\overrightarrow{@}`,
	`\underbrace{@}_{@}`, `\overset{@}{@}`, `\text{ a\\$ @$}`, `\phantom{@}`, `\hspace{-3em}`, `\substack{@\\@}`,
	`\begin{aligned}@&@\\@\end{aligned}`, `\begin{array}{|cr|}@\\\hline@\end{array}`,
}, leaves...)

// Random returns formulas that string commands together, which reaches deeper than changing bytes does.
// Some are faulty.
func Random(count int) []string {
	random := rand.New(rand.NewPCG(3, 4))
	pick := func(from []string) string { return from[random.IntN(len(from))] }
	commands := tex.MathsCommands()
	var grow func(depth int) string
	grow = func(depth int) string {
		if depth == 0 {
			return pick(leaves)
		}
		form := strings.Replace(pick(forms), `\?`, command(pick(commands)), 1)
		for range strings.Count(form, "@") {
			form = strings.Replace(form, "@", grow(depth-1), 1)
		}
		return form
	}
	all := make([]string, count)
	for i := range all {
		all[i] = grow(4) + grow(2)
	}
	return all
}
