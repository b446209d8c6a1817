package svg

import (
	"encoding/hex"
	"strings"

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

// darkRule gives a property its colour on a dark page.
type darkRule struct{ property, colour string }

// class spells out all that the rule does, so figures that share a page can only agree about it.
func (r darkRule) class() string { return "bookfig-dark-" + r.property + "-" + r.colour }

func darkRules(fill *output.Paint, pen *output.Stroke) []darkRule {
	var rules []darkRule
	if fill != nil && fill.Dark != fill.Light {
		rules = append(rules, darkRule{"fill", hexDigits(fill.Dark)})
	}
	if pen != nil && pen.Paint.Dark != pen.Paint.Light {
		rules = append(rules, darkRule{"stroke", hexDigits(pen.Paint.Dark)})
	}
	return rules
}

// darkStyle returns the <style> element for a drawing that follows the reader's scheme, if it needs one.
func darkStyle(d *output.Drawing) string {
	var css strings.Builder
	seen := map[darkRule]bool{}
	for i := range d.Items {
		for _, rule := range darkRules(d.Items[i].Fill, shape.Pen(&d.Items[i])) {
			if !seen[rule] {
				seen[rule] = true
				css.WriteString("." + rule.class() + "{" + rule.property + ":#" + rule.colour + "}")
			}
		}
	}
	if len(seen) == 0 {
		return ""
	}
	return "<style>@media (prefers-color-scheme:dark){" + css.String() + "}</style>"
}

func hexDigits(c output.Colour) string {
	s := hex.EncodeToString([]byte{c.R, c.G, c.B})
	if s[0] == s[1] && s[2] == s[3] && s[4] == s[5] {
		return string([]byte{s[0], s[2], s[4]})
	}
	return s
}
