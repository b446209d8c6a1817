// Package preflight holds a drawing against a profile's rules for print.
package preflight

import (
	"math"
	"slices"
	"strconv"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/theme"
)

// mostOfASort keeps one cause from burying the other warnings.
const mostOfASort = 3

// slack, in points, forgives the rounding of lengths that were written in other units.
const slack = 0.005

// checks lists the rules, in the order of their warnings.
var checks = [...]func(*layout.Result, *theme.Theme) []*diag.Error{
	pageSize, emptied, detail, lines, typeSizes, tints, typeOnTints, vanishedType, pairs, clashes,
	runsTogether, spills, bodies, arrows,
}

// Check returns a drawing's warnings, in a fixed order. At stands for those with no better place.
func Check(pages []*layout.Result, t *theme.Theme, at diag.Pos) []*diag.Error {
	var all []*diag.Error
	for _, check := range checks {
		var kept []*diag.Error
		more := 0
		var found []*diag.Error
		for _, page := range pages {
			found = append(found, check(page, t)...)
		}
		for _, w := range found {
			w.Pos = w.Pos.Or(at)
			switch {
			case slices.ContainsFunc(kept, func(k *diag.Error) bool { return k.Pos == w.Pos && k.Message == w.Message }):
			case len(kept) < mostOfASort:
				kept = append(kept, w)
			default:
				more++
			}
		}
		if more > 0 {
			kept[len(kept)-1].Message += andMore(more)
		}
		all = append(all, kept...)
	}
	return all
}

func pageSize(r *layout.Result, t *theme.Theme) []*diag.Error {
	const tolerance = 0.25
	d := r.Drawing
	if d.Width <= t.TextWidth+tolerance && d.Height <= t.TextHeight+tolerance {
		return nil
	}
	return []*diag.Error{diag.Errorf("the figure is %s × %s mm, larger than the text block of %s × %s mm",
		mm(d.Width), mm(d.Height), mm(t.TextWidth), mm(t.TextHeight)).
		Hintf("lower its unit, width or height, shorten its labels, or set the theme's text-width and text-height")}
}

func detail(r *layout.Result, t *theme.Theme) []*diag.Error {
	if r.DetailName == "" || r.Detail >= t.Profile.MinDetail-slack {
		return nil
	}
	w := diag.Errorf("detail is too fine to print: %s is %s mm across, and needs %s mm",
		r.DetailName, mm(r.Detail), mm(t.Profile.MinDetail)).
		Hintf("make the figure larger with unit or width, or draw a smaller case")
	w.Panel = r.DetailPanel
	return []*diag.Error{w}
}

func lines(r *layout.Result, t *theme.Theme) (warnings []*diag.Error) {
	for _, u := range r.Uses {
		s := u.Style
		if !u.Stroked || s.Stroke == nil {
			continue
		}
		least := t.Profile.ThinnestLine(s.Stroke)
		sort := "line"
		if least > t.Profile.MinLine {
			sort = "grey or coloured line"
		}
		if s.Width < least-slack {
			w := s.Pos.Errorf("a %s of %s pt in the style %s is too thin to print", sort, decimal(s.Width), diag.Quote(s.Name)).
				Hintf("the %s profile needs a width of at least %spt", t.Profile.Name, decimal(least))
			warnings = append(warnings, w)
		} else if s.Width > t.Profile.MaxLine+slack {
			w := s.Pos.Errorf("a line of %s pt in the style %s is too thick", decimal(s.Width), diag.Quote(s.Name)).
				Hintf("the %s profile allows a width of at most %spt", t.Profile.Name, decimal(t.Profile.MaxLine))
			warnings = append(warnings, w)
		}
	}
	return warnings
}

func typeSizes(r *layout.Result, t *theme.Theme) (warnings []*diag.Error) {
	for _, u := range r.Uses {
		s := u.Style
		if !u.Written || s.FontSize >= t.Profile.MinType-slack {
			continue
		}
		w := s.Pos.Errorf("type of %s pt in the style %s is too small", decimal(s.FontSize), diag.Quote(s.Name))
		if t.FontSize < t.Profile.MinType-slack && s.FontSize >= t.FontSize {
			w = t.FontSizePos.Errorf("type of %s pt is too small", decimal(t.FontSize))
		}
		w = w.Hintf("the %s profile needs a font-size of at least %spt", t.Profile.Name, decimal(t.Profile.MinType))
		warnings = append(warnings, w)
	}
	return warnings
}

func mm(points float64) string {
	const mmPerInch, pointsPerInch = 25.4, 72
	return decimal(points * mmPerInch / pointsPerInch)
}

// decimal writes one decimal place of a large number, two of a small one, and two figures of a tiny one.
func decimal(v float64) string {
	switch {
	case v >= 10:
		v = math.Round(v*10) / 10
	case v >= 0.1:
		v = math.Round(v*100) / 100
	default:
		v, _ = strconv.ParseFloat(strconv.FormatFloat(v, 'g', 2, 64), 64)
	}
	return strconv.FormatFloat(v, 'f', -1, 64)
}
