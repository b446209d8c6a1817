package families

// This file reads the trees that are grown from keys, and draws them once a solver has grown them.

import (
	"errors"
	"math/big"
	"unicode"

	"slices"
	"strconv"
	"strings"

	"golang.org/x/text/unicode/norm"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/diagram/placement"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/quantity"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/internal/prose"
)

// maxKeys limits the keys or symbols of a tree, whose every state is kept.
const maxKeys = 500

// Growth is a way to grow a tree.
type Growth uint8

// The ways. A Heap has the least rank on top.
const (
	SearchTree Growth = iota
	Heap
	Huffman
)

// Tree is what a tree is grown from.
type Tree struct {
	Growth Growth
	Keys   []edgelist.Word
	// Ranks has each key's place in their order, which equal keys share.
	Ranks []int
	// Weights goes with the symbols of a Huffman tree, and typed has them as they were written.
	Weights []*big.Rat
	typed   []string
	unit    string
}

// readKeys reads names, with any ranges written out.
func readKeys(n *spec.Node, usage string) ([]edgelist.Word, error) {
	text := n.Text
	if strings.HasPrefix(text, "[") && strings.HasSuffix(text, "]") {
		text = text[1 : len(text)-1]
	}
	if strings.Trim(text, " ,;") == "" {
		return nil, n.Pos.Errorf("this family is made from a list, and there is none").Hintf("write %s", usage)
	}
	words, err := edgelist.NamesType().Parse(n.Word(text))
	if err != nil {
		return nil, err
	}
	listed := edgelist.Graph{Vertices: words}
	if err := listed.ExpandLists(); err != nil {
		return nil, err
	}
	if len(listed.Vertices) > maxKeys {
		return nil, tooManyKeys(n.Pos)
	}
	return listed.Vertices, nil
}

func tooManyKeys(at diag.Pos) error {
	return at.Errorf("this list is too long: the limit is %d", maxKeys).Hintf("use a shorter one")
}

func checkDistinct[T comparable](words []edgelist.Word, values []T, hint string) error {
	for i, w := range words {
		if slices.Contains(values[:i], values[i]) {
			return w.Pos().Errorf("%s comes twice", diag.Quote(w.Text)).Hintf("%s", hint)
		}
	}
	return nil
}

// rank orders numbers by size, and words as a dictionary does.
func rank(keys []edgelist.Word) ([]int, error) {
	numbers := make([]*big.Rat, len(keys))
	for i, key := range keys {
		numbers[i], _ = spec.ParseNumber(key.Text)
		if spec.IsNumber(key.Text) != spec.IsNumber(keys[0].Text) {
			return nil, key.Pos().Errorf("%s cannot be compared with %s", diag.Quote(key.Text), diag.Quote(keys[0].Text)).
				Hintf("use all numbers, or all words")
		}
	}
	compare := func(i, j int) int { return numbers[i].Cmp(numbers[j]) }
	if !spec.IsNumber(keys[0].Text) {
		filed := make([]string, len(keys))
		for i, key := range keys {
			filed[i] = filingForm(key.Text)
		}
		compare = func(i, j int) int { return strings.Compare(filed[i], filed[j]) }
	}
	ranks := make([]int, len(keys))
	for i := range keys {
		for j := range keys {
			if compare(j, i) < 0 {
				ranks[i]++
			}
		}
	}
	return ranks, nil
}

// filingForm sorts a word by its letters first, and only then by their case and accents.
func filingForm(word string) string {
	withoutAccent := func(r rune) rune {
		if unicode.Is(unicode.Mn, r) {
			return -1
		}
		return unicode.ToLower(r)
	}
	return strings.Map(withoutAccent, norm.NFD.String(word)) + "\x00" + word
}

func (f *Family) readRanked(n *spec.Node, growth Growth, usage string) error {
	keys, err := readKeys(n, usage)
	if err != nil {
		return err
	}
	ranks, err := rank(keys)
	f.Tree = &Tree{Growth: growth, Keys: keys, Ranks: ranks}
	return err
}

func (f *Family) readSearchTree(n *spec.Node) error {
	f.Title = "a binary search tree"
	if err := f.readRanked(n, SearchTree, "search-tree 8 3 10"); err != nil {
		return err
	}
	return checkDistinct(f.Tree.Keys, f.Tree.Ranks, "a search tree holds each key once, so remove one")
}

func (f *Family) readHeap(n *spec.Node) error {
	f.Title = "a binary heap with its least key on top"
	return f.readRanked(n, Heap, "heap 8 3 10")
}

func (f *Family) readMaxHeap(n *spec.Node) error {
	f.Title = "a binary heap with its greatest key on top"
	if err := f.readRanked(n, Heap, "max-heap 8 3 10"); err != nil {
		return err
	}
	for i := range f.Tree.Ranks {
		f.Tree.Ranks[i] *= -1
	}
	return nil
}

func (f *Family) readHuffman(n *spec.Node) error {
	const hint = "write huffman a:5 b:2 c:1, with a point in a decimal"
	t := &Tree{Growth: Huffman}
	var series quantity.Series
	for s := edgelist.NewScanner(n.Text, n.Pos); s.More(); {
		symbol, label, err := s.Labelled()
		if err != nil {
			return err
		}
		weight, err := series.Read(label.Text)
		switch {
		case len(t.Keys) == maxKeys:
			return tooManyKeys(n.Pos)
		case err != nil && !errors.Is(err, quantity.ErrLabel):
			return label.Pos().Place(err)
		case err != nil || weight.Sign() < 0:
			return symbol.Pos().Errorf("the symbol %s needs a weight of 0 or more", diag.Quote(symbol.Text)).Hintf(hint)
		}
		t.Keys, t.Weights, t.typed = append(t.Keys, symbol), append(t.Weights, weight), append(t.typed, label.Text)
	}
	if len(t.Keys) < 2 {
		return n.Pos.Errorf("a code needs at least two symbols").Hintf(hint)
	}
	t.unit = series.Unit()
	f.Tree = t
	f.Title = "a Huffman tree for " + prose.Count(len(t.Keys), "symbol")
	return checkDistinct(t.Keys, texts(t.Keys), "give each symbol one weight")
}

// Grown returns the family with its tree in some state. Children has each vertex's left and right child, or −1.
// The vertices are the keys and then a Huffman tree's merges, which alone has weights for them all.
func (f *Family) Grown(children [][2]int, weights []*big.Rat) *Family {
	grown := &Family{Title: f.Title, Look: "from its root down", Naming: NamesInside, Tree: f.Tree}
	taken := map[string]bool{}
	for v := range children {
		name, label := f.Tree.vertex(v, weights)
		for taken[name] {
			name += "'"
		}
		taken[name] = true
		grown.Names = append(grown.Names, name)
		grown.Labels = append(grown.Labels, label)
	}
	shape := placement.Graph{Names: grown.Names}
	grown.Branches = make([][]int, len(children))
	for v, pair := range children {
		for side, child := range pair {
			if child == placement.Gap {
				continue
			}
			grown.Branches[v] = pair[:]
			grown.join(v, child)
			shape.Edges = append(shape.Edges, placement.Edge{From: v, To: child, Directed: true})
			if weights != nil {
				grown.EdgeLabels = append(grown.EdgeLabels, strconv.Itoa(side))
			}
		}
	}
	style := placement.TreeStyle{Growth: scene.Below, Ringed: true, Labelled: weights != nil}
	for _, label := range grown.Labels {
		style.Letters = append(style.Letters, naming.WidthInLetters(label))
	}
	grown.At = placement.Tree(placement.Hang(shape, grown.Branches), style)
	return grown
}

// vertex returns what to call a vertex, and what it shows.
func (t *Tree) vertex(v int, weights []*big.Rat) (name, label string) {
	switch {
	case weights == nil:
		return t.Keys[v].Text, t.Keys[v].Text
	case v < len(t.Keys):
		return t.Keys[v].Text, naming.Typeset(t.Keys[v].Text) + `\,:\,` + t.typed[v]
	}
	label = naming.Numeral(weights[v])
	if slices.ContainsFunc(t.typed, func(typed string) bool { return strings.Contains(typed, "/") }) {
		label = weights[v].RatString()
	}
	return "m_" + strconv.Itoa(v-len(t.Keys)+1), label + strings.ReplaceAll(t.unit, "$", `\$`)
}
