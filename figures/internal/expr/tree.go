// Package expr reads the expressions that authors write, in words, TeX or Unicode. There is one parser and one tree,
// and a Grammar for each use: Arithmetic, Linear, Sets, Logic, Algebra and Condition.
package expr

import (
	"math/big"
	"slices"

	"bookfig/figures/internal/diag"
)

// Op is what a node means, however it was spelt.
type Op uint8

// These have no operands, except Group, which is a pair of brackets round one.
const (
	Number Op = iota + 1
	Name
	Pi
	E
	Group
)

// These give a number. Log takes its base first; Ln is natural. If takes a number and a condition, and Else an If and a number.
const (
	Add Op = iota + Group + 1
	Subtract
	Multiply
	Divide
	Power
	Mod
	Binomial
	Max
	Min
	If
	Else
	Negate
	Positive
	Factorial
	Abs
	Floor
	Ceil
	Sqrt
	Exp
	Ln
	Log
	Sin
	Cos
	Tan
	Sec
	Csc
	Cot
	Arcsin
	Arccos
	Arctan
	Sinh
	Cosh
	Tanh
)

// These give a truth value. Of sets, they say whether an element is a member:
// True is the universe, Or is union, and Without is difference.
const (
	True Op = iota + Tanh + 1
	False
	Not
	And
	Without
	Xor
	Or
	Nand
	Nor
	Implies
	Iff
	Equal
	Unequal
	Less
	AtMost
	Greater
	AtLeast
)

// Node is an expression, or a part of one.
type Node struct {
	Op       Op
	Operands []*Node
	// Text is the name, number, operator or opening bracket as it was typed. An implied product has none.
	Text string
	// Value is that of a Number.
	Value *big.Rat
	// Postfix says that the operator follows its only operand.
	Postfix bool

	source *diag.Text
	offset int
}

// Pos returns where the node's Text stands.
func (n *Node) Pos() diag.Pos { return n.source.At(n.offset) }

// Start returns where the node begins, operands and all.
func (n *Node) Start() diag.Pos {
	if len(n.Operands) > 0 && n.Operands[0].offset < n.offset {
		return n.Operands[0].Start()
	}
	return n.Pos()
}

// Names lists the names that are used, each once, from the left.
func (n *Node) Names() []string { return n.appendNames(nil) }

func (n *Node) appendNames(names []string) []string {
	if n.Op == Name && !slices.Contains(names, n.Text) {
		return append(names, n.Text)
	}
	for _, operand := range n.Operands {
		names = operand.appendNames(names)
	}
	return names
}

// givesTruth reports whether the node is true or false, and so cannot stand for a number.
func (n *Node) givesTruth() bool {
	if n.Op == Group {
		return n.Operands[0].givesTruth()
	}
	return n.Op >= True
}
