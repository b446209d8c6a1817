package display

import (
	"slices"

	"bookfig/figures"
)

// Fact has one value, or one for each panel if they differ.
type Fact struct {
	Name   string   `json:"name"`
	Values []string `json:"values"`
}

func facts(figure *figures.Figure) ([]Fact, error) {
	found, err := figure.Facts()
	var all []Fact
	for _, f := range found {
		var values []string
		for _, inPanel := range f.Panels() {
			values = append(values, abridged(inPanel.String()))
		}
		if !slices.ContainsFunc(values, func(value string) bool { return value != values[0] }) {
			values = values[:1]
		}
		all = append(all, Fact{Name: f.Name, Values: values})
	}
	return all, err
}

// abridged keeps a fact such as the picture of a huge board from swamping the page.
func abridged(value string) string {
	const longest = 2000
	count := 0
	for i := range value {
		count++
		if count > longest {
			return value[:i] + "…"
		}
	}
	return value
}
