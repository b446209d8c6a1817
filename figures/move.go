package figures

import (
	"context"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/drag"
	"bookfig/figures/internal/layout"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// Handle is a vertex, a point or a label that Move can move.
type Handle struct {
	// Name says what it is, as in "label of vertex a". No other handle of the picture has it, and a move does not change it.
	Name string
	// Min and Max are the corners of its box, in its Drawing's coordinates. They are the same for a bare point.
	Min, Max geometry.Vec
}

// Move returns a spec's source with the Handle of some name moved by a distance in the Drawing's coordinates, to the
// nearest round numbers. It writes `at`, `points` or `shift`, and whatever else keeps the other vertices in their places.
// Comments, layout and encoding stay as they are, and the result has been drawn.
//
// The name is as for Parse. Picture.Handles lists the handles.
func Move(ctx context.Context, name string, source []byte, handle string, by geometry.Vec, options Options) ([]byte, error) {
	draw := func(source []byte) (*drag.Figure, error) {
		root, err := spec.Parse(name, source)
		if err != nil {
			return nil, err
		}
		f, err := newReader(ctx, name, options).figure(root)
		if err != nil {
			return nil, err
		}
		listed := DrawOptions{ListAnchors: true}
		c, err := f.compose(listed, false)
		if err != nil {
			return nil, err
		}
		_, pages, err := f.layOut(c, listed)
		if err != nil {
			return nil, err
		}
		return c.draggable(pages[0]), f.checkExpected()
	}
	return guard(diag.InFile(name), func() ([]byte, error) { return drag.Move(source, handle, by, draw) })
}

func (c *composer) draggable(page *layout.Result) *drag.Figure {
	f := c.figure
	drawn := &drag.Figure{
		Root: f.root, Page: page,
		MayFixUnit: !f.unit.Given && !f.width.Given && !f.height.Given && len(f.Kinds()) == 1,
		Fits:       page.Drawing.Width <= f.theme.TextWidth && page.Drawing.Height <= f.theme.TextHeight,
	}
	for i, p := range c.sources {
		drawn.Panels = append(drawn.Panels, drag.Panel{Figure: p.Figure, Keys: p.node, Number: p.number, Addressed: f.addressed.In(i + 1)})
	}
	return drawn
}
