// Package latex writes parsed maths and plain text as LaTeX that is safe in a \caption.
// Every command that it writes comes from a table, so nothing that an author types can act on TeX.
package latex

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/internal/tex"
)

// Writer writes the parts of one caption, and remembers the commands that they need.
type Writer struct{ used map[string]bool }

// Maths returns a formula from tex.ParseFormula in a form that works in both text and maths.
func (w *Writer) Maths(list tex.List) string {
	return `\ensuremath` + braced(w.list(list, tex.Normal))
}

// fragile commands would break on their way to the list of figures.
// So would the extensible arrows. The braces are fragile only with mathtools.
var fragile = []string{
	"begin", "end", `\`, "substack", "newline", "value", "genfrac", "llap", "rlap", "clap", "smash", "cfrac",
	"underbrace", "overbrace", "underleftarrow", "underrightarrow", "underleftrightarrow",
}

func (w *Writer) command(name string) string {
	w.need(name)
	if slices.Contains(fragile, name) || tex.IsExtensibleArrow(name) {
		return `\protect\` + name
	}
	return `\` + name
}

func braced(text string) string { return "{" + text + "}" }

// list writes atoms that start in an alphabet.
func (w *Writer) list(list tex.List, alphabet tex.Alphabet) string {
	var b strings.Builder
	for i, a := range list {
		if a.Call != nil && i+1 < len(list) && list[i+1].Call == a.Call {
			// The last atom of a call has its scripts, and stands for them all.
			continue
		}
		if own := alphabetOf(a, alphabet); own != alphabet && own.Switch() != "" {
			alphabet = own
			join(&b, w.command(own.Switch()))
		}
		if a.Nucleus == nil && i > 0 && list[i-1].Class != tex.Glue {
			b.WriteString("{}")
		}
		written := w.atom(a, alphabet)
		spaced := a.Class == tex.Relation || a.Class == tex.Binary && a.Call != nil
		if spaced && b.Len() > 0 && !strings.HasSuffix(b.String(), " ") {
			b.WriteByte(' ')
		}
		join(&b, written)
		if spaced && i+1 < len(list) {
			b.WriteByte(' ')
		}
	}
	return b.String()
}

func alphabetOf(a tex.Atom, current tex.Alphabet) tex.Alphabet {
	if a.Call != nil {
		return a.Call.Alphabet
	}
	if s, ok := a.Nucleus.(tex.Symbol); ok {
		return s.Alphabet
	}
	return current
}

const letters = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

func isAlphanumeric(text string) bool {
	return len(text) == 1 && strings.Contains(letters+"0123456789", text)
}

// join adds to some TeX, with a space if a command's name would otherwise run on.
func join(b *strings.Builder, next string) {
	if next != "" && isAlphanumeric(next[:1]) {
		stem := strings.TrimRight(b.String(), letters)
		if len(stem) < b.Len() && strings.HasSuffix(stem, `\`) {
			b.WriteByte(' ')
		}
	}
	b.WriteString(next)
}

func (w *Writer) atom(a tex.Atom, alphabet tex.Alphabet) string {
	var written string
	var usual tex.Limits
	if a.Call != nil {
		written = w.call(a)
		usual = a.Call.Limits
	} else {
		written = w.typed(a, alphabet)
		if s, ok := a.Nucleus.(tex.Symbol); ok {
			_, usual = tex.SymbolCommand(s.Rune)
		}
	}
	switch a.Limits {
	case usual:
	case tex.Stacked:
		written += `\limits`
	case tex.Beside:
		written += `\nolimits`
	}
	return written + w.script("_", a.Sub, alphabet) + w.superscript(a.Sup, alphabet)
}

// call writes the command that made an atom. Only one that takes something other than maths needs a case.
func (w *Writer) call(a tex.Atom) string {
	c := a.Call
	switch n := a.Nucleus.(type) {
	case tex.Big:
		return w.command(c.Name) + w.delimiter(n.Rune)
	case tex.Text:
		return w.textInMaths(c.Name, n)
	case tex.Colour:
		return w.colour(n)
	case tex.Fraction:
		if c.Name == "genfrac" {
			return w.generalFraction(n, c.Alphabet)
		}
	case tex.Decorated:
		if len(c.Arguments) == 0 && len(n.Body) == 1 {
			if text, ok := n.Body[0].Nucleus.(tex.Text); ok {
				return w.command(c.Name) + braced(w.runs(text))
			}
		}
	case tex.Table:
		return w.table(n, c.Alphabet)
	case tex.Fenced:
		if c.Name == "begin" {
			// The brackets are the environment's own.
			return w.table(n.Parts[0][0].Nucleus.(tex.Table), c.Alphabet)
		}
		return w.fenced(n, c.Alphabet)
	case tex.Space:
		if n.Stated.Unit == "mu" {
			return `\mkern` + length(n.Stated) + " "
		}
		if n.Stated.Unit != "" {
			return `\hspace` + braced(length(n.Stated))
		}
	}
	switch c.Name {
	case "\n":
		return `\ `
	case "textcolor", "mathcolor":
		return classCommands[a.Class] + braced(w.list(a.Nucleus.(tex.List), c.Alphabet))
	case "not":
		return w.negated(c.Arguments[0])
	case "ensuremath":
		// LaTeX's makes no group, and keeps the alphabet.
		if c.Alphabet == tex.Normal {
			return w.argument(c.Arguments[0])
		}
		return w.command(tex.Normal.Command()) + w.argument(c.Arguments[0])
	}
	return w.withArguments(c)
}

// classCommands give a group the space of a sign.
var classCommands = [tex.Glue]string{
	tex.Binary: `\mathbin`, tex.Relation: `\mathrel`, tex.Opening: `\mathopen`, tex.Closing: `\mathclose`,
	tex.Punctuation: `\mathpunct`, tex.Inner: `\mathinner`,
}

func (w *Writer) generalFraction(f tex.Fraction, alphabet tex.Alphabet) string {
	var left, right, bar, style string
	if f.IsBracketed() {
		left = w.delimiter(f.Left)
		right = w.delimiter(f.Right)
	}
	if f.Barless {
		bar = "0pt"
	} else if f.Bar.Stated.Unit != "" {
		bar = length(f.Bar.Stated)
	}
	if f.Style != tex.Inherited {
		style = strconv.Itoa(int(f.Style - tex.DisplayStyle))
	}
	shape := braced(left) + braced(right) + braced(bar) + braced(style)
	return w.command("genfrac") + shape + braced(w.list(f.Above, alphabet)) + braced(w.list(f.Below, alphabet))
}

func (w *Writer) withArguments(c *tex.Call) string {
	written := w.command(c.Name)
	if c.Starred {
		w.need(amsmathItself)
		written += "*"
	}
	if c.Option != 0 {
		w.need(amsmathItself)
		written += "[" + string(c.Option) + "]"
	}
	if c.Optional != nil {
		optional := w.list(c.Optional, c.Alphabet)
		if strings.Contains(optional, "]") {
			optional = braced(optional)
		}
		written += "[" + optional + "]"
	}
	for _, argument := range c.Arguments {
		written += w.argument(argument)
	}
	return written
}

func (w *Writer) argument(a tex.Argument) string { return braced(w.list(a.List, a.Alphabet)) }

// negated leaves one symbol out of braces, which would part it from the slash.
func (w *Writer) negated(a tex.Argument) string {
	if len(a.List) != 1 {
		return `\not` + w.argument(a)
	}
	only := a.List[0]
	_, isSymbol := a.List.Symbol()
	if !isSymbol || alphabetOf(only, a.Alphabet) != a.Alphabet {
		return `\not` + w.argument(a)
	}
	var b strings.Builder
	b.WriteString(`\not`)
	join(&b, w.atom(only, a.Alphabet))
	return b.String()
}

// typed writes an atom that no command made.
func (w *Writer) typed(a tex.Atom, alphabet tex.Alphabet) string {
	switch n := a.Nucleus.(type) {
	case tex.Symbol:
		return w.character(n.Rune)
	case tex.List:
		return braced(w.list(n, alphabet))
	case tex.Space:
		return "~"
	case tex.Colour:
		return w.colour(n)
	case tex.Dots:
		return w.command(dotsCommands[n.Rune])
	case tex.Root:
		return `\sqrt` + braced(w.list(n.Body, alphabet))
	case tex.Accent:
		return w.accented(w.list(n.Body, alphabet), n.Rune)
	case tex.Fraction:
		name := "frac"
		if n.IsBinomial() {
			name = "binom"
		} else if n.Barless {
			return w.generalFraction(n, alphabet)
		}
		return w.command(name) + braced(w.list(n.Above, alphabet)) + braced(w.list(n.Below, alphabet))
	}
	return ""
}

func (w *Writer) script(sign string, list tex.List, alphabet tex.Alphabet) string {
	if list == nil {
		return ""
	}
	written := w.list(list, alphabet)
	if isAlphanumeric(written) {
		return sign + written
	}
	return sign + braced(written)
}

func (w *Writer) superscript(list tex.List, alphabet tex.Alphabet) string {
	primes := 0
	for primes < len(list) && isTypedPrime(list[primes]) {
		primes++
	}
	if primes == len(list) && primes > 0 {
		return strings.Repeat("'", primes)
	}
	return strings.Repeat("'", primes) + w.script("^", list[primes:], alphabet)
}

func isTypedPrime(a tex.Atom) bool {
	s, _ := a.Nucleus.(tex.Symbol)
	return s.Rune == '′' && a.Call == nil
}

func (w *Writer) fenced(f tex.Fenced, alphabet tex.Alphabet) string {
	var b strings.Builder
	for i, part := range f.Parts {
		opening := `\middle`
		if i == 0 {
			opening = `\left`
		}
		b.WriteString(opening + w.delimiter(f.Delimiters[i].Rune))
		join(&b, w.list(part, alphabet))
	}
	b.WriteString(`\right` + w.delimiter(f.Delimiters[len(f.Parts)].Rune))
	return b.String()
}

func length(l tex.Length) string { return strconv.FormatFloat(l.Amount, 'f', -1, 64) + l.Unit }
