package spec

import (
	"strings"

	"bookfig/figures/internal/diag"
)

// SplitsNumber reports whether only a comma, with a digit on each side, parts an item of a list from the next.
func (n *Node) SplitsNumber(next *Node) bool {
	endsInDigit := strings.TrimRight(n.Text, digits) != n.Text
	return endsInDigit && strings.IndexAny(next.Text, digits) == 0 && touching(n, next.Pos)
}

// DecimalComma returns the error for two items that a decimal comma has split.
func (n *Node) DecimalComma(next *Node) error {
	whole := n.Text + "," + next.Text
	return n.Pos.Errorf("a comma splits %s in two, since it ends an item of the list", diag.Quote(whole)).
		Hintf("write a decimal point, not a comma: %s.%s", n.Text, next.Text)
}
