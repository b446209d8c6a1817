package svg

import (
	"fmt"
	"strings"

	"bookfig/output"
	"bookfig/output/internal/shape"
)

// autoStyle takes two sets of rules. The first follows the reader's setting, which is all that a file of its own can know.
//
// The second is for a figure inside a page. Sites switch themes in many ways, but a dark page always has light text, so
// --bookfig-dark is 1 where the text's luma is over 135 of 255, and otherwise 0. It is only for the screen, since a browser
// prints a dark page on white. The spaces round each * keep Markdown from taking it for emphasis.
const autoStyle = `<style>@media (prefers-color-scheme:dark){%s}` +
	`@media screen{@supports (color:rgb(from currentColor r g b)){` +
	`[class^=bookfig-auto-]{--bookfig-dark:clamp(0,30 * r + 59 * g + 11 * b - 13500,1)}%s}}</style>`

// darkRule gives a property its colours on a light and on a dark page.
type darkRule struct {
	property    string
	light, dark output.Colour
}

// class spells out all that the rule does, so figures that share a page can only agree about it.
func (r darkRule) class() string {
	return "bookfig-auto-" + r.property + "-" + hexDigits(r.light) + "-" + hexDigits(r.dark)
}

func (r darkRule) bySetting() string {
	return "." + r.class() + "{" + r.property + ":#" + hexDigits(r.dark) + "}"
}

func (r darkRule) byText() string {
	channel := func(light, dark uint8) string {
		return fmt.Sprintf("calc(%d + %d * var(--bookfig-dark))", light, int(dark)-int(light))
	}
	red := channel(r.light.R, r.dark.R)
	green := channel(r.light.G, r.dark.G)
	blue := channel(r.light.B, r.dark.B)
	return fmt.Sprintf("svg:not(:root) .%s{%s:rgb(from currentColor %s %s %s/1)}", r.class(), r.property, red, green, blue)
}

func darkRules(fill *output.Paint, pen *output.Stroke) []darkRule {
	var rules []darkRule
	if fill != nil && fill.Dark != fill.Light {
		rules = append(rules, darkRule{"fill", fill.Light, fill.Dark})
	}
	if pen != nil && pen.Paint.Dark != pen.Paint.Light {
		rules = append(rules, darkRule{"stroke", pen.Paint.Light, pen.Paint.Dark})
	}
	return rules
}

// darkStyle returns the <style> element for a drawing that follows its page's scheme, if it needs one.
func darkStyle(d *output.Drawing) string {
	var bySetting, byText strings.Builder
	seen := map[darkRule]bool{}
	for i := range d.Items {
		for _, rule := range darkRules(d.Items[i].Fill, shape.Pen(&d.Items[i])) {
			if !seen[rule] {
				seen[rule] = true
				bySetting.WriteString(rule.bySetting())
				byText.WriteString(rule.byText())
			}
		}
	}
	if len(seen) == 0 {
		return ""
	}
	return fmt.Sprintf(autoStyle, bySetting.String(), byText.String())
}
