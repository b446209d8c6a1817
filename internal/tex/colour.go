package tex

import (
	"slices"
	"strings"
)

// Colour is one as the author named it. As a Node it colours the rest of its list.
type Colour struct {
	// Name is model:values if it was given in one of xcolor's models, as in RGB:0,114,178. It is empty for no change.
	Name string
	At   int
}

func (Colour) node() {}

// Ink names the colour of the text round about.
const Ink = "ink"

// Model returns the parts of a colour that is given in numbers, which hold nothing that acts on TeX or HTML.
func (c Colour) Model() (model, values string, ok bool) {
	model, values, _ = strings.Cut(c.Name, ":")
	known := slices.Contains([]string{"RGB", "cmyk", "gray"}, model)
	return model, values, known && values != "" && strings.Trim(values, "0123456789.,") == ""
}

// colour reads [model]{values} or {name}. A formula's source gets what Context.Colour makes of it.
func (p *parser) colour(owner token) Colour {
	example := owner.String() + "{blue}"
	recording := p.recording
	p.recording = false
	c := Colour{At: owner.At}
	if p.peekPastSpace().is('[') {
		c.Name = p.word(owner, '[', ']', owner.String()+"[rgb]{0,0.4,0.7}") + ":"
	}
	c.Name += p.phrase(owner, example)
	p.recording = recording
	if c.Name == "" {
		fail(owner.At, "write it like "+example, "%s needs a colour", owner)
	}
	if p.Colour != nil {
		var err error
		c.Name, err = p.Colour(c.Name)
		if err != nil {
			panic(&Error{Offset: owner.At, Message: err.Error(), Cause: err})
		}
	}
	if recording {
		written := "{" + c.Name + "}"
		if model, values, ok := c.Model(); ok {
			written = "[" + model + "]{" + values + "}"
		}
		p.source = append(p.source, written...)
		p.afterWord = false
	}
	return c
}

func (p *parser) switchColour(list List, t token) List {
	return append(list, Atom{Class: Glue, Nucleus: p.colour(t)})
}

// coloured is \textcolor in maths. A sign keeps its space.
func (p *parser) coloured(list List, t token) List {
	change := p.switchColour(nil, t)
	body := p.argument(t)
	return append(list, Atom{Class: p.loneClass(body), Nucleus: append(change, body...)})
}
