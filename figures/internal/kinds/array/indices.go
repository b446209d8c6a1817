package array

import "bookfig/figures/internal/spec"

// indices is the key of that name: the first index of both sides, or of each that is numbered.
type indices struct{ both, above, left spec.Field[int] }

func indexType() spec.Type[int] { return spec.Int(0, maxValues) }

func declareIndices(keys *spec.Keys) indices {
	return indices{
		above: spec.Key(keys, "above", indexType(), "", "the first column's index"),
		left:  spec.Key(keys, "left", indexType(), "", "the first row's index"),
	}
}

func indicesType() spec.Type[indices] {
	const doc = "the first index, such as 0 or 1; or {above: 0, left: 1}, or either alone"
	ofBoth := func(first int) indices { return indices{both: spec.Field[int]{Value: first, Given: true}} }
	either := spec.ShortOrNested(indexType(), ofBoth, spec.Nested(doc, "`indices`", declareIndices))
	return spec.Type[indices]{Doc: doc, Schema: either.Schema, Parse: func(n *spec.Node) (indices, error) {
		if n.Form == spec.Map && len(n.Entries) == 0 {
			return indices{}, n.Expected(doc)
		}
		return either.Parse(n)
	}}
}

// sides returns the first index of each side that is numbered, in an array of so many rows.
func (i indices) sides(rows int) (above, left spec.Field[int]) {
	if !i.both.Given {
		return i.above, i.left
	}
	if rows > 1 {
		left = i.both
	}
	return i.both, left
}

// firstIndex returns where one side's count starts. If it is not numbered, it counts as the other does.
func firstIndex(own, other spec.Field[int]) int {
	switch {
	case own.Given:
		return own.Value
	case other.Given:
		return other.Value
	}
	return 1
}
