package snippet

import (
	"html"
	"slices"
	"strings"
	"unicode"
)

// MathML converts the everyday maths of captions, which the typesetter has found well formed.
// It reports false for anything else, rather than guess.
func MathML(source string) (string, bool) {
	m := mathsReader{rest: asCommands(source)}
	markup := m.row("")
	return markup, !m.failed
}

type mathsReader struct {
	rest   []string
	failed bool
}

const functionNames = " arccos arcsin arctan arg cos cosh cot coth csc deg det dim exp gcd hom inf ker lcm lg lim ln log max min Pr sec sin sinh sup tan tanh "

// peek returns the next token that is not a space, or "" at the end.
func (m *mathsReader) peek() string {
	for len(m.rest) > 0 && m.rest[0] == " " {
		m.rest = m.rest[1:]
	}
	if len(m.rest) == 0 {
		return ""
	}
	return m.rest[0]
}

func (m *mathsReader) next() string {
	token := m.peek()
	if token == "" {
		m.failed = true
		return ""
	}
	m.rest = m.rest[1:]
	return token
}

// row reads up to a closing token, and takes that too.
func (m *mathsReader) row(closing string) string {
	markup := ""
	for !m.failed && m.peek() != closing {
		markup += m.scripted()
	}
	if closing != "" {
		m.next()
	}
	return tag("mrow", markup)
}

func (m *mathsReader) scripted() string {
	base := m.number()
	if base == "" {
		base = m.atom()
	}
	below, above := "", ""
	for !m.failed && strings.ContainsAny(m.peek(), "_^'") && len(m.peek()) == 1 {
		switch m.next() {
		case "_":
			below = m.atom()
		case "^":
			above += m.atom()
		default:
			above += `<mo lspace="0" rspace="0">′</mo>`
		}
	}
	switch {
	case below != "" && above != "":
		return tag("msubsup", base+below+tag("mrow", above))
	case below != "":
		return tag("msub", base+below)
	case above != "":
		return tag("msup", base+tag("mrow", above))
	}
	return base
}

func isDigit(token string) bool { return len(token) == 1 && '0' <= token[0] && token[0] <= '9' }

func (m *mathsReader) number() string {
	digits := ""
	for isDigit(m.peek()) || digits != "" && m.peek() == "." && len(m.rest) > 1 && isDigit(m.rest[1]) {
		digits += m.next()
	}
	if digits == "" {
		return ""
	}
	return tag("mn", digits)
}

// atom returns exactly one element.
func (m *mathsReader) atom() string {
	token := m.next()
	if markup := m.structure(token); markup != "" {
		return markup
	}
	switch token {
	case "{":
		return m.row("}")
	case `\frac`, `\tfrac`, `\dfrac`:
		return tag("mfrac", m.atom()+m.atom())
	case `\binom`, `\tbinom`, `\dbinom`:
		return tag("mrow", `<mo>(</mo><mfrac linethickness="0">`+m.atom()+m.atom()+"</mfrac><mo>)</mo>")
	case `\sqrt`:
		if m.peek() != "[" {
			return tag("msqrt", m.atom())
		}
		m.next()
		index := m.row("]")
		return tag("mroot", m.atom()+index)
	case `\left`:
		opening := m.fence()
		inside := m.row(`\right`)
		return tag("mrow", opening+inside+m.fence())
	case `\pmod`:
		return tag("mrow", `<mspace width="0.45em"></mspace><mtext>(mod&nbsp;</mtext>`+m.atom()+"<mtext>)</mtext>")
	case `\text`, `\textrm`, `\mathrm`:
		return tag("mtext", strings.ReplaceAll(m.words(token != `\mathrm`), " ", "&nbsp;"))
	case `\,`, `\:`, `\;`, `\ `, "~":
		return `<mspace width="0.22em"></mspace>`
	case `\quad`:
		return `<mspace width="1em"></mspace>`
	case "-":
		return tag("mo", "−")
	case "/":
		return `<mo lspace="0" rspace="0">/</mo>`
	case "(", ")", "[", "]":
		return `<mo stretchy="false">` + token + "</mo>"
	case "+", "=", ",", ";", ".", "!", "*", "?":
		return tag("mo", token)
	}
	return m.symbol(token)
}

func (m *mathsReader) symbol(token string) string {
	s, known := symbols()[token]
	switch character := html.EscapeString(s.character); {
	case token == "", token == "}", token == "_", token == "&":
	case isDigit(token):
		return tag("mn", token)
	case known && s.class == operator:
		return tag("mo", character)
	case known && s.class == bracket:
		return `<mo stretchy="false" lspace="0" rspace="0">` + character + "</mo>"
	case known && unicode.IsUpper([]rune(character)[0]):
		return `<mi mathvariant="normal">` + character + "</mi>"
	case known:
		return tag("mi", character)
	case token[0] == '\\' && strings.Contains(functionNames, " "+token[1:]+" "):
		return functionName(token[1:])
	case unicode.IsLetter([]rune(token)[0]):
		return tag("mi", token)
	}
	m.failed = true
	return ""
}

func (m *mathsReader) fence() string {
	token := m.next()
	if s, known := symbols()[token]; known && s.class == bracket {
		return tag("mo", s.character)
	}
	if token == "." {
		return ""
	}
	m.failed = m.failed || !slices.Contains([]string{"(", ")", "[", "]"}, token)
	return tag("mo", token)
}

// words reads an argument that is plain letters and digits, or prose if that is allowed.
func (m *mathsReader) words(prose bool) string {
	text := m.next()
	if end := slices.Index(m.rest, "}"); text == "{" && end >= 0 {
		text = strings.Join(m.rest[:end], "")
		m.rest = m.rest[end+1:]
	}
	m.failed = m.failed || strings.ContainsFunc(text, func(r rune) bool {
		return !unicode.In(r, unicode.Letter, unicode.Digit) && (!prose || !strings.ContainsRune(" ,.:;-()", r))
	})
	return text
}

func tag(name, content string) string { return "<" + name + ">" + content + "</" + name + ">" }
