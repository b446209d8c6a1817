package crossing

import (
	"slices"
	"strconv"
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/crossing/internal/ferry"
	"bookfig/figures/internal/kinds/internal/naming"
	"bookfig/figures/internal/kinds/internal/stategraph"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/geometry"
	"bookfig/internal/integer"
)

// The river runs on so far above the first row's counters, and below the middle of the last row's.
const upstream, downstream = 0.6, 2.0

// drawStretch draws the river for so many rows, the first level with a point, and takes it and its banks into the frame.
func (s *sheet) drawStretch(first scene.Point, rows int) {
	top := first.Add(scene.At(0, s.rowHeight()-counterHeight/2+upstream))
	bottom := s.rowAt(first, rows-1).Sub(scene.At(0, downstream))
	s.drawRiver(top, bottom)
	bank := geometry.Vec{X: s.halfWidth()}
	s.Frame = s.Frame.With(top.Steps.Add(bank)).With(bottom.Steps.Sub(bank))
}

func (s *sheet) rowAt(first scene.Point, row int) scene.Point {
	return first.Sub(scene.At(0, s.rowPitch()).Mul(float64(row)))
}

func (c *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	const rowsOfRiver = 3
	s := c.newSheet(room, nil, 0)
	s.drawStretch(s.rowAt(scene.Point{}, -1), rowsOfRiver)
	s.drawAtRest(scene.Point{}, c.start())
	// The far bank is empty, so the picture ends at its shore.
	s.Frame.Max.X = s.halfRiver()
	s.drawLegend()
	s.Alt = c.describeProblem()
	return s.done(), nil
}

// drawSolution sets the rows down the page, and goes on in further columns if it must.
func (c *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	const columnGap, legendRoom = 1.5, 3
	r, err := c.route()
	if err != nil {
		return nil, err
	}
	margins := numberRoom
	if c.times.Given {
		margins += float64(2 * c.timeWidth(r, room))
	}
	s := c.newSheet(room, r, margins)
	rows := len(r) + 1
	mostRows := max(1, int((room.Height/room.Em/tightest-legendRoom)/s.rowPitch()))
	columns := integer.Rows(rows, mostRows)
	pitch := float64(2*s.halfWidth()) + margins + columnGap
	if columns > 1 && s.Em(float64(float64(columns)*pitch)-columnGap) > room.Width {
		return nil, c.travellers.Pos.Errorf("the %d crossings of this solution do not fit on a page", len(r)-1).
			Hintf("choose some steps, like `steps: [0..4, last]`, or use view: graph, or give a greater `height`")
	}
	perColumn := integer.EvenRow(rows, mostRows)
	for from := 0; from < rows; from += perColumn {
		s.drawColumn(scene.At(pitch, 0).Mul(float64(from/perColumn)), r, from, min(rows, from+perColumn))
	}
	s.drawLegend()
	s.Alt, s.Description = c.describeSolution(r)
	return s.done(), nil
}

// timeWidth is that of a column of times.
func (c *figure) timeWidth(r route, room scene.Room) (width float64) {
	const gap = 0.9
	texts := []string{c.declared.Language.Say(timeHeading), c.declared.Language.Say(totalHeading)}
	for _, now := range r[1:] {
		texts = append(texts, naming.Numeral(now.took), naming.Numeral(now.elapsed))
	}
	return max(timeRoom, typist.New(room).Width(scene.Small, texts...)/room.Em+gap)
}

// drawColumn draws some of the rows. Row 0 is the start, and the one after the last crossing is the end.
func (s *sheet) drawColumn(first scene.Point, r route, from, to int) {
	const numberGap = 0.9
	s.drawStretch(first, to-from)
	timeWidth := s.timeWidth(r, s.Room)
	setTimes := func(middle scene.Point, texts ...string) {
		at := middle.Add(scene.At(s.halfWidth(), 0))
		for i := 0; i < len(texts) && s.times.Given; i++ {
			at = at.Add(scene.At(timeWidth, 0))
			s.Set("", scene.Small, texts[i], at, typist.End)
		}
	}
	for row := from; row < to; row++ {
		middle := s.rowAt(first, row-from)
		switch row {
		case 0:
			s.drawAtRest(middle, r[0])
			setTimes(middle, s.declared.Language.Say(timeHeading), s.declared.Language.Say(totalHeading))
		case len(r):
			s.drawAtRest(middle, r[row-1].atRest())
		default:
			s.drawAfloat(middle, row, r[row])
			s.Set("", scene.Small, strconv.Itoa(row), middle.Sub(scene.At(s.halfWidth()+numberGap, 0)), typist.End)
			setTimes(middle, naming.Numeral(r[row].took), naming.Numeral(r[row].elapsed))
		}
	}
}

// process has a step for each crossing, which shows the party landed.
func (c *figure) process() (kind.Process, error) {
	r, err := c.route()
	if err != nil {
		return kind.Process{}, err
	}
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		s := c.newSheet(room, r, 0)
		s.drawStep(step, r[step])
		return s.done(), nil
	}
	across := func(_ int, room scene.Room) int {
		const sideMargins = 2
		s := c.newSheet(room, r, 0)
		return room.PanelsAcross(s.Em(float64(2*s.halfWidth())+sideMargins), 0)
	}
	return kind.Process{Steps: len(r) - 1, Draw: draw, Across: across}, nil
}

func (s *sheet) drawStep(step int, now stage) {
	const behind, short = 0.7, 1.5
	s.drawStretch(scene.Point{}, 1)
	s.drawAtRest(scene.Point{}, now)
	if step == 0 {
		s.Caption = s.declared.Language.Say(phrase.Start)
		s.Alt = s.describeProblem()
		return
	}
	name := scene.Name("move", step)
	arrow := s.drawArrow(name, scene.NewLine, scene.At(0, counterGap), heading(now.BoatFar), behind-s.halfRiver(), s.halfRiver()-short)
	s.Mark("move", scene.Part{Name: name, At: arrow.Along(0.5), Outline: arrow})
	s.Caption = s.caption(step, now)
	s.Change = s.crossingInWords(step, now)
	s.Alt, s.Description = s.describeStep(step, now)
}

func (c *figure) caption(step int, now stage) string {
	language := c.declared.Language
	var party []string
	for sort, name := range c.names() {
		if now.party[sort] > 0 {
			party = append(party, c.tally(int(now.party[sort]), sort, naming.Typeset(name)))
		}
	}
	way := goesBack
	if now.BoatFar {
		way = goesOver
	}
	caption := language.Say(way, strconv.Itoa(step), language.List(party, phrase.And))
	if c.times.Given {
		return language.Say(withTime, caption, naming.Numeral(now.elapsed))
	}
	return caption
}

func (c *figure) drawGraph(room scene.Room) (*scene.Scene, error) {
	found, err := c.space()
	if err != nil {
		return nil, err
	}
	language := c.declared.Language
	picture := stategraph.Picture{
		Graph:    found.Graph,
		Look:     func(v int) stategraph.Look { return c.lookOf(found.States[v]) },
		Legend:   language.Say(boatLegend),
		Subject:  "The states of a river crossing",
		Language: language,
	}
	if c.onBridge() {
		picture.Legend = language.Say(torchLegend)
	}
	picture.Letters = c.spellLetters()
	if c.times.Given {
		picture.MoveLabel = func(move int) string {
			return naming.Numeral(c.duration(found.Cost[found.Route[move]] - found.Cost[found.Route[move-1]]))
		}
	}
	s, err := picture.Draw(room)
	return s, c.travellers.Pos.Place(err)
}

// spellLetters says what each letter of a state stands for, unless it is the whole name.
func (c *figure) spellLetters() string {
	var entries []string
	for sort, letter := range c.letters() {
		if name := c.names()[sort]; letter != name {
			entries = append(entries, c.declared.Language.Say(takes, letter, name))
		}
	}
	return strings.Join(entries, ", ")
}

// lookOf names a state by its near bank.
func (c *figure) lookOf(state ferry.State) stategraph.Look {
	look := stategraph.Look{Text: `$\emptyset$`, Key: "none", Shaded: state.BoatFar, Goal: state.Near == ferry.Group{}}
	if !look.Goal {
		letters := c.letters()
		gap := ""
		if slices.Max(c.puzzle.All[:]) > 1 || slices.ContainsFunc(letters, func(l string) bool { return len([]rune(l)) > 1 }) {
			gap = " "
		}
		look.Key = strings.Join(c.listBank(state.Near, letters), gap)
		look.Text = strings.Join(c.listBank(state.Near, c.symbols()), gap)
		look.Text = strings.ReplaceAll(look.Text, "$$", "")
	}
	if state.BoatFar {
		look.Key += " far"
	} else {
		look.Key += " near"
	}
	return look
}

func (c *figure) listBank(bank ferry.Group, names []string) (present []string) {
	for sort, name := range names {
		switch {
		case bank[sort] == 0:
		case c.puzzle.All[sort] == 1:
			present = append(present, name)
		default:
			present = append(present, strconv.Itoa(int(bank[sort]))+name)
		}
	}
	return present
}
