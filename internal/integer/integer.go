// Package integer has the arithmetic of small whole numbers that the standard library lacks.
package integer

// GCD returns the greatest common divisor, which is never negative.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}

// Indexes returns 0, 1, …, n − 1.
func Indexes(n int) []int {
	list := make([]int, n)
	for i := range list {
		list[i] = i
	}
	return list
}
