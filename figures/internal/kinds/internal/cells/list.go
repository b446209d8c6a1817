package cells

import (
	"errors"
	"iter"
	"slices"
	"strings"

	"bookfig/figures/internal/spec"
)

// Block is the cells between two corners, which for a single cell are the same.
type Block struct{ First, Last Ref }

// Refs yields a block's cells row by row, from its first corner to its last.
func (b Block) Refs() iter.Seq[Ref] {
	return func(yield func(Ref) bool) {
		for row := range spec.Between(b.First.Row, b.Last.Row) {
			for along := range spec.Between(b.First.Along, b.Last.Along) {
				if !yield(Ref{Word: b.First.Word, Row: row, Along: along}) {
					return
				}
			}
		}
	}
}

// IsStraight reports whether a block keeps to one row or column.
func (b Block) IsStraight() bool { return b.First.Row == b.Last.Row || b.First.Along == b.Last.Along }

// Size returns how many cells a block has.
func (b Block) Size() int {
	count := func(first, last int) int { return max(first, last) - min(first, last) + 1 }
	return count(b.First.Row, b.Last.Row) * count(b.First.Along, b.Last.Along)
}

// Each yields the cells of some blocks, each at the place of its block.
func Each(blocks []spec.Field[Block]) iter.Seq[spec.Field[Ref]] {
	return func(yield func(spec.Field[Ref]) bool) {
		for _, block := range blocks {
			for ref := range block.Value.Refs() {
				if !yield(spec.Field[Ref]{Value: ref, Given: true, Pos: block.Pos}) {
					return
				}
			}
		}
	}
}

// blockType reads a cell, or a range of them: [1..3, 2], a1..c3 or (1, 1)..(3, 2). The words are as for RefType.
func blockType(words ...string) spec.Type[Block] {
	one := RefType("[row, column] or a chess name", words...)
	return spec.Type[Block]{Doc: one.Doc, Schema: rangedSchema(), Parse: func(n *spec.Node) (Block, error) {
		from, to := corners(n)
		first, firstErr := one.Parse(from)
		last, lastErr := one.Parse(to)
		if firstErr != nil {
			return Block{}, firstErr
		}
		if lastErr == nil && first.Word != last.Word {
			lastErr = n.Pos.Errorf("the ends of this range are named in different ways").Hintf("write it like a1..c3 or [1..3, 2]")
		}
		return Block{first, last}, lastErr
	}}
}

func rangedSchema() spec.Schema {
	return spec.Schema{Type: []string{"array", "string"}, Items: &spec.Schema{Type: []string{"integer", "string"}}}
}

// corners returns the two ends of a range of cells, or else the node twice.
func corners(n *spec.Node) (from, to *spec.Node) {
	if pair := n.AsPair(); pair.Form == spec.List {
		from = &spec.Node{Form: spec.List, Pos: n.Pos, Items: slices.Clone(pair.Items)}
		to = &spec.Node{Form: spec.List, Pos: n.Pos, Items: slices.Clone(pair.Items)}
		for i, item := range pair.Items {
			if low, high, found := spec.CutRange(item.Text); found {
				from.Items[i] = item.Word(low)
				to.Items[i] = item.Word(high)
			}
		}
		return from, to
	}
	if low, high, found := spec.CutRange(n.Text); found && !isNumeral(low) {
		return n.Word(strings.TrimSpace(low)), n.Word(strings.TrimSpace(high))
	}
	return n, n
}

// isNumeral reports whether a text is a number, or a range of numbers.
func isNumeral(text string) bool {
	first, last, found := spec.CutRange(text)
	_, err := spec.Calculate(first)
	if err == nil && found {
		_, err = spec.Calculate(last)
	}
	return err == nil
}

// entries returns the cells and ranges that a value lists, with or without brackets.
func entries(n *spec.Node) []*spec.Node {
	items := n.AsList()
	if len(items) == 1 && !strings.Contains(items[0].Text, " .. ") {
		if series := items[0].Series(); series != nil {
			items = series
		}
	}
	if len(items) > 0 && isNumeral(items[0].Text) {
		return []*spec.Node{n}
	}
	return items
}

// ListType reads a cell, a range of cells or a list of those, up to most cells in all. The words are as for RefType.
func ListType(most int, words ...string) spec.Type[[]spec.Field[Block]] {
	const mostFaults = 20
	one := blockType(words...)
	schema := spec.Schema{AnyOf: []spec.Schema{one.Schema, {Type: []string{"array"}, Items: &one.Schema}}}
	parse := func(n *spec.Node) (blocks []spec.Field[Block], _ error) {
		var faults []error
		total := 0
		for _, entry := range entries(n) {
			block, err := one.Parse(entry)
			if err != nil {
				faults = append(faults, entry.Pos.Place(err))
				if len(faults) == mostFaults {
					break
				}
				continue
			}
			total += block.Size()
			if total > most {
				return nil, entry.Pos.Errorf("too many values: the limit is %d", most).Hintf("list fewer cells")
			}
			if block.First.Word != None {
				blocks = append(blocks, spec.Field[Block]{Value: block, Given: true, Pos: entry.Pos})
			}
		}
		return blocks, errors.Join(faults...)
	}
	return spec.Type[[]spec.Field[Block]]{Doc: "a cell, a range of cells, or a list of those", Schema: schema, Parse: parse}
}
