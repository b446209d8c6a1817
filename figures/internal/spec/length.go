package spec

import (
	"errors"
	"strconv"
	"strings"
)

// Length is a printed distance: so many points, or a fraction of something that its key names.
type Length struct{ Points, Fraction float64 }

// Of returns the length in points, given what a percentage is of.
func (l Length) Of(whole float64) float64 { return l.Points + float64(l.Fraction*whole) }

// Lengths, in points.
const (
	Inch       = 72
	Millimetre = Inch / 25.4
	// MinLength is the least that counts as more than nothing, and MaxPage the longest side of a page.
	MinLength = 0.001
	MaxPage   = 200 * Inch
)

// The bounds of a percentage.
const minPercent, maxPercent = 0.01, 10000

var units = map[string]float64{"texpt": Inch / 72.27, "mm": Millimetre, "cm": Inch / 2.54, "in": Inch, "pt": 1, "bp": 1}

// LengthOrShare is a positive length, or a percentage.
func LengthOrShare() Type[Length] {
	const doc = "a length such as 60mm, or a percentage"
	return Type[Length]{doc, Schema{Type: []string{"string"}}, func(n *Node) (Length, error) {
		if share, ok := strings.CutSuffix(Tidy(n.Text), "%"); ok {
			percent, err := Float(minPercent, maxPercent).Parse(n.Word(strings.TrimSuffix(share, `\`)))
			return Length{Fraction: percent / 100}, err
		}
		points, err := Points(MinLength, MaxPage).Parse(n)
		return Length{Points: points}, err
	}}
}

// Points is a length with a unit, within bounds, read as points. Only 0 needs no unit.
func Points(least, most float64) Type[float64] {
	const doc = "a length such as 5mm"
	return Type[float64]{doc, Schema{Type: []string{"string"}}, func(n *Node) (float64, error) {
		if n.Form != Scalar {
			return 0, n.Expected(doc)
		}
		if err := n.commaFault(); err != nil {
			return 0, err
		}
		text := strings.ToLower(Tidy(n.Text))
		amount := strings.TrimRight(text, "abcdefghijklmnopqrstuvwxyz")
		unit := text[len(amount):]
		if text == "0" && least <= 0 {
			return 0, nil
		}
		if units[unit] == 0 {
			return 0, outOfBounds(n, doc, false, "").Hintf("a length needs a unit: mm, cm, in, pt, bp or texpt")
		}
		number, err := ParseNumber(amount)
		if errors.Is(err, errNotNumber) {
			fault := outOfBounds(n, doc, false, "")
			fault.Hint = numberHint(amount)
			return 0, fault
		}
		if err != nil {
			return 0, n.Pos.Place(err)
		}
		value, _ := number.Float64()
		points := float64(value * units[unit])
		// A bound that is written in another unit may round to just beyond itself.
		const slack = 1e-9
		if points < least-slack || points > most+slack {
			bounds := "a length from " + showLength(least) + " to " + showLength(most)
			return 0, outOfBounds(n, bounds, points > most, showLength(most))
		}
		return points, nil
	}}
}

func showLength(points float64) string {
	if inches := points / Inch; inches >= 10 || inches <= -10 {
		return strconv.FormatFloat(inches, 'g', 4, 64) + "in"
	}
	return strconv.FormatFloat(points, 'g', 4, 64) + "pt"
}
