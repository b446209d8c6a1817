package cover

import (
	"fmt"
	"math/bits"
)

// maxRowsProved is the size of the largest function, of five variables, whose least sum Check finds again.
const maxRowsProved = 32

// size is what a sum is judged by.
type size struct{ products, literals int }

func (s size) with(p Product) size {
	return size{s.products + 1, s.literals + bits.OnesCount(uint(p.Mask))}
}

func (s size) beats(t size) bool {
	return s.products < t.products || s.products == t.products && s.literals < t.literals
}

// Check wants the sum to equal the function in every row that matters and, up to five variables, no sum to be smaller.
func Check(f Function, sum []Product) error {
	var given size
	for _, p := range sum {
		if p.Mask < 0 || p.Mask >= len(f) || p.Bits&^p.Mask != 0 {
			return fmt.Errorf("the product %v is not of the function's variables", p)
		}
		given = given.with(p)
	}
	for row, value := range f {
		holds := false
		for _, p := range sum {
			holds = holds || (row^p.Bits)&p.Mask == 0
		}
		if value != Either && holds != (value == True) {
			return fmt.Errorf("the sum differs from the function at minterm %d", row)
		}
	}
	if len(f) > maxRowsProved {
		return nil
	}
	if least := leastSize(f); least != given {
		return fmt.Errorf("the sum has %d products and %d literals, but the least has %d and %d",
			given.products, given.literals, least.products, least.literals)
	}
	return nil
}

// rowSet has a bit for each row.
type rowSet uint32

// implicant is a product that is never true where the function is false.
type implicant struct {
	Product
	rows rowSet
}

// leastSize knows nothing of primes or bounds: it tries every implicant for the lowest row left, and remembers the answers.
func leastSize(f Function) size {
	var rowsOf [Either + 1]rowSet
	for row, value := range f {
		rowsOf[value] |= 1 << row
	}
	all := implicants(len(f), rowsOf[False])
	known := map[rowSet]size{0: {}}
	var least func(left rowSet) size
	least = func(left rowSet) size {
		if found, ok := known[left]; ok {
			return found
		}
		best := size{products: len(f) + 1}
		lowest := left & -left
		for _, c := range all {
			if c.rows&lowest == 0 {
				continue
			}
			if tried := least(left &^ c.rows).with(c.Product); tried.beats(best) {
				best = tried
			}
		}
		known[left] = best
		return best
	}
	return least(rowsOf[True])
}

func implicants(rows int, forbidden rowSet) (all []implicant) {
	for mask := range rows {
		byBits := make([]rowSet, rows)
		for row := range rows {
			byBits[row&mask] |= 1 << row
		}
		for pattern, set := range byBits {
			if set != 0 && set&forbidden == 0 {
				all = append(all, implicant{Product{mask, pattern}, set})
			}
		}
	}
	return all
}
