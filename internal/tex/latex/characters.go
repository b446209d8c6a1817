package latex

import (
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"bookfig/internal/tex"
)

var dotsCommands = map[rune]string{'…': "ldots", '⋯': "cdots", '⋮': "vdots", '⋱': "ddots"}

// TeX has no commands for the Greek capitals that look like Latin ones.
var (
	greekLookalikes = []rune("ΑΒΕΖΗΙΚΜΝΟΡΤΧ")
	latinLookalikes = []rune("ABEZHIKMNOPTX")
)

// character writes one that was typed in maths.
func (w *Writer) character(r rune) string {
	switch {
	case r == '−':
		return "-"
	case r == '∗':
		return "*"
	case unicode.IsControl(r):
		return "{}"
	case r <= unicode.MaxASCII && !strings.ContainsRune(special, r):
		return string(r)
	}
	if name, _ := tex.SymbolCommand(r); name != "" {
		return w.command(name)
	}
	if i := slices.Index(greekLookalikes, r); i >= 0 {
		return `\mathrm` + braced(string(latinLookalikes[i]))
	}
	if s, ok := tex.Unstyled(r); ok {
		return w.command(s.Alphabet.Command()) + braced(w.character(s.Rune))
	}
	parts := []rune(norm.NFD.String(string(r)))
	switch {
	case len(parts) == 1 && parts[0] != r:
		// The ohm sign is an omega, for one.
		return w.character(parts[0])
	case len(parts) == 2 && parts[1] == '\u0338':
		return `\not ` + w.character(parts[0])
	case len(parts) == 2 && tex.AccentCommand(parts[1]) != "":
		return w.accented(w.character(parts[0]), parts[1])
	case tex.Symbol{Char: tex.Char{Rune: r}}.Shape() == tex.Italic:
		return `\textit` + braced(string(r))
	}
	// The document's text font is the likeliest to have it.
	return w.command("text") + braced(escaped(r))
}

// accented puts a combining character on some maths.
func (w *Writer) accented(body string, mark rune) string {
	if name := tex.AccentCommand(mark); name != "" {
		return w.command(name) + braced(body)
	}
	switch mark {
	case '\u0305':
		return `\overline` + braced(body)
	case '\u030b':
		return w.command("overset") + `{\prime\prime}` + braced(body)
	}
	// That leaves the hook, which is nearest to a raised comma.
	return w.command("overset") + "{,}" + braced(body)
}

func (w *Writer) delimiter(r rune) string {
	switch r {
	case 0:
		return "."
	case '‖':
		return `\|`
	}
	return w.character(r)
}
