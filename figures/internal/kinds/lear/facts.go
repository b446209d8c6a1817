package lear

import (
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/tiled"
	solver "bookfig/solvers/lear"
	"bookfig/solvers/tiling"
)

func (l *figure) declareFacts(f *kind.Figure) {
	f.AddKnownFact("size", "the kingdom's side", kind.Int(l.size.Value))
	f.AddFact("tilings", kind.Cheap, "how many divisions there are, over all king's squares or as the keys restrict them",
		kind.From(l.asked, func(all []solver.Division) kind.Value { return kind.Int(len(all)) }))
	f.AddFact("distinct", kind.Cheap, "how many of those differ, up to turning and reflecting the kingdom",
		kind.From(l.asked, func(all []solver.Division) kind.Value { return kind.Int(l.kingdom.CountDistinct(all)) }))
	f.AddFact("answers", kind.Cheap, "how many pairs of a king's square and a piece the clues leave",
		kind.From(l.all, func(all []solver.Division) kind.Value { return kind.Int(len(l.kingdom.Teaser(all).Answers)) }))
	f.AddFact("king", kind.Cheap, "the king's square",
		kind.From(l.chosen, func(c choice) kind.Value { return kind.Int(c.King) }))
	f.AddFact("cordelia", kind.Cheap, "Cordelia's squares", func() (kind.Value, error) {
		hers, err := l.cordeliasShare("cordelia")
		return kind.List(hers.Squares(), kind.Int), err
	})
	f.AddFact("total", kind.Cheap, "the sum of her squares' numbers", func() (kind.Value, error) {
		hers, err := l.cordeliasShare("total")
		return kind.Int(hers.Total()), err
	})
	f.AddFact("daughters", kind.Cheap, "how many pieces there are",
		kind.From(l.chosen, func(c choice) kind.Value { return kind.Int(len(c.Shares)) }))
	tiled.DeclareSolution(f, func() (*tiling.Tiling, error) {
		chosen, err := l.chosen()
		return chosen.tiling, err
	})
}

// cordeliasShare returns her share for a fact that needs it.
func (l *figure) cordeliasShare(fact string) (solver.Share, error) {
	chosen, err := l.chosen()
	if err == nil && chosen.cordelia == 0 {
		return 0, l.keyPos().Errorf("the fact %q is undefined: with the clues set aside, no piece is Cordelia's", fact).
			Hintf("name her squares with the key `cordelia`")
	}
	return chosen.cordelia, err
}
