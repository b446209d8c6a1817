package powersum

import (
	"errors"
	"fmt"
	"math/big"
	"strconv"
	"strings"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

// maxDots is the largest n that is drawn for each power.
var maxDots = [...]int64{1: 100, 2: 15, 3: 15}

// sumPatch is some dots with a line round them. Its rectangles are in dots, right and down from the top left.
type sumPatch struct {
	// term is the k whose power these dots help to make, or 0 for those of another copy of the sum.
	term       int
	hollow     bool
	tint       int
	rectangles []rectangle
}

type rectangle struct{ left, top, width, height int }

const noTint = -1

// sumProof is a rectangle of dots cut into patches, and for squares a copy of the sum that stands beside it.
type sumProof struct {
	width, height, copies int
	patches, beside       []sumPatch
}

// staircases makes an n by n + 1 rectangle of two staircases.
func staircases(n int) sumProof {
	proof := sumProof{width: n + 1, height: n, copies: 2}
	other := sumPatch{hollow: true, tint: noTint}
	for k := 1; k <= n; k++ {
		proof.patches = append(proof.patches, sumPatch{term: k, rectangles: []rectangle{{0, k - 1, k, 1}}})
		other.rectangles = append(other.rectangles, rectangle{k, k - 1, n + 1 - k, 1})
	}
	proof.patches = append(proof.patches, other)
	return proof
}

// threeSquares stacks the squares down both sides of a rectangle. A third
// stack is peeled into gnomons, which straighten into the rows between them.
func threeSquares(n int) sumProof {
	proof := sumProof{width: 2*n + 1, height: upTo(n), copies: 3}
	for k := 1; k <= n; k++ {
		top := upTo(k - 1)
		proof.patches = append(proof.patches,
			sumPatch{k, true, noTint, []rectangle{{0, top, k, k}}},
			sumPatch{0, true, noTint, []rectangle{{proof.width - k, top, k, k}}})
		// Beside the squares of side k are k rows: gnomon j of each square that has one.
		j := n + 1 - k
		for row := range k {
			proof.patches = append(proof.patches, sumPatch{0, false, gnomonTint(j), []rectangle{{k, top + row, 2*j - 1, 1}}})
		}
		for j := 1; j <= k; j++ {
			left := proof.width + besideGap
			proof.beside = append(proof.beside, sumPatch{0, false, gnomonTint(j), []rectangle{{left, top + k - j, j, 1}, {left + j - 1, top + k - j + 1, 1, j - 1}}})
		}
	}
	return proof
}

const besideGap = 3

// gnomonTint runs through four variants of Shade, light and dark in turn.
func gnomonTint(j int) int { return [...]int{0, 3, 1, 2}[j%4] }

// gnomons cuts a square of side 1 + … + n into gnomons, and gnomon k into k
// squares of side k. When k is even, one of those is in two halves at the ends.
func gnomons(n int) sumProof {
	proof := sumProof{width: upTo(n), height: upTo(n), copies: 1}
	for k := 1; k <= n; k++ {
		inner := upTo(k - 1)
		add := func(tint int, r rectangle) {
			proof.patches = append(proof.patches, sumPatch{k, k%2 == 0, tint, []rectangle{r}})
		}
		tint := noTint
		if k%2 == 1 {
			tint = 0
		}
		add(tint, rectangle{inner, inner, k, k})
		for end := inner; end > 0; end -= k {
			length := min(k, end)
			add(tint, rectangle{inner, end - length, k, length})
			add(tint, rectangle{end - length, inner, length, k})
		}
	}
	return proof
}

// check makes sure that the patches cover the rectangle once, that each term has
// its dots, and that the whole is so many copies of the sum.
func (proof sumProof) check(power, n int, sum *big.Rat) error {
	covered := make([]int, proof.width*proof.height)
	terms := make([]int64, n+1)
	for _, patch := range proof.patches {
		for _, c := range patch.cells() {
			if c.Row < 0 || c.Row >= proof.height || c.Col < 0 || c.Col >= proof.width {
				return errors.New("the picture proof has a dot outside its rectangle")
			}
			covered[c.Row*proof.width+c.Col]++
			terms[patch.term]++
		}
	}
	for _, count := range covered {
		if count != 1 {
			return errors.New("the picture proof does not cover its rectangle exactly once")
		}
	}
	for k := 1; k <= n; k++ {
		if new(big.Int).Exp(big.NewInt(int64(k)), big.NewInt(int64(power)), nil).Int64() != terms[k] {
			return fmt.Errorf("the picture proof has %d dots for term %d", terms[k], k)
		}
	}
	if sum.Cmp(big.NewRat(int64(len(covered)), int64(proof.copies))) != 0 {
		return fmt.Errorf("the picture proof is not %d copies of the sum", proof.copies)
	}
	return nil
}

func (patch sumPatch) cells() []geometry.Cell {
	var cells []geometry.Cell
	for _, r := range patch.rectangles {
		for i := range r.width * r.height {
			cells = append(cells, geometry.Cell{Row: r.top + i/r.width, Col: r.left + i%r.width})
		}
	}
	return cells
}

func (p *figure) drawDots(t *typist.Typist, s formula) error {
	const radius = 0.23
	power, n := p.power.Value, int(p.n.Value.Int64())
	proof := [...]func(int) sumProof{1: staircases, 2: threeSquares, 3: gnomons}[power](n)
	sum := s.expanded.At(p.n.Value)
	if err := proof.check(power, n, sum); err != nil {
		return err
	}
	grid := &scene.Board{Board: new(geometry.Board)}
	terms := make([][]geometry.Cell, n+1)
	for _, patch := range append(proof.patches, proof.beside...) {
		cells := patch.cells()
		name := ""
		terms[patch.term] = append(terms[patch.term], cells...)
		if patch.term > 0 {
			name = scene.Name("term", patch.term)
		}
		outline := grid.Outline(cells...)
		if patch.tint != noTint {
			t.Shapes = append(t.Shapes, scene.Shape{Part: name, Role: scene.Shade, Variant: patch.tint, Path: outline})
		}
		if power > 1 || patch.term == 0 {
			t.Draw("", scene.Line, outline)
		}
		role := scene.Dot
		if patch.hollow {
			role = scene.Node
		}
		for _, c := range cells {
			t.Shapes = append(t.Shapes, scene.Shape{Role: role, Layer: 1, Path: scene.Circle(grid.Centre(c), scene.Radius{Steps: radius})})
		}
	}
	for k, cells := range terms[1:] {
		middle := cells[0]
		if power < 3 {
			middle = cells[len(cells)/2]
		}
		t.Mark("term", scene.Part{Name: scene.Name("term", k+1), At: grid.Centre(middle), Outline: grid.Outline(cells...)})
		if power == 3 {
			t.Draw("", scene.Outline, grid.Outline(cells...))
		}
	}
	t.Draw("", scene.Border, scene.Rectangle(scene.At(0, -float64(proof.height)), scene.At(float64(proof.width), 0)))
	t.Detail, t.DetailName = 2*radius, "a dot"
	t.Position = func(row, column float64) geometry.Vec { return geometry.Vec{X: column - 0.5, Y: 0.5 - row} }
	t.Anchors = []scene.Family{proof.dotAnchors(grid, radius)}
	p.labelDots(t, proof, n, sum.RatString())
	return nil
}

func (proof sumProof) dotAnchors(grid *scene.Board, radius float64) scene.Family {
	return scene.Family{Name: "dot", Find: func(words []string) (scene.Part, error) {
		var row, column int
		if _, err := fmt.Sscanf(strings.Join(words, " ")+"\n", "%d %d\n", &row, &column); err != nil || row < 1 || row > proof.height || column < 1 || column > proof.width {
			return scene.Part{}, diag.Errorf("there is no dot %s", strings.Join(words, " ")).Hintf("write dot, a row from 1 to %d and a column from 1 to %d", proof.height, proof.width)
		}
		at := grid.Centre(geometry.Cell{Row: row - 1, Col: column - 1})
		return scene.Part{Name: scene.Name("dot", row, column), At: at, Outline: scene.Circle(at, scene.Radius{Steps: radius})}, nil
	}}
}

// identity returns an equation that, if it must break, does so before its equals sign.
func identity(t *typist.Typist, left, right string) string {
	if whole := "$" + left + " = " + right + "$"; t.Width(scene.Text, whole) <= t.Room.Width {
		return whole
	}
	return "$" + left + "$\n${}= " + right + "$"
}

// labelDots names the terms down the left and the sides of the rectangle, and states what is proved.
func (p *figure) labelDots(t *typist.Typist, proof sumProof, n int, sum string) {
	power := p.power.Value
	width := float64(proof.width)
	height := float64(proof.height)
	across := width
	if power == 2 {
		across += float64(besideGap + n)
	}
	// The scale is not known yet, so this errs on the small side when it leaves out labels that would touch.
	scale := min(t.Room.Unit, (t.Room.Width-t.Em(5))/across, (t.Room.Height-t.Em(6))/height)
	free := -height
	for k := n; k >= 1; k-- {
		middle := 0.5 - float64(k)
		if power > 1 {
			middle = -float64(float64(k*k) / 2)
		}
		if k == n || (middle-free)*scale >= t.Em(1.05) {
			free = middle
			t.Set(scene.Name("term", k), scene.Text, "$"+raised(strconv.Itoa(k), power)+"$", scene.At(0, middle).Add(t.Ems(-0.5, 0)), typist.End)
		}
	}
	series := sumSeries(power, p.n.Value)
	sides := sumSeries(1, p.n.Value)
	top := scene.Place{At: scene.At(width, 0).Mul(0.5), Side: scene.Above, Gap: 1}
	switch power {
	case 1:
		t.Write("", scene.Text, fmt.Sprintf("$%d + 1$", n), top)
		t.Set("", scene.Text, fmt.Sprintf("$%d$", n), scene.At(width, 0).Add(scene.At(0, -height).Mul(0.5)).Add(t.Ems(0.5, 0)), typist.Start)
		t.Caption = identity(t, "2("+series+")", fmt.Sprintf(`%d \times %d`, n, n+1))
		t.Alt = fmt.Sprintf("A staircase of solid dots, in rows of 1 to %d, and a copy in hollow dots, turned upside down. Together they fill a rectangle of %d by %d dots, so each staircase has %s.", n, n, n+1, sum)
	case 2:
		t.Write("", scene.Text, fmt.Sprintf(`$2 \times %d + 1$`, n), top)
		middle := scene.At(width, 0).Add(scene.At(0, -height).Mul(0.5))
		t.Shapes = append(t.Shapes, scene.Shape{Role: scene.Line, Heads: scene.HeadAtEnd, Path: scene.Polyline(middle.Add(scene.At(besideGap-0.6, 0)), middle.Add(scene.At(0.6, 0)))})
		t.Caption = identity(t, "3("+series+")", fmt.Sprintf(`%d \times (%s)`, 2*n+1, sides))
		t.Alt = fmt.Sprintf("Squares of dots with sides 1 to %d are stacked down both sides of a rectangle %d wide and %d high. A third stack, beside it, is peeled into L-shaped layers, which straighten into the rows that fill the middle. So the squares add up to a third of the rectangle, which is %s.", n, proof.width, proof.height, sum)
	case 3:
		t.Write("", scene.Text, "$"+sides+"$", top)
		t.Caption = identity(t, series, "("+sides+")^2")
		t.Alt = fmt.Sprintf("A square of dots with side %d, cut into L-shaped bands of widths 1 to %d. The band of width k holds k squares of side k, one of them in two halves when k is even. So the cubes of 1 to %d add up to %d squared, which is %s.", proof.width, n, n, proof.width, sum)
	}
}

// upTo returns 1 + 2 + … + n.
func upTo(n int) int { return n * (n + 1) / 2 }
