package tex

import (
	"slices"
	"strings"
	"unicode"
)

// alphabetCommands name the command that takes an argument in each alphabet, and any that switches to it.
var alphabetCommands = [...]struct{ taking, switching string }{
	Normal:       {"mathnormal", ""},
	Roman:        {"mathrm", "rm"},
	Italic:       {"mathit", "it"},
	Bold:         {"mathbf", "bf"},
	BoldItalic:   {"boldsymbol", ""},
	Blackboard:   {"mathbb", ""},
	Calligraphic: {"mathcal", "cal"},
	Fraktur:      {"mathfrak", ""},
	Sans:         {"mathsf", ""},
	Typewriter:   {"mathtt", ""},
}

// Command returns the name of the command that sets its argument in the alphabet.
func (a Alphabet) Command() string { return alphabetCommands[a].taking }

// Switch returns the name of the command that sets the rest of a group in the alphabet, or "".
func (a Alphabet) Switch() string { return alphabetCommands[a].switching }

// A mathematical alphabet has its capitals and then its small letters. In Greek, the variants follow.
const (
	smallLatinStart    = 26
	smallGreekStart    = 26
	greekVariantsStart = 51
)

// alphabetStarts gives Unicode's mathematical A, 0 and Alpha in each alphabet, or 0 where it has none.
var alphabetStarts = [...]struct{ latin, digits, greek rune }{
	Italic:       {0x1d434, 0, 0x1d6e2},
	Bold:         {0x1d400, 0x1d7ce, 0x1d6a8},
	BoldItalic:   {0x1d468, 0x1d7ce, 0x1d71c},
	Blackboard:   {0x1d538, 0x1d7d8, 0},
	Calligraphic: {0x1d49c, 0, 0},
	Fraktur:      {0x1d504, 0, 0},
	Sans:         {0x1d5a0, 0x1d7e2, 0},
	Typewriter:   {0x1d670, 0x1d7f6, 0},
}

// earlyLetters are those that Unicode had before the mathematical alphabets, which have holes for them.
var earlyLetters = [len(alphabetStarts)]struct{ plain, styled string }{
	Italic:       {"hıȷ", "ℎ𝚤𝚥"},
	Blackboard:   {"CHNPQRZ", "ℂℍℕℙℚℝℤ"},
	Calligraphic: {"BEFHILMRego", "ℬℰℱℋℐℒℳℛℯℊℴ"},
	Fraktur:      {"CHIRZ", "ℭℌℑℜℨ"},
}

// greekVariants follow omega in each mathematical Greek alphabet.
const greekVariants = "∂ϵϑϰϕϱϖ"

// Shape returns the alphabet that the symbol is drawn in, which is never Normal.
func (s Symbol) Shape() Alphabet {
	r := s.Rune
	capitalGreek := r >= 'Α' && r <= 'Ω'
	switch {
	case s.Alphabet == BoldItalic && (capitalGreek || r >= '0' && r <= '9'):
		return Bold
	case s.Alphabet != Normal:
		return s.Alphabet
	case isLetter(r), r >= 'À' && r <= 'ӿ' && !capitalGreek && r != '×' && r != '÷', r == '∂':
		return Italic
	}
	return Roman
}

// Styled returns the character that a maths font draws the symbol at: 𝑛 for n.
func (s Symbol) Styled() rune {
	r := s.Rune
	shape := s.Shape()
	if early, ok := translate(r, earlyLetters[shape].plain, earlyLetters[shape].styled); ok {
		return early
	}
	switch start := alphabetStarts[shape]; {
	case start.latin != 0 && r >= 'A' && r <= 'Z':
		return start.latin + r - 'A'
	case start.latin != 0 && r >= 'a' && r <= 'z':
		return start.latin + smallLatinStart + r - 'a'
	case start.digits != 0 && r >= '0' && r <= '9':
		return start.digits + r - '0'
	case start.greek != 0 && r >= 'Α' && r <= 'Ω':
		return start.greek + r - 'Α'
	case start.greek != 0 && r >= 'α' && r <= 'ω':
		return start.greek + smallGreekStart + r - 'α'
	case start.greek != 0 && strings.ContainsRune(greekVariants, r):
		place := slices.Index([]rune(greekVariants), r)
		return start.greek + greekVariantsStart + rune(place)
	}
	return r
}

// Unstyled undoes Styled for a letter or digit: it finds that ℝ is R in Blackboard.
func Unstyled(styled rune) (Symbol, bool) {
	isEarly := styled >= 'ℂ' && styled <= 'ℴ'
	if !isEarly && (styled < '𝐀' || styled > '𝟿') {
		return Symbol{}, false
	}
	for _, span := range [][2]rune{{'0', '9'}, {'A', 'Z'}, {'a', 'z'}, {'Α', 'ω'}} {
		for r := span[0]; r <= span[1]; r++ {
			for a := range alphabetCommands {
				s := Symbol{Char{Rune: r}, Alphabet(a)}
				if s.Styled() == styled {
					return s, true
				}
			}
		}
	}
	return Symbol{}, false
}

// Reading returns the character that the symbol is copied as: n for 𝑛, but ℝ for itself.
func (s Symbol) Reading() rune {
	if s.Alphabet == Blackboard {
		r, _ := translate(s.Rune, earlyLetters[Blackboard].plain, earlyLetters[Blackboard].styled)
		return r
	}
	return s.Rune
}

// IsBoldSign reports whether the symbol is to be bold, though no alphabet has a bold form of it.
func (s Symbol) IsBoldSign() bool {
	const firstSign = '\u2000'
	isWritten := s.Rune < firstSign && unicode.IsLetter(s.Rune)
	return s.Alphabet == BoldItalic && !isWritten && s.Styled() == s.Rune
}
