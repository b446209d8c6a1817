package opentype

// Constant is a length in the MATH table, numbered in the table's order.
type Constant int

// The constants that are used, named as in the OpenType specification.
const (
	AxisHeight                        Constant = 1
	AccentBaseHeight                  Constant = 2
	SubscriptShiftDown                Constant = 4
	SubscriptTopMax                   Constant = 5
	SubscriptBaselineDropMin          Constant = 6
	SuperscriptShiftUp                Constant = 7
	SuperscriptShiftUpCramped         Constant = 8
	SuperscriptBottomMin              Constant = 9
	SuperscriptBaselineDropMax        Constant = 10
	SubSuperscriptGapMin              Constant = 11
	SuperscriptBottomMaxWithSubscript Constant = 12
	SpaceAfterScript                  Constant = 13
	UpperLimitGapMin                  Constant = 14
	UpperLimitBaselineRiseMin         Constant = 15
	LowerLimitGapMin                  Constant = 16
	LowerLimitBaselineDropMin         Constant = 17
	StackTopShiftUp                   Constant = 18
	StackTopDisplayShiftUp            Constant = 19
	StackBottomShiftDown              Constant = 20
	StackBottomDisplayShiftDown       Constant = 21
	StackGapMin                       Constant = 22
	StackDisplayGapMin                Constant = 23
	NumeratorShiftUp                  Constant = 28
	NumeratorDisplayShiftUp           Constant = 29
	DenominatorShiftDown              Constant = 30
	DenominatorDisplayShiftDown       Constant = 31
	NumeratorGapMin                   Constant = 32
	NumeratorDisplayGapMin            Constant = 33
	FractionRuleThickness             Constant = 34
	DenominatorGapMin                 Constant = 35
	DenominatorDisplayGapMin          Constant = 36
	OverbarVerticalGap                Constant = 39
	OverbarRuleThickness              Constant = 40
	UnderbarVerticalGap               Constant = 42
	RadicalVerticalGap                Constant = 45
	RadicalDisplayVerticalGap         Constant = 46
	RadicalRuleThickness              Constant = 47
	RadicalKernBeforeDegree           Constant = 49
	RadicalKernAfterDegree            Constant = 50

	// ConstantCount is one more than the last.
	ConstantCount = 51
)

// Constants are a maths font's measurements.
type Constants struct {
	Lengths [ConstantCount]float64
	// ScriptScale and ScriptScriptScale are the sizes of scripts, as fractions of the text's.
	ScriptScale, ScriptScriptScale float64
	DisplayOperatorHeight          float64
	// DegreeRaise is the fraction of a root sign's height that its degree stands at.
	DegreeRaise float64
}

// HasMaths reports whether the face has a usable MATH table.
func (f *Face) HasMaths() bool {
	t := f.math.child(4)
	return f.math.u16(0) == 1 && len(t) >= 10+4*ConstantCount &&
		t.i16(2) > 0 && t.i16(0) >= t.i16(2) && t.i16(0) <= 100
}

// HasStubMaths reports whether the MATH table is one of those that font editors leave in text fonts,
// with no measurements for scripts and fractions, or with no larger form even of a sum.
func (f *Face) HasStubMaths() bool {
	lengths := f.Constants().Lengths
	if lengths[SuperscriptShiftUp] <= 0 || lengths[NumeratorShiftUp] <= 0 {
		return true
	}
	sum, _ := f.Rune('∑')
	return sum == nil || !sum.Grows(Upwards)
}

// Constants reads the MATH table's measurements.
func (f *Face) Constants() Constants {
	t := f.math.child(4)
	c := Constants{
		ScriptScale: float64(t.i16(0)) / 100, ScriptScriptScale: float64(t.i16(2)) / 100,
		DisplayOperatorHeight: f.ems(t.u16(6)), DegreeRaise: float64(t.i16(8+4*ConstantCount)) / 100,
	}
	for i := range c.Lengths {
		c.Lengths[i] = f.ems(t.i16(8 + 4*i))
	}
	return c
}

// readMathsInfo sets a glyph's Italic and AccentX, judging by its ink where the font does not say.
func (f *Face) readMathsInfo(g *Glyph) {
	info := f.math.child(6)
	if f.math == nil {
		g.Italic = max(g.Right-g.Width, 0)
	} else if i := info.child(0).child(0).covers(g.Index); i >= 0 {
		g.Italic = f.ems(info.child(0).i16(4 + 4*i))
	}
	if i := info.child(2).child(0).covers(g.Index); i >= 0 {
		g.AccentX = f.ems(info.child(2).i16(4 + 4*i))
	} else {
		g.AccentX = g.middleOfTop()
	}
}

// middleOfTop returns a place between the middle of the ink and that of its upper half, which follows a slant.
func (g *Glyph) middleOfTop() float64 {
	left := g.Right
	right := g.Left
	for i := 0; i < len(g.Coords); i += 2 {
		if g.Face.ems(2*int(g.Coords[i+1])) >= g.Top+g.Bottom {
			x := g.Face.ems(int(g.Coords[i]))
			left = min(left, x)
			right = max(right, x)
		}
	}
	return (left + right + g.Left + g.Right) / 4
}
