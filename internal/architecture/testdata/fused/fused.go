// Package fused has the mistake that a test looks for, to show that it would be found.
package fused

func product(a, b float64) float64 { return a * b }

// Sum is fused once product has been inlined.
func Sum(a, b, c float64) float64 { return product(a, b) + c }
