package finite

// Op says what an expression does with its parts.
type Op uint8

// The first three have no parts, the next two have several, and the rest have one.
const (
	Nothing Op = iota
	EmptyWord
	Symbol
	Sequence
	Choice
	Star
	Plus
	Optional
)

// Expr is a regular expression.
type Expr struct {
	Op     Op
	Symbol string
	Parts  []Expr
}
