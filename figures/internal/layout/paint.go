package layout

import (
	"bookfig/figures/internal/annotate"
	"bookfig/figures/internal/layout/canvas"
	"bookfig/figures/internal/theme"
	"bookfig/geometry"
	"bookfig/output"
)

// paint inks one page, or one for each frame.
func (p *page) paint(a arrangement, scale float64) ([]*Result, error) {
	onPage := len(p.Panels)
	if p.Frames {
		onPage = 1
	}
	var pages []*Result
	for first := 0; first < len(p.Panels); first += onPage {
		result, err := p.paintSheets(a, scale, first, first+onPage)
		if err != nil {
			return nil, err
		}
		pages = append(pages, result)
	}
	// An edit that waits for a step which is not shown is not idle.
	for _, se := range p.series {
		for _, s := range se.sheets {
			pages[0].Edits = append(pages[0].Edits, s.outcomes...)
		}
	}
	return pages, nil
}

// paintSheets inks a page with the sheets from first up to last.
func (p *page) paintSheets(a arrangement, scale float64, first, last int) (*Result, error) {
	t := p.Theme
	drawing := &output.Drawing{Width: a.Size.X, Height: a.Size.Y, Space: t.Space, Paper: t.Paper, OutlineText: t.Profile.OutlineText}
	result := &Result{Drawing: drawing}
	c := canvas.New(drawing)
	var texts []placedText
	for i := first; i < last; i++ {
		s := p.sheets[i]
		texts = append(texts, placedText{&s.caption, a.Places[i].Caption}, placedText{p.after(i), a.Places[i].After})
		c.Origin = a.origins[i]
		c.Scale = scale * s.share
		s.paintInto(result, c)
		if c.Overhatched() {
			return nil, tooMuchHatching()
		}
		detail := s.Scene.Detail * c.Scale
		if s.Scene.Detail > 0 && (result.DetailName == "" || detail < result.Detail) {
			result.Detail = detail
			result.DetailName = s.Scene.DetailName
			result.DetailPanel = s.number
		}
		if p.Spots {
			result.Spots = append(result.Spots, spots(s, c, mostSpots/len(p.Panels))...)
			result.Scales = append(result.Scales, c.Scale)
		}
	}
	for _, b := range p.bridges {
		c.Origin = a.origins[b.First]
		c.Scale = scale
		on := b.paintInto(result, c)
		result.Clashes = append(result.Clashes, b.struckTexts(on, texts)...)
	}
	if c.Overhatched() {
		return nil, tooMuchHatching()
	}
	for _, text := range append(texts, placedText{&p.caption, a.Caption}) {
		if text.blank() {
			continue
		}
		paint := t.Ink
		if text.style.Text != nil {
			paint = *text.style.Text
		}
		c.Text(&text.box, text.style, text.at, paint)
		result.Placed.addText(text)
	}
	result.Uses = c.Uses()
	result.Strays = c.Strays()
	return result, nil
}

// paintInto inks a sheet where the canvas stands, and tells the result what is on it.
func (s *sheet) paintInto(result *Result, c *canvas.Canvas) *surface {
	s.paint(c)
	result.Grounds = s.addGrounds(result.Grounds)
	for _, clash := range s.clashes() {
		clash.Panel = s.number
		result.Clashes = append(result.Clashes, clash)
	}
	on := &surface{sheet: s, scale: c.Scale, offset: upright(c.Origin), panel: s.number}
	result.Placed.addSheet(on)
	return on
}

// paint inks a sheet layer by layer. The marks' fills go under the lowest lines,
// their own lines and dots over all layers, then each tier that is in front, and the labels last.
func (s *sheet) paint(c *canvas.Canvas) {
	below, within := s.ground()
	tiers := s.tiers()
	behind := marksAt(tiers[0], annotate.Behind)
	under := marksAt(tiers[0], annotate.UnderLines)
	over := marksAt(tiers[0], annotate.OnTop)
	fillAll(c, behind)
	for _, b := range s.boards {
		b.Fill(c)
	}
	paintLayers(c, s.shapes[:below])
	fillAll(c, s.shapes[below:within])
	for i := range under {
		fillAll(c, under[i:i+1])
	}
	for _, b := range s.boards {
		b.Stroke(c)
	}
	strokeAll(c, s.shapes[below:within])
	paintLayers(c, s.shapes[within:])
	s.paintCasings(c, tiers[0])
	strokeAll(c, behind)
	strokeAll(c, under)
	paintLayers(c, over)
	for _, tier := range tiers[1:] {
		s.paintTier(c, tier)
	}
	s.paintCasings(c, s.crossing)
	s.paintLabels(c)
}

// paintTier inks a mark that is in front, and those written after it.
func (s *sheet) paintTier(c *canvas.Canvas, marks []shape) {
	under := marksAt(marks, annotate.UnderLines)
	for i := range under {
		fillAll(c, under[i:i+1])
	}
	s.paintCasings(c, marks)
	strokeAll(c, under)
	paintLayers(c, marksAt(marks, annotate.OnTop))
}

func paintLayers(c *canvas.Canvas, shapes []shape) {
	for len(shapes) > 0 {
		n := 0
		for n < len(shapes) && shapes[n].layer == shapes[0].layer {
			n++
		}
		fillAll(c, shapes[:n])
		strokeAll(c, shapes[:n])
		shapes = shapes[n:]
	}
}

// batch is the shapes that are inked alike, as one path.
type batch struct {
	style *theme.Style
	// variant tells apart the fills of a style, or its open and closed strokes.
	variant int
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
		path = canvas.NewPath()
		b.keys = append(b.keys, key)
		b.paths[key] = path
	}
	return path
}

func fillAll(c *canvas.Canvas, shapes []shape) {
	var all batches
	for i := range shapes {
		switch s := &shapes[i]; {
		case len(s.style.Fills) == 0 || !s.path.Closed():
		case s.evenOdd:
			path := c.Path(s.path)
			path.EvenOdd = true
			c.Fill(path, s.style, s.variant)
		default:
			c.Extend(all.path(batch{s.style, s.variant % len(s.style.Fills)}), s.path)
		}
	}
	for _, key := range all.keys {
		c.Fill(all.paths[key], key.style, key.variant)
	}
}

func strokeAll(c *canvas.Canvas, shapes []shape) {
	const open, closed, barbs = 0, 1, 2
	var all batches
	for i := range shapes {
		switch s := &shapes[i]; {
		case s.style.Stroke == nil:
		case s.path.Closed():
			c.Extend(all.path(batch{s.style, closed}), s.path)
		default:
			c.Extend(all.path(batch{s.style, open}), s.shaft)
			if len(s.barbs.Ops) > 0 {
				c.Extend(all.path(batch{s.style, barbs}), s.barbs)
			}
		}
	}
	for _, key := range all.keys {
		switch path := all.paths[key]; key.variant {
		case open:
			c.Stroke(path, key.style, output.RoundCap, output.RoundJoin)
		case closed:
			c.Stroke(path, key.style, output.RoundCap, output.MitreJoin)
		case barbs:
			c.Add(output.Item{Path: path, Fill: key.style.Stroke})
		}
	}
}

// placedText is lettering that belongs to the page: a caption, or what stands between panels.
type placedText struct {
	*lettering
	at geometry.Vec
}
