package tex

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"

	"bookfig/internal/prose"
)

// maxDepth is how deep groups, and macros, may nest.
const maxDepth = 32

// Context is what a text is read with.
type Context struct {
	Macros map[string]Macro
	// Fact returns the value of \fact{name}, as TeX maths or else as plain text.
	Fact func(name string) (value string, maths bool, err error)
	// IsSingular tells \plural which values take a noun in the singular. If it is nil, none does.
	IsSingular   func(number string) bool
	Bold, Italic bool
	// KeepSource asks for each Formula's Source.
	KeepSource bool
	// Drawn says that the text goes into a picture, where nothing can resolve a reference.
	Drawn bool
	// FewSigns sets the characters of laterSymbolLists without space when they are typed.
	FewSigns bool
	// Colour, if not nil, checks a colour's name and gives the one to keep.
	Colour func(name string) (string, error)
	// Strays, if not nil, collects the first few unknown commands that were taken as plain text.
	Strays *[]Error
}

type parser struct {
	Context
	text   string
	offset int
	// pending is a stack of the tokens that come before the rest of the text.
	pending, scanned        []token
	macroTokens, factTokens int

	depth    int
	formulas int // how many are open
	inMaths  bool
	alphabet Alphabet

	keepsCalls bool
	// call is the command whose arguments are being read, if calls are kept.
	call *Call

	recording, afterWord bool
	source               []byte
}

// Parse reads a text.
func Parse(text string, c Context) (runs []Run, err *Error) {
	defer catch(&err)
	p := parser{Context: c, text: text}
	return p.runs(nil, token{}, Look{Bold: c.Bold, Italic: c.Italic}), nil
}

// ParseFormula reads maths that has no dollar signs round it, macros or facts, such as a Formula's Source.
// Its atoms keep their Calls.
func ParseFormula(source string) (list List, err *Error) {
	defer catch(&err)
	p := parser{text: source, inMaths: true, formulas: 1, keepsCalls: true}
	list = p.list()
	if t := p.next(); t.kind != end {
		failStray(t)
	}
	return list, nil
}

// fail abandons the parse, until catch.
func fail(at int, hint, format string, args ...any) {
	panic(&Error{Offset: at, Message: fmt.Sprintf(format, args...), Hint: hint})
}

func catch(err **Error) {
	r := recover()
	if r == nil {
		return
	}
	fault, ours := r.(*Error)
	if !ours {
		panic(r)
	}
	*err = fault
}

func (p *parser) enter(at int) {
	p.depth++
	if p.depth > maxDepth {
		fail(at, "simplify it", "this is nested more than %d deep", maxDepth)
	}
}

func failUnclosed(open token) { fail(open.At, "add a }", "this { is never closed") }

func (p *parser) failUnknown(t token, known []string) {
	fail(t.At, cmp.Or(p.suggestion(t, known), "define it under `macros` in the theme"), "unknown command %s", t)
}

// suggestion returns a hint that names the command that was likeliest meant, or "".
func (p *parser) suggestion(t token, known []string) string {
	known = append(slices.Sorted(maps.Keys(p.Macros)), known...)
	if nearest := prose.Nearest(t.name, known); nearest != "" {
		return `did you mean \` + nearest + "?"
	}
	if prefix := longestPrefix(t.name, known); len(prefix) >= max(2, len(t.name)-2) {
		return `did you mean \` + prefix + " " + t.name[len(prefix):] + "?"
	}
	return ""
}

func longestPrefix(name string, known []string) string {
	longest := ""
	for _, candidate := range known {
		if len(candidate) > len(longest) && strings.HasPrefix(name, candidate) {
			longest = candidate
		}
	}
	return longest
}
