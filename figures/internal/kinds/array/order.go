package array

// This file puts the values in order: numbers exactly, and words as a dictionary does.

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/quantity"
	"bookfig/figures/internal/kinds/internal/table"
)

// worth is what a value is compared by. It is a word, a number, or infinite with a sign.
type worth struct {
	word     string
	number   *big.Rat
	unit     string
	infinite int
}

func (w worth) compare(other worth) int {
	if w.number != nil && other.number != nil {
		return w.number.Cmp(other.number)
	}
	return cmp.Or(cmp.Compare(w.infinite, other.infinite), cmp.Compare(w.word, other.word))
}

func worthOf(value diag.Text) (worth, error) {
	switch strings.Trim(table.Entry(value).Text.Value, "$+") {
	case `\infty`:
		return worth{infinite: 1}, nil
	case `-\infty`:
		return worth{infinite: -1}, nil
	}
	if value.Value == "" || naming.IsEllipsis(value.Value) {
		return worth{}, value.Pos.Errorf("a cell without a value cannot be compared").Hintf("give every cell a value, or remove `solve`")
	}
	amount, err := quantity.Read(value.Value)
	if !errors.Is(err, quantity.ErrLabel) {
		return worth{number: amount.Value, unit: amount.Unit}, value.Pos.Place(err)
	}
	word := strings.ToLower(strings.Trim(value.Value, "$"))
	// Languages disagree about where other letters go.
	if strings.ContainsFunc(word, func(r rune) bool { return r > unicode.MaxASCII || !unicode.IsLetter(r) && r != ' ' }) {
		return worth{}, value.Pos.Errorf("%s has no sure place in an order", diag.Quote(value.Value)).
			Hintf("compare numbers, or words of the letters a to z")
	}
	return worth{word: word}, nil
}

// worthsOf refuses values that cannot be compared with each other.
func worthsOf(values []diag.Text) ([]worth, error) {
	worths := make([]worth, len(values))
	model := 0
	for i, value := range values {
		w, err := worthOf(value)
		if err != nil {
			return nil, err
		}
		worths[i] = w
		if worths[model].infinite != 0 && w.number != nil {
			model = i
		}
		if (w.word == "") != (worths[model].word == "") || w.number != nil && w.unit != worths[model].unit {
			return nil, value.Pos.Errorf("%s cannot be compared with %s", diag.Quote(value.Value), diag.Quote(values[model].Value)).
				Hintf("give only numbers, in one unit, or only words")
		}
	}
	return worths, nil
}

// rank gives each value its key, and refuses an array that `solve` cannot work on.
func (a *figure) rank() error {
	values := a.values.Value[0]
	switch rows := len(a.values.Value); {
	case rows > 1:
		return a.solve.Pos.Errorf("`solve` works on one row, and this array has %d", rows).Hintf("write the values as one list")
	case len(values) > maxSolved:
		return a.values.Pos.Errorf("%d values are too many to trace: the limit is %d", len(values), maxSolved).Hintf("take fewer")
	case a.solve.Value.isSearch:
		values = append(slices.Clip(values), a.solve.Value.wanted)
	}
	worths, err := worthsOf(values)
	if err != nil {
		return err
	}
	inOrder := slices.SortedFunc(slices.Values(worths), worth.compare)
	a.keys = make([]int, len(worths))
	for i, w := range worths {
		a.keys[i], _ = slices.BinarySearchFunc(inOrder, w, worth.compare)
	}
	if !a.solve.Value.isSearch {
		return nil
	}
	a.keys, a.wanted = a.keys[:a.columns], a.keys[a.columns]
	for i := 1; i < a.columns; i++ {
		if a.keys[i] < a.keys[i-1] {
			return values[i].Pos.Errorf("a binary search needs a sorted array, but %s at index %d is less than the %s before it",
				values[i].Value, a.first+i, values[i-1].Value).Hintf("put the values in increasing order")
		}
	}
	return nil
}
