package expr

import (
	"math"
	"math/big"
	"slices"

	"bookfig/figures/internal/elementary"
)

// Function is arithmetic in one variable, made ready to be worked out in floating point, alike on every processor.
type Function struct {
	op       Op
	operands []*Function
	number   float64
	// rootSign is, for a power such as 1/3 or 2/3 that a negative number has too, that power of −1.
	rootSign float64
}

// Branch is a digest of the sign of every part of a function, and of each floor, ceiling and choice.
// It changes across a jump, a corner, an end of the domain, and a pole at which some part passes through 0.
type Branch uint64

// Function returns arithmetic as a function, in which every name is the variable.
func (n *Node) Function() *Function {
	f := &Function{op: n.Op}
	for _, operand := range n.Operands {
		f.operands = append(f.operands, operand.Function())
	}
	switch n.Op {
	case Number:
		f.number, _ = n.Value.Float64()
	case Pi:
		f.number = math.Pi
	case E:
		f.number = math.E
	case Power:
		f.rootSign = rootSign(n.Operands[1])
	}
	return f
}

func rootSign(exponent *Node) float64 {
	// Only a plain fraction is worked out, since a tower of powers would be costly at every level.
	if len(exponent.Names()) > 0 || exponent.Uses(Power) || exponent.Uses(Factorial) {
		return 0
	}
	exact, err := exponent.Rational(func(string) *big.Rat { return nil })
	switch {
	case err != nil || exact.Denom().Bit(0) == 0:
		return 0
	case exact.Num().Bit(0) == 0:
		return 1
	}
	return -1
}

// Uses reports whether an operator or constant occurs anywhere in the node.
func (n *Node) Uses(op Op) bool {
	for _, operand := range n.Operands {
		if operand.Uses(op) {
			return true
		}
	}
	return n.Op == op
}

// HasSteps reports whether the function is made to jump: by a floor, a ceiling, a remainder or a condition.
func (f *Function) HasSteps() bool {
	return f.op == Floor || f.op == Ceil || f.op == Mod || f.op == If || slices.ContainsFunc(f.operands, (*Function).HasSteps)
}

// Size counts the function's operations.
func (f *Function) Size() int {
	size := 1
	for _, operand := range f.operands {
		size += operand.Size()
	}
	return size
}

// At returns the value at x, which is NaN or infinite where there is none.
func (f *Function) At(x float64) float64 {
	y, _ := f.Sample(x)
	return y
}

// Sample is At, with the branch that x lies on.
func (f *Function) Sample(x float64) (float64, Branch) {
	var branch Branch
	y := f.evaluate(x, &branch)
	return y, branch
}

func (b *Branch) mix(bits uint64) {
	const odd, fold = 0x9e3779b97f4a7c15, 29
	*b = (*b ^ Branch(bits) + 1) * odd
	*b ^= *b >> fold
}

// mixWhole leaves out 0 and NaN, which have several patterns of bits.
func (b *Branch) mixWhole(value float64) {
	if value != 0 && !math.IsNaN(value) {
		b.mix(math.Float64bits(value))
	}
}

func (b *Branch) mixSign(value float64) {
	switch {
	case value >= 0:
		b.mix('+')
	case value < 0:
		b.mix('-')
	default:
		b.mix('?')
	}
}

func (f *Function) evaluate(x float64, branch *Branch) float64 {
	value := f.number
	switch {
	case f.op == Name:
		value = x
	case f.op == If || f.op == Else:
		value = f.choose(x, branch)
	case len(f.operands) == 1:
		value = applyToOne(f.op, f.operands[0].evaluate(x, branch))
	case len(f.operands) == 2:
		left := f.operands[0].evaluate(x, branch)
		value = f.applyToTwo(left, f.operands[1].evaluate(x, branch), branch)
	}
	if f.op == Floor || f.op == Ceil {
		branch.mixWhole(value)
	}
	branch.mixSign(value)
	return value
}

func (f *Function) applyToTwo(x, y float64, branch *Branch) float64 {
	switch {
	case f.op == Add:
		return x + y
	case f.op == Subtract:
		return x - y
	case f.op == Multiply:
		return float64(x * y)
	case f.op == Divide:
		return x / y
	case f.op == Mod:
		times := math.Floor(x / y)
		branch.mixWhole(times)
		return x - float64(times*y)
	case f.op == Binomial:
		return binomial(x, y)
	case f.op == Max:
		branch.mixSign(x - y)
		return max(x, y)
	case f.op == Min:
		branch.mixSign(x - y)
		return min(x, y)
	case f.op == Log:
		return elementary.Log(x, y)
	case f.operands[0].op == E:
		return elementary.Exp(y)
	case x < 0 && f.rootSign != 0:
		return math.Copysign(elementary.Power(-x, y), f.rootSign)
	}
	return elementary.Power(x, y)
}

// binomial is a product if k is whole, which holds for any n and overflows late. Otherwise it is a quotient of factorials.
func binomial(n, k float64) float64 {
	// Any coefficient with more factors than this, after cancelling, is beyond a float64 if n is whole.
	const mostFactors = 520
	if k != math.Floor(k) {
		return elementary.Factorial(n) / elementary.Factorial(k) / elementary.Factorial(n-k)
	}
	if n >= 0 && n == math.Floor(n) {
		k = min(k, n-k)
	}
	switch {
	case k < 0:
		return 0
	case k > mostFactors:
		return math.NaN()
	}
	product := 1.0
	for i := 1.0; i <= k; i++ {
		product = float64(product*(n-k+i)) / i
	}
	return product
}

var functionsOfOne = [...]func(float64) float64{
	Factorial: elementary.Factorial, Abs: math.Abs, Floor: math.Floor, Ceil: math.Ceil, Sqrt: math.Sqrt,
	Exp: elementary.Exp, Ln: elementary.Ln, Arcsin: elementary.Arcsin, Arccos: elementary.Arccos, Arctan: elementary.Arctan,
	Sinh: elementary.Sinh, Cosh: elementary.Cosh, Tanh: elementary.Tanh,
}

func applyToOne(op Op, x float64) float64 {
	switch op {
	case Group, Positive:
		return x
	case Negate:
		return -x
	case Sin, Cos, Tan, Sec, Csc, Cot:
		return circular(op, x)
	}
	return functionsOfOne[op](x)
}

func circular(op Op, x float64) float64 {
	sin, cos := elementary.SinCos(x)
	switch op {
	case Sin:
		return sin
	case Cos:
		return cos
	case Tan:
		return sin / cos
	case Sec:
		return 1 / cos
	case Csc:
		return 1 / sin
	}
	return cos / sin
}
