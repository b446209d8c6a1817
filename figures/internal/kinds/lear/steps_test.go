package lear

import (
	"testing"

	"bookfig/figures/internal/kinds/internal/kindtest"
	"bookfig/figures/internal/kinds/internal/tiled"
	"bookfig/figures/internal/kinds/internal/tiled/tiledtest"
)

func TestSteps(t *testing.T) {
	tiledtest.CheckSteps(t, Kind, map[string][]int{
		"size: 4":                              tiledtest.OneByOne(5),
		"edition: 2":                           tiledtest.OneByOne(5),
		"king: 13\ncordelia: [2, 3, 4]":        tiledtest.OneByOne(5),
		"size: 5\ndaughters: 6\nmirror: false": tiledtest.OneByOne(6),
	})
}

func TestCordeliaComesLast(t *testing.T) {
	f, _ := kindtest.Draw(t, Kind.New(), "{}")
	process, err := f.Process()
	if err != nil {
		t.Fatal(err)
	}
	s, err := process.Draw(process.Steps, kindtest.Room)
	if err != nil || s.Change != "Cordelia gets squares 1, 2, 6, which add up to 9." {
		t.Errorf("got %+v, %v", s, err)
	}
}

func TestOnlyCordeliasPieceIsDarkAmongPanels(t *testing.T) {
	for source, want := range map[string]int{
		"view: cases":                1,
		"view: all":                  1,
		"view: cases\nmirror: false": 0,
		"view: all\nking: 1":         0,
	} {
		_, s := kindtest.Draw(t, Kind.New(), source+"\nedition: 2")
		dark := 0
		for _, panel := range s.Panels {
			b := panel.Boards[0]
			for piece := range b.Pieces {
				if _, variant := b.Look(piece); variant != tiled.Middle {
					continue
				}
				dark++
				if hers := int32(piece); b.Owner[0] != hers || b.Owner[1] != hers || b.Owner[5] != hers {
					t.Errorf("%q: piece %d is dark in %v", source, piece, b.Owner)
				}
			}
		}
		if dark != want {
			t.Errorf("%q: %d pieces are dark, want %d", source, dark, want)
		}
	}
}
