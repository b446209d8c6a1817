package chords

import "math/big"

// Points a, b, … on the unit circle are roots of unity, and chords ab, cd and ef
// share a point just when this determinant, a sum of twelve such roots, vanishes:
//
//	| 1  a+b  ab |
//	| 1  c+d  cd |
//	| 1  e+f  ef |
//
// By Mann's theorem, a vanishing sum of at most twelve roots falls into vanishing
// parts, in each of which any two terms differ by a whole number of sectors, a
// sector being 1/2310 of a turn. So the work does not grow with the roots' order.
const sectors = 2 * 3 * 5 * 7 * 11

const (
	terms = 12
	// shortBits leaves room in an int64 for a sum of three.
	shortBits = 61
)

// unity decides concurrence exactly. Point i lies at sector[i] + rest[i]/whole sectors.
type unity struct {
	sector []int
	rest   []*big.Int
	whole  *big.Int
	// short holds rest again if whole is small enough to add three of them in a machine word.
	short []int64
	sums  [terms]big.Int
}

func newUnity(ticks []*big.Int, whole *big.Int) *unity {
	u := &unity{whole: whole}
	for _, t := range ticks {
		sector, rest := new(big.Int).QuoRem(new(big.Int).Mul(t, big.NewInt(sectors)), whole, new(big.Int))
		u.sector = append(u.sector, int(sector.Int64()))
		u.rest = append(u.rest, rest)
		if whole.BitLen() <= shortBits {
			u.short = append(u.short, rest.Int64())
		}
	}
	return u
}

func (u *unity) concurrent(p, q, r [2]int32) bool {
	// Terms are of one class if they differ by whole sectors.
	var powers [terms]uint16
	var classes [terms]int64
	chords := [5][2]int32{p, q, r, p, q}
	n := 0
	for i, both := range chords[:3] {
		for k, single := range [4]int32{chords[i+1][0], chords[i+1][1], chords[i+2][0], chords[i+2][1]} {
			class, carry := u.classOf(n, both[0], both[1], single)
			negation := k / 2 * sectors / 2
			powers[n] = uint16((u.sector[both[0]] + u.sector[both[1]] + u.sector[single] + carry + negation) % sectors)
			classes[n] = class
			n++
		}
	}
	for start := 0; start < n; {
		end := start + 1
		for i := end; i < n; i++ {
			if classes[i] == classes[start] {
				classes[i], classes[end] = classes[end], classes[i]
				powers[i], powers[end] = powers[end], powers[i]
				end++
			}
		}
		if !vanishes(withoutOpposites(powers[start:end]), 0) {
			return false
		}
		start = end
	}
	return true
}

// classOf adds the rests of the three points of a term, and returns a name for the remainder with the sectors carried.
func (u *unity) classOf(term int, a, b, c int32) (class int64, carry int) {
	if u.short != nil {
		class = u.short[a] + u.short[b] + u.short[c]
		for whole := u.whole.Int64(); class >= whole; carry++ {
			class -= whole
		}
		return class, carry
	}
	sum := &u.sums[term]
	sum.Add(u.rest[a], u.rest[b])
	sum.Add(sum, u.rest[c])
	for sum.Cmp(u.whole) >= 0 {
		carry++
		sum.Sub(sum, u.whole)
	}
	for u.sums[class].Cmp(sum) != 0 {
		class++
	}
	return class, carry
}

// withoutOpposites cancels roots half a turn apart, which is all that a merely symmetrical meeting needs.
func withoutOpposites(powers []uint16) []uint16 {
	kept := powers[:0]
next:
	for _, power := range powers {
		opposite := (power + sectors/2) % sectors
		for i, earlier := range kept {
			if earlier == opposite {
				kept[i] = kept[len(kept)-1]
				kept = kept[:len(kept)-1]
				continue next
			}
		}
		kept = append(kept, power)
	}
	return kept
}

var oddPrimes = [...]uint16{11, 7, 5, 3}

// vanishes reports whether the 2310th roots of unity with these powers add up to
// zero, paying no heed to the powers' residues by the first depth odd primes.
//
// Such a root is a product of one root for each prime. Over the field of the
// other primes, the only relation between the p-th roots is that all p add up to
// zero. So the sum vanishes just when its parts for each residue mod p are equal.
func vanishes(powers []uint16, depth int) bool {
	if len(powers) < 2 {
		return len(powers) == 0
	}
	if depth == len(oddPrimes) {
		odd := 0
		for _, power := range powers {
			odd += int(power & 1)
		}
		return 2*odd == len(powers)
	}
	p := oddPrimes[depth]
	var residues [terms]uint16
	var counts [11]int
	for i, power := range powers {
		residues[i] = power % p
		counts[residues[i]]++
	}
	if counts[residues[0]] == len(powers) {
		return vanishes(powers, depth+1)
	}
	least := uint16(0)
	for residue := range p {
		if counts[residue] < counts[least] {
			least = residue
		}
	}
	var room [terms]uint16
	for residue := range p {
		if residue == least || counts[residue] == 0 {
			continue
		}
		difference := room[:0]
		for i, power := range powers {
			switch residues[i] {
			case residue:
				difference = append(difference, power)
			case least:
				difference = append(difference, (power+sectors/2)%sectors)
			}
		}
		if !vanishes(difference, depth+1) {
			return false
		}
	}
	return true
}
