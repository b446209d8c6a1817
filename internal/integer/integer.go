// Package integer has the arithmetic of small whole numbers that the standard library lacks.
package integer

// GCD returns the greatest common divisor, which is never negative.
func GCD(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return max(a, -a)
}
