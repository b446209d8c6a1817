package families

import (
	"slices"
	"strings"
	"unicode"

	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/spec"
	"bookfig/internal/lazy"
	"bookfig/internal/prose"
)

// readers are the families that read what follows their name themselves.
var readers = []struct {
	usage string
	read  func(f *Family, rest *spec.Node) error
}{
	{"divisors N", (*Family).readDivisors},
	{"subsets N", (*Family).readSubsets},
	{"random N M", (*Family).readRandom},
	{"search-tree KEYS", (*Family).readSearchTree},
	{"heap KEYS", (*Family).readHeap},
	{"max-heap KEYS", (*Family).readMaxHeap},
	{"huffman SYMBOL:WEIGHT …", (*Family).readHuffman},
}

// Type is the type of the key family.
func Type() spec.Type[*Family] {
	var usages, names []string
	for _, maker := range makers {
		usages = append(usages, maker.usage)
	}
	for _, reader := range readers {
		usages = append(usages, reader.usage)
	}
	for _, usage := range usages {
		names = append(names, strings.Fields(usage)[0])
	}
	doc := prose.List(usages, "or")
	examples := []string{
		"complete 5", "bipartite 3 3", "cycle 6", "wheel 5", "grid 3 4", "cube 3", "petersen",
		"divisors 60", "subsets 3", "random 7 11", "search-tree 8 3 10", "heap 8 3 10", "huffman a:5 b:2 c:1",
	}
	schema := spec.Schema{Type: []string{"string"}, Examples: examples}
	return spec.Type[*Family]{Doc: doc, Schema: schema, Parse: func(n *spec.Node) (*Family, error) {
		name, rest := splitName(n)
		switch i := slices.Index(names, name); {
		case name == "":
			return nil, n.Expected("a family").Hintf("use %s", doc)
		case i < 0:
			return nil, n.Pos.Unknown("family", name, names).Hintf("use %s", doc)
		case i < len(makers):
			return makers[i].read(n, splitNumbers(spec.Keyword(rest.Text)))
		default:
			f := new(Family)
			return f, readers[i-len(makers)].read(f, rest)
		}
	}}
}

func splitNumbers(text string) []string {
	return strings.FieldsFunc(text, func(r rune) bool { return unicode.IsSpace(r) || strings.ContainsRune(",x×", r) })
}

var (
	// shortName is K5 or K3,3, once it has lost its TeX.
	shortName  = lazy.Regexp(`^([kcpqw])(\d+)(?:,(\d+))?$`)
	withoutTeX = strings.NewReplacer("$", "", "_", "", "{", "", "}", "", "(", "", ")", "",
		"₀", "0", "₁", "1", "₂", "2", "₃", "3", "₄", "4", "₅", "5", "₆", "6", "₇", "7", "₈", "8", "₉", "9")
	letters = map[string]string{"k": "complete", "c": "cycle", "p": "path", "q": "cube", "w": "wheel"}
	// otherNames are the names of more than one word, and those that books use beside ours.
	otherNames = lazy.Regexp(`(?i)^(?:(complete\s+bipartite)|((?:binary[-_ ])?search[-_ ]tree|bst)|(min[-_ ]heap)|(max[-_ ]heap))`)
)

// splitName returns the name of a family in its one spelling, and what follows it.
func splitName(n *spec.Node) (string, *spec.Node) {
	short := shortName().FindStringSubmatch(strings.ReplaceAll(naming.SingleSpaced(withoutTeX.Replace(strings.ToLower(n.Text))), ", ", ","))
	switch {
	case short != nil && short[1] == "k" && short[3] != "":
		return "bipartite", n.Word(short[2] + " " + short[3])
	case short != nil:
		return letters[short[1]], n.Word(short[2] + " " + short[3])
	}
	text := strings.TrimSpace(n.Text)
	first, _, _ := strings.Cut(naming.SingleSpaced(text), " ")
	name := spec.Keyword(first)
	if other := otherNames().FindStringSubmatch(text); other != nil {
		first = other[0]
		name = []string{"bipartite", "search-tree", "heap", "max-heap"}[slices.Index(other[1:], first)]
	}
	rest := n.Word(strings.TrimSpace(strings.TrimPrefix(text, first)))
	rest.Pos = n.Placed().At(strings.LastIndex(n.Text, rest.Text))
	return name, rest
}
