package typeset

import (
	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

// style is what a part of a formula inherits from those round it.
type style struct {
	tex.Style
	// cramped keeps superscripts low, as under a bar.
	cramped bool
	// inText is set inside \text.
	inText bool
	// family is that of the text being set.
	family tex.Family
	folding
}

// level is 0 for full size, 1 for a script and 2 for a script's script.
func (st style) level() int { return max(int(st.Style)-int(tex.TextStyle), 0) }

func (st style) display() bool { return st.Style == tex.DisplayStyle }

// inner is the style for a body that cannot be folded.
func (st style) inner() style { return style{Style: st.Style, cramped: st.cramped} }

func (st style) cramp() style { return style{Style: st.Style, cramped: true} }

func (st style) script() style {
	return style{Style: st.Script(), cramped: st.cramped}
}

func (st style) numerator() style {
	return style{Style: st.Numerator(), cramped: st.cramped}
}

func (e *engine) metrics(st style) *levelMetrics { return &e.maths.mathsMetrics().levels[st.level()] }

// size returns the em, in points. Full-sized text does not open the maths font.
func (e *engine) size(st style) float64 {
	if st.level() == 0 {
		return e.options.Size
	}
	return max(times(e.options.Size, e.metrics(st).scale), min(e.options.MinSize, e.options.Size))
}

// ems converts a length in the style's own ems to points.
func (e *engine) ems(st style, n float64) float64 { return times(n, e.size(st)) }

// textEms converts a length that does not shrink in scripts.
func (e *engine) textEms(n float64) float64 { return times(n, e.options.Size) }

func (e *engine) mu(st style, n float64) float64 { return e.ems(st, n*e.metrics(st).quad/tex.MuPerEm) }

func (e *engine) constant(st style, c opentype.Constant) float64 {
	return e.ems(st, e.metrics(st).lengths[c])
}

// either returns one of two constants, the second being for display style.
func (e *engine) either(st style, text, display opentype.Constant) float64 {
	if st.display() {
		return e.constant(st, display)
	}
	return e.constant(st, text)
}

func (e *engine) space(s tex.Space, st style) float64 {
	if st.display() {
		s.Mu += s.DisplayMu
	}
	return e.mu(st, s.Mu) + e.textEms(s.Ems) + s.Points
}
