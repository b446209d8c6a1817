package tex

// Error is a fault at a byte of the text.
type Error struct {
	Offset        int
	Message, Hint string
	// Cause is the error that looking up a fact gave, if that was the fault.
	Cause error
}

// Char is a character with the offset in the source that it came from.
type Char struct {
	Rune rune
	At   int
}

// Run is text in one style, where '\n' ends a line, or else a formula.
type Run struct {
	Chars []Char
	Look
	Formula *Formula
	// Reference, if it has a command, is what the characters stand in for.
	Reference Reference
	// GapAbove is extra room at the line end that starts the run.
	GapAbove Space
}

// Look is the style of a run.
type Look struct {
	Bold, Italic bool
	Family       Family
	Colour       Colour
}

// Family is a design of type. The empty one is the book's own.
type Family string

// The other families, by their names in CSS.
const (
	SansFamily Family = "sans-serif"
	MonoFamily Family = "monospace"
)

// Formula is what stood between dollar signs.
type Formula struct {
	List    List
	Display bool
	// Source is the TeX with macros and facts expanded, if Context.KeepSource asked for it.
	Source string
}

// Class decides the space round an atom.
type Class uint8

// TeX's eight classes, and Glue for spaces and changes of style, which spacing looks past.
const (
	Ordinary Class = iota
	Operator
	Binary
	Relation
	Opening
	Closing
	Punctuation
	Inner
	Glue
)

// Limits says where an operator's scripts go.
type Limits uint8

// The places for scripts.
const (
	Beside Limits = iota
	StackedInDisplay
	Stacked
)

// Atom is one item of a formula, with its scripts, which are nil if absent.
type Atom struct {
	Class    Class
	Limits   Limits
	Nucleus  Node
	Sub, Sup List
	// Call is nil unless a command made the atom and ParseFormula read it.
	Call *Call
}

// Node is what an atom shows: one of the types below, or nil for nothing.
type Node interface{ node() }

// List is a row of atoms. As a Node it is a group in braces.
type List []Atom

// Alphabet is a style of letters.
type Alphabet uint8

// The alphabets. Normal is italic for Latin and small Greek letters, and upright otherwise.
const (
	Normal Alphabet = iota
	Roman
	Italic
	Bold
	BoldItalic
	Blackboard
	Calligraphic
	Fraktur
	Sans
	Typewriter
)

// Symbol is one character.
type Symbol struct {
	Char
	Alphabet Alphabet
}

// Style is one of TeX's four sizes of formula. As a Node it changes the rest of its list.
type Style uint8

// The styles. Inherited keeps the one in force.
const (
	Inherited Style = iota
	DisplayStyle
	TextStyle
	ScriptStyle
	ScriptScriptStyle
)

// Script returns the style of a subscript or superscript.
func (s Style) Script() Style { return min(max(s+1, ScriptStyle), ScriptScriptStyle) }

// Numerator returns the style of the parts of a fraction.
func (s Style) Numerator() Style { return min(s+1, ScriptScriptStyle) }

// Space is a gap. Mu shrink in scripts, and DisplayMu are added in display style.
type Space struct {
	Mu, DisplayMu, Ems, Points float64
	// Stated is the same gap in the author's unit, if it was given as a length.
	Stated Length
}

// Length is an amount of one of TeX's units.
type Length struct {
	Amount float64
	Unit   string
}

// Fraction is a fraction or, without its bar, a binomial coefficient.
type Fraction struct {
	Above, Below List
	Barless      bool
	// Bar is the bar's thickness, if that was stated.
	Bar Space
	// Left and Right are its brackets, or 0.
	Left, Right rune
	// Side is l or r for a numerator that is not centred.
	Side  byte
	Style Style
	At    int
}

// IsBinomial reports whether the fraction is a binomial coefficient.
func (f Fraction) IsBinomial() bool { return f.Barless && f.Left == '(' && f.Right == ')' }

// IsBracketed reports whether the fraction has a bracket of its own.
func (f Fraction) IsBracketed() bool { return f.Left != 0 || f.Right != 0 }

// Root is a radical. Degree is nil for a square root.
type Root struct {
	Degree, Body List
	At           int
}

// Fenced is \left…\middle…\right. It has one more delimiter than parts; a zero Rune is an invisible one.
type Fenced struct {
	Delimiters []Char
	Parts      []List
}

// Big is a delimiter of the \big family, whose Size runs from 1 to 4.
type Big struct {
	Char
	Size int
}

// Ems returns the delimiter's height, which does not shrink in scripts.
func (b Big) Ems() float64 {
	const step = 0.6
	return step * float64(b.Size+1)
}

// Accent is a combining character over its body.
type Accent struct {
	Char
	Body List
	Wide bool
}

// Decorated is a body with something drawn about it, or with part of it hidden.
type Decorated struct {
	Decoration Decoration
	Body       List
	At         int
}

// Decoration is what a Decorated does.
type Decoration uint8

// The decorations, named after their commands.
const (
	Overline Decoration = iota
	Underline
	Overbrace
	Underbrace
	Boxed
	Not
	Phantom
	HPhantom
	VPhantom
	Smash
	SmashTop
	SmashBottom
	LeftLap
	CentreLap
	RightLap
	Cancel
	BackCancel
	CrossCancel
	UnderLeftArrow
	UnderRightArrow
	UnderLeftRightArrow
)

// Arrow returns the arrow that the decoration puts below its body, or 0.
func (d Decoration) Arrow() rune {
	switch d {
	case UnderLeftArrow:
		return '←'
	case UnderRightArrow:
		return '→'
	case UnderLeftRightArrow:
		return '↔'
	}
	return 0
}

// Arrow is an arrow that grows to the width of its atom's scripts.
type Arrow Char

// Dots is an ellipsis: …, ⋯, ⋮ or ⋱.
type Dots Char

// Text is \text and its kin.
type Text []Run

// Layout is the kind of a Table.
type Layout uint8

// The layouts, named after their environments.
const (
	Array Layout = iota
	Matrix
	SmallMatrix
	Cases
	DisplayCases
	Aligned
	AlignedAt
	Gathered
	Substack
)

// Table is an environment of rows and columns.
type Table struct {
	// Environment is its name inside a formula: aligned, even if align* was typed.
	Environment string
	Layout      Layout
	// Columns holds l, c or r for each column, and repeats if there are more.
	Columns string
	// Bars lists the columns that have a rule on their left; one past the last stands for the right edge.
	Bars []int
	Rows []Row
	// Position is t or b if the first or last row stands on the baseline. Otherwise the table is centred.
	Position byte
	// RuleBelow is an \hline after the last row.
	RuleBelow bool
}

// Row is a row of a Table.
type Row struct {
	Cells     []List
	RuleAbove bool
	GapBelow  Space
}

func (List) node()      {}
func (Symbol) node()    {}
func (Style) node()     {}
func (Space) node()     {}
func (Fraction) node()  {}
func (Root) node()      {}
func (Fenced) node()    {}
func (Big) node()       {}
func (Accent) node()    {}
func (Decorated) node() {}
func (Arrow) node()     {}
func (Dots) node()      {}
func (Text) node()      {}
func (Table) node()     {}

// Symbol returns the list's only symbol, if it is just that.
func (l List) Symbol() (Symbol, bool) {
	if len(l) != 1 || l[0].Sub != nil || l[0].Sup != nil || l[0].Class == Operator {
		return Symbol{}, false
	}
	if group, ok := l[0].Nucleus.(List); ok {
		return group.Symbol()
	}
	symbol, ok := l[0].Nucleus.(Symbol)
	return symbol, ok
}

// IsDigit reports whether the atom shows a decimal digit.
func (a Atom) IsDigit() bool {
	symbol, ok := a.Nucleus.(Symbol)
	return ok && symbol.Rune >= '0' && symbol.Rune <= '9'
}
