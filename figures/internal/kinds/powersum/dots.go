package powersum

import (
	"fmt"
	"math/big"
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// In steps, which are the distance between dots.
const (
	dotRadius      = 0.23
	arrowClearance = 0.6
)

// In ems.
const (
	sideLabelGap  = 0.5
	closestLabels = 1.05
	// About how much of the room the labels and the caption take.
	labelsWidth  = 5
	labelsHeight = 6
)

func (p *figure) drawDots(t *typist.Typist, s formula) error {
	power := p.power.Value
	n := int(p.n.Value.Int64())
	proof := proofs[power](n)
	sum := s.expanded.At(p.n.Value)
	if err := proof.check(power, n, sum); err != nil {
		return err
	}
	grid := &scene.Board{Board: new(geometry.Board)}
	terms := make([][]geometry.Cell, n+1)
	for _, piece := range slices.Concat(proof.patches, proof.beside) {
		terms[piece.term] = append(terms[piece.term], piece.cells()...)
		// The rows of a staircase need no lines between them.
		outlined := power > 1 || piece.term == 0
		piece.draw(t, grid, outlined)
	}
	for k, cells := range terms[1:] {
		middle := cells[len(cells)/2]
		if power == 3 {
			middle = cells[0]
			t.Draw("", scene.Outline, grid.Outline(cells...))
		}
		t.Mark("term", scene.Part{Name: scene.Name("term", k+1), At: grid.Centre(middle), Outline: grid.Outline(cells...)})
	}
	t.Draw("", scene.Border, scene.Rectangle(scene.At(0, -float64(proof.height)), scene.At(float64(proof.width), 0)))
	t.Detail = 2 * dotRadius
	t.DetailName = "a dot"
	t.Position = func(row, column float64) geometry.Vec { return geometry.Vec{X: column - 0.5, Y: 0.5 - row} }
	t.Anchors = []scene.Family{proof.dotAnchors(grid)}
	proof.labelTerms(t, power, n)
	proof.labelSides(t, power, n)
	t.Alt = describeDots(proof, power, n, sum.RatString())
	return nil
}

func dotAt(grid *scene.Board, c geometry.Cell) scene.Path {
	return scene.Circle(grid.Centre(c), scene.Radius{Steps: dotRadius})
}

func (piece patch) draw(t *typist.Typist, grid *scene.Board, outlined bool) {
	cells := piece.cells()
	name := ""
	if piece.term > 0 {
		name = scene.Name("term", piece.term)
	}
	outline := grid.Outline(cells...)
	if piece.tint != noTint {
		t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.Shade, Variant: piece.tint, Path: outline})
	}
	if outlined {
		t.Draw("", scene.Line, outline)
	}
	role := scene.Dot
	if piece.hollow {
		role = scene.Node
	}
	for _, c := range cells {
		name := scene.Name("dot", c.Row+1, c.Col+1)
		t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: role, Layer: 1, Path: dotAt(grid, c)})
	}
}

func (proof pictureProof) dotAnchors(grid *scene.Board) scene.Family {
	dots := scene.Family{Name: "dot", Find: func(words []string) (scene.Part, error) {
		place, ok := kind.AnchorIndices(words, 2, max(proof.height, proof.width))
		if !ok || place[0] >= proof.height || place[1] >= proof.width {
			return scene.Part{}, diag.Errorf("there is no dot %s", strings.Join(words, " ")).
				Hintf("write dot, a row from 1 to %d and a column from 1 to %d", proof.height, proof.width)
		}
		c := geometry.Cell{Row: place[0], Col: place[1]}
		return scene.Part{Name: scene.Name("dot", c.Row+1, c.Col+1), At: grid.Centre(c), Outline: dotAt(grid, c), Ringed: true}, nil
	}}
	return kind.Offering(dots, kind.Span{First: 1, Last: proof.height}, kind.Span{First: 1, Last: proof.width})
}

// identity returns an equation that, if it must break, does so before its equals sign.
func identity(t *typist.Typist, left, right string) string {
	if whole := "$" + left + " = " + right + "$"; t.Width(scene.Text, whole) <= t.Room.Width {
		return whole
	}
	return "$" + left + "$\n${}= " + right + "$"
}

// labelTerms names the terms down the left.
func (proof pictureProof) labelTerms(t *typist.Typist, power, n int) {
	height := float64(proof.height)
	across := float64(proof.width)
	if power == 2 {
		across += float64(besideGap + n)
	}
	// The scale is not known yet, so this errs on the small side when it leaves out labels that would touch.
	scale := min(t.Room.Unit, (t.Room.Width-t.Em(labelsWidth))/across, (t.Room.Height-t.Em(labelsHeight))/height)
	previous := -height
	for k := n; k >= 1; k-- {
		middle := 0.5 - float64(k)
		if power > 1 {
			middle = -float64(float64(k*k) / 2)
		}
		if k == n || (middle-previous)*scale >= t.Em(closestLabels) {
			previous = middle
			at := scene.At(0, middle).Add(t.Ems(-sideLabelGap, 0))
			t.Set(scene.Name("term", k), scene.Text, "$"+raised(strconv.Itoa(k), power)+"$", at, typist.End)
		}
	}
}

// labelSides gives the rectangle's size, and states what is proved.
func (proof pictureProof) labelSides(t *typist.Typist, power, n int) {
	series := seriesTeX(power, big.NewInt(int64(n)))
	sides := seriesTeX(1, big.NewInt(int64(n)))
	topRight := scene.At(float64(proof.width), 0)
	top := scene.Place{At: topRight.Mul(0.5), Side: scene.Above, Gap: 1}
	right := topRight.Add(scene.At(0, -float64(proof.height)).Mul(0.5))
	switch power {
	case 1:
		t.Write("", scene.Text, fmt.Sprintf("$%d + 1$", n), top)
		t.Set("", scene.Text, fmt.Sprintf("$%d$", n), right.Add(t.Ems(sideLabelGap, 0)), typist.Start)
		t.Caption = identity(t, "2("+series+")", fmt.Sprintf(`%d \times %d`, n, n+1))
	case 2:
		t.Write("", scene.Text, fmt.Sprintf(`$2 \times %d + 1$`, n), top)
		arrow := scene.Polyline(right.Add(scene.At(besideGap-arrowClearance, 0)), right.Add(scene.At(arrowClearance, 0)))
		t.Shapes = append(t.Shapes, scene.Shape{Role: scene.Line, Heads: scene.HeadAtEnd, Path: arrow})
		t.Caption = identity(t, "3("+series+")", fmt.Sprintf(`%d \times (%s)`, 2*n+1, sides))
	case 3:
		t.Write("", scene.Text, "$"+sides+"$", top)
		t.Caption = identity(t, series, "("+sides+")^2")
	}
}
