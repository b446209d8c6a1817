package expr

import (
	"errors"
	"math/big"

	"bookfig/figures/internal/diag"
)

// maxBits bounds the top and bottom of each value. It allows 1000! and 2^10000.
const maxBits = 1 << 14

// ErrInexact is the cause of an error for a value, such as pi or sin 1, that is not found as a fraction.
var ErrInexact = errors.New("has no exact value as a fraction")

// Rational returns the exact value of arithmetic, given that of each name. It changes no value that it is given.
func (n *Node) Rational(valueOf func(name string) *big.Rat) (*big.Rat, error) {
	switch n.Op {
	case Number:
		return new(big.Rat).Set(n.Value), nil
	case Name:
		return new(big.Rat).Set(valueOf(n.Text)), nil
	}
	var operands [2]*big.Rat
	for i, operand := range n.Operands {
		value, err := operand.Rational(valueOf)
		if err != nil {
			return nil, err
		}
		operands[i] = value
	}
	result, err := n.apply(operands[0], operands[1])
	if err != nil {
		return nil, err
	}
	if bitsOf(result) > maxBits {
		return nil, n.tooLarge()
	}
	return result, nil
}

// apply does the node's operation, and may reuse x for the result.
func (n *Node) apply(x, y *big.Rat) (*big.Rat, error) {
	switch n.Op {
	case Group, Positive:
		return x, nil
	case Negate:
		return x.Neg(x), nil
	case Add:
		return x.Add(x, y), nil
	case Subtract:
		return x.Sub(x, y), nil
	case Multiply:
		return x.Mul(x, y), nil
	case Divide:
		if y.Sign() == 0 {
			return nil, dividesByZero(n.Operands[1])
		}
		return x.Quo(x, y), nil
	case Power:
		return n.power(x, y)
	case Mod:
		if y.Sign() == 0 {
			return nil, dividesByZero(n.Operands[1])
		}
		times := floor(new(big.Rat).Quo(x, y))
		return x.Sub(x, times.Mul(times, y)), nil
	case Max, Min:
		if (x.Cmp(y) < 0) == (n.Op == Max) {
			return y, nil
		}
		return x, nil
	case Factorial:
		return n.factorial(x)
	case Abs:
		return x.Abs(x), nil
	case Floor:
		return floor(x), nil
	case Ceil:
		return x.Neg(floor(x.Neg(x))), nil
	case Sqrt:
		return n.squareRoot(x)
	}
	return nil, n.inexact()
}

func floor(x *big.Rat) *big.Rat { return x.SetInt(new(big.Int).Div(x.Num(), x.Denom())) }

func bitsOf(x *big.Rat) int { return max(x.Num().BitLen(), x.Denom().BitLen()) }

func (n *Node) power(base, exponent *big.Rat) (*big.Rat, error) {
	if !exponent.IsInt() {
		return nil, n.inexact()
	}
	if exponent.Sign() < 0 {
		if base.Sign() == 0 {
			return nil, dividesByZero(n.Operands[0])
		}
		base.Inv(base)
	}
	times := new(big.Int).Abs(exponent.Num())
	leastBits := new(big.Int).Mul(times, big.NewInt(int64(bitsOf(base)-1)))
	if leastBits.Cmp(big.NewInt(maxBits)) > 0 {
		return nil, n.tooLarge()
	}
	top := new(big.Int).Exp(base.Num(), times, nil)
	bottom := new(big.Int).Exp(base.Denom(), times, nil)
	return base.SetFrac(top, bottom), nil
}

func (n *Node) factorial(x *big.Rat) (*big.Rat, error) {
	if !x.IsInt() || x.Sign() < 0 {
		return nil, n.Pos().Errorf("%s has no factorial", diag.Quote(x.RatString())).Hintf("only 0, 1, 2 and so on have one")
	}
	// From 4 on, n! has more than n bits.
	if x.Cmp(big.NewRat(maxBits, 1)) > 0 {
		return nil, n.tooLarge()
	}
	return x.SetInt(new(big.Int).MulRange(1, x.Num().Int64())), nil
}

func (n *Node) squareRoot(x *big.Rat) (*big.Rat, error) {
	if x.Sign() < 0 {
		return nil, n.Pos().Errorf("a negative number has no square root").Hintf("check the signs under the root")
	}
	root := new(big.Rat).SetFrac(new(big.Int).Sqrt(x.Num()), new(big.Int).Sqrt(x.Denom()))
	if new(big.Rat).Mul(root, root).Cmp(x) != 0 {
		return nil, n.inexact()
	}
	return root, nil
}

func (n *Node) inexact() error {
	return n.Pos().Errorf("%s here %w", diag.Quote(n.Text), ErrInexact).Hintf("use only + - * / and whole powers")
}

func (n *Node) tooLarge() error {
	return n.Pos().Errorf("this number grows past the limit of %d binary digits", maxBits).Hintf("use smaller numbers")
}

func dividesByZero(divisor *Node) error {
	return divisor.Start().Errorf("this divides by zero").Hintf("change the divisor")
}

// Truth returns the value of a formula, a condition or a set expression, given each name's count.
// For a proposition that is 1 or 0, and for a set it is 1 if the element in question is a member.
// Only a condition can fail, by a number that grows too large.
func (n *Node) Truth(countOf func(name string) int) (bool, error) {
	switch n.Op {
	case True, False:
		return n.Op == True, nil
	case Name:
		return countOf(n.Text) != 0, nil
	case Group:
		return n.Operands[0].Truth(countOf)
	case Not:
		holds, err := n.Operands[0].Truth(countOf)
		return !holds, err
	case And, Without, Xor, Or, Nand, Nor, Implies, Iff:
		p, leftErr := n.Operands[0].Truth(countOf)
		q, rightErr := n.Operands[1].Truth(countOf)
		return connect(n.Op, p, q), errors.Join(leftErr, rightErr)
	}
	return n.numericTruth(func(name string) *big.Rat { return big.NewRat(int64(countOf(name)), 1) })
}

func connect(op Op, p, q bool) bool {
	switch op {
	case And:
		return p && q
	case Without:
		return p && !q
	case Xor:
		return p != q
	case Or:
		return p || q
	case Nand:
		return !p || !q
	case Nor:
		return !p && !q
	case Implies:
		return !p || q
	}
	return p == q
}

// numericTruth decides a comparison, or a number alone.
func (n *Node) numericTruth(valueOf func(name string) *big.Rat) (bool, error) {
	if !n.givesTruth() {
		value, err := n.Rational(valueOf)
		return err == nil && value.Sign() != 0, err
	}
	left, leftErr := n.Operands[0].Rational(valueOf)
	right, rightErr := n.Operands[1].Rational(valueOf)
	if err := errors.Join(leftErr, rightErr); err != nil {
		return false, err
	}
	return compares(n.Op, left.Cmp(right)), nil
}

// compares reports whether a comparison holds of two numbers whose difference has the sign of order.
func compares(op Op, order int) bool {
	switch op {
	case Equal:
		return order == 0
	case Unequal:
		return order != 0
	case Less:
		return order < 0
	case AtMost:
		return order <= 0
	case Greater:
		return order > 0
	}
	return order >= 0
}
