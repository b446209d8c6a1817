package figures

import (
	"slices"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/spec"
	"bookfig/figures/internal/tokens"
)

// countTokens declares a fact for each of the marks such as counters that a panel has, unless its kind has one of that name.
func (p *panel) countTokens(marks *spec.Node) error {
	// bulkPerToken weighs a token against a cell of a tiling.
	const bulkPerToken = 50
	counts, held, err := tokens.Tally(marks)
	p.Bulk += bulkPerToken * held
	for _, key := range tokens.Keys() {
		count, isUsed := counts[key]
		if isUsed && !slices.ContainsFunc(p.Facts, func(f kind.Fact) bool { return f.Name == key }) {
			p.AddKnownFact(key, "How many "+key+" the marks draw.", kind.Int(count))
		}
	}
	return err
}
