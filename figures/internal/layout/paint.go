package layout

import (
	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

func (p *page) paint(a arrangement, scale float64) (*Result, error) {
	t := p.Theme
	result := &Result{Drawing: &output.Drawing{
		Width: a.size.X, Height: a.size.Y, Space: t.Space, Paper: t.Paper, OutlineText: t.Profile.OutlineText,
	}}
	c := &canvas{result: result, used: map[Use]bool{}}
	for i, s := range p.sheets {
		c.origin = a.origins[i]
		c.scale = scale * s.share
		s.paint(c)
		if c.hatchLines > maxHatchLines {
			return nil, tooMuchHatching()
		}
		if detail := s.Scene.Detail * c.scale; s.Scene.Detail > 0 && (result.DetailName == "" || detail < result.Detail) {
			result.Detail = detail
			result.DetailName = s.Scene.DetailName
		}
		if p.Spots {
			result.Spots = append(result.Spots, spots(s.Scene, c, mostSpots/len(p.sheets))...)
		}
	}
	for _, text := range a.texts {
		paint := t.Ink
		if text.style.Text != nil {
			paint = *text.style.Text
		}
		c.text(text.lettering, text.at, paint)
	}
	return result, nil
}

// paint inks a sheet layer by layer. The marks' fills go under the lowest lines,
// their own lines and dots over all layers, and the labels last.
func (s *sheet) paint(c *canvas) {
	below, within := s.ground()
	behind := s.marksAt(annotate.Behind)
	under := s.marksAt(annotate.UnderLines)
	over := s.marksAt(annotate.OnTop)
	c.fillAll(behind)
	for _, b := range s.boards {
		b.fill(c)
	}
	c.paintLayers(s.shapes[:below])
	c.fillAll(s.shapes[below:within])
	for i := range under {
		c.fillAll(under[i : i+1])
	}
	for _, b := range s.boards {
		b.stroke(c)
	}
	c.strokeAll(s.shapes[below:within])
	c.paintLayers(s.shapes[within:])
	s.paintCasings(c)
	c.strokeAll(behind)
	c.strokeAll(under)
	c.paintLayers(over)
	s.paintLabels(c)
}

func (c *canvas) paintLayers(shapes []shape) {
	for len(shapes) > 0 {
		n := 0
		for n < len(shapes) && shapes[n].layer == shapes[0].layer {
			n++
		}
		c.fillAll(shapes[:n])
		c.strokeAll(shapes[:n])
		shapes = shapes[n:]
	}
}

// batch is the shapes that are inked alike, as one path.
type batch struct {
	style *theme.Style
	// sort tells apart the variants of a fill, or open and closed strokes.
	sort int
}

// batches keeps its paths in the order that they were first used.
type batches struct {
	keys  []batch
	paths map[batch]*output.Path
}

func (b *batches) path(key batch) *output.Path {
	path := b.paths[key]
	if path == nil {
		if b.paths == nil {
			b.paths = map[batch]*output.Path{}
		}
		path = &output.Path{Scale: resolution}
		b.keys = append(b.keys, key)
		b.paths[key] = path
	}
	return path
}

func (c *canvas) fillAll(shapes []shape) {
	var all batches
	for i := range shapes {
		switch s := &shapes[i]; {
		case len(s.style.Fills) == 0 || !s.path.Closed():
		case s.evenOdd:
			path := c.path(s.path)
			path.EvenOdd = true
			c.fill(path, s.style, s.variant)
		default:
			c.extend(all.path(batch{s.style, s.variant % len(s.style.Fills)}), s.path)
		}
	}
	for _, key := range all.keys {
		c.fill(all.paths[key], key.style, key.sort)
	}
}

func (c *canvas) strokeAll(shapes []shape) {
	const open, closed, barbs = 0, 1, 2
	var all batches
	for i := range shapes {
		switch s := &shapes[i]; {
		case s.style.Stroke == nil:
		case s.path.Closed():
			c.extend(all.path(batch{s.style, closed}), s.path)
		default:
			c.extend(all.path(batch{s.style, open}), s.shaft)
			if len(s.barbs.Ops) > 0 {
				c.extend(all.path(batch{s.style, barbs}), s.barbs)
			}
		}
	}
	for _, key := range all.keys {
		switch path := all.paths[key]; key.sort {
		case open:
			c.stroke(path, key.style, output.RoundCap, output.RoundJoin)
		case closed:
			c.stroke(path, key.style, output.RoundCap, output.MitreJoin)
		case barbs:
			c.add(output.Item{Path: path, Fill: key.style.Stroke})
		}
	}
}

// placedText is lettering that belongs to the page: a caption, or what stands between panels.
type placedText struct {
	*lettering
	at geometry.Vec
}
