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

// The tints of built-in fills.
const (
	paleTint    = 10
	lightTint   = 22
	middleTint  = 34
	deepTint    = 50
	darkTint    = 60
	darkestTint = 72
)

var (
	ladder = [...]int{paleTint, lightTint, middleTint, deepTint, darkTint, darkestTint}
	// These are in the order of their styles' variants.
	pieceTints = []int{paleTint, middleTint, lightTint, deepTint, darkTint, darkestTint}
	shadeTints = []int{lightTint, paleTint, middleTint, deepTint, darkTint, darkestTint}
)

func tints(percents []int) []swatch {
	swatches := make([]swatch, len(percents))
	for i, percent := range percents {
		swatches[i] = tint(uint8(percent))
	}
	return swatches
}

var builtIn = sync.OnceValue(func() map[string]*look {
	area := func(fills ...swatch) *look { return &look{colours: colours{fills: fills}} }
	line := func(s swatch, width float64) *look { return &look{colours: colours{stroke: &s}, width: width} }
	curve := func(dashes ...float64) *look {
		return &look{colours: colours{stroke: &ink}, width: curveLine, dash: &dash{dashes, true}}
	}
	outlined := func(fills ...swatch) *look { return &look{colours: colours{fills: fills, stroke: &ink}} }
	text := func(share float64) *look { return &look{size: spec.Length{Fraction: share}} }
	// Type can stand on the highlight under every profile.
	highlight := tint(middleTint)
	styles := map[string]*look{
		"black":   area(black),
		"white":   area(white),
		"grey":    area(grey),
		"new":     area(tint(deepTint), highlight),
		"covered": {colours: colours{fills: []swatch{black}}, dark: colours{stroke: &white}},
		"piece":   area(tints(pieceTints)...),
		"shade":   area(tints(shadeTints)...),
		"chequer": {colours: colours{fills: []swatch{paper, tint(lightTint)}}, dark: colours{fills: []swatch{tint(lightTint), paper}}},
		"paper":   area(paper),
		"ground":  area(swatch{}),
		"dot":     area(ink),

		"node":    outlined(paper),
		"solid":   outlined(tint(lightTint)),
		"current": {colours: colours{fills: []swatch{highlight}, stroke: &ink}, width: heavyLine},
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
		"new-line": line(ink, accentLine),
		"new-cut":  line(grey, answerLine),
		"trail":    line(tint(lightTint), trailLine),
		"pointer":  line(tint(55), thinLine),
		"dashed":   {dash: dashed},
		"dotted":   {dash: dotted, width: dottedLine},
		"thick":    {width: accentLine},
		"thin":     {width: thinLine},

		"curve":   line(ink, curveLine),
		"curve-1": line(ink, curveLine),
		"curve-2": curve(4.5, 2.8),
		"curve-3": curve(0, 2.3),
		// Among dashes a dot needs some length, or rsvg leaves it out.
		"curve-4": curve(6, 2, 1.1, 2),
		"curve-5": curve(10, 3),
		"curve-6": curve(5, 1.7, 1.1, 1.7, 1.1, 1.7),

		// Rings cross and run side by side, so they differ in weight as well as in dashes.
		"ring-1": line(ink, ordinaryLine),
		"ring-2": line(grey, accentLine),
		"ring-3": curve(4, 2.6),
		"ring-4": {colours: colours{stroke: &ink}, width: heavyLine, dash: &dash{[]float64{0, 2}, true}},
		"ring-5": line(ink, heavyLine),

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
	for _, c := range hues {
		styles[c.name] = &look{colour: &c.swatch}
	}
	return styles
})

// StyleNames lists the built-in styles, in alphabetical order.
func StyleNames() []string { return slices.Sorted(maps.Keys(builtIn())) }
