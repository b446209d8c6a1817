package expr

import "bookfig/figures/internal/diag"

const (
	// maxLength, in bytes, also bounds the height of a tree.
	maxLength = 2000
	// maxDepth is how far brackets, functions, powers and prefixes may nest.
	maxDepth  = 32
	maxDigits = 100
)

// Grammar is one use of expressions: its table of operators, and how it reads what lies between them.
type Grammar struct {
	// noun is what messages call an expression, wanted is what may begin one, and hint shows how to write one.
	noun, wanted, hint string
	tables             [][]operator
	// names are the author's own, which win a tie with an operator.
	names []string
	// anyName makes a name of each word that is no operator.
	anyName bool
	// letterNames makes a name of each letter, with any number after it.
	letterNames bool
	// wholeWords forbids a word to touch another, and lets an operator's words be in any case.
	wholeWords bool
	numbers    bool
	// bracedInfix allows TeX's braces round an operator, as in \mathbin{\triangle}.
	bracedInfix bool
	// factors lists what multiplies the thing before it with no sign. A number never does:
	// x2 and 1 1/2 more likely mean something else.
	factors []form
	// product is what they mean, if not to multiply.
	product *operator
	deepest int
	// inPieces says that conditions may only choose between numbers.
	inPieces bool
	// explain words a fault in the terms of this use, or returns nil to leave it to the general wording.
	explain func(*Grammar, fault) *diag.Error
}

// form is the part that a token plays.
type form uint8

const (
	unknown form = iota
	end
	number
	name
	constant
	prefix
	infix
	postfix
	// A function takes a bracket, or else the factors that follow it.
	function
	// A subscripted function takes a base first.
	subscripted
	// A listing function takes a bracket of several arguments, with commas between.
	listing
	// A fraction takes two arguments in braces.
	fraction
	opening
	closing
	// A space means nothing.
	space
	// Commas, and the equals sign and dollars of an equation, are punctuation.
	punctuation
	// A mistake is a sign that belongs elsewhere, and has an error of its own.
	mistake
)

// level is how tightly an operator binds.
type level uint8

const (
	loosest level = iota
	elseLevel
	ifLevel
	iffLevel
	impliesLevel
	orLevel
	xorLevel
	andLevel
	notLevel
	comparisonLevel
	sumLevel
	modLevel
	productLevel
	signLevel
	powerLevel
)

// grouping says how a run of operators of one level is read.
type grouping uint8

const (
	toTheLeft grouping = iota
	toTheRight
	// unmixed is to the left, and refuses two different operators.
	unmixed
	// chained reads a < b < c as a < b and b < c.
	chained
	// alone refuses any neighbour.
	alone
)

// operator is a row of a grammar's table.
type operator struct {
	form     form
	op       Op
	level    level
	grouping grouping
	spelt    []string
	// sign is what an infix means with nothing before it.
	sign Op
	// implied, unless 0, is an operand that the spelling includes: the 2 of lg, or of ².
	implied int64
	// closer ends an opening bracket.
	closer string
	// vague marks a prefix that might be meant to reach past the next infix, and so is refused before one.
	vague bool
	// cased marks a word that must be typed just so.
	cased bool
	// message and hint are a mistake's.
	message, hint string
}

var (
	roundBrackets = []operator{
		{form: opening, op: Group, spelt: []string{"("}, closer: ")"},
		{form: opening, op: Group, spelt: []string{"{"}, closer: "}"},
		{form: closing, spelt: []string{")", "}"}},
	}
	squareBrackets = []operator{
		{form: opening, op: Group, spelt: []string{"["}, closer: "]"},
		{form: closing, spelt: []string{"]"}},
	}
	texSpaces = []operator{
		{form: space, spelt: []string{"$", `\,`, `\;`, `\!`, `\quad`}},
		{form: space, spelt: []string{`\left`, `\right`, `\big`, `\bigl`, `\bigr`, `\Big`, `\Bigl`, `\Bigr`}},
	}
)
