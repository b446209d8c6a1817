package matchsticks

// This file reads the keys take, piles and play, and holds them to each other.

import (
	"slices"
	"strings"

	"bookfig/figures/internal/kinds/matchsticks/internal/nim"
	"bookfig/figures/internal/spec"
	solver "bookfig/solvers/matchsticks"
)

const maxPiles = 20

// anyAmount is the rule of Nim.
const anyAmount = "any"

const ruleHint = "write it like take: 1..4, take: [1, 3, 4] or take: any"

// rule is what a move may take: any amount, or else one of some, in ascending order.
type rule struct {
	isAny   bool
	amounts []int
}

// upTo returns the amounts for a pile of some size. There is always one.
func (r rule) upTo(size int) []int {
	if r.isAny {
		return slices.Collect(spec.Between(1, max(size, 1)))
	}
	return r.amounts
}

// equals needs no more than the amounts, since only the rule of Nim lists none.
func (r rule) equals(other rule) bool { return slices.Equal(r.amounts, other.amounts) }

func ruleType() spec.Type[rule] {
	list := spec.ListOf(spec.Int(1, solver.MaxPile), solver.MaxPile)
	return spec.Type[rule]{Doc: anyAmount + ", or " + list.Doc, Schema: list.Schema, Parse: func(n *spec.Node) (rule, error) {
		if only := n.AsList(); len(only) == 1 && spec.Keyword(only[0].Text) == anyAmount {
			return rule{isAny: true}, nil
		}
		fields, err := list.Parse(n)
		if err != nil && n.Form == spec.Scalar && !strings.ContainsAny(n.Text, "0123456789") {
			return rule{}, n.Expected("some amounts, or any").Hintf(ruleHint)
		}
		if err != nil {
			return rule{}, err
		}
		if len(fields) == 0 {
			return rule{}, n.Pos.Errorf("take lists no amounts").Hintf(ruleHint)
		}
		amounts := spec.Values(fields)
		slices.Sort(amounts)
		return rule{amounts: slices.Compact(amounts)}, nil
	}}
}

// pileEntry is a pile as it was written. Validation gives it the figure's rule if it has none.
type pileEntry struct {
	size int
	take spec.Field[rule]
}

// singlePileType sends a list to the key piles.
func singlePileType() spec.Type[int] {
	size := spec.Int(0, solver.MaxPile)
	parse := size.Parse
	size.Parse = func(n *spec.Node) (int, error) {
		if n.Form == spec.List && len(n.Items) > 1 {
			return 0, n.Expected(size.Doc).Hintf("write several piles under the key piles")
		}
		return parse(n)
	}
	return size
}

func pileType() spec.Type[pileEntry] {
	size := spec.Int(0, solver.MaxPile)
	plain := func(n int) pileEntry { return pileEntry{size: n} }
	described := spec.Nested(size.Doc+", or like {pile: 5, take: 1..2}", "a pile", func(keys *spec.Keys) pileEntry {
		return pileEntry{
			size: spec.Key(keys, "pile", size, spec.Required, "how many matches it has").Value,
			take: spec.Key(keys, "take", ruleType(), "", "the amounts that a move may take from it"),
		}
	})
	return spec.ShortOrNested(size, plain, described)
}

// playEntry is a move of the author's. Piles count from 1.
type playEntry struct {
	from spec.Field[int]
	take int
}

func playType() spec.Type[playEntry] {
	amount := spec.Int(1, solver.MaxPile)
	plain := func(n int) playEntry { return playEntry{take: n} }
	described := spec.Nested(amount.Doc+", or like {take: 2, from: 1}", "a move", func(keys *spec.Keys) playEntry {
		return playEntry{
			take: spec.Key(keys, "take", amount, spec.Required, "how many matches it takes").Value,
			from: spec.Key(keys, "from", spec.Int(1, maxPiles), "", "which pile it takes them from, counted from 1"),
		}
	})
	return spec.ShortOrNested(amount, plain, described)
}

func (m *figure) hasSeveralPiles() bool { return len(m.piles.Value) > 1 }

// gatherPiles makes pile and piles one: pile then has all the matches, and piles lists even a single pile.
func (m *figure) gatherPiles() {
	if !m.piles.Given {
		m.piles.Value = []pileField{{Value: pileEntry{size: m.pile.Value}, Pos: m.pile.Pos}}
		return
	}
	m.pile.Pos = m.piles.Pos
	m.pile.Value = 0
	for _, entry := range m.piles.Value {
		m.pile.Value += entry.Value.size
	}
}

// Validate settles the rules, and holds the author's moves to them.
func (m *figure) Validate() error {
	switch {
	case m.pile.Given && m.piles.Given:
		return m.piles.Pos.Errorf("pile and piles are both given").Hintf("remove pile, and list every pile in piles")
	case !m.pile.Given && !m.piles.Given:
		return m.pile.Pos.Errorf(`the key "pile" is missing`).Hintf("add pile: 11, or for several, piles: [3, 4, 5]")
	case len(m.piles.Value) == 0:
		return m.piles.Pos.Errorf("piles lists no piles").Hintf("write it like piles: [3, 4, 5]")
	case m.pile.Value > solver.MaxPile:
		return m.piles.Pos.Errorf("the piles have %d matches in all, and the limit is %d", m.pile.Value, solver.MaxPile).
			Hintf("make them smaller")
	}
	if err := m.settleRules(); err != nil {
		return err
	}
	if m.hasSeveralPiles() {
		if err := m.checkMexDecides(); err != nil {
			return err
		}
	}
	return m.readOpening()
}

func (m *figure) settleRules() error {
	m.sum = nim.Game{LastLoses: m.last.Value == "loses"}
	for i := range m.piles.Value {
		entry := &m.piles.Value[i].Value
		if !entry.take.Given {
			entry.take = m.take
		}
		if !entry.take.Given {
			return m.take.Pos.Errorf(`the key "take" is missing`).Hintf("add take: 1..4, take: [1, 3, 4], or for Nim, take: any")
		}
		m.sum.Piles = append(m.sum.Piles, nim.Pile{Size: entry.size, Takes: entry.take.Value.upTo(entry.size)})
	}
	m.rules = solver.Game{Takes: m.sum.Piles[0].Takes, LastLoses: m.sum.LastLoses}
	return nil
}

func (m *figure) ruleOf(pile int) rule { return m.piles.Value[pile].Value.take.Value }

// legalTakes returns the amounts that may go from a pile with so many left.
func (m *figure) legalTakes(pile, left int) []int {
	return solver.Game{Takes: m.sum.Piles[pile].Takes}.Legal(left)
}

// checkMexDecides refuses misère play of anything but Nim, for which mex numbers would give false answers.
func (m *figure) checkMexDecides() error {
	for i, pile := range m.sum.Piles {
		switch {
		case !m.sum.LastLoses || len(m.legalTakes(i, pile.Size)) == pile.Size:
		case m.hasSeveralPiles():
			return m.last.Pos.Errorf("with last: loses, several piles are solved only for Nim, and pile %d limits what a move takes", i+1).
				Hintf("use take: any for every pile, or last: wins, or a single pile")
		default:
			return m.last.Pos.Errorf("with last: loses, mex numbers decide only Nim").
				Hintf("use last: wins, or view: solution and the fact losing")
		}
	}
	return nil
}

// readOpening follows the key play.
func (m *figure) readOpening() error {
	m.opening = nil
	left := m.sizesAfter(nil)
	for i, entry := range m.play.Value {
		from, take := entry.Value.from, entry.Value.take
		switch {
		case !from.Given && m.hasSeveralPiles():
			return entry.Pos.Errorf("move %d does not say which pile it takes from", i+1).Hintf("write it like {take: %d, from: 1}", take)
		case from.Value > len(left):
			return from.Pos.Errorf("there is no pile %d", from.Value).Hintf("piles count from 1, and the last is %d", len(left))
		}
		pile := max(from.Value, 1) - 1
		if err := m.checkLegal(i+1, spec.Field[int]{Value: take, Pos: entry.Pos}, pile, left); err != nil {
			return err
		}
		m.opening = append(m.opening, move{Pile: pile, From: left[pile], To: left[pile] - take})
		left[pile] -= take
	}
	return nil
}

func (m *figure) checkLegal(number int, take spec.Field[int], pile int, sizes []int) error {
	left := sizes[pile]
	legal := m.legalTakes(pile, left)
	_, allowed := slices.BinarySearch(legal, take.Value)
	switch {
	case allowed:
		return nil
	case len(legal) == 0 && m.hasSeveralPiles():
		return take.Pos.Errorf("move %d is illegal: pile %d allows no move, with %s left", number, pile+1, matchesInWords(left)).
			Hintf("take from another pile, or remove this move and those after it")
	case len(legal) == 0:
		return take.Pos.Errorf("move %d is illegal: the game is over, with %s left", number, matchesInWords(left)).
			Hintf("remove this move and those after it")
	case take.Value > left:
		return take.Pos.Errorf("move %d is illegal: it takes %d, with only %s left", number, take.Value, matchesInWords(left)).
			Hintf("take %s", amountsInWords(legal))
	}
	return take.Pos.Errorf("move %d is illegal: the rules do not allow taking %d", number, take.Value).
		Hintf("take %s", amountsInWords(legal))
}
