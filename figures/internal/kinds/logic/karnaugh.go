package logic

import (
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/kinds/logic/internal/cover"
	"bookfig/figures/internal/phrase"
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
	sumDrop      = 1.9 // from the map to the middle of the sum's first line
	sumLeading   = 2.1
	termHeight   = 1.6
	termPadding  = 0.45
	signGap      = 0.3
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
	return l.drawMap(room, sum, len(sum), false)
}

func (l *figure) mapProcess() (kind.Process, error) {
	sum, err := l.mappedSum()
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		s, err := l.drawMap(room, sum, step, true)
		if err != nil {
			return nil, err
		}
		s.Caption = l.common.Language.Say(phrase.Start)
		if step > 0 {
			s.Caption = maths(l.productInTeX(sum[step-1]))
			s.Change = "Ring the cells of " + l.productInWords(sum[step-1]) + "."
		}
		return s, nil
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
	return karnaugh{Typist: typist.New(room), figure: l, axes: axes, sum: sum}
}

// drawMap draws the first so many rings. In a step the last of them stands out.
func (l *figure) drawMap(room scene.Room, sum []cover.Product, shown int, isStep bool) (*scene.Scene, error) {
	f, err := l.function()
	if err != nil {
		return nil, err
	}
	k := l.newMap(room, sum)
	k.rings = ringsOf(sum, k.axes)[:shown]
	if isStep && shown > 0 {
		k.rings[shown-1].role = scene.NewLine
	}
	k.drawCells(f)
	k.drawHeadings()
	if err := k.checkWidth(); err != nil {
		return nil, err
	}
	k.drawRings()
	if !isStep {
		k.drawSum()
	}
	k.Alt, k.Description = l.describeMap(f, sum[:shown], shown == len(sum))
	return k.Finish(table.HeadingAbove, table.HeadingLeft, "ring", "term"), nil
}

func (k karnaugh) text(value cover.Value) string {
	return k.valueText(value, k.values.Value != letters)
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
			cells.Rows[row][column] = table.Text(k.text(f[minterm]))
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
		text.WriteString(k.text(valueOf(a.code(place)>>(a.shift+i)&1 != 0)))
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
	return maths(strings.NewReplacer(`\cdot`, ",", `\,`, " ").Replace(k.sideBySide(names)))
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

func (k karnaugh) drawRings() {
	for i, r := range k.rings {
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

// drawSum sets the sum under the map, each product in a ring like its own, in lines that are about as wide as the map.
func (k karnaugh) drawSum() {
	middle := scene.At(k.Frame.Centre().X, k.Frame.Min.Y).Add(k.Ems(0, -sumDrop))
	if len(k.sum) == 0 {
		k.Set("", scene.Text, maths(k.sumInTeX(nil)), middle, typist.Middle)
		return
	}
	sign := maths(k.plus())
	signWidth := k.Width(scene.Text, sign) + k.Em(2*signGap)
	widths := make([]float64, len(k.sum))
	for i, p := range k.sum {
		widths[i] = k.Width(scene.Text, maths(k.productInTeX(p))) + k.Em(2*termPadding)
	}
	longest := min(float64(k.Frame.Size().X*k.Step)+float64(2*k.margin()), k.Room.Width-k.margin())
	for first := 0; first < len(widths); {
		end, width := lineOf(widths, first, signWidth, longest)
		at := middle.Sub(halfway(width))
		for i := first; i < end; i++ {
			if i > 0 {
				k.Set("", scene.Text, sign, at.Add(halfway(signWidth)), typist.Middle)
				at = at.Add(scene.Fixed(signWidth, 0))
			}
			k.drawTerm(i, at, widths[i])
			at = at.Add(scene.Fixed(widths[i], 0))
		}
		first = end
		middle = middle.Add(k.Ems(0, -sumLeading))
	}
}

// halfway returns the way from the start of a width, in points, to its middle.
func halfway(width float64) scene.Point { return scene.Fixed(float64(width/2), 0) }

// lineOf returns the end and the width of the line that starts with a term. A sign goes before each but the very first.
func lineOf(widths []float64, first int, sign, longest float64) (end int, width float64) {
	for end = first; end < len(widths); end++ {
		more := widths[end]
		if end > 0 {
			more += sign
		}
		if end > first && width+more > longest {
			break
		}
		width += more
	}
	return end, width
}

func (k karnaugh) drawTerm(i int, left scene.Point, width float64) {
	name := scene.Name("term", i+1)
	low := left.Add(k.Ems(0, -termHeight/2))
	high := left.Add(scene.Fixed(width, k.Em(termHeight/2)))
	outline := scene.RoundedRectangle(low, high, scene.Radius{Points: k.Em(termPadding)})
	middle := left.Add(halfway(width))
	k.Draw(name, k.rings[i].role, outline)
	k.Quote(name, scene.Text, k.quoted(maths(k.productInTeX(k.sum[i]))), middle, typist.Middle)
	k.Mark("term", scene.Part{Name: name, At: middle, Outline: outline})
}
