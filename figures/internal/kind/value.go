package kind

import (
	"math/big"
	"strconv"
	"strings"
)

// Value is the value of a fact.
type Value struct {
	Type ValueType
	// Text is the value as `bookfig facts` prints it. A list has Items instead.
	Text  string
	Items []Value
}

// ValueType is what a Value holds.
type ValueType uint8

// The types of value.
const (
	NumberType  ValueType = iota // whole, or a fraction in lowest terms
	TruthType                    // true or false
	WordType                     // a keyword or name
	FormulaType                  // TeX maths, without dollars
	PictureType                  // a line for each row
	ListType
)

// Int returns a whole number.
func Int(n int) Value { return Value{Text: strconv.Itoa(n)} }

// Uint64 returns a whole number that may be too large for an int.
func Uint64(n uint64) Value { return Value{Text: strconv.FormatUint(n, 10)} }

// Big returns a whole number of any size.
func Big(n *big.Int) Value { return Value{Text: n.String()} }

// Rat returns an exact number.
func Rat(n *big.Rat) Value { return Value{Text: n.RatString()} }

// Truth returns true or false.
func Truth(truth bool) Value { return Value{Type: TruthType, Text: strconv.FormatBool(truth)} }

// Word returns a keyword or name.
func Word(word string) Value { return Value{Type: WordType, Text: word} }

// Formula returns TeX maths, which is given without dollars.
func Formula(tex string) Value { return Value{Type: FormulaType, Text: tex} }

// Picture returns a picture in letters, with a line for each row.
func Picture(rows string) Value { return Value{Type: PictureType, Text: rows} }

// List returns a list.
func List[T any](items []T, value func(T) Value) Value {
	list := Value{Type: ListType, Items: make([]Value, len(items))}
	for i, item := range items {
		list.Items[i] = value(item)
	}
	return list
}

// String returns the bare value, a list's items separated by spaces.
func (v Value) String() string {
	if v.Type != ListType {
		return v.Text
	}
	words := make([]string, len(v.Items))
	separator := " "
	for i, item := range v.Items {
		words[i] = item.String()
		if item.Type == PictureType {
			separator = "\n\n"
		}
	}
	return strings.Join(words, separator)
}
