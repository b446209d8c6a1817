package table

import (
	"slices"

	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

// Headings is the key `headings`, as it was written.
type Headings struct{ left, above spec.Field[*spec.Node] }

func declareHeadings(keys *spec.Keys) Headings {
	texts := spec.Raw("a list of texts", spec.Schema{Type: []string{"array", "string", "number"}})
	return Headings{
		left:  spec.Key(keys, "left", texts, "", "a heading for each row"),
		above: spec.Key(keys, "above", texts, "", "a heading for each column"),
	}
}

// HeadingsType reads {left: […], above: […]}.
func HeadingsType() spec.Type[Headings] {
	const doc = "{left: [a, b], above: [x, y, z]}, or either alone"
	sides := spec.Nested(doc, "`headings`", declareHeadings)
	return spec.Type[Headings]{Doc: doc, Schema: sides.Schema, Parse: func(n *spec.Node) (Headings, error) {
		if n.Form != spec.Map {
			return Headings{}, n.Expected("headings and their side").Hintf("write it like %s", doc)
		}
		return sides.Parse(n)
	}}
}

// For returns the headings of so many rows and columns. A side has one for each, or none.
func (h Headings) For(rows, columns int) (left, above []Cell, err error) {
	left, err = readHeadings(h.left, rows, "row")
	if err != nil {
		return nil, nil, err
	}
	above, err = readHeadings(h.above, columns, "column")
	return left, above, err
}

func readHeadings(side spec.Field[*spec.Node], count int, noun string) (headings []Cell, err error) {
	// most lets a list that is too long be counted.
	const most = 10_000
	if !side.Given {
		return nil, nil
	}
	if only := side.Value.AsList(); count == 1 && len(only) == 1 {
		text, err := spec.Text().Parse(only[0])
		return []Cell{Name(text)}, side.Pos.Place(err)
	}
	rows, err := ReadRows(side.Value, most)
	if err != nil {
		return nil, err
	}
	for _, text := range slices.Concat(rows...) {
		headings = append(headings, Name(text))
	}
	if len(headings) != count {
		return nil, side.Pos.Errorf("this gives %s for %s", prose.Count(len(headings), "heading"), prose.Count(count, noun)).
			Hintf("give each %s one, with '' for none", noun)
	}
	return headings, nil
}

// HeadingsInWords returns a sentence and a space for each side that has headings.
func HeadingsInWords(left, above []Cell) string {
	list := func(headings []Cell) string {
		var names []string
		for _, heading := range headings {
			if heading.Text.Value != "" {
				names = append(names, spoken.Text(heading.Text.Value))
			}
		}
		return spoken.FirstFew(names)
	}
	rows := "Its rows are headed"
	if len(left) == 1 {
		rows = "It is headed"
	}
	return spoken.SentenceIfAny(rows, list(left)) + spoken.SentenceIfAny("Its columns are headed", list(above))
}
