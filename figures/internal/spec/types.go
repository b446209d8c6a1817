package spec

import (
	"cmp"
	"errors"
	"math/big"
	"slices"
	"strconv"
	"unicode/utf8"

	"bookfig/figures/internal/diag"
	"bookfig/internal/prose"
)

// Raw is any value, left for its reader to take apart.
func Raw(doc string, schema Schema) Type[*Node] {
	return Type[*Node]{doc, schema, func(n *Node) (*Node, error) { return n, nil }}
}

// MaxText is the most characters in a label or caption.
const MaxText = 10_000

// Text is a label or name, kept as typed.
func Text() Type[diag.Text] {
	return Type[diag.Text]{"text", Schema{Type: []string{"string", "number"}}, func(n *Node) (diag.Text, error) {
		if n.Form == Scalar && n.Commented {
			return diag.Text{}, n.Expected("text")
		}
		if n.Form != Scalar {
			return diag.Text{}, n.Expected("text").Hintf("put it in single quotes")
		}
		if utf8.RuneCountInString(n.Text) > MaxText {
			return diag.Text{}, n.Pos.Errorf("this text is too long: the limit is %d characters", MaxText).
				Hintf("check that its quote is closed where it should be")
		}
		return n.Placed(), nil
	}}
}

// Bool is true or false.
func Bool() Type[bool] {
	return Type[bool]{"true or false", Schema{Type: []string{"boolean"}}, func(n *Node) (bool, error) {
		switch Keyword(n.Text) {
		case "true", "yes", "on":
			return true, nil
		case "false", "no", "off":
			return false, nil
		}
		return false, n.Expected("true or false")
	}}
}

// OneOf is one of some keywords. What says what they are: "view", "spacing".
func OneOf(what string, keywords ...string) Type[string] {
	doc := prose.List(keywords, "or")
	return Type[string]{doc, Schema{Enum: keywords}, func(n *Node) (string, error) {
		if n.Form != Scalar {
			return "", n.Expected(doc)
		}
		if keyword := Keyword(n.Text); slices.Contains(keywords, keyword) {
			return keyword, nil
		}
		return "", n.Pos.Unknown(what, n.Text, keywords)
	}}
}

const maxRange = 1_000_000

// Items returns the items of a list, with ranges such as 1..4 spliced in; a lone value is a list of one.
// More than most items, or than a million, are refused before any is made.
func Items(n *Node, most int) ([]*Node, error) {
	items := n.AsList()
	most = min(most, maxRange)
	total := 0
	for _, item := range items {
		_, count, err := parseRange(item)
		if err != nil {
			return nil, err
		}
		total += max(count, 1)
		if total > most {
			return nil, tooManyItems(item, most)
		}
	}
	all := make([]*Node, 0, total)
	for _, item := range items {
		first, count, _ := parseRange(item)
		if count == 0 {
			all = append(all, item)
		}
		for i := range count {
			all = append(all, item.Word(strconv.FormatInt(first+int64(i), 10)))
		}
	}
	return all, nil
}

func tooManyItems(at *Node, most int) error {
	return at.Pos.Errorf("too many values: the limit is %d", most)
}

// parseRange reads 1..4. The count is 0 for anything else, and at most one past maxRange.
func parseRange(n *Node) (first int64, count int, err error) {
	from, to, found := CutRange(n.Text)
	if !found {
		return 0, 0, nil
	}
	low, lowErr := Calculate(from)
	high, highErr := Calculate(to)
	switch {
	case errors.Is(lowErr, errNotNumber) || errors.Is(highErr, errNotNumber):
		return 0, 0, nil
	case lowErr != nil || highErr != nil:
		return 0, 0, n.Pos.Place(cmp.Or(lowErr, highErr))
	case !low.IsInt() || !high.IsInt():
		return 0, 0, n.Pos.Errorf("the range %s must run between whole numbers", diag.Quote(n.Text)).
			Hintf("list other values one by one")
	case low.Cmp(high) > 0:
		return 0, 0, n.Pos.Errorf("the range %s runs backwards", diag.Quote(n.Text)).
			Hintf("write %s..%s, or list the values one by one", high.Num(), low.Num())
	}
	span := new(big.Int).Sub(high.Num(), low.Num())
	switch {
	case span.Cmp(big.NewInt(maxRange)) >= 0:
		return 0, maxRange + 1, nil
	case !low.Num().IsInt64() || !high.Num().IsInt64():
		return 0, 0, n.Pos.Errorf("the ends of this range are too large: the limit is 18 digits")
	}
	return low.Num().Int64(), int(span.Int64()) + 1, nil
}

// ListOf is up to most values, read by Items. Each keeps its place.
// Numbers need no brackets or commas, unless they are one value together.
func ListOf[T any](t Type[T], most int) Type[[]Field[T]] {
	one := Schema{AnyOf: []Schema{t.Schema, {Type: []string{"string"}}}}
	schema := Schema{AnyOf: []Schema{{Type: []string{"array"}, Items: &one}, one}}
	return Type[[]Field[T]]{"a list, each " + t.Doc, schema, func(n *Node) ([]Field[T], error) {
		if numerals := n.Numerals(); numerals != nil {
			if _, err := t.Parse(n.AsList()[0]); err != nil {
				n = numerals
			}
		}
		items, err := Items(n, most)
		faults := []error{err}
		fields := make([]Field[T], len(items))
		blamed := diag.Pos{Line: -1}
		for i, item := range items {
			value, err := t.Parse(item)
			fields[i] = Field[T]{Value: value, Given: true, Pos: item.Pos}
			if err != nil {
				// The values of a range share a place, and one error is enough for it.
				if item.Pos != blamed {
					faults = append(faults, item.Pos.Place(err))
					blamed = item.Pos
				}
				if len(faults) > maxFaults {
					break
				}
			}
		}
		return fields, errors.Join(faults...)
	}}
}

// Values returns the values of fields.
func Values[T any](fields []Field[T]) []T {
	values := make([]T, len(fields))
	for i, f := range fields {
		values[i] = f.Value
	}
	return values
}

// Pair is a list of two values, which may also be written (6, 3) or 6 3. Doc shows its form: "[row, column]".
func Pair[T any](t Type[T], doc string) Type[[2]T] {
	schema := Schema{Type: []string{"array", "string"}, Items: &t.Schema, Pattern: "[, ]"}
	return Type[[2]T]{doc, schema, func(n *Node) ([2]T, error) {
		n = n.AsPair()
		if n.Form != List {
			return [2]T{}, n.Expected(doc)
		}
		if len(n.Items) != 2 {
			for _, item := range n.Items {
				if err := item.commaFault(); err != nil {
					return [2]T{}, err
				}
			}
			return [2]T{}, n.Pos.Errorf("expected %s, found %s", doc, prose.Count(len(n.Items), "value"))
		}
		first, firstErr := t.Parse(n.Items[0])
		second, secondErr := t.Parse(n.Items[1])
		return [2]T{first, second}, errors.Join(n.Items[0].Pos.Place(firstErr), n.Items[1].Pos.Place(secondErr))
	}}
}

// Weight says about how much work reading a node is: one for each value, those of ranges too, and more for long ones.
func (n *Node) Weight() int {
	const bytesPerValue = 16
	_, count, _ := parseRange(n)
	weight := max(count, 1) + len(n.Text)/bytesPerValue
	for _, item := range n.Items {
		weight += item.Weight()
	}
	for _, e := range n.Entries {
		weight += e.Value.Weight()
	}
	return weight
}
