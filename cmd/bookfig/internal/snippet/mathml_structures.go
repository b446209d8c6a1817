package snippet

import (
	"html"
	"slices"
	"strings"

	"golang.org/x/text/unicode/norm"
)

var accents = map[string]string{
	`\hat`: "^", `\check`: "ˇ", `\tilde`: "˜", `\acute`: "´", `\grave`: "`", `\breve`: "˘", `\dot`: "˙", `\ddot`: "¨",
	`\vec`: "→", `\widehat`: "^", `\widetilde`: "˜", `\overrightarrow`: "→", `\overleftarrow`: "←",
}

// alphabet is a run of Unicode's mathematical letters, since browsers ignore mathvariant.
type alphabet struct {
	capitalA, zero rune
	// elsewhere pairs each letter that Unicode keeps outside the run with its plain form.
	elsewhere string
}

var alphabets = map[string]alphabet{
	`\mathbf`: {'𝐀', '𝟎', ""}, `\boldsymbol`: {'𝑨', '𝟎', ""}, `\bm`: {'𝑨', '𝟎', ""}, `\mathit`: {'𝐴', '0', "ℎh"},
	`\mathsf`: {'𝖠', '𝟢', ""}, `\mathtt`: {'𝙰', '𝟶', ""}, `\mathbb`: {'𝔸', '𝟘', blackboard + "ℍHℙP"},
	`\mathcal`: {'𝒜', '0', scriptLetters}, `\mathscr`: {'𝒜', '0', scriptLetters}, `\mathfrak`: {'𝔄', '0', "ℭCℌHℑIℜRℨZ"},
}

const scriptLetters = "ℬBℰEℱFℋHℐIℒLℳMℛRℯeℊgℴo"

func (m *mathsReader) lettersIn(a alphabet) string {
	elsewhere := []rune(a.elsewhere)
	return tag("mi", strings.Map(func(r rune) rune {
		switch at := slices.Index(elsewhere, r); {
		case at%2 == 1:
			return elsewhere[at-1]
		case 'A' <= r && r <= 'Z':
			return a.capitalA + r - 'A'
		case 'a' <= r && r <= 'z':
			return a.capitalA + 26 + r - 'a'
		case '0' <= r && r <= '9':
			return a.zero + r - '0'
		}
		m.failed = true
		return r
	}, m.words(false)))
}

// tables give each environment's brackets, and the side to which its cells keep.
var tables = map[string]struct{ opening, closing, side string }{
	"matrix": {"", "", "center"}, "pmatrix": {"(", ")", "center"}, "bmatrix": {"[", "]", "center"}, "Bmatrix": {"{", "}", "center"},
	"vmatrix": {"|", "|", "center"}, "Vmatrix": {"‖", "‖", "center"}, "cases": {"{", "", "left"},
}

// table reads what follows \begin.
func (m *mathsReader) table() string {
	t, known := tables[m.words(false)]
	m.failed = m.failed || !known
	rows, cells, cell := "", "", ""
	for !m.failed {
		token := m.peek()
		if token != "&" && token != `\\` && token != `\end` {
			cell += m.scripted()
			continue
		}
		m.next()
		if token != `\end` || cells+cell != "" {
			cells = cells + `<mtd style="text-align:` + t.side + `">` + cell + "</mtd>"
			cell = ""
		}
		if token != "&" && cells != "" {
			rows, cells = rows+tag("mtr", cells), ""
		}
		if token == `\end` {
			m.words(false)
			break
		}
		m.failed = m.failed || token == `\\` && m.peek() == "["
	}
	return tag("mrow", tag("mo", t.opening)+tag("mtable", rows)+tag("mo", t.closing))
}

// structure converts accents, alphabets, stacks and tables. It returns "" for any other token.
func (m *mathsReader) structure(token string) string {
	if mark, ok := accents[token]; ok {
		stretchy := "false"
		if strings.HasPrefix(token, `\wide`) || strings.HasPrefix(token, `\over`) {
			stretchy = "true"
		}
		return `<mover accent="true">` + m.atom() + `<mo stretchy="` + stretchy + `">` + html.EscapeString(mark) + "</mo></mover>"
	}
	if a, ok := alphabets[token]; ok {
		return m.lettersIn(a)
	}
	switch token {
	case `\overline`, `\bar`: // As an accent, a bar is not stretched and touches its letter.
		return `<mrow style="border-top:0.05em solid;padding-top:0.1em">` + m.atom() + "</mrow>"
	case `\overset`, `\stackrel`:
		above := m.atom()
		return tag("mover", m.atom()+above)
	case `\underset`:
		below := m.atom()
		return tag("munder", m.atom()+below)
	case `\not`:
		if s, known := symbols()[m.peek()]; known && s.class == operator {
			m.next()
			return tag("mo", html.EscapeString(norm.NFC.String(s.character+"\u0338")))
		}
	case `\operatorname`:
		return functionName(m.words(false))
	case `\begin`:
		return m.table()
	}
	return ""
}

func functionName(name string) string { return `<mo lspace="0.17em" rspace="0.17em">` + name + "</mo>" }
