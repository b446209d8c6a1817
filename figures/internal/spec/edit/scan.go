package edit

import (
	"iter"
	"strings"
	"unicode/utf8"

	"bookfig/figures/internal/spec/lexical"
)

// span is a stretch of source, in bytes.
type span struct{ from, to int }

func columnOf(text string, offset int) int {
	return utf8.RuneCountInString(text[strings.LastIndexByte(text[:offset], '\n')+1 : offset])
}

func lineEndAfter(text string, offset int) int {
	if n := strings.IndexByte(text[offset:], '\n'); n >= 0 {
		return offset + n
	}
	return len(text)
}

// tokens splits well-formed flow YAML into comments, quoted texts and single bytes, and leaves out spaces.
func tokens(text string, from int) iter.Seq[span] {
	return func(yield func(span) bool) {
		before := byte('[')
		for i := from; i < len(text); {
			end := i + 1
			switch c := text[i]; {
			case lexical.EndsWord(text[i:]):
				i++
				continue
			case c == '#' && (i == from || lexical.EndsWord(text[i-1:])):
				end = lineEndAfter(text, i)
			case (c == '\'' || c == '"') && opensQuote(text, i, before):
				end = i + max(lexical.QuotedLength(text[i:]), 1)
				before = c
			default:
				before = c
			}
			if !yield(span{i, end}) {
				return
			}
			i = end
		}
	}
}

// opensQuote tells a quote that starts a scalar from an apostrophe. Before is the last byte that was not a space.
func opensQuote(text string, offset int, before byte) bool {
	if strings.IndexByte("[{,:", before) >= 0 {
		return true
	}
	followsSpace := offset > 0 && lexical.EndsWord(text[offset-1:])
	return followsSpace && lexical.QuotedLength(text[offset:lineEndAfter(text, offset)]) > 0
}

func isComment(text string, s span) bool {
	return text[s.from] == '#' && (s.from == 0 || lexical.EndsWord(text[s.from-1:]))
}

func commentsIn(text string) []string {
	var comments []string
	for token := range tokens(text, 0) {
		if isComment(text, token) {
			comments = append(comments, text[token.from:token.to])
		}
	}
	return comments
}

// flowEntries finds the entries of the map or list whose brace or bracket is at start, without their commas.
func flowEntries(text string, start int) []span {
	var entries []span
	depth, open := 0, false
	for token := range tokens(text, start+1) {
		switch c := text[token.from]; {
		case isComment(text, token):
			continue
		case (c == '}' || c == ']') && depth == 0:
			return entries
		case c == ',' && depth == 0:
			open = false
			continue
		case c == '[' || c == '{':
			depth++
		case c == ']' || c == '}':
			depth--
		}
		if !open {
			entries = append(entries, token)
			open = true
		}
		entries[len(entries)-1].to = token.to
	}
	return entries
}

// blockEntries finds the entries of the map whose first key is at start. Each ends where its last line does.
func blockEntries(text string, start int) []span {
	column := columnOf(text, start)
	entries := []span{{start, lineEndAfter(text, start)}}
	for from := entries[0].to + 1; from < len(text); from = lineEndAfter(text, from) + 1 {
		to := lineEndAfter(text, from)
		line := text[from:to]
		indent := lexical.IndentOf(line)
		body := strings.TrimSpace(line)
		switch {
		case body == "" || body[0] == '#' && indent <= column:
		case indent < column || lexical.IsMarker(line):
			return entries
		case indent > column || continuesEntry(body):
			entries[len(entries)-1].to = to
		default:
			entries = append(entries, span{from + indent, to})
		}
	}
	return entries
}

// continuesEntry reports whether a line belongs to the value above it even when it is not indented.
func continuesEntry(body string) bool {
	return body[0] == ']' || body[0] == '}' || body[0] == '-' && lexical.EndsWord(body[1:])
}
