package plane

import (
	"fmt"
	"math"
	"slices"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/regions"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/prose"
	"bookfig/solvers/arrangement"
)

// The layers of a plane, from the back.
const (
	sheetLayer = iota
	regionLayer
	clearingLayer
	frontLayer
	newLineLayer
)

// A sheet such as the unit square would be a speck at the usual unit.
// So one whose longer side is under smallSheet is drawn as if that were enlargedSheet.
const (
	smallSheet    = 4
	enlargedSheet = 8
)

// picture is a scene of some of a plane's lines.
type picture struct {
	*scene.Scene
	solved  *arrangement.Arrangement
	regions *regions.Map
	colours arrangement.Colouring
}

func (p *figure) size() geometry.Vec {
	return geometry.Point{X: p.sheet.Value.Width, Y: p.sheet.Value.Height}.Vec()
}

// picture draws the sheet and an arrangement's lines. Its anchors know the lines of shown, which may have one more.
func (p *figure) picture(room scene.Room, solved, shown solution) (*picture, error) {
	a, err := solved()
	if err != nil {
		return nil, err
	}
	all, err := shown()
	if err != nil {
		return nil, err
	}
	size := p.size()
	s := &scene.Scene{Frame: scene.Box{Max: size}, DetailName: "the smallest region"}
	if longest := max(size.X, size.Y); longest < smallSheet {
		s.Step = enlargedSheet * room.Unit / longest
	}
	numbered := regions.NewMap(&a.Dissection, false, p.readingOrder)
	s.Detail = numbered.Finest()
	for i := range a.Cuts {
		line := scene.Shape{Part: scene.Name("line", i+1), Role: scene.Cut, Layer: regionLayer, Path: numbered.Cut(i)}
		s.Shapes = append(s.Shapes, line)
	}
	s.Shapes = append(s.Shapes, scene.Shape{Part: "sheet", Role: scene.Border, Layer: frontLayer, Path: s.Frame.Path()})
	locate := func(at geometry.Point) (int, error) {
		region, err := a.Locate(at)
		if err != nil {
			return 0, diag.Errorf("there is no region there: %w", err).
				Hintf("choose a point inside a region; %s", p.extent())
		}
		return region, nil
	}
	s.Anchors = numbered.Anchors(locate)
	s.Anchors = append(s.Anchors, lineAnchors(&regions.Map{Dissection: &all.Dissection}, s.Frame)...)
	return &picture{Scene: s, solved: a, regions: numbered}, nil
}

// readingOrder ranks the regions from the top down, and then from the left.
func (p *figure) readingOrder(c *regions.Map) []regions.Rank {
	size := p.size()
	ranks := make([]regions.Rank, c.Regions())
	for r := range ranks {
		centre, _ := c.Centroid(c.Region(r))
		ranks[r] = regions.Rank{Major: -centre.Y / size.Y, Minor: centre.X / size.X}
	}
	return ranks
}

func lineAnchors(c *regions.Map, frame scene.Box) []scene.Family {
	lines := scene.Numbered("line", len(c.Cuts), func(i int) scene.Part {
		return scene.Part{At: scene.Point{Steps: c.ClearSpot(i)}, Outline: c.Cut(i)}
	})
	crossings := scene.Family{Name: "crossing", Find: func(words []string) (scene.Part, error) {
		pair, ok := kind.AnchorIndices(words, 2, len(c.Cuts))
		if !ok || pair[0] == pair[1] {
			return scene.Part{}, diag.Errorf("a crossing needs the numbers of two different lines").
				Hintf("write it like crossing 1 2; this view has %s", prose.Count(len(c.Cuts), "line"))
		}
		at, ok := c.Meeting(pair[0], pair[1])
		if !ok {
			return scene.Part{}, diag.Errorf("lines %d and %d do not meet on the sheet", pair[0]+1, pair[1]+1).
				Hintf("build with --anchors to see the lines' numbers")
		}
		name := scene.Name("crossing", slices.Min(pair)+1, slices.Max(pair)+1)
		return scene.Part{Name: name, At: scene.Point{Steps: at}}, nil
	}}
	crossings.Unprinted = true
	crossings.All = c.Crossings(func(a, b int) string { return scene.Name("crossing", a+1, b+1) })
	sheet := scene.Listed("sheet", scene.Part{Name: "sheet", At: scene.Point{Steps: frame.Centre()}, Outline: frame.Path()})
	sheet.Unprinted = true
	return []scene.Family{lines, crossings, sheet}
}

// coloured is picture with the regions black and white. With greyNew, those that the last line made black are grey.
func (p *figure) coloured(room scene.Room, solved, shown solution, greyNew bool) (*picture, error) {
	pic, err := p.picture(room, solved, shown)
	if err != nil {
		return nil, err
	}
	pic.colours, err = p.colour(pic.solved)
	if err != nil {
		return nil, err
	}
	isGrey := func(r int) bool { return greyNew && pic.colours.Black[r] && pic.colours.Inverted[r] }
	isBlack := func(r int) bool { return pic.colours.Black[r] && !isGrey(r) }
	pic.Shapes = append(pic.Shapes, scene.Shape{Role: scene.White, Layer: sheetLayer, Path: pic.Frame.Path()})
	pic.regions.Fill(pic.Scene, scene.Shape{Role: scene.Black, Layer: regionLayer}, isBlack)
	if greyNew {
		pic.regions.Fill(pic.Scene, scene.Shape{Role: scene.Grey, Layer: regionLayer}, isGrey)
	}
	return pic, nil
}

func (p *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	pic, err := p.picture(room, p.whole, p.whole)
	if err != nil {
		return nil, err
	}
	pic.Alt = problemAlt(pic.solved)
	pic.Description = p.describeLines(pic.solved)
	return pic.Scene, nil
}

func (p *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	pic, err := p.coloured(room, p.whole, p.whole, false)
	if err != nil {
		return nil, err
	}
	pic.Alt = pic.solutionAlt()
	pic.Description = p.describeLines(pic.solved)
	return pic.Scene, nil
}

func (p *figure) drawStep(room scene.Room) (*scene.Scene, error) {
	pic, err := p.coloured(room, p.before, p.after, false)
	if err != nil {
		return nil, err
	}
	after, _ := p.after() // coloured has met any error.
	last := len(after.Cuts) - 1
	line := (&regions.Map{Dissection: &after.Dissection}).Cut(last)
	pic.Shapes = append(pic.Shapes,
		scene.Shape{Role: scene.Paper, Layer: clearingLayer, Path: clearing(after, last)},
		scene.Shape{Part: scene.Name("line", last+1), Role: scene.Dashed, Layer: frontLayer, Path: line})
	pic.Alt = pic.solutionAlt() + fmt.Sprintf(" A new line, dashed, splits %s.", prose.Count(after.Split(), "region"))
	pic.Description = p.describeLines(after) + fmt.Sprintf(" Line %d is dashed, and has changed no colour yet.", last+1)
	return pic.Scene, nil
}

func (p *figure) drawInverted(room scene.Room) (*scene.Scene, error) {
	pic, err := p.coloured(room, p.after, p.after, true)
	if err != nil {
		return nil, err
	}
	pic.Alt = pic.invertedAlt()
	pic.Description = p.describeLines(pic.solved)
	return pic.Scene, nil
}

// clearing is a narrow band along a line, so that its dashes show against black. Its ends follow the sheet's edge.
func clearing(a *arrangement.Arrangement, line int) scene.Path {
	const halfWidth = 1.3 // points
	// leastSine keeps the band short where a line grazes the edge.
	const leastSine = 0.1
	ends := a.Cuts[line]
	along := a.Points[ends[1]].Sub(a.Points[ends[0]]).Unit()
	var corners []scene.Point
	for _, end := range ends {
		at := scene.Point{Steps: a.Points[end]}
		towards := func(neighbour int) scene.Point {
			edge := a.Points[neighbour%a.Rim].Sub(at.Steps).Unit()
			sine := max(math.Abs(edge.Cross(along)), leastSine)
			return at.Nudge(edge.Mul(halfWidth / sine))
		}
		corners = append(corners, towards(int(end)+a.Rim-1), at, towards(int(end)+1))
	}
	return scene.Polygon(corners...)
}
