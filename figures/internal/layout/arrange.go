package layout

import (
	"cmp"
	"slices"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// arrangement says where everything stands on the page, whose Y runs downwards.
type arrangement struct {
	size    geometry.Vec
	origins []geometry.Vec
	// middles has a point in each sheet, on its column's axis and level with the others of its row.
	middles []geometry.Vec
	// captions has what stands beneath each sheet, and joints what follows it. Caption is beneath them all.
	captions, joints []placedText
	caption          placedText
}

// offset returns where one sheet's origin lies from another's, with Y upwards.
func (a arrangement) offset(from, to int) geometry.Vec {
	return upright(a.origins[to].Sub(a.origins[from]))
}

// upright turns a vector of the page into one whose Y runs upwards.
func upright(v geometry.Vec) geometry.Vec { return geometry.Vec{X: v.X, Y: -v.Y} }

// centred places a text with its middle at x.
func centred(l *lettering, x, baseline float64) placedText {
	return placedText{l, geometry.Vec{X: x - l.ink().Centre().X, Y: baseline}}
}

// hanging is a sheet's bounds about its pivot: the middle of what the kind drew, or of its head or foot.
type hanging struct {
	pivot  geometry.Vec
	bounds scene.Box
	// core is the part of it that is lined up with other sheets.
	core scene.Box
}

// trimmedTo keeps only the height that one step of a series takes, so that a row of early steps has no empty headroom.
func (h hanging) trimmedTo(s *sheet, scale float64) hanging {
	if len(s.series.sheets) > 1 && len(s.ink) > 0 {
		own := s.ink.at(scale)
		h.bounds.Min.Y = own.Min.Y - h.pivot.Y
		h.bounds.Max.Y = own.Max.Y - h.pivot.Y
	}
	return h
}

// column is the room that a column's sheets take on each side of the axis that their pivots share.
type column struct {
	axis, left, right float64
	// between is the width of the widest text that follows it.
	between float64
}

// noFrame asks arrange for the ink alone.
const noFrame = -1

// arrange sets the sheets in a grid. A lone sheet's frame counts as ink if framePad, a width to add to it, is not noFrame.
func (p *page) arrange(scale, framePad float64) arrangement {
	n := len(p.sheets)
	hung := make([]hanging, n)
	for i, s := range p.sheets {
		if i > 0 && s.series == p.sheets[i-1].series {
			hung[i] = hung[i-1]
		} else {
			hung[i] = p.hang(s, scale*s.share, framePad)
		}
	}
	if !p.stacked() {
		for i, s := range p.sheets {
			hung[i] = hung[i].trimmedTo(s, scale*s.share)
		}
	}
	columns, width := p.measureColumns(hung)
	a := arrangement{origins: make([]geometry.Vec, n), captions: make([]placedText, n), joints: make([]placedText, n)}
	a.middles = make([]geometry.Vec, n)
	left, right := p.padding(hung, columns, width)
	width += left + right
	a.size.X = max(width, p.caption.ink().Size().X) + 2*margin
	indent := float64((a.size.X-width)/2) + left
	y := margin
	inRow := p.Columns
	if p.stacked() {
		inRow = n
	}
	for first := 0; first < n; first += inRow {
		last := min(first+inRow, n)
		row, captions := p.measureRow(hung, first, last)
		level := y + row.Max.Y
		waist := level - waistOf(hung[first:last])
		baseline, foot := p.captionBelow(level-row.Min.Y, captions)
		for i := first; i < last; i++ {
			c := columns[i%p.Columns]
			axis := indent + c.axis
			a.origins[i] = geometry.Vec{X: axis - hung[i].pivot.X, Y: level + hung[i].pivot.Y}
			a.captions[i] = centred(&p.sheets[i].caption, axis, baseline)
			a.middles[i] = geometry.Vec{X: axis, Y: waist}
			between := p.after(i)
			middle := axis + c.right + float64(besideText*p.gap) + float64(c.between/2)
			a.joints[i] = centred(between, middle, waist+between.ink().Centre().Y)
		}
		y = foot
		if last < n {
			y += p.rowGap
		}
	}
	baseline, foot := p.captionBelow(y, p.caption.ink())
	a.caption = centred(&p.caption, float64(a.size.X/2), baseline)
	a.size.Y = foot + margin
	// A page needs some size even when there is nothing on it.
	const smallestPage = 3
	a.size = geometry.Vec{X: max(a.size.X, smallestPage), Y: max(a.size.Y, smallestPage)}
	return a
}

func (p *page) hang(s *sheet, scale, framePad float64) hanging {
	box := s.series.ink.at(scale)
	core := box
	if len(s.series.core) > 0 {
		core = s.series.core.at(scale)
	}
	if len(s.series.body) > 0 {
		core = s.series.body.at(scale)
	}
	if frame := s.Scene.Frame; p.stacked() && framePad != noFrame && frame != (scene.Box{}) {
		printed := scene.Box{Min: frame.Min.Mul(scale), Max: frame.Max.Mul(scale)}
		box = union(box, grown(printed, framePad))
	}
	pivot := core.Centre()
	nothingBetween := len(p.between) == 0 && len(p.Joins) == 0
	switch {
	case p.Align == Top:
		pivot.Y = core.Max.Y
	case p.Align == Bottom || p.Align == "" && nothingBetween:
		pivot.Y = core.Min.Y
	}
	return hanging{pivot, moved(box, pivot.Mul(-1)), moved(core, pivot.Mul(-1))}
}

// waistOf returns the height above their pivots of the middle of a row's shortest sheet, which every one of them reaches.
func waistOf(row []hanging) float64 {
	shortest := slices.MinFunc(row, func(a, b hanging) int { return cmp.Compare(a.core.Size().Y, b.core.Size().Y) })
	return shortest.core.Centre().Y
}

// padding returns the room to add on each side of the columns: for joins that stand out, and to centre the drawing.
func (p *page) padding(hung []hanging, columns []column, width float64) (left, right float64) {
	for _, b := range p.bridges {
		left = max(left, b.beyond.Min.X)
		right = max(right, b.beyond.Max.X)
	}
	if !p.CentreDrawing {
		return left, right
	}
	before, after := width, width
	for i, h := range hung {
		axis := columns[i%p.Columns].axis
		before = min(before, axis+h.core.Min.X)
		after = min(after, width-axis-h.core.Max.X)
	}
	beside := max(left+before, right+after)
	return beside - before, beside - after
}

// measureColumns returns the columns, and their width together.
func (p *page) measureColumns(hung []hanging) (columns []column, width float64) {
	columns = make([]column, p.Columns)
	for i, s := range p.sheets {
		c := &columns[i%p.Columns]
		halfCaption := float64(s.caption.ink().Size().X / 2)
		c.left = max(c.left, -hung[i].bounds.Min.X, halfCaption)
		c.right = max(c.right, hung[i].bounds.Max.X, halfCaption)
		c.between = max(c.between, p.after(i).ink().Size().X)
	}
	for i := range columns {
		c := &columns[i]
		c.axis = width + c.left
		width = c.axis + c.right
		if i < p.Columns-1 {
			width += p.joint(c.between)
		} else if c.between > 0 {
			width += c.between + float64(besideText*p.gap)
		}
	}
	return columns, width
}

// measureRow returns the bounds of a row's sheets about their pivots, and of its captions about their origins.
func (p *page) measureRow(hung []hanging, first, last int) (row, captions scene.Box) {
	row = hung[first].bounds
	waist := geometry.Vec{Y: waistOf(hung[first:last])}
	for i := first; i < last; i++ {
		row = union(row, hung[i].bounds)
		captions = union(captions, p.sheets[i].caption.ink())
		if between := p.after(i).ink(); between != (scene.Box{}) {
			row = union(row, moved(between, waist.Sub(between.Centre())))
		}
	}
	panels := row
	for _, b := range p.bridges {
		if b.first == first {
			row.Max.Y = max(row.Max.Y, panels.Max.Y+b.beyond.Max.Y)
		}
		if b.last == last {
			row.Min.Y = min(row.Min.Y, panels.Min.Y-b.beyond.Min.Y)
		}
	}
	return row, captions
}

// captionBelow returns the baseline for captions below y, and their foot.
func (p *page) captionBelow(y float64, ink scene.Box) (baseline, foot float64) {
	const emsAbove = 0.75
	if ink == (scene.Box{}) {
		return y, y
	}
	em := p.Theme.FontSize
	baseline = y + float64(emsAbove*em) + max(ink.Max.Y, p.Theme.Setter.CapHeight(em))
	return baseline, baseline - ink.Min.Y
}
