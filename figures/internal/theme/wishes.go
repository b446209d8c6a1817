package theme

// Wishes says which sides of a style a choice speaks of, whatever it is laid over.
type Wishes struct {
	Fill, Line, Type bool
	// Colour goes to whichever of those three the part has.
	Colour bool
	// These are particular wishes, which also count as one of Line or Type.
	Width, Dash, Bold bool
}

// Wishes returns what a choice asks for. A nil choice asks for nothing.
func (c *Choice) Wishes() Wishes {
	var w Wishes
	if c == nil {
		return w
	}
	for _, l := range c.looks {
		w.Width = w.Width || l.width > 0
		w.Dash = w.Dash || l.dash != nil
		w.Bold = w.Bold || l.bold != nil && *l.bold
		w.Colour = w.Colour || l.colour != nil
		w.Fill = w.Fill || l.fills != nil || l.hatch != nil || l.grey != nil || l.dark.fills != nil
		w.Line = w.Line || w.Width || w.Dash || l.stroke != nil || l.dark.stroke != nil
		w.Type = w.Type || l.size.Of(1) > 0 || l.bold != nil || l.italic != nil || l.text != nil || l.dark.text != nil
	}
	return w
}

// OnlyType reports whether the wishes are of no use to anything but text.
func (w Wishes) OnlyType() bool { return w.Type && !w.Fill && !w.Line && !w.Colour }
