package pascal

import (
	"math/big"
	"math/rand/v2"
	"testing"
)

func TestRows(t *testing.T) {
	var above []*big.Int
	for n := range 70 {
		row := Row(n)
		if err := CheckRow(above, row); err != nil || row[n/3].Cmp(new(big.Int).Binomial(int64(n), int64(n/3))) != 0 {
			t.Fatalf("row %d is %v (%v)", n, row, err)
		}
		wrong := Row(n)
		wrong[n/2] = new(big.Int)
		if CheckRow(above, wrong) == nil {
			t.Fatalf("a wrong row %d passed", n)
		}
		above = row
	}
}

func TestRemaindersAgreeWithBinomials(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for _, modulus := range []uint16{2, 3, 4, 6, 7, 12, 27, 360, 1000, 65521, 65535} {
		triangle := Remainders(130, modulus)
		if err := CheckRemainders(triangle, modulus); err != nil {
			t.Fatal(err)
		}
		for range 30 {
			n := random.IntN(len(triangle))
			k := random.IntN(n + 1)
			entry := triangle[n][k]
			want := new(big.Int).Binomial(int64(n), int64(k))
			want.Mod(want, big.NewInt(int64(modulus)))
			if want.Int64() != int64(entry) {
				t.Fatalf("entry %d %d is %d modulo %d, not %v", n, k, entry, modulus, want)
			}
			triangle[n][k] = (entry + 1) % modulus
			if CheckRemainders(triangle, modulus) == nil {
				t.Fatalf("a wrong entry %d %d passed modulo %d", n, k, modulus)
			}
			triangle[n][k] = entry
		}
	}
}
