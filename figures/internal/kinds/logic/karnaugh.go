package logic

import (
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/kinds/logic/internal/cover"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
)

const (
	leastMapped = 2
	mostMapped  = 4
)

// Lengths in ems.
const (
	mapCell      = 2.9
	tightMapCell = 2.6
	leastMapCell = 2.2
	headingGap   = 0.3 // beyond the open ends of rings
	slashLength  = 2.1 // across, and up
)

// karnaugh builds one scene of a map. A cell is a step, and the top left corner is the origin.
type karnaugh struct {
	*typist.Typist
	*figure
	axes  [2]axis
	sum   []cover.Product
	rings []ring
}

func (l *figure) checkMappable() error {
	if len(l.formulas.Value) > 1 {
		return l.formulas.Pos.Errorf("a Karnaugh map shows one formula, and here are %d", len(l.formulas.Value)).
			Hintf("join them with and, or give each a panel with `each: {formula: […]}`")
	}
	if count := len(l.variables); count < leastMapped || count > mostMapped {
		return l.source().Errorf("a Karnaugh map takes %d to %d variables, and this has %d", leastMapped, mostMapped, count).
			Hintf("use view: solution; the fact `least-sum` needs no map")
	}
	return nil
}

func (l *figure) mappedSum() ([]cover.Product, error) {
	if err := l.checkMappable(); err != nil {
		return nil, err
	}
	return l.leastSum()
}

func (l *figure) drawKarnaugh(room scene.Room) (*scene.Scene, error) {
	sum, err := l.mappedSum()
	if err != nil {
		return nil, err
	}
	k := l.newMap(room, sum)
	if err := k.draw(len(sum)); err != nil {
		return nil, err
	}
	k.drawSum()
	return k.finish(), nil
}

func (l *figure) drawBareMap(room scene.Room) (*scene.Scene, error) {
	if err := l.checkMappable(); err != nil {
		return nil, err
	}
	k := l.newMap(room, nil)
	if err := k.draw(0); err != nil {
		return nil, err
	}
	return k.finish(), nil
}

func (l *figure) mapProcess() (kind.Process, error) {
	sum, err := l.mappedSum()
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		k := l.newMap(room, sum)
		if step > 0 {
			k.rings[step-1].role = scene.NewLine
			k.Caption = maths(l.sumInTeX(sum[step-1]))
			k.Change = "Ring the cells of " + inWords(l.formulaOf(sum[step-1])) + "."
		}
		if err := k.draw(step); err != nil {
			return nil, err
		}
		return k.finish(), nil
	}
	perRow := func(panels int, room scene.Room) int {
		k := l.newMap(room, sum)
		cells := float64(k.axes[across].length()) + overhang
		return panelsAcross(panels, k.margin()+float64(k.Em(tightMapCell)*cells), room)
	}
	return kind.Process{Steps: len(sum), Draw: draw, Across: perRow}, err
}

// newMap gives the first half of the variables to the rows, and the rest to the columns.
func (l *figure) newMap(room scene.Room, sum []cover.Product) karnaugh {
	above := (len(l.variables) + 1) / 2
	axes := [2]axis{down: {len(l.variables) - above, above}, across: {above, 0}}
	return karnaugh{Typist: typist.New(room), figure: l, axes: axes, sum: sum, rings: ringsOf(sum, axes)}
}

// draw draws the map with the first so many rings.
func (k karnaugh) draw(shown int) error {
	f, err := k.function()
	if err != nil {
		return err
	}
	k.drawCells(f)
	k.drawHeadings()
	k.drawRings(shown)
	k.Alt, k.Description = k.describeMap(f, k.sum[:shown], shown == len(k.sum))
	return k.checkWidth()
}

func (k karnaugh) finish() *scene.Scene {
	return k.Finish(table.HeadingAbove, table.HeadingLeft, "ring", "term")
}

func (k karnaugh) drawCells(f cover.Function) {
	cells := table.Table{Style: table.Gridded}
	var minterms []int
	columns := k.axes[across].length()
	for row := range k.axes[down].length() {
		cells.Rows = append(cells.Rows, make([]table.Cell, columns))
		for column := range columns {
			minterm := k.axes[down].code(row) | k.axes[across].code(column)
			minterms = append(minterms, minterm)
			cells.Rows[row][column] = table.Text(k.valueText(f[minterm]))
		}
	}
	roomy := k.Room
	roomy.Unit = k.Room.CellSide(k.Em(mapCell), k.Em(leastMapCell))
	roomy.UnitChosen = true
	grid := table.Measure(roomy, cells)
	grid.Paint(k.Typist, cells, table.UsualNames())
	k.Frame = grid.Whole()
	k.Step = grid.Step
	k.Position = grid.Position
	for _, family := range grid.Anchors(cells) {
		if family.Name != table.HeadingAbove && family.Name != table.HeadingLeft {
			k.Anchors = append(k.Anchors, family)
		}
	}
	k.Anchors = append(k.Anchors, mintermAnchors(minterms, func(i int) scene.Part {
		row, column := i/columns, i%columns
		return table.Area(table.UsualNames().Cell(row, column), grid.Cell(row, column))
	}))
}

// heading returns the values of an axis's variables at a place along it.
func (k karnaugh) heading(a axis, place int) string {
	var text strings.Builder
	for i := a.variables - 1; i >= 0; i-- {
		text.WriteString(k.valueText(valueOf(a.code(place)>>(a.shift+i)&1 != 0)))
	}
	return text.String()
}

// title returns the names of an axis's variables.
func (k karnaugh) title(a axis) string {
	end := len(k.variables) - a.shift
	var names []string
	for _, name := range k.names()[end-a.variables : end] {
		names = append(names, nameInTeX(name))
	}
	if k.hasWords() {
		return maths(strings.Join(names, ", "))
	}
	return maths(strings.Join(names, " "))
}

func (k karnaugh) drawHeadings() {
	const half = 0.5
	write := func(family string, place int, text string, middle scene.Point) {
		name := scene.Name(family, place+1)
		k.Set(name, scene.Number, text, middle, typist.Middle)
		reach := halfway(k.Width(scene.Number, text)).Add(k.Ems(headingGap/2, half))
		k.Mark(family, scene.Part{Name: name, At: middle, Outline: scene.Rectangle(middle.Sub(reach), middle.Add(reach)), Loose: true})
	}
	for place := range k.axes[across].length() {
		middle := scene.At(float64(place)+half, overhang).Add(k.Ems(0, half))
		write(table.HeadingAbove, place, k.heading(k.axes[across], place), middle)
	}
	for place := range k.axes[down].length() {
		text := k.heading(k.axes[down], place)
		middle := scene.At(-overhang, -float64(place)-half).Sub(k.Ems(headingGap, 0)).Sub(halfway(k.Width(scene.Number, text)))
		write(table.HeadingLeft, place, text, middle)
	}
	// The names stand either side of a slash: those of the columns clear above their headings.
	k.Draw("", scene.Line, scene.Polyline(scene.At(0, 0), k.Ems(-slashLength, slashLength)))
	k.Quote("", scene.Text, k.quoted(k.title(k.axes[across])), k.Ems(titleAbove.X, titleAbove.Y), typist.Start)
	k.Quote("", scene.Text, k.quoted(k.title(k.axes[down])), k.Ems(titleLeft.X, titleLeft.Y), typist.End)
}

// Where the names of the columns' variables start, and those of the rows' end, in ems from the corner.
var (
	titleAbove = geometry.Vec{X: -1.05, Y: 1.95}
	titleLeft  = geometry.Vec{X: -1.3, Y: 0.45}
)

// margin returns the width, in points, of what stands to the left of the cells.
func (k karnaugh) margin() float64 {
	return max(k.Em(slashLength), k.Width(scene.Text, k.title(k.axes[down]))-k.Em(titleLeft.X))
}

func (k karnaugh) checkWidth() error {
	need := k.margin() + float64(k.Em(leastMapCell)*(k.Frame.Size().X+overhang))
	if need <= k.Room.Width || k.Room.UnitFixed {
		return nil
	}
	return k.source().Errorf("this map needs a width of %.0f pt, and there is room for %.0f", need, k.Room.Width).
		Hintf("take a greater `width`, a smaller `font-size` in the theme, or fewer panels in a row")
}

func (k karnaugh) drawRings(shown int) {
	for i, r := range k.rings[:shown] {
		name := scene.Name("ring", i+1)
		var whole scene.Path
		pieces := r.pieces(k.axes)
		for _, piece := range pieces {
			k.Shapes = append(k.Shapes, scene.Shape{Part: name, Role: r.role, Layer: 1, Path: piece})
			whole.Append(piece)
		}
		at := scene.Point{Steps: pieces[0].Bounds(1).Centre()}
		if r.wraps() {
			at = pieces[0].Along(1)
		}
		k.Mark("ring", scene.Part{Name: name, At: at, Outline: whole})
	}
}

// halfway returns the way from the start of a width, in points, to its middle.
func halfway(width float64) scene.Point { return scene.Fixed(float64(width/2), 0) }
