// Package decimal writes numbers as briefly as SVG, PDF and PostScript all
// allow: no exponent, no needless zero and no negative zero.
package decimal

import (
	"bytes"
	"math"
	"strconv"
)

// Append appends v, rounded to so many decimal places.
func Append(b []byte, v float64, places int) []byte {
	var scratch [40]byte
	digits := strconv.AppendFloat(scratch[:0], math.Abs(v), 'f', places, 64)
	if places > 0 {
		digits = bytes.TrimSuffix(bytes.TrimRight(digits, "0"), []byte("."))
	}
	digits = bytes.TrimPrefix(digits, []byte("0"))
	if len(digits) == 0 {
		return append(b, '0')
	}
	if v < 0 {
		b = append(b, '-')
	}
	return append(b, digits...)
}

// Significant appends v to at least so many significant digits, however small it is.
func Significant(b []byte, v float64, digits int) []byte {
	size := math.Abs(v)
	for ; size >= 1 && digits > 0; size /= 10 {
		digits--
	}
	for ; size > 0 && size < 0.1; size *= 10 {
		digits++
	}
	return Append(b, v, digits)
}

// Int appends a whole number. It is quickest on the small ones that fill a board's paths.
func Int(b []byte, v int64) []byte {
	if v < 0 {
		b = append(b, '-')
		v = -v
	}
	switch u := uint64(v); {
	case u < 10:
		return append(b, '0'+byte(u))
	case u < 100:
		return append(b, '0'+byte(u/10), '0'+byte(u%10))
	case u < 1000:
		return append(b, '0'+byte(u/100), '0'+byte(u/10%10), '0'+byte(u%10))
	default:
		return strconv.AppendUint(b, u, 10)
	}
}

// Places keep a length in points true to a two-thousandth of a point.
// ScaleDigits do as well for a scale, across the largest page.
// PenDigits serve for the width and dashes of a line, in any unit.
const (
	Places      = 3
	ScaleDigits = 8
	PenDigits   = 5
)
