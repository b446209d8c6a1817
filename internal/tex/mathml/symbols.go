package mathml

import (
	"html"
	"strings"
	"unicode"

	"bookfig/internal/tex"
)

const noSpace = ` lspace="0" rspace="0"`

// leadingWord returns the number or name that a list starts with, and how many atoms that takes.
// If there is none, it returns "" and 1.
func leadingWord(list tex.List) (word string, length int) {
	first, _ := list[0].Nucleus.(tex.Symbol)
	isNumber := list[0].IsDigit()
	var b strings.Builder
	for i, a := range list {
		s, _ := a.Nucleus.(tex.Symbol)
		inTextItalic := s.Alphabet == tex.Italic && s.Styled() != s.Rune
		belongs := unicode.IsLetter(s.Rune) && (s.Alphabet == tex.Roman || inTextItalic)
		if isNumber {
			belongs = a.IsDigit() || s.Rune == '.' && i+1 < len(list) && list[i+1].IsDigit()
		}
		if !belongs || a.Class != tex.Ordinary || s.Alphabet != first.Alphabet {
			break
		}
		b.WriteRune(s.Styled())
		length++
		if a.Sub != nil || a.Sup != nil {
			break
		}
	}
	return b.String(), max(length, 1)
}

// isSign reports whether the item is written as an <mo>.
func (it item) isSign() bool {
	s, ok := it.Nucleus.(tex.Symbol)
	if !ok || it.word != "" {
		return false
	}
	return it.Class != tex.Ordinary || tex.IsDelimiter(s.Rune) || strings.ContainsRune("+−±∓¬∀∃′", s.Rune)
}

func (it item) isInfixSign() bool {
	return it.isSign() && (it.Class == tex.Binary || it.Class == tex.Relation)
}

func (it item) sign() string {
	r := it.Nucleus.(tex.Symbol).Rune
	if r == '\\' && it.Class == tex.Binary {
		r = '∖'
	}
	opening := "mo"
	if tex.IsDelimiter(r) {
		opening += attribute("stretchy", "false")
	}
	if it.Class == tex.Operator && it.isStacked() {
		opening += attribute("movablelimits", "false")
	}
	if it.Nucleus.(tex.Symbol).IsBoldSign() {
		opening += css(Looks(tex.Look{Bold: true}))
	}
	if !it.hasUsualGaps(r) {
		opening += attribute("lspace", mu(it.before)) + attribute("rspace", mu(it.after))
	}
	return element(opening, character(r))
}

// hasUsualGaps reports whether every browser gives a sign the space that TeX does.
func (it item) hasUsualGaps(r rune) bool {
	switch {
	case it.before != it.after:
		return false
	case strings.ContainsRune("()[]{}", r):
		return it.before == 0
	case strings.ContainsRune("+−", r):
		return it.before == tex.MediumMu
	}
	return it.Class == tex.Relation && r != ':' && it.before == tex.ThickMu
}

func (it item) wordElement() string {
	if it.IsDigit() {
		return element("mn", it.word)
	}
	return upright(it.word)
}

// upright returns a name that is not made italic, as one of a single letter otherwise is.
func upright(name string) string {
	if len([]rune(name)) > 1 {
		return element("mi", name)
	}
	return element(`mi mathvariant="normal"`, html.EscapeString(name))
}

// symbol uses Unicode's mathematical alphabets, since browsers ignore every mathvariant but normal.
func symbol(s tex.Symbol) string {
	switch {
	case unicode.IsControl(s.Rune):
		return element("mrow")
	case s.IsBoldSign():
		return element(`mi mathvariant="normal"`+css(Looks(tex.Look{Bold: true})), character(s.Rune))
	case s.Shape() == tex.Roman:
		return upright(string(s.Rune))
	case s.Shape() == tex.Italic && s.Styled() == s.Rune && unicode.IsLetter(s.Rune):
		// No alphabet has letters such as é.
		return element(`mi style="font-style:italic"`, character(s.Rune))
	case s.Alphabet == tex.Normal:
		return element("mi", character(s.Rune))
	}
	return element("mi", character(s.Styled()))
}

func text(runs tex.Text, style tex.Style) string {
	parts := make([]string, len(runs))
	for i, run := range runs {
		switch {
		case run.Formula == nil:
			parts[i] = words(run)
		case run.Formula.Display:
			parts[i] = styled(tex.DisplayStyle, row(run.Formula.List, tex.DisplayStyle))
		default:
			parts[i] = row(run.Formula.List, style)
		}
		if run.Formula != nil {
			parts[i] = dressed(parts[i], tex.Look{Colour: run.Colour})
		}
	}
	if len(parts) == 1 {
		return parts[0]
	}
	return element("mrow", parts...)
}

func words(run tex.Run) string {
	// Browsers drop plain spaces from the ends.
	held := strings.Map(func(r rune) rune {
		if r == ' ' || unicode.IsControl(r) {
			return '\u00a0'
		}
		return r
	}, run.Tied())
	return element("mtext"+css(Looks(run.Look)), strings.ReplaceAll(html.EscapeString(held), "\u00a0", "&#160;"))
}

func css(declarations []string) string {
	if len(declarations) == 0 {
		return ""
	}
	return attribute("style", strings.Join(declarations, ";"))
}
