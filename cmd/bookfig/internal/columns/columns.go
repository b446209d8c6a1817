// Package columns lays help out for a terminal.
package columns

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures"
)

const width = 88

// Table sets names beside their help, with a margin before each line.
func Table(margin string, rows []figures.Term) string {
	widest := 0
	for _, row := range rows {
		widest = max(widest, utf8.RuneCountInString(row.Name))
	}
	var table strings.Builder
	for _, row := range rows {
		hanging := margin + strings.Repeat(" ", widest+2)
		help := strings.TrimPrefix(Wrap(hanging, Sentence(row.Help)), hanging)
		fmt.Fprintf(&table, "%s%-*s%s", margin, widest+2, row.Name, help)
	}
	return table.String()
}

// Wrap breaks text into lines, with a margin before each.
func Wrap(margin, text string) string {
	var lines strings.Builder
	line := ""
	for word := range strings.FieldsSeq(text) {
		if line != "" && utf8.RuneCountInString(margin+line+word) > width {
			lines.WriteString(margin + strings.TrimSpace(line) + "\n")
			line = ""
		}
		line += word + " "
	}
	return lines.String() + margin + strings.TrimSpace(line) + "\n"
}

// Sentence gives a phrase its capital and full stop. A one-letter word other than "a" is a variable, and is kept.
func Sentence(phrase string) string {
	first, size := utf8.DecodeRuneInString(phrase)
	if next, _ := utf8.DecodeRuneInString(phrase[size:]); first == 'a' || unicode.IsLetter(next) {
		phrase = string(unicode.ToUpper(first)) + phrase[size:]
	}
	return strings.TrimSuffix(phrase, ".") + "."
}
