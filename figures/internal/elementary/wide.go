// Package elementary has the elementary functions, right to a few units in the last place.
// Unlike those of package math, they give the same bits on every processor.
package elementary

// wide is a number of about 32 digits: high, and the remainder that it is too short to hold.
type wide struct{ high, low float64 }

func widen(x float64) wide { return wide{high: x} }

// exactSum returns a + b with nothing lost.
func exactSum(a, b float64) wide {
	sum := a + b
	ofB := sum - a
	return wide{sum, (a - (sum - ofB)) + (b - ofB)}
}

// halves splits a number into two whose products are exact.
func halves(x float64) (upper, lower float64) {
	const splitter = 1<<27 + 1
	spread := float64(x * splitter)
	upper = spread - (spread - x)
	return upper, x - upper
}

// exactProduct returns a·b with nothing lost, by Dekker's method.
func exactProduct(a, b float64) wide {
	product := float64(a * b)
	a1, a2 := halves(a)
	b1, b2 := halves(b)
	return wide{product, float64(a1*b1) - product + float64(a1*b2) + float64(a2*b1) + float64(a2*b2)}
}

func (a wide) plus(b wide) wide {
	sum := exactSum(a.high, b.high)
	return exactSum(sum.high, sum.low+a.low+b.low)
}

func (a wide) minus(b wide) wide { return a.plus(wide{-b.high, -b.low}) }

func (a wide) times(b wide) wide {
	product := exactProduct(a.high, b.high)
	return exactSum(product.high, product.low+float64(a.high*b.low)+float64(a.low*b.high))
}

func (a wide) over(b wide) wide {
	first := float64(a.high / b.high)
	rest := a.minus(b.times(widen(first)))
	return exactSum(first, float64(rest.high/b.high))
}
