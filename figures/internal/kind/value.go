package kind

import (
	"math/big"
	"strconv"
	"strings"
)

// Value is the value of a fact.
type Value struct {
	Sort Sort
	// Text is the value as `bookfig facts` prints it. A list has Items instead.
	Text  string
	Items []Value
}

// Sort is what a Value holds.
type Sort uint8

// The sorts.
const (
	NumberSort  Sort = iota // whole, or a fraction in lowest terms
	TruthSort               // true or false
	WordSort                // a keyword or name
	FormulaSort             // TeX maths, without dollars
	PictureSort             // a line for each row
	ListSort
)

// Int returns a whole number.
func Int(n int) Value { return Value{Text: strconv.Itoa(n)} }

// Big returns a whole number of any size.
func Big(n *big.Int) Value { return Value{Text: n.String()} }

// Rat returns an exact number.
func Rat(n *big.Rat) Value { return Value{Text: n.RatString()} }

// Truth returns true or false.
func Truth(truth bool) Value { return Value{Sort: TruthSort, Text: strconv.FormatBool(truth)} }

// Word returns a keyword or name.
func Word(word string) Value { return Value{Sort: WordSort, Text: word} }

// List returns a list.
func List[T any](items []T, value func(T) Value) Value {
	list := Value{Sort: ListSort, Items: make([]Value, len(items))}
	for i, item := range items {
		list.Items[i] = value(item)
	}
	return list
}

// String returns the bare value, a list's items separated by spaces.
func (v Value) String() string {
	if v.Sort != ListSort {
		return v.Text
	}
	words := make([]string, len(v.Items))
	separator := " "
	for i, item := range v.Items {
		words[i] = item.String()
		if item.Sort == PictureSort {
			separator = "\n\n"
		}
	}
	return strings.Join(words, separator)
}
