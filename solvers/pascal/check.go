package pascal

import (
	"fmt"
	"math/big"
)

// CheckRow returns an error unless row follows from the one above it by addition. Above row 0 is nothing.
func CheckRow(above, row []*big.Int) error {
	if len(row) != len(above)+1 {
		return fmt.Errorf("row %d has %d entries", len(above), len(row))
	}
	for k, entry := range row {
		want := big.NewInt(1)
		if k > 0 && k < len(above) {
			want.Add(above[k-1], above[k])
		}
		if want.Cmp(entry) != 0 {
			return fmt.Errorf("entry %d of row %d is %v, not %v", k, len(above), entry, want)
		}
	}
	return nil
}

// CheckRemainders returns an error unless every entry agrees with n! / k!(n − k)!,
// which it tests modulo each prime power of the modulus.
func CheckRemainders(triangle [][]uint16, modulus uint16) error {
	rest := uint32(modulus)
	for prime := uint32(2); rest > 1; prime++ {
		power := uint32(1)
		for ; rest%prime == 0; rest /= prime {
			power *= prime
		}
		if power == 1 {
			continue
		}
		// n! is prime^times[n] · unit[n], and the unit has an inverse, so it can be multiplied across.
		times := make([]int, len(triangle)+1)
		unit := make([]uint32, len(triangle)+1)
		unit[0] = 1
		for n := 1; n < len(unit); n++ {
			factor := uint32(n)
			times[n] = times[n-1]
			for ; factor%prime == 0; factor /= prime {
				times[n]++
			}
			unit[n] = unit[n-1] * (factor % power) % power
		}
		for n, row := range triangle {
			if len(row) != n+1 {
				return fmt.Errorf("row %d has %d entries", n, len(row))
			}
			for k, entry := range row {
				want := unit[n]
				for range times[n] - times[k] - times[n-k] {
					want = want * prime % power
				}
				if entry >= modulus || uint32(entry)*unit[k]%power*unit[n-k]%power != want {
					return fmt.Errorf("entry %d of row %d is not %d modulo %d", k, n, entry, modulus)
				}
			}
		}
	}
	return nil
}
