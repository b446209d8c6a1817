package arrange

import (
	"slices"
	"strings"
)

// usualWraps are the lengths of line that are tried, in letters.
var usualWraps = [...]int{24, 16, 12, 8, 1}

// Wraps lists, from 0, the values of wrap that each give other lines to some of the texts. Letters measures a word.
func Wraps(texts []string, letters func(string) int) []int {
	wraps := []int{0}
	for _, wrap := range usualWraps {
		last := wraps[len(wraps)-1]
		if slices.ContainsFunc(texts, func(text string) bool { return Wrap(text, wrap, letters) != Wrap(text, last, letters) }) {
			wraps = append(wraps, wrap)
		}
	}
	return wraps
}

// Wrap breaks a text at its spaces into as few lines of at most so many letters as it can, and as evenly.
// It leaves alone a text that has line breaks of its own, and any text if most is 0.
func Wrap(text string, most int, letters func(string) int) string {
	if most == 0 || !strings.Contains(text, " ") || strings.Contains(text, `\\`) || strings.Contains(text, "\n") {
		return text
	}
	words := splitWords(text)
	lines := fill(words, most, letters)
	if len(lines) == 1 {
		return text
	}
	for narrower := most - 1; narrower > 0; narrower-- {
		tried := fill(words, narrower, letters)
		if len(tried) > len(lines) {
			break
		}
		lines = tried
	}
	return strings.Join(lines, ` \\ `)
}

func fill(words []string, most int, letters func(string) int) []string {
	var lines []string
	used := 0
	for _, word := range words {
		length := letters(word)
		if lines != nil && used+1+length <= most {
			lines[len(lines)-1] += " " + word
			used += 1 + length
			continue
		}
		lines = append(lines, word)
		used = length
	}
	return lines
}

// splitWords splits at the spaces that are outside maths and braces, and that do not end a TeX command.
func splitWords(text string) []string {
	var words []string
	start, depth := 0, 0
	inMaths, inCommand := false, false
	for i := 0; i < len(text); i++ {
		c := text[i]
		switch {
		case c == '\\':
			i++
			inCommand = i < len(text) && isLetter(text[i])
			continue
		case c == '$':
			inMaths = !inMaths
		case c == '{':
			depth++
		case c == '}':
			depth--
		case c == ' ' && depth == 0 && !inMaths && !inCommand:
			words = append(words, text[start:i])
			start = i + 1
		}
		inCommand = inCommand && isLetter(c)
	}
	return slices.DeleteFunc(append(words, text[start:]), func(word string) bool { return word == "" })
}

func isLetter(c byte) bool { return c >= 'a' && c <= 'z' || c >= 'A' && c <= 'Z' }
