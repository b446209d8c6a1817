package typeset

import (
	"math"
	"slices"

	"bookfig/internal/tex"
)

// A long formula is set on one line, with marks where it may break, and then
// folded at the marks that cost least altogether.

// folding is the part of a style that says how a formula may take several lines.
type folding struct {
	folds bool
	// brackets counts those that are open.
	brackets uint8
	// tableLimit and partLimit, if not 0, are the widths that rows and the parts of fractions are folded to.
	tableLimit, partLimit float64
}

// deepestFold is the most open brackets that are counted against a break.
const deepestFold = 8

// foldKind is a sort of place to break a formula.
type foldKind uint8

const (
	noFold foldKind = iota
	beforeRelation
	afterRelation
	atWideSpace
	beforeOperator
	afterComma
	betweenFactors
	insideNumber
)

// foldCosts rank the places to break, against the costs of a line, of each open bracket and of unused room.
var foldCosts = [...]float64{
	beforeRelation: 0,
	atWideSpace:    0,
	beforeOperator: 20,
	afterComma:     20,
	afterRelation:  40,
	betweenFactors: 150,
	insideNumber:   1000,
}

const (
	lineCost      = 100
	bracketCost   = 10
	emptyLineCost = 100
	overflowCost  = 1e6
	// stubCost stands for emptyLineCost on the last line, which may be short.
	stubCost = emptyLineCost / 5
	// mostFoldsInLine bounds the search, which keeps it linear.
	mostFoldsInLine = 256
)

// foldBetween says whether a formula may break before right, which is the last of a number of digits in a row.
func foldBetween(left, right *tex.Atom, digits int, wideSpace bool) foldKind {
	// A number of more digits than longNumber may break after each further group.
	const (
		longNumber = 20
		digitGroup = 5
	)
	switch {
	case left.Nucleus == nil, left.Class == tex.Opening, left.Class == tex.Binary:
		return noFold
	case left.Class == tex.Operator && right.Class != tex.Relation:
		return noFold
	case right.Class == tex.Closing, right.Class == tex.Punctuation:
		return noFold
	case wideSpace:
		return atWideSpace
	case left.Class == tex.Relation && right.Class == tex.Relation:
		return noFold
	case left.Class == tex.Relation:
		return afterRelation
	case right.Class == tex.Relation:
		return beforeRelation
	case right.Class == tex.Binary:
		return beforeOperator
	case left.Class == tex.Punctuation:
		return afterComma
	case (left.Class == tex.Closing || left.Class == tex.Inner) && (right.Class == tex.Opening || right.Class == tex.Inner):
		return betweenFactors
	case digits > longNumber && digits%digitGroup == 1:
		return insideNumber
	}
	return noFold
}

// offerFold marks the end of a row as a place to break, where gap would then vanish.
func (e *engine) offerFold(row *box, kind foldKind, gap float64, st style) {
	if kind != noFold {
		e.follow(row, e.add(mark{kind: breakMark, fold: kind, depth: st.brackets, width: gap}, 0, 0, 0))
	}
}

// indenting says where a folded formula's later lines start.
type indenting uint8

const (
	// hanging starts them past the first relation, or under it if they start with one.
	hanging indenting = iota
	flushLeft
	flushRight
)

// foldedList sets a list in lines no wider than limit, so far as it can be broken.
func (e *engine) foldedList(list tex.List, st style, limit float64, how indenting) box {
	st.folds = true
	b := e.fold(e.list(list, st), limit, how, st)
	if b.width <= limit || how == flushLeft {
		return b
	}
	// Only a fraction can still give way. Leave room for an indent, a sign and a factor beside it.
	const besideFraction = 9
	e.marks = e.marks[:b.from]
	st.partLimit = max(limit-e.textEms(besideFraction), half(limit))
	return e.fold(e.list(list, st), limit, how, st)
}

// foldPoint is a place to break, or an end of the formula.
type foldPoint struct {
	mark int
	// A line that breaks here ends at end, and the next starts from start, indented by indent.
	end, start, indent float64
	cost               float64
	// total is the least cost of the lines up to here, the last of which starts at the point numbered from.
	total float64
	from  int
}

// foldPoints lists the places to break a formula, between its two ends, and erases their marks.
func (e *engine) foldPoints(b box, limit float64, how indenting) []foldPoint {
	points := []foldPoint{{mark: b.from}}
	// These two indents are negative until the first relation is found.
	underRelation := -1.0
	pastRelation := -1.0
	widest := 0.0
	for i := b.from; i < b.to; i++ {
		m := &e.marks[i]
		if m.kind != breakMark {
			continue
		}
		m.kind = erasedMark
		if pastRelation < 0 && m.depth == 0 {
			if m.fold == beforeRelation {
				// A left side is not parted from its relation.
				underRelation = m.x + m.width
				continue
			}
			if m.fold == afterRelation {
				pastRelation = m.x + m.width
			}
		}
		widest = max(widest, m.x-points[len(points)-1].start)
		cost := foldCosts[m.fold] + float64(bracketCost*int(m.depth))
		points = append(points, foldPoint{mark: i, end: m.x, start: m.x + m.width, cost: cost})
	}
	widest = max(widest, b.width-points[len(points)-1].start)
	if underRelation < 0 {
		underRelation = e.gap(tex.Ordinary, tex.Relation, style{Style: tex.TextStyle})
	}
	// An indent of more than this share of the width would leave too little for the lines.
	const deepestIndent = 0.4
	if pastRelation < 0 || pastRelation > deepestIndent*limit || pastRelation+widest > limit {
		pastRelation = min(e.textEms(1), max(limit-widest, 0))
		underRelation = pastRelation
	}
	for i := 1; i < len(points) && how == hanging; i++ {
		switch m := e.marks[points[i].mark]; {
		case m.depth > 0:
			// A further step shows that the line is still inside a bracket.
			points[i].indent = pastRelation + min(e.textEms(1), max(limit-widest-pastRelation, 0))
		case m.fold == beforeRelation:
			points[i].indent = underRelation
		default:
			points[i].indent = pastRelation
		}
	}
	return append(points, foldPoint{mark: b.to, end: b.width})
}

// cheapestFolds returns the points that lines start and end at.
func cheapestFolds(points []foldPoint, limit float64) []foldPoint {
	last := len(points) - 1
	for j := 1; j <= last; j++ {
		points[j].total = math.Inf(1)
		points[j].from = j - 1
		for i := j - 1; i >= max(j-mostFoldsInLine, 0); i-- {
			length := points[j].end - points[i].start
			if length > limit && i < j-1 {
				break
			}
			cost := points[i].total + points[j].cost + lineCost
			slack := (limit - points[i].indent - length) / limit
			switch {
			case slack < 0:
				cost += overflowCost - times(slack, overflowCost)
			case j < last:
				cost += times(slack*slack, emptyLineCost)
			default:
				cost += times(slack*slack, stubCost)
			}
			if cost < points[j].total {
				points[j].total = cost
				points[j].from = i
			}
		}
	}
	chosen := []foldPoint{points[last]}
	for j := last; j > 0; j = points[j].from {
		chosen = append(chosen, points[points[j].from])
	}
	slices.Reverse(chosen)
	return chosen
}

// fold breaks a formula that was set on one line.
func (e *engine) fold(b box, limit float64, how indenting, st style) box {
	points := e.foldPoints(b, limit, how)
	if b.width <= limit || len(points) == 2 {
		return b
	}
	points = cheapestFolds(points, limit)
	all := box{from: b.from, to: b.to}
	for i, p := range points[1:] {
		all.width = max(all.width, points[i].indent+p.end-points[i].start)
	}
	// Lines of a formula stand further apart than those of text, except within a fraction.
	const (
		formulaSpacing  = 1.5
		leastFormulaGap = 0.5
	)
	spacing := e.ems(st, formulaSpacing)
	gap := e.ems(st, leastFormulaGap)
	if how == flushLeft {
		spacing = e.ems(st, lineSpacing)
		gap = e.ems(st, leastLineGap)
	}
	for i, p := range points[1:] {
		line := e.measured(points[i].mark, p.mark)
		x := points[i].indent - points[i].start
		if how == flushRight {
			x = all.width - p.end
		}
		if i > 0 {
			all.drop = max(all.drop+spacing, all.depth+gap+line.height)
		}
		e.place(&all, line, x, -all.drop)
		all.short = all.width - (x + p.end)
	}
	return all
}

// measured returns a box of some marks, as high and deep as their ink.
func (e *engine) measured(from, to int) box {
	b := box{from: from, to: to}
	for i := from; i < to; i++ {
		if ink, shows := e.marks[i].ink(); shows {
			b.height = max(b.height, -ink.Top)
			b.depth = max(b.depth, ink.Bottom)
		}
	}
	return b
}
