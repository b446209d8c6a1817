package theme

import (
	"maps"
	"slices"
	"sync"

	"bookfig/figures/internal/spec"
)

// Widths of built-in lines, in points, before a profile adjusts them.
const (
	thinLine     = 0.4
	ordinaryLine = 0.75
	heavyLine    = 1.5
	accentLine   = 2
	answerLine   = 2.5
	trailLine    = 4
	dottedLine   = 1.25
	curveLine    = 1.1
	hatchLine    = 0.5
)

// ladder is the tints of built-in fills, the lightest first.
var ladder = [...]int{10, 22, 34, 50, 60, 72}

var builtIn = sync.OnceValue(func() map[string]*look {
	area := func(fills ...swatch) *look { return &look{colours: colours{fills: fills}} }
	line := func(s swatch, width float64) *look { return &look{colours: colours{stroke: &s}, width: width} }
	curve := func(s swatch, dashes ...float64) *look {
		return &look{colours: colours{stroke: &s}, width: curveLine, dash: &dash{dashes, true}}
	}
	outlined := func(fills ...swatch) *look { return &look{colours: colours{fills: fills, stroke: &ink}} }
	text := func(share float64) *look { return &look{size: spec.Length{Fraction: share}} }
	// Type can stand on the highlight under every profile.
	highlight := red.lighter(30).orInGrey(tint(34))
	styles := map[string]*look{
		"black":   area(black),
		"white":   area(white),
		"grey":    area(grey),
		"new":     area(tint(50), highlight),
		"covered": {colours: colours{fills: []swatch{black}}, dark: colours{stroke: &white}},
		"piece":   area(tint(10), tint(34), tint(22), tint(50), tint(60), tint(72)),
		"shade":   area(tint(22), tint(10), tint(34), tint(50), tint(60), tint(72)),
		"chequer": {colours: colours{fills: []swatch{paper, tint(22)}}, dark: colours{fills: []swatch{tint(22), paper}}},
		"paper":   area(paper),
		"dot":     area(ink),

		"node":    outlined(paper),
		"solid":   outlined(tint(22)),
		"current": {colours: colours{fills: []swatch{highlight}, stroke: &red}, width: heavyLine},
		"class": outlined(
			yellow.orInGrey(white), blue.orInGrey(black), red.orInGrey(grey), sky.orInGrey(white.hatched(rising)),
			white.orInGrey(fixedTint(22)), green.hatched(rising).orInGrey(white.hatched(crossed)), black.orInGrey(fixedTint(72)),
			orange.hatched(falling).orInGrey(fixedTint(22).hatched(falling)),
			purple.hatched(crossed).orInGrey(fixedTint(34).hatched(crossed)),
			white.hatched([]float64{0}), white.hatched([]float64{90}), white.hatched([]float64{0, 90}),
		),
		"accent": {colours: colours{fills: []swatch{orange.orInGrey(tint(60))}, stroke: &ink}, width: accentLine},

		"line":     line(ink, ordinaryLine),
		"cut":      line(ink, ordinaryLine),
		"edge":     line(ink, ordinaryLine),
		"mark":     line(ink, ordinaryLine),
		"grid":     line(tint(45), ordinaryLine),
		"faint":    line(tint(45), ordinaryLine),
		"outline":  line(ink, heavyLine),
		"border":   line(ink, heavyLine),
		"chosen":   line(ink, answerLine),
		"divider":  line(ink, answerLine),
		"new-line": line(red, accentLine),
		"new-cut":  line(red.orLineInGrey(grey), answerLine),
		"trail":    line(tint(22), trailLine),
		"pointer":  line(tint(55), thinLine),
		"dashed":   {dash: dashed},
		"dotted":   {dash: dotted, width: dottedLine},
		"thick":    {width: accentLine},
		"thin":     {width: thinLine},

		"curve":   line(ink, curveLine),
		"curve-1": line(blue, curveLine),
		"curve-2": curve(red, 4.5, 2.8),
		"curve-3": curve(green, 0, 2.3),
		// Among dashes a dot needs some length, or rsvg leaves it out.
		"curve-4": curve(purple, 6, 2, 1.1, 2),
		"curve-5": curve(orange, 10, 3),
		"curve-6": curve(ink, 5, 1.7, 1.1, 1.7, 1.1, 1.7),

		// Rings cross and run side by side, so they differ in weight as well as in dashes.
		"ring-1": line(blue, ordinaryLine),
		"ring-2": line(orange.orLineInGrey(grey), accentLine),
		"ring-3": curve(red, 4, 2.6),
		"ring-4": {colours: colours{stroke: &green}, width: heavyLine, dash: &dash{[]float64{0, 2}, true}},
		"ring-5": line(purple, heavyLine),

		"hatched":      {hatch: &rising},
		"crosshatched": {hatch: &crossed},
		"hidden":       {hidden: new(true)},
		"ink":          {colour: &ink},

		"label":  text(1),
		"number": text(1),
		"small":  text(0.8),
		"large":  text(1.25),
		"bold":   {bold: new(true)},
		"italic": {italic: new(true)},
	}
	for _, c := range palette {
		styles[c.name] = &look{colour: &c.swatch}
	}
	return styles
})

// StyleNames lists the built-in styles, in alphabetical order.
func StyleNames() []string { return slices.Sorted(maps.Keys(builtIn())) }
