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

// pictureCommands define \bookfigpicture. They have a guard of their own, since an older snippet may have come first.
// A picture is a macro of its keys, stored under the figure's path, and a hidden fact leads to it from either name.
const pictureCommands = `\ifdefined\bookfigpicture\else
  \protected\gdef\bookfigpicture{\csname @ifnextchar\endcsname[\bookfigplace{\bookfigplace[]}}%
  \gdef\bookfigplace[#1]#2{\ifcsname bookfig\detokenize{:#2:=picture}\endcsname
    \csname bookfig\detokenize{:#2:=picture}\endcsname{#1}\else
    \PackageError{bookfig}{No picture '\detokenize{#2}'}{Input its snippet first, in the preamble.}\fi}%
  \gdef\bookfigkeep#1#2#3{\bookfigdefine{#2}{=picture}{\csname bookfig picture #1\detokenize{#2}\endcsname}%
    \expandafter\gdef\csname bookfig picture #1\detokenize{#2}\endcsname##1{\begingroup\def\bookfigfolder{#1}%
      \ifcsname KV@Gin@alt\endcsname\else\csname define@key\endcsname{Gin}{alt}{}\fi
      #3\endgroup}}%
\fi
`

// pluralCommands define \bookfigplural. A hidden fact beside each number takes one of the two words that follow.
const pluralCommands = `\ifdefined\bookfigplural\else
  \gdef\bookfigplural#1#2{\bookfigfact{#1}{#2` + pluralEnding + `}}%
  \gdef\bookfigone#1#2{#1}\gdef\bookfigother#1#2{#2}%
\fi
`

const pluralEnding = "=plural"

// stopInPreamble rests on LaTeX's disarming \@nodocument at \begin{document}.
const stopInPreamble = `\expandafter\ifx\csname @nodocument\endcsname\relax\else\expandafter\endinput\fi
`

// TeX writes LaTeX that defines the facts for \bookfigfact and the picture for \bookfigpicture and, unless it is input
// in the preamble, sets the figure. One with a caption floats and has a label; one without stays where it is.
func TeX(w io.Writer, f Figure, facts []figures.Fact) error {
	return writeTeX(w, f, facts, "  "+Overlay{Image: f.Image, Alt: f.Picture.Drawing.Alt}.graphic()+"%\n")
}

// writeTeX puts the lines that set a picture into a snippet. In them, #1 is the document's keys for \includegraphics.
func writeTeX(w io.Writer, f Figure, facts []figures.Fact, lines string) error {
	if at := strings.IndexAny(f.Image, unfitForTeX); at >= 0 {
		return fmt.Errorf("LaTeX cannot include %s because of its %q; rename it", f.Image, f.Image[at])
	}
	name := identifier(f.Name)
	quotable := texFacts(facts)
	var b strings.Builder
	fmt.Fprintf(&b, "%s; edit the spec instead. Quote a fact with \\bookfigfact{%s}{NAME}.\n", texOpening, name)
	b.WriteString(hideFromPandoc + texCommands + pictureCommands + pluralCommands)
	for _, fact := range quotable {
		fmt.Fprintf(&b, "\\bookfigdefine{%s}{%s}{%s}%%\n", name, fact.name, fact.text)
	}
	fmt.Fprintf(&b, "\\expandafter\\bookfigkeep\\expandafter{\\bookfigfolder}{%s}{%%\n%s}%%\n", name, lines)
	b.WriteString(stopInPreamble)
	picture := `  \csname bookfig picture \bookfigfolder\detokenize{` + name + "}\\endcsname{}%\n"
	b.WriteString(environment(picture, texCaption(name, trimmed(f.Picture.Caption))))
	b.WriteString(hideFromTeX + forPandoc(f, quotable))
	_, err := io.WriteString(w, b.String())
	return err
}

// environment floats a picture that has a caption, and centres one that has none.
func environment(picture, caption string) string {
	if caption == "" {
		return "\\begin{center}\n" + picture + "\\end{center}%\n"
	}
	return "\\begin{figure}[htbp]\n  \\centering\n" + picture + caption + "\\end{figure}%\n"
}

// texFact is a fact's name, and its value as LaTeX.
type texFact struct{ name, text string }

// texFacts leaves out the facts that no sentence could quote.
func texFacts(facts []figures.Fact) []texFact {
	const longest = 10_000
	var quotable []texFact
	for _, fact := range facts {
		value, maths := fact.TeX()
		if len(value) <= longest && !strings.Contains(value, "\n") {
			text := texSpan(new(latex.Writer), figures.Span{Text: value, Maths: maths})
			quotable = append(quotable, texFact{fact.Name, text})
			if strings.ContainsAny(value, "0123456789") {
				quotable = append(quotable, pluralFact(fact))
			}
		}
	}
	return quotable
}

func pluralFact(fact figures.Fact) texFact {
	if fact.Singular() {
		return texFact{fact.Name + pluralEnding, `\bookfigone`}
	}
	return texFact{fact.Name + pluralEnding, `\bookfigother`}
}

// texCaption returns the lines of a caption, if there is one: what it needs, itself, and its labels.
func texCaption(figure string, caption []figures.Span) string {
	if len(caption) == 0 {
		return ""
	}
	var writer latex.Writer
	text := texSpans(&writer, caption)
	lines := append(writer.StandIns(), writer.PackageChecks()...)
	lines = append(lines,
		`\caption{`+text+"}",
		`\label{fig:`+figure+"}%",
		`\ifx\bookfigfolder\empty\else\label{fig:\bookfigfolder `+figure+`}\fi`,
	)
	return "  " + strings.Join(lines, "\n  ") + "\n"
}

func texSpans(writer *latex.Writer, spans []figures.Span) string {
	var text strings.Builder
	for _, span := range spans {
		text.WriteString(texSpan(writer, span))
	}
	return text.String()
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
