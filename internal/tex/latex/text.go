package latex

import (
	"slices"
	"strings"
	"sync"
	"unicode"

	"bookfig/internal/tex"
)

// special lists the characters that TeX acts on.
const special = `#$%&_{}\^~`

func escaped(r rune) string {
	switch {
	case r == '\\':
		return `\textbackslash{}`
	case r == '^':
		return `\textasciicircum{}`
	case r == '~':
		return `\textasciitilde{}`
	case strings.ContainsRune(special, r):
		return `\` + string(r)
	}
	return string(r)
}

// Escape disarms only what TeX would act on, which is enough for text that is never set in a font.
func Escape(text string) string {
	var b strings.Builder
	for _, r := range text {
		b.WriteString(escaped(r))
	}
	return b.String()
}

// Text escapes plain text so that it prints as typed in LaTeX's oldest font encoding too.
func (w *Writer) Text(text string) string {
	var b strings.Builder
	runes := []rune(" " + text + " ")
	for i := 1; i < len(runes)-1; i++ {
		before := runes[i-1]
		r := runes[i]
		after := runes[i+1]
		// Greek words are left to the document's own fonts.
		inGreekWord := isGreek(r) && (isGreek(before) || isGreek(after))
		if inGreekWord || !isMathsOnly(r) {
			b.WriteString(w.textCharacter(before, r, after))
			continue
		}
		end := i + 1
		for isMathsOnly(runes[end]) && !isGreek(runes[end]) {
			end++
		}
		b.WriteString(w.symbolsInText(runes[i:end]))
		i = end - 1
	}
	return b.String()
}

func (w *Writer) textCharacter(before, r, after rune) string {
	switch {
	case r == '<':
		return `\textless{}`
	case r == '>':
		return `\textgreater{}`
	case r == '|':
		return `\textbar{}`
	case r == '"' && strings.ContainsRune(" \n([", before) && after != ' ':
		return "``"
	case r == '"':
		return "''"
	case r == '`', r == '-' && before == '-':
		// The box stops a ligature.
		return `\mbox{}` + string(r)
	case r == '\n':
		// A caption that fits on one line loses the break, and then needs the space.
		return " " + w.command("newline") + "{}"
	case r == '\u00a0':
		return "~"
	case r == '\u2009', r == '\u202f', r == '\u2006':
		return `\,`
	case r == '\u2003':
		return `\quad{}`
	case unicode.IsSpace(r), unicode.IsControl(r):
		return " "
	}
	return escaped(r)
}

// symbolsInText sets characters such as ² and ≤ as maths, with no space round them.
func (w *Writer) symbolsInText(symbols []rune) string {
	list, err := tex.ParseFormula(braced(string(symbols)))
	if err == nil && !slices.Contains(symbols, '√') {
		return w.Maths(list)
	}
	if len(symbols) == 1 {
		// Only a root sign is no formula by itself.
		return `\ensuremath{\surd}`
	}
	var b strings.Builder
	for i := range symbols {
		b.WriteString(w.symbolsInText(symbols[i : i+1]))
	}
	return b.String()
}

func isGreek(r rune) bool { return unicode.Is(unicode.Greek, r) }

var mathsCharacters = sync.OnceValue(tex.Characters)

// isMathsOnly reports whether pdflatex is sure to have a character only as maths.
func isMathsOnly(r rune) bool {
	const inTextFonts = "–…’ıȷ§µð¥®"
	if r <= unicode.MaxASCII || strings.ContainsRune(inTextFonts, r) {
		return false
	}
	_, known := slices.BinarySearch(mathsCharacters(), r)
	_, styled := tex.Unstyled(r)
	return known || styled || slices.Contains(greekLookalikes, r)
}

// textInMaths writes \text or one of its kin, whose look is in the runs.
func (w *Writer) textInMaths(name string, runs tex.Text) string {
	if len(runs) == 1 && runs[0].Colour.Name == "" && runs[0].Look != (tex.Look{}) {
		return w.runs(runs)
	}
	if slices.Contains([]string{"textbf", "textit", "textsl", "emph", "textsf", "texttt"}, name) {
		name = "text"
	}
	return w.command(name) + braced(w.runs(runs))
}

func (w *Writer) runs(runs tex.Text) string {
	var b strings.Builder
	for _, run := range runs {
		b.WriteString(w.Styled(w.run(run), run.Look))
	}
	return b.String()
}

func (w *Writer) run(run tex.Run) string {
	if run.Formula == nil {
		return w.Text(run.Tied())
	}
	written := w.list(run.Formula.List, tex.Normal)
	switch {
	case run.Formula.Display:
		return `$\displaystyle ` + written + "$"
	case written == "":
		return "$ $"
	}
	return "$" + written + "$"
}
