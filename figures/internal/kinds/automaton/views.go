package automaton

import (
	"strings"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/spoken"
	"bookfig/figures/internal/kinds/internal/traced"
	"bookfig/figures/internal/kinds/internal/typist"
	"bookfig/figures/internal/scene"
)

const diagramForm = "A state diagram"

func (a *figure) layOutAnswer(room scene.Room) (*picture, error) {
	m, err := a.answer()
	if err != nil {
		return nil, err
	}
	return a.layOut(m, room)
}

func (a *figure) drawSolution(room scene.Room) (*scene.Scene, error) {
	p, err := a.layOutAnswer(room)
	if err != nil {
		return nil, err
	}
	if !a.input.Given {
		out := p.draw(progress{})
		a.describe(out, p.machine, diagramForm, "")
		return out, nil
	}
	run, err := a.run()
	if err != nil {
		return nil, err
	}
	whole := progress{states: run[len(run)-1].States, read: len(a.word), verdict: a.declared.Language.Say(rejectedWord)}
	if isAccepted(run) {
		whole.verdict = a.declared.Language.Say(acceptedWord)
	}
	for _, now := range run {
		whole.trail = append(whole.trail, now.Moves...)
	}
	out := p.draw(whole)
	a.describe(out, p.machine, diagramForm, a.runInWords(p.machine, run))
	return out, nil
}

func (a *figure) drawProblem(room scene.Room) (*scene.Scene, error) {
	var p *picture
	var err error
	switch {
	case a.regex.Given && !a.input.Given:
		return a.drawExpression(room), nil
	case !a.regex.Given && (a.solve.Given || !a.input.Given):
		p, err = a.layOut(a.written, room)
	default:
		p, err = a.layOutAnswer(room)
	}
	if err != nil {
		return nil, err
	}
	out := p.draw(progress{})
	more := ""
	if a.input.Given {
		more = "Below it is " + a.wordInWords(a.word) + "."
	}
	a.describe(out, p.machine, diagramForm, more)
	return out, nil
}

func (a *figure) drawExpression(room scene.Room) *scene.Scene {
	t := typist.New(room)
	text := diag.Text{Value: "$" + a.maths(a.expression.Expr, finite.Choice) + "$", Pos: a.regex.Pos}
	t.Quote("", scene.Text, text, scene.Point{}, typist.Middle)
	const question = ", for which a finite automaton is to be found."
	t.Alt = spoken.FirstThatFits("The regular expression "+a.regex.Value.Value+question, "A regular expression"+question)
	return t.Finish()
}

var choiceMaths = map[rune]string{'|': `\mid `, '∪': `\cup `, '+': "+"}

// maths sets an expression that is part of another, in brackets if that binds more tightly.
func (a *figure) maths(e finite.Expr, within finite.Op) string {
	if e.Op == finite.Choice && e.Symbol != "" {
		return `\Sigma `
	}
	parts := each(e.Parts, func(part finite.Expr) string { return a.maths(part, e.Op) })
	isRepeated := within == finite.Star || within == finite.Plus || within == finite.Optional
	var text string
	switch e.Op {
	case finite.Nothing:
		return `\emptyset `
	case finite.EmptyWord:
		return asMaths(a.shownSymbol(finite.Empty)) + " "
	case finite.Symbol:
		return "{" + asMaths(typesetSymbol(e.Symbol)) + "}"
	case finite.Choice:
		text = strings.Join(parts, choiceMaths[a.expression.choiceSign])
	case finite.Sequence:
		text = strings.Join(parts, "")
	case finite.Star:
		text = parts[0] + "^*"
	case finite.Plus:
		text = parts[0] + "^+"
	case finite.Optional:
		text = parts[0] + "{?}"
	}
	if isRepeated || e.Op == finite.Choice && within == finite.Sequence {
		return "(" + text + ")"
	}
	return text
}

func (a *figure) process() (kind.Process, error) {
	if !a.input.Given {
		return kind.Process{}, nil
	}
	run, err := a.run()
	if err != nil {
		return kind.Process{}, err
	}
	process := kind.Process{Steps: len(a.word)}
	if a.declared.View.Value == tableView {
		process.Draw = func(step int, room scene.Room) (*scene.Scene, error) { return a.drawTableStep(run, step, room) }
		return process, nil
	}
	m, err := a.answer()
	if err != nil {
		return process, err
	}
	unplaced, err := a.newPicture(m)
	if err != nil {
		return process, err
	}
	strip := traced.Strip{Arrange: unplaced.arrangeIn, Follow: unplaced.followIn, Tallied: true, Roomy: unplaced.hasLens()}
	process.Across = strip.Across
	// Every step has the same layout.
	var lock sync.Mutex
	var last *picture
	process.Draw = func(step int, room scene.Room) (*scene.Scene, error) {
		lock.Lock()
		defer lock.Unlock()
		if last == nil || !traced.SameRoom(last.room, room) {
			arranged, err := strip.Fit(room)
			if err != nil {
				return nil, err
			}
			last = unplaced.settled(arranged, room)
		}
		return a.drawStep(last, run, step), nil
	}
	return process, nil
}

func (a *figure) drawStep(p *picture, run []finite.Moment, step int) *scene.Scene {
	out := p.draw(progress{states: run[step].States, taken: run[step].Moves, read: step, isStep: true})
	a.describeStep(out, p.machine, diagramForm, run, step)
	return out
}
