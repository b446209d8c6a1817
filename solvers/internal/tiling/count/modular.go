package count

import (
	"math/big"
	"math/bits"

	"bookfig/solvers"
)

// prime is a modulus between 2^primeBits and twice that.
type prime uint64

const (
	primeBits     = 61
	stepsPerPrime = 5000 // to find one
)

// largePrimes returns the n largest. ProbablyPrime is exact below 2^64.
func largePrimes(n int, b *solvers.Budget) ([]prime, error) {
	var primes []prime
	for candidate := int64(1)<<(primeBits+1) - 1; len(primes) < n; candidate -= 2 {
		if big.NewInt(candidate).ProbablyPrime(0) {
			primes = append(primes, prime(candidate))
		}
		if err := b.Spend(0); err != nil {
			return nil, err
		}
	}
	return primes, nil
}

func (p prime) multiply(a, b uint64) uint64 {
	high, low := bits.Mul64(a, b)
	_, remainder := bits.Div64(high, low, uint64(p))
	return remainder
}

// inverse is Euclid's algorithm, for a that is not 0.
func (p prime) inverse(a uint64) uint64 {
	x, nextX := int64(0), int64(1)
	for r := uint64(p); a != 0; {
		x, nextX = nextX, x-int64(r/a)*nextX
		r, a = a, r%a
	}
	if x < 0 {
		x += int64(p)
	}
	return uint64(x)
}

// addMultiple adds factor times from to to, with Shoup's one division for the whole row.
func (p prime) addMultiple(to, from []uint64, factor uint64) {
	m := uint64(p)
	scaled, _ := bits.Div64(factor, 0, m)
	to = to[:len(from)]
	for i, x := range from {
		quotient, _ := bits.Mul64(x, scaled)
		sum := to[i] + x*factor - quotient*m // less than 3m
		sum = min(sum, sum-m)
		to[i] = min(sum, sum-m)
	}
}

// fromRemainders returns the number nearest to 0 that leaves the given remainders.
func fromRemainders(remainders []uint64, primes []prime) *big.Int {
	x, product := new(big.Int), big.NewInt(1)
	var scratch big.Int
	for i, p := range primes {
		modulus := big.NewInt(int64(p))
		lacking := remainders[i] + uint64(p) - scratch.Mod(x, modulus).Uint64()
		times := p.multiply(lacking, p.inverse(scratch.Mod(product, modulus).Uint64()))
		x.Add(x, scratch.Mul(product, scratch.SetUint64(times)))
		product.Mul(product, modulus)
	}
	if scratch.Lsh(x, 1).Cmp(product) > 0 {
		x.Sub(x, product)
	}
	return x
}
