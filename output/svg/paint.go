package svg

import (
	"encoding/hex"

	"bookfig/output"
	"bookfig/output/internal/decimal"
	"bookfig/output/internal/shape"
)

// paintAttributes states a fill and a pen for a path drawn at scale. Even a
// black fill is stated, or the page round an inlined figure could change it.
func paintAttributes(scheme output.Scheme, fill *output.Paint, pen *output.Stroke, scale float64) string {
	b := make([]byte, 0, 128)
	if fill == nil {
		b = append(b, `fill="none"`...)
	} else {
		b = append(b, `fill="#`+hexDigits(fill.In(scheme))+`"`...)
	}
	if pen != nil {
		b = append(b, ` stroke="#`+hexDigits(pen.Paint.In(scheme))+`" stroke-width="`...)
		b = append(decimal.Significant(b, pen.Width/scale, decimal.PenDigits), '"')
		caps := [...]string{output.RoundCap: ` stroke-linecap="round"`, output.SquareCap: ` stroke-linecap="square"`}
		b = append(b, caps[pen.Cap]...)
		if pen.Join == output.RoundJoin {
			b = append(b, ` stroke-linejoin="round"`...)
		}
		if dash := shape.Dash(pen); dash != nil {
			b = append(b, ` stroke-dasharray="`...)
			for _, length := range dash {
				b = append(decimal.Significant(b, length/scale, decimal.PenDigits), ' ')
			}
			b[len(b)-1] = '"'
		}
	}
	if scheme == output.Auto {
		separator := ` class="`
		for _, rule := range darkRules(fill, pen) {
			b = append(b, separator+rule.class()...)
			separator = " "
		}
		if separator == " " {
			b = append(b, '"')
		}
	}
	return string(b)
}

func hexDigits(c output.Colour) string {
	s := hex.EncodeToString([]byte{c.R, c.G, c.B})
	if s[0] == s[1] && s[2] == s[3] && s[4] == s[5] {
		return string([]byte{s[0], s[2], s[4]})
	}
	return s
}
