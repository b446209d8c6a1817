package graph

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
)

// scanner reads the names and edges in one string.
type scanner struct {
	source *diag.Text
	at     int
}

func newScanner(text string, at diag.Pos) *scanner {
	return &scanner{source: &diag.Text{Value: text, Pos: at}}
}

func separator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }

func (s *scanner) rest() string { return s.source.Value[s.at:] }

func (s *scanner) errorf(format string, args ...any) *diag.Error {
	return word{source: s.source, offset: s.at}.pos().Errorf(format, args...)
}

// more skips separators, and reports whether anything is left.
func (s *scanner) more() bool {
	s.at = len(s.source.Value) - len(strings.TrimLeftFunc(s.rest(), separator))
	return s.rest() != ""
}

func (s *scanner) skipSpace() {
	s.at = len(s.source.Value) - len(strings.TrimLeftFunc(s.rest(), unicode.IsSpace))
}

// minus returns the length of the sign if a negative number comes next, and otherwise 0.
func (s *scanner) minus() int {
	r, size := utf8.DecodeRuneInString(s.rest())
	if digit, _ := utf8.DecodeRuneInString(s.rest()[size:]); strings.ContainsRune(dashes, r) && unicode.IsDigit(digit) {
		return size
	}
	return 0
}

// word reads up to a separator or one of the stops. Brackets and dollars keep what they hold
// together, and so do double quotes, which are dropped.
func (s *scanner) word(stops string) (word, error) {
	w := word{source: s.source, offset: s.at}
	text := s.rest()
	if quoted, ok := strings.CutPrefix(text, `"`); ok {
		w.text, _, ok = strings.Cut(quoted, `"`)
		if !ok {
			return w, s.errorf("this quote is never closed").Hintf(`write a name with spaces like "New York"`)
		}
		s.at += len(w.text) + 2
		w.text = naming.SingleSpaced(w.text)
		return w, nil
	}
	sign := s.minus()
	end := len(text)
	depth := 0
	maths := false
scan:
	for i, r := range text {
		switch {
		case r == '$':
			maths = !maths
		case maths || i < sign:
		case r == '{' || r == '(':
			depth++
		case depth > 0 && (r == '}' || r == ')'):
			depth--
		case depth == 0 && (separator(r) || strings.ContainsRune(stops, r)):
			end = i
			break scan
		}
	}
	if depth > 0 || maths {
		return w, s.errorf("a bracket or $ in %s is never closed", diag.Quote(text)).
			Hintf("close it; in a list, put an item that holds a comma in single quotes")
	}
	s.at += end
	w.text = naming.SingleSpaced(spec.Tidy(text[:end]))
	return w, nil
}

func (s *scanner) name() (word, error) {
	w, err := s.word(joiningSigns + `:"“”`)
	switch {
	case err != nil || w.text != "":
		return w, err
	case s.rest() == "":
		lastSign := max(0, strings.LastIndexAny(s.source.Value, joiningSigns+`"`))
		return w, w.source.At(lastSign).Errorf("a vertex is missing at the end").Hintf("write an edge like a-b or a->b")
	}
	return w, s.errorf("expected the name of a vertex, found %s", diag.Quote(s.rest())).
		Hintf(`write an edge like a-b or a->b, and a name that holds signs or spaces in straight "double quotes"`)
}
