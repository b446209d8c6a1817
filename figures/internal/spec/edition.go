package spec

import (
	"math"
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
	known := Int(int(edition.First), int(edition.Latest))
	return Type[edition.Edition]{Doc: prose.List(numbers, "or"), Schema: known.Schema, Parse: parseEdition}
}

func parseEdition(n *Node) (edition.Edition, error) {
	number, err := Int(int(edition.First), math.MaxInt32).Parse(n)
	if err != nil {
		return 0, err
	}
	if number > int(edition.Latest) {
		return 0, n.Pos.Errorf("this bookfig does not know edition %s", n.Text).
			Hintf("install a newer bookfig, or write `edition: %d`", edition.Latest)
	}
	return edition.Edition(number), nil
}
