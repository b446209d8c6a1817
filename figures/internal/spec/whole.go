package spec

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
)

// Int is a whole number within bounds.
func Int(least, most int) Type[int] {
	doc := fmt.Sprintf("a whole number from %d to %d", least, most)
	schema := WholeSchema(least)
	schema.Maximum = &most
	return Type[int]{doc, schema, func(n *Node) (int, error) {
		if small, err := strconv.Atoi(n.Text); err == nil && least <= small && small <= most {
			return small, nil
		}
		number, err := Whole(n, doc)
		if err != nil {
			return 0, err
		}
		above := number.Cmp(big.NewInt(int64(most))) > 0
		below := number.Cmp(big.NewInt(int64(least))) < 0
		if above || below {
			return 0, outOfBounds(n, doc, above, strconv.Itoa(most))
		}
		return int(number.Int64()), nil
	}}
}

// WholeSchema describes what Whole reads, from least upwards.
func WholeSchema(least int) Schema {
	return Schema{Type: []string{"integer", "string"}, Pattern: calculationPattern, Minimum: &least}
}

// Whole reads a whole number of any size. Doc names what is wanted.
func Whole(n *Node, doc string) (*big.Int, error) {
	number, err := Calculate(n.Text)
	if err != nil && !errors.Is(err, errNotNumber) {
		return nil, n.Pos.Place(err)
	}
	if err != nil || !number.IsInt() {
		return nil, notWhole(n, doc)
	}
	if digits, grouped := ungrouped(Tidy(n.Text)); grouped {
		return nil, n.Pos.Errorf("%s could mean %s or %s", diag.Quote(n.Text), number.Num(), digits).
			Hintf("write a whole number with digits alone")
	}
	return number.Num(), nil
}

// ungrouped returns the digits of a number whose thousands are set off: 1,000 or 1.000 or 1 000.
func ungrouped(text string) (string, bool) {
	groups := strings.FieldsFunc(text, func(r rune) bool { return strings.ContainsRune(",. _'’", r) })
	joined := strings.Join(groups, "")
	if len(groups) < 2 || len(groups[0]) > 3 || joined[0] == '0' || !isDigits(joined) || strings.Contains(text, ", ") {
		return "", false
	}
	for _, group := range groups[1:] {
		if len(group) != 3 {
			return "", false
		}
	}
	return joined, true
}

func notWhole(n *Node, doc string) *diag.Error {
	err := outOfBounds(n, doc, false, "")
	text := Tidy(n.Text)
	numbers := strings.FieldsFunc(text, func(r rune) bool { return r == ',' || r == ' ' })
	digits, grouped := ungrouped(text)
	side, other, _ := strings.Cut(times.Replace(strings.ReplaceAll(text, " ", "")), "x")
	switch {
	case len(text) > maxDigits:
	case grouped:
		err.Hint = "write it with digits alone: " + digits
	case len(numbers) > 1 && isDigits(strings.Join(numbers, "")):
		err.Hint = "write one number; where several are allowed, they go in square brackets: [" + strings.Join(numbers, ", ") + "]"
	case isDigits(side) && side == other:
		err.Hint = "give just one side: " + side
	case strings.ContainsAny(text, "^*+²³"):
		err.Hint = "write digits, or a power of numbers such as 2^3"
	case text == "..." || text == "…":
		err.Hint = "a range is written 1..8"
	}
	return err
}
