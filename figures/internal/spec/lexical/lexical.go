// Package lexical reads a spec's source as characters: its encoding, its places, and YAML's punctuation.
package lexical

import "strings"

// IndentOf counts the spaces that start a line.
func IndentOf(line string) int { return len(line) - len(strings.TrimLeft(line, " ")) }

// IsMarker reports whether a line starts or ends a document.
func IsMarker(line string) bool {
	return (strings.HasPrefix(line, "---") || strings.HasPrefix(line, "...")) && EndsWord(line[3:])
}

// EndsWord reports whether the rest of a text starts with a space or is empty.
func EndsWord(rest string) bool {
	return rest == "" || rest[0] == ' ' || rest[0] == '\t' || rest[0] == '\n'
}

// QuotedLength returns the length of the quoted scalar that starts a text, or -1 if it is never closed.
func QuotedLength(text string) int {
	for i := 1; i < len(text); i++ {
		switch {
		case text[0] == '"' && text[i] == '\\', text[0] == '\'' && strings.HasPrefix(text[i:], "''"):
			i++
		case text[i] == text[0]:
			return i + 1
		}
	}
	return -1
}

// AfterProperties returns the offset of a value that may have an anchor or tag before it.
func AfterProperties(text string, offset int) int {
	for offset < len(text) && (text[offset] == '&' || text[offset] == '!') {
		for !EndsWord(text[offset:]) {
			offset++
		}
		offset = len(text) - len(strings.TrimLeft(text[offset:], " \t\n"))
	}
	return offset
}
