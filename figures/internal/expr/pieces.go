package expr

import "math"

// pieces, with comparisons, write a function in pieces: x^2 if x < 1 else 3 - x.
var pieces = []operator{
	{form: infix, op: If, level: ifLevel, spelt: []string{"if"}},
	{form: infix, op: Else, level: elseLevel, grouping: toTheRight, spelt: []string{"else"}},
	{form: infix, op: And, level: andLevel, spelt: []string{"and", "∧", `\land`}},
	{form: infix, op: Or, level: orLevel, spelt: []string{"or", "∨", `\lor`}},
	{form: mistake, spelt: []string{"otherwise"}, message: "the last piece comes after else", hint: piecesHint},
}

const piecesHint = "write a function in pieces like x^2 if x < 1 else 3 - x"

// checkPieces refuses a condition where a number belongs, a number where a condition does, and an else without its if.
func (n *Node) checkPieces(wantsTruth bool) error {
	switch {
	case wantsTruth && !n.givesTruth():
		return n.Start().Errorf("this is a number, where a condition is needed").Hintf(piecesHint)
	case !wantsTruth && n.givesTruth():
		return n.Start().Errorf("this is true or false, where a number is needed").Hintf(piecesHint)
	case n.Op == Else && n.Operands[0].Op != If:
		return n.Pos().Errorf("this else has no if before it").Hintf(piecesHint)
	}
	for i, operand := range n.Operands {
		isCondition := n.Op == And || n.Op == Or || n.Op == If && i == 1 || n.Op == Group && wantsTruth
		if err := operand.checkPieces(isCondition); err != nil {
			return err
		}
	}
	return nil
}

// choose works out only the piece that holds at x.
func (f *Function) choose(x float64, branch *Branch) float64 {
	piece := f
	if f.op == Else {
		piece = f.operands[0]
	}
	switch {
	case piece.operands[1].holds(x, branch):
		return piece.operands[0].evaluate(x, branch)
	case f.op == Else:
		return f.operands[1].evaluate(x, branch)
	}
	return math.NaN()
}

// holds decides a condition. A comparison with something that has no value is false.
func (f *Function) holds(x float64, branch *Branch) bool {
	switch f.op {
	case Group:
		return f.operands[0].holds(x, branch)
	case And, Or:
		return connect(f.op, f.operands[0].holds(x, branch), f.operands[1].holds(x, branch))
	}
	left := f.operands[0].evaluate(x, branch)
	excess := left - f.operands[1].evaluate(x, branch)
	// Less, equal and greater are three branches.
	branch.mixSign(excess)
	branch.mixSign(-excess)
	switch {
	case excess < 0:
		return compares(f.op, -1)
	case excess > 0:
		return compares(f.op, 1)
	}
	return excess == 0 && compares(f.op, 0)
}
