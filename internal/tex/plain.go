package tex

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
)

// Plain renders runs as readable Unicode.
func Plain(runs []Run) string {
	var b strings.Builder
	for _, run := range runs {
		if run.Formula != nil {
			b.WriteString(strings.TrimSpace(plainList(run.Formula.List, false)))
		}
		for _, c := range run.Chars {
			b.WriteRune(c.Rune)
		}
	}
	return b.String()
}

// plainList renders a list; a tight one, as in a script, has no spaces round its operators.
func plainList(list List, tight bool) string {
	var b strings.Builder
	var previous *Atom
	spaced := false
	for i := range list {
		a := &list[i]
		if a.Class == Glue {
			if s, ok := a.Nucleus.(Space); ok && s.Mu+s.Ems+s.Points > 0 {
				symbol, _ := list[i+1 : min(i+2, len(list))].Symbol()
				spaced = symbol.Rune != ':'
			}
			continue
		}
		text := plainNode(a.Nucleus, tight)
		if text == `\` && a.Class == Binary {
			// It is drawn with a backslash, but must be read out as "set minus".
			text = "∖"
		}
		if f, ok := a.Nucleus.(Fraction); ok && !f.IsBracketed() && (a.Sup != nil || a.Sub != nil || isFactor(list, i)) {
			text = "(" + text + ")"
		}
		text += plainScripts(a)
		if text == "" {
			continue
		}
		apart := previous != nil && (spaced || needsSpace(previous, a, tight))
		if apart && !strings.HasSuffix(b.String(), " ") && text[0] != ' ' {
			b.WriteByte(' ')
		}
		b.WriteString(text)
		previous = a
		spaced = false
	}
	return b.String()
}

// isFactor reports whether the fraction at list[i] has a neighbour that would run into it.
func isFactor(list List, i int) bool {
	before := i - 1
	after := i + 1
	for before >= 0 && list[before].Class == Glue {
		before--
	}
	for after < len(list) && list[after].Class == Glue {
		after++
	}
	operand := func(j int, bracket Class) bool {
		if j < 0 || j >= len(list) {
			return false
		}
		a := list[j]
		if s, ok := a.Nucleus.(Symbol); ok && strings.ContainsRune("−+±.", s.Rune) {
			return false
		}
		_, words := a.Nucleus.(Text)
		if words || a.Nucleus == nil {
			return false
		}
		return a.Class == Ordinary || a.Class == Inner || a.Class == Operator || a.Class == bracket
	}
	return operand(before, Closing) || operand(after, Opening)
}

func needsSpace(left, right *Atom, tight bool) bool {
	switch {
	case left.Class == Opening, right.Class == Closing, right.Class == Punctuation:
		return false
	case left.Class == Operator:
		_, fenced := right.Nucleus.(Fenced)
		return right.Class != Opening && !fenced || left.Sub != nil
	case right.Class == Operator, hasDegree(right):
		return true
	case tight, left.Class == Relation && right.Class == Relation:
		return false
	}
	return isInfix(left) || left.Class == Punctuation || isInfix(right)
}

func isInfix(a *Atom) bool { return a.Class == Binary || a.Class == Relation }

// hasDegree reports whether an atom starts with a raised number, which could pass for the last one's power.
func hasDegree(a *Atom) bool {
	root, _ := a.Nucleus.(Root)
	return len(root.Degree) > 0
}

func plainScripts(a *Atom) string {
	d, _ := a.Nucleus.(Decorated)
	if a.Limits == Stacked && (d.Decoration == Overbrace || d.Decoration == Underbrace) {
		if note := plainList(a.Sub, false) + plainList(a.Sup, false); note != "" {
			return " (" + note + ")"
		}
	}
	return plainScript(a.Sub, "_", lowerable, lowered) + plainScript(a.Sup, "^", raisable+"′∘∗", raised+"′°*")
}

func plainScript(script List, sign, normal, small string) string {
	text := plainList(script, true)
	var b strings.Builder
	for _, r := range text {
		shrunk, ok := translate(r, normal, small)
		if !ok && utf8.RuneCountInString(text) == 1 {
			return sign + text
		} else if !ok {
			return sign + "(" + text + ")"
		}
		b.WriteRune(shrunk)
	}
	return b.String()
}

// plainOperand renders part of a fraction or root, in brackets unless it reads as one thing.
// A product does so only as a numerator.
func plainOperand(list List, tight, numerator bool) string {
	text := plainList(list, tight)
	for len(list) == 1 && list[0].Sub == nil && list[0].Sup == nil {
		group, ok := list[0].Nucleus.(List)
		if !ok {
			break
		}
		list = group
	}
	factors, open := 0, 0
	for i, a := range list {
		_, fraction := a.Nucleus.(Fraction)
		if open == 0 && (fraction || a.Class == Binary || a.Class == Relation || a.Class == Operator) {
			return "(" + text + ")"
		}
		s, _ := a.Nucleus.(Symbol)
		switch {
		case s.Rune == '!', a.Class == Glue:
		case a.Class == Closing:
			open--
		case open == 0 && (i == 0 || !a.IsDigit() || !list[i-1].IsDigit() || list[i-1].Sup != nil):
			factors++
		}
		if a.Class == Opening {
			open++
		}
	}
	if factors > 1 && !numerator {
		return "(" + text + ")"
	}
	return text
}

func plainNode(node Node, tight bool) string {
	switch n := node.(type) {
	case List:
		return plainList(n, tight)
	case Symbol:
		return string(n.Reading())
	case Big:
		return plainDelimiter(n.Char)
	case Arrow:
		return string(n.Rune)
	case Dots:
		return string(n.Rune)
	case Text:
		return Plain(n)
	case Fraction:
		return plainFraction(n, tight)
	case Root:
		return plainScript(n.Degree, "", raisable, raised) + "√" + plainOperand(n.Body, tight, false)
	case Fenced:
		var b strings.Builder
		for i, part := range n.Parts {
			b.WriteString(plainDelimiter(n.Delimiters[i]) + plainList(part, tight))
		}
		return b.String() + plainDelimiter(n.Delimiters[len(n.Parts)])
	case Accent:
		return norm.NFC.String(plainOperand(n.Body, tight, false) + string(n.Rune))
	case Decorated:
		return plainDecorated(n, tight)
	case Table:
		return plainTable(n, tight)
	}
	return ""
}

func plainFraction(f Fraction, tight bool) string {
	left := plainDelimiter(Char{Rune: f.Left})
	right := plainDelimiter(Char{Rune: f.Right})
	switch {
	case f.IsBinomial():
		return "C(" + plainList(f.Above, tight) + ", " + plainList(f.Below, tight) + ")"
	case f.Barless:
		return left + plainList(f.Above, tight) + "; " + plainList(f.Below, tight) + right
	}
	return left + plainOperand(f.Above, tight, true) + "/" + plainOperand(f.Below, tight, false) + right
}

func plainDelimiter(c Char) string {
	if c.Rune == 0 {
		return ""
	}
	return string(c.Rune)
}

func plainDecorated(d Decorated, tight bool) string {
	text := plainList(d.Body, tight)
	switch d.Decoration {
	case Phantom, HPhantom, VPhantom:
		return ""
	case Not:
		return text + "\u0338"
	case Cancel, BackCancel, CrossCancel:
		return "(" + text + ", struck out)"
	case Overline:
		var b strings.Builder
		for _, r := range text {
			b.WriteRune(r)
			if !unicode.Is(unicode.Mn, r) {
				b.WriteRune('\u0305')
			}
		}
		return b.String()
	}
	return text
}

func plainTable(t Table, tight bool) string {
	between := ", "
	if t.Layout == Aligned || t.Layout == AlignedAt || t.Layout == Cases || t.Layout == DisplayCases {
		between = " "
	}
	rows := make([]string, len(t.Rows))
	for i, row := range t.Rows {
		var cells []string
		for _, cell := range row.Cells {
			if text := strings.TrimSpace(plainList(cell, tight)); text != "" || between != " " {
				cells = append(cells, text)
			}
		}
		rows[i] = strings.Join(cells, between)
	}
	return strings.Join(rows, "; ")
}

// Tied returns the characters of a run that is inside maths, for a document. There, as in TeX, ~ is a space that holds.
func (r Run) Tied() string { return strings.ReplaceAll(Plain([]Run{r}), "~", "\u00a0") }
