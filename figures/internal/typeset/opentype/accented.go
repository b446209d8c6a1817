package opentype

import (
	"github.com/go-text/typesetting/font/cff"
	charstring "github.com/go-text/typesetting/font/cff/interpreter"
	"golang.org/x/image/font/sfnt"
	"golang.org/x/image/math/fixed"
)

// accentedLetter draws a glyph that a CFF font gives as a letter and an accent, as fonts made from Type 1 do
// with "seac". Neither library reads that.
func (f *Face) accentedLetter(index int) (sfnt.Segments, error) {
	programs, err := cff.Parse(f.file.named("CFF "))
	if err != nil || index >= len(programs.Charstrings) {
		return nil, ErrDamaged
	}
	var machine charstring.Machine
	var parts seac
	err = machine.Run(programs.Charstrings[index], nil, nil, &parts)
	if err != nil {
		return nil, ErrDamaged
	}
	letter, err := f.standardGlyph(parts.letter)
	if err != nil {
		return nil, err
	}
	accent, err := f.standardGlyph(parts.accent)
	if err != nil {
		return nil, err
	}
	for _, segment := range accent {
		for i := range segment.Args {
			segment.Args[i] = segment.Args[i].Add(parts.shift)
		}
		letter = append(letter, segment)
	}
	return letter, nil
}

// standardGlyph draws a letter or an accent, given its code in Adobe's standard encoding.
func (f *Face) standardGlyph(code int) (sfnt.Segments, error) {
	const firstAccent, dotlessI = 193, 245
	accents := []rune("`´ˆ˜¯˘˙¨\x00˚¸\x00˝˛ˇ")
	var r rune
	switch {
	case code > ' ' && code <= '~':
		r = rune(code)
	case code >= firstAccent && code < firstAccent+len(accents):
		r = accents[code-firstAccent]
	case code == dotlessI:
		r = 'ı'
	}
	index, err := f.readIndex(r)
	if r == 0 || index == 0 || err != nil {
		return nil, ErrDamaged
	}
	d, err := f.fullDrawing(index)
	return d.segments, err
}

// seac is the last four operands of a glyph's program.
type seac struct {
	shift          fixed.Point26_6
	letter, accent int
}

func (*seac) Context() charstring.Context { return charstring.Type2Charstring }

func (s *seac) Apply(machine *charstring.Machine, operator charstring.Operator) error {
	const endchar, operands = 14, 4
	stack := &machine.ArgStack
	if operator != (charstring.Operator{Operator: endchar}) || stack.Top < operands {
		stack.Clear()
		return nil
	}
	s.accent = int(stack.Pop())
	s.letter = int(stack.Pop())
	s.shift.Y = -fixed.Int26_6(stack.Pop())
	s.shift.X = fixed.Int26_6(stack.Pop())
	return charstring.ErrInterrupt
}
