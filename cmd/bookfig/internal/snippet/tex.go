package snippet

import (
	"fmt"
	"io"
	"strings"

	"bookfig/figures"
)

// texCommands is in every snippet, so that a document needs no package of ours. Snippets of different
// releases may meet in one document, so what these commands do must not change.
//
// A fact is stored under the figure's name and under its path. Where two figures of
// one name disagree, the short form becomes an error rather than a wrong number.
const texCommands = `\ifdefined\bookfigfact\else
  \gdef\bookfigfact#1#2{\ifcsname bookfig:\detokenize{#1:#2}\endcsname
    \csname bookfig:\detokenize{#1:#2}\expandafter\endcsname\else\bookfigunknown{#1}{#2}\fi}%
  \protected\gdef\bookfigunknown#1#2{\PackageError{bookfig}{No fact '\detokenize{#2}' of '\detokenize{#1}'}%
    {To quote it before its figure, input the figure in the preamble too.\MessageBreak
    A fact that is slow to find must be named under expect in the spec.}}%
  \protected\gdef\bookfigambiguous{\PackageError{bookfig}{Two figures have this name}%
    {Name the figure by its path, as given to \string\input, without .tex.}}%
  \gdef\bookfigdefine#1#2#3{\begingroup\def\value{#3}%
    \ifcsname bookfig:\detokenize{#1:#2}\endcsname
      \expandafter\ifx\csname bookfig:\detokenize{#1:#2}\endcsname\value\else\def\value{\bookfigambiguous}\fi\fi
    \global\expandafter\let\csname bookfig:\detokenize{#1:#2}\endcsname\value\endgroup
    \ifx\bookfigfolder\empty\else\expandafter\gdef\csname bookfig:\bookfigfolder\detokenize{#1:#2}\endcsname{#3}\fi}%
\fi
\edef\bookfigfolder{\ifdefined\CurrentFilePath\ifx\CurrentFilePath\empty\else\CurrentFilePath/\fi\fi}%
`

// stopInPreamble rests on LaTeX's disarming \@nodocument at \begin{document}.
const stopInPreamble = `\expandafter\ifx\csname @nodocument\endcsname\relax\else\expandafter\endinput\fi
`

// allowAlt teaches the key alt to a graphicx older than 2021.
const allowAlt = `  \ifcsname KV@Gin@alt\endcsname\else\csname define@key\endcsname{Gin}{alt}{}\fi
`

// TeX writes LaTeX that defines the facts for \bookfigfact and, unless it is input in the preamble, sets
// the figure. One with a caption floats and has a label; one without stays where it is.
func TeX(w io.Writer, f Figure, facts []figures.Fact) error {
	if at := strings.IndexAny(f.Image, "%#{}\\\"\n"); at >= 0 {
		return fmt.Errorf("LaTeX cannot include %s because of its %q; rename it", f.Image, f.Image[at])
	}
	name := identifier(f.Name)
	var b strings.Builder
	fmt.Fprintf(&b, "%s; edit the spec instead. Quote a fact with \\bookfigfact{%s}{NAME}.\n%s", texOpening, name, texCommands)
	for _, fact := range facts {
		const longest = 10_000
		if value, maths := fact.TeX(); len(value) <= longest && !strings.Contains(value, "\n") {
			text, _ := texSpans([]figures.Span{{Text: value, Maths: maths}})
			fmt.Fprintf(&b, "\\bookfigdefine{%s}{%s}{%s}%%\n", name, fact.Name, text)
		}
	}
	b.WriteString(stopInPreamble)
	caption, standIns := texSpans(trimmed(f.Picture.Caption))
	begin := "\\begin{figure}[htbp]\n  \\centering\n"
	end := "\\end{figure}%\n"
	if caption == "" {
		begin, end = "\\begin{center}\n", "\\end{center}%\n"
	}
	fmt.Fprintf(&b, "%s%s  \\includegraphics[alt={%s}]{\\bookfigfolder %s}\n", begin, allowAlt, texAlt(f.Picture.Drawing.Alt), f.Image)
	if caption != "" {
		for _, definition := range standIns {
			fmt.Fprintf(&b, "  \\providecommand%s%%\n", definition)
		}
		b.WriteString(packageChecks(caption))
		fmt.Fprintf(&b, "  \\caption{%s}\n  \\label{fig:%s}%%\n", caption, name)
		fmt.Fprintf(&b, "  \\ifx\\bookfigfolder\\empty\\else\\label{fig:\\bookfigfolder %s}\\fi\n", name)
	}
	_, err := io.WriteString(w, b.String()+end)
	return err
}
