package theme

import (
	"errors"
	"maps"
	"slices"
	"strings"

	"bookfig/figures/internal/spec"
)

// Choice is what an author asks for with a style key. It belongs to the theme that read it.
type Choice struct {
	// name is the last named style in it, if any.
	name  string
	looks []*look
	// overArea, if not nil, is the choice without its colour key.
	overArea *Choice
}

// OverArea returns the choice for the label of an area that c restyles: blue
// fills the area, and must not make its label blue as well. It keeps nil.
func (c *Choice) OverArea() *Choice {
	if c == nil || c.overArea == nil {
		return c
	}
	return c.overArea
}

func withoutColour(c *Choice) *Choice {
	if !slices.ContainsFunc(c.looks, func(l *look) bool { return l.colour != nil }) {
		return nil
	}
	plain := &Choice{name: c.name}
	for _, l := range c.looks {
		copied := *l
		copied.colour = nil
		plain.looks = append(plain.looks, &copied)
	}
	return plain
}

const maxChoices = 32

// ChoiceType reads a style's name, style keys, or a list of these, each laid over those before it.
func (t *Theme) ChoiceType() spec.Type[*Choice] {
	one := spec.Schema{AnyOf: []spec.Schema{{Type: []string{"string"}, Examples: styleExamples()}, styleSchema()}}
	return spec.Type[*Choice]{
		Doc:    "a style's name, style keys, or a list of these",
		Schema: spec.Schema{AnyOf: []spec.Schema{one, {Type: []string{"array"}, Items: &one}}},
		Parse:  t.parseChoice,
	}
}

func (t *Theme) parseChoice(n *spec.Node) (*Choice, error) {
	items, err := spec.Items(n, maxChoices)
	faults := []error{err}
	choice := &Choice{}
	var names []string
	for _, item := range items {
		item = t.colourAsKeys(item)
		switch item.Form {
		case spec.Map:
			l, err := parseLook(item)
			choice.looks = append(choice.looks, l)
			faults = append(faults, err)
		case spec.Scalar:
			name := spec.Keyword(item.Text)
			looks := t.chosenLooks(name)
			if len(looks) == 0 {
				faults = append(faults, t.unknownStyle(item))
			}
			choice.name = name
			choice.looks = append(choice.looks, looks...)
			names = append(names, name)
		default:
			faults = append(faults, item.Expected("a style's name, or style keys"))
		}
	}
	if err := errors.Join(faults...); err != nil {
		return nil, err
	}
	choice.overArea = withoutColour(choice)
	if len(names) < len(items) {
		return choice, nil
	}
	// Marks that name the same styles share a choice, and so merge into one path.
	return t.resolved.share(strings.Join(names, "\n"), choice), nil
}

// colourAsKeys turns a colour that is not the name of a style, such as `red 30%`, into the style keys that it stands for.
func (t *Theme) colourAsKeys(n *spec.Node) *spec.Node {
	if n.Form != spec.Scalar || len(t.chosenLooks(spec.Keyword(n.Text))) > 0 {
		return n
	}
	// No list of styles has a percentage in it, so a faulty tint is reported as a colour.
	if _, err := colourType(false).Parse(n); err != nil && !strings.Contains(n.Text, "%") {
		return n
	}
	return &spec.Node{Form: spec.Map, Pos: n.Pos, Entries: []spec.Entry{{Name: "colour", Pos: n.Pos, Value: n}}}
}

func (t *Theme) unknownStyle(n *spec.Node) error {
	known := slices.AppendSeq(StyleNames(), maps.Keys(t.authored))
	slices.Sort(known)
	err := n.Pos.Unknown("style", n.Text, slices.Compact(known))
	words := strings.Fields(strings.ReplaceAll(spec.Keyword(n.Text), ",", " "))
	if len(words) > 1 && len(t.looks(words[0])) > 0 {
		return err.Hintf("write several styles as a list: [%s]", strings.Join(words, ", "))
	}
	return err
}

// looks returns the layers of a named style, the lowest first.
func (t *Theme) looks(name string) []*look {
	var looks []*look
	for _, l := range []*look{builtIn()[name], t.coloured[name]} {
		if l != nil {
			looks = append(looks, l)
		}
	}
	return append(looks, t.authored[name]...)
}
