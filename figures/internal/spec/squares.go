package spec

import (
	"cmp"
	"iter"
	"strconv"
	"strings"
)

// ChessName reads a file and a rank, such as c3, both counted from 1. It reports whether the word is one.
func ChessName(word string) (file, rank int, ok bool) {
	word = strings.ToLower(strings.TrimSpace(word))
	if len(word) < 2 || word[0] < 'a' || word[0] > 'z' {
		return 0, 0, false
	}
	const rankBits = 30 // Any rank fits an int.
	number, err := strconv.ParseUint(word[1:], 10, rankBits)
	return int(word[0]-'a') + 1, int(number), err == nil
}

// CutRange returns the two ends of a range, however its dots are typed.
func CutRange(text string) (from, to string, found bool) {
	text = strings.Replace(text, "…", "..", 1)
	text = strings.Replace(text, "...", "..", 1)
	return strings.Cut(text, "..")
}

// Names is Items for a word of an anchor, which may also be the block of squares between two corners: a1..c3.
func Names(n *Node, most int) ([]*Node, error) {
	from, to, _ := CutRange(n.Text)
	firstFile, firstRank, isFirst := ChessName(from)
	lastFile, lastRank, isLast := ChessName(to)
	if !isFirst || !isLast {
		return Items(n, most)
	}
	var names []*Node
	for rank := range Between(firstRank, lastRank) {
		for file := range Between(firstFile, lastFile) {
			if len(names) == most {
				return nil, tooManyItems(n, most)
			}
			letter := rune(int(from[0]) + file - firstFile)
			names = append(names, n.Word(string(letter)+strconv.Itoa(rank)))
		}
	}
	return names, nil
}

// Between counts up or down from first to last.
func Between(first, last int) iter.Seq[int] {
	return func(yield func(int) bool) {
		at := first
		for yield(at) && at != last {
			at += cmp.Compare(last, first)
		}
	}
}

var times = strings.NewReplacer("×", "x", "✕", "x", "⨯", "x", `\times`, "x", "-by-", "x", "by", "x", "**", "^", "*", "x")

// Dimensions reads "6x10" or "6 × 10" as two whole numbers within bounds.
// It reports false if the text is not of that form at all.
func Dimensions(n *Node, least, most int) (sides [2]int, ok bool, err error) {
	rows, cols, found := strings.Cut(times.Replace(Keyword(WithoutDollars(Tidy(n.Text)))), "x")
	if !found || !strings.ContainsAny(rows, digits) {
		return sides, false, nil
	}
	pair := &Node{Form: List, Items: []*Node{n.Word(rows), n.Word(cols)}}
	sides, err = Pair(Int(least, most), "rows x columns").Parse(pair)
	return sides, true, err
}

// Side is the side of a square, which may be written 8 or 8x8.
func Side(least, most int) Type[int] {
	side := Int(least, most)
	schema := side.Schema
	schema.Pattern += `|[xX×*]|by|times`
	return Type[int]{side.Doc, schema, func(n *Node) (int, error) {
		sides, ok, err := Dimensions(n, least, most)
		if !ok {
			return side.Parse(n)
		}
		if err == nil && sides[0] != sides[1] {
			err = n.Pos.Errorf("%d by %d is not a square", sides[0], sides[1]).
				Hintf("give equal sides; the kind tiling takes any rectangle")
		}
		return sides[0], err
	}}
}
