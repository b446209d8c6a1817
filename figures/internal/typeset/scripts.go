package typeset

import (
	"strings"

	"bookfig/figures/internal/typeset/opentype"
	"bookfig/internal/tex"
)

// script is a set subscript or superscript.
type script struct {
	box
	present bool
}

func (e *engine) script(list tex.List, st style) script {
	return script{e.list(list, st), len(list) > 0}
}

// scripts sets an atom's scripts beside it, by rule 18 of The TeXbook's appendix G.
func (e *engine) scripts(n nucleus, a *tex.Atom, st style) box {
	sub := e.script(a.Sub, st.script().cramp())
	sup := e.script(a.Sup, st.script())
	var up, down float64
	if n.letter == nil {
		up = n.height - e.constant(st, opentype.SuperscriptBaselineDropMax)
		down = n.depth + e.constant(st, opentype.SubscriptBaselineDropMin)
	}
	usual := e.constant(st, opentype.SuperscriptShiftUp)
	if st.cramped {
		usual = e.constant(st, opentype.SuperscriptShiftUpCramped)
	} else if st.display() {
		usual = e.ems(st, e.metrics(st).displaySuperscript)
	}
	up = max(up, usual, sup.depth+e.constant(st, opentype.SuperscriptBottomMin))
	if !sup.present {
		down = max(down, e.ems(st, e.metrics(st).loneSubscript), sub.height-e.constant(st, opentype.SubscriptTopMax))
	} else if sub.present {
		down = max(down, e.constant(st, opentype.SubscriptShiftDown))
		lack := e.constant(st, opentype.SubSuperscriptGapMin) - (up - sup.depth + down - sub.height)
		if lack > 0 {
			rise := max(e.constant(st, opentype.SuperscriptBottomMaxWithSubscript)-(up-sup.depth), 0)
			up += rise
			down = down + lack - rise
		}
	}
	all := n.box
	width := n.width - n.lean
	if sub.present {
		e.place(&all, sub.box, n.width-n.lean, -down)
		width += sub.width
	}
	if sup.present {
		e.place(&all, sup.box, n.width, up)
		width = max(width, n.width+sup.width)
	}
	all.width = width + e.constant(st, opentype.SpaceAfterScript)
	return all
}

// limits stacks scripts over and under a nucleus.
func (e *engine) limits(n nucleus, below, above script, st style) box {
	all := box{from: n.from, to: n.to, width: max(n.width, below.width, above.width)}
	e.place(&all, n.box, half(all.width-n.width), 0)
	// beyondLimit is the room that TeX leaves outside each limit, in ems.
	const beyondLimit = 0.1
	margin := e.textEms(beyondLimit)
	if below.present {
		drop := max(e.constant(st, opentype.LowerLimitBaselineDropMin), e.constant(st, opentype.LowerLimitGapMin)+below.height)
		e.place(&all, below.box, half(all.width-below.width-n.lean), -n.depth-drop)
		all.depth += margin
	}
	if above.present {
		rise := max(e.constant(st, opentype.UpperLimitBaselineRiseMin), e.constant(st, opentype.UpperLimitGapMin)+above.depth)
		e.place(&all, above.box, half(all.width-above.width+n.lean), n.height+rise)
		all.height += margin
	}
	return all
}

// labelledArrow sets \xrightarrow.
func (e *engine) labelledArrow(arrow tex.Arrow, a *tex.Atom, st style) box {
	below := e.script(a.Sub, st.script().cramp())
	above := e.script(a.Sup, st.script())
	// amsmath makes the arrow this much longer than its labels.
	const extraMu = 14
	length := max(below.width, above.width) + e.mu(st.script(), extraMu)
	shaft := e.stretch(tex.Char(arrow), opentype.Rightwards, length, length, st)
	if strings.ContainsRune("⇒⇐⇔⇌⇋⇁↽⇀↼", arrow.Rune) {
		// Two shafts, or one barb, leave no room to tuck a label in.
		return e.limits(nucleus{box: shaft}, below, above, st)
	}
	return e.arrowLimits(shaft, below, above, st)
}

func isArrow(list tex.List) bool {
	s, _ := list.Symbol()
	return strings.ContainsRune("→←↔↦⟶⟵⟷⟼", s.Rune)
}

// arrowLimits puts labels close to an arrow's shaft, within the reach of its barbs.
func (e *engine) arrowLimits(shaft box, below, above script, st style) box {
	axis := e.constant(st, opentype.AxisHeight)
	top := shaft.height
	bottom := shaft.depth
	shaft.height = half(axis + top)
	shaft.depth = half(bottom - axis)
	all := e.limits(nucleus{box: shaft}, below, above, st)
	all.height = max(all.height, top)
	all.depth = max(all.depth, bottom)
	return all
}
