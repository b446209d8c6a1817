package plane

import (
	"fmt"
	"math"
	"strings"

	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/arrangement"
)

func problemAlt(a *arrangement.Arrangement) string {
	if len(a.Cuts) == 0 {
		return "A blank rectangular sheet, with no lines drawn across it yet."
	}
	return fmt.Sprintf("A rectangular sheet with %s drawn across it from edge to edge. Nothing is coloured.", straightLines(a))
}

func straightLines(a *arrangement.Arrangement) string {
	return prose.Count(len(a.Cuts), "straight line")
}

// count returns how many regions are black, and how many of those the last line made so.
func (pic *picture) count() (black, newly int) {
	for r, isBlack := range pic.colours.Black {
		if isBlack {
			black++
			if pic.colours.Inverted[r] {
				newly++
			}
		}
	}
	return black, newly
}

func (pic *picture) cutInto() string {
	return fmt.Sprintf("A rectangular sheet cut by %s into %d regions", straightLines(pic.solved), pic.solved.Regions())
}

func (pic *picture) solutionAlt() string {
	if len(pic.solved.Cuts) == 0 {
		return "A rectangular sheet that no line has cut: it is one white region."
	}
	black, _ := pic.count()
	return fmt.Sprintf("%s, %d black and %d white. Regions that share an edge have different colours.",
		pic.cutInto(), black, pic.solved.Regions()-black)
}

func (pic *picture) invertedAlt() string {
	black, newly := pic.count()
	return fmt.Sprintf("%s. The colours on one side of the newest line have been inverted, "+
		"and what has just turned black is shown grey: "+
		"%d grey, %d black and %d white. Counting grey as black, regions that share an edge have different colours.",
		pic.cutInto(), newly, black-newly, pic.solved.Regions()-black)
}

// describeLines says where each line runs, which gives nothing away.
func (p *figure) describeLines(a *arrangement.Arrangement) string {
	size := p.size()
	var text strings.Builder
	fmt.Fprintf(&text, "The sheet is %s wide and %s high, measured from its bottom left corner.",
		spoken.Number(size.X), spoken.Number(size.Y))
	if len(a.Cuts) > spoken.MaxCuts {
		return text.String()
	}
	for i, ends := range a.Cuts {
		from, to := a.Points[ends[0]], a.Points[ends[1]]
		if to.X < from.X || to.X == from.X && to.Y < from.Y {
			from, to = to, from
		}
		fmt.Fprintf(&text, " Line %d runs from %s to %s.", i+1, spokenEdgePoint(from, size), spokenEdgePoint(to, size))
	}
	return text.String()
}

func spokenEdgePoint(at, size geometry.Vec) string {
	across := map[float64]string{0: "left", size.X: "right"}[at.X]
	up := map[float64]string{0: "bottom", size.Y: "top"}[at.Y]
	switch {
	case across == "":
		return fmt.Sprintf("the %s edge at x = %s", up, spoken.Number(at.X))
	case up == "":
		return fmt.Sprintf("the %s edge at y = %s", across, spoken.Number(at.Y))
	}
	return fmt.Sprintf("the %s %s corner", up, across)
}

func (pic *picture) changeInWords(inverted half) string {
	a := pic.solved
	return fmt.Sprintf("Line %d splits %s, which makes %d. Every colour %s it is inverted.",
		len(a.Cuts), prose.Count(a.Split(), "region"), a.Regions(), inverted.inWords())
}

// inWords says where the half lies from its line.
func (h half) inWords() string {
	inwards := h.along().Left()
	switch {
	case inwards.Y >= math.Abs(inwards.X):
		return "above"
	case -inwards.Y >= math.Abs(inwards.X):
		return "below"
	case inwards.X > 0:
		return "to the right of"
	}
	return "to the left of"
}
