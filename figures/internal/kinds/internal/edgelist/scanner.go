package edgelist

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
)

// Scanner reads the names and edges in one string.
type Scanner struct {
	source *diag.Text
	at     int
}

// NewScanner starts on a text that was written at a place.
func NewScanner(text string, at diag.Pos) *Scanner {
	return &Scanner{source: &diag.Text{Value: text, Pos: at}}
}

func separator(r rune) bool { return unicode.IsSpace(r) || r == ',' || r == ';' }

func (s *Scanner) rest() string { return s.source.Value[s.at:] }

// Errorf returns an error at the place reached.
func (s *Scanner) Errorf(format string, args ...any) *diag.Error {
	return s.pos().Errorf(format, args...)
}

func (s *Scanner) pos() diag.Pos { return Word{source: s.source, offset: s.at}.Pos() }

// More skips separators, and reports whether anything is left.
func (s *Scanner) More() bool {
	s.at = len(s.source.Value) - len(strings.TrimLeftFunc(s.rest(), separator))
	return s.rest() != ""
}

func (s *Scanner) skipSpace() {
	s.at = len(s.source.Value) - len(strings.TrimLeftFunc(s.rest(), unicode.IsSpace))
}

// minus returns the length of the sign if a negative number comes next, and otherwise 0.
func (s *Scanner) minus() int {
	r, size := utf8.DecodeRuneInString(s.rest())
	if digit, _ := utf8.DecodeRuneInString(s.rest()[size:]); strings.ContainsRune(dashes, r) && unicode.IsDigit(digit) {
		return size
	}
	return 0
}

// subscript is square brackets that belong to a name, as in A[i-1]. Others may be names themselves.
var subscript = lazy.Regexp(`^\[[\pL\d](?:[^\s\[\]<>:,]|, ?){0,40}\]`)

// startsMapsTo reports whether a function's arrow follows a name. In |x|->y the bar is the name's own.
func startsMapsTo(text string, i int) bool {
	return i > 0 && mapsTo(text[i:]) != "" && (text[i] != '|' || !strings.Contains(text[:i], "|"))
}

// Word reads up to a separator or one of the stops. Brackets and dollars keep what they hold
// together, and so do double quotes, which are dropped.
func (s *Scanner) Word(stops string) (Word, error) {
	w := Word{source: s.source, offset: s.at}
	text := s.rest()
	if quoted, ok := strings.CutPrefix(text, `"`); ok {
		w.Text, _, ok = strings.Cut(quoted, `"`)
		if !ok {
			return w, s.Errorf("this quote is never closed").Hintf(`write a name with spaces like "New York"`)
		}
		s.at += len(w.Text) + 2
		w.Text = naming.SingleSpaced(w.Text)
		return w, nil
	}
	// skip is the end of a minus sign or a subscript, in which nothing stops the word.
	skip := s.minus()
	end := len(text)
	depth := 0
	maths := false
scan:
	for i, r := range text {
		switch {
		case r == '$' && !strings.HasSuffix(text[:i], `\`):
			maths = !maths
		case maths || i < skip:
		case r == '[':
			skip = i + len(subscript().FindString(text[i:]))
		case r == '{' || r == '(':
			depth++
		case depth > 0 && (r == '}' || r == ')'):
			depth--
		case depth == 0 && (separator(r) || strings.ContainsRune(stops, r) || startsMapsTo(text, i)):
			end = i
			break scan
		}
	}
	if depth > 0 || maths {
		return w, s.Errorf("a bracket or $ in %s is never closed", diag.Quote(text)).
			Hintf(`close it, or write a price like \$3; in a list, put an item that holds a comma in single quotes`)
	}
	s.at += end
	w.Text = naming.SingleSpaced(spec.Tidy(text[:end]))
	return w, nil
}

// listedName reads a name in a list, where a dash between two can only make a range: it returns 1-5 as 1..5.
func (s *Scanner) listedName() (Word, error) {
	first, err := s.Name()
	dash, size := utf8.DecodeRuneInString(s.rest())
	if err != nil || !strings.ContainsRune(dashes, dash) {
		return first, err
	}
	s.at += size
	last, err := s.Name()
	if _, ok := naming.DashedRange(first.Text + "-" + last.Text); !ok || err != nil || s.minus() > 0 {
		return first, first.Pos().Errorf("a dash after %s makes neither a range nor a name", diag.Quote(first.Text)).
			Hintf(`list names like a b c or 1..5, with a name that holds signs in "double quotes"; edges go under edges`)
	}
	first.Text += ".." + last.Text
	return first, nil
}

// Name reads the name of a vertex.
func (s *Scanner) Name() (Word, error) {
	w, err := s.Word(joiningSigns + `:"“”`)
	switch {
	case err != nil || w.Text != "":
		return w, err
	case s.rest() == "":
		lastSign := max(0, strings.LastIndexAny(s.source.Value, joiningSigns+`"`))
		return w, w.source.At(lastSign).Errorf("a vertex is missing at the end").Hintf("write an edge like a-b or a->b")
	}
	return w, s.Errorf("expected the name of a vertex, found %s", diag.Quote(s.rest())).
		Hintf(`write an edge like a-b or a->b, and a name that holds signs or spaces in straight "double quotes"`)
}
