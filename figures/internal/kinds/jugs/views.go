package jugs

import (
	"strconv"
	"strings"

	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/internal/stategraph"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/kinds/jugs/internal/pouring"
	"bookfig/figures/internal/phrase"
	"bookfig/figures/internal/scene"
	"bookfig/internal/integer"
)

func (j *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	const drop = 1.55
	s := j.newShelf(room, j.fullDepth())
	language := j.declared.Language
	text := language.Say(wanted, language.List(j.targetNumerals(), phrase.And))
	at := s.mouth(0).Lerp(s.mouth(j.puzzle.Jugs-1), 0.5)
	at.Steps.Y = -s.plateDrop() - drop
	s.Set("target", scene.Text, text, at, typist.Middle)
	half := scene.Fixed(s.Width(scene.Text, text), room.Em).Mul(0.5)
	s.MarkBox("target", "target", at.Sub(half), at.Add(half))
	s.Alt = j.describeProblem()
	return s.draw(stage{water: j.puzzle.Start}, scene.Line), nil
}

func (j *figure) drawStage(now stage, room scene.Room, deepest float64, moved scene.Role) *scene.Scene {
	s := j.newShelf(room, deepest).draw(now, moved)
	s.Caption = j.caption(now)
	s.Alt = j.describeProblem()
	if now.number > 0 {
		s.Change = j.moveInWords(now)
		s.Alt = j.setting() + ". " + s.Change
	}
	return s
}

func (j *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	route, err := j.route()
	if err != nil {
		return nil, err
	}
	s := &scene.Scene{Columns: j.across(len(route), room)}
	rows := float64(integer.Rows(len(route), s.Columns))
	deepest := min(j.fullDepth(), room.Height/room.Em/rows-(freeboard+headroom+captionsRoom))
	if j.hasShallowJug(deepest) {
		deepest = min(deepest, room.Height/room.Em/rows-(freeboard+headroom+captionsRoom+numberRoom))
	}
	if deepest < squat && rows > 1 {
		return nil, j.sizes.Pos.Errorf("the %d moves of this solution do not fit on a page", len(route)-1).
			Hintf("choose some steps, like `steps: [0..4, last]`, or use view: graph, or give a greater `height`")
	}
	for _, now := range route {
		s.Panels = append(s.Panels, j.drawStage(now, room, max(squat, deepest), scene.Line))
	}
	s.Alt, s.Description = j.describeSolution(route)
	return s, nil
}

// across returns how many panels to put in a row, so that they fit and the rows are about equally full.
func (j *figure) across(panels int, room scene.Room) int {
	const gutter = 1.2
	s := j.newShelf(room, squat)
	most := room.PanelsAcross(s.Em(s.Frame.Size().X), s.Em(gutter))
	return max(1, integer.EvenRow(panels, most))
}

func (j *figure) process() (kind.Process, error) {
	route, err := j.route()
	draw := func(step int, room scene.Room) (*scene.Scene, error) {
		return j.drawStage(route[step], room, j.fullDepth(), scene.NewLine), nil
	}
	return kind.Process{Steps: len(route) - 1, Draw: draw, Across: j.across}, err
}

func (j *figure) numerals(water pouring.State) (numerals []string) {
	for _, amount := range water[:j.puzzle.Jugs] {
		numerals = append(numerals, strconv.Itoa(int(amount)))
	}
	return numerals
}

func (j *figure) targetNumerals() []string {
	return j.numerals(j.puzzle.Target)[:len(j.target.Value.amounts)]
}

// nameOf calls a jug by a letter, since its size would read as an amount of water.
func nameOf(jug int) string { return string(rune('A' + jug)) }

// plate is what stands under a jug.
func (j *figure) plate(jug int) string {
	return j.declared.Language.Say(lettered, nameOf(jug), j.numerals(j.puzzle.Sizes)[jug])
}

func (j *figure) caption(now stage) string {
	language, number := j.declared.Language, strconv.Itoa(now.number)
	switch {
	case now.number == 0:
		return language.Say(phrase.Start)
	case now.from == outside:
		return language.Say(fillCaption, number, nameOf(now.to))
	case now.to == outside:
		return language.Say(emptyCaption, number, nameOf(now.from))
	}
	return language.Say(pourCaption, number, nameOf(now.from), nameOf(now.to))
}

func (j *figure) drawGraph(room scene.Room) (*scene.Scene, error) {
	found, err := j.space()
	if err != nil {
		return nil, err
	}
	language := j.declared.Language
	s, err := stategraph.Picture{
		Graph:    found.Graph,
		Look:     func(v int) stategraph.Look { return j.lookOf(found.States[v]) },
		Legend:   language.Say(graphLegend, language.List(j.numerals(j.puzzle.Sizes), phrase.And)),
		Subject:  "The states of a puzzle with jugs",
		Language: language,
	}.Draw(room)
	return s, j.sizes.Pos.Place(err)
}

func (j *figure) lookOf(water pouring.State) stategraph.Look {
	numerals := j.numerals(water)
	look := stategraph.Look{Text: "$" + strings.Join(numerals, ",") + "$", Key: strings.Join(numerals, " ")}
	for jug := range numerals {
		look.Goal = look.Goal || j.holdsTarget(water, jug)
	}
	look.Shaded = water == j.puzzle.Start
	return look
}
