package figures

import (
	"errors"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/spec"
)

// This file holds a figure to its key expect.

// checkExpectedNames finds unknown facts in `expect` before anything is solved.
func (f *Figure) checkExpectedNames() error {
	if !f.expect.Given {
		return nil
	}
	if f.expect.Value.Form != spec.Map {
		return f.expect.Value.Expected("facts with their values").Hintf("write it like `expect: {regions: 31}`")
	}
	faults := []error{f.expect.Value.Repeats()}
	for _, e := range f.expect.Value.Entries {
		if len(faults) > maxFaults {
			break
		}
		if e.Value.Form == spec.Null {
			faults = append(faults, e.Value.Expected("the value of "+e.Key()).
				Hintf("write what it should be; an empty list is []"))
		}
		for _, p := range f.panels {
			if _, err := p.Fact(e.Name); err != nil {
				faults = append(faults, diag.InPanel(p.number, e.Pos.Place(err)))
			}
		}
	}
	return joinPanelFaults(faults, len(f.panels))
}

func (f *Figure) checkExpected() error {
	if !f.expect.Given {
		return nil
	}
	var faults []error
	for _, e := range f.expect.Value.Entries {
		value, err := f.value(e.Name)
		if err == nil {
			var same bool
			same, err = matches(value, e.Value)
			if err == nil && !same {
				expected := brief(shown(e.Value))
				err = e.Value.Pos.Errorf("expected %s to be %s, but it is %s", e.Key(), expected, brief(value.String())).
					Hintf("change the figure or the expectation, and any text that quotes it")
				err = diag.InPanel(f.unexpectedPanel(value, e.Value), err)
			}
		}
		faults = append(faults, e.Value.Pos.Place(err))
	}
	return errors.Join(faults...)
}

// unexpectedPanel returns the number of the first panel whose value is not the one listed for it, or 0.
func (f *Figure) unexpectedPanel(values kind.Value, expected *spec.Node) int {
	items, _ := expectedItems(values, expected)
	if !f.panelled || len(items) != len(values.Items) {
		return 0
	}
	for i, item := range items {
		if same, _ := matches(values.Items[i], item); !same {
			return f.panels[i].number
		}
	}
	return 0
}

// matches reads the expected value by the fact's own sort.
func matches(value kind.Value, expected *spec.Node) (bool, error) {
	switch value.Type {
	case kind.NumberType:
		// A count may have more digits than a spec's numbers are allowed.
		if expected.Text == value.Text {
			return true, nil
		}
		number, err := spec.Number().Parse(expected)
		actual, _ := new(big.Rat).SetString(value.Text)
		return err == nil && actual != nil && number.Cmp(actual) == 0, err
	case kind.TruthType:
		truth, err := spec.Bool().Parse(expected)
		return strconv.FormatBool(truth) == value.Text, err
	case kind.ListType:
		items, err := expectedItems(value, expected)
		same := len(items) == len(value.Items)
		for i := 0; same && err == nil && i < len(items); i++ {
			same, err = matches(value.Items[i], items[i])
		}
		return same, err
	}
	// A picture or formula may be longer than any label.
	text := diag.Text{Value: expected.Text}
	var err error
	if expected.Form != spec.Scalar || expected.Commented {
		text, err = spec.Text().Parse(expected)
	}
	switch value.Type {
	case kind.WordType:
		return spec.Keyword(text.Value) == spec.Keyword(value.Text), err
	case kind.PictureType:
		return slices.Equal(strings.Fields(text.Value), strings.Fields(value.Text)), err
	}
	bare := strings.NewReplacer(" ", "", "$", "", "\n", "")
	return bare.Replace(text.Value) == bare.Replace(value.Text), err
}

// expectedItems also reads a list as `bookfig facts` prints it, with spaces.
func expectedItems(list kind.Value, expected *spec.Node) ([]*spec.Node, error) {
	if words := strings.Fields(expected.Text); len(words) > 1 && len(words) == len(list.Items) {
		items := make([]*spec.Node, len(words))
		for i, word := range words {
			items[i] = expected.Word(word)
		}
		return items, nil
	}
	const longestList = 1_000_000
	return spec.Items(expected, longestList)
}

func shown(n *spec.Node) string {
	words := make([]string, len(n.Items))
	for i, item := range n.Items {
		words[i] = shown(item)
	}
	return n.Text + strings.Join(words, " ")
}

func brief(value string) string {
	const longest = 200
	switch {
	case value == "":
		return "empty"
	case len(value) > longest:
		return diag.Quote(value)
	}
	return strings.ReplaceAll(strings.TrimSpace(value), "\n", " ")
}
