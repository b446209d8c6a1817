package spec

import (
	"cmp"
	"slices"
	"strings"
)

// Extent is a distance on the page: so many points, or a share of the text block's width or height.
type Extent struct{ Points, OfWidth, OfHeight float64 }

// In returns the extent in points, given the text block.
func (e Extent) In(width, height float64) float64 {
	return e.Points + float64(e.OfWidth*width) + float64(e.OfHeight*height)
}

// TeX's names for the sides of the text block.
var (
	widthNames  = []string{"textwidth", "linewidth", "columnwidth", "hsize"}
	heightNames = []string{"textheight", "vsize"}
)

// Width is a positive length, a percentage of the text block's width, or a share such as 0.5\textwidth.
func Width() Type[Extent] {
	return orShareOfBlock(LengthOrShare(), func(l Length) Extent { return Extent{Points: l.Points, OfWidth: l.Fraction} })
}

// Height is Width, but its percentage is of the text block's height.
func Height() Type[Extent] {
	return orShareOfBlock(LengthOrShare(), func(l Length) Extent { return Extent{Points: l.Points, OfHeight: l.Fraction} })
}

// Distance is a length of at least so many points, or a share such as 0.1\textwidth.
func Distance(least float64) Type[Extent] {
	return orShareOfBlock(Points(least, MaxPage), func(points float64) Extent { return Extent{Points: points} })
}

func orShareOfBlock[T any](t Type[T], extentOf func(T) Extent) Type[Extent] {
	return Type[Extent]{t.Doc, t.Schema, func(n *Node) (Extent, error) {
		factor, name, isTeX := strings.Cut(Tidy(n.Text), `\`)
		if !isTeX || name == "%" {
			value, err := t.Parse(n)
			return extentOf(value), err
		}
		isHeight := slices.Contains(heightNames, name)
		if !isHeight && !slices.Contains(widthNames, name) {
			return Extent{}, n.Expected(t.Doc).Hintf(`write a share of the text block like 0.5\textwidth or 0.3\textheight`)
		}
		share, err := Float(minPercent/100, maxPercent/100).Parse(n.Word(cmp.Or(factor, "1")))
		if isHeight {
			return Extent{OfHeight: share}, err
		}
		return Extent{OfWidth: share}, err
	}}
}
