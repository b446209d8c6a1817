package tiled

import (
	"math/rand/v2"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/cells"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

// Trial tiles the board with one more cell covered, and returns why it could not.
type Trial func(covered geometry.Cell) error

// CoveredCell returns the one cell that the key `covered` names, or nil for none, on a board that is tiled by induction.
// By default that is the first, or none where 3 divides the size.
func (p *Problem) CoveredCell(covered spec.Field[cells.Ref], try Trial) (*geometry.Cell, error) {
	const pieceArea = 3
	ref := covered.Value
	switch {
	case ref.Word == cells.None, !covered.Given && p.Numbers.Board.Rows%pieceArea == 0:
		return nil, nil
	case ref.Word == cells.Random:
		c, err := p.RandomCell([]int{pieceArea}, try)
		return c, covered.Pos.Place(err)
	case !covered.Given:
		ref.Word = cells.Apex
	}
	c, err := p.Numbers.Resolve(ref)
	return &c, covered.Pos.Place(err)
}

// DeclareCovered adds the fact that says which one cell is covered.
func (p *Problem) DeclareCovered(help string) {
	p.Figure.AddFact("covered", kind.Cheap, help, func() (kind.Value, error) {
		covered := cells.Where(p.Puzzle.Board, cells.IsCovered)
		if len(covered) == 0 {
			return kind.Value{}, diag.Errorf("no %s is covered", cells.Noun(p.Puzzle.Board))
		}
		row, along := p.Numbers.NumbersOf(covered[0])
		return kind.List([]int{row, along}, kind.Int), nil
	})
}

// RandomCell returns a free cell, chosen by the seed, round which the board can be tiled with pieces of some areas.
func (p *Problem) RandomCell(areas []int, try Trial) (*geometry.Cell, error) {
	b := p.Numbers.Board
	noun := cells.Noun(b)
	order := orderOfTrial(b, p.Figure.Seed)
	p.coveredBySeed = true
	if len(order) == 0 {
		return nil, diag.Errorf("this board has no %s to cover", noun).Hintf("make it larger, or remove `covered`")
	}
	unit := 0
	for _, area := range areas {
		unit = integer.GCD(unit, area)
	}
	if left := len(order) - 1; unit > 0 && left%unit != 0 {
		return nil, diag.Errorf("no %s can be tiled round: %d would be left, which is not a multiple of %d", noun, left, unit).
			Hintf("change the board's size, or write `covered: none`")
	}
	for _, index := range order {
		// A short argument may refute a board without spending anything.
		if err := p.Figure.Budget().Spend(int64(len(b.Owner))); err != nil {
			return nil, err
		}
		c := b.Cell(int(index))
		switch err := try(c); {
		case err == nil:
			return &c, nil
		case !kind.IsImpossible(err):
			return nil, err
		}
	}
	return nil, diag.Errorf("no %s can be tiled round: all %d were tried", noun, len(order)).
		Hintf("change the board or the pieces, or name the %s to cover", noun)
}

// TilingSeed returns the seed that chooses among tilings. One that chose the covered cell leaves the usual tiling,
// so that the key to an exam shows the induction.
func (p *Problem) TilingSeed() uint64 {
	if p.coveredBySeed {
		return 0
	}
	return p.Figure.Seed
}

// orderOfTrial lists the indexes of a board's free cells. Successive seeds put each first in turn, so that the
// papers of an exam differ wherever all cells will do. Stored specs depend on the order, so it may never change.
func orderOfTrial(b *geometry.Board, seed uint64) []int32 {
	var order []int32
	for i, owner := range b.Owner {
		if owner == geometry.Free {
			order = append(order, int32(i))
		}
	}
	if len(order) == 0 {
		return nil
	}
	shuffle(order, rand.NewPCG(0, 0))
	first := seed % uint64(len(order))
	order[0], order[first] = order[first], order[0]
	shuffle(order[1:], rand.NewPCG(seed, 1))
	return order
}

// shuffle is written out because the library's may change between releases of Go.
func shuffle(items []int32, random *rand.PCG) {
	for n := len(items); n > 1; n-- {
		other := random.Uint64() % uint64(n)
		items[n-1], items[other] = items[other], items[n-1]
	}
}
