// Package automaton is the kind `automaton`: finite automata, their runs, and their deterministic and minimal forms.
package automaton

import (
	"errors"
	"sync"

	"bookfig/figures/internal/diag"
	"bookfig/figures/internal/kind"
	"bookfig/figures/internal/kinds/automaton/internal/finite"
	"bookfig/figures/internal/kinds/internal/edgelist"
	"bookfig/figures/internal/kinds/internal/placing"
	"bookfig/figures/internal/kinds/internal/table"
	"bookfig/figures/internal/scene"
	"bookfig/figures/internal/spec"
	"bookfig/geometry"
)

// Kind is this package's entry in the registry.
var Kind = kind.Kind{
	Name:    "automaton",
	Summary: "Finite automata, from their edges or a regular expression: run, determinised or minimised.",
	New:     func() kind.Definition { return new(figure) },
}

// The limits. A table may have maxStates, and a diagram only maxDrawnStates.
const (
	maxStates      = 1000
	maxDrawnStates = 200
	maxArrows      = 1000
	maxSymbols     = 100
	maxWord        = 500
	maxWords       = 1000
)

// The values of solve and of names.
const (
	determinise = "determinise"
	minimise    = "minimise"

	bySets    = "sets"
	byLetters = "letters"
	byNumbers = "numbers"
)

const tableView = "table"

type figure struct {
	declared         *kind.Figure
	edges            spec.Field[[]edgelist.Edge]
	start, final     spec.Field[[]edgelist.Word]
	alphabet         spec.Field[[]diag.Text]
	regex, input     spec.Field[diag.Text]
	accepts, rejects spec.Field[[]diag.Text]
	plus             spec.Field[string]
	solve, names     spec.Field[string]
	complete         spec.Field[bool]
	layout           spec.Field[placing.Layout]
	rows             spec.Field[[][]edgelist.Word]
	at               spec.Field[[]edgelist.Entry[geometry.Vec]]
	via              spec.Field[[]placing.Via]
	labels           spec.Field[[]edgelist.Entry[diag.Text]]

	symbols alphabet
	// emptySign is the letter by which the author first wrote the empty word, or 0.
	emptySign rune
	// writesAny says that an edge has Σ, which then stands for the whole alphabet on any arrow.
	writesAny bool
	// written is the automaton of edges, and expression that of regex. One of them is empty.
	written    *machine
	expression regex
	word       []int
	reshapes   []scene.Reshape
	// labelled has the key labels, by the look of each name.
	labelled map[string]diag.Text

	// answer is the automaton that the solution shows, and run is its run on the input.
	answer func() (*machine, error)
	least  func() (finite.Table, error)
	run    func() ([]finite.Moment, error)
	// drawn is the last diagram.
	drawn *picture
}

func (a *figure) Declare(f *kind.Figure) {
	a.declared = f
	a.answer = sync.OnceValues(a.findAnswer)
	a.least = sync.OnceValues(a.findLeast)
	a.run = sync.OnceValues(a.runInput)
	a.declareKeys(f.Keys)
	a.declareLooks(f.Keys)
	f.KeyAdvice = keyAdvice

	f.AddView("solution", "The automaton, after solve, with the run of its input.", a.drawSolution)
	f.AddView("problem", "The automaton before solve, with its input unread. A regex with no input is only written out.", a.drawProblem)
	f.AddView(tableView, "The transition table, with an arrow at the start and a star at each accepting state.", a.drawTable)
	f.AddSteps("a symbol of the input", a.process, "solution", tableView)

	f.AddFact("states", kind.Cheap, "How many states the solution shows.",
		kind.From(a.answer, func(m *machine) kind.Value { return kind.Int(len(m.names)) }))
	f.AddFact("deterministic", kind.Cheap, "Whether the solution has one start, no ε, and no choice of move. Moves may be missing.",
		kind.From(a.answer, func(m *machine) kind.Value { return kind.Truth(m.isDeterministic()) }))
	f.AddFact("least-states", kind.Costly, "The fewest states of a complete deterministic automaton for the same words.",
		kind.From(a.least, func(t finite.Table) kind.Value { return kind.Int(len(t.Final)) }))
	f.AddFact("result", kind.Cheap, "Whether the input is accepted or rejected.",
		kind.From(a.run, func(run []finite.Moment) kind.Value { return kind.Word(verdict(run)) }))

	f.AddAnchor("state NAME", "A state. Those that bookfig makes are named as they are drawn: q0, A, {p,q}, or {} for ∅.")
	f.AddAnchor("edge NAME NAME", "The arrow from one state to another, with all its symbols.")
	f.AddAnchor("start NAME", "The arrow into a start state. The name may be left out if there is only one.")
	f.AddAnchor("symbol N", "A symbol of the input, from 1.")
	table.Declare(f, "In the view table: ")
	f.Pin = a.pin
	f.Places = a.places
	f.Reshape = a.reshape
	f.Spacing = a.spacing
}

func (a *figure) declareKeys(keys *spec.Keys) {
	a.edges = spec.Key(keys, "edges", edgelist.MovesType(), "",
		"The moves: p->q:0, several symbols p->q:0,1, a range p->q:0-9, any symbol p->q:Σ, or none p->q:ε (also eps, λ or lambda). "+
			"Parallel ones are drawn as one.")
	a.start = spec.Key(keys, "start", edgelist.NamesType(), "", "The start state, or several. Default: the first that edges names.")
	a.final = spec.Key(keys, "final", edgelist.NamesType(), "", "The accepting states.")
	a.regex = spec.Key(keys, "regex", spec.Text(), "",
		"Instead of edges, a regular expression, which gives its minimal deterministic automaton. "+
			"It has | or ∪ for a choice; * or ^*, + or ^+, and ? after what they repeat; ∘ or nothing between parts; brackets; "+
			`ε (also eps, λ or lambda), ∅, and Σ for any symbol of alphabet. Write \* for the symbol *.`)
	a.plus = spec.Key(keys, "plus", spec.OneOf("meaning of +", plusChoice, plusRepeat), "",
		"Whether + in the regex is a choice, as in (0+1)*, or once or more, which ^+ always is. "+
			"Default: repeat, with a warning where it could be a choice.")
	a.alphabet = spec.Key(keys, "alphabet", textsType("symbols, such as a b c or 0-9", maxSymbols), "",
		"All the symbols, in order. Default: those that are used, sorted, with a warning for any that looks like a slip.")
	a.solve = spec.Key(keys, "solve", solveType(), "",
		"Draws the subsets of states that can be reached, or the deterministic automaton with the fewest states.")
	a.complete = spec.Key(keys, "complete", spec.Bool(), "false", "Draws the dead state, to which every missing move leads.")
	a.input = spec.Key(keys, "input", wordType(), "",
		"A word to run; '' or ε is the empty one. Put spaces between symbols that have several letters.")
	words := textsType("words, such as [abb, aabb, ε]", maxWords)
	a.accepts = spec.Key(keys, "accepts", words, "", "Words that must be accepted, or the build fails.")
	a.rejects = spec.Key(keys, "rejects", words, "", "Words that must be rejected, or the build fails.")
}

func (a *figure) declareLooks(keys *spec.Keys) {
	a.names = spec.Key(keys, "names", spec.OneOf("way to name states", bySets, byLetters, byNumbers), "",
		"How the states that solve or regex makes are named: {p,q}, A or q0. Default: by sets of the states written, where those serve.")
	a.labels = spec.Key(keys, "labels", edgelist.MapType(spec.Text(), "{q0: even}"), "", "Text to show in place of a state's name.")
	a.layout = spec.Key(keys, "layout", placing.LayoutType(), "", "How to place the states. Default: from left to right, as suits them.")
	a.rows = spec.Key(keys, "rows", edgelist.LinesType(), "",
		"Places the states in centred rows, from the top. A full stop leaves a place empty.")
	a.at = spec.Key(keys, "at", edgelist.MapType(placing.PositionType(), "{p: [0, 1]}"), "",
		"Pins states at [x, y] or polar RADIUS DEGREES. The layout places the others.")
	a.via = placing.Optional(keys, "via", placing.ViaType(), "Leads arrows smoothly through points, in the units of at.")
}

func (a *figure) Validate() error {
	if err := a.checkKeys(); err != nil {
		return err
	}
	a.labelled = map[string]diag.Text{}
	for _, label := range a.labels.Value {
		a.labelled[look(label.Name.Text)] = label.Value
	}
	if err := a.readAlphabet(); err != nil {
		return err
	}
	read := a.readEdges
	if a.regex.Given {
		read = a.readRegex
	}
	if err := read(); err != nil {
		return err
	}
	var err error
	if a.input.Given {
		a.word, err = a.symbols.spell(a.input.Value)
	}
	return errors.Join(err, a.checkClaims(a.accepts.Value, true), a.checkClaims(a.rejects.Value, false))
}

// checkKeys refuses keys that contradict each other.
func (a *figure) checkKeys() error {
	switch {
	case !a.edges.Given && !a.regex.Given:
		return a.edges.Pos.Errorf("an automaton needs edges or a regex").Hintf("add edges: p->q:0 q->p:1, or regex: '(a|b)*abb'")
	case a.edges.Given && a.regex.Given:
		return a.regex.Pos.Errorf("an automaton has either edges or a regex").Hintf("remove one of the two")
	case a.regex.Given && a.start.Given:
		return a.start.Pos.Errorf("a regex makes its own start state").Hintf("remove this")
	case a.regex.Given && a.final.Given:
		return a.final.Pos.Errorf("a regex makes its own accepting states").Hintf("remove this")
	case a.plus.Given && !a.regex.Given:
		return a.plus.Pos.Errorf("plus says how a regex is read, and there is none").Hintf("remove this")
	case a.names.Given && !a.regex.Given && !a.solve.Given:
		return a.names.Pos.Errorf("these states have their own names").Hintf("remove this, or add solve; labels shows other names")
	case a.rows.Given && a.layout.Given:
		return a.layout.Pos.Errorf("rows already place the states").Hintf("remove either them or the layout")
	}
	return nil
}

// source returns where the automaton was given.
func (a *figure) source() diag.Pos {
	if a.regex.Given {
		return a.regex.Pos
	}
	return a.edges.Pos
}

// solveType takes American spellings too.
func solveType() spec.Type[string] {
	t := spec.OneOf("thing to solve", determinise, minimise)
	parse := t.Parse
	t.Parse = func(n *spec.Node) (string, error) {
		switch spec.Keyword(n.Text) {
		case "determinize":
			return determinise, nil
		case "minimize":
			return minimise, nil
		}
		return parse(n)
	}
	return t
}
