package spec

import (
	"math/big"
	"strconv"

	"bookfig/figures/internal/edition"
	"bookfig/internal/prose"
)

// Edition is the key `edition` of a spec or theme.
func Edition() Type[edition.Edition] {
	var numbers []string
	for e := edition.First; e <= edition.Latest; e++ {
		numbers = append(numbers, strconv.Itoa(int(e)))
	}
	doc := prose.List(numbers, "or")
	known := Int(int(edition.First), int(edition.Latest))
	parse := func(n *Node) (edition.Edition, error) { return parseEdition(n, doc) }
	return Type[edition.Edition]{Doc: doc, Schema: known.Schema, Parse: parse}
}

func parseEdition(n *Node, doc string) (edition.Edition, error) {
	number, err := Whole(n, doc)
	switch {
	case err != nil:
		return 0, err
	case number.Sign() <= 0:
		return 0, n.Expected(doc)
	case number.Cmp(big.NewInt(int64(edition.Latest))) > 0:
		return 0, n.Pos.Errorf("this bookfig does not know edition %s", n.Text).
			Hintf("install a newer bookfig, or write `edition: %d`", edition.Latest)
	}
	return edition.Edition(number.Int64()), nil
}
