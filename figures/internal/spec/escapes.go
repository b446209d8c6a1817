package spec

import (
	"strings"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
)

func (w *walker) checkEscapes(start int, quoted string) {
	if i := badEscape(quoted); i >= 0 {
		w.fail(texInQuotes(w.Place(start+i), quoted[i:]))
	}
}

// badEscape returns the offset of the first backslash in double quotes that is likelier TeX than an escape, or -1.
func badEscape(quoted string) int {
	inMaths := false
	for i := 0; i < len(quoted)-1; i++ {
		if quoted[i] == '$' && !strings.HasSuffix(quoted[:i], `\`) {
			inMaths = !inMaths
		}
		if quoted[i] != '\\' {
			continue
		}
		rest := quoted[i+2:]
		good := false
		switch letter := quoted[i+1]; letter {
		case '\\', '"', '/', '\n':
			good = true
		case 'n':
			good = !inMaths || leadingLetters(rest) == ""
		case 'r':
			good = strings.HasPrefix(rest, `\n`)
		case ' ':
			good = strings.HasSuffix(strings.TrimRight(quoted[:i], " "), "\n")
		case 'x', 'u', 'U':
			// They take 2, 4 and 8 hexadecimal digits.
			length := 2 << strings.IndexByte("xuU", letter)
			good = len(rest) >= length && strings.Trim(rest[:length], digits+"abcdefABCDEF") == ""
		}
		if !good {
			return i
		}
		i++
	}
	return -1
}

func leadingLetters(text string) string {
	rest := strings.TrimLeftFunc(text, func(r rune) bool { return 'a' <= r && r <= 'z' || 'A' <= r && r <= 'Z' })
	return text[:len(text)-len(rest)]
}

func texInQuotes(at diag.Pos, escape string) *diag.Error {
	name := leadingLetters(escape[1:])
	if name == "" {
		first, _ := utf8.DecodeRuneInString(escape[1:])
		name = string(first)
	}
	err := at.Errorf(`in double quotes a backslash is an escape, so \%.30s would not reach TeX`, name)
	if strings.HasSuffix(strings.ToLower(at.Source.Name), ".json") {
		return err.Hintf("double each backslash")
	}
	return err.Hintf("use single quotes, which leave backslashes alone")
}
