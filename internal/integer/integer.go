// Package integer has the arithmetic of small whole numbers that the standard library lacks.
package integer

// GCD returns the greatest common divisor, which is never negative.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// Rows returns how many rows n things need, with at most so many in a row.
func Rows(n, most int) int { return (n + most - 1) / most }

// EvenRow returns how many of n things stand in a row, if they take the fewest rows of at most so many, about equally full.
func EvenRow(n, most int) int { return Rows(n, max(1, Rows(n, most))) }

// Indexes returns 0, 1, …, n − 1.
func Indexes(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}
