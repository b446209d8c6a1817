package snippet

import (
	"fmt"
	"io"
	"strings"

	"bookfig/figures"
	"bookfig/internal/tex"
	"bookfig/internal/tex/latex"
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
	return writeTeX(w, f, facts, "  "+Overlay{Image: f.Image, Alt: f.Picture.Drawing.Alt}.graphic()+"\n")
}

// writeTeX puts the lines that set a picture into a snippet.
func writeTeX(w io.Writer, f Figure, facts []figures.Fact, lines string) error {
	if at := strings.IndexAny(f.Image, "{}\\\"\n"); at >= 0 {
		return fmt.Errorf("LaTeX cannot include %s because of its %q; rename it", f.Image, f.Image[at])
	}
	name := identifier(f.Name)
	var b strings.Builder
	fmt.Fprintf(&b, "%s; edit the spec instead. Quote a fact with \\bookfigfact{%s}{NAME}.\n", texOpening, name)
	b.WriteString(texCommands)
	for _, fact := range facts {
		b.WriteString(texFact(name, fact))
	}
	b.WriteString(stopInPreamble)
	picture := allowAlt + lines
	if caption := trimmed(f.Picture.Caption); len(caption) > 0 {
		b.WriteString("\\begin{figure}[htbp]\n  \\centering\n" + picture + texCaption(name, caption) + "\\end{figure}%\n")
	} else {
		b.WriteString("\\begin{center}\n" + picture + "\\end{center}%\n")
	}
	_, err := io.WriteString(w, b.String())
	return err
}

// texFact returns the line that defines a fact, or nothing for one that no sentence could quote.
func texFact(figure string, fact figures.Fact) string {
	const longest = 10_000
	value, maths := fact.TeX()
	if len(value) > longest || strings.Contains(value, "\n") {
		return ""
	}
	text := texSpan(new(latex.Writer), figures.Span{Text: value, Maths: maths})
	return fmt.Sprintf("\\bookfigdefine{%s}{%s}{%s}%%\n", figure, fact.Name, text)
}

// texCaption returns the lines of a caption: what it needs, itself, and its labels.
func texCaption(figure string, caption []figures.Span) string {
	var writer latex.Writer
	var text strings.Builder
	for _, span := range caption {
		text.WriteString(texSpan(&writer, span))
	}
	lines := append(writer.StandIns(), writer.PackageChecks()...)
	lines = append(lines,
		`\caption{`+text.String()+"}",
		`\label{fig:`+figure+"}%",
		`\ifx\bookfigfolder\empty\else\label{fig:\bookfigfolder `+figure+`}\fi`,
	)
	return "  " + strings.Join(lines, "\n  ") + "\n"
}

// texSpan lets maths reach TeX only by way of its tree. Whatever else a span holds is escaped.
func texSpan(writer *latex.Writer, span figures.Span) string {
	if span.Command != "" {
		return writer.Styled(writer.Reference(referenceOf(span)), lookOf(span))
	}
	if span.Maths {
		if list, err := tex.ParseFormula(span.Text); err == nil {
			return writer.Styled(writer.Maths(list), lookOf(span))
		}
	}
	return writer.Styled(writer.Text(span.Text), lookOf(span))
}
