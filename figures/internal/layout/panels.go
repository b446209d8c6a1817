package layout

import (
	"cmp"
	"math"

	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// margin keeps antialiased ink off the very edge, in points.
const margin = 0.4

// So few panels always stand in one row, usualGap ems apart.
const (
	alwaysOneRow = 5
	usualGap     = 1.8
)

// page is a figure's sheets and the text about them.
type page struct {
	Request
	sheets  []*sheet
	between []lettering
	caption lettering
	gap     float64
}

// arrangement says where everything stands on the page, whose Y runs downwards.
type arrangement struct {
	size    geometry.Vec
	origins []geometry.Vec
	texts   []placedText
}

// chooseColumns keeps a few panels in one row, and otherwise weighs their size against a full, short grid.
func (p *page) chooseColumns() {
	n := len(p.sheets)
	em := p.Theme.FontSize
	width := cmp.Or(p.Width, p.Theme.TextWidth)
	height := cmp.Or(p.Height, p.Theme.TextHeight)
	gapFor := func(columns int) float64 {
		if p.Gap.Given {
			return p.Gap.Value
		}
		return min(usualGap*em, 0.16*width/float64(columns))
	}
	if p.Columns == 0 {
		step := p.step()
		// The largest panel takes fixed + scale·steps, near enough.
		var fixed, whole geometry.Vec
		caption := 0.0
		for _, s := range p.sheets {
			least := s.ink.at(0).Size()
			most := s.ink.at(step * s.share).Size()
			fixed = geometry.Vec{X: max(fixed.X, least.X), Y: max(fixed.Y, least.Y)}
			whole = geometry.Vec{X: max(whole.X, most.X), Y: max(whole.Y, most.Y)}
			caption = max(caption, s.caption.box.Width)
		}
		best := math.Inf(-1)
		for columns := 1; columns <= n; columns++ {
			rows := (n + columns - 1) / columns
			gap := gapFor(columns)
			room := geometry.Vec{X: (width+gap)/float64(columns) - gap, Y: (height+gap)/float64(rows) - gap}
			if caption > 0 {
				room.Y -= float64(2 * em)
			}
			shrink := min((room.X-fixed.X)/max(whole.X-fixed.X, 1e-9), (room.Y-fixed.Y)/max(whole.Y-fixed.Y, 1e-9), 1)
			if room.X < max(fixed.X, caption) && columns > 1 || p.Unit > 0 && room.X < whole.X && columns > 1 {
				break
			}
			spare := float64(rows*columns-n) / float64(n)
			tall := float64(rows) * fixed.Lerp(whole, max(shrink, 0)).Y / height
			score := float64(max(shrink, 1e-3/float64(rows))*(1-spare)) * (1 - float64(0.6*min(tall, 1)))
			if score > best || columns == n && (n <= alwaysOneRow || len(p.between) > 0) {
				p.Columns, best = columns, score
			}
		}
	}
	p.Columns = min(p.Columns, n)
	p.gap = gapFor(p.Columns)
}

// step returns the scale that the panels ask for.
func (p *page) step() float64 {
	step := 0.0
	for _, s := range p.sheets {
		step = max(step, s.step)
	}
	return step
}

// shareScale keeps different kinds in their usual proportions, since a cake's step is its radius and a board's a cell.
func (p *page) shareScale() {
	steps := map[string]float64{}
	longest := p.step()
	for _, s := range p.sheets {
		steps[s.Kind] = max(steps[s.Kind], s.step)
	}
	for _, s := range p.sheets {
		s.share = steps[s.Kind] / longest
	}
}

// noFrame asks arrange for the ink alone.
const noFrame = -1

// arrange sets the sheets in a grid. A lone sheet's frame counts as ink if framePad, a width to add to it, is not noFrame.
func (p *page) arrange(scale, framePad float64) arrangement {
	n := len(p.sheets)
	em := p.Theme.FontSize
	// Each sheet hangs from a pivot: the middle of the kind's own picture, or of its foot.
	bounds := make([]scene.Box, n)
	pivots := make([]geometry.Vec, n)
	left := make([]float64, p.Columns)
	right := make([]float64, p.Columns)
	joint := make([]float64, p.Columns)
	for i, s := range p.sheets {
		scale := scale * s.share
		box := s.ink.at(scale)
		core := box
		if len(s.core) > 0 {
			core = s.core.at(scale)
		}
		if frame := s.Scene.Frame; n == 1 && framePad != noFrame && frame != (scene.Box{}) {
			box = union(box, grown(scene.Box{Min: frame.Min.Mul(scale), Max: frame.Max.Mul(scale)}, framePad))
		}
		pivots[i] = core.Centre()
		if len(p.between) == 0 {
			pivots[i].Y = core.Min.Y
		}
		bounds[i] = moved(box, pivots[i].Mul(-1))
		column := i % p.Columns
		half := float64(s.caption.ink().Size().X / 2)
		left[column] = max(left[column], -bounds[i].Min.X, half)
		right[column] = max(right[column], bounds[i].Max.X, half)
		joint[column] = max(joint[column], p.after(i).ink().Size().X)
	}
	axes := make([]float64, p.Columns)
	width := 0.0
	for column := range axes {
		axes[column] = width + left[column]
		width = axes[column] + right[column]
		if column < p.Columns-1 {
			width += p.joint(joint[column])
		} else if joint[column] > 0 {
			width += joint[column] + float64(besideText*p.gap)
		}
	}
	a := arrangement{origins: make([]geometry.Vec, n), size: geometry.Vec{X: max(width, p.caption.ink().Size().X) + 2*margin}}
	indent, y := float64((a.size.X-width)/2), margin
	write := func(l *lettering, x, baseline float64) {
		if !l.blank() {
			a.texts = append(a.texts, placedText{l, geometry.Vec{X: x - l.ink().Centre().X, Y: baseline}})
		}
	}
	// under returns the baseline for captions below y, and their foot.
	under := func(y float64, ink scene.Box) (baseline, foot float64) {
		if ink == (scene.Box{}) {
			return y, y
		}
		baseline = y + float64(0.75*em) + max(ink.Max.Y, p.Theme.Setter.CapHeight(em))
		return baseline, baseline - ink.Min.Y
	}
	for first := 0; first < n; first += p.Columns {
		last := min(first+p.Columns, n)
		row, captions := bounds[first], scene.Box{}
		for i := first; i < last; i++ {
			between := p.after(i).ink()
			row = union(row, bounds[i])
			captions = union(captions, p.sheets[i].caption.ink())
			if between != (scene.Box{}) {
				row = union(row, moved(between, between.Centre().Mul(-1)))
			}
		}
		level := y + row.Max.Y
		baseline, foot := under(level-row.Min.Y, captions)
		for i := first; i < last; i++ {
			column := i - first
			axis := indent + axes[column]
			a.origins[i] = geometry.Vec{X: axis - pivots[i].X, Y: level + pivots[i].Y}
			write(&p.sheets[i].caption, axis, baseline)
			write(p.after(i), axis+right[column]+float64(besideText*p.gap)+float64(joint[column]/2), level+p.after(i).ink().Centre().Y)
		}
		y = foot
		if last < n {
			y += p.gap
		}
	}
	baseline, foot := under(y, p.caption.ink())
	write(&p.caption, float64(a.size.X/2), baseline)
	a.size.Y = foot + margin
	// A page needs some size even when there is nothing on it.
	const smallestPage = 3
	a.size = geometry.Vec{X: max(a.size.X, smallestPage), Y: max(a.size.Y, smallestPage)}
	return a
}
