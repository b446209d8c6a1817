package spec

import (
	"fmt"
	"math"
	"math/big"
	"strings"
	"testing"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diag/diagtest"
)

// read reads "a: source" as a key of some type, and prints its value.
func read[T any](t Type[T]) func(string) (string, error) {
	return func(source string) (string, error) {
		root, err := Parse("f.yaml", []byte("a: "+source))
		if err != nil {
			return "", err
		}
		k := NewKeys(root)
		field := Key(k, "a", t, Required, "")
		if text, ok := any(field.Value).(diag.Text); ok {
			return text.Value, k.Finish("a test")
		}
		return fmt.Sprint(field.Value), k.Finish("a test")
	}
}

func values[T any](t Type[T], most int) Type[[]T] {
	return Type[[]T]{Parse: func(n *Node) ([]T, error) {
		fields, err := ListOf(t, most).Parse(n)
		return Values(fields), err
	}}
}

var (
	number     = read(Number())
	whole      = read(Int(-9, 2048))
	wholes     = read(values(Int(-9, 99), 50))
	numbers    = read(values(Number(), maxRange))
	pair       = read(Pair(Number(), "[x, y]"))
	length     = read(LengthOrShare())
	extent     = read(Height())
	side       = read(Side(1, 99))
	points     = read(Pair(Pair(Int(0, 9), ""), ""))
	offset     = read(Points(-720, 720))
	label      = read(Text())
	dimensions = read(Type[[2]int]{Parse: func(n *Node) ([2]int, error) {
		sides, _, err := Dimensions(n, 1, 99)
		return sides, err
	}})
)

type valueCase struct {
	read         func(string) (string, error)
	source, want string
}

var goodValues = []valueCase{
	{number, "0.1", "1/10"}, {number, "010/012", "5/6"}, {number, "−2 / 3", "-2/3"}, {number, "'.5'", "1/2"},
	{number, "1e-05", "1/100000"}, {number, "+2.5E2", "250/1"}, {number, "1⁄2", "1/2"},
	{number, strings.Repeat("9", 100), strings.Repeat("9", 100) + "/1"},
	{whole, "010", "10"}, {whole, `"8"`, "8"}, {whole, "8.0", "8"}, {whole, "–3", "-3"}, {whole, "8 #side", "8"},
	{wholes, "[1..3, 7, -1 .. 1]", "[1 2 3 7 -1 0 1]"}, {wholes, "08…010", "[8 9 10]"}, {wholes, "1...2", "[1 2]"},
	{wholes, "4", "[4]"}, {wholes, "[1,2, 3]", "[1 2 3]"},
	{numbers, "[1,2,3]", "[1/1 2/1 3/1]"}, {numbers, "[1,2,3, 4]", "[1/1 2/1 3/1 4/1]"}, {pair, "[12,5]", "[12/1 5/1]"},
	{length, "1 in", "{72 0}"}, {length, "2.54\u00a0CM", "{72 0}"}, {length, "50 %", "{0 0.5}"}, {length, "200in", "{14400 0}"},
	{offset, "−3pt", "-3"}, {offset, "0", "0"}, {offset, "72.27texpt", "72"},
	{label, "no # a note", "no"}, {label, "'Figure #3' #note", "Figure #3"},
	{dimensions, "6 × 10", "[6 10]"}, {dimensions, "6X10", "[6 10]"},
	{whole, "2^3", "8"}, {whole, "2^{10} - 1", "1023"}, {whole, "2¹⁰", "1024"}, {whole, "2**3", "8"}, {whole, "$3^2$", "9"},
	{whole, "3·2^2", "12"}, {whole, "5!", "120"}, {whole, "-2^2", "-4"}, {number, `\frac{1}{2}`, "1/2"}, {number, "10^-2", "1/100"},
	{side, "8x8", "8"}, {side, "2^3 × 2^3", "8"}, {side, `$8 \times 8$`, "8"}, {side, "8 by 8", "8"},
	{side, "8*8", "8"}, {side, "2**3", "8"},
	{wholes, "1 2 3", "[1 2 3]"}, {wholes, "[1 2..4]", "[1 2 3 4]"}, {wholes, "1, 3, 4", "[1 3 4]"}, {wholes, "1,3,4", "[1 3 4]"},
	{wholes, "'{1, 3}'", "[1 3]"}, {wholes, "1..2^2", "[1 2 3 4]"}, {wholes, "2^3 -1", "[7]"}, {wholes, "1 .. 3", "[1 2 3]"},
	{numbers, "30 150 270", "[30/1 150/1 270/1]"}, {numbers, "1 / 2", "[1/2]"},
	{pair, "(6, 3)", "[6/1 3/1]"}, {pair, "6 3", "[6/1 3/1]"}, {pair, "6,3", "[6/1 3/1]"}, {pair, "$(-1/2,3)$", "[-1/2 3/1]"},
	{points, "[(1, 2), (3,4)]", "[[1 2] [3 4]]"}, {points, "(1, 2), (3, 4)", "[[1 2] [3 4]]"},
	{extent, `0.5\textwidth`, "{0 0.5 0}"}, {extent, `.3 \textheight`, "{0 0 0.3}"}, {extent, `\linewidth`, "{0 1 0}"},
	{extent, `50\%`, "{0 0 0.5}"}, {extent, "1in", "{72 0 0}"},
	{read(Bool()), "Yes", "true"}, {read(OneOf("", "dark-grey")), "Dark_Gray", "dark-grey"},
}

func TestValuesAreReadFromTheirSource(t *testing.T) {
	for _, c := range goodValues {
		if got, err := c.read(c.source); err != nil || got != c.want {
			t.Errorf("%s: got %s, want %s %s", c.source, got, c.want, diagtest.Report(err))
		}
	}
}

var badValues = []valueCase{
	{number, "0x10", "expected a number"}, {number, ".inf", "expected a number"}, {number, "1_000", "expected a number"},
	{number, "1/2/3", "expected a number"}, {number, "--1", "expected a number"}, {number, "1 1/2", "expected a number"},
	{number, "1/0", "zero"}, {number, "1,5", `^1:4: .*comma: 1\.5`},
	{number, "1e999999999999", "limit is 100"}, {number, "1e-101", "limit is 100"}, {number, strings.Repeat("9", 101), "limit is 100"},
	{whole, "2.7", "^1:4: expected a whole"}, {whole, "2049", "limit is 2048"}, {whole, "18446744073709551617", "limit is 2048"},
	{whole, "-10", "from -9 to 2048"}, {whole, "[1]", "a list"}, {whole, "", "nothing"}, {whole, "1,024", "digits alone: 1024"},
	{wholes, "4..1", `backwards.*1\.\.4`}, {wholes, "0.5..2", "whole numbers"}, {wholes, "1-4", `1\.\.4`},
	{wholes, "[1..30, 1..30]", "^1:12: .*limit is 50"}, {wholes, "100..120", "^[^\n]*$"},
	{numbers, "1..999999999999", "limit is 1000000"}, {numbers, "-9223372036854775808..9223372036854775807", "limit"},
	{numbers, "1..1e50", "limit"}, {numbers, "1e30..1e30", "limit"}, {numbers, "[0, 22,5, 90]", `^1:8: .*decimal comma.*22\.5`},
	{pair, "[12,5, 8]", "decimal comma"}, {pair, "(1, 2, 3)", `\[x, y\]`}, {pair, "[1, 2, 3]", "3 values"},
	{length, "60", "needs a unit"}, {length, "60px", "needs a unit"}, {length, "6,5cm", `6\.5`}, {length, "mm", "a length"},
	{length, "0mm", "from 0.001pt"}, {length, "201in", "limit is 200in"},
	{extent, `0.6\paperwidth`, `0\.5\\textwidth`}, {extent, `0\textwidth`, "from 0.0001"}, {extent, `0,5\textwidth`, "decimal point"},
	{whole, "2^12", "limit is 2048"}, {whole, "2^-1", "a whole number"}, {whole, "2^n", "a whole number"}, {whole, "8x8", "one side"},
	{number, "9^9^9", "limit"}, {number, "10^100", "limit is 100"}, {number, "99999!", "limit"}, {number, "2^0.5", "exact"},
	{side, "8x6", "not a square"}, {wholes, "1,5", "whole number"}, {numbers, "1 000", "a number"}, {numbers, "22 1/2", "a number"},
	{numbers, "1,024,000", "a number"}, {wholes, "1 2, 3 4", "whole number"}, {wholes, "1 2 100", "limit is 99"},
	{label, "Figure #3", "comment.*quotes"}, {label, "$a # b$", "comment.*quotes"}, {label, "the # of cells", "comment.*quotes"},
	{label, "#1", "comment.*quotes"}, {label, "[a]", "quotes"},
	{length, "#ff0000", "^1:3: .*comment.*quotes"}, {whole, "\n  ####\n  ####", "comment.*quotes"},
	{dimensions, "6x", "whole number"},
	{read(nestedKeys), "{colur: 1}", `"colur" for a test.*"colour"`}, {read(nestedKeys), "{colour: 1, Color: 2}", "^1:16: .*twice"},
}

var nestedKeys = Type[int]{Parse: func(n *Node) (int, error) {
	k := NewKeys(n)
	value := Key(k, "colour", Int(0, 9), "0", "").Value
	return value, k.Finish("a test")
}}

func TestBadValuesSayHowToMendThem(t *testing.T) {
	for _, c := range badValues {
		_, err := c.read(c.source)
		diagtest.WantError(t, c.source, err, c.want)
	}
}

func FuzzValues(f *testing.F) {
	for _, c := range append(goodValues, badValues...) {
		f.Add(c.source)
	}
	f.Fuzz(func(t *testing.T, text string) {
		n := &Node{Form: Scalar, Text: text}
		if got, err := ParseNumber(text); err == nil && !strings.Contains(Tidy(text), "/") {
			if want, ok := new(big.Rat).SetString(Tidy(text)); !ok || got.Cmp(want) != 0 {
				t.Fatalf("read as %v, and by math/big as %v", got, want)
			}
		}
		if l, err := LengthOrShare().Parse(n); err == nil && (l.Of(1) <= 0 || math.Floor(l.Of(1)) > MaxPage) {
			t.Fatalf("length %v", l)
		}
		if got, err := Calculate(text); err == nil && len(got.String()) > 4*maxDigits {
			t.Fatalf("%v is too long", got)
		}
		if items, err := values(Number(), 100).Parse(n); err == nil && len(items) > 100 {
			t.Fatalf("%d numbers", len(items))
		}
		if items, err := Items(n, 100); err == nil && (len(items) == 0 || len(items) > 100) {
			t.Fatalf("%d items", len(items))
		}
		if sides, ok, err := Dimensions(n, 1, 9); ok && err == nil && (min(sides[0], sides[1]) < 1 || max(sides[0], sides[1]) > 9) {
			t.Fatalf("sides %v", sides)
		}
	})
}
