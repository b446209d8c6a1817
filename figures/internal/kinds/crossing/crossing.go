// Package crossing is the kind `crossing`: travellers who must get over a river, a few at a time.
package crossing

import (
	"math/big"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/figures/internal/kinds/internal/stategraph"
	"bookfig/figures/internal/spec"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "crossing",
	Summary: "A river crossing: the wolf, goat and cabbage, missionaries, jealous couples, or the bridge and the torch.",
	New:     func() kind.Definition { return new(figure) },
}

type figure struct {
	declared   *kind.Figure
	travellers spec.Field[[]traveller]
	boat       spec.Field[int]
	rowers     spec.Field[[]diag.Text]
	unsafe     spec.Field[*spec.Node]
	times      spec.Field[[]timing]
	by         spec.Field[string]

	// Validation sets these. The puzzle lacks its Unsafe, and counts time in units of tick.
	puzzle  ferry.Puzzle
	tick    *big.Rat
	dangers []danger
	// dangerLength measures the work of trying them all.
	dangerLength int

	space func() (space, error)
}

// Declare reads the keys, and names the views, facts and anchors.
func (c *figure) Declare(f *kind.Figure) {
	c.declared = f
	c.space = sync.OnceValues(c.search)
	c.travellers = spec.Key(f.Keys, "travellers", travellersType(), spec.Required,
		"Who must cross: names, or counts of those who are alike, such as {m: 3, c: 3}.")
	c.boat = spec.Key(f.Keys, "boat", spec.Int(1, maxTravellers), "2", "How many can cross at once.")
	c.rowers = spec.Key(f.Keys, "rowers", namesType(), "", "Those who can row; one must be in every crossing. Without it, anyone can.")
	c.unsafe = spec.Key(f.Keys, "unsafe", unsafeType(), "",
		"A condition that must be false of each bank and of the boat. A name stands for how many of it are there. "+
			"Names alone, as in [wolf goat, goat cabbage] or {wolf: goat}, may not be together without one of the rowers. "+
			"Each entry of a list is unsafe.")
	c.times = spec.Key(f.Keys, "times", timesType(), "",
		"How long each traveller takes. A crossing takes as long as its slowest, and the answer is the quickest.")
	c.by = spec.Key(f.Keys, "by", spec.OneOf("way to cross", "boat", "bridge"), "",
		"Whether to draw a boat, or a bridge and a torch. It is a bridge if there are times.")

	f.AddView("problem", "Everyone on the near bank.", c.drawProblem)
	f.AddView("solution", "A row for the start, for each crossing and for the end.", c.drawSolution)
	f.AddView("graph", "The states that can be reached, with the route heavy; or those near it, if they are too many.", c.drawGraph)
	f.AddSteps("a crossing", c.process, "solution")

	f.AddFact("solvable", kind.Cheap, "Whether everyone can get across.",
		kind.From(c.space, func(s space) kind.Value { return kind.Truth(s.Route != nil) }))
	f.AddFact("crossings", kind.Cheap, "How many crossings the answer has: the fewest, or with times the fewest of any quickest route.",
		kind.From(c.route, func(r route) kind.Value { return kind.Int(len(r) - 1) }))
	f.AddFact("time", kind.Cheap, "The least time. Without times, each crossing takes 1.",
		kind.From(c.route, func(r route) kind.Value { return kind.Rat(r[len(r)-1].elapsed) }))
	f.AddFact("states", kind.Cheap, "How many states can be reached from the start.",
		kind.From(c.space, func(s space) kind.Value { return kind.Int(len(s.States)) }))
	f.AddFact("solutions", kind.Cheap, "How many best routes there are. Counted travellers are alike.",
		kind.From(c.space, func(s space) kind.Value { return kind.Big(s.Routes) }))

	f.AddAnchor("traveller NAME", "A traveller, in the first row. One of several who are alike has a number too: traveller m 2.")
	f.AddAnchor("boat", "The boat or the torch, in the first row.")
	f.AddAnchor("river", "The river.")
	f.AddAnchor("move N", "A crossing: its boat or torch and its arrow, or its line in the graph.")
	f.AddAnchor("legend", "What the letters stand for.")
	stategraph.AddAnchors(f, "who is on the near bank, as it is drawn, and then near or far for the boat: state WC far, state none far.")
}

func (c *figure) onBridge() bool { return c.by.Value == "bridge" || !c.by.Given && c.times.Given }
