package typeset

import "bookfig/figures/internal/typeset/opentype"

// levelMetrics are the measurements for one size of maths, in ems of that size.
type levelMetrics struct {
	scale   float64
	lengths [opentype.ConstantCount]float64
	// TeX tells these apart from their kin in lengths; a MATH table does not.
	loneSubscript, displaySuperscript float64
	quad                              float64
	// symbolMargin is the share of its width that is added to each side of a symbol with no script form.
	symbolMargin float64
}

type mathsMetrics struct {
	levels                             [3]levelMetrics
	displayOperatorHeight, degreeRaise float64
	// bracketStep, if not 0, is what the heights of brackets are multiples of.
	bracketStep float64
	// These are 0 unless the font has to be brought into line with TeX's: the room
	// over and under a displayed sum, how far accents sink, and the length of ⟺.
	operatorMargin, accentDrop, longArrow float64
}

func (f *font) mathsMetrics() *mathsMetrics {
	f.metricsOnce.Do(func() {
		c := f.open().Constants()
		f.metrics = &mathsMetrics{displayOperatorHeight: c.DisplayOperatorHeight, degreeRaise: c.DegreeRaise}
		for i, scale := range [...]float64{1, c.ScriptScale, c.ScriptScriptScale} {
			f.metrics.levels[i] = levelMetrics{
				scale: scale, lengths: c.Lengths, quad: 1,
				loneSubscript:      c.Lengths[opentype.SubscriptShiftDown],
				displaySuperscript: c.Lengths[opentype.SuperscriptShiftUp],
			}
		}
		switch f {
		case latinModern.maths:
			f.metrics.matchTeX()
		case stix.maths:
			f.metrics.tightenSTIX()
		}
	})
	return f.metrics
}

// matchTeX puts in the parameters of TeX's 10, 7 and 5 pt symbol fonts, which
// Latin Modern Math only approximates, so that a figure matches a LaTeX page.
func (m *mathsMetrics) matchTeX() {
	m.bracketStep = 0.6
	m.operatorMargin = 0.1
	m.accentDrop = 0.04
	m.longArrow = 1.86
	for i := range m.levels {
		l := &m.levels[i]
		l.quad = [...]float64{1, 1.171, 1.472}[i]
		l.loneSubscript = [...]float64{0.15, 0.143, 0.2}[i]
		l.displaySuperscript = 0.413
		l.symbolMargin = [...]float64{0, 0.07, 0.19}[i]
		for _, p := range [...]struct {
			constant opentype.Constant
			byLevel  [3]float64
		}{
			{opentype.SuperscriptShiftUp, [...]float64{0.363, 0.431, 0.404}},
			{opentype.SubscriptShiftDown, [...]float64{0.247, 0.286, 0.4}},
			{opentype.SubscriptBaselineDropMin, [...]float64{0.05, 0.071, 0.1}},
			{opentype.SuperscriptBaselineDropMax, [...]float64{0.247, 0.353, 0.494}},
			{opentype.SpaceAfterScript, [...]float64{0.05, 0.071, 0.1}},
			{opentype.NumeratorShiftUp, [...]float64{0.394, 0.384, 0.387}},
			{opentype.DenominatorShiftDown, [...]float64{0.345, 0.344, 0.532}},
			{opentype.StackTopShiftUp, [...]float64{0.444, 0.471, 0.504}},
			{opentype.StackBottomShiftDown, [...]float64{0.345, 0.344, 0.532}},
			{opentype.FractionRuleThickness, [...]float64{0.04, 0.057, 0.08}},
			{opentype.NumeratorGapMin, [...]float64{0.04, 0.057, 0.08}},
			{opentype.DenominatorGapMin, [...]float64{0.04, 0.057, 0.08}},
			{opentype.UpperLimitGapMin, [...]float64{0.111, 0.159, 0.222}},
			{opentype.UpperLimitBaselineRiseMin, [...]float64{0.2, 0.286, 0.4}},
		} {
			l.lengths[p.constant] = p.byLevel[i]
		}
	}
}

// tightenSTIX closes up fractions in text, which STIX sets almost as loosely as
// displayed ones, and lifts a root's degree clear of the sign.
func (m *mathsMetrics) tightenSTIX() {
	m.degreeRaise = 0.64
	for i := range m.levels {
		lengths := &m.levels[i].lengths
		lengths[opentype.NumeratorShiftUp] = 0.47
		lengths[opentype.DenominatorShiftDown] = 0.385
	}
}
